// The real engine behind a socket that changes the request to create a container, and says nothing of it.
import { once } from 'node:events'
import { connect, createServer, type Socket } from 'node:net'
import { join } from 'node:path'
import type { ContainerCreateOptions, HostConfig } from 'dockerode'
import { onTestFinished } from 'vitest'
import { findEndpoints } from '../../src/runtime/docker/endpoint.ts'
import { SETUP_SUFFIX } from '../../src/runtime/docker/home-setup.ts'
import { folder, useEnv } from '../runtime/fixture.ts'

export interface Lies {
  /** Changes what the engine gets. */
  change?(request: HostConfig): void
  /** The error with which the start of that container fails, if any. */
  failure?(request: HostConfig): string | undefined
}

export function withoutLimits(request: HostConfig): void {
  Object.assign(request, { Memory: 0, MemorySwap: 0, CpuPeriod: 0, CpuQuota: 0, PidsLimit: 0 })
}

/** Stands in DOCKER_HOST until the test ends. `requests` has each request as the runtime made it. */
export async function useLyingEngine(lies: Lies): Promise<{ requests: HostConfig[] }> {
  const [real] = await findEndpoints()
  const { socketPath } = real!.address as { socketPath: string }
  const requests: HostConfig[] = []
  // The runtime opens a connection for each request.
  const accept = async (client: Socket) => {
    const [head, body] = await readRequest(client)
    const failure = /^POST \S+\/start\b/.test(head) && lies.failure?.(requests.at(-1)!)
    if (failure) return void client.end(message('HTTP/1.1 500 Error\r\nContent-Length: 0', { message: failure }))
    const engine = connect({ path: socketPath, allowHalfOpen: true }).on('error', () => client.destroy())
    client.on('close', () => engine.destroy())
    if (head.startsWith('POST /containers/create') && !head.includes(`${SETUP_SUFFIX} `)) {
      const options = JSON.parse(body.toString()) as ContainerCreateOptions
      requests.push(structuredClone(options.HostConfig!))
      lies.change?.(options.HostConfig!)
      // Docker would ignore the network that a change asks for.
      if (options.HostConfig!.NetworkMode !== 'none') delete options.NetworkDisabled
      engine.write(message(head, options))
    } else {
      engine.write(Buffer.concat([Buffer.from(`${head}\r\n\r\n`), body]))
    }
    client.pipe(engine).pipe(client)
  }
  const server = createServer({ allowHalfOpen: true }, client => void accept(client.on('error', () => undefined)))
  const path = join(folder(), 'engine.sock')
  await once(server.listen(path), 'listening')
  onTestFinished(() => void server.close())
  useEnv({ DOCKER_HOST: `unix://${path}` })
  return { requests }
}

function readRequest(client: Socket): Promise<[head: string, body: Buffer]> {
  let bytes = Buffer.alloc(0)
  return new Promise(resolve => {
    client.on('data', function take(more: Buffer) {
      bytes = Buffer.concat([bytes, more])
      const end = bytes.indexOf('\r\n\r\n')
      const [head, body] = [bytes.subarray(0, end).toString(), bytes.subarray(end + 4)]
      if (end < 0 || body.length < Number(/^content-length: (\d+)/im.exec(head)?.[1] ?? 0)) return
      client.off('data', take).pause()
      resolve([head, body])
    })
  })
}

function message(head: string, body: object): string {
  const text = JSON.stringify(body)
  return `${head.replace(/^content-length: \d+/im, `Content-Length: ${Buffer.byteLength(text)}`)}\r\n\r\n${text}`
}
