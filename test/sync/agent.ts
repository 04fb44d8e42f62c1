import { type ChildProcess, execFileSync, spawn } from 'node:child_process'
import { join } from 'node:path'
import { Channel } from '../../src/runtime/channel.ts'
import { packageRoot, PYTHON_FLAGS } from '../../src/runtime/payload.ts'

/** Without any wrapper that finds it, which would take longer than the agent. */
export const PYTHON = execFileSync('python3', ['-c', 'import sys; print(sys.executable, end="")'], { encoding: 'utf8' })
/** As in a container, modes hold for the agent even if the tests run as root. */
const UNPRIVILEGED = process.getuid!() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : []

export type Tamper = (output: Buffer, channel: Channel, agent: ChildProcess) => void

/** The real agent as a child process. It sees only the processes that have a link in `proc`. */
export function localAgent(copy: string, proc: string, tamper: Tamper = (output, channel) => channel.stdout(output)) {
  const script = join(packageRoot(), 'image/sync.py')
  const [program, ...args] = [...UNPRIVILEGED, PYTHON, ...PYTHON_FLAGS, script, copy, proc]
  const agent = spawn(program!, args)
  const channel = new Channel(agent.stdin, agent.stdout)
  agent.stdout.on('data', (bytes: Buffer) => tamper(bytes, channel, agent))
  agent.stderr.on('data', (bytes: Buffer) => channel.stderr(bytes))
  agent.once('close', () => void channel.finish())
  return { agent, channel }
}
