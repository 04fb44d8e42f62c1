// A company's certificate authority and its proxy, on loopback.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import { type AddressInfo, connect } from 'node:net'
import { join } from 'node:path'
import type { Duplex } from 'node:stream'
import { onTestFinished } from 'vitest'

const [USER, PASSWORD] = ['corp\\ann', 'sécret@:/#%']
/** As it stands in a URL. */
export const LOGIN = `${encodeURIComponent(USER)}:${encodeURIComponent(PASSWORD)}`
export const TOKEN = Buffer.from(`${USER}:${PASSWORD}`).toString('base64')

/** Makes an authority in `folder`, and a server's certificate for 127.0.0.1 and the names under example.test. */
export function privateAuthority(folder: string) {
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes'
  const openssl = (options: string) =>
    execFileSync('openssl', `${request} ${options}`.split(' '), { cwd: folder, stdio: 'pipe' })
  openssl('-subj /CN=authority -keyout ca.key -out ca.pem -addext keyUsage=keyCertSign')
  openssl(
    '-subj /CN=server -keyout key.pem -out cert.pem -CA ca.pem -CAkey ca.key ' +
      '-addext subjectAltName=IP:127.0.0.1,DNS:*.example.test -addext basicConstraints=CA:FALSE',
  )
  const tls = { key: readFileSync(join(folder, 'key.pem')), cert: readFileSync(join(folder, 'cert.pem')) }
  return { caFile: join(folder, 'ca.pem'), keyFile: join(folder, 'ca.key'), tls }
}

interface ProxyOptions {
  /** The loopback port that every tunnel leads to, whatever name was asked for. */
  tunnelsTo?: number
  tls?: https.ServerOptions
}

/**
 * It needs `LOGIN`, refuses names that begin with `blocked` and cannot reach those that begin with `down`. It answers
 * plain http itself. Its errors repeat the request's login, as some proxies' pages do.
 */
export async function companyProxy({ tunnelsTo, tls }: ProxyOptions = {}) {
  const server = tls ? https.createServer(tls) : http.createServer()
  const asked: string[] = []
  const sockets: Duplex[] = []
  const judge = ({ method, url = '', headers }: http.IncomingMessage) => {
    asked.push(`${method} ${url}`)
    const login = headers['proxy-authorization']
    const status = login !== `Basic ${TOKEN}` ? 407 : url.includes('blocked') ? 403 : url.includes('down') ? 503 : 200
    return { status, words: status === 200 ? 'OK' : `Not for ${login}` }
  }
  server.on('connection', socket => sockets.push(socket))
  server.on('request', (request, response) => {
    const { status, words } = judge(request)
    if (request.url!.includes('unmarked')) return void response.writeHead(status).end('a page')
    response.writeHead(status, words, status === 403 || status === 503 ? { 'X-Squid-Error': 'ERR' } : {})
    if (status === 200) request.pipe(response)
    else response.end(words)
  })
  server.on('connect', (request, client: Duplex) => {
    const { status, words } = judge(request)
    const head = `HTTP/1.1 ${status} ${words}\r\n\r\n`
    client.on('error', () => {})
    if (status !== 200) return void client.end(head + words)
    // Without a server behind it, it is one that speaks first.
    if (!tunnelsTo) return void client.write(`${head}greeting\n`, () => client.pipe(client))
    const origin = connect(tunnelsTo, '127.0.0.1').on('error', () => client.destroy())
    client.write(head)
    client.pipe(origin).pipe(client)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close()
    for (const socket of sockets) socket.destroy()
  })
  const authority = `127.0.0.1:${(server.address() as AddressInfo).port}`
  const scheme = tls ? 'https' : 'http'
  return { asked, sockets, server, authority, url: `${scheme}://${LOGIN}@${authority}` }
}
