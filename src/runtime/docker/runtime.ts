import { randomBytes } from 'node:crypto'
import { join, resolve } from 'node:path'
import type { ContainerCreateOptions } from 'dockerode'
import type { KernelConfig, Limit } from '../../config.ts'
import { asRuntimeError } from '../../support/errors.ts'
import { debugLog } from '../../support/log.ts'
import { ignore, unlessAborted, within } from '../../support/waiting.ts'
import { checkGuards } from '../guards/check.ts'
import { absentLimits, GuardError, type GuardName, limitWarning, lostOnlyMounts } from '../guards/report.ts'
import { type Payload, readPayload } from '../payload.ts'
import { workspaceEvidence } from '../preflight.ts'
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
import { isWithin } from '../visibility/paths.ts'
import { BareNetwork } from './bare-network.ts'
import { listContainers, removeContainer, removeVolume } from './cleanup.ts'
import { containerOptions, type ContainerPlan } from './container.ts'
import { COPY_SUFFIX, makerOptions, removeOrphanedCopies, withCopy } from './copy-volume.ts'
import { usualSockets } from './endpoint.ts'
import { type Engine, sharedEngine } from './engine.ts'
import { explainRefusal, failedLimits } from './explain.ts'
import { guardCheck } from './guards.ts'
import { HomeVolumes } from './home-volumes.ts'
import { makeFolders, needsSetup, needsSetupContainer, SETUP_SUFFIX, setupOptions } from './home-setup.ts'
import { ensureImage } from './image.ts'
import { FIRST_CONTAINER, HOME, LABEL, OWNER, owner, STORE, storeId } from '../labels.ts'
import { MountPlanner } from '../mounts/planner.ts'
import { DockerSandbox } from './sandbox.ts'
import { attach, watchExit } from './streams.ts'

/** How long a failed start waits for its clean-up, which then goes on alone. */
const UNDO_MS = 5000

const notRemoved = debugLog.failure('remove a container')

export class DockerRuntime implements Runtime {
  readonly capabilities: Capabilities
  absentLimits: GuardName[] = []
  readonly #config: KernelConfig
  readonly #host: RuntimeHost
  readonly #planner: MountPlanner
  readonly #volumes: HomeVolumes
  readonly #bareNetwork: BareNetwork
  /** Until its container exists, the engine does not know that a home is in use. */
  readonly #starting = new Set<{ home: string }>()
  /** Containers that could not be removed. No sweep would take them while this process lives. */
  readonly #leftovers = new Set<string>()
  /** Those that have made an engine fail a start. What engines say of their limits beforehand is often wrong. */
  readonly #omittedLimits = new WeakMap<Engine, Limit[]>()
  #lastWarning?: string
  #engine?: Engine
  #payload?: Payload

  constructor(config: KernelConfig, host: RuntimeHost) {
    this.capabilities = DockerRuntime.capabilities(config)
    this.#config = config
    this.#host = host
    this.#volumes = new HomeVolumes(host.store)
    this.#bareNetwork = new BareNetwork(config)
    this.#planner = new MountPlanner(config, host)
  }

  static capabilities({ network, workspaceSync }: KernelConfig): Capabilities {
    return {
      contained: true,
      proxied: network === 'none',
      isolated: network === 'none',
      usesEngine: true,
      ...(workspaceSync && { copies: () => true }),
    }
  }

