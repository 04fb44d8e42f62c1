// The host's end of image/meter.py. Cells can end or stop that process, but cannot sign its lines.
import { createHmac, randomBytes } from 'node:crypto'
import split from 'split2'
import { z } from 'zod'
import type { Reading } from '../../output/disk-notes.ts'
import type { MeterStream } from '../../runtime/types.ts'
import type { Clock, Timer } from '../../support/clock.ts'

/** It sends a line this often. Checks are counted, and not time, so that a host that was asleep does not give up. */
const CHECK_MS = 2000
const MAX_SILENT_CHECKS = 5
const MAX_LINE_CHARS = 2 ** 16

const messageSchema = z.object({
  answered: z.number().optional(),
  isCutting: z.boolean().optional(),
  reading: z
    .object({
      bytes: z.number(),
      held: z.number(),
      largest: z.array(z.tuple([z.number(), z.string()])),
      base: z.number(),
      cut: z
        .object({
          files: z.number(),
          largest: z.array(z.tuple([z.string(), z.number(), z.string()])),
          folder: z.string(),
        })
        .optional(),
      isHidden: z.boolean(),
    })
    .optional(),
})

/** In bytes. docs/disk.md explains them. */
export interface MeterSettings {
  limit: number
  margin: number
  slack: number
  /** What the home may keep, if that is known from an earlier container. */
  base?: number
}

interface Listener {
  /** It begins to remove data. The next reading says what. */
  cutting(): void
  reading(reading: Reading): void
}

export class Meter {
  /** Resolves to nothing if it ends without a reading. */
  readonly firstReading: Promise<Reading | undefined>
  /** Resolves when it has ended, has gone silent, or has sent a line that is not its own. */
  readonly ended: Promise<void>
  readonly #channel: MeterStream
  readonly #key = randomBytes(32).toString('hex')
  readonly #first = Promise.withResolvers<Reading | undefined>()
  readonly #end = Promise.withResolvers<void>()
  readonly #listener: Listener
  #latest?: Reading
  #questions: { number: number; resolve(): void }[] = []
  #asked = 0
  #lines = 0
  #silentChecks = 0
  #timer?: Timer
  #isOver = false

  constructor(channel: MeterStream, settings: MeterSettings, clock: Clock, listener: Listener) {
    this.#channel = channel
    this.#listener = listener
    this.firstReading = this.#first.promise
    this.ended = this.#end.promise
    channel.write(`${JSON.stringify({ ...settings, key: this.#key })}\n`)
    channel
      .pipe(split({ maxLength: MAX_LINE_CHARS }))
      .on('data', (line: string) => this.#receive(line))
      .on('error', () => this.close())
      .on('end', () => this.close())
    const check = () => {
      if (this.#silentChecks++ === MAX_SILENT_CHECKS) return this.close()
      this.#timer = clock.after(CHECK_MS, check, { background: true })
    }
    check()
  }

  /** Absent once it has ended. */
  get latest(): Reading | undefined {
    return this.#isOver ? undefined : this.#latest
  }

  /** The last words of a meter that could not start. */
  get problem(): string {
    return this.#channel.stderrTail.split('\n').at(-1) || 'it gave no answer'
  }

  /** Resolves when `latest` covers what has been written so far, or the meter has ended. */
  async refresh(): Promise<void> {
    if (this.#isOver) return
    await new Promise<void>(resolve => {
      this.#questions.push({ number: ++this.#asked, resolve })
      this.#channel.write('?')
    })
  }

  close(): void {
    if (this.#isOver) return
    this.#isOver = true
    this.#timer?.cancel()
    void this.#channel.finish()
    this.#answer(Infinity)
    this.#first.resolve(undefined)
    this.#end.resolve()
  }

  #receive(line: string): void {
    if (this.#isOver) return
    const text = line.slice(line.indexOf(' ') + 1)
    const signature = createHmac('sha256', this.#key).update(`${++this.#lines} ${text}`).digest('hex')
    const message = line === `${signature} ${text}` && messageSchema.safeParse(JSON.parse(text)).data
    if (!message) return this.close()
    this.#silentChecks = 0
    if (message.isCutting) this.#listener.cutting()
    if (message.reading) {
      this.#latest = message.reading
      this.#first.resolve(message.reading)
      this.#listener.reading(message.reading)
    }
    this.#answer(message.answered ?? 0)
  }

  #answer(answered: number): void {
    for (const { number, resolve } of this.#questions) if (number <= answered) resolve()
    this.#questions = this.#questions.filter(({ number }) => number > answered)
  }
}
