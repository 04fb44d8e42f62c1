// `/kernel port`. A person typed it, so nobody is asked.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { hasOwnLoopback } from '../../core/container-ports.ts'
import type { Conversation } from '../../core/conversation.ts'
import { isPort } from '../../egress/target.ts'
import { conversationOf } from '../conversations.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { onHostNetwork, urlsOf } from '../ports/open-urls.ts'

export async function openPort(plugin: PluginInstance, agent: Agent, argument: string): Promise<string> {
  const [, digits, close] = /^(\d+)(\s+close)?$/i.exec(argument) ?? []
  const port = Number(digits)
  if (!isPort(port)) throw new Error('Usage: /kernel port N [close], where N is a port from 1 to 65535.')
  const conversation = await conversationOf(plugin, agent)
  const urls = urlsOf(conversation)
  if (close) {
    if (!urls.close(port, 'the user closed it'))
      throw new Error(`Port ${port} has no URL. /kernel lists those that have.`)
    return `The URL of port ${port} is closed. The server goes on running.`
  }
  const url = await urls.open(port, await urls.check(port))
  const hostPort = new URL(url).port
  return [
    `Port ${port}: ${url}`,
    'Keep this URL private. It closes with the container.',
    `If you reach dsh through ssh, forward its port too: ssh -L ${hostPort}:127.0.0.1:${hostPort}`,
    ...(hasOwnLoopback(conversation.host) ? [] : [onHostNetwork(port)]),
  ].join('\n')
}

/** The lines of `/kernel` for the open URLs. */
export function describeUrls(conversation: Conversation): string[] {
  return urlsOf(conversation).all.map(({ port, url }) => `Port ${port}: ${url}`)
}
