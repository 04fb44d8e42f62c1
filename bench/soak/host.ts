// The process that holds the product, as dsh would. The soak starts it, and kills it.
import { subscribe } from 'node:diagnostics_channel'
import type { ClientRequest } from 'node:http'
import type { Socket } from 'node:net'
import { kernelConfigSchema, parseConfig } from '../../src/config.ts'
import { Conversation } from '../../src/core/conversation.ts'
import { sweep } from '../../src/core/host.ts'
import type { Shell } from '../../src/core/shell.ts'
import type { CellRequest } from '../../src/core/types.ts'
import { createHost } from '../../src/create-host.ts'
import { buildCatalogue } from '../../src/languages/python/stubs/index.ts'
import type { OutputChunk } from '../../src/output/types.ts'
import { ignore } from '../../src/support/waiting.ts'
import { Calls } from './calls.ts'
import { Leftovers } from './leftovers.ts'
import { type ConversationAddress, OPERATIONS, type ShellAddress, type Subject } from './operations.ts'

const keys = JSON.parse(process.argv[2]!) as object
const mounting = createHost(parseConfig(kernelConfigSchema, keys))
const copying =
  'kubernetes' in keys ? mounting : createHost(parseConfig(kernelConfigSchema, { ...keys, workspaceSync: true }))

const parameters = { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] }
const { tools } = buildCatalogue([{ name: 'echo', description: 'Answers with its text.', parameters }])

const conversations = new Map<string, Conversation>()
const cells = new Map<number, AbortController>()
const leftovers = new Leftovers()

/** The host's end of each attach or exec stream, with the id of its container or the name of its pod. */
const streams = new Map<Socket, string>()
subscribe('http.client.request.created', message => {
  const { request } = message as { request: ClientRequest }
  const sandbox = /\/(?:containers|pods)\/([\w-]+)\/(?:attach|exec)/.exec(request.path)?.[1]
  if (!sandbox) return
  request.once('upgrade', (_, socket: Socket) => {
    streams.set(socket, sandbox)
    socket.once('close', () => streams.delete(socket))
  })
})

function conversationAt({ id, workspace, synced }: ConversationAddress): Conversation {
  const conversation =
    conversations.get(id) ?? new Conversation(synced ? copying : mounting, id, { workspace, readOnly: false })
  conversations.set(id, conversation)
  leftovers.watch(conversation)
  if (conversation.supervisor) leftovers.watch(conversation.supervisor)
  return conversation
}

function open(address: ShellAddress): [Conversation, Shell] {
  const conversation = conversationAt(address.conversation)
  return [conversation, conversation.shell(address.spec)]
}

const methods = {
  run(address: ShellAddress, cell: number, request: Omit<CellRequest, 'bridge'>) {
    const abort = new AbortController()
    cells.set(cell, abort)
    const [, shell] = open(address)
    const result = shell.run({
      ...request,
      signal: abort.signal,
      bridge: { tools, call: (_, { text }) => soak.call('echo', cell, String(text)) },
      onOutput: chunk => void soak.call('output', cell, chunk),
    })
    return result.finally(() => cells.delete(cell))
  },

  abort: (cell: number) => cells.get(cell)?.abort(),

  operate(address: ShellAddress, name: keyof typeof OPERATIONS, args: unknown[]) {
    const [conversation, shell] = open(address)
    const operation = OPERATIONS[name] as (subject: Subject, ...args: unknown[]) => unknown
    return operation({ conversation, shell, open }, ...args)
  },

  async close(address: ConversationAddress, forget: boolean) {
    await conversationAt(address)
      .close({ forget })
      .finally(() => conversations.delete(address.id))
  },

  /** Cuts one of the sandbox's streams. Returns whether it had any. */
  cut(sandbox: string, choice: number) {
    const own = [...streams].filter(([, id]) => id === sandbox)
    own[choice % own.length]?.[0].destroy(Object.assign(new Error('read ECONNRESET'), { code: 'ECONNRESET' }))
    return own.length > 0
  },

  sweep: () => sweep(mounting),
  /** Gives up what the runtime keeps for later starts, such as the probe pods. */
  closeRuntime: () => mounting.runtime.close?.(),
  takeBaseline: () => leftovers.takeBaseline(),
  findLeftovers: async () => ({ found: await leftovers.find(), growthBytes: leftovers.growthBytes }),
}

export type SoakMethods = {
  output(cell: number, chunk: OutputChunk): void
  echo(cell: number, text: string): Promise<string> | undefined
  complain(violation: string): void
}

export type HostMethods = typeof methods

const soak = new Calls<SoakMethods>(message => process.send!(message, ignore), methods)
process.on('message', soak.receive).on('disconnect', () => process.exit(1))
process.on('warning', warning => void soak.call('complain', `Node warned: ${warning.stack}`))
process.send!({ id: 0 })
// As dsh does at its start. A fault may be in the way.
sweep(mounting).catch(ignore)
