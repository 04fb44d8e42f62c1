import { spawn, type SpawnOptions } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, onTestFinished, vi } from 'vitest'
import { type KernelConfigInput, kernelConfigSchema, parseConfig } from '../../src/config.ts'
import { CONVERSATION, HOME } from '../../src/runtime/docker/index.ts'
import { createRuntime } from '../../src/runtime/index.ts'
import type { Sandbox, SandboxSpec, RuntimeHost, StartOptions } from '../../src/runtime/types.ts'
import { connect } from '../support/engines.ts'
import { ready } from './ready.ts'
import { writeInto } from '../support/files.ts'

export const unique = () => randomBytes(8).toString('hex')

/** A folder with these files, removed after the test. */
export function folder(files: Record<string, string> = {}): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'kernelbox-')))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  return writeInto(root, files)
}

export function useEnv(values: Record<string, string | undefined>): void {
  for (const [name, value] of Object.entries(values)) vi.stubEnv(name, value)
  onTestFinished(() => void vi.unstubAllEnvs())
}

/** A runtime and one conversation's spec. Its sandboxes and homes are removed after the test. */
export function rig(config: KernelConfigInput = {}, given: Partial<SandboxSpec & RuntimeHost> = {}) {
  const { store = join(folder(), 'store'), secrets = [], confine, onWarning } = given
  const host = { store, secrets, confine, onWarning }
  const spec = { home: unique(), conversation: unique(), readOnly: false, workspace: folder({ note: '' }), ...given }
  const runtime = createRuntime(parseConfig(kernelConfigSchema, config), host)
  const sandboxes: Sandbox[] = []
  onTestFinished(async () => {
    await Promise.all(sandboxes.map(sandbox => sandbox.kill().then(() => sandbox.ended)))
    // Some tests have no engine, or no longer have one.
    if (sandboxes.length > 0) await runtime.discard(spec.home).catch(() => undefined)
  })
  const start = async (options?: StartOptions) => {
    const sandbox = await runtime.start(spec, options)
    sandboxes.push(sandbox)
    return sandbox
  }
  return { runtime, host, spec, start, startReady: () => start().then(ready) }
}

/** Runs the bootstrap, which answers the host's check of the guards, with an empty script in the supervisor's place. */
const BOOTSTRAP = 'touch /kernelbox/code/empty.py; python3 "$1" "$2" "$3" "$4" /kernelbox/code/empty.py || exit'

/** A rig whose `pythonPath` is this shell script, for behaviour that the supervisor does not show. */
export function scripted(script: string, config: KernelConfigInput = {}) {
  const workspace = folder({ program: `#!/bin/sh\n${config.runtime === 'process' ? '' : BOOTSTRAP}\n${script}\n` })
  return rig({ ...config, pythonPath: join(workspace, 'program') }, { workspace })
}

/** What the user is told, whether the start fails or the sandbox ends at once. */
export function complaint(starting: Promise<Sandbox>): Promise<string | undefined> {
  return starting.then(
    async sandbox => (await sandbox.ended).problem,
    (error: Error) => {
      expect(error.name).toBe('RuntimeError')
      return error.message
    },
  )
}

export async function remains({ conversation, home }: SandboxSpec, host?: string) {
  const { docker } = await connect(host)
  const containers = await docker.listContainers({ all: true, filters: { label: [`${CONVERSATION}=${conversation}`] } })
  const { Volumes } = await docker.listVolumes({ filters: { label: [`${HOME}=${home}`] } })
  return { containers: containers.length, volumes: Volumes?.length ?? 0 }
}

/** Runs harness.ts in a process of its own. `line` is the first thing that it says. */
export function harness(job: object, options: SpawnOptions = {}) {
  const program = join(import.meta.dirname, 'harness.ts')
  const args = [program, JSON.stringify(job)]
  const child = spawn(process.execPath, args, { ...options, stdio: ['pipe', 'pipe', 'inherit'] })
  const exited = once(child, 'exit')
  onTestFinished(async () => {
    child.kill('SIGKILL')
    await exited
  })
  const lines = createInterface(child.stdout!)[Symbol.asyncIterator]()
  const line = lines.next().then(({ value }) => (value as string | undefined) ?? 'The harness ended without a word.')
  return { child, exited, line }
}
