import { setTimeout as sleep } from 'node:timers/promises'
import { Conversation } from './conversation.ts'
import { type Fault, RECURRING, restartEngine, type Targets } from './faults.ts'
import { gist } from './findings.ts'

export interface Size {
  conversations: number
  maxContainers: number
  cells: number
  /** How often each recurring fault strikes. */
  eachFault: number
  /** The run stops and fails after this long. */
  minutes: number
}

/** Leaves cells for the last faults to strike. */
const LAST_FAULT_AT = 0.9
const MAX_MISSES = 20
const TICK_MS = 200

/** Lets the conversations talk until the cells have run and the faults have struck, or something is wrong. */
export async function converse(size: Size, setting: Omit<Targets, 'conversations'>): Promise<void> {
  const { findings, random, planted } = setting.world
  const conversations = Array.from({ length: size.conversations }, (_, index) => new Conversation(index, setting.world))
  const targets = { ...setting, conversations }
  const deadline = performance.now() + size.minutes * 60_000
  const sound = () => findings.violations.length === 0 && performance.now() < deadline
  let restarting: Promise<unknown> | undefined

  // Faults are due by the count of cells and not by the clock, so that a slow machine gets the same mix.
  const inflict = async ([name, fault]: [string, Fault], index: number) => {
    const dice = random.fork(`fault ${index}`)
    const due = dice.between(1, size.cells * LAST_FAULT_AT)
    while (sound() && findings.total('Cells') < due) await sleep(TICK_MS + dice.between(0, TICK_MS))
    for (let misses = 0; sound(); misses++) {
      await restarting
      const striking = fault(targets, dice)
      if (fault === restartEngine) restarting = striking
      const miss = await striking
      if (!miss) return findings.count('Faults', name)
      findings.count('Faults that had no effect, and were tried again', `${name}: ${gist(miss)}`)
      if (misses === MAX_MISSES) findings.violations.push(`"${name}" never had its effect. The last time: ${miss}`)
      await sleep(TICK_MS * misses)
    }
  }
  const schedule = Object.entries(RECURRING).flatMap(entry => Array.from({ length: size.eachFault }, () => entry))
  schedule.push(['engine restarted', restartEngine])
  const unfinished = () => findings.total('Cells') < size.cells || findings.total('Faults') < schedule.length

  const faults = Promise.all(schedule.map(inflict))
  await Promise.all(conversations.map(conversation => conversation.talk(() => sound() && unfinished())))
  for (const { settle } of planted.splice(0)) settle(undefined)
  await faults
  if (findings.violations.length === 0 && unfinished()) findings.violations.push(`it took over ${size.minutes} minutes`)
  await Promise.all(conversations.map(conversation => conversation.finish()))
}
