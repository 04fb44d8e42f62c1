// Works out all the volumes of a conversation's pod.
import type { V1Container, V1Pod, V1Volume, V1VolumeMount } from '@kubernetes/client-node'
import type { KernelConfig } from '../../../config.ts'
import type { Check } from '../../guards/check.ts'
import { CODE_FOLDER, SOURCE_ROOT, SYNC_ROOT, VOLUME_ROOT } from '../../layout.ts'
import type { MountPlan, MountPlanner } from '../../mounts/planner.ts'
import { resolveWorkspace } from '../../preflight.ts'
import type { SandboxSpec, StartOptions } from '../../types.ts'
import { entryAt, isWithin } from '../../visibility/paths.ts'
import type { Cluster } from '../api/client.ts'
import { type Company, harnessGroups, runHelper, storageCommand, withFsGroup } from '../homes/helper.ts'
import type { HomeLease, Homes } from '../homes/index.ts'
import { type ClaimBind, Claims, isCopied } from './claims.ts'
import { Evidence } from './evidence.ts'
import { VolumeTable } from './table.ts'

const CODE_MB = 32
const SHARED_MEMORY_MB = 64
/** Beyond twice `syncMaxMb`, which a file that is being replaced can need. Cells also write what no sync carries. */
const COPY_ROOM_MB = 1024

export interface VolumePlan extends Company {
  volumes: V1Volume[]
  volumeMounts: V1VolumeMount[]
  /** For an init container. */
  preparation?: Pick<V1Container, 'command' | 'volumeMounts'>
  /** Whether the pod can have `fsGroup`, which a new disk needs and which would change the files of a shared claim. */
  takesOver: boolean
  supplementalGroups: number[]
  mounts: MountPlan
  expected: Pick<Check, 'masks' | 'binds' | 'scratch' | 'evidence'>
  /** The cause and the remedy, if the preflight ended with that code because of a claim. */
  explain(exitCode: number | undefined): string | undefined
  /** For when the guards have held. Returns a warning for the user and the model, if there is one. */
  started(pod: V1Pod): Promise<string | undefined>
  /** In place of `started`, once the pod's deletion has been asked for. `pod` is as it ran, if it did. Never rejects. */
  failed(pod?: V1Pod): Promise<void>
}

export async function planVolumes(
  config: KernelConfig,
  spec: SandboxSpec,
  planner: MountPlanner,
  homes: Homes,
  { cluster, ...options }: StartOptions & { cluster: Cluster },
): Promise<VolumePlan> {
  const copy = isCopied(config, await resolveWorkspace(spec.workspace))
  const mounts = await planner.plan(spec, [], { copy })
  const binds = new Claims(config).bindsOf(mounts)
  const evidence = new Evidence(config, spec, mounts, binds)
  const lease = await homes.claim(cluster, spec, options)
  const failed = async (pod?: V1Pod) => void (await Promise.all([evidence.remove(), lease.failed(pod)]))
  try {
    const isShared = !!lease.home.subPath
    // The kubelet leaves a volume alone that the whole pod has read-only.
    const takesOver = !isShared && binds.every(({ readOnly }) => readOnly)
    if (!isShared && !takesOver && lease.isFresh) await takeOverHome(cluster, lease, binds, options)
    const { table, scratch } = layOut(config, mounts, binds, lease)
    const { steps, volumeMounts } = table.preparation ?? {}
    const preparation = steps && { command: await storageCommand(config, steps), volumeMounts }
    return {
      volumes: table.volumes,
      volumeMounts: table.mounts,
      labels: lease.labels,
      affinity: lease.affinity,
      preparation,
      takesOver,
      supplementalGroups: isShared || binds.length > 0 ? harnessGroups() : [],
      mounts,
      expected: {
        masks: [...mounts.masks.map(({ target }) => target), ...mounts.probes],
        binds: [...binds, ...copyPlaces(mounts), ...(lease.source ? [{ target: SOURCE_ROOT, readOnly: true }] : [])],
        scratch,
        evidence: await evidence.gather(),
      },
      explain: exitCode => evidence.explain(exitCode),
      started: async pod => {
        await evidence.remove()
        return [await lease.started(pod), evidence.warning(pod)].filter(Boolean).join(' ') || undefined
      },
      failed,
    }
  } catch (error) {
    await failed()
    throw error
  }
}

