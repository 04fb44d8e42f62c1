import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { JsonValue, ToolExecution, ToolExecutionInput } from '@deepseek-ai/dsh-tools'
import { messageOf } from '../kernel/types.ts'
import type { Row } from './row.ts'
import { shapeLoggedContent, subCallEvents } from './versions.ts'

const ABANDONED: ContentBlock[] = [{ type: 'text', text: 'Error: the cell ended before this call did' }]

/** Writes one cell's sub-calls to the session log, where the web UI finds its sub-rows. */
export class SubCallLog {
  readonly #row: Row
  readonly #agent: Agent
  readonly #exec: ToolExecution
  readonly #events: ReturnType<typeof subCallEvents>
  readonly #open = new Set<ToolExecutionInput>()

  constructor(row: Row, agent: Agent, exec: ToolExecution) {
    this.#row = row
    this.#agent = agent
    this.#exec = exec
    this.#events = subCallEvents(agent)
  }

  /** Throws when the log refuses the call, which must then not run. */
  started(call: ToolExecutionInput): void {
    if (!this.#events) return
    this.#agent.session.append(this.#events.started, this.#identify(call))
    this.#open.add(call)
  }

  async settled(call: ToolExecutionInput, isError: boolean, content: ContentBlock[]): Promise<void> {
    if (!this.#events || !this.#open.has(call)) return
    const dispatch = { exec: this.#exec, agent: this.#agent, subCallId: call.callId, name: call.name, isError, content }
    const logged = await shapeLoggedContent(this.#row.ctx, this.#events.settled, dispatch).catch(() => content)
    this.#append(call, isError, logged)
  }

  /** Every call needs its end inside the turn, even one whose tool never answers. */
  close(): void {
    for (const call of this.#open) this.#append(call, true, ABANDONED)
  }

  #append(call: ToolExecutionInput, isError: boolean, content: ContentBlock[]): void {
    if (!this.#open.delete(call)) return
    try {
      this.#agent.session.append(this.#events!.settled, { ...this.#identify(call), isError, content })
    } catch (error) {
      this.#row.report(`the result of ${call.name} could not be logged: ${messageOf(error)}`)
    }
  }

  #identify({ callId, name, arguments: args }: ToolExecutionInput) {
    const { rootCallId, callId: parentCallId } = this.#exec
    return { rootCallId, parentCallId, subCallId: callId, name, arguments: args as JsonValue }
  }
}
