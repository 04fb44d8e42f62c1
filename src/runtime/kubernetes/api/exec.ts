// A process in a pod, over the client's WebSocket. The client's `Exec` has no backpressure in either direction.
import type { EventEmitter } from 'node:events'
import type { ClientRequest, IncomingMessage } from 'node:http'
import { Readable, Writable } from 'node:stream'
import { z } from 'zod'
import { debugLog } from '../../../support/log.ts'
import { onAbort } from '../../../support/waiting.ts'
import { Channel } from '../../channel.ts'
import type { CallOptions, Cluster } from './client.ts'
import { excerpt, readRefusal } from './explain.ts'

/** The name of the container that kernels run in. */
export const CONTAINER = 'kernel'

const [STDIN, STDOUT, STDERR, STATUS, CLOSE] = [0, 1, 2, 3, 255]
/** Only this version can close stdin and leave the rest open. Kubernetes has it since 1.30. */
const CLOSING_PROTOCOL = 'v5.channel.k8s.io'
/** The server sends 32 KiB at a time. */
const MAX_MESSAGE_BYTES = 4 * 2 ** 20
const PIECE_BYTES = 256 * 1024
const PING_MS = 5000
const MISSED_PINGS = 5

/** What we use of the package `ws`, which is the client's dependency and not ours. */
interface Socket extends EventEmitter {
  readonly protocol: string
  readonly isPaused: boolean
  onmessage: unknown
  send(data: Buffer, done?: (error?: Error) => void): void
  ping(): void
  pause(): void
  resume(): void
  terminate(): void
}

/** It has one of these. */
export interface Exit {
  code?: number
  /** Why the cluster could not run the process, or follow it to its end. */
  failure?: string
  /** The connection ended first, and the process may still run. `closed` is our own doing. */
  lost?: 'cut' | 'silent' | 'closed'
}

export interface Execution {
  /** The process's stdio. It ends after the last output. */
  channel: Channel
  /** It never rejects. It comes after the output, so a reader that lags holds it up. */
  exit: Promise<Exit>
  /** Drops the connection, which closes the process's stdin. */
  close(): void
}

export interface ExecOptions extends CallOptions {
  container?: string
  pingMs?: number
}

const statusSchema = z.object({
  status: z.string(),
  message: z.string().optional(),
  details: z.object({ causes: z.array(z.object({ reason: z.string().optional(), message: z.string() })) }).optional(),
})

/** The signal and the deadline are for the start alone. */
export function exec(cluster: Cluster, podName: string, argv: string[], options: ExecOptions = {}): Promise<Execution> {
  const { container = CONTAINER, pingMs = PING_MS } = options
  const query = new URLSearchParams({ container, stdin: 'true', stdout: 'true', stderr: 'true' })
  for (const word of argv) query.append('command', word)
  const path = `/api/v1/namespaces/${cluster.namespace}/pods/${podName}/exec?${query}`
  const open = (_: unknown, signal: AbortSignal) =>
    new Promise<Execution>((resolve, reject) => {
      const finishRequest = (request: ClientRequest, socket: Socket) => {
        // The client drops the body of a refusal, which has the reason.
        socket.once('unexpected-response', (_request, response: IncomingMessage) => {
          readRefusal(response).then(reject, reject)
        })
        // Output may come before a promise would settle.
        socket.once('open', () => resolve(follow(socket, pingMs)))
        request.end()
        onAbort(signal, () => socket.terminate())
      }
      const settings = { finishRequest, maxPayload: MAX_MESSAGE_BYTES, perMessageDeflate: false }
      cluster.openSocket(path, settings).catch(reject)
    })
  return cluster.call(`run a process in the pod ${podName}`, open, { wait: true, ...options })
}

function follow(socket: Socket, pingMs: number): Execution {
  const exit = Promise.withResolvers<Exit>()
  const end = (how: Exit) => {
    exit.resolve(how)
    socket.terminate()
  }
  const stdout = new Readable({ read: () => socket.resume() })
  const channel = new Channel(stdinOf(socket), stdout)
  stdout.on('data', (bytes: Buffer) => channel.stdout(bytes))
  // The client's own listener would end the host's stdout on a message that closes a stream.
  socket.onmessage = null
  socket.on('message', (message: Buffer) => {
    if (message.length < 2) return
    const bytes = message.subarray(1)
    // A copy, since the reader may free the memory, which the socket's next messages share.
    if (message[0] === STDOUT && !stdout.push(Buffer.from(bytes))) socket.pause()
    else if (message[0] === STDERR) channel.stderr(bytes)
    else if (message[0] === STATUS) end(parseStatus(bytes.toString()))
  })
  socket.on('error', debugLog.failure('read from a pod'))
  socket.once('close', () => {
    exit.resolve({ lost: 'cut' })
    stdout.push(null)
    void channel.finish()
  })
  // `finish` destroys it, when its caller is done with the process.
  stdout.once('close', () => end({ lost: 'closed' }))
  watchForSilence(socket, pingMs, () => end({ lost: 'silent' }))
  return { channel, exit: exit.promise, close: () => end({ lost: 'closed' }) }
}

/** Each piece is a copy, and a write is done once the system has taken its last one. `ws` turns Nagle's delay off. */
function stdinOf(socket: Socket): Writable {
  let sincePing = 0
  return new Writable({
    write(chunk: Buffer, _encoding, done) {
      const sendFrom = (start: number) => {
        if (start >= chunk.length) return done()
        const piece = chunk.subarray(start, start + PIECE_BYTES)
        socket.send(Buffer.concat([Buffer.of(STDIN), piece]), error => (error ? done() : sendFrom(start + PIECE_BYTES)))
        // A ping waits behind all input. With these among it, a process that reads slowly still shows that it reads.
        if ((sincePing += piece.length) < PIECE_BYTES) return
        sincePing = 0
        socket.ping()
      }
      sendFrom(0)
    },
    final(done) {
      if (socket.protocol === CLOSING_PROTOCOL) return socket.send(Buffer.of(CLOSE, STDIN), () => done())
      socket.terminate()
      done()
    },
  })
}

/** It counts pings and not time, so a host that stalls or sleeps misses only one. */
function watchForSilence(socket: Socket, pingMs: number, onSilence: () => void): void {
  let missed = 0
  let hadOutput = false
  const heard = () => (missed = 0)
  const timer = setInterval(() => {
    // The answers wait behind the output that we are not reading.
    const isFlowing = hadOutput || socket.isPaused
    // The next tick may come just after the reader has gone on, and before the first message.
    hadOutput = socket.isPaused
    if (isFlowing) heard()
    if (missed++ >= MISSED_PINGS) return onSilence()
    // The server may have sent all and closed. A ping would then reset the connection, and lose the rest.
    if (isFlowing) return
    socket.ping()
    // The server's idle timeout counts only messages.
    socket.send(Buffer.alloc(0), () => {})
  }, pingMs).unref()
  socket.on('pong', heard).on('message', () => (hadOutput = true))
  socket.once('close', () => clearInterval(timer))
}

function parseStatus(text: string): Exit {
  try {
    const { status, message, details } = statusSchema.parse(JSON.parse(text))
    if (status === 'Success') return { code: 0 }
    const code = details?.causes.find(({ reason }) => reason === 'ExitCode')?.message
    return code ? { code: Number(code) } : { failure: excerpt(message) }
  } catch {
    return { failure: excerpt(text) }
  }
}
