// The faults that every platform has, and the ways in which a platform makes its own.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { KernelConfigInput } from '../../src/config.ts'
import type { CellResult } from '../../src/output/types.ts'
import { within } from '../../src/support/waiting.ts'
import type { Twist } from './dialects.ts'
import type { Disk } from './disk.ts'
import type { Random } from './random.ts'
import type { World } from './world.ts'

/** How often a fault strikes, in proportion to the others. One that strikes all conversations is rare. */
export const SHARES = { common: 100, rare: 20, rarest: 5 }
/** How long a disk stays full if no answer tells of it. */
const UNNOTICED_MS = 15_000
const KILL_KERNEL = readFileSync(join(import.meta.dirname, 'kill_kernel.py'), 'utf8')

/** A container or a pod that runs. The product may still be starting it, or already removing it. */
export interface Running {
  id: string
  conversation?: string
}

/** An engine or a cluster that is the soak's alone. */
export interface Platform {
  config: KernelConfigInput
  /** Those that only this platform has. */
  faults: Fault[]
  running(): Promise<Running[]>
  /** Names every sandbox and home that it holds. */
  contents(): Promise<string[]>
  /** Removes all but its images, and ends it. */
  stop(): Promise<void>
}

export interface Scene {
  world: World
  platform: Platform
  random: Random
}

/** Why a fault had no effect, if it had none. It found no target or met another fault, and is tried again. */
export type Miss = Promise<string | void>

export interface Fault {
  name: string
  share: number
  /** It can keep the host from removing something, which is then left for a sweep. */
  needsSweep?: true
  strike(scene: Scene): Miss
}

/** Rides in the next cell that anyone sends, and has struck when the answer says what it should. */
function inCell(name: string, twist: Twist, expected: RegExp): Fault {
  const strike = async ({ world }: Scene) => {
    const result = await new Promise<CellResult | undefined>(settle => world.planted.push({ twist, settle }))
    if (!expected.test(result?.traceback ?? '')) return result?.traceback || 'the cell did not run'
  }
  return { name, share: SHARES.common, strike }
}

export function onSandbox(name: string, harm: (id: string, scene: Scene) => Miss): Fault {
  const strike = async (scene: Scene) => {
    const sandbox = scene.random.pick(await scene.platform.running().catch(() => []))
    const target = scene.world.targets.get(sandbox?.conversation ?? '')
    if (!sandbox || !target) return 'no container was running'
    return target.diary.during(name, () => harm(sandbox.id, scene).catch(String))
  }
  return { name, share: SHARES.common, strike }
}

/** Two of one kind never overlap, though two kinds may. */
function onEveryone(name: string, share: number, harm: (scene: Scene) => Miss): Fault {
  let isStriking = false
  const strike = async (scene: Scene) => {
    if ((await scene.platform.running().catch(() => [])).length === 0) return 'no container was running'
    if (isStriking) return 'the one before it had not ended'
    isStriking = true
    return scene.world.everyone.during(name, () => harm(scene)).finally(() => (isStriking = false))
  }
  return { name, share, strike }
}

/** Ends the host, or what runs its containers, and starts that again. */
export function outage(name: string, share: number, restart: (scene: Scene) => Promise<void>): Fault {
  return { ...onEveryone(name, share, restart), needsSweep: true }
}

/** The command that kills one of a sandbox's kernels. It fails if there is none. */
export function killKernelCommand(random: Random): string[] {
  return ['python3', '-S', '-c', KILL_KERNEL, String(random.between(0, 5))]
}

export async function cutStream(id: string, { world, random }: Scene): Miss {
  if (!(await world.product.call('cut', id, random.between(0, 5)))) return 'it had no stream'
}

async function abort({ world, random }: Scene): Miss {
  const calls = [...world.targets.values()].flatMap(({ calls, diary }) => calls.map(call => ({ call, diary })))
  const { call, diary } = random.pick(calls.filter(each => !each.call.script.twist && !each.call.cancelled)) ?? {}
  if (!call || !diary) return 'no call was under way'
  let status = 'refused'
  const stopListening = world.product.onAnswer((code, answer) => {
    if (code === call.script.code && !(answer instanceof Error)) status = answer.status
  })
  await diary.during(`abort of ${call.script.mark}`, () => call.cancel()).finally(stopListening)
  if (status !== 'abort') return 'the call ended first'
}

/** It stays full until an answer has told of it, and for a while longer. */
export function fullDisk(name: string, disk: Disk): Fault {
  return onEveryone(name, SHARES.rare, async ({ world, random }) => {
    const noticed = Promise.withResolvers<true>()
    const stopListening = world.product.onAnswer((_, answer) => {
      const words = answer instanceof Error ? [answer.message] : [answer.traceback, ...answer.notes]
      if (/no space left|ENOSPC/i.test(words.join())) noticed.resolve(true)
    })
    return disk
      .whileFull(async () => {
        if (!(await within(UNNOTICED_MS, noticed.promise))) return 'no answer told of it'
        await sleep(random.between(0, 2000))
      })
      .finally(stopListening)
  })
}

export const KILLED_HOST = outage('host killed', SHARES.rare, ({ world }) => world.product.kill())

export const IN_CELLS: Fault[] = [
  { name: 'abort at a random moment', share: SHARES.common, strike: abort },
  inCell('abort of a busy loop', 'spin', /All variables are kept/),
  inCell('abort of a cell that cannot be interrupted', 'stubborn', /ignored the interrupt/),
  inCell('kernel exits in a cell', 'crash', /exited with code 7/),
  inCell('out of memory', 'hog', /ran out of memory/),
]
