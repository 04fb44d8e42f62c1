import { AsyncLocalStorage } from 'node:async_hooks'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecutionResult, ToolRunContext } from '@deepseek-ai/dsh-tools'
import type { Shell } from '../../core/shell.ts'
import { ValueWithExtras } from '../../core/tool-calls.ts'
import type { Bridge, CallContext } from '../../core/types.ts'
import type { BoundTool } from '../../protocol/frames.ts'
import { DELEGATE, EXPOSE } from '../../protocol/limits.ts'
import { messageOf } from '../../support/errors.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { exposeFor } from '../ports/expose.ts'
import { SubCallLog } from '../session-log/sub-call-log.ts'
import { type Delegations, newSubCallId, SUBAGENT_TOOL, type SubCall, type Tools } from '../versions/index.ts'
import { withInformedApproval } from './informed-approval.ts'
import { embeddedFiles, type Unwrapping } from './mcp.ts'
import { embeddedNote, partialResultNote } from './notes.ts'
import { ToolCallScheduler } from './scheduler.ts'
import { summaryOf } from './summary.ts'
import { missedByTool, twoSides } from './two-sides.ts'
import { withWaits } from './waits.ts'

interface CellSetting {
  agent: Agent
  exec: ToolRunContext
  /** Absent for a one-shot. */
  shell: Shell | undefined
  tools: BoundTool[]
  unwrappings: Map<string, Unwrapping>
}

/** A subagent's title in dsh's lists is the start of its prompt. */
const TITLE_CHARS = 60

/** Sends one cell's tool calls through dsh's whole pipeline, as children of the cell's own call. */
export class CellBridge implements Bridge {
  readonly tools: BoundTool[]
  /** For the cell's result, each once. */
  readonly notes = new Set<string>()
  readonly #plugin: PluginInstance
  readonly #agent: Agent
  readonly #exec: ToolRunContext
  readonly #shell: Shell | undefined
  readonly #unwrappings: Map<string, Unwrapping>
  readonly #log: SubCallLog
  readonly #toolScheduler = new ToolCallScheduler()
  readonly #subagentScheduler = new ToolCallScheduler()
  // A call arrives on the container's stream, whose async context is that of whichever agent started the container.
  readonly #inCallersContext = AsyncLocalStorage.snapshot()
  #expose?: ReturnType<typeof exposeFor>
  #delegations?: Delegations
  #closed = false

  constructor(plugin: PluginInstance, { agent, exec, shell, tools, unwrappings }: CellSetting) {
    this.tools = tools
    this.#plugin = plugin
    this.#agent = agent
    this.#exec = exec
    this.#shell = shell
    this.#unwrappings = unwrappings
    this.#log = new SubCallLog(plugin, exec)
  }

  call(name: string, args: Record<string, unknown>, context: CallContext): Promise<unknown> {
    return this.#log.answers.record(name, args, context, () => this.#call(name, args, context))
  }

  delegate(prompt: string, context: CallContext): Promise<string> {
    return this.#log.answers.record(DELEGATE, { prompt }, context, () => this.#delegate(prompt, context))
  }

