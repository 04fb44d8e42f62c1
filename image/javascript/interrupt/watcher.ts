/** A worker thread, which hears of interrupts while the main thread is busy and reaches it through the inspector. */
import { Session } from 'node:inspector'
import { Socket } from 'node:net'
import { setTimeout as delay } from 'node:timers/promises'
import { workerData } from 'node:worker_threads'
import split from 'split2'
import { PROBE, Step } from './handshake.ts'

const INTERRUPT_FD = 4
const ORPHAN_GRACE_MS = 1000
const step = workerData as Int32Array

async function interrupt(cell: string): Promise<void> {
  // Connected only for now: at exit, Node prints a line about any session that is still open.
  const session = new Session()
  session.connectToMainThread()
  for (;;) {
    Atomics.store(step, 0, Step.asked)
    session.post('Runtime.evaluate', { expression: `${PROBE}(${JSON.stringify(cell)})`, silent: true })
    // The wake-up may be a late one, of the probe before.
    while (Atomics.load(step, 0) === Step.asked) Atomics.wait(step, 0, Step.asked)
    const answer = Atomics.load(step, 0)
    if (answer === Step.over) break
    if (answer === Step.strike) {
      await new Promise(terminated => {
        session.post('Runtime.terminateExecution', terminated)
        Atomics.store(step, 0, Step.posted)
      })
    }
    await delay(1)
  }
  session.disconnect()
}

async function watch(): Promise<void> {
  for await (const cell of new Socket({ fd: INTERRUPT_FD, readable: true, writable: false }).pipe(split())) {
    await interrupt(cell)
  }
  // The supervisor is gone, and a busy main thread would never notice.
  await delay(ORPHAN_GRACE_MS)
  process.kill(process.pid, 'SIGKILL')
}

void watch()
