import { AsyncLocalStorage } from 'node:async_hooks'
import { randomUUID } from 'node:crypto'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { CallId } from '@deepseek-ai/dsh-llm'
import type { ToolExecutionInput, ToolExecutionResult, ToolRunContext } from '@deepseek-ai/dsh-tools'
import type { BoundTool } from '../kernel/catalogue/index.ts'
import type { Shell } from '../kernel/shell.ts'
import type { Bridge, CallContext } from '../kernel/types.ts'
import { Lane } from './lane.ts'
import type { Unwrapping } from './mcp.ts'
import type { Row } from './row.ts'
import { SubCallLog } from './sub-call-log.ts'
import { BRIDGE_OFF, bridgeWorks, pluginMessage } from './versions.ts'
import { withWaits } from './waits.ts'

interface CellSetting {
  agent: Agent
  exec: ToolRunContext
  /** Absent for a one-shot. */
  shell: Shell | undefined
  tools: BoundTool[]
  unwrappings: Map<string, Unwrapping>
}

/** Sends one cell's tool calls through dsh's whole pipeline, as children of the cell's own call. */
export class CellBridge implements Bridge {
  readonly tools: BoundTool[]
  readonly #row: Row
  readonly #exec: ToolRunContext
  readonly #shell: Shell | undefined
  readonly #unwrappings: Map<string, Unwrapping>
  readonly #log: SubCallLog
  readonly #lane = new Lane()
  // A call arrives on the container's stream, whose async context is that of whichever agent started the container.
  readonly #inCallersContext = AsyncLocalStorage.snapshot()
  #closed = false

  constructor(row: Row, { agent, exec, shell, tools, unwrappings }: CellSetting) {
    this.tools = tools
    this.#row = row
    this.#exec = exec
    this.#shell = shell
    this.#unwrappings = unwrappings
    this.#log = new SubCallLog(row, agent, exec)
  }

  call(name: string, args: Record<string, unknown>, { signal, pause }: CallContext): Promise<unknown> {
    const { callId, rootCallId, agent, token } = this.#exec
    // Providers reuse call ids, and a sub-call's must be unique in the whole log.
    const subCallId = `${callId}:${randomUUID().slice(-12)}` as CallId
    // dsh refuses -0, which rounding gives often enough. Writing it as JSON makes it 0.
    const plain: unknown = JSON.parse(JSON.stringify(args))
    const call = { callId: subCallId, rootCallId, name, arguments: plain, agent, parent: token, signal }
    return this.#inCallersContext(() => this.#dispatch(call, pause))
  }

  close(): void {
    this.#closed = true
    this.#log.close()
  }

  async #dispatch(call: ToolExecutionInput, pause: CallContext['pause']): Promise<unknown> {
    const { ctx } = this.#row
    if (!bridgeWorks(ctx)) throw new Error(BRIDGE_OFF)
    const exclusive = () => !call.signal.aborted && ctx.tools.executionMode(call).kind !== 'parallel'
    const release = await this.#lane.enter(exclusive)
    try {
      call.signal.throwIfAborted()
      this.#log.started(call)
      const result = await withWaits(call.name, { shell: this.#shell, pause }, () => ctx.tools.execute(call))
      if (!this.#closed) this.#passOn(result)
      await this.#log.settled(call, result.isError, result.content)
      if (result.isError) throw new Error(result.error.message)
      const unwrapping = this.#unwrappings.get(call.name)
      return unwrapping ? unwrapping.unwrap(result.value) : result.value
    } finally {
      release()
    }
  }

  /** What a result asks of the conversation, beyond its value. */
  #passOn({ isError, content, additionalContexts = [], concludesTurn }: ToolExecutionResult): void {
    const exec = this.#exec
    if (!isError && content.some(block => block.type === 'image')) exec.deferContext(pluginMessage(exec.agent, content))
    for (const context of additionalContexts) exec.deferContext(context)
    if (concludesTurn) exec.concludeTurn()
  }
}
