import { subscribe } from 'node:diagnostics_channel'
import { readFileSync } from 'node:fs'
import type { ClientRequest } from 'node:http'
import type { Socket } from 'node:net'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Container } from 'dockerode'
import type { CellResult } from '../../src/output/types.ts'
import { CONVERSATION, type Engine, listContainers } from '../../src/runtime/docker/index.ts'
import { ignore } from '../../src/support/waiting.ts'
import type { RestartableEngine } from '../../test/support/engines.ts'
import type { Conversation, World } from './conversation.ts'
import type { Twist } from './dialects.ts'
import type { Random } from './random.ts'

const KILL_KERNEL = readFileSync(join(import.meta.dirname, 'kill_kernel.py'), 'utf8')

export interface Targets {
  world: World
  conversations: Conversation[]
  /** The soak's own engine, and a client of it. */
  daemon: RestartableEngine
  engine: Engine
}

/** Why a fault had no effect, if it had none. It found no target or met another fault, and is tried again. */
type Miss = Promise<string | void>
export type Fault = (targets: Targets, random: Random) => Miss

/** The host's end of each container's attach stream. */
const attachments = new Map<string, Socket>()
subscribe('http.client.request.created', message => {
  const { request } = message as { request: ClientRequest }
  const id = /\/containers\/(\w+)\/attach/.exec(request.path)?.[1]
  if (!id) return
  request.once('upgrade', (_, socket: Socket) => {
    attachments.set(id, socket)
    socket.once('close', () => attachments.delete(id))
  })
})

const abort: Fault = async ({ conversations }, random) => {
  const calls = conversations.flatMap(({ agents, diary }) => agents.map(({ call }) => ({ call, diary })))
  const { call, diary } = random.pick(calls.filter(each => each.call && !each.call.script.twist)) ?? {}
  if (!call || !diary) return 'no call was under way'
  await diary.during(`abort of ${call.script.mark}`, () => call.cancel())
}

/** Rides in the next cell that anyone sends, and has struck when the answer says what it should. */
function inCell(twist: Twist, expected: RegExp): Fault {
  return async ({ world }) => {
    const result = await new Promise<CellResult | undefined>(settle => world.planted.push({ twist, settle }))
    if (!expected.test(result?.traceback ?? '')) return result?.traceback || 'the cell did not run'
  }
}

/** Strikes a running container, even one that the product is still starting or already removing. */
function onContainer(name: string, strike: (container: Container, random: Random) => Miss): Fault {
  return async ({ engine, conversations }, random) => {
    const running = (await listContainers(engine).catch(() => [])).filter(({ state }) => state === 'running')
    const target = random.pick(running)
    const conversation = conversations.find(({ id }) => id === target?.labels[CONVERSATION])
    if (!target || !conversation) return 'no container was running'
    const container = engine.docker.getContainer(target.id)
    return conversation.diary.during(name, () => strike(container, random).catch(String))
  }
}

async function killKernel(container: Container, random: Random): Miss {
  const Cmd = ['python3', '-S', '-c', KILL_KERNEL, String(random.between(0, 1))]
  const exec = await container.exec({ Cmd, AttachStdout: true, AttachStderr: true })
  const output = await text(await exec.start({}))
  if ((await exec.inspect()).ExitCode !== 0) return `no kernel was killed: ${output}`
}

async function pause(container: Container, random: Random): Miss {
  await container.pause()
  await sleep(random.between(100, 7000))
  // The product may have removed it meanwhile.
  await container.unpause().catch(ignore)
}

async function cut({ id }: Container): Miss {
  if (!attachments.has(id)) return 'nothing was attached'
  attachments.get(id)!.destroy(Object.assign(new Error('read ECONNRESET'), { code: 'ECONNRESET' }))
}

export const RECURRING: Record<string, Fault> = {
  'abort at a random moment': abort,
  'abort of a busy loop': inCell('spin', /All variables are kept/),
  'abort of a cell that cannot be interrupted': inCell('stubborn', /ignored the interrupt/),
  'kernel exits in a cell': inCell('crash', /exited with code 7/),
  'out of memory': inCell('hog', /ran out of memory/),
  'kernel killed': onContainer('kernel killed', killKernel),
  'container killed': onContainer('container killed', container => container.kill().then(ignore)),
  'container paused': onContainer('container paused', pause),
  'attach stream cut': onContainer('attach stream cut', cut),
}

export const restartEngine: Fault = async ({ daemon, conversations }, random) => {
  const signal = random.pick(['SIGTERM', 'SIGKILL'] as const)
  const restarted = daemon.restart(signal)
  await Promise.all(conversations.map(({ diary }) => diary.during(`engine restarted by ${signal}`, () => restarted)))
}
