// What the card needs from a conversation's log: each turn's figures, and its background cells that still run.
import type { SessionId } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-session-query'
import { CODE_TOOL } from '../bridge/catalogues.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { type CellRecord, isCellRecord, type StoredFigure } from '../session-log/record.ts'
import type { LoggedCall, LoggedSubCallEntry } from '../versions/index.ts'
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
  const cells: AnsweredCell[] = []
  const started = new Map<string, LoggedCall | LoggedSubCallEntry>()
  let turn = 0
  for (const entry of log) {
    if (entry.kind === 'step') turn = entry.turn
    if (entry.kind !== 'call' && entry.kind !== 'sub-call' && entry.kind !== 'result') continue
    if (entry.kind !== 'result' && !('result' in entry && entry.result)) {
      started.set(entry.callId, entry)
      continue
    }
    const start = started.get(entry.callId)
    const meta = 'result' in entry ? entry.result?.meta : undefined
    const record = isCellRecord(meta) ? meta : undefined
    if (!start || (!record && start.name !== config.toolName && start.name !== CODE_TOOL)) continue
    const args = start.kind === 'call' ? start.arguments : JSON.stringify(start.arguments)
    const call = { sessionId, callId: start.callId, arguments: args, time: start.time, answeredAt: entry.time }
    cells.push({ turn, toolName: start.name, call, record })
  }
  return cells
}
