// The programs of image/pod. They run before the payload has arrived, so their source is an argument.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { KernelConfig } from '../../config.ts'
import { CODE_FOLDER } from '../layout.ts'
import { packageRoot, PYTHON_FLAGS } from '../payload.ts'

/** How the keeper learns which process the supervisor is. */
const PID_FILE = `${CODE_FOLDER}/supervisor.pid`

/** Each is a command, up to its own arguments. */
export type PodPrograms = Record<'keeper' | 'launch' | 'lifeline', string[]>

export async function readPodPrograms({ pythonPath }: KernelConfig): Promise<PodPrograms> {
  const command = async (name: string, ...args: string[]) => {
    const source = await readFile(join(packageRoot(), 'image', 'pod', `${name}.py`), 'utf8')
    return [pythonPath, ...PYTHON_FLAGS, '-c', source, ...args]
  }
  return {
    keeper: await command('keeper', PID_FILE),
    launch: await command('launch', PID_FILE),
    lifeline: await command('lifeline'),
  }
}
