// Turns what happened to a cell into what its caller reads.
import type { CellStatus } from '../record.ts'
import { outOfMemory } from './causes.ts'
import type { Cell, Interruption } from './cell.ts'
import { isTooDeep, MAX_JSON_DEPTH } from './protocol.ts'
import { BoundedText, renderWithin } from './text.ts'
import type { CellResult } from './types.ts'

/** For the tags, and the note that names the file. */
const FRAMING_BYTES = 384
const NEXT_CALL = 'The next call starts a new interpreter, and says what was restored and what was lost.'

interface Extras {
  executionCount?: number
  restart?: string
  notes?: string[]
}

export function bareResult(status: CellStatus, traceback: string): CellResult {
  return { status, background: '', stdout: '', stderr: '', value: '', traceback, notes: [], figures: [] }
}

export function unsentResult(restart?: string): CellResult {
  const result = bareResult('abort', 'InterruptedError: the call was cancelled before its cell began. Nothing ran.')
  return restart ? { ...result, restart } : result
}

export function resultOf(cell: Cell, { executionCount, restart, notes: more = [] }: Extras = {}): CellResult {
  const { config, spillDir } = cell.seat.container
  const { status, verdict, note } = judge(cell)
  const notes = [...cell.notes, ...(note ? [note] : []), ...limitNotes(cell), ...more]
  const json = status === 'ok' ? cell.json : ''
  const empty = new BoundedText(0, 0)
  const own = (['stdout', 'stderr', 'return', 'traceback'] as const).map(stream => cell.streams.get(stream) ?? empty)
  const fixed = Buffer.byteLength([restart, verdict, json, ...notes].join('')) + FRAMING_BYTES + 16 * notes.length
  const room = Math.max(config.maxResultBytes - fixed, config.maxResultBytes / 4)
  const [background = '', stdout = '', stderr = '', repr = '', trace = ''] = renderWithin(room, [
    cell.seat.takeBackground() ?? empty,
    ...own,
  ])
  if (own.some(text => text.cut) || status === 'output-limit') {
    const all = cell.interruption === 'output-limit' ? `The first ${config.maxOutputBytes} bytes are` : 'All of it is'
    notes.push(`The output was cut. ${cell.spilled ? `${all} in ${spillDir}/${cell.id}.txt` : 'Print less at a time.'}`)
  }
  const traceback = [trace, verdict].filter(Boolean).join('\n')
  const parts = { background, stdout, stderr, value: json || repr, traceback, notes, figures: cell.figures }
  return { status, ...(executionCount && { executionCount }), ...(restart && { restart }), ...parts }
}

function judge(cell: Cell): { status: CellStatus; verdict?: string; note?: string } {
  const { done, death, interruption } = cell
  const { config } = cell.seat.container
  if (!done && interruption && cell.stubborn) {
    const verdict =
      `InterruptedError: ${why(cell, interruption)}. It ignored the interrupt for ${config.hardInterruptMs} ms, ` +
      `so its container was ${death?.manner ?? 'stopped'}, and the live variables with it. ${NEXT_CALL}`
    return { status: interruption, verdict }
  }
  if (!done) {
    const verdict = `KernelExit: ${death?.cause}. The cell may have run in part, and was not run again. ${NEXT_CALL}`
    return { status: 'worker-exit', verdict }
  }
  if (done.outcome === 'interrupted') {
    const status = interruption ?? 'abort'
    return { status, verdict: `InterruptedError: ${why(cell, status)}. All variables are kept.` }
  }
  if (interruption === 'output-limit') {
    return { status: interruption, verdict: `InterruptedError: ${why(cell, interruption)}. All variables are kept.` }
  }
  const note = interruption && `An interrupt came as the cell ended: ${why(cell, interruption)}.`
  return { ...(done.outcome === 'ok' ? judgeJson(cell) : { status: done.outcome }), note }
}

function judgeJson({ json, seat }: Cell): { status: CellStatus; verdict?: string } {
  const { maxResultBytes } = seat.container.config
  if (Buffer.byteLength(json) > maxResultBytes) {
    const verdict = `The value is over ${maxResultBytes} bytes as JSON (maxResultBytes). Return a part of it.`
    return { status: 'output-limit', verdict }
  }
  try {
    if (!json || !isTooDeep(JSON.parse(json))) return { status: 'ok' }
    return { status: 'invalid-output', verdict: `The value is nested more than ${MAX_JSON_DEPTH} levels deep.` }
  } catch {
    return { status: 'invalid-output', verdict: 'The kernel sent a value that is not JSON.' }
  }
}

function why(cell: Cell, interruption: Interruption): string {
  const { maxOutputBytes, maxWallMs } = cell.seat.container.config
  if (interruption === 'abort') return 'the cell was cancelled'
  if (interruption === 'output-limit') {
    return `the cell wrote more than ${maxOutputBytes} bytes (output-limit, set by maxOutputBytes)`
  }
  return `the cell ran past its timeout of ${cell.timeoutMs} ms${cell.timeoutMs === maxWallMs ? ' (maxWallMs)' : ''}`
}

function limitNotes({ done, seat }: Cell): string[] {
  const { config } = seat.container
  return [
    done?.processLimit && `The container reached its limit of ${config.pidsLimit} processes and threads (pidsLimit).`,
    done?.memoryLimit && `A process was killed when the container ${outOfMemory(config)}.`,
  ].filter(note => typeof note === 'string')
}
