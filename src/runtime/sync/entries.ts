// A path here is relative to the workspace, and has one character for each byte, since a name need not be UTF-8.
import { randomBytes } from 'node:crypto'
import { z } from 'zod'

const MAX_PATH_BYTES = 4096
export const MAX_NAME_BYTES = 255
export const LATEST_MICROSECONDS = 8e15
export const BYTECODE = '__pycache__'
export const TEMPORARY = /^\.kernelbox-sync-[0-9a-f]{16}$/
const IN_REPOSITORY = /(^|\/)\.git\//
/** Stands for "it changed meanwhile", on both sides. */
export const CHANGED = 'EBUSY'

const bytes = z
  .string()
  .min(1)
  .max(MAX_PATH_BYTES)
  .refine(text => !text.includes('\0') && !/[\u0100-\uffff]/.test(text))
const mode = z.int().min(0).max(0o777)
export const codeSchema = z.string().regex(/^E[A-Z0-9]{1,20}$/)
export const pathSchema = bytes.refine(
  path =>
    !isGitLock(path) &&
    path.split('/').every(name => !['', '.', '..', BYTECODE].includes(name) && !TEMPORARY.test(name)),
)

export const entrySchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('file'),
    mode: mode.refine(bits => (bits & 0o400) === 0o400),
    size: z.int().min(0),
    /** In microseconds, which is all that Node can set. */
    mtime: z.int().min(0).max(LATEST_MICROSECONDS),
    hash: z.string().regex(/^[0-9a-f]{64}$/),
  }),
  z.object({ kind: z.literal('folder'), mode: mode.refine(bits => (bits & 0o500) === 0o500) }),
  z.object({ kind: z.literal('link'), target: bytes }),
  // Something is there, and neither it nor anything below it is synced. `apart` is meant to be so.
  z.object({
    kind: z.literal('blocked'),
    reason: z.enum(['apart', 'too-large', 'too-many', 'failed']),
    code: codeSchema.optional(),
  }),
])

export type Entry = z.infer<typeof entrySchema>
export type FileEntry = Extract<Entry, { kind: 'file' }>

export interface Limits {
  maxBytes: number
  maxEntries: number
}

export function sameContent(a: Entry | undefined, b: Entry | undefined): boolean {
  if (a?.kind === 'file') return b?.kind === 'file' && a.hash === b.hash && a.size === b.size
  if (a?.kind === 'link') return b?.kind === 'link' && a.target === b.target
  if (a?.kind === 'blocked') return b?.kind === 'blocked' && a.reason === b.reason && a.code === b.code
  return a?.kind === b?.kind
}

export function same(a: Entry | undefined, b: Entry | undefined): boolean {
  if (!sameContent(a, b)) return false
  if (a?.kind === 'file' && b?.kind === 'file') return a.mode === b.mode && a.mtime === b.mtime
  return a?.kind !== 'folder' || b?.kind !== 'folder' || a.mode === b.mode
}

export function sizeOf(entry: Entry | undefined): number {
  return entry?.kind === 'file' ? entry.size : 0
}

export function isApart(entry: Entry | undefined): boolean {
  return entry?.kind === 'blocked' && entry.reason === 'apart'
}

/** Bytecode is made anew by each side's Python, and a lock of git is for the git on its own side. */
export function isLeftOut(path: string, name: string): boolean {
  return name === BYTECODE || TEMPORARY.test(name) || isGitLock(path)
}

export function isInRepository(path: string): boolean {
  return IN_REPOSITORY.test(path)
}

function isGitLock(path: string): boolean {
  return path.endsWith('.lock') && isInRepository(path)
}

export function temporaryName(digits = randomBytes(8).toString('hex')): string {
  return `.kernelbox-sync-${digits}`
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

export function childOf(folder: string, name: string): string {
  return folder ? `${folder}/${name}` : name
}

const NOT_ASCII = /[\u0080-\uffff]/

export function fromText(text: string): string {
  return Buffer.from(text).toString('latin1')
}

/** For people and for the rules. */
export function toText(path: string): string {
  return NOT_ASCII.test(path) ? Buffer.from(path, 'latin1').toString() : path
}

/** For the system. */
export function toNative(path: string): string | Buffer {
  return NOT_ASCII.test(path) ? Buffer.from(path, 'latin1') : path
}

/** The system's code for a failure. Any other error is thrown again. */
export function codeOf(error: unknown): string {
  const { code, syscall } = error as NodeJS.ErrnoException
  if (!code || !syscall) throw error
  return code
}

export function systemError(code: string): NodeJS.ErrnoException {
  return Object.assign(new Error(code), { code, syscall: 'sync' })
}

/** Nothing if the system refuses. */
export function attempt<Result>(step: () => Result): Result | undefined {
  try {
    return step()
  } catch (error) {
    return void codeOf(error)
  }
}
