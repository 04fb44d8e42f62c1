// The host's half of image/pod/probe.py.
import split from 'split2'
import { z } from 'zod'
import type { KernelConfig } from '../../../config.ts'
import { RuntimeError } from '../../../support/errors.ts'
import { ignore, onAbort, unlessAborted, within } from '../../../support/waiting.ts'
import type { Cluster } from '../api/client.ts'
import { exec, type Execution } from '../api/exec.ts'
import { programCommand } from '../pod-programs.ts'

/** deploy/kubernetes.yaml opens it for the probe pods. */
export const PROBE_PORT = 7411
/** After this an agent ends by itself, even if its connection is half open. */
const AGENT_SECONDS = 300
const MAX_LINE_BYTES = 4096

const failure = z.object({ error: z.string() })
const attempt = z.union([
  z.object({ outcome: z.literal('reached'), ms: z.number(), name: z.string() }),
  z.object({ outcome: z.enum(['dropped', 'rejected']) }),
  failure.transform(({ error }) => ({ outcome: 'failed' as const, error })),
])
export type Attempt = z.output<typeof attempt>

export function probeCommand(python: string, role: string[], seconds: number): Promise<string[]> {
  return programCommand(python, 'probe', ...role, String(PROBE_PORT), String(seconds))
}

export interface AgentPlace {
  cluster: Cluster
  config: KernelConfig
  /** Ends the agent. */
  signal: AbortSignal
}

/** A short-lived process in a pod that tries things for the host, one at a time. */
export class Agent {
  readonly #place: AgentPlace
  readonly #process: Execution
  readonly #lines: AsyncIterator<string>

  static async open(place: AgentPlace, podName: string, python = place.config.pythonPath): Promise<Agent> {
    const { cluster, signal } = place
    const argv = await probeCommand(python, ['agent'], AGENT_SECONDS)
    return new Agent(place, await exec(cluster, podName, argv, { signal }))
  }

  private constructor(place: AgentPlace, process: Execution) {
    this.#place = place
    this.#process = process
    onAbort(place.signal, () => this.close())
    const lines = process.channel.pipe(split({ maxLength: MAX_LINE_BYTES })).on('error', ignore)
    this.#lines = lines[Symbol.asyncIterator]()
  }

  /** Accepts connections on `PROBE_PORT` until it ends. */
  async listen(): Promise<void> {
    await this.#ask({ do: 'listen' }, z.strictObject({}))
  }

  dial(address: string, ms: number, askName = false): Promise<Attempt> {
    return this.#ask({ do: 'dial', address, ms, askName }, attempt)
  }

  /** How many processes and threads the container can have, up to `most`. It keeps them until `finish`. */
  async countTasks(most: number): Promise<number> {
    return (await this.#ask({ do: 'count', most }, z.object({ tasks: z.int() }))).tasks
  }

  /** Resolves once its port and its threads are free. */
  async finish(): Promise<void> {
    this.#send({ do: 'end' })
    await this.#wait(this.#process.exit)
  }

  close(): void {
    this.#process.close()
  }

  #send(request: object): void {
    this.#process.channel.write(`${JSON.stringify(request)}\n`)
  }

  async #ask<Answer>(request: object, schema: z.ZodType<Answer>): Promise<Answer> {
    this.#send(request)
    const { value = '' } = await this.#wait(this.#lines.next().catch(() => ({ value: '' })))
    try {
      return schema.parse(JSON.parse(value))
    } catch (cause) {
      const said = String(value || this.#process.channel.stderrTail).slice(-300)
      throw new RuntimeError(
        `A pod's guards could not be checked, because the check ${said ? `printed ${JSON.stringify(said)}` : 'was cut off'}. ` +
          'Try again. If this repeats, set `pythonPath` to a plain Python 3.10 or later.',
        { cause },
      )
    }
  }

  async #wait<Value>(promise: Promise<Value>): Promise<Value> {
    const { config, signal } = this.#place
    const result = await within(
      config.startupTimeoutMs,
      unlessAborted(
        signal,
        promise.then(value => ({ value })),
      ),
    )
    if (result) return result.value
    throw new RuntimeError(
      `The check of a pod's guards had no answer within ${config.startupTimeoutMs} ms. Check the node's load, or raise \`startupTimeoutMs\`.`,
    )
  }
}
