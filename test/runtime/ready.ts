import { once } from 'node:events'
import type { Box } from '../../src/runtime/types.ts'

/** Greets the supervisor, and throws unless it answers. */
export async function ready(box: Box): Promise<Box> {
  box.stream.write(`${JSON.stringify({ type: 'init', version: 1, spillAfterBytes: 1024, maxOutputBytes: 4096 })}\n`)
  const answer = await Promise.race([once(box.stream, 'data').then(String), box.ended.then(JSON.stringify)])
  if (JSON.parse(answer).type !== 'ready') throw new Error(`The supervisor did not get ready: ${answer}`)
  return box
}
