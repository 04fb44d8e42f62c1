// A stand-in for a container: a supervisor and its kernels in memory, for unit tests of the core.
import { Duplex } from 'node:stream'
import type { HostFrame, Request } from '../../src/protocol/frames.ts'
import { LineSplitter } from '../../src/protocol/lines.ts'
import type { Ending, Sandbox, WorkspaceSync } from '../../src/runtime/types.ts'

export interface FakeCell {
  id: string
  shell: string
  count: number
  code: string
  job: Request<'run' | 'restore'>
  /** Sends a frame that names this cell. */
  send(frame: object): void
  print(text: string): void
  /** Answers, and sends a snapshot unless `save` is false. */
  finish(done?: object, options?: { save: boolean }): void
}

export interface Behaviour {
  /** Is given each job that reaches a live kernel. A restore has the code `restore`. */
  run(cell: FakeCell, sandbox: FakeSandbox): void
  /** Whether the supervisor says `ready`, and a kernel `opened`. */
  answers: { init: boolean; open: boolean }
}

/** Of the cells that it runs by default, `wait…` ends only at an interrupt, and `stubborn…` never. `x = …` binds x. */
export function usualKernel(cell: FakeCell): void {
  if (!/^(wait|stubborn)/.test(cell.code)) cell.finish()
}

export class FakeSandbox implements Sandbox {
  readonly id: string
  readonly image = 'fake'
  readonly stream: Duplex
  readonly ended: Promise<Ending>
  running = true
  sync?: WorkspaceSync
  /** Every frame from the host. */
  readonly received: HostFrame[] = []
  /** What followed each `data` frame. */
  readonly payloads: Buffer[] = []
  readonly cells = new Map<string, FakeCell>()
  readonly shells = new Map<string, { kernel: string; save: boolean; names: Set<string> }>()
  readonly #behaviour: Behaviour
  readonly #end = Promise.withResolvers<Ending>()
  readonly #deadKernels = new Set<string>()
  readonly #lines = new LineSplitter()
  #heldWrite?: () => void
  #reads = true

  constructor(id: string, behaviour: Behaviour) {
    this.id = id
    this.ended = this.#end.promise
    this.#behaviour = behaviour
    this.stream = new Duplex({
      read() {},
      write: (bytes: Buffer, _encoding, done) => {
        const take = () => (this.#lines.split(bytes, line => this.#handle(JSON.parse(line))), done())
        if (this.#reads) queueMicrotask(take)
        else this.#heldWrite = take
      },
    })
  }

  get kernels(): string[] {
    return [...new Set([...this.shells.values()].map(shell => shell.kernel))]
  }

  framesOf<Type extends HostFrame['type']>(type: Type) {
    return this.received.filter(frame => frame.type === type) as (HostFrame & { type: Type })[]
  }

  /** Stops reading the host's frames, or goes on. */
  setReading(reads: boolean): void {
    this.#reads = reads
    if (!reads) return
    const held = this.#heldWrite
    this.#heldWrite = undefined
    held?.()
  }

  send(frame: object | string): void {
    const { type, cell } = frame as { type?: string; cell?: string }
    if (type === 'done') this.cells.delete(cell!)
    if (this.running) this.stream.push(`${typeof frame === 'string' ? frame : JSON.stringify(frame)}\n`)
  }

  sendChunk(transfer: string, data: Buffer): void {
    this.send({ type: 'chunk', transfer, bytes: data.length })
    if (this.running) this.stream.push(data)
  }

  /** Ends a kernel. Returns the function that tells the host, with other facts if the test wants a lie. */
  killKernel(kernel = this.kernels[0]!): (facts?: object) => void {
    this.#deadKernels.add(kernel)
    const cells = [...this.cells.values()].filter(cell => this.shells.get(cell.shell)?.kernel === kernel)
    for (const [id, shell] of this.shells) if (shell.kernel === kernel) this.#forget(id)
    return facts =>
      this.send({ type: 'exit', kernel, code: 1, outOfMemory: false, cells: cells.map(({ id }) => id), ...facts })
  }

  die(ending: Partial<Ending> = {}): void {
    this.running = false
    this.#end.resolve({ exitCode: 137, outOfMemory: false, ...ending })
  }

  async stop(): Promise<void> {
    this.die({ exitCode: 0 })
  }

  async kill(): Promise<void> {
    this.die()
  }

  async memoryBytes(): Promise<undefined> {}

  #forget(shell: string): void {
    this.shells.delete(shell)
    for (const cell of this.cells.values()) if (cell.shell === shell) this.cells.delete(cell.id)
  }

  #handle(frame: HostFrame): void {
    if (frame.type === 'data' && frame.bytes) this.#lines.expectPayload(frame.bytes, data => this.payloads.push(data))
    if (!this.running) return
    this.received.push(frame)
    const { answers } = this.#behaviour
    if (frame.type === 'init' && answers.init) this.send({ type: 'ready', version: 1, spillDir: '/spill' })
    if (frame.type === 'open' && !this.#deadKernels.has(frame.kernel)) {
      this.shells.set(frame.shell, { kernel: frame.kernel, save: frame.save, names: new Set() })
      if (answers.open) this.send({ type: 'opened', shell: frame.shell })
    }
    if (frame.type === 'close') this.#forget(frame.shell)
    if (frame.type === 'run' || frame.type === 'restore') this.#begin(frame)
    if (frame.type === 'interrupt') {
      const cell = this.cells.get(frame.cell)
      if (cell && !cell.code.startsWith('stubborn')) cell.finish({ outcome: 'interrupted' })
    }
  }

  #begin(frame: HostFrame & { type: 'run' | 'restore' }): void {
    const { shell, cell: id } = frame
    const state = this.shells.get(shell)
    if (!state) return
    const [code, count] = frame.type === 'run' ? [frame.code, frame.count] : ['restore', 0]
    const bound = frame.type === 'run' ? (/^\w+(?= = )/.exec(code) ?? []) : frame.parts.flatMap(part => part.names)
    if (frame.type === 'restore' && frame.undo) state.names = new Set(frame.undo.leave)
    for (const name of bound) if (frame.type === 'run' || !frame.skip.includes(name)) state.names.add(name)
    const cell: FakeCell = {
      id,
      shell,
      count,
      code,
      job: frame,
      send: more => this.send({ cell: id, ...more }),
      print: text => this.send({ type: 'output', shell, stream: 'stdout', text }),
      finish: (done = {}, { save } = { save: true }) => {
        const names = [...state.names]
        cell.send({ type: 'done', outcome: 'ok', names, ...done })
        if (save && state.save && count) {
          const parts = names.map(name => ({ names: [name], data: '', chunks: [] }))
          this.send({ type: 'snapshot', shell, count, head: '', parts, removed: [], skipped: [] })
        }
      },
    }
    this.cells.set(id, cell)
    this.#behaviour.run(cell, this)
  }
}
