// What the two tools have in common: checking a call, and showing its result to the model and the card.
import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { JsonValue, ToolDefinition } from '@deepseek-ai/dsh-tools'
import { z } from 'zod'
import type { Catalogues } from '../bridge/catalogues.ts'
import { findConversation } from '../conversations.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { keepRecord } from '../session-log/kept-records.ts'
import type { CellRecord } from '../session-log/record.ts'
import { isCalledByCell } from '../versions/index.ts'
import { recordResult } from './recording.ts'
import { runCall } from './run-call.ts'
import { type CellArguments, type CellTool, keyOf, textOf } from './types.ts'

/** The shell refuses a number that is not a count of cells. `z.int()` would put its bounds in every request. */
export const UNDO = z.number().optional()

const NO_CODE = 'invalid arguments: expected string at code. Only a call with `undo` can leave it out.'

interface Shown {
  content: ContentBlock[]
  record: CellRecord
  /** Writes the record to disk, for a call that dsh logs without it. */
  keep(): Promise<void>
}

export function defineCellTool<Args extends CellArguments>(
  plugin: PluginInstance,
  catalogues: Catalogues,
  tool: CellTool<Args>,
): ToolDefinition {
  // dsh hands the same frozen arguments to every stage of a call, so they are the key for what the value cannot hold.
  const shown = new WeakMap<object, Shown>()
  const { $schema: _, ...parameters } = z.toJSONSchema(tool.args, { io: 'input' })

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
      const parsed = tool.args.safeParse(raw)
      if (!parsed.success) throw new Error(`invalid arguments:\n${z.prettifyError(parsed.error)}`)
      if (parsed.data.code === undefined && !parsed.data.undo) throw new Error(NO_CODE)
      if (!agent) throw new Error(`${tool.name} runs in an agent's kernel, and this call has no agent`)
      const call = { agent, exec, startedAt: Date.now() }
      const running = runCall(plugin, catalogues, tool, parsed.data, call)
      const ran = await (tool.recover ? running.catch(tool.recover) : running)
      // A notice is given only once. A cell that made this call may never print the result, so the notice waits.
      const notices = () => (isCalledByCell(exec) ? [] : plugin.dsh.features.takeNotices(agent))
      const { record, result, blocks } = await recordResult(plugin, agent, ran, notices)
      const value = tool.answer(result)
      let kept: Promise<void> | undefined
      const keep = () => (kept ??= keepRecord(plugin, keyOf(call), record, findConversation(agent)?.disk?.outputs))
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
