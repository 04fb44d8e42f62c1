// Turns what happened to a cell into what its caller reads.
import type { KernelConfig } from '../config.ts'
import type { Frame } from '../protocol/frames.ts'
import { isTooDeep, MAX_JSON_DEPTH } from '../protocol/limits.ts'
import { BoundedText, renderWithin } from './bounded-text.ts'
import {
  asUserStop,
  type Death,
  describeCause,
  describeUserStop,
  outOfMemory,
  USER_RESET,
  type UserStop,
} from './causes.ts'
import type { CellOutput } from './cell-output.ts'
import { certificateNotes } from './certificate-note.ts'
import type { CellResult, CellStatus } from './types.ts'

/** For the tags, and the note that names the file. */
const FRAMING_BYTES = 384
const NEXT_CALL = 'The next call starts a new interpreter, and says what was restored and what was lost.'

export type Interruption = 'timeout' | 'abort' | 'output-limit'

/** What happened to one job in a kernel. It has either `done` or `death`. */
export interface JobReport {
  output: CellOutput
  /** Where the container keeps a long output. */
  spillFile: string
  timeoutMs: number
  done?: Frame<'done'>
  death?: Death
  interruption?: Interruption
  /** The user's command that interrupted it, or ended its container. */
  userStop?: UserStop
  /** Whether it ignored its interrupt, so that its container was stopped. */
  ignoredInterrupt: boolean
  /** Whether it was interrupted before its code began, as far as the container says. This never lets it run again. */
  notBegun: boolean
  /** Whether it certainly did not begin before its kernel died. Only then may it be sent again. */
  neverReachedKernel: boolean
  /** The value that a restore was last working on. */
  restoring?: string
}

interface Extras {
  executionCount?: number
  restart?: string
  notes?: string[]
  background?: BoundedText
  /** In place of the verdict on an ordinary cell. */
  verdict?: Verdict
}

export interface Verdict {
  status: CellStatus
  /** The last line of the traceback. */
  explanation?: string
  note?: string
}

export function bareResult(status: CellStatus, traceback: string): CellResult {
  return { status, background: '', stdout: '', stderr: '', value: '', traceback, notes: [], figures: [], outputs: [] }
}

export function unsentResult({ reason }: AbortSignal, restart?: string): CellResult {
  const stop = asUserStop(reason)
  const why = stop
    ? `${describeUserStop(stop)} before this cell began. Nothing ran. ${variablesAfter(stop)}`
    : 'the call was cancelled before its cell began. Nothing ran.'
  const result = bareResult('abort', `InterruptedError: ${why}`)
  return restart ? { ...result, restart } : result
}

export function resultOf(report: JobReport, config: KernelConfig, extras: Extras = {}): CellResult {
  const { executionCount, restart } = extras
  const { output } = report
  const { status, explanation, note } = extras.verdict ?? judge(report, config)
  const notes = [...output.notes, ...(note ? [note] : []), ...circumstances(report, config), ...(extras.notes ?? [])]
  const json = status === 'ok' ? output.json : ''
  const empty = new BoundedText(0, 0)
  const own = (['stdout', 'stderr', 'return', 'traceback'] as const).map(stream => output.text(stream) ?? empty)
  const fixed = Buffer.byteLength([restart, explanation, json, ...notes].join('')) + FRAMING_BYTES + 16 * notes.length
  const room = Math.max(config.maxResultBytes - fixed, config.maxResultBytes / 4)
  const [background = '', stdout = '', stderr = '', repr = '', trace = ''] = renderWithin(room, [
    extras.background ?? empty,
    ...own,
  ])
  notes.push(...certificateNotes([stdout, stderr, trace], config))
  const isCut = own.some(text => text.cut)
  if (isCut || status === 'output-limit') {
    const all = report.interruption === 'output-limit' ? `The first ${config.maxOutputBytes} bytes are` : 'All of it is'
    notes.push(`The output was cut. ${output.spilled ? `${all} in ${report.spillFile}` : 'Print less at a time.'}`)
  }
  const fullOutput = isCut && output.fullText
  const traceback = [trace, explanation].filter(Boolean).join('\n')
  const parts = { background, stdout, stderr, value: json || repr, traceback, notes, figures: output.figures }
  return {
    status,
    ...(executionCount && { executionCount }),
    ...(restart && { restart }),
    ...parts,
    outputs: output.inOrder({ background, stdout, stderr }),
    ...(fullOutput && { fullOutput }),
  }
}

