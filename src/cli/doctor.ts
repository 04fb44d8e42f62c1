import { randomUUID } from 'node:crypto'
import { access, chmod, constants, mkdir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { PluginConfig } from '../config.ts'
import { createHost } from '../create-host.ts'
import { type Kernel, type KernelOptions, openKernel } from '../library.ts'
import { type Guard, GuardError, LIMIT_WARNING } from '../runtime/guards/report.ts'
import { messageOf } from '../support/errors.ts'
import { ignore } from '../support/waiting.ts'
import { backendOf } from './backends/index.ts'
import type { WorkspaceRoute } from './backends/types.ts'
import { type Check, type Finding, runCheck, skipped } from './doctor-check.ts'
import { checkDsh } from './doctor-dsh.ts'
import { checkGuards, reportGuards } from './doctor-guards.ts'
import { guestCell } from './guest.ts'
import { throwawayKernel } from './settings.ts'

const ARITHMETIC = { code: '6 * 7', value: '42' }
const HOME_FILE = '~/kernelbox-doctor'

/** Yields each check as it ends. */
export async function* doctor(config: PluginConfig, signal: AbortSignal): AsyncGenerator<Check> {
  const options = throwawayKernel(config, signal)
  const check = async (name: string, possible: unknown, look: () => Promise<Finding>): Promise<Check> => {
    return possible ? runCheck(name, signal, look) : skipped(name)
  }
  const host = createHost(config)
  const backend = backendOf(host)
  const { authority, homeRemedy } = backend
  let canStart = true
  let route: WorkspaceRoute | undefined
  let kernel: Kernel | undefined
  let uid: number | undefined
  let refusedGuards: readonly Guard[] = []

  for await (const each of backend.checks(signal)) {
    canStart &&= each.status !== 'failed'
    yield each
  }
  yield check('state', true, () => checkState(host.state.path))
  try {
    yield check('start', canStart, async () => {
      kernel = await openKernel(options).catch((error: unknown) => {
        if (!(error instanceof GuardError)) throw error
        refusedGuards = error.guards
        throw new Error('It was refused, because a guard does not hold. See below.')
      })
      return `a kernel started on ${process.cwd()}`
    })
    const python = await check('python', kernel, () => checkCell(kernel!, signal))
    yield python
    const runsCells = python.status === 'ok' || python.status === 'warning'
    yield check('workspace', runsCells, async () => {
      route = await backend.route(process.cwd())
      uid = await copyInWorkspace(kernel!, route, signal)
      return `a cell read a file of this machine's, and wrote one back${route.way ? `, ${route.way}` : ''}`
    })
    yield check('ownership', uid !== undefined, async () => checkOwner(uid!, route!))
    if (homeRemedy) yield check('home', runsCells, () => checkHome(kernel!, homeRemedy, signal))
  } finally {
    await kernel?.close()
  }
  yield check('javascript', kernel && config.languages.includes('typescript'), () => checkJavaScript(options, signal))
  const { contained } = host.runtime.capabilities
  yield* uid !== undefined && contained
    ? checkGuards(config, authority, signal)
    : await reportGuards(refusedGuards, authority, signal)
  yield check('dsh', true, () => checkDsh(config, signal))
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
async function copyInWorkspace(kernel: Kernel, { remedies }: WorkspaceRoute, signal: AbortSignal): Promise<number> {
  const token = randomUUID()
  const pathOf = (side: string) => join(process.cwd(), `.kernelbox-doctor-${token}-${side}`)
  const [source, target] = [pathOf('host'), pathOf('cell')]
  await writeFile(source, token).catch((error: Error) => {
    throw new Error(`This user cannot write here: ${error.message}. Run doctor in a folder that you work in.`)
  })
  try {
    // Cells in a pod have another user when this one is root.
    if (process.getuid?.() === 0) await chmod(source, 0o644)
    const { traceback } = await kernel.run(await guestCell('probe.py', source, target), { signal })
    if ((await readFile(target, 'utf8').catch(ignore)) === token) return (await stat(target)).uid
    throw new Error(
      `A cell could not copy a file in ${process.cwd()}: ${traceback.trim().split('\n').at(-1) || 'no copy appeared'}. ` +
        remedies.workspace,
    )
  } finally {
    await Promise.all([source, target].map(path => rm(path, { force: true })))
  }
}

function checkOwner(uid: number, { remedies, neverRoot }: WorkspaceRoute): Finding {
  const own = process.getuid?.() ?? uid
  if (uid === own) return `files from cells belong to this user (uid ${uid})`
  const message = `Files from cells belong to uid ${uid}, and this user is ${own}. ${remedies.ownership}`
  if (neverRoot && own === 0) return { warning: message }
  throw new Error(message)
}

async function checkHome(kernel: Kernel, remedy: string, signal: AbortSignal): Promise<string> {
  const written = await kernel.run(await guestCell('trials.py', 'overwrite', HOME_FILE), { signal })
  if (written.stdout.trim() !== 'written') throw new Error(`A cell could not write to its home. ${remedy}`)
  await kernel.restart()
  const { stdout } = await kernel.run(await guestCell('trials.py', 'read', HOME_FILE), { signal })
  if (stdout.trim() === 'written') return 'a file in the home was still there after a restart'
  throw new Error(`A file in the home was gone after a restart, as installed packages would be. ${remedy}`)
}
