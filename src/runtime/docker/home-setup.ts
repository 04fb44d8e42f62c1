// A new volume belongs to root, unless the image opens it. So for any other user the engine makes the bootstrap's folders.
import { basename } from 'node:path'
import type { ContainerCreateOptions } from 'dockerode'
import { tar } from './archive.ts'
import type { ContainerPlan } from './container.ts'
import type { CallOptions, Engine } from './engine.ts'
import { CODE_FOLDER, HOME_FOLDER, TEMP_FOLDER, VOLUME_ROOT } from '../layout.ts'
import { containerUser } from './user.ts'

/** Ends the name of the container that `setupOptions` describes. */
export const SETUP_SUFFIX = '-home'

export function needsSetup({ engine, image }: ContainerPlan): boolean {
  return !image.preparesHome && (containerUser(engine).uid !== 0 || engine.remapsUsers)
}

/**
 * An engine unpacks only into a container, and Docker 28 first opens the target of each file mount for writing. That
 * fails on a socket and in a read-only folder. A container that mounts only folders is spared the cost of a second one.
 */
export function needsSetupContainer(plan: ContainerPlan): boolean {
  const { config, mounts } = plan
  return needsSetup(plan) && (config.mounts.length > 0 || mounts.masks.some(({ folder }) => !folder))
}

/** It has nothing but the volume, and is never started. */
export function setupOptions({ Image, User, Labels }: ContainerCreateOptions, volume: string): ContainerCreateOptions {
  return {
    Image,
    User,
    Labels,
    Entrypoint: ['false'],
    HostConfig: { NetworkMode: 'none', Mounts: [{ Type: 'volume', Source: volume, Target: VOLUME_ROOT }] },
  }
}

/** On Docker 20.10 this costs 100 ms, which is why the payload travels by stdin instead. */
export async function makeFolders(engine: Engine, container: string, options: CallOptions): Promise<void> {
  const { uid, gid } = containerUser(engine.description)
  // Under userns-remap the engine shifts an archive's ids, but not those of our containers.
  const mode = engine.description.remapsUsers ? 0o777 : 0o700
  const folder = (path: string, mode: number) => ({ name: basename(path), type: 'directory' as const, mode, uid, gid })
  // runc gives a tmpfs the mode of the folder that it covers, whatever its options say.
  const archive = await tar([folder(HOME_FOLDER, mode), folder(TEMP_FOLDER, mode), folder(CODE_FOLDER, 0o1777)])
  const unpack = (abortSignal: AbortSignal) =>
    engine.docker.getContainer(container).putArchive(archive, { path: VOLUME_ROOT, abortSignal })
  await engine.call('prepare the home', unpack, options)
}
