// What the tools answered to Python cells, for notebooks. dsh logs the text that a model would read of a result, often
// shortened, and never its value. A conversation and its forks share one file, with a line for each cell.
import { statSync } from 'node:fs'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { Mutex } from 'async-mutex'
import { z } from 'zod'
import { ValueWithExtras } from '../../core/tool-calls.ts'
import type { CallContext } from '../../core/types.ts'
import { MAIN_LANGUAGE } from '../../languages/names.ts'
import { isTooDeep } from '../../protocol/limits.ts'
import { PRIVATE_FILE, PRIVATE_FOLDER } from '../../snapshots/file-system.ts'
import type { OutputBudget } from '../../snapshots/output-budget.ts'
import { storageId } from '../../snapshots/state-folder.ts'
import { messageOf } from '../../support/errors.ts'
import { debugLog } from '../../support/log.ts'
import { giveWay, inPieces } from '../../support/slices.ts'
import { CODE_TOOL } from '../bridge/catalogues.ts'
import { findConversation } from '../conversations.ts'
import type { PluginInstance } from '../plugin-instance.ts'

const MAX_CELL_BYTES = 16 * 2 ** 20
const MAX_FILE_BYTES = 64 * 2 ** 20
/** What the kernel raises in a task that still waits when its cell ends. */
const UNANSWERED = { error: 'its cell ended before the answer came; await tool calls within their cell' }
/** For a timeout in the cell that began a little before the call did. */
const DELAY_MARGIN_S = 1

/** As `Call` in image/python/dsh_notebook/answers.py. */
const callSchema = z.looseObject({ name: z.string(), arguments: z.record(z.string(), z.unknown()) })
const lineSchema = z.object({ cell: z.string(), calls: z.array(callSchema), complete: z.boolean() })

export type KeptAnswers = Omit<z.output<typeof lineSchema>, 'cell'>

interface RecordedCall {
  startedAt: number
  /** JSON objects, which are joined into one. A tool may change its value later, so it is not kept as it is. */
  request: string
  answer?: string
}

const firstLandmarks = new WeakMap<Agent, string>()
/** A line is written in pieces, and forks share a file. A reader waits for it too. */
const appending = new Mutex()
/** The size that each file will have after the lines that wait. */
const comingSizes = new Map<string, number>()

/** Records the calls of one cell, in the order in which it made them. */
export class AnswerRecorder {
  readonly #plugin: PluginInstance
  readonly #exec: ToolExecution
  readonly #calls: RecordedCall[] = []
  #file?: string
  #budget?: OutputBudget
  /** How many more bytes this cell may keep. Known from its first call. */
  #room?: number
  #answered = 0
  #isComplete = true
  /** After a gap, a repeated call would get the answer to another. */
  #hasGap = false

  constructor(plugin: PluginInstance, exec: ToolExecution) {
    this.#plugin = plugin
    this.#exec = exec
  }

  async record<Value>(name: string, args: object, context: CallContext, run: () => Promise<Value>): Promise<Value> {
    // Parsing large JSON and writing it each take a turn of the event loop.
    await giveWay()
    const call = this.#begin(name, args)
    if (!call) return run()
    const settle = async (answer: object) => {
      await giveWay()
      this.#settle(call, context.isAwaited() ? answer : unanswered(call))
      await giveWay()
    }
    try {
      const result = await run()
      const { value, extras } = result instanceof ValueWithExtras ? result : new ValueWithExtras(result)
      await settle({ value: value ?? null, embedded: extras.embedded })
      return result
    } catch (error) {
      await settle({ error: messageOf(error) })
      throw error
    }
  }