  #call(name: string, args: Record<string, unknown>, { signal, pause, whenDrained }: CallContext): Promise<unknown> {
    const call = this.#newCall(name, args, signal)
    return this.#inCallersContext(async () => {
      const isExclusive = () => !signal.aborted && !this.#plugin.dsh.tools?.isParallel(call, this.#exec)
      const release = await this.#toolScheduler.enter(isExclusive)
      const run = () => withWaits(name, { shell: this.#shell, pause }, () => this.#execute(call))
      const result = await whenDrained()
        .then(() => this.#logged(call, run))
        .finally(release)
      if (missedByTool(this.#plugin, this.#agent, name, result)) this.notes.add(twoSides(this.#plugin))
      return this.#answer(name, args, result)
    })
  }

  #delegate(prompt: string, { signal, pause }: CallContext): Promise<string> {
    const { dsh } = this.#plugin
    const tool = this.#service().get(SUBAGENT_TOOL, this.#agent)
    const delegations = (this.#delegations ??= dsh.newDelegations())
    if (!delegations || !this.tools.some(({ name }) => name === SUBAGENT_TOOL)) {
      throw new Error(
        dsh.features.noticeOf('delegate') ?? `the \`${SUBAGENT_TOOL}\` tool is not available to this cell`,
      )
    }
    const title = prompt.trim().slice(0, TITLE_CHARS).toWellFormed().replace(/\s+/g, ' ')
    const call = this.#newCall(SUBAGENT_TOOL, delegations.argumentsFor(tool, title, prompt), signal)
    return this.#inCallersContext(async () => {
      // A subagent starts after the cell's earlier writes, but the cell's later calls must not wait for its end.
      await this.#toolScheduler.enter(() => false).then(release => release())
      const release = await this.#subagentScheduler.enter(() => false)
      const answer = () => delegations.answer(title, () => this.#execute(call))
      const run = () => withWaits(DELEGATE, { shell: this.#shell, pause }, answer)
      return valueOf(await this.#logged(call, run).finally(release)) as string
    })
  }

  expose(port: number, context: CallContext): Promise<string> {
    const expose = (this.#expose ??= exposeFor(this.#plugin, this.#agent, this.notes))
    const cell = { shell: this.#shell, pause: context.pause }
    return this.#inCallersContext(() => withWaits(EXPOSE, cell, () => expose(port, context)))
  }

  close(): void {
    this.#closed = true
    this.#log.close()
  }

  #answer(name: string, args: Record<string, unknown>, result: ToolExecutionResult): ValueWithExtras {
    const { config } = this.#plugin
    const raw = valueOf(result)
    const unwrapping = this.#unwrappings.get(name)
    const value = unwrapping ? unwrapping.unwrap(raw) : raw
    const files = unwrapping ? embeddedFiles(raw) : []
    const note = files.length > 0 ? embeddedNote(name) : partialResultNote(name, args, value, this.#plugin)
    if (note) this.notes.add(note)
    // A program that runs a cell needs its value. Only the model is better off with a summary.
    const summary = this.#exec.parent === undefined ? summaryOf(value, result.content, config) : undefined
    return new ValueWithExtras(value, { summary, embedded: files.length > 0 ? files : undefined })
  }

  #service(): Tools {
    const { tools, features } = this.#plugin.dsh
    if (!tools) throw new Error(features.noticeOf('bridge'))
    return tools
  }

  #newCall(name: string, args: object, signal: AbortSignal): SubCall {
    const { rootCallId, token } = this.#exec
    const callId = newSubCallId(this.#exec)
    return { callId, rootCallId, name, arguments: plainJson(args), agent: this.#agent, parent: token, signal }
  }

  /** Runs a call between its two entries in the log. */
  async #logged(call: SubCall, run: () => Promise<ToolExecutionResult>): Promise<ToolExecutionResult> {
    call.signal.throwIfAborted()
    this.#log.started(call)
    const result = await run().catch(failure)
    if (!this.#closed) this.#passOn(result)
    await this.#log.settled(call, result)
    return result
  }

  async #execute(call: SubCall): Promise<ToolExecutionResult> {
    const result = await withInformedApproval(call, () => this.#service().execute(call, this.#exec))
    if (typeof result?.isError === 'boolean') return result
    const notice = this.#plugin.dsh.features.turnOff('bridge', "a tool's result has a new form")
    throw new Error(`the call may have run, but its result cannot be read. ${notice}`)
  }

  /** What a result asks of the conversation, beyond its value. */
  #passOn({ isError, content, additionalContexts = [], concludesTurn }: ToolExecutionResult): void {
    const exec = this.#exec
    const images = !isError && content.some(block => block.type === 'image') && this.#plugin.dsh.pluginMessage(content)
    if (images) exec.deferContext(images)
    for (const context of additionalContexts) exec.deferContext(context)
    if (concludesTurn) exec.concludeTurn()
  }
}

/** A copy that shares the strings. dsh refuses -0, which rounding gives often enough, and a number such as 1e999. */
function plainJson(value: unknown): unknown {
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : null
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(plainJson)
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, each]) => (each === undefined ? [] : [[key, plainJson(each)]])),
  )
}

function valueOf(result: ToolExecutionResult): unknown {
  if (result.isError) throw new Error(result.error.message)
  return result.value
}

/** A thrown error as a result, so that the session log records how the call ended. */
function failure(error: unknown): ToolExecutionResult {
  const message = messageOf(error)
  return { isError: true, error: { message }, content: [{ type: 'text', text: `Error: ${message}` }] }
}
