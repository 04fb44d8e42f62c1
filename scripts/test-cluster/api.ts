// The stand-ins' access to the API server, as its administrator. They run in the folder that has the keys.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import type { IncomingMessage } from 'node:http'
import { Agent, request } from 'node:https'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'

const [ca, cert, key] = ['ca.crt', 'admin.crt', 'admin.key'].map(name => readFileSync(name))
const agent = new Agent({ ca, cert, key, keepAlive: true })

async function send(method: string, path: string, body?: object): Promise<IncomingMessage> {
  const sent = request({ agent, host: '127.0.0.1', port: process.env.API_PORT, method, path })
  // An error after the answer has begun also ends the answer, and is seen there.
  sent.on('error', () => undefined).end(body && JSON.stringify(body))
  const [answer] = (await once(sent, 'response')) as [IncomingMessage]
  if (answer.statusCode! >= 300) throw new Error(`${method} ${path}: ${await text(answer)}`)
  return answer
}

export async function call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  return JSON.parse(await text(await send(method, path, body)))
}

export async function list<Item>(path: string): Promise<Item[]> {
  return (await call<{ items: Item[] }>('GET', path)).items
}

/**
 * Runs `work` after every change at one of the paths, never twice at once, and again after a failure.
 * The result asks for one more run, and waits for it.
 */
export function onChange(paths: string[], work: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve()
  let isQueued = false
  async function untilDone(): Promise<void> {
    isQueued = false
    for (;;) {
      try {
        return await work()
      } catch (error) {
        console.error(String(error))
        await sleep(200)
      }
    }
  }
  function run(): Promise<void> {
    if (!isQueued) last = last.then(untilDone)
    isQueued = true
    return last
  }
  for (const path of paths) void watch(path, run)
  return run
}

async function watch(path: string, changed: () => unknown): Promise<never> {
  for (;;) {
    try {
      const events = await send('GET', `${path}?watch=true`)
      changed()
      for await (const _ of events) changed()
    } catch (error) {
      console.error(String(error))
    }
    await sleep(200)
  }
}
