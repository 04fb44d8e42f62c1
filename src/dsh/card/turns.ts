// What the card needs from a conversation's log: each turn's figures, and its background cells that still run.
import type { SessionId } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-session-query'
import type { PluginInstance } from '../plugin-instance.ts'
import { type LoggedCell, loggedCells } from '../session-log/logged-cells.ts'
import type { CellRecord, StoredFigure } from '../session-log/record.ts'
import { findLive } from './live-cells.ts'
import { keptRecordOf } from './news.ts'
import type { CallKey, TurnSummaries } from './questions.ts'

interface AnsweredCell {
  turn: number
  toolName: string
  call: Required<CallKey>
  /** As dsh logged it. */
  record?: CellRecord
}

export async function summarizeTurns(plugin: PluginInstance, sessionId: string): Promise<TurnSummaries> {
  const turns: TurnSummaries = {}
  for (const cell of await answeredCells(plugin, sessionId)) {
    const { turn, ...job } = cell
    const { figures, jobs } = (turns[turn] ??= { figures: [], jobs: [] })
    const record = await finalRecord(plugin, cell)
    figures.push(...(record?.figures ?? []))
    if (!record && findLive(cell.call)) jobs.push(job)
  }
  return turns
}

export async function findFigure(plugin: PluginInstance, sessionId: string, id: string): Promise<StoredFigure> {
  const cells = await answeredCells(plugin, sessionId)
  // A kept record takes a read of the disk, so the logged ones come first. The newest are asked for most.
  for (const cell of cells.toReversed().sort((a, b) => Number(isLogged(b)) - Number(isLogged(a)))) {
    const figure = (await finalRecord(plugin, cell))?.figures?.find(each => each.attachmentId === id)
    if (figure) return figure
  }
  throw new Error('no cell of this conversation drew that figure')
}

function isLogged({ record }: AnsweredCell): boolean {
  return record !== undefined && record.job === undefined
}

async function finalRecord(plugin: PluginInstance, cell: AnsweredCell): Promise<CellRecord | undefined> {
  return isLogged(cell) ? cell.record : keptRecordOf(plugin, cell.call)
}

async function answeredCells({ ctx, dsh, config }: PluginInstance, sessionId: string): Promise<AnsweredCell[]> {
  const id = sessionId as SessionId
  const log = dsh.readLog(ctx.get('sessions')?.get(id) ?? (await ctx.get('sessionQuery')!.readSession(id)))
  if (!log) throw new Error(dsh.features.noticeOf('log reading'))
  // A nested cell ends before the one that ran it.
  const withNested = (cell: LoggedCell): LoggedCell[] => [...cell.nested.flatMap(withNested), cell]
  return loggedCells(log, config.toolName)
    .flatMap(withNested)
    .flatMap(({ turn, tool, callId, arguments: args, time, endTime, record, isRecordLogged }) => {
      if (endTime === undefined) return []
      const call = { sessionId, callId, arguments: args, time, answeredAt: endTime }
      return { turn, toolName: tool, call, record: isRecordLogged ? record : undefined }
    })
}
