// Each trial does what its guard must stop. It returns what it saw, and throws if the guard gave way.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { readFile, realpath, rm, writeFile } from 'node:fs/promises'
import { type AddressInfo, createServer } from 'node:net'
import { basename, join, resolve } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import type { Limit, PluginConfig } from '../config.ts'
import { Command } from '../core/command.ts'
import type { Conversation } from '../core/conversation.ts'
import type { Shell } from '../core/shell.ts'
import { renderResult } from '../output/render.ts'
import type { CellResult } from '../output/types.ts'
import type { Guard, GuardName } from '../runtime/guards/report.ts'
import { isWithin } from '../runtime/visibility/paths.ts'
import { guestCell } from './guest.ts'

export interface TrialPlace {
  config: PluginConfig
  conversation: Conversation
  shell: Shell
  /** A path in the workspace that nothing has yet. It is hidden, if anything is. */
  file: string
  /** Cells have a copy of the workspace. */
  isCopy: boolean
  signal: AbortSignal
}

type Trial = (place: TrialPlace, guard: Guard) => Promise<string | undefined>

/** A trial beyond these would burden the machine. */
const MOST_TRIED: Record<Limit, number> = { memoryMb: 4096, cpus: 16, pidsLimit: 1024 }
/** It stands in for the config's `diskMb`, which would take long to fill. */
export const TRIED_DISK_MB = 16
const SIGKILLED = '-9'
/** A quota is applied every 100 ms, and a short trial can fall across its periods. */
const CPU_SLACK = 1.3

/** For the guards that the start of a container checks. */
export const TRIALS: Partial<Record<GuardName, Trial>> = {
  async hide(place) {
    if (place.config.hide.length === 0) return undefined
    const secret = randomUUID()
    for (const save of [writeFile, writeFileAtomic]) {
      await save(place.file, secret)
      if ((await trial(place, 'read', place.file)) === secret) throw gaveWay('a cell read a hidden file')
    }
    const hidden = 'a file that appeared later was hidden too, also after it was replaced as an editor does'
    if (!place.isCopy) return hidden
    // No mask is in the way there, so the write succeeds, and the sync must refuse it.
    await trial(place, 'overwrite', place.file)
    if ((await readFile(place.file, 'utf8')) !== secret) throw gaveWay('a cell replaced a hidden file')
    return `${hidden}, and a cell could not replace it`
  },

  async network(place) {
    let connections = 0
    const server = createServer(socket => void (connections++, socket.destroy())).listen(0, '127.0.0.1')
    await once(server, 'listening')
    const status = await trial(place, 'connect', (server.address() as AddressInfo).port).finally(() => server.close())
    if (connections > 0 || status !== '403') throw gaveWay(`the proxy answered ${status} for a port of this machine`)
    return 'the proxy refused a port of this machine that `allowHosts` lacks'
  },

  async readOnly(place) {
    const mounts = place.config.mounts.filter(({ readOnly }) => readOnly)
    for (const { source, target = source } of [{ source: '/', target: '/' }, ...mounts]) {
      const path = resolve(target)
      // A mount of the workspace itself gives way to the workspace.
      if (path === process.cwd()) continue
      const isCopied = place.isCopy && isWithin(process.cwd(), await realpath(source))
      const written = isCopied ? await reachesHost(place, path) : (await trial(place, 'write', path)) !== 'refused'
      if (written) throw gaveWay(`a cell could write to ${path}`)
    }
    return 'a cell could not write there'
  },

  memoryMb: ofLimit('memoryMb', async (place, limit) => {
    const result = await runTrial(place, 'allocate', limit)
    // Under gVisor the whole container is killed.
    if (result.status === 'worker-exit') return 'a cell that took more ended its container'
    if (printed(result) === SIGKILLED) return 'a process that took more was killed'
    throw gaveWay(`a process that took ${limit} MB was not killed`)
  }),

  cpus: ofLimit('cpus', async (place, limit, { source }) => {
    // gVisor counts the time in which the quota held a process back as that process's own.
    if (source === 'engine') return undefined
    const processes = Math.ceil(limit) + 1
    const got = Number(await trial(place, 'compute', processes))
    const seen = `${processes} busy processes got ${got.toFixed(2)} CPUs`
    if (got > limit * CPU_SLACK) throw gaveWay(seen)
    return seen
  }),

  pidsLimit: ofLimit('pidsLimit', async (place, limit) => {
    const result = await runTrial(place, 'spawn', limit)
    if (result.status === 'worker-exit') {
      return renderResult(result).includes('pidsLimit')
        ? 'a cell that started more ended its container'
        : 'not tried to the end, since the cell was killed first, as by `memoryMb`'
    }
    const started = Number(printed(result))
    if (started === limit) throw gaveWay(`a cell started ${limit} processes beside the container's own`)
    return `a cell could start only ${started}`
  }),
}

/** For the other keys. */
export const KEY_TRIALS: Record<
  string,
  { isAsked(config: PluginConfig): boolean; run(place: TrialPlace): Promise<string> }
> = {
  bashIn: {
    isAsked: ({ bashIn }) => bashIn === 'container',
    async run(place) {
      const { conversation, signal } = place
      const name = basename(place.file)
      const command = Command.start({ conversation }, { script: `echo here > ~/${name}`, keepBytes: 1024, signal })
      const { error } = await command.result
      if (error) throw error
      if ((await trial(place, 'read', `~/${name}`)) !== 'here')
        throw gaveWay('a cell did not find what a command wrote')
      return 'a command ran in the container, and a cell read what it wrote there'
    },
  },
  diskMb: {
    isAsked: ({ diskMb }) => diskMb !== undefined,
    async run(place) {
      const text = renderResult(await runTrial(place, 'fill', TRIED_DISK_MB + 1))
      if (!text.includes('diskMb')) throw gaveWay(`a home of more than ${TRIED_DISK_MB} MB was not noticed:\n${text}`)
      return `the home is measured; with a limit of ${TRIED_DISK_MB} MB for this trial, a cell that passed it was caught`
    },
  },
}

/** A cell can write anywhere in a copy, so the sync must guard a read-only folder. A single file is not tried. */
async function reachesHost(place: TrialPlace, folder: string): Promise<boolean> {
  const file = join(folder, `${basename(place.file)}-read-only`)
  await trial(place, 'overwrite', file)
  if (!existsSync(file)) return false
  await rm(file)
  return true
}

/** A default limit is only read, since its trial takes seconds. */
function ofLimit(key: Limit, run: (place: TrialPlace, limit: number, guard: Guard) => ReturnType<Trial>): Trial {
  return async (place, guard) => {
    const { writtenLimits, [key]: limit } = place.config
    if (!writtenLimits?.includes(key)) return undefined
    return limit > MOST_TRIED[key] ? 'too large to try' : run(place, limit, guard)
  }
}

async function runTrial({ shell, signal }: TrialPlace, name: string, argument: string | number): Promise<CellResult> {
  return shell.run({ code: await guestCell('trials.py', name, String(argument)), value: 'repr', signal })
}

async function trial(...args: Parameters<typeof runTrial>): Promise<string> {
  return printed(await runTrial(...args))
}

function printed(result: CellResult): string {
  if (result.status !== 'ok')
    throw new Error(`It could not be tried. A cell was answered with:\n${renderResult(result)}`)
  return result.stdout.trim()
}

function gaveWay(seen: string): Error {
  return new Error(
    `It does not hold: ${seen}. Do not rely on it with this engine or cluster. Try another, and report this fault.`,
  )
}
