// A stand-in for image/meter.py, for the tests on a fake clock.
import { createHmac } from 'node:crypto'
import { Duplex } from 'node:stream'
import type { Reading } from '../../src/output/disk-notes.ts'
import type { MeterStream } from '../../src/runtime/types.ts'
import type { World } from './world.ts'

/** It answers questions, and sends nothing else unless it is told to. */
export class FakeMeter extends Duplex implements MeterStream {
  readonly stderrTail = ''
  #settings?: { key: string; limit: number }
  #lines = 0
  #answered = 0

  beginCut(): void {
    this.#send({ isCutting: true })
  }

  report(reading: Partial<Reading>): void {
    if (reading.cut) this.beginCut()
    this.#send({
      reading: { bytes: 0, held: 0, largest: [], base: this.#settings!.limit, isHidden: false, ...reading },
    })
  }

  async finish(): Promise<void> {}

  override _read(): void {}

  override _write(chunk: Buffer, _encoding: string, done: () => void): void {
    if (this.#settings) this.#send({ answered: (this.#answered += chunk.length) })
    else {
      this.#settings = JSON.parse(chunk.toString())
      this.report({})
    }
    done()
  }

  #send(message: object): void {
    const text = JSON.stringify(message)
    this.push(`${createHmac('sha256', this.#settings!.key).update(`${++this.#lines} ${text}`).digest('hex')} ${text}\n`)
  }
}

/** Returns the meters, oldest first, as they are started. */
export function useFakeMeter({ host: { runtime } }: World): FakeMeter[] {
  const meters: FakeMeter[] = []
  const start = runtime.start.bind(runtime)
  const startMeter = async () => meters[meters.push(new FakeMeter()) - 1]!
  runtime.start = async (...args) => Object.assign(await start(...args), { startMeter })
  return meters
}
