// The one port on the host's loopback that serves the URLs of all containers, each under a host name of its own.
import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server, ServerResponse, STATUS_CODES } from 'node:http'
import type { AddressInfo, Socket } from 'node:net'
import { ProxyFailure } from '../egress/failure.ts'
import { debugLog } from '../support/log.ts'
import { type Exchange, type Servers, Site } from './site.ts'

/** For each address. Other users of the machine can connect, and must not use up dsh's file descriptors. */
const MAX_CLIENTS = 1024
/** So many closed URLs still say why they closed. */
const MAX_CLOSED = 256
const LISTEN_ATTEMPTS = 10
const NO_IPV6 = new Set(['EADDRNOTAVAIL', 'EAFNOSUPPORT'])
const NO_SECRET =
  'Open the whole URL that you were given, with its host name and its secret. /kernel lists the open URLs.'

const SERVER_OPTIONS = {
  // An upload may take any time. The limit for the headers stays.
  requestTimeout: 0,
  headersTimeout: 60_000,
  insecureHTTPParser: false,
  // Any other upgrade, as to HTTP/2, is served as a plain request.
  shouldUpgradeCallback: ({ method, headers }: IncomingMessage) =>
    method === 'GET' && headers.upgrade?.toLowerCase() === 'websocket',
}

export interface OpenUrl {
  url: string
  /** A later visitor reads the reason. */
  close(reason: string): void
}

const sites = new Map<string, Site>()
const closedNames: string[] = []
/** It stays until the process ends, so that an ssh forward stays valid, and no other user gets an old URL's visitors. */
let listening: Promise<number> | undefined

/** Gives a URL to a port of a container. */
export async function openUrl(port: number, servers: Servers): Promise<OpenUrl> {
  const hostPort = await (listening ??= listen().catch((error: unknown) => {
    listening = undefined
    throw error
  }))
  const site = new Site(port, servers)
  sites.set(site.name, site)
  return {
    url: `http://${site.name}:${hostPort}${site.secret.prefix}/`,
    close(reason) {
      site.close(reason)
      if (closedNames.push(site.name) > MAX_CLOSED) sites.delete(closedNames.shift()!)
    },
  }
}

/** Clients try ::1 first for a name under `.localhost`. Another user who held this port there would get the secrets. */
async function listen(attemptsLeft = LISTEN_ATTEMPTS): Promise<number> {
  const first = await listenOn('127.0.0.1', 0)
  const { port } = first.address() as AddressInfo
  try {
    await listenOn('::1', port)
  } catch (error) {
    if (NO_IPV6.has((error as NodeJS.ErrnoException).code!)) return port
    first.close()
    if (attemptsLeft === 1) throw error
    return listen(attemptsLeft - 1)
  }
  return port
}

async function listenOn(address: string, port: number): Promise<Server> {
  const server = createServer(SERVER_OPTIONS)
  server.maxConnections = MAX_CLIENTS
  server.on('connection', socket => socket.unref())
  server.on('request', (request, response) => {
    answer({ request, response, upgrade: false }).catch(() => request.socket.destroy())
  })
  server.on('upgrade', (request, socket, early) => {
    socket.on('error', () => socket.destroy()).unshift(early)
    answerUpgrade(request, socket as Socket).catch(() => socket.destroy())
  })
  await once(server.listen(port, address).unref(), 'listening')
  return server.on('error', debugLog.failure('accept a client of a URL'))
}

/** The HTTP server has let go of this connection. It rejects if an earlier request there is still being answered. */
async function answerUpgrade(request: IncomingMessage, socket: Socket): Promise<void> {
  const response = new ServerResponse(request)
  response.shouldKeepAlive = false
  response.assignSocket(socket)
  socket.on('drain', () => response.emit('drain'))
  response.once('finish', () => socket.destroySoon())
  await answer({ request, response, upgrade: true })
}

/** Each request is checked, also on a connection that has carried an admitted one. */
async function answer(exchange: Exchange): Promise<void> {
  const { request, response } = exchange
  // The port may differ from ours, as behind an ssh forward.
  const site = sites.get(request.headers.host?.toLowerCase().replace(/:\d+$/, '') ?? '')
  const admission = site?.secret.admit(request)
  try {
    if (!site || !admission) throw new ProxyFailure(403, NO_SECRET)
    await site.serve(exchange, admission)
  } catch (error) {
    if (response.headersSent) throw error
    const { status, message } = ProxyFailure.from(error, 'The request failed')
    const headers = { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store', Connection: 'close' }
    response.writeHead(status, STATUS_CODES[status], headers).end(`${message}\n`)
  }
}
