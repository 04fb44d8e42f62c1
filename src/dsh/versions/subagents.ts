// Waits for the answer of dsh's `subagent` tool. Going through that tool keeps its config, guards and approvals.
import { AsyncLocalStorage } from 'node:async_hooks'
import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { ToolDefinition, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { Mutex } from 'async-mutex'
import { debugLog } from '../../support/log.ts'
import { ignore, onAbort } from '../../support/waiting.ts'
import type { Features } from './features.ts'
import { hasMethods } from './modules.ts'

export const SUBAGENT_TOOL = 'subagent'

/** The subagents that one cell waits for. */
export interface Delegations {
  argumentsFor(tool: ToolDefinition | undefined, description: string, prompt: string): Record<string, unknown>
  /** Runs a call of the tool to the subagent's end. A successful result has the answer's text as its value. */
  answer(description: string, execute: () => Promise<ToolExecutionResult>): Promise<ToolExecutionResult>
}

interface ActivationSpec {
  label: string
  delivery: 'parent' | 'caller'
  signal: AbortSignal
}

interface Activation {
  result: Promise<{ output: ContentBlock[]; stopReason: string; diagnostic?: string }>
  dispose(): Promise<void>
}

type Start = (spec: ActivationSpec) => Promise<Activation>

/** A call of the tool that has not started its subagent yet. */
interface Expected {
  label: string
  takeOver?: (spec: ActivationSpec, start: Start) => Promise<Activation>
}

const expected = new AsyncLocalStorage<Expected>()
const intercepted = new WeakSet<object>()

/** Returns a maker of `Delegations`, or throws. */
export function adaptSubagents(service: object, features: Features): () => Delegations {
  if (hasMethods(service, 'startActivation')) return () => new Activations(service, features)
  if (hasMethods(service, 'start')) return () => foregroundRuns(features)
  throw new Error('its subagents service has neither startActivation() nor start()')
}

function textOf(blocks: ContentBlock[]): string {
  return blocks.flatMap(block => (block.type === 'text' ? [block.text] : [])).join('')
}

function unanswered(features: Features): Error {
  const notice = features.turnOff('delegate', 'its subagent tool returned no answer')
  return new Error(`the subagent was started, and runs in the background. ${notice}`)
}

/** Before dsh 0.2.1 the tool itself can wait. */
function foregroundRuns(features: Features): Delegations {
  return {
    argumentsFor(tool, description, prompt) {
      const canChoose = 'run_in_background' in ((tool?.parameters.properties as object | undefined) ?? {})
      return { description, prompt, ...(canChoose && { run_in_background: false }) }
    },
    async answer(_description, execute) {
      const result = await execute()
      if (result.isError) return result
      const { output } = result.value as unknown as { output?: ContentBlock[] }
      if (!output) throw unanswered(features)
      return { ...result, value: textOf(output) }
    },
  }
}

/**
 * From dsh 0.2.1 the tool answers at once, and has the subagent report to its parent's model. The service can deliver
 * to a caller instead, but only the tool knows the configured provider, model, preset and depth limit. So the tool is
 * called, and its one request to the service is changed on the way.
 */
class Activations implements Delegations {
  readonly #features: Features
  readonly #running = new Set<Promise<unknown>>()
  readonly #starting = new Mutex()

  constructor(service: object, features: Features) {
    this.#features = features
    interceptStarts(Object.getPrototypeOf(service))
  }

  argumentsFor(_tool: unknown, description: string, prompt: string): Record<string, unknown> {
    return { description, prompt }
  }

  async answer(label: string, execute: () => Promise<ToolExecutionResult>): Promise<ToolExecutionResult> {
    let text: string | undefined
    const takeOver = async (spec: ActivationSpec, start: Start) => {
      const activation = await this.#startInTurn(() => start({ ...spec, delivery: 'caller' }))
      text = await answerOf(activation, spec.signal)
      return activation
    }
    const result = await expected.run({ label, takeOver }, execute)
    if (result.isError) return result
    if (text === undefined) throw unanswered(this.#features)
    return { ...result, value: text, content: [...result.content, { type: 'text', text }] }
  }

  /** dsh limits the active subagents, to 8 by default. One too many waits for another of the same cell to end. */
  #startInTurn(start: () => Promise<Activation>): Promise<Activation> {
    return this.#starting.runExclusive(async () => {
      for (;;) {
        const others = [...this.#running]
        try {
          const activation = await start()
          const ended: Promise<unknown> = activation.result.catch(ignore).then(() => this.#running.delete(ended))
          this.#running.add(ended)
          return activation
        } catch (error) {
          if ((error as { code?: string }).code !== 'ACTIVATION_LIMIT_REACHED' || others.length === 0) throw error
          await Promise.race(others)
        }
      }
    })
  }
}

/** Every request but the expected one passes unchanged, so this can stay in place after the plugin has gone. */
function interceptStarts(prototype: { startActivation: Start }): void {
  if (intercepted.has(prototype)) return
  intercepted.add(prototype)
  const { startActivation } = prototype
  prototype.startActivation = function (spec) {
    const call = expected.getStore()
    const takeOver = call?.label === spec.label && spec.delivery === 'parent' && call.takeOver
    if (!takeOver) return startActivation.call(this, spec)
    // The subagent runs in this async context too, and its own requests are not the cell's.
    call.takeOver = undefined
    return takeOver(spec, changed => startActivation.call(this, changed))
  }
}

async function answerOf(activation: Activation, signal: AbortSignal): Promise<string> {
  const stop = () => void activation.dispose().catch(debugLog.failure('stop a subagent'))
  const stopListening = onAbort(signal, stop)
  try {
    const { output, stopReason, diagnostic } = await activation.result
    const text = textOf(output)
    if (stopReason === 'completed') return text
    const ending = `the subagent did not finish (${stopReason})`
    throw new Error([ending, diagnostic, text && `It had written:\n${text}`].filter(Boolean).join('\n'))
  } finally {
    stopListening()
  }
}
