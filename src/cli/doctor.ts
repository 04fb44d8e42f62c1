import { randomUUID } from 'node:crypto'
import { access, constants, mkdir, mkdtemp, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { PluginConfig } from '../config.ts'
import { createHost } from '../create-host.ts'
import { type Kernel, type KernelOptions, openKernel } from '../library.ts'
import { defaultImageName, Engine, findImage } from '../runtime/docker/index.ts'
import { type Guard, GuardError, LIMIT_WARNING } from '../runtime/guards/report.ts'
import { messageOf } from '../support/errors.ts'
import { ignore, unlessAborted } from '../support/waiting.ts'
import { type Check, type Finding, runCheck } from './doctor-check.ts'
import { checkDsh } from './doctor-dsh.ts'
import { checkGuards, reportGuards } from './doctor-guards.ts'
import { guestCell } from './guest.ts'
import { throwawayKernel } from './settings.ts'

const ARITHMETIC = { code: '6 * 7', value: '42' }

/** Yields each check as it ends. */
export async function* doctor(config: PluginConfig, signal: AbortSignal): AsyncGenerator<Check> {
  const options = throwawayKernel(config, signal)
  const check = async (name: string, possible: unknown, look: () => Promise<Finding>): Promise<Check> => {
    return possible ? runCheck(name, signal, look) : { name, status: 'skipped', detail: '' }
  }
  const { runtime, state } = createHost(config)
  const { contained, usesEngine } = runtime.capabilities
  let engine: Engine | undefined
  let kernel: Kernel | undefined
  let uid: number | undefined
  let refusedGuards: readonly Guard[] = []

  yield check('engine', true, async () => {
    if (!contained) return { warning: '`runtime: process` runs cells on this machine, with no container.' }
    return describeEngine((engine = await unlessAborted(signal, Engine.connect(config.startupTimeoutMs))))
  })
  const image = await check('image', engine, () => checkImage(engine!, config, signal))
  yield image
  yield check('state', true, () => checkState(state.path))
  try {
    yield check('start', !usesEngine || image.status === 'ok', async () => {
      kernel = await openKernel(options).catch((error: unknown) => {
        if (!(error instanceof GuardError)) throw error
        refusedGuards = error.guards
        throw new Error('It was refused, because a guard does not hold. See below.')
      })
      return `a kernel started on ${process.cwd()}`
    })
    const python = await check('python', kernel, () => checkCell(kernel!, signal))
    yield python
    yield check('workspace', python.status === 'ok', async () => {
      uid = await copyInWorkspace(kernel!, signal)
      return "a cell read a file of this machine's, and wrote one back"
    })
    yield check('ownership', uid !== undefined, async () => checkOwner(uid!))
  } finally {
    await kernel?.close()
  }
  yield check('javascript', kernel && config.languages.includes('typescript'), () => checkJavaScript(options, signal))
  yield* uid !== undefined && contained ? checkGuards(config, signal) : await reportGuards(refusedGuards, signal)
  yield check('dsh', true, () => checkDsh(config, signal))
}

function describeEngine({ description }: Engine): string {
  const { product, version, rootless, endpoint, origin } = description
  return `${rootless ? 'rootless ' : ''}${product} ${version} at ${endpoint} (from ${origin})`
}

async function checkImage(engine: Engine, config: PluginConfig, signal: AbortSignal): Promise<string> {
  const name = config.image ?? (await defaultImageName(config.build))
  if (await findImage(engine, name, signal)) return name
  throw new Error(`The engine does not have ${name} yet. Run \`kernelbox image build\`, with the same --config if any.`)
}

async function checkState(folder: string): Promise<string> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 })
    await access(folder, constants.W_OK)
    return folder
  } catch (error) {
    throw new Error(`Variables cannot be saved: ${messageOf(error)}. Set \`snapshotDir\` to a folder of this user's.`)
  }
}

async function checkCell(kernel: Kernel, signal: AbortSignal): Promise<Finding> {
  const { value, text, notes } = await kernel.run(ARITHMETIC.code, { signal })
  if (value !== ARITHMETIC.value) throw new Error(`The cell ${ARITHMETIC.code} was answered with:\n${text}`)
  // Each limit has a check of its own.
  const warning = notes.filter(note => !note.startsWith(LIMIT_WARNING)).join('\n')
  return warning ? { warning } : `${ARITHMETIC.code} = ${value}`
}

async function checkJavaScript(options: KernelOptions, signal: AbortSignal): Promise<Finding> {
  await using kernel = await openKernel({ ...options, language: 'typescript' })
  return await checkCell(kernel, signal)
}

/** Resolves to the owner, on this machine, of the copy that a cell made. */
async function copyInWorkspace(kernel: Kernel, signal: AbortSignal): Promise<number> {
  const folder = await mkdtemp(join(process.cwd(), '.kernelbox-doctor-')).catch((error: Error) => {
    throw new Error(`This user cannot write here: ${error.message}. Run doctor in a folder that you work in.`)
  })
  const [source, target, token] = [join(folder, 'from-host'), join(folder, 'from-cell'), randomUUID()]
  try {
    await writeFile(source, token)
    const { traceback } = await kernel.run(await guestCell('probe.py', source, target), { signal })
    if ((await readFile(target, 'utf8').catch(ignore)) === token) return (await stat(target)).uid
    throw new Error(
      `A cell could not copy a file in ${process.cwd()}: ${traceback.trim().split('\n').at(-1) || 'no copy appeared'}. ` +
        'Check that the engine shares this very folder for writing, and that `workspaceMap` and `mounts` are right.',
    )
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

function checkOwner(uid: number): string {
  const own = process.getuid?.() ?? uid
  if (uid === own) return `files from cells belong to this user (uid ${uid})`
  throw new Error(
    `Files from cells belong to uid ${uid}, and this user is ${own}. Use a rootless engine of your own or the ` +
      "system's engine, and a folder on a file system that keeps owners.",
  )
}
