// dsh writes by way of a folder that it makes beside the file, which a cell could swap for a symlink. So dsh writes
// to a private folder here, and the result is then moved into the pinned folder.
import { randomUUID } from 'node:crypto'
import { lstatSync, mkdirSync } from 'node:fs'
import { link, mkdtemp, open, readFile, rename, rm, stat, symlink, unlink } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import type { FsInfo, FsTarget } from '@deepseek-ai/dsh-fs'
import { harnessHome } from '../../config.ts'
import { ignore } from '../../support/waiting.ts'
import { type Pin, pin, pinIfPresent } from '../../runtime/visibility/pin.ts'
import type { FileView } from './view.ts'

export interface Write {
  /** dsh's write or edit, with its checks of the file's version. */
  change(target: FsTarget): Promise<{ version: string }>
  mustBeNew: boolean
  stat(target: FsTarget): Promise<FsInfo | undefined>
}

/** The last write to each path. Two edits of one file must not both start from the old text. */
const queues = new Map<string, Promise<unknown>>()

export async function writeWithin(view: FileView, target: FsTarget, write: Write): Promise<object> {
  const { targetKey: key } = target
  const done = (queues.get(key) ?? Promise.resolve()).then(() => stageAndPublish(view, target, write))
  const settled = done.catch(ignore)
  queues.set(key, settled)
  return done.finally(() => queues.get(key) === settled && queues.delete(key))
}

async function stageAndPublish(view: FileView, target: FsTarget, write: Write): Promise<object> {
  const { targetKey: key, displayPath: name } = target
  const at = (path: string) => ({ ...target, targetKey: path as typeof key })
  const pins: Pin[] = []
  const held = <T extends Pin | undefined>(file: T): T => (file && pins.push(file), file)
  view.mustWrite(key, name)
  // dsh's home is never shown to cells.
  const staging = await mkdtemp(join(view.canWrite(tmpdir()) ? harnessHome() : tmpdir(), 'kernelbox-write-'))
  try {
    const staged = join(staging, 'file')
    const old = held(pinIfPresent(key))
    if (old) {
      view.mustWrite(old.real, name)
      // dsh reads the old file through this link, and then replaces the link.
      await symlink(old.path, staged)
    }
    const outcome = await write.change(at(staged))
    const folder = pinFolder(view, dirname(key), name, held)
    view.mustWrite(join(folder.real, basename(key)), name)
    const path = join(folder.path, basename(key))
    await publish(staged, path, write.mustBeNew).catch((error: NodeJS.ErrnoException) => {
      throw new Error(`cannot write "${name}": ${error.message.split(', ')[0]}`)
    })
    const written = held(pinIfPresent(path))
    const info = written && view.canWrite(written.real) ? await write.stat(at(written.path)) : undefined
    return { ...outcome, version: info?.version ?? outcome.version }
  } finally {
    for (const file of pins) file.close()
    await rm(staging, { recursive: true, force: true })
  }
}

/** Makes the folders that are missing, each inside its pinned parent. */
function pinFolder(view: FileView, path: string, name: string, held: (folder: Pin) => Pin): Pin {
  let folder = pinIfPresent(path)
  if (!folder) {
    const parent = pinFolder(view, dirname(path), name, held)
    const made = join(parent.path, basename(path))
    view.mustWrite(join(parent.real, basename(path)), name)
    if (!lstatSync(made, { throwIfNoEntry: false })) mkdirSync(made)
    folder = pin(made)
  }
  held(folder)
  if (view.canWrite(folder.real)) return folder
  // The container would keep the old file of such a mount.
  throw new Error(`cannot write "${name}": its folder is not writable in the container. Use \`bash\` or a cell.`)
}

/** No call follows a symlink in the folder. On macOS, `link` would, and could give a file outside a name inside. */
async function publish(staged: string, path: string, mustBeNew: boolean): Promise<void> {
  const temporary = join(dirname(path), `.kernelbox-${randomUUID()}.tmp`)
  try {
    const copy = await open(temporary, 'wx', 0o600)
    try {
      await copy.writeFile(await readFile(staged))
      await copy.chmod((await stat(staged)).mode)
      await copy.sync()
    } finally {
      await copy.close()
    }
    await (mustBeNew && process.platform === 'linux' ? link : rename)(temporary, path)
  } finally {
    await unlink(temporary).catch(ignore)
  }
}
