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
const MAY_SERVE = /\b(listen|serve|server|serve_forever|uvicorn|streamlit|gradio|flask|vite)\b/i

const knownPorts = new WeakMap<SupervisorClient, Set<number>>()
const toldOfHost = new WeakSet<SupervisorClient>()

export interface NotedCell {
  conversation: Conversation
  code: string
  /** With `job`, the call has only started a background cell. */
  result: CellResult & { job?: string }
}

/** Each note is given once for a container, so this is only for a result that the model reads. */
export function portNotes(plugin: PluginInstance, cell: NotedCell): string[] {
  return [...urlsOf(cell.conversation).takeNews(), ...serverNotes(plugin, cell), ...dialNotes(plugin, cell)]
}

/** For a cell that has tried to reach a port of the host. */
export function dialNotes(plugin: PluginInstance, { conversation, code, result }: NotedCell): string[] {
  const { supervisor, host } = conversation
  if (!supervisor || !hasOwnLoopback(host) || toldOfHost.has(supervisor)) return []
  // The proxy's refusal has a remedy of its own.
  if (!dialledHost(code, outputOf(result)) || result.notes.some(note => note.includes('allowHosts'))) return []
  toldOfHost.add(supervisor)
  return [hostNote(plugin)]
}

function serverNotes(plugin: PluginInstance, cell: NotedCell): string[] {
  const { conversation, code, result } = cell
  if (!hasOwnLoopback(conversation.host)) return []
  if (result.job) {
    return MAY_SERVE.test(code)
      ? [`If it starts a server for the user: in an ordinary cell, ${remedy(plugin, 'PORT')}`]
      : []
  }
  const wasStopped = result.status === 'timeout' || result.status === 'abort'
  const ports = takeNewPorts(cell, wasStopped).filter(port => !urlsOf(conversation).find(port))
  // The answer of `expose` has said what to do, even if that was a refusal.
  if (ports.length === 0 || (!wasStopped && /\bexpose\(/.test(code))) return []
  const which = `${ports.length === 1 ? 'port' : 'ports'} ${ports.slice(0, LISTED_PORTS).join(', ')}`
  const situation = wasStopped
    ? `A server listened on ${which} when this cell was stopped. To keep a server running, start it in a cell with ` +
      '`background: true`; first close this one, if it still holds the port. Then'
    : `A server listens on ${which} in the container, where the user and the host's tools cannot reach it. If they should,`
  return [`${situation} ${remedy(plugin, ports[0]!)}`]
}

function takeNewPorts({ conversation: { supervisor }, code, result }: NotedCell, withEnded: boolean): number[] {
  if (!supervisor) return []
  const known = knownPorts.get(supervisor) ?? new Set()
  knownPorts.set(supervisor, known)
  const { current, ended } = supervisor.ports.takeListeners()
  // A port that the system picked, and that nobody mentions, is a library's own.
  const isNew = ({ port, ephemeral }: Listener) =>
    !known.has(port) && (!ephemeral || new RegExp(`\\b${port}\\b`).test(`${code}\n${outputOf(result)}`))
  const ports = new Set([...current, ...(withEnded ? ended : [])].filter(isNew).map(({ port }) => port))
  for (const port of ports) known.add(port)
  return [...ports]
}

function remedy({ config }: PluginInstance, port: number | 'PORT'): string {
  return isBridged(config.bridge, EXPOSE)
    ? `\`await ${EXPOSE}(${port})\` asks the user for a URL that they can open.`
    : `the user can type \`/kernel port ${port}\` for a URL.`
}

function outputOf({ background, stdout, stderr, value, traceback }: CellResult): string {
  return [background, stdout, stderr, value, traceback].join('\n')
}

function dialledHost(code: string, output: string): boolean {
  const isRefused = REFUSED.test(output)
  if (!isRefused && !UNREACHABLE.test(output)) return false
  const text = `${code}\n${output}`
  return NAMES_FOR_THE_HOST.some(name => text.includes(name)) || (isRefused && LOOPBACK.test(text))
}

function hostNote({ capabilities, config }: PluginInstance): string {
  const byProxy = 'add "localhost:PORT" to allowHosts in the kernelbox config (for HTTP clients)'
  // Only an engine can put a container in the host's network.
  const onEngine = capabilities.proxied
    ? `${byProxy}, or set its \`network\``
    : 'set `network: host` in the kernelbox config'
  const elsewhere = capabilities.proxied ? byProxy : `set \`network: none\`, and ${byProxy}`
  const setting = capabilities.usesEngine ? onEngine : elsewhere
  const unreachable = capabilities.isolated ? ", and the host's ports cannot be reached" : ''
  const otherWay = config.bashIn === 'host' ? 'use a tool that runs there, such as `bash`; or ' : ''
  return (
    `In a cell, localhost is the container${unreachable}. If the server is a cell's, check ` +
    `that it has started. If it is on the host, ${otherWay}the user can ${setting}.`
  )
}
