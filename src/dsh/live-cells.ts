// The cells that are running now, by the tool calls that started them.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolRunContext } from '@deepseek-ai/dsh-tools'
import type { Execution } from '../core/execution.ts'

const running = new Map<string, Execution>()

export function showLive(agent: Agent, { callId }: ToolRunContext, execution: Execution): void {
  const key = JSON.stringify([agent.id, callId])
  const forget = () => running.get(key) === execution && running.delete(key)
  running.set(key, execution)
  execution.result.then(forget, forget)
}
