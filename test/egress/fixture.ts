import { once } from 'node:events'
import { createServer as createHttpServer, type RequestListener } from 'node:http'
import { type AddressInfo, createServer, type Server, type Socket } from 'node:net'
import { duplexPair } from 'node:stream'
import { onTestFinished } from 'vitest'
import { type KernelConfigInput, kernelConfigSchema } from '../../src/config.ts'
import { createEgress, type EgressPolicy } from '../../src/egress/index.ts'
import { notAllowed } from '../../src/egress/rules.ts'
import { readNetworkSettings } from '../../src/egress/settings.ts'

async function listen(server: Server) {
  const sockets: Socket[] = []
  server.on('connection', socket => sockets.push(socket.on('error', () => {})))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close()
    for (const socket of sockets) socket.destroy()
  })
  const { port } = server.address() as AddressInfo
  return { server, sockets, port, authority: `127.0.0.1:${port}` }
}

export const httpServer = (listener: RequestListener) => listen(createHttpServer(listener))

export const tcpServer = (listener: (socket: Socket) => void) => listen(createServer({ allowHalfOpen: true }, listener))

export const closeOf = (stream: NodeJS.EventEmitter & { closed: boolean }) =>
  new Promise<void>(resolve => (stream.closed ? resolve() : stream.once('close', () => resolve())))

/** The machine's own variables are never read: they may name a real proxy. */
export const networkOf = (config: KernelConfigInput, env: NodeJS.ProcessEnv = {}) =>
  readNetworkSettings(kernelConfigSchema.parse(config), env)

export const proxy = (allowHosts: string[], decide?: EgressPolicy['decide']) =>
  proxyWith(networkOf({ allowHosts }), decide)

/** A proxy whose clients are plain Duplex streams, as a container's are. */
export function proxyWith(
  network: EgressPolicy['network'],
  decide: EgressPolicy['decide'] = target => notAllowed(target),
) {
  const refusals: string[] = []
  const egress = createEgress({ network, decide, onRefusal: message => refusals.push(message) })
  onTestFinished(() => egress.close())

  function open() {
    const [client, accepted] = duplexPair()
    egress.accept(accepted)
    return { client: client.on('error', () => {}), accepted }
  }

  /** Sends text on a new connection; `until` gives all that came back once it matches. */
  function send(text: string) {
    const { client, accepted } = open()
    let received = ''
    client.on('data', chunk => (received += chunk.toString('latin1'))).write(text, 'latin1')
    async function until(pattern: RegExp) {
      while (!pattern.test(received)) await once(client, 'data')
      return received
    }
    return { client, accepted, until }
  }

  return { egress, refusals, open, send }
}

export const get = (authority: string, path = '/') => `GET http://${authority}${path} HTTP/1.1\r\nHost: x\r\n\r\n`

export const connect = (authority: string) => `CONNECT ${authority} HTTP/1.1\r\n\r\n`
