import { once } from 'node:events'
import { type IncomingMessage, type RequestOptions, request } from 'node:http'
import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

export const URL_FORM = /http:\/\/[\da-f]{20}\.localhost:\d+\/[\da-f]{32}\//

/** Node leaves names under `.localhost` to the system, which may not know them. */
export async function send(url: string, options: RequestOptions = {}, body?: Buffer): Promise<IncomingMessage> {
  const { host, port, pathname, search } = new URL(url)
  const headers = { host, ...options.headers }
  const outgoing = request({ host: '127.0.0.1', port, path: pathname + search, agent: false, ...options, headers })
  return (await once(outgoing.end(body), 'response'))[0]
}

export async function visit(url: string, options?: RequestOptions, body?: Buffer) {
  const response = await send(url, options, body)
  return { status: response.statusCode, headers: response.headers, body: await text(response) }
}

/** A plain connection to a URL's port. `until` gives all that has come back, once that matches. */
export function connectTo(url: string) {
  const { host, port } = new URL(url)
  const socket = connect(Number(port), '127.0.0.1').on('error', () => {})
  onTestFinished(() => void socket.destroy())
  let received = ''
  socket.on('data', chunk => (received += chunk.toString('latin1')))
  return {
    socket,
    closed: new Promise<string>(resolve => socket.once('close', () => resolve(received))),
    get: (path: string, headers = '') => socket.write(`GET ${path} HTTP/1.1\r\nHost: ${host}\r\n${headers}\r\n`),
    async until(pattern: RegExp) {
      while (!pattern.test(received)) await once(socket, 'data')
      return received
    },
  }
}

export function upgradeFrom(origin: string): string {
  return `Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Key: a2V5\r\nOrigin: ${origin}\r\n`
}
