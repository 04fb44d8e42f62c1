import type { KernelConfig } from '../../config.ts'
import { debugLog } from '../../support/log.ts'
import { within } from '../../support/waiting.ts'
import type { Channel } from '../channel.ts'
import { type Guard, limitWarning } from '../guards/report.ts'
import { CODE_FOLDER, VOLUME_ROOT } from '../layout.ts'
import type { MountPlan } from '../mounts/planner.ts'
import { type Payload, PYTHON_FLAGS } from '../payload.ts'
import type { Ending, Outdated, Sandbox, SandboxSpec, WorkspaceSync } from '../types.ts'
import type { CallOptions, Cluster } from './api/client.ts'
import { exec, type Execution, type Exit } from './api/exec.ts'
import {
  describeDisruption,
  explainEnding,
  explainExitCode,
  type Facts,
  needsPodState,
  SIGKILLED,
} from './explain-ending.ts'
import { removePod } from './removal.ts'
import { hasFinished, PodWatch } from './api/pod-watch.ts'

const CALL_MS = 5000
/** How long a supervisor gets to notice that its stdin has closed. */
const QUIT_MS = 500
/** How long the exec's end may lag behind the pod's, and the node's report behind the exec's end. */
const EXIT_MS = 5000
const REPORT_MS = 15_000

/** As `docker stats` does, it leaves out the file cache that the kernel would drop first. For cgroup v2, then v1. */
const PRINT_MEMORY = `
for usage, stat, cache in (
    ("memory.current", "memory.stat", "inactive_file"),
    ("memory/memory.usage_in_bytes", "memory/memory.stat", "total_inactive_file"),
):
    try:
        used = int(open("/sys/fs/cgroup/" + usage).read())
        print(used - int(dict(line.split() for line in open("/sys/fs/cgroup/" + stat)).get(cache, 0)))
        break
    except OSError:
        pass
`
const STOP_KEEPER = 'import os; os.kill(1, 15)'
const ANSWER_CHARS = 20

export interface Started {
  cluster: Cluster
  config: KernelConfig
  spec: SandboxSpec
  podName: string
  supervisor: Execution
  payload: Payload
  mounts: Pick<MountPlan, 'watch'>
  /** The cause and the remedy for an exit code that is about the volumes. */
  explain?: (exitCode: number) => string | undefined
}

export class PodSandbox implements Sandbox {
  readonly id: string
  readonly image: string
  readonly place: string
  readonly stream: Channel
  readonly ended: Promise<Ending>
  running = true
  guards?: readonly Guard[]
  sync?: WorkspaceSync
  /** What the start had to say of the volumes, such as a lost home. */
  notice?: string
  onWarned?: () => void
  readonly #started: Started
  readonly #pod: PodWatch
  readonly #killing = Promise.withResolvers<undefined>()
  #meter?: Execution
  #stopped = false
  #killed = false

  constructor(started: Started) {
    this.id = started.podName
    this.image = started.config.image!
    this.place = `the pod ${this.id}, in the namespace ${started.cluster.namespace}`
    this.stream = started.supervisor.channel
    this.stream.write(started.payload.packed)
    this.#started = started
    this.#pod = new PodWatch(started.cluster, this.id)
    started.mounts.watch.open()
    this.ended = this.#watch().finally(() => this.#release())
  }

  outdated(): Promise<Outdated | undefined> {
    return this.#started.mounts.watch.check()
  }

  get warning(): string | undefined {
    return [limitWarning(this.guards), this.notice].filter(Boolean).join(' ') || undefined
  }

  async startMeter(): Promise<Channel> {
    this.#meter = await this.#python([`${CODE_FOLDER}/meter.py`, VOLUME_ROOT])
    if (!this.running) this.#meter.close()
    return this.#meter.channel
  }

