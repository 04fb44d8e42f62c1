// The real dsh with the packed plugin, any number of conversations, and a scripted model. It needs `npm run build`.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createServer, type Socket } from 'node:net'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { type KernelConfigInput, kernelConfigSchema } from '../../src/config.ts'
import { sweep } from '../../src/core/host.ts'
import { createHost } from '../../src/create-host.ts'
import { DSH, dshEnv } from '../../test/support/dsh-command.ts'
import { installInto } from '../../test/support/install.ts'
import { type Model, python, scriptedModel, type Step, type ToolCall } from '../../test/support/model.ts'

export type Call = string | ToolCall

export interface Answered {
  /** What the model read. */
  text: string
  /** How long dsh's call of the tool took. */
  toolMs: number
  /** From the model's reply until dsh's next request. */
  stepMs: number
}

/** The longest time between two turns of dsh's event loop, by the CPU time of its thread and by the clock. */
export interface Stall {
  cpuMs: number
  wallMs: number
}

interface Answers {
  /** Runs a turn. */
  say: number[]
  /** Starts to watch the event loop, until `stall`. */
  watch: void
  stall: Stall
  process: { pid: number; descriptors: number }
  /** In objects and buffers, after a full collection. */
  heldBytes: number
}

export class Dsh implements AsyncDisposable {
  // Not in /tmp, where dsh's sandbox would hide the plugin.
  readonly #root = mkdtempSync('/var/tmp/kernelbox-bench-')
  readonly workspace = join(this.#root, 'workspace')
  readonly #home = join(this.#root, 'home')
  readonly #scripts: Record<string, Step[]> = {}
  readonly #asked = new Map<string, (reply: { value?: unknown; error?: string }) => void>()
  #model?: Model
  #socket?: Socket
  #exited?: Promise<unknown>

  /** `patch` has more entries for dsh's patch. */
  async start(config: KernelConfigInput = {}, patch: object[] = []): Promise<this> {
    mkdirSync(this.workspace)
    await installInto(this.#home)
    this.#model = await scriptedModel(this.#scripts)
    const [socket, patchFile] = [join(this.#root, 'socket'), join(this.#root, 'patch.yml')]
    const driver = { id: 'bench', name: join(import.meta.dirname, 'dsh-plugin.mjs'), config: { socket } }
    const entries = [{ id: 'kernelbox', config }, { id: 'headless-runner', disabled: true }, { insert: [driver] }]
    writeFileSync(patchFile, JSON.stringify([...entries, ...patch]))
    const server = createServer().listen(socket).unref()
    const child = spawn(DSH, ['--profile', 'headless', '--patch', patchFile, 'no task'], {
      cwd: this.workspace,
      env: dshEnv(this.#home, this.#model.url),
      stdio: ['ignore', 'ignore', 'inherit'],
    })
    this.#exited = once(child, 'exit')
    ;[this.#socket] = await this.#unlessExited(once(server, 'connection'))
    server.close()
    createInterface({ input: this.#socket! }).on('line', line => {
      const { id, ...reply } = JSON.parse(line)
      this.#asked.get(id)!(reply)
      this.#asked.delete(id)
    })
    return this
  }

  /** One turn, in which the model makes these calls one after the other. A string is a Python cell. */
  async converse(session: string, calls: Iterable<Call> | AsyncIterable<Call>): Promise<Answered[]> {
    const text = `Task ${randomUUID()}`
    const remaining = (async function* () {
      yield* calls
    })()
    const steps: { askedAt: number; repliedAt: number; isLast?: boolean }[] = []
    const step: Step = async () => {
      const askedAt = performance.now()
      const { value, done } = await remaining.next()
      steps.push({ askedAt, repliedAt: performance.now(), isLast: done })
      this.#scripts[text]!.push(step)
      return done ? 'done' : typeof value === 'string' ? python(value) : value
    }
    this.#scripts[text] = [step]
    const toolMs = await this.ask('say', { session, text })
    assert.ok(steps.at(-1)?.isLast, 'dsh ended the turn early')
    return this.#model!.results(text).map((result, at) => ({
      text: result,
      toolMs: toolMs[at]!,
      stepMs: steps[at + 1]!.askedAt - steps[at]!.repliedAt,
    }))
  }

  async ask<Question extends keyof Answers>(question: Question, details = {}): Promise<Answers[Question]> {
    const id = randomUUID()
    const reply = new Promise<{ value?: unknown; error?: string }>(resolve => this.#asked.set(id, resolve))
    this.#socket!.write(`${JSON.stringify({ id, question, ...details })}\n`)
    const { value, error } = await this.#unlessExited(reply)
    if (error) throw new Error(error)
    return value as Answers[Question]
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#socket?.end()
    await this.#exited
    this.#model?.close()
    await sweep(createHost(kernelConfigSchema.parse({ snapshotDir: join(this.#home, 'kernelbox') })), 0)
    rmSync(this.#root, { recursive: true, force: true })
  }

  #unlessExited<T>(work: Promise<T>): Promise<T> {
    return Promise.race([work, this.#exited!.then(() => assert.fail('dsh has exited'))])
  }
}
