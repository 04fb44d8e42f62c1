// What the model reads about `diskMb` and the home.
import { KernelError } from '../support/errors.ts'

const MIB = 2 ** 20

/** One measurement of the home and the temporary folder, in bytes. */
export interface Reading {
  bytes: number
  /** The part in files that are deleted and still open. */
  held: number
  largest: [bytes: number, path: string][]
  /** The limit, or more for a home that was larger when the limit was set. */
  base: number
  /** What was taken back from a home that had passed its ceiling. */
  cut?: { files: number; largest: [nameOfRest: string, bytes: number, path: string][]; folder: string }
  /** Whether the disk has filled while a process held files that cannot be measured. */
  isHidden: boolean
}

/** Why a container was stopped. */
export type DiskCause = { kind: 'disk-limit' | 'disk-hidden' | 'disk-unmeasured'; diskMb: number }

const megabytes = (bytes: number) => `${Math.ceil(bytes / MIB)} MB`
const theLimit = (diskMb: number) => `the limit is ${diskMb} MB, set by diskMb`

export function describeDiskCause({ kind, diskMb }: DiskCause): string {
  const what = {
    'disk-limit': 'a process kept writing to the home or $TMPDIR after they were full',
    'disk-hidden':
      'the disk filled while a process held files that cannot be measured, such as deleted files that are mapped in memory',
    'disk-unmeasured': 'the process that measures the home (meter.py) was ended or stopped, and it must keep running',
  }[kind]
  return `its container was stopped: ${what} (${theLimit(diskMb)})`
}

function describeLargest({ largest, held }: Reading): string {
  const items = largest.map(([bytes, path]) => ({ bytes, name: JSON.stringify(path) }))
  items.push({ bytes: held, name: 'deleted files that are still open' })
  const large = items.filter(({ bytes }) => bytes >= MIB).sort((a, b) => b.bytes - a.bytes)
  if (large.length === 0) return 'They hold many small files, and each counts as at least 4 KB.'
  return `The largest: ${large.map(({ name, bytes }) => `${name} (${megabytes(bytes)})`).join(', ')}.`
}

export function overLimitNote(reading: Reading, diskMb: number): string {
  return (
    `The home and $TMPDIR hold ${megabytes(reading.bytes)}, which is too much: ${theLimit(diskMb)}. ` +
    `${describeLargest(reading)} Delete files there, or move them to the workspace, which has no limit. ` +
    'Until then, code that adds more is stopped.'
  )
}

export function stoppedNote(reading: Reading, diskMb: number): string {
  return `This code was stopped because the home and $TMPDIR grew to ${megabytes(reading.bytes)} (${theLimit(diskMb)}).`
}

/** Without `cut`, for a container that ended in the middle of one. */
export function cutNote(cut: Reading['cut'], diskMb: number): string {
  const losses = cut ? describeLosses(cut) : 'new files may be missing, or shortened and renamed to *.truncated-*'
  return `The home and $TMPDIR grew far too large (${theLimit(diskMb)}), so the newest data was removed: ${losses}.`
}

function describeLosses({ files, largest, folder }: NonNullable<Reading['cut']>): string {
  const named = largest.map(([rest, bytes, path]) => {
    const fate = rest ? `lost its last ${megabytes(bytes)} and was renamed to ${JSON.stringify(rest)}` : 'was deleted'
    return `${JSON.stringify(path)} ${fate}`
  })
  // Those that were shortened are named first.
  const fate = largest.at(-1)?.[0] ? 'deleted, or shortened and renamed' : 'deleted'
  if (files > named.length) named.push(`${files - named.length} more files in ${JSON.stringify(folder)} were ${fate}`)
  return named.join(', ')
}

export const diskRefusals = {
  noMeter: () =>
    new KernelError(
      'disk-unmeasured',
      'This runtime cannot enforce `diskMb`: its cells run on the host. Use `runtime: docker`, or remove that key.',
    ),
  meterFailed: (problem: string) =>
    new KernelError(
      'disk-unmeasured',
      `The kernel was not started, because \`diskMb\` is set and the home could not be measured: ${problem}\n` +
        "The image's Python needs `ctypes`, and `exec` into the container must be allowed. Correct that, or remove `diskMb`.",
    ),
  stillTooLarge: (reading: Reading, diskMb: number) =>
    new KernelError(
      'disk-limit',
      `The kernel was not started, because the home holds ${megabytes(reading.bytes)} (${theLimit(diskMb)}) and could ` +
        `not be made smaller. ${describeLargest(reading)} Ask the user to raise \`diskMb\`, or to start a new conversation.`,
    ),
}
