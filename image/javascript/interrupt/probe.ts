/** The main thread's side of an interrupt: it picks a moment at which running code can be terminated safely. */
import childProcess from 'node:child_process'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { sleepSync } from '../blocking.ts'
import { callingCell, cellContext } from '../cell.ts'
import { isMidFrame } from '../channel.ts'
import { formatFrames, framesBelow, ownerOf, userFrames } from '../traceback.ts'
import { Step } from './handshake.ts'
import { isLoadingLibrary, isScheduling, preventInliningOfTimers } from './moments.ts'
import { prepareForTermination } from './repair.ts'

/** How long to wait for the user's own code to be on top, rather than a function of Node's that it called. */
const PREFER_USER_CODE_MS = 50
/** How long code that is not the cell's may keep the event loop from handling the interrupt. */
const BYSTANDER_GRACE_MS = 100
/** How long a killed child's parent waits to learn whether an interrupt was the cause. */
const KILLED_CHILD_WAIT_MS = 250

export interface Target {
  /** Marks the cell as interrupted. Returns false if it is done. */
  markInterrupted(cell: string): boolean
  /** Tells where the cell's code was terminated. */
  struck(cell: string, place: string): void
  isCapturing(): boolean
}

const now = (): number => process.uptime() * 1000
const step = new Int32Array(new SharedArrayBuffer(4))
let pursued = { cell: '', since: 0 }
let parked = false

function shouldStrike(cell: string, frames: NodeJS.CallSite[], target: Target): boolean {
  if (isMidFrame() || isScheduling(frames) || isLoadingLibrary(frames)) return false
  const waited = now() - pursued.since
  const owners = frames.map(ownerOf).filter(owner => owner !== 'engine')
  const inUserCode = owners.includes('user')
  const isOwn = cellContext.getStore()?.id === cell
  if (!inUserCode) return (isOwn || target.isCapturing()) && owners.includes('kernel') && waited > BYSTANDER_GRACE_MS
  const patience = (isOwn ? 0 : BYSTANDER_GRACE_MS) + (parked || owners[0] === 'user' ? 0 : PREFER_USER_CODE_MS)
  return waited >= patience
}

/** Returns the function that the watcher has the inspector call, in the middle of whatever is running. */
export function makeProbe(target: Target): (cell: string) => void {
  return function probe(cell) {
    let answer: number = Step.later
    try {
      if (pursued.cell !== cell) pursued = { cell, since: now() }
      // The first frame is the inspector's expression.
      const frames = framesBelow(probe).slice(1)
      if (!target.markInterrupted(cell)) answer = Step.over
      else if (shouldStrike(cell, frames, target)) {
        target.struck(cell, formatFrames(userFrames(frames).slice(0, 10)).slice(1))
        parked = false
        prepareForTermination(frames)
        answer = Step.strike
      }
    } finally {
      Atomics.store(step, 0, answer)
      Atomics.notify(step, 0)
      // Spins, because the code beneath may itself be in Atomics.wait, which does not nest.
      while (Atomics.load(step, 0) === Step.strike);
    }
  }
}

/** The supervisor's kill can end a child before the watcher has woken, and the cell would run on. */
function parkAfterKilledChildren(): void {
  const park = (result: unknown): void => {
    const { signal, status, error, code } = Object(result)
    const killed = (signal || status > 128) && !error && !code
    if (!killed && !callingCell()?.interrupted) return
    parked = true
    sleepSync(KILLED_CHILD_WAIT_MS)
    parked = false
  }
  for (const name of ['spawnSync', 'execSync', 'execFileSync'] as const) {
    const spawn = childProcess[name] as (...args: unknown[]) => unknown
    const parking = (...args: unknown[]): unknown => {
      let result: unknown
      try {
        return (result = spawn(...args))
      } catch (error) {
        throw (result = error)
      } finally {
        park(result)
      }
    }
    Object.assign(childProcess, { [name]: Object.defineProperty(parking, 'name', { value: name }) })
  }
}

export function watchForInterrupts(): void {
  parkAfterKilledChildren()
  preventInliningOfTimers()
  new Worker(join(__dirname, 'watcher.cjs'), { workerData: step, execArgv: [], env: {} }).unref()
}
