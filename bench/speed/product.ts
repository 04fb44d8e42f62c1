import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { Conversation } from '../../src/core/conversation.ts'
import type { FollowOptions } from '../../src/core/execution.ts'
import type { KernelHost } from '../../src/core/host.ts'
import type { Shell } from '../../src/core/shell.ts'
import type { Bridge, CellRequest } from '../../src/core/types.ts'
import type { Language } from '../../src/languages/names.ts'
import { buildCatalogue } from '../../src/languages/python/stubs/index.ts'
import { renderResult } from '../../src/output/render.ts'
import type { CellResult } from '../../src/output/types.ts'
import type { Answer, Contender } from './contender.ts'
import { timed } from './sampling.ts'

/** About as many as dsh has of its own. */
export const USUAL_TOOLS = 20
const SAVE_WAITS = 5

/** A conversation, driven as the plugin drives one. Its container starts with its first cell. */
export class Product implements Contender {
  readonly conversation: Conversation
  readonly shell: Shell
  readonly #bridge: Bridge

  constructor(host: KernelHost, workspace: string, tools: number) {
    this.conversation = new Conversation(host, `bench:${randomUUID()}`, { workspace, readOnly: false })
    this.shell = this.conversation.shell({ language: 'python', key: this.conversation.id, ownsShared: true })
    this.#bridge = idleTools(tools)
  }

  get containerId(): string {
    return this.conversation.supervisor!.sandbox.id
  }

  start(): Promise<number> {
    return this.time()
  }

  async cell(code: string): Promise<Answer> {
    const began = performance.now()
    const { value, stdout, figures } = await this.run(code)
    return { ms: performance.now() - began, value, stdout, figures: figures.length }
  }

  newShell(language: Language): Shell {
    return this.conversation.shell({ language, key: randomUUID() })
  }

  /** Runs a cell as far as the text that a model reads, whatever its status. */
  async attempt(code: string, request: Partial<CellRequest & FollowOptions> = {}, shell = this.shell) {
    const result = await shell.run({ code, value: 'repr', bridge: this.#bridge, ...request })
    return { ...result, text: renderResult(result) }
  }

  async run(code: string, request?: Partial<CellRequest & FollowOptions>, shell?: Shell): Promise<CellResult> {
    const result = await this.attempt(code, request, shell)
    assert.equal(result.status, 'ok', result.text)
    assert.equal(result.restart, undefined)
    return result
  }

  /** Milliseconds to the right answer. */
  time(code = '1+1', value = '2', shell?: Shell): Promise<number> {
    return timed(async () => assert.equal((await this.run(code, {}, shell)).value, value))
  }

  /** Waits until the last cell's snapshot is on disk, whole, and with that variable. */
  async assertSaved(name: string, shell = this.shell): Promise<void> {
    // Each wait ends after two minutes, and 10 GB can take longer.
    for (let wait = 0; wait < SAVE_WAITS; wait++) await shell.saved()
    const { executionCount, snapshot, snapshotFailure } = await shell.status()
    const isWhole = snapshot?.count === executionCount && snapshot.names.includes(name) && snapshot.skipped.length === 0
    assert.ok(isWhole, `the last cell was not saved: ${snapshotFailure ?? JSON.stringify(snapshot?.skipped[0])}`)
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.conversation.close({ forget: true })
  }
}

/** `tool_0`, `tool_1` and so on, which do nothing. */
function idleTools(count: number): Bridge {
  const properties = { path: { type: 'string', description: 'Where to look.' }, limit: { type: 'integer' } }
  const specs = Array.from({ length: count }, (_, index) => ({
    name: `tool_${index}`,
    description: 'Does nothing, and is described at the length of a real tool. '.repeat(5),
    parameters: { type: 'object', properties },
  }))
  return { tools: buildCatalogue(specs).tools, call: async () => null }
}
