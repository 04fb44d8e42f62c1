/** The frames that this kernel reads and writes. docs/protocol.md describes them. */

export interface Limits {
  memoryBytes?: number
  snapshotMaxBytes: number
  snapshotMaxEntryBytes: number
}

export interface BoundTool {
  name: string
  doc: string
  mcp?: { server: string; tool: string; rawServer: string; rawTool: string }
}

export interface Omission {
  name: string
  reason: string
}

export type Outcome = 'ok' | 'exception' | 'interrupted' | 'invalid-output'

export interface Ending {
  outcome: Outcome
  missing?: string
  notes?: string[]
  lost?: Omission[]
}

export interface RunFrame {
  type: 'run'
  cell: string
  code: string
  count: number
  value: 'repr' | 'json'
  directory?: string
}

export type RestoreFrame = { type: 'restore'; cell: string; head: string; skip: string[] }
export type ReplyFrame = { type: 'reply'; call: number; value?: unknown; error?: string }

export type LinkAnswer =
  | { type: 'accept'; link: string; known: string[] }
  | { type: 'ack'; link: string }
  | { type: 'data'; link: string; data?: string; error?: string }
  | { type: 'drop'; link: string }

export type Incoming =
  | ({ type: 'init' } & Limits)
  | { type: 'open'; shell: string; save: boolean }
  | { type: 'tools'; tools: BoundTool[] }
  | { type: 'interrupt'; cell: string }
  | RunFrame
  | RestoreFrame
  | ReplyFrame
  | LinkAnswer

export type Outgoing =
  | { type: 'opened'; shell: string }
  | { type: 'output'; shell: string; stream: 'return' | 'traceback'; text: string }
  | { type: 'call'; cell: string; call: number; name: string; arguments: unknown }
  | ({ type: 'done'; cell: string; names?: string[] } & Ending)
  | {
      type: 'snapshot'
      link?: string
      shell: string
      count: number
      head: string
      chunks: string[]
      names: string[]
      skipped: Omission[]
    }
  | { type: 'unsaved'; shell: string; count: number; reason: string }
  | { type: 'offer'; link: string; shell: string; count: number }
  | { type: 'chunk'; link: string; data: string }
  | { type: 'link'; link: string }
  | { type: 'unlink'; link: string }
  | { type: 'restoring'; cell: string; name: string }
  | { type: 'fetch'; link: string; cell: string; hash: string }
