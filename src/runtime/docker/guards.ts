// What the check of the guards needs to know of a Docker or Podman container.
import { promisify } from 'node:util'
import type { HostConfig } from 'dockerode'
import type { Check } from '../guards/check.ts'
import type { EngineRecord } from '../guards/expectation.ts'
import { asksForGvisor, type ContainerPlan, hasOwnTemp } from './container.ts'
import type { Engine } from './engine.ts'
import { guardRemedy } from './explain.ts'
import { CODE_FOLDER, SOURCE_ROOT, SYNC_ROOT, VOLUME_ROOT } from '../layout.ts'

interface Inspected {
  HostConfig: HostConfig
  /** Only Podman's own API has this. Its Docker API calls every runtime `oci`. */
  OCIRuntime?: string
}

export function guardCheck(engine: Engine, plan: ContainerPlan, id: string): Check {
  const { config, evidence, mounts, sourceVolume } = plan
  const { copy } = mounts
  const copies = copy?.targets.map(target => ({ target, readOnly: copy.readOnly })) ?? []
  return {
    config,
    evidence,
    masks: [...mounts.masks.map(({ target }) => target), ...mounts.probes],
    binds: [...mounts.binds, ...copies, ...(sourceVolume ? [{ target: SOURCE_ROOT, readOnly: true }] : [])],
    scratch: [
      VOLUME_ROOT,
      CODE_FOLDER,
      ...(hasOwnTemp(mounts) ? ['/tmp'] : []),
      ...(copy ? [SYNC_ROOT] : []),
      ...mounts.venvs.covers,
    ],
    gVisor: asksForGvisor(plan),
    remedy: guard => guardRemedy(guard, plan),
    record: () => readRecord(engine, id),
  }
}

async function readRecord(engine: Engine, id: string): Promise<EngineRecord> {
  const { modem } = engine.docker
  const path = `${engine.description.product === 'Podman' ? '/v4.0.0/libpod' : ''}/containers/${id}/json`
  const request = (abortSignal: AbortSignal) =>
    promisify(modem.dial.bind(modem))({ path, method: 'GET', statusCodes: { 200: true }, abortSignal } as never)
  const { HostConfig, OCIRuntime } = (await engine.call('describe the container', request)) as Inspected
  const limit = (amount?: number | null) => (amount && amount > 0 ? amount : Infinity)
  const memoryBytes = limit(HostConfig.Memory)
  return {
    runtime: OCIRuntime ?? HostConfig.Runtime ?? 'unknown',
    memoryBytes,
    swapBytes: memoryBytes === Infinity ? Infinity : limit(HostConfig.MemorySwap) - memoryBytes,
    cpus: limit(HostConfig.CpuQuota) / (HostConfig.CpuPeriod || 1),
    pids: limit(HostConfig.PidsLimit),
  }
}
