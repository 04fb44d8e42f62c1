// A model that follows a script, behind the same HTTP API as DeepSeek's. It listens on loopback.
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'

export interface Message {
  role: string
  content: string | { type: string; text?: string }[] | null
}

export interface ModelRequest {
  messages: Message[]
  tools?: { function: { name: string; description: string; parameters: object } }[]
}

export interface ToolCall {
  tool: string
  args: object
}

/** A text ends the turn. */
export type Reply = string | ToolCall | ToolCall[]
export type Step = Reply | ((results: string[], request: ModelRequest) => Reply | Promise<Reply>)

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

export function textOf({ content }: Message): string {
  return typeof content === 'string' ? content : (content ?? []).map(part => part.text ?? `[${part.type}]`).join('')
}

/**
 * `scripts` maps a task, which is the whole text of a user message, to the steps that follow it. Once they are used up
 * the model says "done". `callId` gives every tool call the same id.
 */
export async function scriptedModel(scripts: Record<string, Step[]>, callId?: string): Promise<Model> {
  const requests = new Map<string, ModelRequest[]>()
  const start = ({ messages }: ModelRequest) =>
    messages.findLastIndex(message => message.role === 'user' && Object.hasOwn(scripts, textOf(message)))
  const since = (request: ModelRequest, role: string) =>
    request.messages.slice(start(request)).filter(message => message.role === role)

  async function reply(request: ModelRequest): Promise<Reply> {
    // The request for a title carries no tools.
    if (!request.tools?.length || start(request) < 0) return 'A conversation'
    const task = textOf(request.messages[start(request)]!)
    requests.set(task, [...(requests.get(task) ?? []), request])
    const step = scripts[task]![since(request, 'assistant').length] ?? 'done'
    return typeof step === 'function' ? step(since(request, 'tool').map(textOf), request) : step
  }

  let calls = 0
  const server = createServer(async (request, response) => {
    const answer = await reply((await json(request)) as ModelRequest).catch(error => `The script failed: ${error}`)
    const toolCalls = typeof answer === 'string' ? [] : [answer].flat()
    const delta =
      typeof answer === 'string'
        ? { content: answer }
        : {
            tool_calls: toolCalls.map(({ tool, args }, index) => ({
              index,
              id: callId ?? `call_${++calls}`,
              type: 'function',
              function: { name: tool, arguments: JSON.stringify(args) },
            })),
          }
    const events = [
      { choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
      {
        choices: [{ index: 0, delta: {}, finish_reason: toolCalls.length > 0 ? 'tool_calls' : 'stop' }],
        usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
      },
    ]
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(`${events.map(event => `data: ${JSON.stringify(event)}\n\n`).join('')}data: [DONE]\n\n`)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: task => requests.get(task) ?? [],
    results(task) {
      const last = requests.get(task)?.at(-1)
      return last ? since(last, 'tool').map(textOf) : []
    },
    close() {
      server.close()
      server.closeAllConnections()
    },
  }
}
