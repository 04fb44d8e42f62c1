import { type IncomingMessage, request as httpRequest, type ServerResponse } from 'node:http'
import type { Socket } from 'node:net'
import type { Duplex } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { Target } from './target.ts'

const HOP_BY_HOP = [
  'connection',
  'keep-alive',
  'proxy-authenticate',
  'proxy-authorization',
  'proxy-connection',
  'te',
  'trailer',
  'transfer-encoding',
  'upgrade',
]

export function endToEndHeaders(
  { headers, rawHeaders }: IncomingMessage,
  alsoDropped: string[] = [],
): [string, string][] {
  const nominated = (headers.connection ?? '').split(',').map(name => name.trim().toLowerCase())
  // A body that lost its length would be read as a second request, which nobody decided on.
  const dropped = new Set([...HOP_BY_HOP, ...alsoDropped, ...nominated.filter(name => name !== 'content-length')])
  return rawHeaders.flatMap((name, index) =>
    index % 2 === 0 && !dropped.has(name.toLowerCase()) ? [[name, rawHeaders[index + 1]!]] : [],
  )
}

/** For a request that goes to another proxy. */
export interface Via {
  headers: Record<string, string>
  /** Throws if the answer must not reach the client. */
  check(answer: IncomingMessage): void
}

/** Sends one request over `upstream` and streams the answer back. */
export async function forward(
  request: IncomingMessage,
  response: ServerResponse,
  upstream: Socket,
  { host, port, path }: Target & { path: string },
  via?: Via,
): Promise<void> {
  const authority = port === 80 ? host : `${host}:${port}`
  const options = { method: request.method, path: via ? `http://${authority}${path}` : path, headers: via?.headers }
  try {
    const answer = await new Promise<IncomingMessage>((resolve, reject) => {
      const outgoing = httpRequest({ createConnection: () => upstream, setHost: false, ...options })
      outgoing.on('error', reject).once('response', resolve)
      outgoing.once('close', () => reject(new Error('the server closed the connection')))
      outgoing.setHeader('Host', authority)
      // Node's server has already answered an Expect.
      for (const [name, value] of endToEndHeaders(request, ['host', 'expect'])) outgoing.appendHeader(name, value)
      const encoding = request.headers['transfer-encoding']
      if (encoding) outgoing.setHeader('Transfer-Encoding', encoding)
      request.pipe(outgoing)
    })
    via?.check(answer)
    await relayAnswer(answer, response, endToEndHeaders(answer))
  } finally {
    upstream.destroy()
    // The rest of a body that the server did not wait for stands between the client and its next request.
    request.unpipe().resume()
  }
}

/** Streams a server's answer to the client, with these headers. Their bytes stay as they are, also beyond ASCII. */
export async function relayAnswer(
  answer: IncomingMessage,
  response: ServerResponse,
  headers: [string, string][],
  signal?: AbortSignal,
): Promise<void> {
  // Node recodes a Content-Disposition that follows a Content-Length, and then refuses a file name in Chinese.
  const isLength = ([name]: string[]) => Number(/^content-length$/i.test(name!))
  const ordered = headers.toSorted((a, b) => isLength(a) - isLength(b))
  response.writeHead(answer.statusCode!, answer.statusMessage, ordered.flat())
  // `flushHeaders` would encode them as UTF-8.
  if (!answer.complete) response.write('', 'latin1')
  await pipeline(answer, response, { signal })
}

/** Joins the two for a CONNECT. Each direction ends by itself; `head` is what the client sent early. */
export function tunnel(client: Duplex, upstream: Socket, head: Buffer): void {
  upstream.once('error', () => client.destroy())
  client.write('HTTP/1.1 200 Connection established\r\n\r\n')
  upstream.write(head)
  client.pipe(upstream).pipe(client)
}
