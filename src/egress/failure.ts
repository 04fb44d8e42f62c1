import type { ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'
import { messageOf } from '../support/errors.ts'

const MAX_CHARS = 400

/** An answer of the proxy's own. Its message, one line of printable ASCII, is the reason phrase as well as the body. */
export class ProxyFailure extends Error {
  override name = 'ProxyFailure'
  readonly status: number
  /** Whether it says what the user can do. Few clients show a proxy's answer, so then the cell's result has it too. */
  readonly hasRemedy: boolean

  constructor(status: number, message: string, hasRemedy = status === 403) {
    super(message.replace(/[^ -~]/g, '?').slice(0, MAX_CHARS))
    this.status = status
    this.hasRemedy = hasRemedy
  }

  withRemedy(remedy: string): ProxyFailure {
    const ending = `; ${remedy}`
    return new ProxyFailure(this.status, this.message.slice(0, MAX_CHARS - ending.length) + ending, true)
  }

  /** Whatever else goes wrong is a 502 that gives the cause. */
  static from(error: unknown, context: string): ProxyFailure {
    if (error instanceof ProxyFailure) return error
    const causes: unknown[] = error instanceof AggregateError ? error.errors : [error]
    return new ProxyFailure(502, `${context}: ${causes.map(messageOf).join(', ')}`)
  }

  answer(response: ServerResponse): void {
    if (response.headersSent) return void response.destroy()
    const headers = { 'Content-Type': 'text/plain', 'Content-Length': this.message.length + 1 }
    response.writeHead(this.status, this.message, headers).end(`${this.message}\n`)
  }

  /** For a connection that the HTTP server has let go of. */
  answerAndEnd(client: Duplex): void {
    const headers = `Content-Type: text/plain\r\nContent-Length: ${this.message.length + 1}\r\nConnection: close`
    client.resume().end(`HTTP/1.1 ${this.status} ${this.message}\r\n${headers}\r\n\r\n${this.message}\n`)
  }
}
