// Turns what an engine says, and how a container exits, into a cause and a remedy.
import { type Limit, LIMITS } from '../../config.ts'
import { RuntimeError } from '../../support/errors.ts'
import type { Guard, GuardName } from '../guards/report.ts'
import { lastOutput, OLD_PYTHON, WORKSPACE_DENIED, WORKSPACE_UNSEEN } from '../preflight.ts'
import { asksForGvisor, type ContainerPlan } from './container.ts'
import { EngineError } from './engine.ts'

/** What Docker's init, Podman's, runc, crun and gVisor say when the command is missing. */
const NO_PROGRAM =
  /\[FATAL tini .*exec .* failed|failed to exec pid1|executable file .*not found|\bexec:? \S+: |exec (user|container) process|open executable|error finding executable|failed to load \//

/** What crun and runc say of a limit whose cgroup controller they cannot use. */
const LIMIT_FAILURES: Record<Limit, RegExp> = {
  memoryMb:
    /controller .?memory.? is not available|cannot set memory limit|\bmemory\.(swap\.)?max\b|memory\.(memsw\.)?limit_in_bytes/,
  cpus: /controller .?cpu.? is not available|cannot set cpu limit|\bcpu\.(max|cfs_(quota|period)_us)\b/,
  pidsLimit: /controller .?pids.? is not available|cannot set pids limit|\bpids\.max\b/,
}
const NO_LIMIT_WORKS = /cannot specify resource limits|rootless needs no limits/

/** gVisor gives no cause when it has too many mounts, or too few threads. */
const MANY_MOUNTS = 60
const FEW_THREADS = 128
/** As any program in Go, gVisor exits with this when it is refused a thread. */
const GO_PANIC = 2
const TOO_MANY_SPELLINGS =
  'Its file system ignores case, and the path has too many spellings to cover each. Move it out of the workspace, or ' +
  'into a hidden folder at the top whose name has at most 5 letters, such as .priv.'
const NOT_APPLIED =
  'The engine accepted the request and did not apply it. Update the engine, and check any proxy or plugin in front of it.'

/** The limits that made the engine fail a start, if any did. */
export function failedLimits(error: unknown): Limit[] {
  if (!(error instanceof EngineError) || error.status === undefined) return []
  return LIMITS.filter(limit => LIMIT_FAILURES[limit].test(error.detail) || NO_LIMIT_WORKS.test(error.detail))
}

export function guardRemedy(guard: GuardName, plan: ContainerPlan): string {
  const { config, engine } = plan
  switch (guard) {
    case 'memoryMb':
    case 'cpus':
    case 'pidsLimit':
      return engine.rootless
        ? 'A rootless engine needs cgroup v2, and the controllers cpu, memory and pids delegated to this user by systemd (docs/guards.md).'
        : "Enable the cgroup controllers cpu, memory and pids on the engine's machine, and let its OCI runtime use them."
    case 'hide':
      if (plan.mounts.probes.length > 0) return TOO_MANY_SPELLINGS
      return (
        'If a program keeps replacing that path, stop it. Otherwise the engine cannot mount over it: move it out ' +
        'of the workspace, or on Docker Desktop choose another kind of file sharing.'
      )
    case 'readOnly':
      return (
        'If another file system is mounted there on the host, unmount it, or add it to `mounts` as read-only. ' +
        'Otherwise update the engine, and check any proxy or plugin in front of it.'
      )
    case 'ociRuntime':
      return engine.product === 'Podman'
        ? "Podman's Docker API always uses Podman's default runtime. Start its service with " +
            `\`podman --runtime ${config.ociRuntime} system service\`, and set DOCKER_HOST to its socket (docs/guards.md).`
        : `Check which program the engine has registered as "${config.ociRuntime}", and any proxy in front of the engine.`
    case 'gpus':
      return gpuRemedy(plan)
    default:
      return NOT_APPLIED
  }
}

function gpuRemedy({ engine }: ContainerPlan): string {
  const cdi = ', run `nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml` there and use Podman 5.4 or later'
  return `Install the NVIDIA Container Toolkit on the engine's machine${engine.product === 'Podman' ? cdi : ''}, or remove \`gpus\`.`
}

export function explainRefusal(error: RuntimeError, plan: ContainerPlan): RuntimeError {
  if (!(error instanceof EngineError) || error.status === undefined) return error
  const remedy = remedyFor(error.detail, plan)
  return remedy ? new RuntimeError(`${error.message}\n${remedy}`, { cause: error }) : error
}

export function explainExit(
  exitCode: number,
  stderr: string,
  plan: ContainerPlan,
  guards?: readonly Guard[],
): string | undefined {
  if (exitCode === WORKSPACE_UNSEEN) return unseen(plan)
  if (exitCode === WORKSPACE_DENIED) return denied(plan)
  if (exitCode === OLD_PYTHON) return noPython(plan, `is ${stderr.split('\n')[0]}, which is too old`)
  if (NO_PROGRAM.test(stderr)) return noPython(plan, 'is missing or cannot be run')
  if (exitCode === GO_PANIC && !stderr && limitsGvisor(plan, guards)) {
    return (
      `The container ended, most likely because gVisor reached \`pidsLimit\` (${plan.config.pidsLimit}). It needs about 70 ` +
      'of that for itself, and 7 for each process. Run fewer processes at once, or have the user raise `pidsLimit`.'
    )
  }
  return lastOutput(stderr)
}

/** gVisor may be the engine's default runtime. Only under it is the engine the source for a limit. */
function limitsGvisor(plan: ContainerPlan, guards?: readonly Guard[]): boolean {
  const limit = guards?.find(({ name }) => name === 'pidsLimit')
  return limit ? limit.status === 'held' && limit.source === 'engine' : asksForGvisor(plan)
}

function remedyFor(detail: string, plan: ContainerPlan): string | undefined {
  const { ociRuntime, network, gpus, pidsLimit } = plan.config
  if (/bind source path does not exist|statfs .*no such file|mounts denied|not shared from the host/i.test(detail)) {
    return unseen(plan)
  }
  if (/(chdir|mount|stat).*permission denied/i.test(detail) && !NO_PROGRAM.test(detail)) return denied(plan)
  if (/docker-init|container-init|catatonit/.test(detail)) {
    return 'The engine has no init program. Install tini (docker-init) for Docker, or catatonit for Podman.'
  }
  if (NO_PROGRAM.test(detail)) return noPython(plan, 'is missing or cannot be run')
  if (gpus && /device driver|nvidia|gpu/i.test(detail)) return gpuRemedy(plan)
  if (ociRuntime && /(unknown|invalid).* runtime|runtime .*not found/i.test(detail)) {
    return `Register the runtime "${ociRuntime}" with the engine, or correct \`ociRuntime\`.`
  }
  const mounts = plan.mounts.masks.length + plan.mounts.binds.length
  if (mounts > MANY_MOUNTS && /cannot create sandbox/.test(detail)) {
    return `gVisor may have failed on its ${mounts} mounts. Raise \`pidsLimit\`, or let \`hide\` match fewer paths.`
  }
  if (pidsLimit < FEW_THREADS && /cannot create sandbox|starting root container/.test(detail)) {
    return `gVisor may have reached \`pidsLimit\` (${pidsLimit}), which counts its own threads. Raise that to 512 or more.`
  }
  if (/runsc (create|start) .*failed|in root network namespace/.test(detail)) {
    return (
      'gVisor could not start. Register a script named runsc that passes it `--network=none`, and on a rootless engine ' +
      '`--ignore-cgroups` too (docs/guards.md). Its flag `--debug-log` shows the cause.'
    )
  }
  if (network !== 'none' && /network/i.test(detail)) {
    return `Create the network "${network}" on the engine, or correct \`network\`.`
  }
  return undefined
}

function noPython({ config, image }: ContainerPlan, what: string): string {
  return (
    `In the image ${image.name}, ${config.pythonPath} ${what}. ` +
    'Set `image` to one with Python 3.10 or later, or `pythonPath` to where this one keeps it.'
  )
}

function unseen({ spec, engine, config }: ContainerPlan): string {
  if (config.workspaceSync) {
    return (
      `The engine at ${engine.endpoint} does not see a source in \`mounts\`. \`workspaceSync\` copies only the workspace. ` +
      "Share that folder with the engine's machine, and set `workspaceMap` if it has another path there, or remove the entry."
    )
  }
  return (
    `The engine at ${engine.endpoint} does not see the workspace ${spec.workspace}` +
    `${config.mounts.length > 0 ? ', or a source in `mounts`' : ''}. That happens when the engine is remote or in a ` +
    "virtual machine, or when dsh itself runs in a container. Share the folder with the engine's machine (Colima shares " +
    'only the home folder by default), and set `workspaceMap` if it has another path there. Or set ' +
    '`workspaceSync: true`, which gives the container a copy and needs no shared folder.'
  )
}

function denied({ spec, engine }: ContainerPlan): string {
  const permissions = "Check that this user can read the folder without root's privileges, which cells do not have."
  const selinux =
    'The engine uses SELinux, which denies containers a folder that is not labelled for them. ' +
    'Run `chcon -R -t container_file_t` on the workspace and on each source in `mounts` (not on a whole home folder).'
  const remedy = engine.selinux ? `${selinux} ${permissions}` : permissions
  return `The container is denied access to the workspace ${spec.workspace}. ${remedy}`
}
