// Everything that differs between versions of dsh, found by looking rather than by version number.
// Namespace imports, because a named import of something that has moved would fail the whole module.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import * as llm from '@deepseek-ai/dsh-llm'
import * as scope from '@deepseek-ai/dsh-scope'
import * as sessions from '@deepseek-ai/dsh-session'
import type { CodeDispatchLog } from '@deepseek-ai/dsh-tools'

type Loose = Record<string, unknown>

export const BRIDGE_OFF =
  "the tool bridge is off, because this dsh's tools service is not one that dsh-kernelbox knows. " +
  'Call the tool directly, or update dsh-kernelbox'

export function bridgeWorks({ tools }: Context): boolean {
  const has = (name: string) => typeof (tools as unknown as Loose)[name] === 'function'
  return ['execute', 'executionMode', 'schemas', 'get'].every(has) && !has('setExecutor') && !has('setRoot')
}

export function isPresetRow(ctx: Context): boolean {
  return scope.scopeOf(ctx) !== undefined
}

/** The names of the sub-call events. A wrong one would make the log unreadable, so in doubt there are none. */
export function subCallEvents({ session }: Agent) {
  const settled = session.header.version >= 3 ? 'tool/ptc-dispatch' : 'tool/code-dispatch'
  const known = (sessions as Loose).KNOWN_SESSION_EVENT_TYPES as ReadonlySet<string> | undefined
  if (!known?.has?.(settled) || !known.has(`${settled}-start`)) return undefined
  return { started: `${settled}-start` as 'tool/code-dispatch-start', settled: settled as 'tool/code-dispatch' }
}

/** Lets dsh's policies shorten what is logged of a large result. */
export function shapeLoggedContent(ctx: Context, event: string, dispatch: CodeDispatchLog) {
  const hook = `${event.replace('tool/', 'tools/')}-log` as 'tools/code-dispatch-log'
  return ctx.waterfall(scope.scopeTarget(ctx.tools, dispatch.agent), hook, dispatch, async () => dispatch.content)
}

export function pluginMessage(agent: Agent | undefined, content: llm.ContentBlock[]) {
  const newer = (agent?.session.header.version ?? 0) >= 4
  const source = newer ? { kind: 'plugin:kernelbox' } : { kind: 'plugin', plugin: 'kernelbox' }
  // oxlint-disable-next-line import/namespace -- it does not follow the re-exports in dsh's typings
  return llm.createUserMessage({ content, source: source as { kind: 'plugin'; plugin: string } })
}

/** The rule goes ahead of the guidance for each tool, and the signatures after it. */
export function sectionOrders({ systemPrompt }: Context): { rule: number; signatures: number } {
  const { getSectionOrder } = systemPrompt as { getSectionOrder?: (name: string) => number }
  const order = (name: string) => getSectionOrder?.call(systemPrompt, name)
  return { rule: order('PTC_ONLY') ?? 99, signatures: order('TOOLS_SDK') ?? 150 }
}
