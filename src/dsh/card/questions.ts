// What the card asks its host half, and the answers. The browser imports these types, so this file imports nothing of Node's.
import type { Display, OutputChunk } from '../../output/types.ts'
import type { CellRecord, StoredFigure } from '../session-log/record.ts'

/** One logged tool call. Providers reuse call ids, so it takes all of this to tell which. Times are the host's. */
export interface CallKey {
  sessionId: string
  callId: string
  /** As the model wrote them. */
  arguments: string
  time: number
  /** When its result was logged. */
  answeredAt?: number
}

export interface CellQuestion {
  call: CallKey
  /** The ids of the outputs that the card has. Absent when the card is folded, and wants none. */
  has?: number[]
}

/** One output of a running cell. Its id changes when it does. */
export type LiveItem = { id: number } & (
  ({ kind: 'text' } & OutputChunk) | { kind: 'picture'; url: string } | ({ kind: 'display' } & Display)
)

export type CellNews<Item = LiveItem> =
  | {
      state: 'running'
      elapsedMs: number
      /** The progress of the build or pull that the cell waits for. */
      setup?: string
      /** Absent when they were not asked for, before the cell starts, and between its end and its result. */
      outputs?: Item[]
    }
  | { state: 'ended'; record?: CellRecord }

/** Of an output that the card has, only the id is sent. */
export type CellAnswer = CellNews<LiveItem | number>

export interface TurnSummary {
  figures: StoredFigure[]
  /** The turn's background cells that still run. */
  jobs: { toolName: string; call: Required<CallKey>; record?: CellRecord }[]
}

/** By the number of the turn. */
export type TurnSummaries = Record<number, TurnSummary>
