// Asks a conversation's user for a host. The answers are read back from the session log, by the text of their questions.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { HostAsker } from '../core/host-approvals.ts'
import type { PluginInstance } from './plugin-instance.ts'

/** dsh's button says "Allow once", so the text must say how long a yes lasts. To reword it forgets earlier answers. */
function questionFor(hosts: string[]): { en: string; zh: string } {
  return {
    en:
      `Let cells connect to ${hosts.join(' and ')}? They could download from there, and send any data that they ` +
      'can read. Your answer lasts for this whole conversation.',
    zh: `允许单元格连接 ${hosts.join(' 和 ')} 吗？单元格将可以从那里下载内容，也可以把它能读到的任何数据发送过去。你的回答在整个对话中有效。`,
  }
}

/** Nothing for a question that is not ours, word for word. */
function hostsIn(text: string): string[] | undefined {
  const hosts = /^Let cells connect to (.+?)\?/.exec(text)?.[1]?.split(' and ')
  return hosts && questionFor(hosts).en === text ? hosts : undefined
}

/** Every question goes to the top agent, since dsh lets no subagent ask. */
export function hostAsker({ ctx, dsh, config }: PluginInstance, top: Agent): HostAsker | undefined {
  if (!config.askForHosts) return undefined
  // The conversation can outlive its top agent, which dsh may then resume as another object.
  const agent = () => ctx.agents.get(top.id) ?? top
  return {
    earlier: () =>
      (dsh.approvals?.logged(agent()) ?? []).flatMap(({ text, answer }) => {
        const hosts = hostsIn(text)
        return hosts ? [{ hosts, allowed: answer }] : []
      }),
    canAsk: () => agent().status === 'running' && !!dsh.approvals?.reachPerson(agent()),
    ask: async (hosts, signal) =>
      dsh.approvals?.ask(agent(), { toolName: config.toolName, text: questionFor(hosts), signal }),
  }
}