  /** An exec carries no signals, so another one signals the keeper. Through the kubelet, that takes over a second. */
  async stop(): Promise<void> {
    if (!this.running || this.#stopped) return
    this.#stopped = true
    void this.#ask(STOP_KEEPER, 'stop a pod')
  }

  async kill(): Promise<void> {
    this.#killed = true
    this.#killing.resolve(undefined)
  }

  async memoryBytes(): Promise<number | undefined> {
    const printed = await this.#ask(PRINT_MEMORY, 'measure memory')
    return /^\d+\n$/.test(printed) ? Number(printed) : undefined
  }

  /** Runs a short script in bounded time, and returns the start of what it printed. */
  async #ask(script: string, action: string): Promise<string> {
    const running = await this.#python(['-c', script], { wait: false, timeoutMs: CALL_MS }).catch(
      debugLog.failure(action),
    )
    if (!running) return ''
    let printed = ''
    running.channel.on('data', (bytes: Buffer) => (printed = (printed + bytes.toString()).slice(0, ANSWER_CHARS)))
    await within(CALL_MS, new Promise(resolve => running.channel.once('end', resolve)))
    running.close()
    return printed
  }

  #python(args: string[], options?: CallOptions): Promise<Execution> {
    const { cluster, config } = this.#started
    return exec(cluster, this.id, [config.pythonPath, ...PYTHON_FLAGS, ...args], options)
  }

  #release(): void {
    this.#pod.close()
    this.#meter?.close()
    this.#started.mounts.watch.close()
  }

  async #watch(): Promise<Ending> {
    const { cluster, supervisor, spec } = this.#started
    const pod = this.#pod
    // The exec may never end when the pod's node has gone.
    const doomed = pod.until(() => hasFinished(pod.pod) || !!describeDisruption(pod.pod, pod.gone))
    await Promise.race([supervisor.exit, doomed, this.#killing.promise])
    this.running = false
    const asked = this.#killed || this.#stopped || this.stream.writableEnded
    // The exit comes only after the output.
    this.stream.drain()
    const exit = await this.#exit()
    supervisor.close()
    const isDone = asked || (!!spec.task && exit?.code === 0)
    const state = isDone ? this.#knownState : await this.#lastState(exit)
    // The API server may also report 0 when it has lost the node.
    const hasEnded = (isDone ? exit?.code !== undefined : !!exit?.code) || pod.gone || hasFinished(pod.pod)
    const [failure] = await Promise.all([removePod(cluster, this.id, hasEnded), this.stream.finish()])
    const { config, explain } = this.#started
    const facts = { config, server: cluster.server, explain, stderr: this.stream.stderrTail, exit }
    if (!isDone) return explainEnding({ ...facts, failure, ...state })
    const code = exit?.code
    const problem = exit && !needsPodState(exit) ? explainExitCode(code!, { ...facts, ...state }) : undefined
    if (problem) return { exitCode: code, outOfMemory: false, problem }
    // A supervisor whose stdin closes kills its kernels, and exits with 0.
    const exitCode = this.#killed ? SIGKILLED : code
    return { ...(exitCode !== undefined && { exitCode }), outOfMemory: false }
  }

  /** Nothing, if the exec does not end in time. */
  async #exit(): Promise<Exit | undefined> {
    const { exit } = this.#started.supervisor
    const orderly = await within(EXIT_MS, Promise.race([exit, this.#killing.promise]))
    if (orderly) return orderly
    this.stream.end()
    return within(QUIT_MS, exit)
  }

  get #knownState(): Pick<Facts, 'pod' | 'gone'> {
    return { pod: this.#pod.pod, gone: this.#pod.gone }
  }

  /** What the cluster says of the pod, before our own deletion shows in that. */
  async #lastState(exit: Exit | undefined): Promise<Pick<Facts, 'pod' | 'gone' | 'failure'>> {
    const watch = this.#pod
    const isExplained = () => hasFinished(watch.pod) || !!describeDisruption(watch.pod, watch.gone)
    if (!exit || !needsPodState(exit) || isExplained()) return this.#knownState
    // The node reports an eviction or a lack of memory only once the container has ended. A cell may still run after
    // a lost connection, so that is no time to wait.
    if (!exit.lost) await within(REPORT_MS, Promise.race([watch.until(isExplained), this.#killing.promise]))
    if (isExplained()) return this.#knownState
    try {
      const pod = await this.#started.cluster.get('pods', this.id, { timeoutMs: CALL_MS })
      return { pod: pod ?? watch.pod, gone: !pod }
    } catch (failure) {
      return { ...this.#knownState, failure: failure as Facts['failure'] }
    }
  }
}
