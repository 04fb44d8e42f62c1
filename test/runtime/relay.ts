import { once } from 'node:events'
import { createServer as createHttpServer, type RequestListener } from 'node:http'
import { connect, createServer, type Server, type Socket } from 'node:net'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { findEndpoints } from '../../src/runtime/docker/endpoint.ts'
import { folder } from './fixture.ts'

const [shared] = await findEndpoints()

export interface Link {
  request: string
  client: Socket
  engine: Socket
}

/** Passes connections on to the shared engine. The runtime opens one for each request on a unix socket. */
export function forwarder(holdBack?: Pick<RegExp, 'test'>) {
  const links: Link[] = []
  const held = Promise.withResolvers<void>()
  const released = Promise.withResolvers<void>()
  const accept = (client: Socket) => {
    const engine = connect({ path: (shared!.address as { socketPath: string }).socketPath, allowHalfOpen: true })
    client.on('error', () => engine.destroy())
    engine.on('error', () => client.destroy())
    client.once('data', async first => {
      const request = first.toString().split('\r\n')[0]!
      links.push({ request, client, engine })
      if (holdBack?.test(request)) {
        held.resolve()
        await released.promise
      }
      engine.write(first)
      client.pipe(engine).pipe(client)
    })
  }
  const cut = (pattern: RegExp) => {
    for (const link of links.filter(({ request }) => pattern.test(request))) {
      link.client.destroy()
      link.engine.destroy()
    }
  }
  onTestFinished(() => cut(/./))
  return { accept, cut, links, held: held.promise, release: released.resolve }
}

/** The real engine behind a socket on which a test can hold back or cut single requests. */
export async function relay(holdBack?: Pick<RegExp, 'test'>, path = join(folder(), 'engine.sock')) {
  const passing = forwarder(holdBack)
  const server = createServer({ allowHalfOpen: true }, passing.accept)
  return { ...passing, server, path, host: await serve(server, path) }
}

/** An engine that describes itself, and has no image but the base of the default one. */
export function mockEngine(answer: RequestListener): Promise<string> {
  const server = createHttpServer((request, response) => {
    if (request.url === '/info') response.end(JSON.stringify({ ServerVersion: 'mock', NCPU: 1 }))
    else if (request.url?.startsWith(`/images/${process.env.KERNELBOX_BASE_IMAGE}/`)) response.end('{}')
    else if (request.method === 'GET') response.writeHead(404).end('{"message":"no such image"}')
    else answer(request.resume(), response)
  })
  onTestFinished(() => server.closeAllConnections())
  return serve(server, join(folder(), 'engine.sock'))
}

async function serve(server: Server, path: string): Promise<string> {
  await once(server.listen(path), 'listening')
  onTestFinished(() => void server.close())
  return `unix://${path}`
}
