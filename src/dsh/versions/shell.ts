// dsh's shell service, through which its `bash` tool runs commands. There is one for the whole process, so it is wrapped
// and not replaced. At first it had `run` and `start`, and later `execute` for both.
import type { Context } from '@deepseek-ai/cordis'
import type { ToolDefinition, ToolExecution, ToolRunContext } from '@deepseek-ai/dsh-tools'
import { debugLog } from '../../support/log.ts'
import { hasMethods } from './modules.ts'

export interface ShellRequest {
  command: string
  workdir: string
  stdin?: string
  /** The `DSH_*` variables. */
  variables: Record<string, string>
  /** Absent where dsh watches the time itself, or there is no limit. */
  timeoutMs?: number
  keepBytes: number
  signal?: AbortSignal
}

interface OutputReader {
  readFrom(offset: number): { text: string; nextOffset: number; lossy: boolean; spillPath?: string }
}

export interface ShellEnding {
  exitCode: number | null
  signal: string | null
  timedOut: boolean
  aborted: boolean
  /** Why it did not run. */
  error?: Error
}

export interface ShellWork {
  stdout: OutputReader
  stderr: OutputReader
  /** It never rejects. */
  done: Promise<ShellEnding>
  kill(): void
}

/** Takes a command in place of dsh's own executor. */
export type RunElsewhere = (request: ShellRequest) => ShellWork

/** What the service's `resolve` gives. */
interface Spec {
  command: string
  workdir: string
  timeoutMs: number
  stdoutMaxBytes: number
  onExpiry?: 'kill' | 'none'
  signal?: AbortSignal
  stdin?: string
  dshEnv?: Record<string, string>
}

type Service = Record<string, (this: unknown, argument: never) => unknown>

const ORIGINAL = Symbol.for('cordis.original')
/** It does nothing, wherever it runs. */
const PROBE = { command: 'true', description: 'Check where bash runs' }

/** By tool call, and by the variables that dsh has made for that call, which are all that the shell learns of it. */
const routes = new WeakMap<object, RunElsewhere>()
const wrapped = new WeakSet<object>()
const probes = new WeakMap<ToolDefinition['execute'], Promise<boolean>>()
let routeOfOthers: (() => RunElsewhere | undefined) | undefined

export function route(call: ToolExecution, run: RunElsewhere): void {
  routes.set(call, run)
}

/** `choose` is asked for each tool call that has no route. Hooks are no tool calls. */
export function routeOthers(choose: () => RunElsewhere | undefined): void {
  routeOfOthers = choose
}

/** On a dsh without guards, the caller's own hook must do. */
export function addGuard(ctx: Context, refuse: (call: ToolExecution) => string | undefined): void {
  try {
    ctx.tools.guard(refuse)
  } catch (error) {
    debugLog.failure('add a tool guard')(error)
  }
}

/**
 * Whether the tool's commands follow their routes. This tries it once, since a later dsh may run them in another way.
 * It rejects when the tool fails before it comes to the shell.
 */
export async function followsRoutes(ctx: Context, tool: ToolDefinition, call: ToolExecution): Promise<boolean> {
  if (!wrapServices(ctx)) return false
  if (!probes.has(tool.execute)) probes.set(tool.execute, probe(tool, call))
  return probes.get(tool.execute)!
}

async function probe(tool: ToolDefinition, call: ToolExecution): Promise<boolean> {
  const trial = { ...call, arguments: PROBE, signal: new AbortController().signal }
  let hasArrived = false
  route(trial, () => {
    hasArrived = true
    throw new Error('This call was only a check.')
  })
  await (async () => tool.execute(PROBE, trial as ToolRunContext))().catch((error: unknown) => {
    if (hasArrived) return
    // The reason may pass, as when the working directory is gone.
    probes.delete(tool.execute)
    throw error
  })
  return hasArrived
}

/** The wrappers stay for good: a call that has its route must find them even if the plugin is unloaded meanwhile. */
export function wrapServices(ctx: Context): boolean {
  const [shell, variables] = ['shell', 'shellEnv'].map(name => ctx.get(name)?.[ORIGINAL] as Service | undefined)
  const canRun = hasMethods(shell, 'execute') || hasMethods(shell, 'run', 'start')
  if (!shell || !variables || !canRun || !hasMethods(variables, 'collect')) return false
  if (!wrapped.has(variables)) wrapVariables(variables)
  if (!wrapped.has(shell)) {
    wrapRunner(shell, 'run', async (run, spec) => processOf(run, spec, true).result())
    wrapRunner(shell, 'start', (run, spec) => processOf(run, spec, false))
    wrapRunner(shell, 'execute', async (run, spec) => processOf(run, spec, spec.onExpiry !== 'none'))
  }
  wrapped.add(variables).add(shell)
  return true
}

function wrapVariables(service: Service): void {
  const collect = service.collect!
  service.collect = function (call: ToolExecution) {
    const variables = collect.call(this, call as never) as object
    const run = routes.get(call) ?? routeOfOthers?.()
    if (run) routes.set(variables, run)
    return variables
  }
}

function wrapRunner(service: Service, name: string, divert: (run: RunElsewhere, spec: Spec) => unknown): void {
  const onHost = service[name]
  if (!onHost) return
  service[name] = function (spec: Spec) {
    const run = spec.dshEnv && routes.get(spec.dshEnv)
    return run ? divert(run, spec) : onHost.call(this, spec as never)
  }
}

/** What `start` and `execute` return. */
function processOf(run: RunElsewhere, spec: Spec, expires: boolean) {
  const { command, workdir, stdin, signal, timeoutMs, dshEnv: variables = {}, stdoutMaxBytes: keepBytes } = spec
  const work = run({ command, workdir, stdin, signal, variables, keepBytes, ...(expires && { timeoutMs }) })
  const { stdout, stderr } = work
  const handle = {
    status: 'running',
    exitCode: null as number | null,
    signal: null as string | null,
    observed: { stdout, stderr },
    done: work.done.then(({ exitCode, signal, aborted }) => {
      const isKilled = handle.status === 'killed' || aborted || exitCode === null
      Object.assign(handle, { exitCode, signal, status: isKilled ? 'killed' : 'completed' })
    }) as Promise<void>,
    readOutput: follow(work),
    kill(): boolean {
      if (handle.status !== 'running') return false
      handle.status = 'killed'
      work.kill()
      return true
    },
    async result() {
      const { error, ...ending } = await work.done
      if (error) throw error
      return { ...ending, timeoutMs, stdout: whole(stdout), stderr: whole(stderr) }
    },
  }
  return handle
}

function whole(reader: OutputReader) {
  const { text, lossy, spillPath } = reader.readFrom(0)
  return { text, truncated: lossy, ...(spillPath && { spillPath }) }
}

/** Each call gives what is new in both streams, as one text. */
function follow({ stdout, stderr }: ShellWork) {
  let offsets = { out: 0, err: 0 }
  return () => {
    const [out, err] = [stdout.readFrom(offsets.out), stderr.readFrom(offsets.err)]
    offsets = { out: out.nextOffset, err: err.nextOffset }
    const lineBreak = /[^\n]$/.test(out.text) ? '\n' : ''
    return {
      delta: err.text ? `${out.text}${lineBreak}[stderr]\n${err.text}` : out.text,
      lossy: out.lossy || err.lossy,
      stdoutSpillPath: out.spillPath,
      stderrSpillPath: err.spillPath,
    }
  }
}
