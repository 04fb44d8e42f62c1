import { setImmediate } from 'node:timers'
import type { Request } from '../../src/protocol/frames.ts'
import { MAX_NOTES } from '../../src/protocol/limits.ts'
import type { Cell } from './cell.ts'
import { beginCell, cellContext, type Ending, resume } from './cell.ts'
import { send } from './channel.ts'
import { followAgent } from './directory.ts'
import { evaluateCell } from './evaluate.ts'
import type { Target } from './interrupt/probe.ts'
import { note, takeNotes } from './notes.ts'
import { present } from './present.ts'
import { noteReloads } from './project/bindings.ts'
import { reloadEdited } from './project/reload.ts'
import { rememberPreload } from './snapshot/known.ts'
import { merge, restore } from './snapshot/restore.ts'
import type { Saver } from './snapshot/save.ts'
import { endCalls } from './tools.ts'
import { describeThrown, missingName } from './traceback.ts'
import { variableNames } from './variables.ts'

const PIECE_CHARS = 65_536
const REMEMBERED_CELLS = 1000
const owner = process.env.KERNELBOX_OWNER ?? ''

interface Result extends Ending {
  value?: string
  traceback?: string
}

interface Job {
  frame: Request<'run'> | Request<'restore'>
  cell: Cell
  waitsForSave: boolean
}

async function run({ code, count, value: format, merge: incoming }: Request<'run'>, cell: Cell): Promise<Result> {
  if (incoming) return merge(incoming, cell)
  const reloading = reloadEdited(code)
  if (reloading) resume(cell, await reloading)
  const value = await evaluateCell(code, count === 0 ? 'preload' : `cell-${count}`)
  return { outcome: 'ok', value: count === 0 || cell.finished ? undefined : present(value, format) }
}

/** Runs cells one at a time. Termination empties the microtask queue, so an interrupt relies on no promise. */
export class Shell implements Target {
  private readonly saver: Saver | undefined
  private job: Job | undefined
  private readonly finishedIds = new Set<string>()
  /** The watcher can hear of an interrupt before the main thread has read the cell itself. */
  private interruption = { cell: '', place: '' }
  private reportedNames = ''

  constructor(saver: Saver | undefined) {
    this.saver = saver
  }

  submit(frame: Request<'run'> | Request<'restore'>): void {
    const cell = { id: frame.cell, finished: false, interrupted: this.interruption.cell === frame.cell }
    const job = { frame, cell, waitsForSave: this.saver?.busy ?? false }
    this.job = job
    // In a microtask, so that termination does not unwind the stream that is delivering frames.
    const start = (): void => void Promise.resolve().then(() => this.start(job))
    if (this.saver) this.saver.whenSaved(start)
    else start()
  }

  interrupt(cell: string): void {
    if (this.job?.cell.id !== cell) return
    this.markInterrupted(cell)
    this.finish(this.job, { outcome: 'interrupted' })
  }

  markInterrupted(cell: string): boolean {
    if (this.finishedIds.has(cell)) return false
    if (this.interruption.cell !== cell) this.interruption = { cell, place: '' }
    if (this.job?.cell.id === cell) this.job.cell.interrupted = true
    return true
  }

  struck(cell: string, place: string): void {
    this.interruption = { cell, place }
    if (this.saver) this.saver.capturing = false
  }

  isCapturing(): boolean {
    return this.saver?.capturing ?? false
  }

  private start(job: Job): void {
    const { frame, cell } = job
    if (cell.interrupted) return
    job.waitsForSave = false
    beginCell(cell)
    if (frame.type === 'run') followAgent(frame.directory).forEach(note)
    process.env.KERNELBOX_OWNER = `${owner}/${cell.id}`
    const work = cellContext.run(cell, () =>
      (frame.type === 'run' ? run(frame, cell) : this.restore(frame, cell)).catch((thrown): Result => ({
        outcome: 'exception',
        traceback: describeThrown(thrown),
        missing: missingName(thrown),
      })),
    )
    // One turn of the event loop, in which Node reports the cell's stray rejections.
    void work.then(result => setImmediate(() => this.finish(job, result)))
  }

  private async restore(frame: Request<'restore'>, cell: Cell): Promise<Result> {
    const { saver } = this
    if (saver) saver.base = undefined
    const result = await restore(frame, cell, saver?.limits.memoryBytes)
    if (saver && result.outcome === 'ok' && frame.parts.length > 0) saver.base = frame.count
    return result
  }

  private finish({ frame, cell, waitsForSave }: Job, result: Result): void {
    if (cell.finished) return
    cell.finished = true
    this.job = undefined
    this.finishedIds.add(cell.id)
    if (this.finishedIds.size > REMEMBERED_CELLS) this.finishedIds.delete(this.finishedIds.values().next().value!)
    process.env.KERNELBOX_OWNER = owner
    endCalls()

    const cutShort = cell.interrupted && result.outcome !== 'ok'
    const { value, traceback, ...ending }: Result = cutShort
      ? { outcome: 'interrupted', traceback: this.interruption.place }
      : result
    this.sendText(cell.id, 'return', value)
    this.sendText(cell.id, 'traceback', traceback)
    const blocked = waitsForSave ? ({ by: 'save', began: false } as const) : undefined
    const names = this.changedNames(frame.type === 'restore')
    noteReloads()
    send({
      type: 'done',
      cell: cell.id,
      ...ending,
      notes: [...(ending.notes ?? []), ...takeNotes()].slice(0, MAX_NOTES),
      blocked,
      names,
    })

    if (frame.type === 'restore') return
    if (frame.count === 0) rememberPreload()
    else this.saver?.save(frame.count, frame.saveAll)
  }

  private changedNames(always: boolean): string[] | undefined {
    const names = variableNames()
    const joined = names.join('\n')
    if (joined === this.reportedNames && !always) return undefined
    this.reportedNames = joined
    return names
  }

  private sendText(cell: string, stream: 'return' | 'traceback', text = ''): void {
    for (let start = 0; start < text.length;) {
      let end = start + PIECE_CHARS
      // A piece never ends between the halves of a surrogate pair.
      if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end--
      send({ type: 'output', cell, stream, text: text.slice(start, end) })
      start = end
    }
  }
}
