import { dirname, join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { STORE, storeId } from '../../src/runtime/labels.ts'
import { type Conversation, converse, type Defer, newPlace, type Outcome, type Place, TASK } from '../support/dsh.ts'
import { isAtLeast } from '../support/dsh-command.ts'
import { connect } from '../support/engines.ts'
import { call, type ModelRequest, type Step } from '../support/model.ts'

/** After this, dsh's own `run_code` is the model's only tool. */
export const PTC_MODE = { DSH_TOOLS_MODE: isAtLeast('0.1.2') ? 'ptc' : 'code' }

/** A timeout that expires only when the plugin `probes` lets time pass. */
export const LONG_TIMEOUT_MS = 590_000

export const EVENTUALLY = { timeout: 30_000, interval: 200 }

export interface SharedConversation {
  /** Its members exist once the conversation has started. */
  place: Place
  /** Adds steps to the conversation, and a test of the results that the model read for them. */
  test(title: string, steps: Step[], check: (results: string[], outcome: Outcome) => unknown): void
  /** Adds the steps for another prompt, and returns that prompt. */
  script(prompt: string, steps: Step[]): string
}

/** One run of dsh for all tests of a file or a `describe`, since each run takes seconds. `prepare` runs before dsh starts. */
export function sharedConversation(
  conversation: Conversation & { prepare?(place: Place): void } = {},
): SharedConversation {
  const steps: Step[] = []
  const scripts = { ...conversation.scripts }
  /** How many results the model had read at each step. */
  const read: number[] = []
  const cleanUps: Parameters<Defer>[0][] = []
  const defer: Defer = cleanUp => void cleanUps.unshift(cleanUp)
  const place = {} as Place
  let outcome: Outcome

  beforeAll(async () => {
    Object.assign(place, await newPlace('headless', defer, conversation.dsh))
    conversation.prepare?.(place)
    const counted = [...steps, 'done'].map((step, index): Step => (results, request) => {
      read[index] = results.length
      return typeof step === 'function' ? step(results, request) : step
    })
    outcome = await converse(
      { drive: { actions: [{ say: TASK }] }, ...conversation, place, scripts, steps: counted },
      defer,
    )
  }, 240_000)
  afterAll(async () => {
    for (const cleanUp of cleanUps) await cleanUp()
  })
  return {
    place,
    test(title, more, check) {
      const [from, to] = [steps.length, steps.push(...more)]
      test(title, async () => {
        expect(read[to], 'the conversation ended before these steps did').toBeDefined()
        await check(outcome.results.slice(read[from], read[to]), outcome)
      })
    },
    script(prompt, more) {
      scripts[prompt] = more
      return prompt
    },
  }
}

/** A step that first looks at the world, or changes it. */
export function after(work: () => unknown, step: Exclude<Step, (...args: never[]) => unknown>): Step {
  return async () => {
    await work()
    return step
  }
}

export function runCode(language: string, code: string, more: object = {}) {
  return call('run_kernel_code', { language, code, ...more })
}

/** The ids of the containers that have a workspace of this place. */
export async function containersOf({ home }: Place): Promise<string[]> {
  const { docker } = await connect()
  const containers = await docker.listContainers({ all: true, filters: { label: ['dsh-kernelbox'] } })
  return containers
    .filter(({ Mounts }) => Mounts.some(({ Source }) => Source?.startsWith(dirname(home))))
    .map(({ Id }) => Id)
}

export async function volumesOf({ home }: Place): Promise<string[]> {
  const { docker } = await connect()
  const { Volumes } = await docker.listVolumes({ filters: { label: [`${STORE}=${storeId(join(home, 'kernelbox'))}`] } })
  return (Volumes ?? []).map(({ Name }) => Name)
}

export function toolNames({ tools }: ModelRequest): string[] {
  return tools.map(tool => tool.name)
}

export function systemOf({ messages }: ModelRequest): string {
  return messages[0]!.text
}

/** The prompt's fenced Python: the example, if there is one, and then the signatures. */
export function pythonBlocks(request: ModelRequest): string[] {
  return [...systemOf(request).matchAll(/^```python\n(.*?)\n```$/gms)].map(([, code]) => code!)
}

/** The log's sub-call events, as their data. */
export function subCalls({ driven }: Outcome, name?: string) {
  const of = (type: RegExp) =>
    driven.events.filter(event => type.test(event.type) && (!name || event.data.name === name)).map(event => event.data)
  return { started: of(/^tool\/(ptc|code)-dispatch-start$/), settled: of(/^tool\/(ptc|code)-dispatch$/) }
}

/** A tool's result as the model reads it when the cell raised. */
export function raised(error: string | RegExp) {
  const source = typeof error === 'string' ? error.replace(/[^\w ]/g, '\\$&') : error.source
  return expect.stringMatching(new RegExp(`<traceback>\\n.*${source}`, 's'))
}