function judge(report: JobReport, config: KernelConfig): Verdict {
  const { done, death, interruption, userStop } = report
  if (userStop) return judgeUserStop(userStop, report, config)
  const why = (reason: Interruption) => describeInterruption(reason, report, config)
  if (!done && interruption && report.ignoredInterrupt) {
    const culprit = report.notBegun ? 'It never began: code that an earlier cell left running' : 'It'
    const explanation =
      `InterruptedError: ${why(interruption)}. ${culprit} ignored the interrupt for ${config.hardInterruptMs} ms, ` +
      `so its container was ${death?.manner ?? 'stopped'}, and the live variables with it. ${NEXT_CALL}`
    return { status: interruption, explanation }
  }
  if (!done) {
    const cause = describeCause(death!.cause)
    const explanation = `KernelExit: ${cause}. The cell may have run in part, and was not run again. ${NEXT_CALL}`
    return { status: 'worker-exit', explanation }
  }
  if (done.outcome === 'interrupted' || interruption === 'output-limit') {
    const status = interruption ?? 'abort'
    return { status, explanation: `InterruptedError: ${why(status)}. All variables are kept.` }
  }
  const note = interruption && `An interrupt came as the cell ended: ${why(interruption)}.`
  return { ...(done.outcome === 'ok' ? judgeJson(report.output.json, config) : { status: done.outcome }), note }
}

function judgeUserStop(stop: UserStop, { done, output }: JobReport, config: KernelConfig): Verdict {
  const [what, after] = [describeUserStop(stop), variablesAfter(stop)]
  if (!done || done.outcome === 'interrupted') {
    return { status: 'abort', explanation: `InterruptedError: ${what}, which stopped this cell. ${after}` }
  }
  const verdict = done.outcome === 'ok' ? judgeJson(output.json, config) : { status: done.outcome }
  return { ...verdict, note: `As this cell ended, ${what}. ${after}` }
}

function variablesAfter(stop: UserStop): string {
  return stop === USER_RESET ? 'All variables were deleted.' : NEXT_CALL
}

function judgeJson(json: string, { maxResultBytes }: KernelConfig): Verdict {
  if (Buffer.byteLength(json) > maxResultBytes) {
    const explanation = `The value is over ${maxResultBytes} bytes as JSON (maxResultBytes). Return a part of it.`
    return { status: 'output-limit', explanation }
  }
  try {
    if (!json || !isTooDeep(JSON.parse(json))) return { status: 'ok' }
    return { status: 'invalid-output', explanation: `The value is nested more than ${MAX_JSON_DEPTH} levels deep.` }
  } catch {
    return { status: 'invalid-output', explanation: 'The kernel sent a value that is not JSON.' }
  }
}

function describeInterruption(reason: Interruption, { notBegun, timeoutMs }: JobReport, config: KernelConfig): string {
  if (reason === 'abort') return 'the cell was cancelled'
  if (reason === 'output-limit') {
    return `the cell wrote more than ${config.maxOutputBytes} bytes (output-limit, set by maxOutputBytes)`
  }
  const verb = notBegun ? 'waited' : 'ran'
  return `the cell ${verb} past its timeout of ${timeoutMs} ms${timeoutMs === config.maxWallMs ? ' (maxWallMs)' : ''}`
}

const CANCELLED_LATER = 'It is cancelled at its next turn. If it catches that, it goes on in the background.'

const BLOCKERS = {
  cell: "another agent's cell had the interpreter, which agents share",
  save: "the kernel was still saving the previous cell's variables",
}

function circumstances({ done }: JobReport, config: KernelConfig): string[] {
  const blocked = done?.blocked
  return [
    blocked?.began === false && `This cell never began: ${BLOCKERS[blocked.by]}.`,
    blocked?.began && `This cell was waiting: ${BLOCKERS[blocked.by]}. ${CANCELLED_LATER}`,
    done?.processLimit && `The container reached its limit of ${config.pidsLimit} processes and threads (pidsLimit).`,
    done?.memoryLimit && `A process was killed when the container ${outOfMemory(config.memoryMb)}.`,
  ].filter(note => typeof note === 'string')
}
