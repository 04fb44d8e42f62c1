// The volume for a copy of the workspace. An engine removes only an anonymous volume with its container, but mounting
// one twice needs its name. So a container that runs nothing makes it, and the real one takes it over.
import { stat } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import type { ContainerCreateOptions, MountSettings } from 'dockerode'
import { RuntimeError } from '../../support/errors.ts'
import { ignore } from '../../support/waiting.ts'
import { LABEL, owner } from '../labels.ts'
import { SYNC_ROOT } from '../layout.ts'
import type { WorkspaceCopy } from '../mounts/planner.ts'
import { upwards } from '../visibility/paths.ts'
import { tar } from './archive.ts'
import { removeVolume } from './cleanup.ts'
import { type ContainerPlan, podmanCannot } from './container.ts'
import type { Engine } from './engine.ts'
import { containerUser } from './user.ts'

/** Ends the name of the container that `makerOptions` describes. */
export const COPY_SUFFIX = '-copy'

/** On the volume, with the user who made it. */
const COPY_OWNER = `${LABEL}.copy-owner`

export function makerOptions(engine: Engine, { Image, User, Labels }: ContainerCreateOptions): ContainerCreateOptions {
  const maker = { Image, User, Labels, Entrypoint: ['/no-program'], HostConfig: { NetworkMode: 'none' } }
  if (engine.description.product === 'Podman') return { ...maker, Volumes: { [SYNC_ROOT]: {} } }
  const labelled = { Type: 'volume', Target: SYNC_ROOT, VolumeOptions: { Labels: { [COPY_OWNER]: owner() } as object } }
  return { ...maker, HostConfig: { ...maker.HostConfig, Mounts: [labelled as MountSettings] } }
}

/** An engine that ends while it makes or removes a container can leave the volume without one. */
export async function removeOrphanedCopies(engine: Engine): Promise<void> {
  const filters = { label: [`${COPY_OWNER}=${owner()}`], dangling: ['true'] }
  const { Volumes } = await engine.call('list volumes', abortSignal =>
    engine.docker.listVolumes({ filters, abortSignal }),
  )
  // Podman may list a volume that matches only one of the filters.
  for (const { Name, Labels } of Volumes ?? []) if (Labels?.[COPY_OWNER] === owner()) await removeVolume(engine, Name)
}

/** Gives the maker's volume to the container's user, and returns the options of a container that has it. */
export async function withCopy(
  engine: Engine,
  maker: string,
  plan: ContainerPlan,
  options: ContainerCreateOptions,
): Promise<ContainerCreateOptions> {
  const copy = plan.mounts.copy!
  const container = engine.docker.getContainer(maker)
  const { Mounts } = await engine.call("find the workspace's volume", abortSignal => container.inspect({ abortSignal }))
  const Source = Mounts.find(({ Destination }) => Destination === SYNC_ROOT)?.Name
  if (!Source) throw new RuntimeError('The engine made no volume for the workspace. Check any proxy in front of it.')
  await prepare(engine, maker, plan, copy)
  const { Mounts: mounts = [], Binds: binds = [] } = options.HostConfig!
  const added =
    engine.description.product === 'Podman'
      ? { Binds: [...binds, ...podmanMounts(Source, copy)] }
      : { Mounts: [...mounts, ...dockerMounts(Source, copy)] }
  return { ...options, HostConfig: { ...options.HostConfig, VolumesFrom: [maker], ...added } }
}

/** By default, an engine fills an empty volume with what the image has at that path. The sync would carry that to the host. */
function dockerMounts(Source: string, { targets, readOnly }: WorkspaceCopy): MountSettings[] {
  const VolumeOptions = { NoCopy: true } as MountSettings['VolumeOptions']
  return targets.map(Target => ({ Type: 'volume', Source, Target, ReadOnly: readOnly, VolumeOptions }))
}

/** Podman ignores `NoCopy`, and takes that option only in this form. */
function podmanMounts(volume: string, { targets, readOnly }: WorkspaceCopy): string[] {
  return targets.map(target => {
    if (target.includes(':')) throw podmanCannot(`mount a copy of ${target}, which has a colon`)
    return `${volume}:${target}:${readOnly ? 'ro' : 'rw'},nocopy`
  })
}

/** The engine would make mount points as root, and none at all in a read-only mount. */
async function prepare(engine: Engine, maker: string, { config }: ContainerPlan, copy: WorkspaceCopy): Promise<void> {
  const { uid, gid } = containerUser(engine.description)
  // Under userns-remap the engine shifts an archive's ids, but not those of our containers.
  const mode = engine.description.remapsUsers ? 0o777 : 0o755
  const entry = (name: string, type: 'directory' | 'file' = 'directory') => ({ name, type, mode, uid, gid })
  const points = copy.mountPoints.map(async point => {
    const mount = config.mounts.find(({ source, target = source }) =>
      copy.targets.some(root => join(root, point) === resolve(target)),
    )
    const isFile = mount && !(await stat(mount.source)).isDirectory()
    const above = upwards(dirname(point)).slice(0, -1).toReversed()
    return [...above.map(name => entry(name)), entry(point, isFile ? 'file' : 'directory')]
  })
  const unpack = async (path: string, entries: ReturnType<typeof entry>[]) => {
    const archive = await tar(entries)
    await engine.call("prepare the workspace's volume", abortSignal =>
      engine.docker.getContainer(maker).putArchive(archive, { path, abortSignal }),
    )
  }
  // An archive cannot set the owner of the folder that it is unpacked in.
  await unpack('/', [entry(SYNC_ROOT.slice(1))])
  if (points.length > 0) await unpack(SYNC_ROOT, (await Promise.all(points)).flat())
  if (engine.description.product !== 'Podman') return
  // At a volume's first start, Podman gives it the owner of the image's folder at one of its targets, picked at random.
  // This start has only our own target. It fails after that step, since the program does not exist.
  const start = (abortSignal: AbortSignal) => engine.docker.getContainer(maker).start({ abortSignal })
  await engine.call("prepare the workspace's volume", start).catch(ignore)
}
