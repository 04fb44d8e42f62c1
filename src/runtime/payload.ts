import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { RuntimeError } from './types.ts'

/** Our code that runs in a box. */
export interface Payload {
  hash: string
  /** By path under image/. */
  files: Map<string, Buffer>
}

/** This module lies at one depth in src/ and at another in the bundle. */
export function packageRoot(): string {
  for (let folder = import.meta.dirname; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, 'image', 'supervise.py'))) return folder
  }
  throw new RuntimeError('The dsh-kernelbox package lacks image/supervise.py. Install the package again.')
}

export async function readPayload(): Promise<Payload> {
  const folder = join(packageRoot(), 'image')
  const paths = (await readdir(folder, { recursive: true }))
    .filter(path => path.endsWith('.py') || dirname(path) === 'javascript/dist')
    .sort()
  const files = new Map(await Promise.all(paths.map(async path => [path, await readFile(join(folder, path))] as const)))
  return { hash: digest(...[...files].flat()), files }
}

/** A short name for some content. */
export function digest(...parts: (string | Buffer)[]): string {
  const hash = createHash('sha256')
  for (const part of parts) hash.update(`${part.length}:`).update(part)
  return hash.digest('hex').slice(0, 16)
}

/** Isolated, so that neither the workspace nor a package that a cell installed can shadow the supervisor's imports. */
export function supervisorCommand(pythonPath: string, payloadFolder: string, evidence: string[] = []): string[] {
  return [pythonPath, '-I', '-S', join(payloadFolder, 'supervise.py'), ...evidence]
}
