import { once } from 'node:events'
import type { Sandbox } from '../../src/runtime/types.ts'

/** Greets the supervisor, and throws unless it answers. */
export async function ready(sandbox: Sandbox): Promise<Sandbox> {
  sandbox.stream.write(`${JSON.stringify({ type: 'init', version: 1, spillAfterBytes: 1024, maxOutputBytes: 4096 })}\n`)
  const answer = await Promise.race([once(sandbox.stream, 'data').then(String), sandbox.ended.then(JSON.stringify)])
  if (JSON.parse(answer).type !== 'ready') throw new Error(`The supervisor did not get ready: ${answer}`)
  return sandbox
}
