import { setTimeout as sleep } from 'node:timers/promises'
import { Conversation } from './conversation.ts'
import { type Fault, KILLED_HOST, type Platform } from './faults.ts'
import { gist } from './findings.ts'
import type { World } from './world.ts'

export interface Round {
  /** The numbers of its conversations. */
  conversations: number[]
  faults: Fault[]
  /** At least this many run. */
  cells: number
}

/** Leaves cells for the last faults to strike. */
const LAST_FAULT_AT = 0.9
const MAX_MISSES = 60
const TICK_MS = 200
const MAX_RETRY_MS = 3000

/** `count` faults in their shares, but one of each kind at least. */
export function schedule(kinds: Fault[], count: number): Fault[] {
  const turns = kinds.flatMap(kind => Array.from({ length: count + 1 }, (_, turn) => ({ kind, at: turn / kind.share })))
  const earliest = turns.sort((a, b) => a.at - b.at).slice(0, Math.max(count, kinds.length))
  return earliest.map(({ kind }) => kind)
}

/** The first half has all kills of the host, so that one host lives through the second and shows what it leaks. */
export function halves(faults: Fault[]): [Fault[], Fault[]] {
  const byKind = faults.toSorted((a, b) => a.name.localeCompare(b.name))
  const { first = [], second = [] } = Object.groupBy(byKind, (fault, index) =>
    fault === KILLED_HOST || index % 2 === 0 ? 'first' : 'second',
  )
  return [first, second]
}

/** Lets the conversations talk until the cells have run and the faults have struck, or something is wrong. */
export async function converse(round: Round, world: World, platform: Platform): Promise<void> {
  const { findings, planted } = world
  const conversations = round.conversations.map(index => new Conversation(index, world))
  const cellsBefore = findings.total('Cells')
  const cells = () => findings.total('Cells') - cellsBefore
  const sound = () => findings.violations.length === 0
  let struck = 0

  // Faults are due by the count of cells and not by the clock, so that a slow machine gets the same mix.
  const inflict = async ({ name, strike }: Fault, index: number) => {
    const random = world.random.fork(`fault ${index} of ${round.conversations}`)
    const due = random.between(1, Math.ceil(round.cells * LAST_FAULT_AT))
    const [lateMs, dice] = [random.between(0, TICK_MS), random.fork('strike')]
    while (sound() && cells() < due) await sleep(TICK_MS + lateMs)
    for (let misses = 0; sound(); misses++) {
      const miss = await strike({ world, platform, random: dice })
      if (!miss) {
        struck++
        return findings.count('Faults', name)
      }
      findings.count('Faults that had no effect, and were tried again', `${name}: ${gist(miss)}`)
      if (misses === MAX_MISSES) findings.violations.push(`"${name}" never had its effect. The last time: ${miss}`)
      await sleep(Math.min(TICK_MS * misses, MAX_RETRY_MS) + lateMs)
    }
  }

  const talk = async () => {
    const goOn = () => sound() && (cells() < round.cells || struck < round.faults.length)
    await Promise.all(conversations.map(conversation => conversation.talk(goOn)))
    for (const { settle } of planted.splice(0)) settle(undefined)
  }
  await Promise.all([talk(), ...round.faults.map(inflict)])
  await Promise.all(conversations.map(conversation => conversation.finish()))
}
