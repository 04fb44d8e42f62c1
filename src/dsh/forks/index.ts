// A conversation's part in forking: what it records for its forks, and what it inherits if it is one.
// dsh tells a plugin neither that a session is a fork nor, from 0.2.2, of which one. A fork does have a copy of the log.
import { join } from 'node:path'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolRunContext } from '@deepseek-ai/dsh-tools'
import type { Conversation } from '../../core/conversation.ts'
import { ForkLog } from '../../core/fork-log.ts'
import type { Shell } from '../../core/shell.ts'
import { storageId } from '../../snapshots/state-folder.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { cellsInLog, hasRunCells, knownShells, shellKey } from '../shells.ts'
import { isSubagent } from '../versions/index.ts'
import { textMessage } from '../versions/steps.ts'
import { Inheritance, type Relatives } from './inheritance.ts'
import { ForkPoints } from './points.ts'

/** Whether all its cells are older than it is. A subagent shares its parent's interpreter, and inherits nothing. */
export function isUnusedFork(plugin: PluginInstance, agent: Agent): boolean {
  if (isSubagent(agent)) return false
  const { createdAt } = agent.session.header
  const cells = cellsInLog(plugin, agent).filter(({ text, failed, record }) => record ?? (text && !failed))
  const isOlder = ({ time }: { time: number }) => time <= createdAt
  return cells.every(isOlder) && (cells.length > 0 || commandsInLog(plugin, agent).some(isOlder))
}

/** Whether its log has a cell or a command, either of which can install packages. */
export function hasUsedHome(plugin: PluginInstance, agent: Agent): boolean {
  return hasRunCells(plugin, agent) || commandsInLog(plugin, agent).length > 0
}

function commandsInLog({ dsh, config }: PluginInstance, { session }: Agent): { time: number }[] {
  const log = config.bashIn === 'container' ? dsh.readLog(session) : undefined
  return log?.flatMap(entry => ('name' in entry && entry.name === 'bash' ? entry : [])) ?? []
}

export class Forking {
  readonly #plugin: PluginInstance
  readonly #conversation: Conversation
  readonly #top: Agent
  readonly #closing = new AbortController()
  /** Until a fork's first result. */
  #inheritance?: Inheritance
  /** From the first cell or command that the conversation runs or remembers. */
  #points?: ForkPoints
  #knowsShells = false
  #wasReset = false
  #isTurnPrepared = false
  #homeWork: Promise<unknown> = Promise.resolve()

  constructor(plugin: PluginInstance, conversation: Conversation, top: Agent, relatives: Relatives) {
    this.#plugin = plugin
    this.#conversation = conversation
    this.#top = top
    const log = hasUsedHome(plugin, top) && this.#openLog()
    if (!log) return
    this.#points = new ForkPoints(conversation, log)
    if (!isUnusedFork(plugin, top)) return
    this.#inheritance = new Inheritance(conversation, log, plugin.dsh.landmarks(top.session), relatives)
  }

  /** Resolves when the conversation's shells may read their snapshots. */
  get opened(): Promise<unknown> | undefined {
    return this.#inheritance?.variables
  }

  get recorded(): Promise<void> | undefined {
    return this.#points?.recorded()
  }

  /** Resolves when the home of a fork has its packages. */
  copyPackages(): Promise<void> | undefined {
    return this.#inheritance?.copyPackages(this.#closing.signal)
  }

  keepPackages(): Promise<void> | undefined {
    return this.#points?.keepPackages(this.#closing.signal)
  }

  /** The work on the home is done now, while the model thinks, unless no container may start ahead of a cell. */
  beginTurn(): void {
    this.#isTurnPrepared = false
    if (this.#plugin.config.prewarm || this.#conversation.supervisor) void this.beforeCell()
  }

  /** Resolves when a cell may change the home. */
  beforeCell(): Promise<unknown> {
    if (!this.#isTurnPrepared)
      this.#homeWork = this.#homeWork.then(() => this.copyPackages()).then(() => this.keepPackages())
    this.#isTurnPrepared = true
    return this.#homeWork
  }

  willReset(shell: Shell): void {
    this.#wasReset = true
    this.#recording()?.willReset(shell)
  }

  cellEnded(): void {
    this.#recording()?.cellEnded()
  }

  /** For the result of that call. */
  async takeNotes(exec?: ToolRunContext): Promise<string[]> {
    const inheritance = this.#inheritance
    this.#inheritance = undefined
    if (!inheritance) return []
    const note = await inheritance.describe(this.#wasReset)
    // Under dsh's `run_code`, the model reads only what its program prints.
    const message = exec?.parent !== undefined && textMessage(this.#plugin.dsh, note)
    if (message) exec.deferContext(message)
    return [note]
  }

  /** Called as each landmark is logged. */
  reached(landmark: string): void {
    const points = this.#points
    const record = () => points?.record(landmark, this.#ownShells())
    if (this.opened) void this.opened.then(record)
    else record()
  }

  /** What is cut short here is done when the conversation is next opened. */
  async close(): Promise<void> {
    this.#closing.abort()
    await Promise.all([this.#homeWork, this.#inheritance?.describe(), this.recorded])
  }

  #recording(): ForkPoints | undefined {
    const log = !this.#points && this.#openLog()
    if (log) this.#points = new ForkPoints(this.#conversation, log)
    return this.#points
  }

  /** The log's first landmark is the same in all forks. */
  #openLog(): ForkLog | undefined {
    const { state, log } = this.#conversation.host
    const first = !isSubagent(this.#top) && this.#plugin.dsh.landmarks(this.#top.session)[0]
    return first ? new ForkLog(join(state.path, 'forks', storageId(first)), log) : undefined
  }

  /** Without those of subagents, and one-shots. */
  #ownShells(): Shell[] {
    const { id } = this.#conversation
    if (!this.#knowsShells) knownShells(this.#plugin, this.#conversation, this.#top)
    this.#knowsShells = true
    return this.#conversation.shells.filter(({ spec }) => spec.key === shellKey(id, spec.language, spec.label))
  }
}
