// The cells that are running now, by the tool calls that started them.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolRunContext } from '@deepseek-ai/dsh-tools'
import { isDeepStrictEqual } from 'node:util'
import type { Execution } from '../../core/execution.ts'
import type { OutputReader } from '../../output/output-log.ts'
import type { CallKey } from './questions.ts'

/** A cell's record is written after its end, once its figures are stored. Until then it must not look lost. */
const RECORDING_MS = 60_000

export interface LiveCell {
  sessionId: string
  callId: string
  arguments: unknown
  startedAt: number
  /** Absent once the cell has ended. */
  outputs?: OutputReader
}

/** In the order of their starts. */
const cells = new Set<LiveCell>()

export function showLive(agent: Agent, exec: ToolRunContext, execution: Execution): void {
  const { callId, arguments: args } = exec
  const { outputs } = execution
  const cell: LiveCell = { sessionId: agent.id, callId, arguments: args, startedAt: Date.now(), outputs }
  const end = () => {
    cell.outputs = undefined
    setTimeout(() => cells.delete(cell), RECORDING_MS).unref()
  }
  cells.add(cell)
  execution.result.then(end, end)
}

/** The cell that this call started. A fork has the answered calls of another session, so it finds their cells too. */
export function findLive({ sessionId, callId, arguments: args, time, answeredAt }: CallKey): LiveCell | undefined {
  const candidates = [...cells].filter(
    cell =>
      cell.callId === callId &&
      cell.startedAt >= time &&
      cell.startedAt <= (answeredAt ?? Infinity) &&
      isWrittenAs(cell.arguments, args),
  )
  return candidates.find(cell => cell.sessionId === sessionId) ?? (answeredAt ? candidates[0] : undefined)
}

function isWrittenAs(parsed: unknown, text: string): boolean {
  try {
    return isDeepStrictEqual(JSON.parse(JSON.stringify(parsed)), JSON.parse(text))
  } catch {
    // A model can write arguments that are not JSON. Such a call never ran.
    return false
  }
}