export function withVolumes(pod: V1Pod, plan: VolumePlan): V1Pod {
  const { volumes, volumeMounts, labels, affinity, preparation, supplementalGroups } = plan
  const { containers, securityContext } = pod.spec!
  const { image, resources, securityContext: own, terminationMessagePolicy } = containers[0]!
  const init = { name: 'volumes', image, resources, securityContext: own, terminationMessagePolicy, ...preparation }
  const whole = {
    ...pod,
    metadata: { ...pod.metadata, labels: { ...pod.metadata?.labels, ...labels } },
    spec: {
      ...pod.spec,
      volumes,
      affinity,
      securityContext: { ...securityContext, supplementalGroups },
      initContainers: preparation && [init],
      containers: [{ ...containers[0]!, volumeMounts }, ...containers.slice(1)],
    },
  }
  return plan.takesOver ? withFsGroup(whole) : whole
}

function layOut({ memoryMb, syncMaxMb }: KernelConfig, mounts: MountPlan, binds: ClaimBind[], lease: HomeLease) {
  const table = new VolumeTable()
  table.addClaim(VOLUME_ROOT, lease.home, { readOnly: false })
  if (lease.home.subPath) table.prepareHome(VOLUME_ROOT)
  if (lease.source) table.addClaim(SOURCE_ROOT, lease.source, { readOnly: true, isInUse: true })
  for (const bind of binds) {
    table.addClaim(bind.target, bind, { readOnly: bind.readOnly, isFile: !entryAt(bind.source)?.isDirectory() })
  }
  const syncRoot = mounts.copy ? [SYNC_ROOT] : []
  if (mounts.copy) {
    const places = [{ target: SYNC_ROOT, readOnly: false }, ...copyPlaces(mounts)]
    table.addDisk('workspace', 2 * syncMaxMb + COPY_ROOM_MB, places)
  }
  const usual = { [CODE_FOLDER]: CODE_MB, '/tmp': memoryMb / 2, '/dev/shm': SHARED_MEMORY_MB }
  const inMemory = [
    ...Object.entries(usual).filter(([target]) => !table.has(target)),
    ...mounts.venvs.covers.map(target => [target, memoryMb / 4] as const),
  ]
  for (const [target, sizeMb] of inMemory) table.addMemory(target, sizeMb)
  const targets = [...binds, ...mounts.masks, ...copyPlaces(mounts)].map(({ target }) => target)
  for (const { target, folder } of mounts.masks) {
    const holdsMounts = [...targets, ...mounts.venvs.covers].some(other => other !== target && isWithin(target, other))
    if (folder) table.addFolderMask(target, holdsMounts)
    else table.addFileMask(target)
  }
  return { table, scratch: [VOLUME_ROOT, ...syncRoot, ...inMemory.map(([target]) => target)] }
}

function copyPlaces({ copy }: MountPlan): { target: string; readOnly: boolean }[] {
  return copy?.targets.map(target => ({ target, readOnly: copy.readOnly })) ?? []
}

/** `fsGroup` is for a whole pod, so one that mounts nothing else has it for this. */
function takeOverHome(cluster: Cluster, lease: HomeLease, binds: ClaimBind[], options: StartOptions): Promise<void> {
  const { home, labels, affinity } = lease
  const nearClaims = [...new Set(binds.map(({ claim }) => claim))]
  const helper = { action: 'prepare a home', claim: home.claim, steps: [], takesOver: true }
  return runHelper(cluster, { ...helper, labels, affinity, nearClaims }, options)
}
