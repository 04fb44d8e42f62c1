// The URLs that lead to the servers of one conversation's container.
import { setTimeout as sleep } from 'node:timers/promises'
import { Mutex } from 'async-mutex'
import type { Conversation } from '../../core/conversation.ts'
import type { SupervisorClient } from '../../core/supervisor-client.ts'
import { describeCause } from '../../output/causes.ts'
import { type OpenUrl, openUrl } from '../../ports/gateway.ts'

export const MAX_URLS = 8
const DIAL_MS = 2000
const RETRY_MS = 100

interface Entry extends OpenUrl {
  supervisor: SupervisorClient
}

const byConversation = new WeakMap<Conversation, OpenUrls>()

export function urlsOf(conversation: Conversation): OpenUrls {
  if (!byConversation.has(conversation)) byConversation.set(conversation, new OpenUrls(conversation))
  return byConversation.get(conversation)!
}

class OpenUrls {
  readonly #conversation: Conversation
  readonly #entries = new Map<number, Entry>()
  readonly #opening = new Mutex()
  /** What the model has not been told yet, by port. */
  readonly #news = new Map<number, string>()

  constructor(conversation: Conversation) {
    this.#conversation = conversation
  }

  get all(): { port: number; url: string }[] {
    return [...this.#entries.keys()].flatMap(port => {
      const url = this.find(port)
      return url ? [{ port, url }] : []
    })
  }

  /** Not the URL of a container that is being replaced. */
  find(port: number): string | undefined {
    const entry = this.#entries.get(port)
    return entry && entry.supervisor === this.#conversation.supervisor ? entry.url : undefined
  }

  /** Rejects with the reason why that port can have no URL. A server that is starting gets `waitMs` to listen. */
  async check(port: number, waitMs = 0, signal?: AbortSignal): Promise<SupervisorClient> {
    const { supervisor, host } = this.#conversation
    if (!supervisor)
      throw new Error('The kernel is not running, so it has no server. Start the server in a cell first.')
    if (port === supervisor.ports.proxyPort) {
      throw new Error(`Port ${port} is the container's own HTTP proxy. Use the port of your server.`)
    }
    this.#checkRoomFor(port)
    const deadline = host.clock.now() + waitMs
    for (;;) {
      const connection = await supervisor.ports.dial(port, AbortSignal.timeout(DIAL_MS))
      signal?.throwIfAborted()
      if (connection) return (connection.destroy(), supervisor)
      if (host.clock.now() >= deadline) throw new Error(nothingListens(port, waitMs))
      await sleep(RETRY_MS)
    }
  }

  /** The caller has checked the port in that container, and has the user's consent. */
  open(port: number, supervisor: SupervisorClient): Promise<string> {
    return this.#opening.runExclusive(async () => {
      if (supervisor !== this.#conversation.supervisor) {
        throw new Error('The container has ended meanwhile. Start the server again.')
      }
      const known = this.find(port)
      if (known) return known
      this.#checkRoomFor(port)
      const entry = { ...(await openUrl(port, supervisor.ports)), supervisor }
      this.close(port, 'its container was replaced')
      this.#entries.set(port, entry)
      this.#news.delete(port)
      this.#conversation.host.log.event('url.open', { container: supervisor.sandbox.id })
      void supervisor.ended.then(({ cause }) => {
        if (this.#entries.get(port) === entry) this.close(port, describeCause(cause))
      })
      return entry.url
    })
  }

  /** `reason` can follow "because". Says whether the port had a URL. */
  close(port: number, reason: string): boolean {
    const entry = this.#entries.get(port)
    if (!entry) return false
    this.#entries.delete(port)
    entry.close(`This URL has closed, because ${reason}. Ask for a new one, or type /kernel port ${port}.`)
    this.#news.set(port, `The URL of port ${port} has closed, because ${reason}.`)
    this.#conversation.host.log.event('url.close', { container: entry.supervisor.sandbox.id })
    return true
  }

  takeNews(): string[] {
    const news = [...this.#news.values()]
    this.#news.clear()
    return news
  }

  #checkRoomFor(port: number): void {
    if (this.find(port) || this.all.length < MAX_URLS) return
    throw new Error(
      `At most ${MAX_URLS} ports can have a URL. Use one of those ports, or close one with \`/kernel port N close\`.`,
    )
  }
}

/** For a server whose cells share the host's network. */
export function onHostNetwork(port: number): string {
  return `Cells use the host's network here, so other users of this machine can reach port ${port} itself, without the secret.`
}

function nothingListens(port: number, waitMs: number): string {
  return (
    `Nothing listens on port ${port}${waitMs ? ` after ${waitMs / 1000} s` : ''}. Start the server first, on ` +
    '127.0.0.1, ::1 or 0.0.0.0, in a background cell, a thread or a child process. If it is still starting, try again.'
  )
}
