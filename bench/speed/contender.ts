// What the rows ask of the product and of each peer alike.
import assert from 'node:assert/strict'

export type PeerName = 'ipykernel' | 'llm-sandbox' | 'Kishu'
export type ContenderName = 'product' | PeerName

export interface Answer {
  ms: number
  /** The repr of the last expression, or `''`. */
  value: string
  /** Without its final newline. */
  stdout: string
  /** How many pictures came. llm-sandbox's interactive session returns none. */
  figures: number
}

export interface Contender extends AsyncDisposable {
  readonly containerId: string
  /** Milliseconds from the creation of its container to the result of `1+1`. */
  start(): Promise<number>
  /** Rejects if the cell raises. */
  cell(code: string): Promise<Answer>
}

/** Milliseconds to the right answer. */
export async function timeCell(contender: Contender, code = '1+1', expected = '2'): Promise<number> {
  const { ms, value } = await contender.cell(code)
  assert.equal(value, expected, code)
  return ms
}
