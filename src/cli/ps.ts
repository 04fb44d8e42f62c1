import { CONVERSATION, type HarnessState, OWNER, PROCESS } from '../runtime/labels.ts'
import type { Backend } from './backends/types.ts'

export interface Row {
  id: string
  name: string
  state: string
  created: string
  owner: string
  /** Whether this user started it. */
  own: boolean
  pid: number | null
  harness: HarnessState
  conversation: string
}

const COLUMNS = ['name', 'state', 'created', 'owner', 'pid', 'harness', 'conversation'] as const

export async function ps(backend: Backend): Promise<Row[]> {
  return (await backend.list()).map(({ id, name, state, createdMs, labels, own, harness }) => ({
    id,
    name,
    state,
    created: new Date(createdMs).toISOString().replace('.000', ''),
    owner: labels[OWNER] ?? '',
    own,
    pid: Number.parseInt(labels[PROCESS] ?? '') || null,
    harness,
    conversation: labels[CONVERSATION] ?? '',
  }))
}

export function table(rows: Row[]): string {
  // Labels are other users' text, which must not drive this terminal.
  const cells = rows.map(row => COLUMNS.map(column => String(row[column] ?? '').replace(/\p{Cc}/gu, '?')))
  const lines = [COLUMNS.map(column => column.toUpperCase()), ...cells]
  const widths = COLUMNS.map((_, index) => Math.max(...lines.map(line => line[index]!.length)))
  return lines
    .map(line =>
      line
        .map((cell, index) => cell.padEnd(widths[index]!))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}
