// dsh's approval panel finds the command of the model's own calls only. For a cell's call, the question must hold it.
import type { Context } from '@deepseek-ai/cordis'
import { exactLine, exactValue } from '../../output/exact-text.ts'
import { rewordQuestions, type Wording } from '../versions/approvals.ts'
import type { SubCall } from '../versions/index.ts'

/** A longer reason follows the arguments. The cell may have written it, to push them out of sight. */
const LEADING_REASON_CHARS = 300

/** As JSON. More would hold the page up, and a browser cannot scroll through any number of lines. */
const MAX_ARGUMENT_CHARS = 2_000_000
const TOO_LONG =
  `it needs the user's approval, and arguments of more than ${MAX_ARGUMENT_CHARS} characters cannot be shown to them. ` +
  'Split the call, or write the data to a file in the workspace and pass its path'

const openCalls = new Map<string, { call: SubCall; refused: boolean }>()

export function informApprovals(ctx: Context): void {
  rewordQuestions(ctx, callId => {
    const open = openCalls.get(callId)
    if (!open) return undefined
    open.refused = JSON.stringify(open.call.arguments).length > MAX_ARGUMENT_CHARS
    return open.refused ? 'refuse' : wordingFor(open.call)
  })
}

/** Runs a cell's tool call so that each approval that it needs shows its arguments. */
export async function withInformedApproval<T>(call: SubCall, work: () => Promise<T>): Promise<T> {
  const open = { call, refused: false }
  openCalls.set(call.callId, open)
  const result = await work().finally(() => openCalls.delete(call.callId))
  // dsh's own error would say that nobody could be asked.
  if (open.refused) throw new Error(TOO_LONG)
  return result
}

function wordingFor({ name, arguments: args }: SubCall): Wording {
  const tool = exactLine(name)
  // The command comes first, and then short values before long ones, so that a file's content does not bury its path.
  const lines = Object.entries(args as object)
    .map(([key, value]) => ({ key, value, size: key === 'command' ? 0 : JSON.stringify([key, value]).length }))
    .sort((a, b) => a.size - b.size)
    .flatMap(({ key, value }) => exactValue(key, value))
  return (reason, language) => {
    const why = exactLine(reason)
    const call = [heading(tool, lines.length, language), ...lines].join('\n')
    if (!why) return call
    return why.length > LEADING_REASON_CHARS ? `${call}\n\n${why}` : `${why}\n${call}`
  }
}

/** The panel scrolls, so the number of lines tells the reader that there is more. */
function heading(tool: string, lines: number, language: string): string {
  if (language === 'zh')
    return lines > 0 ? `单元格调用 ${tool}，参数如下（共 ${lines} 行）：` : `单元格调用 ${tool}，没有参数。`
  if (lines === 0) return `A cell calls ${tool} with no arguments.`
  return `A cell calls ${tool} with these arguments (${lines} ${lines === 1 ? 'line' : 'lines'}):`
}
