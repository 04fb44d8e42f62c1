import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Conversation as Kernels } from '../../src/core/conversation.ts'
import type { KernelHost } from '../../src/core/host.ts'
import type { CellResult } from '../../src/output/types.ts'
import { within } from '../../src/support/waiting.ts'
import { Agent } from './agent.ts'
import { HANG_MS } from './call.ts'
import type { Twist } from './dialects.ts'
import { Diary } from './diary.ts'
import type { Findings } from './findings.ts'
import type { Random } from './random.ts'
import { JOURNAL, MARK } from './script.ts'

const RETRY_MS = 500

/** What the conversations of a run share. */
export interface World {
  host: KernelHost
  /** Where their workspaces go. */
  folder: string
  random: Random
  findings: Findings
  /** Faults that wait for a cell to carry them. */
  planted: { twist: Twist; settle(result: CellResult | undefined): void }[]
  /** Is told of objects that must be garbage once their conversation has been closed. */
  watch(object: object): void
}

/** A top-level agent, a subagent in the same Python kernel and a JavaScript session, at work in one container. */
export class Conversation {
  readonly id: string
  readonly diary: Diary
  readonly agents: Agent[]
  readonly #world: World
  readonly #random: Random
  readonly #workspace: string
  #kernels!: Kernels

  constructor(index: number, world: World) {
    this.id = `c${index}`
    this.diary = new Diary(world.findings)
    this.#world = world
    this.#random = world.random.fork(this.id)
    this.#workspace = join(world.folder, this.id)
    const cast = [
      ['main', 'python'],
      ['sub', 'python'],
      ['js', 'typescript'],
    ] as const
    this.agents = cast.map(
      ([role, language]) => new Agent(`${this.id}.${role}`, language, this.#random, this.diary, world.findings),
    )
    mkdirSync(this.#workspace)
    this.#open()
  }

  /** Takes turns of several cells, with rests in which its container may have to give way. */
  async talk(goOn: () => boolean): Promise<void> {
    const random = this.#random
    for (let turn = 0; goOn(); turn++) {
      if (random.oneIn(15)) {
        this.diary.write('closed, to be resumed')
        await this.#close(false)
        this.#open()
      }
      const working = this.agents.filter((_, index) => index === turn % this.agents.length || random.oneIn(2))
      const began = performance.now()
      await Promise.all(working.map(agent => this.#work(agent, random.fork(`${agent.name} ${turn}`), goOn)))
      // In proportion to the turn, so that as many rest at a time on a slow machine as on a fast one.
      const restUntil = performance.now() + ((performance.now() - began) * random.between(0, 80)) / 100
      while (goOn() && performance.now() < restUntil) await sleep(100)
    }
  }

  /** Once the faults are over: every shell must work again, and hold what it should. */
  async finish(): Promise<void> {
    const { violations } = this.#world.findings
    for (const agent of this.agents) {
      // The first call may be the one that learns of the last fault.
      const works = async () => ['ok', 'exception'].includes((await agent.send('rich'))?.status ?? '')
      if (violations.length > 0 || (await works()) || (await works())) continue
      this.diary.accuse(`${agent.name} ran no cell after the last fault`)
    }
    await this.#close(true)
    this.#checkJournal()
  }

  async #work(agent: Agent, random: Random, goOn: () => boolean): Promise<void> {
    const rich = random.oneIn(2)
    const cells = random.between(10, 35)
    for (let cell = 0; cell < cells && goOn(); cell++) {
      const planted = this.#world.planted.shift()
      const result = await agent.send(rich ? 'rich' : cell === 0 ? 'shedding' : 'plain', planted?.twist)
      planted?.settle(result)
      if (this.#kernels.supervisor) this.#world.watch(this.#kernels.supervisor)
      if (result && random.oneIn(10)) await agent.undo(random.between(1, 3))
      const thinkingMs = random.oneIn(2) ? random.between(1, 100) : 0
      if (!result || thinkingMs) await sleep(result ? thinkingMs : RETRY_MS)
    }
  }

  #open(): void {
    const kernels = (this.#kernels = new Kernels(this.#world.host, this.id, {
      workspace: this.#workspace,
      readOnly: false,
    }))
    this.#world.watch(kernels)
    for (const [index, agent] of this.agents.entries()) {
      const { language, name: key } = agent
      agent.use(kernels.shell({ language, key, ownsShared: language === 'python' ? index === 0 : undefined }))
    }
  }

  async #close(forget: boolean): Promise<void> {
    const closed = await within(
      HANG_MS,
      this.#kernels.close({ forget }).then(() => true),
    )
    if (!closed) this.diary.accuse(`${this.id} did not close within ${HANG_MS} ms`)
  }

  #checkJournal(): void {
    const path = join(this.#workspace, JOURNAL)
    const written = Map.groupBy((existsSync(path) && readFileSync(path, 'utf8').match(MARK)) || [], mark => mark)
    const allowed = new Map(this.agents.flatMap(agent => [...agent.runs]))
    for (const mark of new Set([...allowed.keys(), ...written.keys()])) {
      const [times, right] = [written.get(mark)?.length ?? 0, allowed.get(mark) ?? [0]]
      if (!right.includes(times)) this.diary.accuse(`${mark} ran ${times} times here, not ${right.join(' or ')}`)
    }
  }
}
