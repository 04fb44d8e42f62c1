import type { ChildProcessWithoutNullStreams } from 'node:child_process'
import { constants } from 'node:os'
import { finished } from 'node:stream/promises'
import { debugLog } from '../../support/log.ts'
import { ignore, within } from '../../support/waiting.ts'
import { Channel } from '../channel.ts'
import { packageRoot, SUPERVISOR } from '../payload.ts'
import { lastOutput, OLD_PYTHON, WORKSPACE_DENIED } from '../preflight.ts'
import type { Sandbox, Ending } from '../types.ts'

const STDERR_MS = 200

/** A supervisor that leads its own process group. */
export class ProcessSandbox implements Sandbox {
  readonly id: string
  readonly image: string
  readonly stream: Channel
  readonly ended: Promise<Ending>
  readonly warning?: string
  running = true
  readonly #child: ChildProcessWithoutNullStreams

  constructor(child: ChildProcessWithoutNullStreams, pythonPath: string, warning?: string) {
    this.id = `process-${child.pid}`
    this.image = pythonPath
    this.warning = warning
    this.#child = child.on('error', debugLog.failure('signal a supervisor'))
    this.stream = new Channel(child.stdin, child.stdout)
    child.stdout.on('data', bytes => this.stream.stdout(bytes))
    child.stderr.on('data', bytes => this.stream.stderr(bytes)).on('error', ignore)
    this.ended = new Promise(resolve => {
      child.once('exit', (code, signal) => resolve(this.#finish(code ?? 128 + constants.signals[signal ?? 'SIGKILL'])))
    })
  }

  async stop(): Promise<void> {
    this.#child.kill('SIGTERM')
  }

  async kill(): Promise<void> {
    // After the exit, the group's number may come to mean another.
    if (!this.running) return
    try {
      process.kill(-this.#child.pid!, 'SIGKILL')
    } catch {
      // The group is empty already.
    }
  }

  async memoryBytes(): Promise<undefined> {
    return undefined
  }

  async #finish(exitCode: number): Promise<Ending> {
    void this.kill()
    this.running = false
    await Promise.all([this.stream.finish(), within(STDERR_MS, finished(this.#child.stderr).catch(ignore))])
    this.#child.stderr.destroy()
    const problem = this.#explain(exitCode)
    return { exitCode, outOfMemory: false, ...(problem && { problem }) }
  }

  #explain(exitCode: number): string | undefined {
    const stderr = this.stream.stderrTail
    if (exitCode === OLD_PYTHON) return `${this.image} is ${stderr}. Set \`pythonPath\` to Python 3.10 or later.`
    if (exitCode === WORKSPACE_DENIED) return 'The kernel may not read the workspace. Check its permissions.'
    if (stderr.includes("can't open file") && stderr.includes(SUPERVISOR)) {
      return `The kernel cannot see the plugin in ${packageRoot()}. A sandbox hides /tmp, so install the plugin elsewhere.`
    }
    return exitCode === 0 ? undefined : lastOutput(stderr)
  }
}
