import { setTimeout as sleep } from 'node:timers/promises'
import type { CellResult } from '../../src/output/types.ts'
import { KernelError, RuntimeError } from '../../src/support/errors.ts'
import { within } from '../../src/support/waiting.ts'
import { demand } from './findings.ts'
import { HostKilled, type RemoteShell } from './product.ts'
import type { Random } from './random.ts'
import { cue, MARK, type Script } from './script.ts'

/** Beyond every timeout that the soak configures, so that only a hang gets here. */
export const HANG_MS = 300_000

/** Resolves to the answer, or to the product's account of why there is none. */
export async function answerOf<T>(call: Promise<T>): Promise<T | Error> {
  const answer = await within(HANG_MS, Promise.allSettled([call]))
  demand(answer, `the call did not end within ${HANG_MS} ms`)
  const [outcome] = answer
  if (outcome.status === 'fulfilled') return outcome.value
  const error = outcome.reason as Error
  demand(
    [KernelError, RuntimeError, HostKilled].some(kind => error instanceof kind),
    `the call threw ${error.stack}`,
  )
  return error
}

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

  /** What its first line shows, if all of that line got through. */
  get found(): { digest?: string; variables: string } | undefined {
    const [, digest, variables] = /^<.*?>(?: input=(\w+))? ?(.*)\n/.exec(this.#streamed) ?? []
    return variables === undefined ? undefined : { digest, variables }
  }

  run(shell: RemoteShell): Promise<CellResult | Error> {
    const { code, mark, background } = this.script
    const answer = shell.run({
      code,
      value: 'json',
      ...(background && { background: { title: mark } }),
      signal: this.#abort.signal,
      echo: text => this.#echo(text),
      onOutput: ({ stream, text }) => this.#hear(stream === 'stdout' ? text : ''),
    })
    return answerOf(answer).finally(() => {
      this.#ended = true
      this.#end.resolve()
    })
  }

  /** Whether the cell says that it ran all of its steps. */
  isWhole({ status }: CellResult): boolean {
    return status === 'ok' || status === 'exception'
  }

  /** Whether it raised because the sync before a tool call failed. Its steps come before that. */
  missedTool({ traceback }: CellResult): boolean {
    return traceback.includes('the call was not made')
  }

  /** Without a result, only what it streamed is checked. */
  checkOutput(agent: string, result?: CellResult): void {
    const { mark, stdout, stderr, calls, twist } = this.script
    const [first = '', ...rest] = this.#streamed.split(/(?<=\n)/)
    const printed = rest.join('')
    demand(first.lastIndexOf(mark) === 0 || mark.startsWith(first), `it began by printing ${first}`)
    demand(stdout.startsWith(printed), `it printed ${printed}`)
    if (!result) return
    for (const [found, owner] of JSON.stringify(result).matchAll(MARK)) demand(owner === agent, `${found} crossed over`)
    demand(result.stdout.trim() === this.#streamed.trim(), `its result is not what it streamed: ${this.#streamed}`)
    if (!this.isWhole(result)) return
    demand(first.endsWith('\n') && printed === stdout && result.stderr.trim() === stderr.trim(), 'output is missing')
    if (this.missedTool(result)) return
    demand((result.status === 'exception') === (twist === 'throw'), `its status is ${result.status}`)
    if (result.status === 'ok') demand(result.value === JSON.stringify(calls.map(answerTo)), 'its value is wrong')
    else demand(result.traceback.includes('Error: as planned'), 'its exception is wrong')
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
