// Turns what an engine says, and how a container exits, into a cause and a remedy.
import { RuntimeError } from '../../support/errors.ts'
import { lastOutput, OLD_PYTHON, WORKSPACE_DENIED, WORKSPACE_UNSEEN } from '../preflight.ts'
import type { ContainerPlan } from './container.ts'
import { EngineError } from './engine.ts'

/** What Docker's init, Podman's and runc say when the command is missing. */
const NO_PROGRAM = /\[FATAL tini .*exec .* failed|failed to exec pid1|executable file not found/

export function explainRefusal(error: RuntimeError, plan: ContainerPlan): RuntimeError {
  if (!(error instanceof EngineError) || error.status === undefined) return error
  const remedy = remedyFor(error.detail, plan)
  return remedy ? new RuntimeError(`${error.message}\n${remedy}`, { cause: error }) : error
}

export function explainExit(exitCode: number, stderr: string, plan: ContainerPlan): string | undefined {
  if (exitCode === WORKSPACE_UNSEEN) return unseen(plan)
  if (exitCode === WORKSPACE_DENIED) return denied(plan)
  if (exitCode === OLD_PYTHON) return noPython(plan, `is ${stderr.split('\n')[0]}, which is too old`)
  if (NO_PROGRAM.test(stderr)) return noPython(plan, 'is missing or cannot be run')
  return lastOutput(stderr)
}

function remedyFor(detail: string, plan: ContainerPlan): string | undefined {
  const { ociRuntime, network, gpus } = plan.config
  if (/bind source path does not exist|statfs .*no such file|mounts denied|not shared from the host/i.test(detail)) {
    return unseen(plan)
  }
  if (/(chdir|mount|stat).*permission denied/i.test(detail)) return denied(plan)
  if (/docker-init|container-init|catatonit/.test(detail)) {
    return 'The engine has no init program. Install tini (docker-init) for Docker, or catatonit for Podman.'
  }
  if (NO_PROGRAM.test(detail)) return noPython(plan, 'is missing or cannot be run')
  if (gpus && /device driver|nvidia|gpu/i.test(detail)) {
    return "Install the NVIDIA Container Toolkit on the engine's machine, or remove `gpus`."
  }
  if (ociRuntime && /(unknown|invalid).* runtime|runtime .*not found/i.test(detail)) {
    return `Register the runtime "${ociRuntime}" with the engine, or correct \`ociRuntime\`.`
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
  return (
    `The engine at ${engine.endpoint} does not see the workspace ${spec.workspace}` +
    `${config.mounts.length > 0 ? ', or a source in `mounts`' : ''}. That happens when the engine is remote or in a ` +
    "virtual machine, or when dsh itself runs in a container. Share the folder with the engine's machine, and set " +
    '`workspaceMap` if it has another path there.'
  )
}

function denied({ spec, engine }: ContainerPlan): string {
  const permissions = "Check that this user can read the folder without root's privileges, which cells do not have."
  const selinux =
    'The engine uses SELinux, which denies containers a folder that is not labelled for them. ' +
    'Run `chcon -R -t container_file_t` on the workspace (not on a whole home folder).'
  const remedy = engine.selinux ? `${selinux} ${permissions}` : permissions
  return `The container is denied access to the workspace ${spec.workspace}. ${remedy}`
}
