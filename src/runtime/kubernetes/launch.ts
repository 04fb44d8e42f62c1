// The host's half of image/pod/launch.py, which does for a pod's supervisor what an engine does for a container's.
import type { KernelConfig } from '../../config.ts'
import { RuntimeError } from '../../support/errors.ts'
import { containerEnvironment } from '../environment.ts'
import type { VenvPlan } from '../mounts/planner.ts'
import { containerScript, packField, type Payload, PYTHON_FLAGS } from '../payload.ts'
import type { SandboxSpec } from '../types.ts'

export interface Launch {
  /** For launch.py. They go into the URL of the exec, which the API server logs. */
  args: string[]
  /** Goes ahead of the payload: the supervisor's command, and its environment, which may hold secrets. */
  input: Buffer
}

/**
 * The launcher tells the keeper its pid, sets the ulimits, and replaces itself with the bootstrap. Only it knows the
 * image's variables, so it merges them with these. It drops the address of the API server, which every pod is given.
 */
export function planLaunch(config: KernelConfig, spec: SandboxSpec, { bootstrap }: Payload, venvs: VenvPlan): Launch {
  const isOtherUser = !process.getuid?.()
  const environment = containerEnvironment(config, { cpus: config.cpus, imagePath: '', venvs, isOtherUser })
  const withNul = Object.keys(environment).find(name => environment[name]!.includes('\0'))
  if (withNul) throw new RuntimeError(`The value of ${withNul} in \`env\` has a NUL character. Remove that.`)
  const command = [config.pythonPath, ...PYTHON_FLAGS, '-c', bootstrap, ...containerScript(spec)]
  const entries = Object.entries(environment).map(([name, value]) => `${name}=${value}`)
  return {
    args: ['PATH' in config.env ? 'given-path' : 'image-path'],
    input: Buffer.concat([command, entries].map(list => packField(Buffer.from(`${list.join('\0')}\0`)))),
  }
}
