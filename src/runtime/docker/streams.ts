// The engine's long-lived answers about one container.
import type { IncomingMessage } from 'node:http'
import type { Socket } from 'node:net'
import type { Readable } from 'node:stream'
import { json } from 'node:stream/consumers'
import { promisify } from 'node:util'
import split from 'split2'
import { debugLog } from '../../support/log.ts'
import { ignore, within } from '../../support/waiting.ts'
import { Channel } from '../channel.ts'
import type { CallOptions, Engine } from './engine.ts'

const HEADER_BYTES = 8
const STDERR = 2
const HISTORY_MS = 5000
/** An earlier `oom` was about one kernel, and the container outlived it. */
const FATAL_OOM_NS = 2e9

export interface ExitWatch {
  /** The exit code, or `undefined` when the engine hung up first. It never rejects. */
  code: Promise<number | undefined>
  close(): void
}

function dial<T>(engine: Engine, request: object): Promise<T> {
  const { modem } = engine.docker
  return promisify(modem.dial.bind(modem))({ method: 'POST', isStream: true, ...request } as never) as Promise<T>
}

export async function attach(engine: Engine, id: string, options: CallOptions): Promise<Socket> {
  const request = async (abortSignal: AbortSignal) => {
    // dockerode's own attach() sends its options as a body, which Podman passes to the container's stdin.
    const socket = await dial<Socket>(engine, {
      path: `/containers/${id}/attach?`,
      options: { stream: true, stdin: true, stdout: true, stderr: true },
      hijack: true,
      openStdin: true,
      file: Buffer.alloc(0),
      statusCodes: {},
      abortSignal,
    })
    return socket
      .on('error', debugLog.failure('stay attached to a container'))
      .setNoDelay(true)
      .setKeepAlive(true, 30_000)
  }
  return engine.call('attach to the container', request, options)
}

/** The engine interleaves stdout and stderr, each piece behind a header with its stream and its size. */
export function demultiplex(socket: Socket): Channel {
  const channel = new Channel(socket, socket)
  const header = Buffer.alloc(HEADER_BYTES)
  let filled = 0
  let remaining = 0
  socket.on('data', (bytes: Buffer) => {
    for (let at = 0; at < bytes.length;) {
      if (remaining === 0) {
        const copied = bytes.copy(header, filled, at)
        at += copied
        filled = (filled + copied) % HEADER_BYTES
        if (filled === 0) remaining = header.readUInt32BE(4)
        continue
      }
      const piece = bytes.subarray(at, at + remaining)
      at += piece.length
      remaining -= piece.length
      if (header[0] === STDERR) channel.stderr(piece)
      else channel.stdout(piece)
    }
  })
  return channel
}

/** Resolves once the engine is watching, so that even a container that exits at once is not missed. */
export async function watchExit(engine: Engine, id: string, options: CallOptions): Promise<ExitWatch> {
  const request = (abortSignal: AbortSignal) =>
    dial<IncomingMessage>(engine, {
      path: `/containers/${id}/wait?`,
      options: { _query: { condition: 'next-exit' }, _body: {} },
      statusCodes: { 200: true },
      abortSignal,
    })
  const response = await engine.call('watch the container', request, options)
  const code = json(response).then(
    body => (body as { StatusCode?: number } | null)?.StatusCode,
    debugLog.failure('wait for a container'),
  )
  return { code, close: () => response.destroy() }
}

/** Asks the engine's recent events, which outlast the container. */
export async function diedOfMemory(engine: Engine, id: string): Promise<boolean> {
  const request = (abortSignal: AbortSignal) =>
    engine.docker.getEvents({ since: 1, filters: { container: [id], event: ['oom', 'die', 'destroy'] }, abortSignal })
  const events = (await engine
    .call('list events', request, { timeoutMs: HISTORY_MS })
    .catch(debugLog.failure('list events'))) as Readable
  if (!events) return false
  const times: Record<string, number> = {}
  const read = async () => {
    for await (const line of events.on('error', ignore).pipe(split())) {
      const { Action, timeNano } = JSON.parse(line) as { Action: string; timeNano: number }
      times[Action] = timeNano
      if (Action === 'destroy') return
    }
  }
  await within(HISTORY_MS, read().catch(debugLog.failure('read events')))
  events.destroy()
  return times.oom !== undefined && (times.die ?? times.oom) - times.oom < FATAL_OOM_NS
}
