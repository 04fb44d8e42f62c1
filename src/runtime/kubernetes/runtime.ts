import { resolve } from 'node:path'
import type { V1Pod } from '@kubernetes/client-node'
import type { KernelConfig } from '../../config.ts'
import { asRuntimeError, RuntimeError } from '../../support/errors.ts'
import { debugLog } from '../../support/log.ts'
import { ignore, unlessAborted, within } from '../../support/waiting.ts'
import { syncCopy } from '../copy.ts'
import { absentLimits, type GuardName, limitWarning, lostOnlyMounts } from '../guards/report.ts'
import { MountPlanner } from '../mounts/planner.ts'
import { type Payload, readPayload } from '../payload.ts'
import type {
  AccessRules,
  Capabilities,
  Placement,
  Runtime,
  RuntimeHost,
  Sandbox,
  SandboxSpec,
  StartOptions,
} from '../types.ts'
import { futureRealpath } from '../visibility/paths.ts'
import { removeAbandonedPods } from './cleanup.ts'
import { credentialFiles } from './api/credentials.ts'
import { Cluster } from './api/client.ts'
import { exec } from './api/exec.ts'
import { checkPod } from './guards/index.ts'
import { Homes } from './homes/index.ts'
import { planLaunch } from './launch.ts'
import { sendSignsOfLife, SILENCE_MS } from './lifeline.ts'
import { NetworkCheck } from './network/index.ts'
import { type PodPrograms, readPodPrograms } from './pod-programs.ts'
import { kernelPod } from './pod.ts'
import { leftoversOf, removeLeftovers, removePod } from './removal.ts'
import { PodSandbox } from './sandbox.ts'
import { isCopied } from './volumes/claims.ts'
import { planVolumes, type VolumePlan, withVolumes } from './volumes/index.ts'
import { waitUntilRunning } from './wait-until-running.ts'

/** How long a failed start waits for its clean-up, which then goes on alone. */
const UNDO_MS = 5000
/** A dead harness's pods may finish only minutes after the sweep of the harness that replaced it. */
const SWEEP_PAUSE_MS = 10 * 60_000

/** One try to start a pod. */
interface Attempt extends StartOptions {
  cluster: Cluster
  spec: SandboxSpec
  payload: Payload
  programs: PodPrograms
  volumes: VolumePlan
  manifest: V1Pod
  podName: string
}

export class KubernetesRuntime implements Runtime {
  readonly capabilities: Capabilities
  absentLimits: GuardName[] = []
  readonly #config: KernelConfig
  readonly #host: RuntimeHost
  readonly #silenceMs: number
  readonly #planner: MountPlanner
  readonly #homes: Homes
  readonly #network: NetworkCheck
  readonly #warned = new Set<string>()
  #cluster?: Promise<Cluster>
  #credentials?: string[]
  #code?: [Payload, PodPrograms]
  #sweptAt = performance.now()