  /** It never throws. */
  keep(firstCallId: string): void {
    if (!this.#file || this.#calls.length === 0) return
    for (const call of this.#calls) this.#settle(call, unanswered(call))
    const calls = this.#calls.map(({ request, answer }) => `${request.slice(0, -1)},${answer!.slice(1)}`)
    // The newline comes first, to end a line that a full disk has cut short.
    const line = `\n{"cell":${JSON.stringify(firstCallId)},"complete":${this.#isComplete},"calls":[${calls.join()}]}`
    const file = this.#file
    const bytes = Buffer.byteLength(line)
    const append = () => appendLine(file, line, bytes)
    const kept = this.#budget?.spend('answers', basename(file), bytes, append) ?? append()
    kept.catch(debugLog.failure('keep the answers of tools'))
  }

  #begin(name: string, args: object): RecordedCall | undefined {
    this.#room ??= this.#open()
    const request = this.#hasGap ? undefined : this.#take({ name, arguments: args })
    this.#hasGap = !request
    if (!request) return undefined
    const call = { startedAt: performance.now(), request }
    this.#calls.push(call)
    return call
  }

  #settle(call: RecordedCall, answer: object): void {
    if (call.answer) return
    const rank = this.#answered++
    call.answer = this.#take({ rank, ...answer }) ?? JSON.stringify({ rank })
  }

  /** Its JSON, if that fits. */
  #take(part: object): string | undefined {
    const json = this.#room! > 0 ? toJson(part) : undefined
    const bytes = json ? Buffer.byteLength(json) : Infinity
    if (bytes > this.#room!) return void (this.#isComplete = false)
    this.#room! -= bytes
    return json
  }

  /** Returns the room. A notebook runs neither TypeScript nor the cells of a subagent. */
  #open(): number {
    const { agent, name, arguments: args } = this.#exec
    const isPython = name !== CODE_TOOL || (args as { language?: string }).language === MAIN_LANGUAGE
    this.#file =
      isPython && agent && agent.session.header.origin !== 'subagent' ? fileOf(this.#plugin, agent) : undefined
    if (!this.#file) return 0
    this.#budget = findConversation(agent!)?.disk?.outputs
    // Half, so that records and later cells still have room.
    const share = (this.#budget?.room ?? Infinity) / 2
    try {
      return Math.min(share, MAX_CELL_BYTES, MAX_FILE_BYTES - sizeOf(this.#file))
    } catch (error) {
      debugLog.failure('keep the answers of tools')(error)
      return 0
    }
  }
}

function sizeOf(file: string): number {
  return comingSizes.get(file) ?? statSync(file, { throwIfNoEntry: false })?.size ?? 0
}

async function appendLine(file: string, line: string, bytes: number): Promise<void> {
  const size = sizeOf(file) + bytes
  comingSizes.set(file, size)
  try {
    await appending.runExclusive(async () => {
      await mkdir(dirname(file), PRIVATE_FOLDER)
      await writeFile(file, inPieces(line), { ...PRIVATE_FILE, flag: 'a' })
    })
  } finally {
    if (comingSizes.get(file) === size) comingSizes.delete(file)
  }
}

/** By the id of each cell's first sub-call. */
export async function readAnswers(plugin: PluginInstance, agent: Agent): Promise<Map<string, KeptAnswers>> {
  const file = plugin.problem ? undefined : fileOf(plugin, agent)
  const text =
    file &&
    (await appending
      .runExclusive(() => readFile(file, 'utf8'))
      .catch(debugLog.failureUnlessMissing('read the answers of tools')))
  const lines = (text ?? '').split('\n').flatMap(line => {
    try {
      return lineSchema.parse(JSON.parse(line))
    } catch {
      return []
    }
  })
  return new Map(lines.map(({ cell, ...answers }) => [cell, answers]))
}

/** The log's first landmark is the same in all forks. */
function fileOf({ dsh, host }: PluginInstance, agent: Agent): string | undefined {
  const first = firstLandmarks.get(agent) ?? dsh.landmarks(agent.session)[0]
  if (!first) return undefined
  firstLandmarks.set(agent, first)
  return join(host.state.path, 'answers', storageId(first))
}

/** The cell did not get this call's result. A notebook waits as long, so that a timeout in the cell expires again. */
function unanswered({ startedAt }: RecordedCall): object {
  return { ...UNANSWERED, delay: Math.ceil((performance.now() - startedAt) / 1000) + DELAY_MARGIN_S }
}

/** The kernel is not sent a value that JSON cannot hold, or that is nested too deeply. */
function toJson(part: object): string | undefined {
  try {
    return Object.values(part).some(each => isTooDeep(each)) ? undefined : JSON.stringify(part)
  } catch {
    return undefined
  }
}
