import { setTimeout as sleep } from 'node:timers/promises'
import type { Shell } from '../../src/core/shell.ts'
import { buildCatalogue } from '../../src/languages/python/stubs/index.ts'
import type { CellResult } from '../../src/output/types.ts'
import { KernelError, RuntimeError } from '../../src/support/errors.ts'
import { within } from '../../src/support/waiting.ts'
import { demand } from './findings.ts'
import type { Random } from './random.ts'
import { cue, MARK, type Script } from './script.ts'

/** Beyond every timeout that the soak configures, so that only a hang gets here. */
export const HANG_MS = 300_000

const parameters = { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] }
const { tools } = buildCatalogue([{ name: 'echo', description: 'Answers with its text.', parameters }])

/** One script on its way through a shell, with the checks that need no memory of earlier cells. */
export class Call {
  readonly script: Script
  readonly askedAt = performance.now()
  /** The texts that reached `echo` through this call's bridge. */
  readonly echoed: string[] = []
  readonly #abort = new AbortController()
  readonly #end = Promise.withResolvers<void>()
  readonly #random: Random
  readonly #onStray: (what: string) => void
  #streamed = ''
  #ended = false

  /** `onStray` is told of what arrives for this call when it should not. */
  constructor(script: Script, random: Random, onStray: (what: string) => void) {
    this.script = script
    this.#random = random
    this.#onStray = onStray
  }

  get cancelled(): boolean {
    return this.#abort.signal.aborted
  }

  /** Resolves when the call has ended. */
  cancel(): Promise<void> {
    this.#abort.abort()
    return this.#end.promise
  }

  /** An error is the product's account of why no cell could be run. */
  async run(shell: Shell): Promise<CellResult | Error> {
    const answer = shell.run({
      code: this.script.code,
      value: 'json',
      signal: this.#abort.signal,
      bridge: { tools, call: (_, { text }) => this.#echo(String(text)) },
      onOutput: ({ stream, text }) => this.#hear(stream === 'stdout' ? text : ''),
    })
    const outcome = await within(
      HANG_MS,
      answer.catch((error: Error) => error),
    )
    this.#ended = true
    this.#end.resolve()
    demand(outcome, `the call did not end within ${HANG_MS} ms`)
    if (outcome instanceof Error) {
      demand(outcome instanceof KernelError || outcome instanceof RuntimeError, `the call threw ${outcome.stack}`)
    }
    return outcome
  }

  /** Whether the cell says that it ran all of its steps. */
  isWhole({ status }: CellResult): boolean {
    return status === 'ok' || status === 'exception'
  }

  /** Returns the variables that the cell found, if that line got through. */
  checkOutput(result: CellResult, agent: string): string | undefined {
    const { mark, stdout, stderr, calls, twist } = this.script
    for (const [found, owner] of JSON.stringify(result).matchAll(MARK)) demand(owner === agent, `${found} crossed over`)
    const [first = '', ...rest] = this.#streamed.split(/(?<=\n)/)
    const printed = rest.join('')
    demand(first.startsWith(mark) || mark.startsWith(first), `it began by printing ${first}`)
    demand(stdout.startsWith(printed), `it printed ${printed}`)
    demand(result.stdout.trim() === this.#streamed.trim(), `its result is not what it streamed: ${this.#streamed}`)
    if (this.isWhole(result)) {
      demand(first.endsWith('\n') && printed === stdout && result.stderr.trim() === stderr.trim(), 'output is missing')
      demand((result.status === 'exception') === (twist === 'throw'), `its status is ${result.status}`)
    }
    if (result.status === 'ok') demand(result.value === JSON.stringify(calls.map(answerTo)), 'its value is wrong')
    if (result.status === 'exception') demand(result.traceback.includes('Error: as planned'), 'its exception is wrong')
    return first.endsWith('\n') ? first.slice(mark.length).trim() : undefined
  }

  #hear(text: string): void {
    const { mark, twist } = this.script
    if (this.#ended) this.#onStray(`output came after the call of ${mark} had ended: ${text}`)
    this.#streamed += text
    if (text && (twist === 'spin' || twist === 'stubborn') && this.#streamed.endsWith(`${cue(mark)}\n`)) {
      setTimeout(() => void this.cancel(), this.#random.between(0, 200))
    }
  }

  async #echo(text: string): Promise<string> {
    const { mark, calls } = this.script
    if (this.#ended) this.#onStray(`the tool call ${text} came after the call of ${mark} had ended`)
    if (!calls.includes(text)) this.#onStray(`the tool call ${text} crossed over to ${mark}`)
    if (this.echoed.includes(text)) this.#onStray(`the tool call ${text} was made twice`)
    this.echoed.push(text)
    if (this.#random.oneIn(3)) await sleep(this.#random.between(0, 40))
    return answerTo(text)
  }
}

function answerTo(text: string): string {
  return `${text} answered`
}
