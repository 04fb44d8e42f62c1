import { AsyncLocalStorage } from 'node:async_hooks'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecutionResult, ToolRunContext } from '@deepseek-ai/dsh-tools'
import type { BoundTool } from '../kernel/catalogue/index.ts'
import { DELEGATE } from '../kernel/protocol.ts'
import type { Shell } from '../kernel/shell.ts'
import { type Bridge, type CallContext, messageOf } from '../kernel/types.ts'
import { Lane } from './lane.ts'
import type { Unwrapping } from './mcp.ts'
import type { Row } from './row.ts'
import { SubCallLog } from './sub-call-log.ts'
import { type Delegations, newSubCallId, SUBAGENT_TOOL, type SubCall, type Tools } from './versions/index.ts'
import { withWaits } from './waits.ts'

interface CellSetting {
  agent: Agent
  exec: ToolRunContext
  /** Absent for a one-shot. */
  shell: Shell | undefined
  tools: BoundTool[]
  unwrappings: Map<string, Unwrapping>
}

type Execute = () => Promise<ToolExecutionResult>

/** A subagent's title in dsh's lists is the start of its prompt. */
const TITLE_CHARS = 60

/** Sends one cell's tool calls through dsh's whole pipeline, as children of the cell's own call. */
export class CellBridge implements Bridge {
  readonly tools: BoundTool[]
  readonly #row: Row
  readonly #agent: Agent
  readonly #exec: ToolRunContext
  readonly #shell: Shell | undefined
  readonly #unwrappings: Map<string, Unwrapping>
  readonly #log: SubCallLog
  readonly #lane = new Lane()
  // A call arrives on the container's stream, whose async context is that of whichever agent started the container.
  readonly #inCallersContext = AsyncLocalStorage.snapshot()
  #delegations?: Delegations
  #closed = false

  constructor(row: Row, { agent, exec, shell, tools, unwrappings }: CellSetting) {
    this.tools = tools
    this.#row = row
    this.#agent = agent
    this.#exec = exec
    this.#shell = shell
    this.#unwrappings = unwrappings
    this.#log = new SubCallLog(row, exec)
  }

  async call(name: string, args: Record<string, unknown>, { signal, pause }: CallContext): Promise<unknown> {
    const value = await this.#dispatch(name, args, signal, execute =>
      withWaits(name, { shell: this.#shell, pause }, execute),
    )
    const unwrapping = this.#unwrappings.get(name)
    return unwrapping ? unwrapping.unwrap(value) : value
  }

  async delegate(prompt: string, { signal, pause }: CallContext): Promise<string> {
    const { dsh } = this.#row
    const tool = this.#service().get(SUBAGENT_TOOL, this.#agent)
    const delegations = (this.#delegations ??= dsh.newDelegations())
    if (!delegations || !this.tools.some(({ name }) => name === SUBAGENT_TOOL)) {
      throw new Error(
        dsh.features.noticeOf('delegate') ?? `the \`${SUBAGENT_TOOL}\` tool is not available to this cell`,
      )
    }
    const title = prompt.trim().slice(0, TITLE_CHARS).toWellFormed().replace(/\s+/g, ' ')
    const answer = await this.#dispatch(SUBAGENT_TOOL, delegations.argumentsFor(tool, title, prompt), signal, execute =>
      withWaits(DELEGATE, { shell: this.#shell, pause }, () => delegations.answer(title, execute)),
    )
    return answer as string
  }

  close(): void {
    this.#closed = true
    this.#log.close()
  }

  #service(): Tools {
    const { tools, features } = this.#row.dsh
    if (!tools) throw new Error(features.noticeOf('bridge'))
    return tools
  }

  /** `around` wraps the call's passage through dsh, once its turn has come. */
  #dispatch(name: string, args: object, signal: AbortSignal, around: (execute: Execute) => ReturnType<Execute>) {
    const { rootCallId, token } = this.#exec
    const callId = newSubCallId(this.#exec)
    // dsh refuses -0, which rounding gives often enough. Writing it as JSON makes it 0.
    const plain: unknown = JSON.parse(JSON.stringify(args))
    const call = { callId, rootCallId, name, arguments: plain, agent: this.#agent, parent: token, signal }
    return this.#inCallersContext(async () => {
      const release = await this.#lane.enter(
        () => !signal.aborted && !this.#row.dsh.tools?.isParallel(call, this.#exec),
      )
      try {
        signal.throwIfAborted()
        this.#log.started(call)
        const result = await around(() => this.#execute(call)).catch(failure)
        if (!this.#closed) this.#passOn(result)
        await this.#log.settled(call, result)
        if (result.isError) throw new Error(result.error.message)
        return result.value
      } finally {
        release()
      }
    })
  }

  async #execute(call: SubCall): Promise<ToolExecutionResult> {
    const result = await this.#service().execute(call, this.#exec)
    if (typeof result?.isError === 'boolean') return result
    const notice = this.#row.dsh.features.turnOff('bridge', "a tool's result has a new form")
    throw new Error(`the call may have run, but its result cannot be read. ${notice}`)
  }

  /** What a result asks of the conversation, beyond its value. */
  #passOn({ isError, content, additionalContexts = [], concludesTurn }: ToolExecutionResult): void {
    const exec = this.#exec
    const images = !isError && content.some(block => block.type === 'image') && this.#row.dsh.imageMessage(content)
    if (images) exec.deferContext(images)
    for (const context of additionalContexts) exec.deferContext(context)
    if (concludesTurn) exec.concludeTurn()
  }
}

/** So that the log has the call's real end. */
function failure(error: unknown): ToolExecutionResult {
  const message = messageOf(error)
  return { isError: true, error: { message }, content: [{ type: 'text', text: `Error: ${message}` }] }
}
