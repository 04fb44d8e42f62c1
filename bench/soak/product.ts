// The soak's end of the product, which runs in a process of its own so that it can be killed.
import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import type { KernelConfigInput } from '../../src/config.ts'
import type { CellRequest } from '../../src/core/types.ts'
import type { CellResult, OutputChunk } from '../../src/output/types.ts'
import { ignore, onAbort } from '../../src/support/waiting.ts'
import { Calls } from './calls.ts'
import type { HostMethods, SoakMethods } from './host.ts'
import type { ConversationAddress, OPERATIONS, ShellAddress, Subject } from './operations.ts'

type Operations = typeof OPERATIONS
type ArgumentsOf<Operation> = Operation extends (subject: Subject, ...args: infer Args) => unknown ? Args : never

/** The host was killed during the call, which may have done all, some or none of its work. */
export class HostKilled extends Error {
  override name = 'HostKilled'
}

export interface RemoteRequest extends Omit<CellRequest, 'bridge'> {
  signal?: AbortSignal
  onOutput?: (chunk: OutputChunk) => void
  /** Answers the cell's calls of the tool `echo`. */
  echo?: (text: string) => Promise<string>
}

export interface RemoteShell {
  address: ShellAddress
  run(request: RemoteRequest): Promise<CellResult>
  ask<Name extends keyof Operations>(
    name: Name,
    ...args: ArgumentsOf<Operations[Name]>
  ): Promise<Awaited<ReturnType<Operations[Name]>>>
}

/** The first call after a kill or a `close` resumes it. */
export interface RemoteConversation {
  shell(spec: ShellAddress['spec']): RemoteShell
  close(options?: { forget?: boolean }): Promise<void>
}

type AnswerListener = (code: string, answer: CellResult | Error) => void

export class Product {
  /** The number of the host that takes a call which is made now. */
  life = 0
  readonly #config: KernelConfigInput
  readonly #complain: (violation: string) => void
  /** The cells of the present host. They stay after their end, so that what comes late is noticed. */
  #cells: Pick<RemoteRequest, 'onOutput' | 'echo'>[] = []
  readonly #listeners = new Set<AnswerListener>()
  #child!: ChildProcess
  #calls!: Calls<HostMethods>
  #ready!: Promise<unknown>
  #stopped = false

  constructor(config: KernelConfigInput, complain: (violation: string) => void) {
    this.#config = config
    this.#complain = complain
    this.#start()
  }

  conversation(id: string, place: Omit<ConversationAddress, 'id'>): RemoteConversation {
    const conversation = { id, ...place }
    return {
      shell: spec => this.#shell({ conversation, spec }),
      close: ({ forget = false } = {}) => this.call('close', conversation, forget),
    }
  }

  /** Waits for a host that is starting. */
  readonly call: Calls<HostMethods>['call'] = (method, ...args) => {
    const calls = this.#calls
    const call = () => calls.call(method, ...args)
    return this.#ready.then(call, call)
  }

  /** Hears of each cell's end before its caller does. Returns the function that stops listening. */
  onAnswer(listener: AnswerListener): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** Resolves when the next host takes calls. */
  async kill(): Promise<void> {
    await this.#end()
    await this.#ready
  }

  stop(): Promise<void> {
    this.#stopped = true
    return this.#end()
  }

  async #end(): Promise<void> {
    if (this.#child.exitCode !== null || this.#child.signalCode !== null) return
    this.#child.kill('SIGKILL')
    await once(this.#child, 'close')
  }

  #start(): void {
    const cells = (this.#cells = [] as RemoteRequest[])
    // A group of its own keeps Ctrl-C from it. It ends when its channel closes.
    const child = fork(join(import.meta.dirname, 'host.ts'), [JSON.stringify(this.#config)], {
      serialization: 'advanced',
      detached: true,
    })
    const calls = new Calls<HostMethods>(message => child.send(message, ignore), {
      output: (cell, chunk) => cells[cell]?.onOutput?.(chunk),
      echo: (cell, text) => cells[cell]?.echo?.(text),
      complain: this.#complain,
    } satisfies SoakMethods)
    child.on('message', calls.receive).once('close', (code, signal) => {
      calls.end(new HostKilled('the host was killed'))
      if (!child.killed) return this.#complain(`the host ended by itself, with ${signal ?? code}`)
      this.life++
      if (!this.#stopped) this.#start()
    })
    this.#child = child
    this.#calls = calls
    // Its first message says that it listens.
    this.#ready = Promise.race([once(child, 'message'), once(child, 'close')])
  }

  #shell(address: ShellAddress): RemoteShell {
    return {
      address,
      ask: (name, ...args) => this.call('operate', address, name, args) as Promise<never>,
      run: ({ signal, onOutput, echo, ...request }) => {
        const cell = this.#cells.push({ onOutput, echo }) - 1
        const result = this.call('run', address, cell, request)
        const tell = (answer: CellResult | Error) => this.#listeners.forEach(listener => listener(request.code, answer))
        result.then(tell, tell)
        const { life } = this
        const abort = () => life === this.life && void this.call('abort', cell).catch(ignore)
        return result.finally(onAbort(signal, abort))
      },
    }
  }
}
