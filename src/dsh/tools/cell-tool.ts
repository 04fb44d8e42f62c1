// What the two tools have in common: running a cell for an agent, and showing its result to the model and the card.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { JsonSchemaNode, JsonValue, ToolDefinition, ToolRunContext } from '@deepseek-ai/dsh-tools'
import { z } from 'zod'
import type { Conversation } from '../../core/conversation.ts'
import type { Execution, FollowOptions } from '../../core/execution.ts'
import type { Shell } from '../../core/shell.ts'
import type { CellRequest } from '../../core/types.ts'
import type { Language } from '../../languages/names.ts'
import type { CellResult } from '../../output/types.ts'
import { ignore, unlessAborted } from '../../support/waiting.ts'
import { type Catalogues, CODE_TOOL } from '../bridge/catalogues.ts'
import { CellBridge } from '../bridge/cell-bridge.ts'
import { missedInContainer, TWO_SIDES } from '../bridge/two-sides.ts'
import { isWaitingForUs } from '../bridge/waits.ts'
import { conversationOf, findForking } from '../conversations.ts'
import { showLive } from '../live-cells.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { portNotes } from '../ports/notes.ts'
import { keepRecord } from '../session-log/kept-records.ts'
import type { CellRecord } from '../session-log/record.ts'
import { isCalledByCell } from '../versions/index.ts'
import { type CallResult, startJob } from './background-job.ts'
import { recordResult } from './recording.ts'
import { whereToRun } from './working-directory.ts'

export interface CellTool<Args extends z.ZodType> {
  name: string
  description: string
  args: Args
  returns: JsonSchemaNode
  /** Where the cell runs: in a shell, or as a one-shot in that language. */
  target(args: z.output<Args>, conversation: Conversation, agent: Agent): Shell | Language
  request(args: z.output<Args>): CellRequest
  /** Turns a failure to run any cell into a result. Without it, that is the tool's error. */
  recover?(error: unknown): CellResult
  answer(result: CallResult): JsonValue
  title(args: z.output<Args>): string
}

/** The shell refuses a number that is not a count of cells. `z.int()` would put its bounds in every request. */
export const UNDO = z.number().optional()

const NO_CODE = 'invalid arguments: expected string at code. Only a call with `undo` can leave it out.'
const CIRCULAR = 'A cell of that session is waiting for this call, so it could never start. Use another session.'

interface Shown {
  content: ContentBlock[]
  record: CellRecord
  /** Writes the record to disk, for a call that dsh logs without it. */
  keep(): Promise<void>
}

