import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Agent } from './agent.ts'
import { answerOf, type Call } from './call.ts'
import { Diary } from './diary.ts'
import { HostKilled, type RemoteConversation } from './product.ts'
import type { Random } from './random.ts'
import { Workspace } from './workspace.ts'
import type { Target, World } from './world.ts'

const RETRY_MS = 500
/** The most cells of one agent in a turn. The first turn has few, so that a short run gets past it. */
const [FEW_CELLS, MANY_CELLS] = [9, 35]
/** A call may learn of the last fault, and the next of a spare name. */
const FINAL_CALLS = 4

/** A top-level agent, a subagent in the same Python kernel and a JavaScript session, at work in one container. */
export class Conversation implements Target {
  readonly diary: Diary
  readonly #id: string
  readonly #agents: Agent[]
  readonly #world: World
  readonly #random: Random
  readonly #workspace: Workspace
  readonly #kernels: RemoteConversation
  /** The whole life of its last fork. */
  #fork?: Promise<void>

  /** Every second one works in a synced copy of its workspace. A fork has its `parent`'s workspace, and no subagent. */
  constructor(index: number, world: World, parent?: Conversation) {
    const id = (this.#id = parent ? `${parent.#id}f${index}` : `c${index}`)
    const diary = (this.diary = new Diary(world.findings, world.everyone))
    const random = (this.#random = world.random.fork(id))
    const place = parent ? parent.#workspace : { path: join(world.folder, id), synced: world.pods || index % 2 === 1 }
    const workspace = (this.#workspace = new Workspace(id, place, diary, world.findings))
    this.#world = world
    this.#kernels = world.product.conversation(id, { workspace: place.path, synced: place.synced })
    const cast = [
      { language: 'python', key: `${id}.main`, ownsShared: true },
      { language: 'typescript', key: `${id}.js` },
      { language: 'python', key: `${id}.sub`, ownsShared: false },
    ] as const
    const shells = cast.slice(0, parent ? 2 : 3).map(spec => this.#kernels.shell(spec))
    this.#agents = shells.map(shell => new Agent(shell, { world, random, diary, workspace }))
    world.targets.set(id, this)
  }

  get calls(): Call[] {
    return this.#agents.flatMap(({ calls }) => [...calls])
  }

  /** Takes turns of several cells, with rests in which its container may have to give way. */
  async talk(goOn: () => boolean): Promise<void> {
    const random = this.#random
    for (let turn = 0; goOn(); turn++) {
      if (this.#isDue(turn, 15, random)) await this.#close(false)
      const working = this.#agents.filter((_, index) => turn === 0 || index === turn % 3 || random.oneIn(2))
      const began = performance.now()
      const most = turn === 0 ? FEW_CELLS : MANY_CELLS
      await Promise.all(working.map(agent => this.#work(agent, random.fork(`${agent.name} ${turn}`), most, goOn)))
      // In proportion to the turn, so that as many rest at a time on a slow machine as on a fast one.
      const restUntil = performance.now() + ((performance.now() - began) * random.between(0, 80)) / 100
      if (this.#isDue(turn + 1, 3, random) && goOn()) await this.#branch(turn, goOn)
      while (goOn() && performance.now() < restUntil) await sleep(100)
    }
    await this.#fork
  }

  /** Once the faults are over: every shell must work again, and hold what it should. */
  async finish(): Promise<void> {
    for (const agent of this.#agents) {
      await agent.jobEnded()
      let isChecked = false
      for (let calls = 0; calls < FINAL_CALLS && !isChecked && this.#isSound; calls++) {
        isChecked = !!(await agent.send('audit')) && agent.settled
      }
      if (!isChecked && this.#isSound) this.diary.accuse(`${agent.name} ran no cell after the last fault`)
    }
    await this.#end()
  }

  get #isSound(): boolean {
    return this.#world.findings.violations.length === 0
  }

  /** In the short form, half of the conversations take a rare step before their second turn. */
  #isDue(turn: number, rarity: number, random: Random): boolean {
    return random.oneIn(this.#world.short && turn === 1 ? 2 : rarity)
  }

  async #work(agent: Agent, random: Random, most: number, goOn: () => boolean): Promise<void> {
    const sheds = random.oneIn(agent.name.endsWith('.sub') ? 2 : 10)
    const cells = random.between(Math.floor(most / 3), most)
    for (let cell = 0; cell < cells && goOn(); cell++) {
      const planted = this.#world.planted.shift()
      const result = await agent.send(!sheds ? 'rich' : cell < 2 ? 'shedding' : 'plain', planted?.twist)
      planted?.settle(result)
      if (random.oneIn(10)) await agent.undo(random.between(1, 3))
      if (random.oneIn(this.#world.short ? 15 : 40)) agent.startJob()
      const thinkingMs = random.oneIn(2) ? random.between(1, 100) : 0
      if (!result || thinkingMs) await sleep(result ? thinkingMs : RETRY_MS)
    }
  }

  /** Makes a fork, which takes one turn of its own while this conversation goes on. */
  async #branch(turn: number, goOn: () => boolean): Promise<void> {
    await this.#fork
    const fork = new Conversation(turn, this.#world, this)
    const random = fork.#random
    const heirs: Agent[] = []
    for (const [index, heir] of fork.#agents.entries()) {
      const cellsAgo = random.oneIn(2) ? 0 : random.between(1, 4)
      if (await this.#agents[index]!.forkTo(heir, cellsAgo)) heirs.push(heir)
    }
    fork.diary.inherit(this.diary)
    const live = async (heir: Agent) => {
      await fork.#work(heir, random.fork(heir.name), FEW_CELLS, goOn)
      await heir.jobEnded()
      if (goOn()) await heir.send('audit')
    }
    this.#fork = Promise.all(heirs.map(live)).then(() => fork.#end())
  }

  async #end(): Promise<void> {
    await this.#close(true)
    this.#workspace.checkJournal()
    this.#world.targets.delete(this.#id)
  }

  async #close(forget: boolean): Promise<void> {
    const { product } = this.#world
    this.diary.write(forget ? 'closed for good' : 'closed, to be resumed')
    const { life } = product
    const closing = Promise.all(this.#agents.map(agent => agent.closing(forget))).then(() =>
      this.#kernels.close({ forget }),
    )
    const outcome = await answerOf(closing).catch((violation: Error) => violation)
    await Promise.all(this.#agents.map(agent => agent.jobEnded()))
    this.#workspace.mayHaveBeenTold()
    if (outcome instanceof Error && !(outcome instanceof HostKilled)) {
      this.diary.accuse(`${this.#id} did not close: ${outcome.message}`)
    } else if (forget && life !== product.life) await this.#close(true)
  }
}
