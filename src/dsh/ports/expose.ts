// `__dsh__.expose`: a cell asks the user for a URL.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { Mutex } from 'async-mutex'
import { hasOwnLoopback } from '../../core/container-ports.ts'
import type { Conversation } from '../../core/conversation.ts'
import { MAX_QUESTIONS } from '../../core/host-approvals.ts'
import type { CallContext } from '../../core/types.ts'
import { EXPOSE } from '../../protocol/limits.ts'
import { isBridged } from '../bridge/catalogues.ts'
import { findConversation } from '../conversations.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { onHostNetwork, urlsOf } from './open-urls.ts'

/** A server that the same cell has just started needs a moment. */
const START_WAIT_MS = 5000

interface Questions {
  /** The user sees one at a time. */
  turn: Mutex
  declined: Set<number>
  /** How many got no yes. */
  fruitless: number
}

const questionsIn = new WeakMap<Conversation, Questions>()

function questionFor(port: number): { en: string; zh: string } {
  return {
    en:
      `Open the cells' server on port ${port} at a private URL on this machine? A page that you open there runs in ` +
      'your browser, and could send out any data that cells can read. The URL lasts until the container ends.',
    zh: `要为单元格在端口 ${port} 上的服务器开放一个本机私有网址吗？你打开的页面会在你的浏览器中运行，可能把单元格能读到的任何数据发送出去。该网址在容器结束前一直有效。`,
  }
}

/** The `expose` of one cell. It adds to the `notes` of that cell's result. */
export function exposeFor(
  plugin: PluginInstance,
  agent: Agent,
  notes: Set<string>,
): (port: number, call: CallContext) => Promise<string> {
  let asked = 0
  return async (port, { signal, pause }) => {
    const { ctx, dsh, config } = plugin
    const refusal = (why: string) => new Error(`${why}. In dsh's web UI, the user can type \`/kernel port ${port}\`.`)
    if (!isBridged(config.bridge, EXPOSE)) throw refusal('the `bridge` key of the config does not allow it')
    const conversation = findConversation(agent)
    if (!conversation) throw new Error('this agent has been closed')
    const urls = urlsOf(conversation)
    const supervisor = await urls.check(port, START_WAIT_MS, signal)
    if (!hasOwnLoopback(conversation.host)) notes.add(onHostNetwork(port))
    const known = urls.find(port)
    if (known) return known
    const questions = questionsIn.get(conversation) ?? { turn: new Mutex(), declined: new Set(), fruitless: 0 }
    questionsIn.set(conversation, questions)

    async function ask(): Promise<void> {
      const declined = () => refusal(`the user declined a URL for port ${port}, so do without it`)
      if (questions.declined.has(port)) throw declined()
      // dsh lets no subagent ask, so the question goes to the top agent.
      const top = ctx.agents.get(conversation!.id as Agent['id'])
      if (!top || !dsh.approvals?.reachPerson(top)) {
        throw refusal("a URL needs the user's approval, and nobody is asked in a headless run or under Full access")
      }
      if (top.status !== 'running') throw refusal('the user is asked only while the top-level agent is working')
      if (asked++ >= MAX_QUESTIONS.cell || questions.fruitless >= MAX_QUESTIONS.conversation) {
        throw refusal('the user has been asked for too many ports')
      }
      const allowed = await dsh.approvals.ask(top, { toolName: config.toolName, text: questionFor(port), signal })
      if (allowed) return
      questions.fruitless++
      if (allowed === undefined) throw refusal('the user was asked, and did not answer')
      questions.declined.add(port)
      throw declined()
    }

    pause()
    return questions.turn.runExclusive(async () => {
      signal.throwIfAborted()
      if (!urls.find(port)) await ask()
      return urls.open(port, supervisor)
    })
  }
}
