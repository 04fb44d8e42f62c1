// Builds and pulls. All who need the same image at the same time share one job.
import { MAX_TIMER_MS } from '../../config.ts'
import { RuntimeError } from '../../support/errors.ts'
import { unlessAborted } from '../../support/waiting.ts'
import type { StartOptions } from '../types.ts'
import { type Engine, EngineError } from './engine.ts'
import { followProgress } from './image-progress.ts'

/** How to get an image that the engine lacks. */
export interface ImageSource {
  name: string
  verb: 'build' | 'pull'
  remedy: string
  open(): Promise<NodeJS.ReadableStream>
}

type Waiter = Pick<StartOptions, 'onProgress'>

/** Those under way in this process. */
const jobs = new Map<string, { done: Promise<void>; waiters: Set<Waiter> }>()

export async function joinJob(engine: Engine, source: ImageSource, options: StartOptions): Promise<void> {
  const key = `${engine.endpoint.url} ${source.name}`
  const waiter = { onProgress: options.onProgress }
  let job = jobs.get(key)
  if (!job) {
    const waiters = new Set<Waiter>()
    const done = acquire(engine, source, line => waiters.forEach(each => tell(each, line)))
    jobs.set(key, (job = { done: done.finally(() => jobs.delete(key)), waiters }))
  }
  job.waiters.add(waiter)
  tell(waiter, `${source.verb === 'build' ? 'Building' : 'Pulling'} the image ${source.name}. This happens once.`)
  // The job's socket does not keep the process alive. Those who wait for it do.
  const keepAlive = setInterval(() => {}, MAX_TIMER_MS)
  try {
    await unlessAborted(options.signal, job.done)
  } finally {
    clearInterval(keepAlive)
    job.waiters.delete(waiter)
  }
}

function tell({ onProgress }: Waiter, line: string): void {
  try {
    onProgress?.(line)
  } catch {
    // One listener's fault must not fail a job that others share.
  }
}

async function acquire(engine: Engine, { name, verb, remedy, open }: ImageSource, report: (line: string) => void) {
  const why = await open()
    .then(stream => followProgress(stream, report))
    .catch((error: unknown) => {
      const failure = engine.failure(`${verb} an image`, error)
      if (failure instanceof EngineError && failure.status) return failure.detail
      throw failure
    })
  if (why === undefined) return
  throw new RuntimeError(`The engine at ${engine.endpoint.url} could not ${verb} the image ${name}: ${why}\n${remedy}`)
}
