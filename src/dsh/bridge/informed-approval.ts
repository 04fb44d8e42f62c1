// dsh's approval panel finds the command of the model's own calls only. For a cell's call, the question must hold it.
import type { Context } from '@deepseek-ai/cordis'
import { exactLine, exactValue } from '../../output/exact-text.ts'
import { rewordQuestions, type Wording } from '../versions/approvals.ts'
import type { SubCall } from '../versions/index.ts'

/** A longer reason follows the arguments. The cell may have written it, to push them out of sight. */
const LEADING_REASON_CHARS = 300

const openCalls = new Map<string, SubCall>()

export function informApprovals(ctx: Context): void {
  rewordQuestions(ctx, callId => {
    const call = openCalls.get(callId)
    return call && wordingFor(call)
  })
}

/** Runs a cell's tool call so that each approval that it needs shows its arguments. */
export function withInformedApproval<T>(call: SubCall, work: () => Promise<T>): Promise<T> {
  openCalls.set(call.callId, call)
  return work().finally(() => openCalls.delete(call.callId))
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
