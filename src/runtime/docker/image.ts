import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { stripVTControlCharacters } from 'node:util'
import type Docker from 'dockerode'
import split from 'split2'
import { MAX_TIMER_MS } from '../../config.ts'
import { RuntimeError } from '../../support/errors.ts'
import { unlessAborted } from '../../support/waiting.ts'
import { packageRoot } from '../payload.ts'
import type { StartOptions } from '../types.ts'
import { tar } from './archive.ts'
import { type Engine, EngineError, tolerate } from './engine.ts'
import { digest, LABEL } from './labels.ts'

export interface Image {
  name: string
  id: string
  env: Record<string, string>
}

/** How to get an image that the engine lacks. */
interface Source {
  name: string
  verb: 'build' | 'pull'
  remedy: string
  open(docker: Docker): Promise<NodeJS.ReadableStream>
}

interface Progress {
  stream?: string
  status?: string
  id?: string
  progress?: string
  error?: string
}

type Waiter = Pick<StartOptions, 'onProgress'>

const REPOSITORY = 'dsh-kernelbox'
/** Loose, but it keeps out what would change the path of a request. */
const REFERENCE = /^\w[\w.:@-]*(\/\w[\w.:@-]*)*$/
const CONTEXT_LINES = 8

/** Builds and pulls under way in this process. */
const jobs = new Map<string, { done: Promise<void>; waiters: Set<Waiter> }>()

/** Finds the configured image or the default one. What is missing is pulled or built, with no deadline. */
export async function ensureImage(engine: Engine, configured?: string, options: StartOptions = {}): Promise<Image> {
  const source = configured === undefined ? await defaultSource() : registrySource(configured)
  const found = await findImage(engine, source.name, options.signal)
  if (found) return found
  await joinJob(engine, source, options)
  const made = await findImage(engine, source.name, options.signal)
  if (made) return made
  throw new RuntimeError(`The engine did not finish the ${source.verb} of the image ${source.name}. ${source.remedy}`)
}

export async function defaultImageName(): Promise<string> {
  return (await defaultSource()).name
}

export async function findImage(engine: Engine, name: string, signal?: AbortSignal): Promise<Image | undefined> {
  const inspect = (abortSignal: AbortSignal) => engine.docker.getImage(name).inspect({ abortSignal } as object)
  const found = await engine.call('look up an image', inspect, { signal }).catch(tolerate(404))
  if (!found) return undefined
  const pairs = (found.Config?.Env ?? []).map(pair => pair.split(/=(.*)/s, 2))
  return { name, id: found.Id, env: Object.fromEntries(pairs) }
}

/** Default images that were built from other inputs, as by an earlier release. */
export async function listOldImages(engine: Engine): Promise<{ name: string; bytes: number }[]> {
  const current = await defaultImageName()
  const images = await engine.call('list images', abortSignal =>
    engine.docker.listImages({ filters: { label: [LABEL] }, abortSignal }),
  )
  // A user's image that is built on ours inherits the label, so the name decides. Podman puts a registry before it.
  const ours = new RegExp(`^(localhost/|docker\\.io/library/)?${REPOSITORY}:[\\da-f]{16}$`)
  return images.flatMap(({ RepoTags, Size }) =>
    (RepoTags ?? []).filter(name => ours.test(name) && !name.endsWith(current)).map(name => ({ name, bytes: Size })),
  )
}

/** False when a container still uses it. */
export async function removeImage(engine: Engine, name: string): Promise<boolean> {
  const remove = (abortSignal: AbortSignal) => engine.docker.getImage(name).remove({ abortSignal })
  return (await engine.call('remove an image', remove).then(() => true, tolerate(404, 409))) ?? false
}

async function defaultSource(): Promise<Source> {
  const content = await readFile(join(packageRoot(), 'Dockerfile'))
  const { KERNELBOX_BASE_IMAGE: base, KERNELBOX_BUILD_NETWORK: network } = process.env
  const name = `${REPOSITORY}:${digest(content.toString(), base ?? '')}`
  const options = {
    t: name,
    forcerm: true,
    labels: { [LABEL]: '1' },
    ...(base && { buildargs: { BASE_IMAGE: base } }),
    ...(network && { networkmode: network }),
  }
  return {
    name,
    verb: 'build',
    remedy:
      "The build needs its base image and Debian's packages. Set KERNELBOX_BASE_IMAGE or KERNELBOX_BUILD_NETWORK " +
      'if the engine cannot reach them, or set `image` to any image with Python 3.10 or later.',
    // dockerode takes a Buffer too, which its typings omit.
    open: async docker => docker.buildImage((await tar([{ name: 'Dockerfile', content }])) as never, options),
  }
}

function registrySource(name: string): Source {
  if (!REFERENCE.test(name)) {
    throw new RuntimeError(`"${name}" is not the name of an image. Set \`image\` to one such as python:3.13-slim.`)
  }
  return {
    name,
    verb: 'pull',
    remedy: 'Correct `image`, or pull or build it on that engine yourself: kernelbox does not log in to registries.',
    open: docker => docker.pull(name),
  }
}

async function joinJob(engine: Engine, source: Source, { signal, onProgress }: StartOptions): Promise<void> {
  const key = `${engine.endpoint.url} ${source.name}`
  const waiter = { onProgress }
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
    await unlessAborted(signal, job.done)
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

async function acquire(engine: Engine, source: Source, report: (line: string) => void): Promise<void> {
  const recent: string[] = []
  const failed = (why: string) =>
    new RuntimeError(
      [`The engine at ${engine.endpoint.url} could not ${source.verb} the image ${source.name}: ${why.trim()}`]
        .concat(recent, source.remedy)
        .join('\n'),
    )
  const follow = async (messages: AsyncIterable<string>) => {
    for await (const message of messages) {
      const { stream, status, id, progress, error } = JSON.parse(message.trim() || '{}') as Progress
      if (error) throw failed(error)
      // A message with a progress bar comes many times a second.
      const text = stream ?? (status && !progress ? [id, status].filter(Boolean).join(': ') : '')
      for (const line of stripVTControlCharacters(text).split(/[\r\n]+/)) {
        if (!line.trim()) continue
        if (recent.push(line) > CONTEXT_LINES) recent.shift()
        report(line)
      }
    }
  }
  try {
    await pipeline(await source.open(engine.background), split(), follow)
  } catch (error) {
    const failure = engine.failure(`${source.verb} an image`, error)
    throw failure instanceof EngineError && failure.status ? failed(failure.detail) : failure
  }
}
