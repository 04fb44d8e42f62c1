// What the two tools have in common: running a cell for an agent, and showing its result to the model and the card.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { JsonSchemaNode, JsonValue, ToolDefinition, ToolRunContext } from '@deepseek-ai/dsh-tools'
import { z } from 'zod'
import type { Tree } from '../kernel/tree.ts'
import type { Bridge, CellResult } from '../kernel/types.ts'
import type { CellRecord } from '../record.ts'
import { CellBridge } from './bridge.ts'
import { type Catalogues, CODE_TOOL } from './catalogues.ts'
import { treeOf } from './conversations.ts'
import { keepFigures } from './figures.ts'
import type { Row } from './row.ts'

export interface CellTool<Args extends z.ZodType> {
  name: string
  description: string
  args: Args
  returns: JsonSchemaNode
  run(args: z.output<Args>, context: { tree: Tree; agent: Agent; bridge: Bridge; signal: AbortSignal }): Promise<CellResult>
  /** Turns a failure to run any cell into a result. Without it, that is the tool's error. */
  recover?(error: unknown): CellResult
  answer(result: CellResult): JsonValue
  title(args: z.output<Args>): string
}

interface Shown {
  content: ContentBlock[]
  record: CellRecord
}

export function defineCellTool<Args extends z.ZodType<{ code: string }>>(
  row: Row,
  catalogues: Catalogues,
  tool: CellTool<Args>,
): ToolDefinition {
  // dsh hands the same frozen arguments to every stage of a call, and the value has no room for these.
  const shown = new WeakMap<object, Shown>()
  const { $schema: _, ...parameters } = z.toJSONSchema(tool.args, { io: 'input' })

  async function run(args: z.output<Args>, agent: Agent, exec: ToolRunContext): Promise<CellResult> {
    const tree = await treeOf(row, agent)
    const { tools, withoutCodeTool, unwrappings } = catalogues.of(agent)
    const bridge = new CellBridge(row, agent, exec, tool.name === CODE_TOOL ? withoutCodeTool : tools, unwrappings)
    return tool.run(args, { tree, agent, bridge, signal: exec.signal }).finally(() => bridge.close())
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
      const parsed = tool.args.safeParse(raw)
      if (!parsed.success) throw new Error(`invalid arguments:\n${z.prettifyError(parsed.error)}`)
      if (!agent) throw new Error(`${tool.name} runs in an agent's kernel, and this call has no agent`)
      const running = run(parsed.data, agent, exec)
      const ran = await (tool.recover ? running.catch(tool.recover) : running)
      const { stored, blocks, notes } = await keepFigures(row.ctx, agent, ran.figures)
      const result = { ...ran, notes: [...ran.notes, ...notes] }
      const value = tool.answer(result)
      shown.set(raw as object, { content: [textBlock(value), ...blocks], record: recordOf(result, stored) })
      return value
    },
    // dsh replaces the result of a cancelled call, and the model must still learn what ran and what was kept.
    finalizeContent: (exec, { isError, error }) =>
      isError && error.info?.code === 'ABORTED' ? shown.get(exec.arguments as object)?.content.slice(0, 1) : undefined,
    presentCall(raw) {
      const { data } = tool.args.safeParse(raw)
      return data && { card: 'generic', kind: 'execute', title: tool.title(data), rawInput: data.code }
    },
  }
}

function textBlock(value: JsonValue): ContentBlock {
  return { type: 'text', text: typeof value === 'string' ? value : JSON.stringify(value) }
}

function recordOf(result: CellResult, figures: CellRecord['figures']): CellRecord {
  const parts = Object.entries({ ...result, figures }).filter(([, part]) => typeof part === 'number' || part?.length)
  return { kernelbox: 1, status: result.status, ...Object.fromEntries(parts) }
}
