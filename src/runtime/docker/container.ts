import { basename, resolve } from 'node:path'
import type { ContainerCreateOptions, DeviceRequest, HostConfig } from 'dockerode'
import type { KernelConfig, Limit } from '../../config.ts'
import { RuntimeError } from '../../support/errors.ts'
import { containerEnvironment } from '../environment.ts'
import { containerScript, type Payload, PYTHON_FLAGS } from '../payload.ts'
import type { SandboxSpec } from '../types.ts'
import { HOSTS_TARGET } from './bare-network.ts'
import type { EngineDescription } from './engine.ts'
import { CODE_FOLDER, SOURCE_ROOT, VOLUME_ROOT } from '../layout.ts'
import type { Image } from './image.ts'
import { CONVERSATION, harnessLabels, HOME } from '../labels.ts'
import type { MountPlan } from '../mounts/planner.ts'
import { containerUser } from './user.ts'

export interface ContainerPlan {
  config: KernelConfig
  spec: SandboxSpec
  engine: EngineDescription
  image: Image
  payload: Payload
  /** For the preflight. */
  evidence: string[]
  volume: string
  /** The volume of the task's `sourceHome`. */
  sourceVolume?: string
  mounts: MountPlan
  /** Present when the engine is to set up no network, and so writes no /etc/hosts. */
  hostsFile?: string
  /** Limits that the engine is not asked for, since it would fail. */
  omittedLimits: Limit[]
}

const MIB = 1024 * 1024
const CPU_PERIOD_US = 100_000
const OPEN_FILES = 4096
const MAX_GPUS = 256
const PODMAN_PROCESSES = 16_384

/** Everything that the engine is told about a container. */
export function containerOptions(plan: ContainerPlan): ContainerCreateOptions {
  const { config, spec, engine, image, payload } = plan
  const { uid, gid, groups } = containerUser(engine)
  return {
    Image: image.id,
    Entrypoint: [config.pythonPath],
    Cmd: [...PYTHON_FLAGS, '-c', payload.bootstrap, ...containerScript(spec)],
    User: `${uid}:${gid}`,
    WorkingDir: resolve(spec.workspace),
    Env: Object.entries(environment(plan)).map(([name, value]) => `${name}=${value}`),
    Labels: { ...harnessLabels(), [CONVERSATION]: spec.conversation, [HOME]: spec.home },
    Healthcheck: { Test: ['NONE'] },
    AttachStdin: true,
    AttachStdout: true,
    AttachStderr: true,
    OpenStdin: true,
    // When the harness dies, its socket closes stdin, the supervisor exits, and the engine removes the container.
    StdinOnce: true,
    StopTimeout: 1,
    ...(plan.hostsFile && { NetworkDisabled: true }),
    HostConfig: {
      AutoRemove: true,
      // The engine's init wakes each second, so the supervisor does its job. But the disk meter cannot pause process 1.
      Init: config.diskMb !== undefined,
      CapDrop: ['ALL'],
      // gVisor refuses to start with an SELinux label.
      SecurityOpt: ['no-new-privileges', ...(engine.selinux && asksForGvisor(plan) ? ['label=disable'] : [])],
      ReadonlyRootfs: true,
      GroupAdd: groups.map(String),
      // A remapped uid could not use the workspace.
      ...(engine.remapsUsers && { UsernsMode: 'host' }),
      NetworkMode: config.network,
      LogConfig: { Type: 'none', Config: {} },
      Runtime: config.ociRuntime,
      ...(config.gpus && { DeviceRequests: [gpuRequest(config.gpus, engine)] }),
      ...limits(plan),
      ...fileSystems(plan),
    },
  }
}

/** By the name in `ociRuntime`, or by the program that the engine has registered under that name. */
export function asksForGvisor({ config: { ociRuntime }, engine }: ContainerPlan): boolean {
  return (
    !!ociRuntime && [ociRuntime, basename(engine.runtimes[ociRuntime] ?? '')].some(name => /runsc|gvisor/i.test(name))
  )
}

function gpuRequest(gpus: number | 'all', { product }: EngineDescription): DeviceRequest {
  if (product === 'Docker') return { Count: gpus === 'all' ? -1 : gpus, Capabilities: [['gpu']] }
  // Podman ignores every request but one for the Container Device Interface.
  const names = gpus === 'all' ? ['all'] : Array.from({ length: Math.min(gpus, MAX_GPUS) }, (_, index) => index)
  return { Driver: 'cdi', DeviceIDs: names.map(name => `nvidia.com/gpu=${name}`) }
}

