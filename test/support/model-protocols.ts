// The two HTTP APIs that dsh has used to reach DeepSeek's models, as one kind of request and one kind of reply.

export interface Message {
  role: string
  /** An image reads `[image]`. */
  text: string
}

export interface ModelRequest {
  /** The system prompt comes first. */
  messages: Message[]
  tools: { name: string; description: string; parameters: object }[]
  maxTokens?: number
}

export type Answer = string | { id: string; tool: string; args: object }[]

interface Protocol {
  read(body: any): ModelRequest
  /** The whole stream of server-sent events. */
  write(answer: Answer): string
}

function textOf(content: any): string {
  if (typeof content === 'string') return content
  return (content ?? []).map((part: any) => part.text ?? (part.type.startsWith('image') ? '[image]' : '')).join('')
}

const chatCompletions: Protocol = {
  read: ({ messages, tools = [], max_tokens }) => ({
    maxTokens: max_tokens,
    messages: messages.map(({ role, content }: any) => ({ role, text: textOf(content) })),
    tools: tools.map((tool: any) => tool.function),
  }),
  write(answer) {
    const isText = typeof answer === 'string'
    const delta = isText
      ? { content: answer }
      : {
          tool_calls: answer.map(({ id, tool, args }, index) => ({
            index,
            id,
            type: 'function',
            function: { name: tool, arguments: JSON.stringify(args) },
          })),
        }
    const events = [
      { choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
      {
        choices: [{ index: 0, delta: {}, finish_reason: isText ? 'stop' : 'tool_calls' }],
        usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
      },
    ]
    return `${events.map(event => `data: ${JSON.stringify(event)}\n\n`).join('')}data: [DONE]\n\n`
  },
}

/** This API joins all that comes between two answers into one message. */
function splitMessage({ role, content }: any): Message[] {
  if (role === 'assistant' || typeof content === 'string') return [{ role, text: textOf(content) }]
  return content.map((block: any) =>
    block.type === 'tool_result' ? { role: 'tool', text: textOf(block.content) } : { role, text: textOf([block]) },
  )
}

const messagesApi: Protocol = {
  read: ({ system, messages, tools = [], max_tokens }) => ({
    maxTokens: max_tokens,
    messages: [{ role: 'system', text: textOf(system) }, ...messages.flatMap(splitMessage)],
    tools: tools.map(({ name, description, input_schema }: any) => ({ name, description, parameters: input_schema })),
  }),
  write(answer) {
    const isText = typeof answer === 'string'
    const blocks = isText
      ? [{ content_block: { type: 'text', text: '' }, delta: { type: 'text_delta', text: answer } }]
      : answer.map(({ id, tool, args }) => ({
          content_block: { type: 'tool_use', id, name: tool, input: {} },
          delta: { type: 'input_json_delta', partial_json: JSON.stringify(args) },
        }))
    const events = [
      { type: 'message_start', message: { role: 'assistant', usage: { input_tokens: 1, output_tokens: 0 } } },
      ...blocks.flatMap(({ content_block, delta }, index) => [
        { type: 'content_block_start', index, content_block },
        { type: 'content_block_delta', index, delta },
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: { stop_reason: isText ? 'end_turn' : 'tool_use' }, usage: { output_tokens: 1 } },
      { type: 'message_stop' },
    ]
    return events.map(event => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('')
  },
}

/** Nothing for any other path, such as the upload of an image, which dsh then sends inline. */
export function protocolAt(path: string): Protocol | undefined {
  if (path.endsWith('/chat/completions')) return chatCompletions
  return path.endsWith('/messages') ? messagesApi : undefined
}
