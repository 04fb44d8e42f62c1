import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readFileSync, readlinkSync } from 'node:fs'
import { hostname } from 'node:os'
import { resolve } from 'node:path'

export type Labels = Record<string, string>

/** On every container, volume and image of ours. */
export const LABEL = 'dsh-kernelbox'
export const OWNER = `${LABEL}.owner`
/** `<pid>:<start time>`. The start time tells a harness from a later process with its number. */
export const PROCESS = `${LABEL}.process`
/** `<boot>/<pid namespace>`: where that pid means something. */
export const PID_SPACE = `${LABEL}.pid-space`
export const CONVERSATION = `${LABEL}.conversation`
export const STORE = `${LABEL}.store`
export const HOME = `${LABEL}.home`
/** The container for which a home was made. */
export const FIRST_CONTAINER = `${LABEL}.first-box`

/** `unknown`: it runs on another machine or in another pid namespace, so its containers are left alone. */
export type HarnessState = 'alive' | 'dead' | 'unknown'

/** A container or a pod. */
export interface ListedSandbox {
  id: string
  name: string
  image: string
  state: string
  createdMs: number
  /** Of a pod, its annotations. */
  labels: Labels
  /** Whether this user started it. */
  own: boolean
  harness: HarnessState
}

/** A short name for some content. */
export function digest(...parts: string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16)
}

/** A user of one machine. */
export function owner(): string {
  return `${process.getuid?.()}@${hostname()}`
}

/** Whether this user made it under the host's name, or during this boot. A machine's id would not do: clones share it. */
export function isOwn(labels: Labels): boolean {
  if (labels[OWNER] === owner()) return true
  return labels[PID_SPACE] === pidSpace() && !!labels[OWNER]?.startsWith(`${process.getuid?.()}@`)
}

export function harnessLabels(): Labels {
  return {
    [LABEL]: '1',
    [OWNER]: owner(),
    [PROCESS]: `${process.pid}:${processStat(process.pid)?.started ?? ''}`,
    [PID_SPACE]: pidSpace(),
  }
}

/** Without a machine id, as on macOS and in most containers, it changes with the host's name. */
export function storeId(store: string, hostName = hostname()): string {
  return digest(machineId() || hostName, String(process.getuid?.()), resolve(store))
}

export function hasMachineId(): boolean {
  return machineId() !== ''
}

export function harnessState(labels: Labels, running: boolean): HarnessState {
  const [, pid, started] = /^([1-9]\d*):(\d*)$/.exec(labels[PROCESS] ?? '') ?? []
  if (!pid) return 'unknown'
  // On macOS, earlier releases wrote the host's name in place of the boot.
  const isOfEarlierRelease = process.platform === 'darwin' && labels[PID_SPACE] === `${hostname()}/`
  if (labels[PID_SPACE] !== pidSpace() && !isOfEarlierRelease) {
    // Clones of a machine look like its earlier boots, but a live clone's containers are running.
    const earlierBoot = isOwn(labels) && !labels[PID_SPACE]?.startsWith(`${boot()}/`)
    return earlierBoot && !running ? 'dead' : 'unknown'
  }
  const stat = processStat(Number(pid))
  if (stat) return stat.started === started && stat.state !== 'Z' ? 'alive' : 'dead'
  try {
    process.kill(Number(pid), 0)
    return 'alive'
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH' ? 'dead' : 'alive'
  }
}

function machineId(): string {
  return readSystem(() => readFileSync('/etc/machine-id', 'utf8'))
}

let bootId: string | undefined

function boot(): string {
  bootId ??= readSystem(() =>
    process.platform === 'darwin'
      ? execFileSync('/usr/sbin/sysctl', ['-n', 'kern.bootsessionuuid'], { encoding: 'utf8', stdio: 'pipe' })
      : readFileSync('/proc/sys/kernel/random/boot_id', 'utf8'),
  )
  return bootId || hostname()
}

function pidSpace(): string {
  return `${boot()}/${readSystem(() => readlinkSync('/proc/self/ns/pid'))}`
}

function processStat(pid: number): { state?: string; started?: string } | undefined {
  const stat = readSystem(() => readFileSync(`/proc/${pid}/stat`, 'utf8'))
  // The command's name comes first, in brackets, and may hold anything.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
  return stat ? { state: fields[0], started: fields[19] } : undefined
}

/** Empty where the system has no such file, as on macOS. */
function readSystem(read: () => string): string {
  try {
    return read().trim()
  } catch {
    return ''
  }
}
