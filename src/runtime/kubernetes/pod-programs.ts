// The programs of image/pod. They run before the payload has arrived, so their source is an argument.
import { readFile } from 'node:fs/promises'
import { isAbsolute, join } from 'node:path'
import type { KernelConfig } from '../../config.ts'
import { CODE_FOLDER } from '../layout.ts'
import { packageRoot, PYTHON_FLAGS } from '../payload.ts'
import { isWithin } from '../visibility/paths.ts'

/** How the keeper learns which process the supervisor is. */
const PID_FILE = `${CODE_FOLDER}/supervisor.pid`

/** Each is a command, up to its own arguments. */
export type PodPrograms = Record<'keeper' | 'launch' | 'lifeline', string[]>

const sources = new Map<string, string>()

export async function programCommand(python: string, name: string, ...args: string[]): Promise<string[]> {
  if (!sources.has(name)) sources.set(name, await readFile(join(packageRoot(), 'image', 'pod', `${name}.py`), 'utf8'))
  return [python, ...PYTHON_FLAGS, '-c', sources.get(name)!, ...args]
}

export async function readPodPrograms({ pythonPath }: KernelConfig): Promise<PodPrograms> {
  return {
    keeper: await programCommand(pythonPath, 'keeper', PID_FILE),
    launch: await programCommand(pythonPath, 'launch', PID_FILE),
    lifeline: await programCommand(pythonPath, 'lifeline'),
  }
}

/** For the containers that have neither the workspace nor the `mounts`, where `pythonPath` may lie. */
export function pythonInImage({ pythonPath, mounts, kubernetes }: KernelConfig): string {
  const folders = [...mounts.map(({ source, target = source }) => target), ...Object.keys(kubernetes.claims ?? {})]
  const isMounted = isAbsolute(pythonPath)
    ? folders.some(folder => isWithin(folder, pythonPath))
    : pythonPath.includes('/')
  return isMounted ? 'python3' : pythonPath
}