  constructor(config: KernelConfig, host: RuntimeHost, silenceMs = SILENCE_MS) {
    this.capabilities = KubernetesRuntime.capabilities(config)
    this.#config = config
    this.#host = host
    this.#silenceMs = silenceMs
    this.#homes = new Homes(config, host.store, host.hasUsedHome)
    this.#network = new NetworkCheck(config, this.capabilities.isolated)
    const credentials = () => (this.#credentials ??= credentialFiles())
    this.#planner = new MountPlanner(config, {
      ...host,
      get secrets() {
        return [...host.secrets, ...credentials()]
      },
    })
  }

  static capabilities(config: KernelConfig): Capabilities {
    const copies = (workspace: string) => isCopied(config, futureRealpath(resolve(workspace)))
    const proxied = config.network === 'none'
    const isolated = proxied && !config.waive.includes('network')
    return { contained: true, proxied, isolated, usesEngine: false, copies }
  }

  async start(spec: SandboxSpec, options: StartOptions = {}): Promise<Sandbox> {
    try {
      const cluster = await unlessAborted(options.signal, this.#connect())
      await removeLeftovers(cluster, options)
      this.#sweepIfDue(cluster)
      // A login since the last start may have made new files.
      this.#credentials = undefined
      const attempt = async () => this.#launch(await this.#plan(cluster, spec, options))
      // An editor that saves a hidden file during the start takes its mask away.
      return await attempt().catch((error: unknown) => (lostOnlyMounts(error) ? attempt() : Promise.reject(error)))
    } catch (error) {
      throw asRuntimeError(error)
    }
  }

  locate(placement: Placement, folder: string): Promise<string | undefined> {
    return this.#planner.locate(placement, folder)
  }

  accessRules(placement: Placement): Promise<AccessRules> {
    return this.#planner.accessRules(placement, [])
  }

  async discard(home: string): Promise<void> {
    await this.#homes.remove(await this.#connect(), [home])
  }

  async sweep(keep: (home: string) => boolean): Promise<{ sandboxes: string[]; homes: string[] }> {
    const cluster = await this.#connect()
    this.#sweptAt = performance.now()
    const sandboxes = await removeAbandonedPods(cluster)
    for (const name of leftoversOf(cluster)) if (!(await removePod(cluster, name))) sandboxes.push(name)
    const declined = (await this.#homes.list(cluster)).filter(home => !keep(home))
    return { sandboxes, homes: await this.#homes.remove(cluster, declined) }
  }

  close(): Promise<void> {
    return this.#network.close()
  }

  /** A failure is not kept: the user may install the client, or log in, and try again. */
  #connect(): Promise<Cluster> {
    return (this.#cluster ??= Cluster.connect(this.#config).catch((error: unknown) => {
      this.#cluster = undefined
      throw error
    }))
  }

  #sweepIfDue(cluster: Cluster): void {
    if (performance.now() - this.#sweptAt < SWEEP_PAUSE_MS) return
    this.#sweptAt = performance.now()
    removeAbandonedPods(cluster).catch(debugLog.failure('sweep'))
  }

  async #plan(cluster: Cluster, spec: SandboxSpec, options: StartOptions): Promise<Attempt> {
    const config = this.#config
    const [payload, programs] = (this.#code ??= await Promise.all([readPayload(), readPodPrograms(config)]))
    const volumes = await planVolumes(config, spec, this.#planner, this.#homes, { ...options, cluster })
    const manifest = withVolumes(kernelPod(config, spec, [...programs.keeper, String(this.#silenceMs / 1000)]), volumes)
    return { ...options, cluster, spec, payload, programs, volumes, manifest, podName: manifest.metadata!.name! }
  }

  async #launch(attempt: Attempt): Promise<Sandbox> {
    const { cluster, programs, volumes, manifest, podName, signal, onProgress } = attempt
    const over = new AbortController()
    this.#network.prepare(cluster)
    // The signal does not reach this: the API server would finish it anyway, after the clean-up had looked.
    const created = cluster.create('pods', manifest)
    let running: V1Pod | undefined
    let sandbox: PodSandbox | undefined
    try {
      await unlessAborted(signal, created)
      running = await waitUntilRunning(cluster, podName, { signal, onProgress })
      void sendSignsOfLife({ cluster, podName, command: programs.lifeline, silenceMs: this.#silenceMs }, over.signal)
      sandbox = await this.#startSupervisor(attempt)
      void sandbox.ended.then(() => over.abort())
      const check = { cluster, config: this.#config, network: this.#network, sandbox, manifest, signal }
      sandbox.guards = await checkPod({ ...check, pod: running, expected: volumes.expected })
      // It has then ended by itself, and `ended` tells why.
      if (!sandbox.guards) return await volumes.failed(running).then(() => sandbox!)
      await this.#copyWorkspace(attempt, sandbox)
      sandbox.notice = await volumes.started(running)
      sandbox.onWarned = () => void this.#homes.lossWasTold(attempt.spec.home)
      this.absentLimits = absentLimits(sandbox.guards)
      this.#warn(limitWarning(sandbox.guards))
      this.#warn(sandbox.notice)
      return sandbox
    } catch (error) {
      over.abort()
      // What a step says of a pod that ended under it is only a symptom.
      const problem = sandbox && !sandbox.running && !signal?.aborted && (await sandbox.ended).problem
      const undo = async () => {
        await created.catch(ignore)
        await (sandbox ? Promise.all([sandbox.kill(), sandbox.ended]) : removePod(cluster, podName, true))
        await volumes.failed(running)
      }
      await within(UNDO_MS, undo())
      throw problem ? new RuntimeError(problem, { cause: error }) : error
    }
  }

  async #startSupervisor({ cluster, spec, payload, programs, volumes, podName, signal }: Attempt): Promise<PodSandbox> {
    const config = this.#config
    const { mounts, explain } = volumes
    const { args, input } = planLaunch(config, spec, payload, mounts.venvs)
    const supervisor = await exec(cluster, podName, [...programs.launch, ...args], { signal })
    supervisor.channel.write(input)
    return new PodSandbox({ cluster, config, spec, podName, supervisor, payload, mounts, explain })
  }

  async #copyWorkspace(attempt: Attempt, sandbox: PodSandbox): Promise<void> {
    const { cluster, volumes, podName } = attempt
    const { copy } = volumes.mounts
    const run = async (argv: string[]) => (await exec(cluster, podName, argv)).channel
    sandbox.sync = await syncCopy({ ...attempt, config: this.#config, copy, exec: run, ended: sandbox.ended })
  }

  #warn(warning: string | undefined): void {
    if (!warning || this.#warned.has(warning)) return
    this.#warned.add(warning)
    this.#host.onWarning?.(warning)
  }
}
