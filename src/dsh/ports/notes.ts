// What a cell's result says about ports: a URL that has closed, a new server, and a connection meant for the host.
import { hasOwnLoopback, type Listener } from '../../core/container-ports.ts'
import type { Conversation } from '../../core/conversation.ts'
import type { SupervisorClient } from '../../core/supervisor-client.ts'
import { NAMES_FOR_THE_HOST } from '../../egress/rules.ts'
import type { CellResult } from '../../output/types.ts'
import { EXPOSE } from '../../protocol/limits.ts'
import { isBridged } from '../bridge/catalogues.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { urlsOf } from './open-urls.ts'

const LISTED_PORTS = 5
/** As Python, Node, curl, httpx and database clients put it. */
const REFUSED =
  /connection refused|ECONNREFUSED|\[Errno (99|111)\]|(couldn't|could not|failed to|can't) connect to|all connection attempts failed/i
const UNREACHABLE =
  /name resolution|not known|could not (resolve|translate)|ENOTFOUND|EAI_AGAIN|unreachable|ENETUNREACH/i
const LOOPBACK = /\blocalhost\b|\b127\.0\.0\.1\b|::1\b/

/** The ports that the model knows of, and whether it knows that the host's are out of reach. */
const told = new WeakMap<SupervisorClient, { ports: Set<number>; ofHost: boolean }>()

/** Each note is given once for a container, so this is only for a result that the model reads. */
export function portNotes(
  plugin: PluginInstance,
  conversation: Conversation,
  code: string,
  result: CellResult,
): string[] {
  const { supervisor, host } = conversation
  const urls = urlsOf(conversation)
  const notes = urls.takeNews()
  if (!supervisor || !hasOwnLoopback(host)) return notes
  const known = told.get(supervisor) ?? { ports: new Set(), ofHost: false }
  told.set(supervisor, known)
  const output = [result.background, result.stdout, result.stderr, result.value, result.traceback].join('\n')
  const wasStopped = result.status === 'timeout' || result.status === 'abort'
  const { current, ended } = supervisor.ports.takeListeners()
  // A port that the system picked, and that nobody mentions, is a library's own.
  const isNew = ({ port, ephemeral }: Listener) =>
    !known.ports.has(port) && (!ephemeral || new RegExp(`\\b${port}\\b`).test(`${code}\n${output}`))
  const fresh = [...new Set([...current, ...(wasStopped ? ended : [])].filter(isNew).map(({ port }) => port))]
  for (const port of fresh) known.ports.add(port)
  // The answer of `expose` has said what to do, even if that was a refusal.
  const unexposed = fresh.filter(port => !urls.find(port) && (wasStopped || !/\bexpose\(/.test(code)))
  if (unexposed.length > 0) notes.push(listensNote(plugin, unexposed, wasStopped))
  if (!known.ofHost && dialledHost(code, output) && !result.notes.some(note => note.includes('allowHosts'))) {
    known.ofHost = true
    notes.push(hostNote(plugin))
  }
  return notes
}

function listensNote({ config }: PluginInstance, ports: number[], wasStopped: boolean): string {
  const [first] = ports
  const which = `${ports.length === 1 ? 'port' : 'ports'} ${ports.slice(0, LISTED_PORTS).join(', ')}`
  const remedy = isBridged(config.bridge, EXPOSE)
    ? `\`await ${EXPOSE}(${first})\` asks the user for a URL that they can open.`
    : `The user can type \`/kernel port ${first}\` for a URL.`
  return wasStopped
    ? `A server listened on ${which} when this cell was stopped. To keep a server running, start it in a cell with ` +
        `\`background: true\`; first close this one, if it still holds the port. Then, in a later cell: ${remedy}`
    : `A server listens on ${which} in the container, where the user and the host's tools cannot reach it. ${remedy}`
}

function dialledHost(code: string, output: string): boolean {
  const isRefused = REFUSED.test(output)
  if (!isRefused && !UNREACHABLE.test(output)) return false
  const text = `${code}\n${output}`
  return NAMES_FOR_THE_HOST.some(name => text.includes(name)) || (isRefused && LOOPBACK.test(text))
}

function hostNote({ capabilities }: PluginInstance): string {
  const setting = capabilities.proxied
    ? 'add "localhost:PORT" to allowHosts in the kernelbox config (for HTTP clients), or set its `network`'
    : 'set `network: host` in the kernelbox config'
  return (
    "In a cell, localhost is the container, and the host's ports cannot be reached. If the server is a cell's, check " +
    `that it has started. If it is on the host, use a tool that runs there, such as \`bash\`; or the user can ${setting}.`
  )
}