function limits({ config, engine, omittedLimits }: ContainerPlan): HostConfig {
  const ulimit = (Name: string, limit: number) => ({ Name, Soft: limit, Hard: limit })
  const asks = (limit: Limit) => !omittedLimits.includes(limit)
  return {
    ...(asks('memoryMb') && { Memory: config.memoryMb * MIB, MemorySwap: config.memoryMb * MIB }),
    // Unlike NanoCpus, a quota is accepted by an engine that has fewer CPUs.
    ...(asks('cpus') && { CpuPeriod: CPU_PERIOD_US, CpuQuota: Math.round(config.cpus * CPU_PERIOD_US) }),
    // Without a number, Podman would set a limit of its own.
    PidsLimit: asks('pidsLimit') ? config.pidsLimit : 0,
    Ulimits: [
      ulimit('core', 0),
      ulimit('nofile', OPEN_FILES),
      // Podman's default can exceed what it may grant. This counts all of a user's processes, so Docker gets none.
      ...(engine.product === 'Podman' && !engine.rootless ? [ulimit('nproc', PODMAN_PROCESSES)] : []),
    ],
  }
}

export function hasOwnTemp({ binds, copy }: MountPlan): boolean {
  return !binds.some(({ target }) => target === '/tmp') && !copy?.targets.includes('/tmp')
}

function fileSystems({ config, engine, volume, sourceVolume, mounts, hostsFile }: ContainerPlan): HostConfig {
  const podman = engine.product === 'Podman'
  const hiddenFiles = mounts.masks.filter(({ folder }) => !folder)
  const binds = [...mounts.binds, ...hiddenFiles.map(({ target }) => ({ source: '/dev/null', target, readOnly: true }))]
  if (hostsFile) binds.push({ source: hostsFile, target: HOSTS_TARGET, readOnly: true })
  const Tmpfs: Record<string, string> = { [CODE_FOLDER]: 'rw,nosuid,nodev,mode=1777,size=32m' }
  if (hasOwnTemp(mounts)) {
    // In an image without /tmp, runc gives the tmpfs mode 755 whatever is asked. Podman has no option for the owner.
    const owner = podman ? '' : `,uid=${containerUser(engine).uid}`
    Tmpfs['/tmp'] = `rw,exec,nosuid,nodev,mode=1777,size=${Math.ceil(config.memoryMb / 2)}m${owner}`
  }
  for (const { target } of mounts.masks.filter(({ folder }) => folder)) {
    if (podman && target.includes(':')) throw podmanCannot(`hide ${target}, which has a colon`)
    // By default Podman fills a tmpfs with a copy of what it covers.
    Tmpfs[target] = `ro,mode=755,size=4k${podman ? ',notmpcopyup' : ''}`
  }
  for (const target of mounts.venvs.covers) {
    if (podman && target.includes(':')) throw podmanCannot(`protect the venv ${target}, which has a colon`)
    // runc gives it the mode of the folder that it covers, so it needs that folder's owner too.
    const options = podman ? 'notmpcopyup' : `uid=${containerUser(engine).uid}`
    Tmpfs[target] = `rw,exec,nosuid,nodev,mode=1777,size=${Math.ceil(config.memoryMb / 4)}m,${options}`
  }
  // Podman reads a mount as a line of CSV that it did not quote, and splits a bind at its colons.
  const unquotable = binds.filter(({ source, target }) => podman && /[,"\n]/.test(source + target))
  return {
    Tmpfs,
    Binds: unquotable.map(({ source, target, readOnly }) => {
      if (/:/.test(source + target)) throw podmanCannot(`mount ${target}, which has a colon and a comma or quote`)
      return `${source}:${target}:${readOnly ? 'ro' : 'rw'}`
    }),
    Mounts: [
      { Type: 'volume', Source: volume, Target: VOLUME_ROOT },
      ...(sourceVolume ? [{ Type: 'volume' as const, Source: sourceVolume, Target: SOURCE_ROOT, ReadOnly: true }] : []),
      ...binds
        .filter(bind => !unquotable.includes(bind))
        .map(bind => ({ Type: 'bind' as const, Source: bind.source, Target: bind.target, ReadOnly: bind.readOnly })),
    ],
  }
}

export function podmanCannot(what: string): RuntimeError {
  return new RuntimeError(`Podman cannot ${what} in its path. Rename the folder, or use Docker.`)
}

function environment({ config, engine, image, mounts }: ContainerPlan): Record<string, string> {
  const cpus = Math.min(config.cpus, engine.cpus || config.cpus)
  return containerEnvironment(config, { cpus, imagePath: image.env.PATH, venvs: mounts.venvs })
}