  async start(spec: SandboxSpec, options: StartOptions = {}): Promise<Sandbox> {
    const claim = { home: spec.home }
    this.#starting.add(claim)
    try {
      const engine = await unlessAborted(options.signal, this.#connect())
      void this.#removeLeftovers(engine)
      const attempt = async () =>
        this.#launchWithPossibleLimits(engine, await this.#plan(engine, spec, options), options)
      // An editor that saves a hidden file during the start takes its mask away.
      const sandbox = await attempt().catch((error: unknown) =>
        lostOnlyMounts(error) ? attempt() : Promise.reject(error),
      )
      this.#noteAbsentLimits(sandbox)
      return sandbox
    } catch (error) {
      throw asRuntimeError(error)
    } finally {
      this.#starting.delete(claim)
    }
  }

  locate(placement: Placement, folder: string): Promise<string | undefined> {
    return this.#planner.locate(placement, folder)
  }

  accessRules(placement: Placement): Promise<AccessRules> {
    return this.#planner.accessRules(placement, engineSockets(this.#engine))
  }

  async discard(home: string): Promise<void> {
    await this.#removeHome(await this.#connect(), home)
  }

  async sweep(keep: (home: string) => boolean): Promise<{ sandboxes: string[]; homes: string[] }> {
    const engine = await this.#connect()
    const sandboxes = await this.#removeLeftovers(engine)
    for (const { id, own, harness } of await listContainers(engine)) {
      if (own && harness === 'dead') await removeContainer(engine, id).then(() => sandboxes.push(id), notRemoved)
    }
    await removeOrphanedCopies(engine).catch(debugLog.failure('remove orphaned copies'))
    const homes: string[] = []
    for (const home of await this.#volumes.list(engine)) {
      if (!keep(home) && (await this.#removeHome(engine, home))) homes.push(home)
    }
    return { sandboxes, homes }
  }

  async #connect(): Promise<Engine> {
    if (this.#engine && !this.#engine.lost) return this.#engine
    return (this.#engine = await sharedEngine(this.#config.startupTimeoutMs))
  }

  async #removeHome(engine: Engine, home: string): Promise<boolean> {
    return ![...this.#starting].some(claim => claim.home === home) && this.#volumes.remove(engine, home)
  }

  async #removeLeftovers(engine: Engine): Promise<string[]> {
    const ids = [...this.#leftovers]
    await Promise.all(ids.map(id => removeContainer(engine, id).then(() => this.#leftovers.delete(id), notRemoved)))
    return ids.filter(id => !this.#leftovers.has(id))
  }

  async #plan(engine: Engine, spec: SandboxSpec, options: StartOptions): Promise<ContainerPlan> {
    const config = this.#config
    // A build takes minutes, so the workspace is looked at after it.
    const image = await ensureImage(engine, config, options)
    const mounts = await this.#planner.plan(spec, engineSockets(engine), { copy: config.workspaceSync })
    const evidence = mounts.copy
      ? []
      : await workspaceEvidence(spec.workspace, name =>
          [...mounts.binds, ...mounts.masks].some(({ target }) =>
            isWithin(join(resolve(spec.workspace), name), target),
          ),
        )
    const payload = (this.#payload ??= await readPayload())
    const volume = await this.#volumes.claim(engine, spec.home)
    const sourceVolume = spec.task?.sourceHome && (await this.#volumes.claim(engine, spec.task.sourceHome))
    // The engine would make a missing one, with no label for a sweep to find it by.
    if (sourceVolume) {
      await engine.call('find the home', abortSignal => engine.docker.getVolume(sourceVolume).inspect({ abortSignal }))
    }
    const omittedLimits = this.#omittedLimits.get(engine) ?? []
    return {
      config,
      spec,
      engine: engine.description,
      image,
      payload,
      evidence,
      volume,
      sourceVolume,
      mounts,
      hostsFile: this.#bareNetwork.hostsFile(engine, mounts),
      omittedLimits,
    }
  }

  /** The check of the guards then decides whether a container without such a limit will do. */
  async #launchWithPossibleLimits(engine: Engine, plan: ContainerPlan, start: StartOptions): Promise<Sandbox> {
    try {
      return await this.#launch(engine, plan, start)
    } catch (error) {
      if (plan.hostsFile && this.#bareNetwork.causedFailure(error)) {
        return this.#launchWithPossibleLimits(engine, { ...plan, hostsFile: undefined }, start)
      }
      // Its remedy may be to change the engine, whose description would then be out of date.
      if (error instanceof GuardError && !lostOnlyMounts(error)) engine.lost = true
      const failed = failedLimits(error).filter(limit => !plan.omittedLimits.includes(limit))
      if (failed.length === 0) throw explainRefusal(asRuntimeError(error), plan)
      const omittedLimits = [...plan.omittedLimits, ...failed]
      this.#omittedLimits.set(engine, omittedLimits)
      return this.#launchWithPossibleLimits(engine, { ...plan, omittedLimits }, start)
    }
  }

  #noteAbsentLimits({ guards }: Sandbox): void {
    if (!guards) return
    this.absentLimits = absentLimits(guards)
    const warning = limitWarning(guards)
    if (warning && warning !== this.#lastWarning) this.#host.onWarning?.(warning)
    this.#lastWarning = warning
  }

  async #launch(engine: Engine, plan: ContainerPlan, start: StartOptions): Promise<Sandbox> {
    const { signal } = start
    const name = `${LABEL}-${randomBytes(6).toString('hex')}`
    const options = containerOptions(plan)
    // The signal does not reach these two: the engine would finish them anyway, after the clean-up had looked.
    const newHome = this.#createHome(engine, plan, name)
    const maker = plan.mounts.copy && `${name}${COPY_SUFFIX}`
    const created = newHome.then(async () => {
      if (!maker) return createContainer(engine, name, options)
      const { id } = await createContainer(engine, maker, makerOptions(engine, options))
      return createContainer(engine, name, await withCopy(engine, id, plan, options))
    })
    const failed = new AbortController()
    const call = { signal: signal ? AbortSignal.any([signal, failed.signal]) : failed.signal }
    const setup = needsSetupContainer(plan) && `${name}${SETUP_SUFFIX}`
    const holder = setup
      ? newHome.then(() => createContainer(engine, setup, setupOptions(options, plan.volume)))
      : created
    const prepared = holder.then(({ id }) => (needsSetup(plan) ? makeFolders(engine, id, call) : undefined))
    const setupRemoved = Promise.all([
      prepared.catch(ignore).then(() => (setup ? this.#removeContainer(engine, setup) : undefined)),
      maker && created.catch(ignore).then(() => this.#removeContainer(engine, maker)),
    ])
    let sandbox: DockerSandbox | undefined
    try {
      const container = await unlessAborted(signal, created)
      const { id } = container
      const attached = attach(engine, id, call)
      const watching = watchExit(engine, id, call)
      failed.signal.addEventListener('abort', () => {
        attached.then(socket => socket.destroy(), ignore)
        watching.then(exit => exit.close(), ignore)
      })
      const [socket, exit] = await unlessAborted(signal, Promise.all([attached, watching, prepared]))
      await engine.call('start the container', abortSignal => container.start({ abortSignal }), call)
      sandbox = new DockerSandbox({ engine, plan, id, socket, exit, onLeftover: () => this.#leftovers.add(id) })
      sandbox.guards = await unlessAborted(signal, checkGuards(sandbox, guardCheck(engine, plan, id)))
      if (maker && sandbox.guards) await sandbox.startSync(start)
      await unlessAborted(signal, setupRemoved)
      return sandbox
    } catch (error) {
      // A sandbox closes its own connections.
      if (!sandbox) failed.abort()
      const undo = async () => {
        await Promise.all([sandbox?.kill(), sandbox?.ended])
        await created.catch(ignore)
        await Promise.all([this.#removeContainer(engine, name), setupRemoved])
        if (await newHome) await removeVolume(engine, plan.volume)
      }
      await within(UNDO_MS, undo().catch(debugLog.failure('clean up after a failed start')))
      throw error
    }
  }

  /** What cannot be removed now is left for the next start or sweep. */
  async #removeContainer(engine: Engine, name: string): Promise<void> {
    await removeContainer(engine, name).catch((failure: unknown) => {
      notRemoved(failure)
      this.#leftovers.add(name)
    })
    // An engine that did not answer may yet create it.
    if (engine.lost) this.#leftovers.add(name)
  }

  /** False when it existed: the engine then answers with the labels that it had. */
  async #createHome(engine: Engine, { volume, spec }: ContainerPlan, container: string): Promise<boolean> {
    const store = storeId(this.#host.store)
    const Labels = { [LABEL]: '1', [OWNER]: owner(), [STORE]: store, [HOME]: spec.home, [FIRST_CONTAINER]: container }
    const create = async (abortSignal: AbortSignal) => {
      await engine.docker.createVolume({ Name: volume, Labels, abortSignal })
      return engine.docker.getVolume(volume).inspect({ abortSignal })
    }
    return (await engine.call('create the home', create)).Labels?.[FIRST_CONTAINER] === container
  }
}

function engineSockets(engine?: Engine): string[] {
  const address = engine?.endpoint.address
  return [...usualSockets(), ...(address && 'socketPath' in address ? [address.socketPath] : [])]
}

function createContainer(engine: Engine, name: string, options: ContainerCreateOptions) {
  // Given plain options, dockerode repeats them all in the URL, the environment included.
  return engine.call('create the container', abortSignal =>
    engine.docker.createContainer({ _query: { name }, _body: options, abortSignal } as ContainerCreateOptions),
  )
}
