import { existsSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { RuntimeError } from '../support/errors.ts'
import { CODE_FOLDER, SOURCE_HOME } from './layout.ts'
import type { SandboxSpec } from './types.ts'

/** Our code, for a container that has nothing of ours. */
export interface Payload {
  /** The source of image/supervisor/bootstrap.py. */
  bootstrap: string
  /** What that reads from stdin: each file's path and content, then an empty path. */
  packed: Buffer
}

/** Isolated, so that neither the workspace nor a package that a cell installed can shadow the supervisor's imports. */
export const PYTHON_FLAGS = ['-I', '-S']
export const SUPERVISOR = 'supervise.py'
export const PACKAGES_TASK = 'packages.py'

/** What the bootstrap runs in a container, with its arguments. */
export function containerScript({ task }: SandboxSpec): string[] {
  if (!task) return [`${CODE_FOLDER}/${SUPERVISOR}`]
  return [`${CODE_FOLDER}/${PACKAGES_TASK}`, ...task.args, ...(task.sourceHome ? [SOURCE_HOME] : [])]
}

const SIZE_DIGITS = 8
/** The first runs in Jupyter, and the second in a pod before the payload has arrived. */
const UNSENT_FOLDERS = ['python/dsh_notebook', 'pod']

/** This module lies at one depth in src/ and at another in the bundle. */
export function packageRoot(): string {
  for (let folder = import.meta.dirname; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, 'image', SUPERVISOR))) return folder
  }
  throw new RuntimeError(`The dsh-kernelbox package lacks image/${SUPERVISOR}. Install the package again.`)
}

/** As the bootstrap reads it: behind its size. */
export function packField(field: Buffer): Buffer {
  return Buffer.concat([Buffer.from(field.length.toString(16).padStart(SIZE_DIGITS, '0')), field])
}

/** What a container is sent, by the path in image/. */
export async function readSentFiles(): Promise<[path: string, content: Buffer][]> {
  const folder = join(packageRoot(), 'image')
  const paths = (await readdir(folder, { recursive: true })).filter(
    path => (path.endsWith('.py') && !UNSENT_FOLDERS.includes(dirname(path))) || dirname(path) === 'javascript/dist',
  )
  return Promise.all(paths.map(async path => [path, await readFile(join(folder, path))]))
}

export async function readPayload(): Promise<Payload> {
  const fields = (await readSentFiles()).flatMap(([path, content]) => [Buffer.from(path), content])
  return {
    bootstrap: await readFile(join(packageRoot(), 'image', 'supervisor', 'bootstrap.py'), 'utf8'),
    packed: Buffer.concat([...fields, Buffer.alloc(0)].map(packField)),
  }
}
