// A model that follows a script, behind the same HTTP API as DeepSeek's. It listens on loopback.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { type ModelRequest, protocolAt } from './model-protocols.ts'

export type { ModelRequest }

export interface ToolCall {
  tool: string
  args: object
}

/** A text ends the turn. `refuse` is an HTTP status. */
export type Reply = string | ToolCall | ToolCall[] | { refuse: number }
export type Step = Reply | ((results: string[], request: ModelRequest) => Reply | Promise<Reply>)

export interface ModelOptions {
  /** Gives every tool call this id, as some providers do. */
  callId?: string
  /** Answers the requests that offer no tools, such as those for a title or a review. */
  aside?: (request: ModelRequest) => string | undefined
}

export interface Model {
  url: string
  /** The requests made for a task, in order. */
  requests(task: string): ModelRequest[]
  /** The tool results that the model has read for a task. */
  results(task: string): string[]
  close(): void
}

export function call(tool: string, args: object = {}): ToolCall {
  return { tool, args }
}

export function python(code: string, more: object = {}): ToolCall {
  return call('python', { code, description: 'Run a cell', ...more })
}

export function textsOf({ messages }: ModelRequest, role?: string): string[] {
  return messages.filter(message => !role || message.role === role).map(({ text }) => text)
}

/**
 * `scripts` maps a task, which is the whole text of a user message, to the steps that follow it. Once they are used up
 * the model says "done".
 */
export async function scriptedModel(scripts: Record<string, Step[]>, options: ModelOptions = {}): Promise<Model> {
  const requests = new Map<string, ModelRequest[]>()
  const start = ({ messages }: ModelRequest) =>
    messages.findLastIndex(({ role, text }) => role === 'user' && Object.hasOwn(scripts, text))
  const since = (request: ModelRequest, role: string) =>
    textsOf({ ...request, messages: request.messages.slice(start(request)) }, role)

  async function reply(request: ModelRequest): Promise<Reply> {
    if (request.tools.length === 0 || start(request) < 0) return options.aside?.(request) ?? 'A conversation'
    const task = request.messages[start(request)]!.text
    requests.set(task, [...(requests.get(task) ?? []), request])
    const step = scripts[task]![since(request, 'assistant').length] ?? 'done'
    return typeof step === 'function' ? step(since(request, 'tool'), request) : step
  }

  const withId = (each: ToolCall) => ({ ...each, id: options.callId ?? `call_${randomUUID().slice(0, 8)}` })
  const server = createServer(async (request, response) => {
    const protocol = protocolAt(request.url!.split('?')[0]!)
    if (!protocol) return request.resume().on('end', () => response.writeHead(404).end())
    const answer = await json(request)
      .then(body => reply(protocol.read(body)))
      .catch(error => `The script failed: ${error}`)
    if (typeof answer === 'object' && 'refuse' in answer) return response.writeHead(answer.refuse).end()
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(protocol.write(typeof answer === 'string' ? answer : [answer].flat().map(withId)))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: task => requests.get(task) ?? [],
    results(task) {
      const last = requests.get(task)?.at(-1)
      return last ? since(last, 'tool') : []
    },
    close() {
      server.close()
      server.closeAllConnections()
    },
  }
}