export function defineCellTool<Args extends z.ZodType<{ code?: string; undo?: number; background?: boolean }>>(
  plugin: PluginInstance,
  catalogues: Catalogues,
  tool: CellTool<Args>,
): ToolDefinition {
  // dsh hands the same frozen arguments to every stage of a call, so they are the key for what the value cannot hold.
  const shown = new WeakMap<object, Shown>()
  const { $schema: _, ...parameters } = z.toJSONSchema(tool.args, { io: 'input' })

  async function run(args: z.output<Args>, agent: Agent, exec: ToolRunContext): Promise<CallResult> {
    const conversation = await conversationOf(plugin, agent)
    return conversation.calls.run(exec.signal, signal => runIn(conversation, args, agent, exec, signal))
  }

  async function runIn(
    conversation: Conversation,
    args: z.output<Args>,
    agent: Agent,
    exec: ToolRunContext,
    signal: AbortSignal,
  ): Promise<CallResult> {
    const target = tool.target(args, conversation, agent)
    const shell = typeof target === 'string' ? undefined : target
    if (shell && isWaitingForUs(shell)) throw new Error(CIRCULAR)
    const catalogue = catalogues.of(agent, exec)
    const tools = tool.name === CODE_TOOL ? catalogue.withoutCodeTool : catalogue.tools
    const bridge = new CellBridge(plugin, { agent, exec, shell, tools, unwrappings: catalogue.unwrappings })
    const { directory, takeNotes } = await whereToRun(plugin, conversation, agent)
    const request = { ...tool.request(args), bridge, directory }
    const forking = findForking(agent)
    // A call that is cancelled meanwhile runs no cell, and its result says so.
    if (forking) await unlessAborted(signal, forking.beforeCell()).catch(ignore)
    if (shell && request.reset) forking?.willReset(shell)
    const run = (more: FollowOptions & Pick<CellRequest, 'background'>) =>
      typeof target === 'string'
        ? conversation.runOnce(target, { ...request, ...more })
        : target.run({ ...request, ...more })
    const runInBackground = () => {
      shell?.checkBackground()
      const title = tool.title(args)
      const render = (result: CellResult) => textOf(tool.answer(result))
      const call = { agent, exec, title, render, hasShell: !!shell }
      return startJob(plugin, { ...call, run: options => run({ ...options, background: { title } }) })
    }
    const onStart = (execution: Execution) => {
      execution.outputs.keepFullText()
      showLive(agent, exec, execution)
    }
    const result =
      args.background && request.code.trim() && !signal.aborted
        ? runInBackground()
        : await run({ signal, onStart }).finally(() => bridge.close())
    forking?.cellEnded()
    const isFirstHand = !isCalledByCell(exec)
    const ofFork = isFirstHand && agent.id === conversation.id && !signal.aborted ? await forking?.takeNotes(exec) : []
    const hasOtherTools = plugin.mode === 'both' || tools.length > 0
    if (hasOtherTools && missedInContainer(plugin, agent, result)) bridge.notes.add(TWO_SIDES)
    const ofPorts = isFirstHand ? portNotes(plugin, conversation, request.code, result) : []
    return {
      ...result,
      notes: [...(ofFork ?? []), ...(isFirstHand ? takeNotes() : []), ...result.notes, ...bridge.notes, ...ofPorts],
    }
  }

  return {
    name: tool.name,
    description: tool.description,
    parameters,
    output: {
      schema: tool.returns,
      render: (args, value) => [textBlock(value), ...(shown.get(args as object)?.content.slice(1) ?? [])],
      presentationMeta: args => (shown.get(args as object)?.record ?? null) as JsonValue,
    },
    async execute(raw, exec) {
      const { agent } = exec
      const startedAt = Date.now()
      const parsed = tool.args.safeParse(raw)
      if (!parsed.success) throw new Error(`invalid arguments:\n${z.prettifyError(parsed.error)}`)
      if (parsed.data.code === undefined && !parsed.data.undo) throw new Error(NO_CODE)
      if (!agent) throw new Error(`${tool.name} runs in an agent's kernel, and this call has no agent`)
      const running = run(parsed.data, agent, exec)
      const ran = await (tool.recover ? running.catch(tool.recover) : running)
      // A notice is given only once. A cell that made this call may never print the result, so the notice waits.
      const notices = () => (isCalledByCell(exec) ? [] : plugin.dsh.features.takeNotices(agent))
      const { record, result, blocks } = await recordResult(plugin, agent, ran, notices)
      const value = tool.answer(result)
      let kept: Promise<void> | undefined
      const keep = () =>
        (kept ??= keepRecord(plugin, { callId: exec.callId, arguments: raw, sessionId: agent.id, startedAt }, record))
      shown.set(raw as object, { content: [textBlock(value), ...blocks], record, keep })
      if (exec.parent !== undefined || exec.signal.aborted) await keep()
      return value
    },
    // dsh replaces the result of a cancelled call, and the model must still learn what ran and what was kept.
    finalizeContent(exec, { isError, error }) {
      const cancelled = isError && error.info?.code === 'ABORTED' ? shown.get(exec.arguments as object) : undefined
      // The call may have been cancelled after its cell had ended.
      void cancelled?.keep()
      return cancelled?.content.slice(0, 1)
    },
    presentCall(raw) {
      const { data } = tool.args.safeParse(raw)
      return data && { card: 'generic', kind: 'execute', title: tool.title(data), rawInput: data.code ?? '' }
    },
  }
}

function textBlock(value: JsonValue): ContentBlock {
  return { type: 'text', text: textOf(value) }
}

function textOf(value: JsonValue): string {
  return typeof value === 'string' ? value : JSON.stringify(value)
}
