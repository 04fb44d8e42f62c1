import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdir, readdir, rm } from 'node:fs/promises'
import { delimiter, join, resolve } from 'node:path'
import type { KernelConfig } from '../../config.ts'
import { asRuntimeError, messageOf, RuntimeError } from '../../support/errors.ts'
import { debugLog } from '../../support/log.ts'
import { unlessAborted } from '../../support/waiting.ts'
import { sandboxEnvironment } from '../environment.ts'
import { howToWaive } from '../guards/report.ts'
import { PACKAGES_TASK, packageRoot, PYTHON_FLAGS, SUPERVISOR } from '../payload.ts'
import { resolveWorkspace } from '../preflight.ts'
import type {
  AccessRules,
  Sandbox,
  SandboxSpec,
  Capabilities,
  Placement,
  Runtime,
  RuntimeHost,
  StartOptions,
} from '../types.ts'
import { futureRealpath, isWithin } from '../visibility/paths.ts'
import { ProcessSandbox } from './sandbox.ts'

/** The folder in `snapshotDir` that holds the homes. */
export const PROCESS_HOMES = 'process-homes'

/** Runs the supervisor on the host, with no containment beyond `host.confine`. */
export class ProcessRuntime implements Runtime {
  readonly capabilities = ProcessRuntime.capabilities()
  readonly #config: KernelConfig
  readonly #host: RuntimeHost
  readonly #homes: string
  readonly #running = new Set<SandboxSpec>()
  #hasWarned = false

  constructor(config: KernelConfig, host: RuntimeHost) {
    this.#config = config
    this.#host = host
    this.#homes = join(host.store, PROCESS_HOMES)
  }

  static capabilities(): Capabilities {
    return { contained: false, proxied: false, isolated: false, usesEngine: false }
  }

  async start(spec: SandboxSpec, { signal }: StartOptions = {}): Promise<Sandbox> {
    const claim = { ...spec }
    this.#running.add(claim)
    try {
      const sandbox = await this.#spawn(spec, await unlessAborted(signal, this.#command(spec)))
      void sandbox.ended.then(() => this.#running.delete(claim))
      if (sandbox.warning && !this.#hasWarned) this.#host.onWarning?.(sandbox.warning)
      this.#hasWarned = true
      return sandbox
    } catch (error) {
      this.#running.delete(claim)
      throw asRuntimeError(error)
    }
  }

  async locate(_placement: Placement, folder: string): Promise<string> {
    return folder
  }

  /** Its cells can read whatever the user can, and nothing is hidden from them. */
  async accessRules({ workspace, readOnly }: Placement): Promise<AccessRules> {
    const real = await resolveWorkspace(workspace)
    return path => {
      if (!this.#host.confine) return 'writable'
      return !readOnly && isWithin(real, futureRealpath(resolve(real, path))) ? 'writable' : 'readable'
    }
  }

  async discard(home: string): Promise<void> {
    if (!this.#isUsed(home)) await rm(join(this.#homes, home), { recursive: true, force: true })
  }

  /** There are no sandboxes to remove: a supervisor ends when its stdin closes. */
  async sweep(keep: (home: string) => boolean): Promise<{ sandboxes: string[]; homes: string[] }> {
    const homes = ((await readdir(this.#homes).catch(debugLog.failureUnlessMissing('list homes'))) ?? []).filter(
      home => !this.#isUsed(home) && !keep(home),
    )
    await Promise.all(homes.map(home => this.discard(home)))
    return { sandboxes: [], homes }
  }

  #isUsed(home: string): boolean {
    return [...this.#running].some(spec => spec.home === home)
  }

  async #command(spec: SandboxSpec): Promise<string[]> {
    this.#refuseDroppedProtection(spec)
    await resolveWorkspace(spec.workspace)
    const { task } = spec
    const script = join(packageRoot(), 'image', task ? PACKAGES_TASK : SUPERVISOR)
    const source = task?.sourceHome ? [join(this.#homes, task.sourceHome)] : []
    const command = [this.#config.pythonPath, ...PYTHON_FLAGS, script, ...(task?.args ?? []), ...source]
    if (!this.#host.confine) return command
    try {
      return await this.#host.confine(command, spec)
    } catch (cause) {
      throw new RuntimeError(
        `The kernel was not started, because the sandbox could not confine it: ${messageOf(cause)}\n` +
          'Make the sandbox available, or use `runtime: docker`.',
        { cause },
      )
    }
  }

  #refuseDroppedProtection(spec: SandboxSpec): void {
    if (spec.readOnly && !this.#host.confine) {
      throw new RuntimeError(
        '`runtime: process` cannot keep the workspace read-only by itself. ' +
          'Set `sandboxConfinement: true`, or use `runtime: docker`.',
      )
    }
    const keys = [
      ...(['hide', 'allowHosts', 'mounts', 'ociRuntime'] as const).filter(key => this.#config[key]?.length),
      ...(this.#config.diskMb === undefined ? [] : ['diskMb']),
    ]
    if (keys.length > 0) {
      throw new RuntimeError(
        `\`runtime: process\` cannot enforce \`${keys.join('` or `')}\`: its cells run on the host. ` +
          'Use `runtime: docker`, or remove that from the config.',
      )
    }
  }

  async #spawn(spec: SandboxSpec, [program = '', ...args]: string[]): Promise<Sandbox> {
    const HOME = join(this.#homes, spec.home)
    const made = await mkdir(HOME, { recursive: true, mode: 0o700 })
    const PATH = [join(HOME, '.local', 'bin'), process.env.PATH ?? '/usr/bin:/bin'].join(delimiter)
    const env = sandboxEnvironment(this.#config, {}, { HOME, PATH })
    try {
      const child = spawn(program, args, { cwd: spec.workspace, env, detached: true })
      await once(child, 'spawn')
      return new ProcessSandbox(child, this.#config.pythonPath, warningFor(this.#config))
    } catch (cause) {
      if (made) await rm(HOME, { recursive: true, force: true })
      throw new RuntimeError(
        `${program} could not be started: ${messageOf(cause)}. ` +
          'Install Python 3.10 or later, or set `pythonPath` to one.',
        { cause },
      )
    }
  }
}

/** Nobody expects the default limits here, so only those that the config sets are named. */
function warningFor({ waive, writtenLimits = [] }: KernelConfig): string | undefined {
  const limits = writtenLimits.filter(limit => !waive.includes(limit))
  if (limits.length === 0) return undefined
  return (
    `Warning: \`runtime: process\` does not enforce \`${limits.join('`, `')}\`, since its cells run on the host. ` +
    `Use \`runtime: docker\`. ${howToWaive(limits)}`
  )
}
