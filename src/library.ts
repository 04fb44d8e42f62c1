/// <reference lib="esnext.disposable" preserve="true" />
// `dsh-kernelbox/library`: a kernel for tests and for other harnesses. It imports nothing of dsh.
import { randomUUID } from 'node:crypto'
import { resolve } from 'node:path'
import { type KernelConfigInput, kernelConfigSchema, parseConfig } from './config.ts'
import type { KernelHost } from './core/host.ts'
import type { Bridge } from './core/types.ts'
import { createHost } from './create-host.ts'
import { type Language, MAIN_LANGUAGE } from './languages/names.ts'
import { buildCatalogue } from './languages/python/stubs/index.ts'
import { followDisplays } from './library/displays.ts'
import { copyKernel } from './library/fork.ts'
import { type KernelParts, kernelParts, recordTransient, sweepLeftovers } from './library/leftovers.ts'
import { checkForkOptions, checkKernelOptions, checkRunArguments } from './library/options.ts'
import { renderResult } from './output/render.ts'
import type { CellResult, Output, OutputChunk } from './output/types.ts'
import type { Placement } from './runtime/types.ts'
import { KernelError } from './support/errors.ts'
import { unlessAborted } from './support/waiting.ts'

export type { Output, OutputChunk }

export interface Tool {
  description?: string
  /** The JSON Schema of the arguments. It shapes the Python signature; `run` must check what it is given. */
  parameters?: unknown
  /** The JSON Schema of the result. */
  returns?: unknown
  /** Returns JSON. What it throws becomes a `ToolCallError` in the cell. */
  run(args: Record<string, unknown>, context: { signal: AbortSignal }): unknown
}

export interface KernelOptions extends KernelConfigInput {
  /** The folder that cells work in. The default is the current one. */
  workspace?: string
  readOnly?: boolean
  language?: Language
  tools?: Record<string, Tool>
  /** Keeps the variables and installed packages after `close`, for the next kernel with this id. */
  id?: string
  /** Gives up the start: `openKernel` then rejects with its reason. */
  signal?: AbortSignal
  /** Receives lines for a person to read while the image is built. */
  onProgress?: (line: string) => void
}

export interface RunOptions {
  signal?: AbortSignal
  timeoutMs?: number
  /** Forgets all variables first. */
  reset?: boolean
  /** First puts the variables back as they were this many cells ago. With empty code, no cell follows. */
  undo?: number
  /** Receives output as it is produced, before any clipping. */
  onOutput?: (chunk: OutputChunk) => void
  /** Receives each figure and each rich display when the cell shows or updates it. */
  onDisplay?: (output: Exclude<Output, { kind: 'text' }>) => void
}

export interface RunResult extends Omit<CellResult, 'fullOutput' | 'arrivals'> {
  /** All of the above as the `python` tool shows it to a model. */
  text: string
}

export interface Kernel extends AsyncDisposable {
  /** Runs one cell. Its failure is a `status`; this rejects only when no cell could be run. */
  run(code: string, options?: RunOptions): Promise<RunResult>
  /** Starts a second kernel, with a copy of the variables and installed packages that the cells so far have left. */
  fork(options?: Pick<KernelOptions, 'id' | 'signal'>): Promise<Kernel>
  /** Replaces the container. The next cell restores the variables, and says so. */
  restart(): Promise<void>
  /** Resolves when the container is gone. */
  close(): Promise<void>
}

/** What a kernel hands on to its forks. */
interface Setting {
  host: KernelHost
  language: Language
  placement: Placement
  bridge: Bridge
  /** The kernels that have not been closed. They share one runtime. */
  open: Set<KernelParts>
}

const ANY_ARGUMENTS = { type: 'object', additionalProperties: true }

/** The state folders that this process has swept. */
const swept = new Set<string>()

/** Starts a container, and resolves when it can take cells. */
export async function openKernel(options: KernelOptions = {}): Promise<Kernel> {
  checkKernelOptions(options)
  const {
    workspace = '.',
    readOnly = false,
    language = MAIN_LANGUAGE,
    tools = {},
    id,
    signal,
    onProgress,
    ...keys
  } = options
  const host = createHost(parseConfig(kernelConfigSchema, keys), { onProgress })
  const placement = { workspace: resolve(workspace), readOnly }
  const setting: Setting = { host, language, placement, bridge: bridgeTo(tools), open: new Set() }
  // The folder may be dsh's too, whose retention can be longer than the default. So only a given one is applied.
  if (keys.retentionMs) await host.state.expire(host.config.retentionMs).catch(host.log.failure('expire state'))
  const kernel = await start(setting, { id, signal })
  if (!swept.has(host.state.path)) sweepLeftovers(host, Infinity).catch(host.log.failure('sweep'))
  swept.add(host.state.path)
  return kernel
}

async function start(
  setting: Setting,
  { id, signal }: Pick<KernelOptions, 'id' | 'signal'>,
  parent?: KernelParts,
): Promise<Kernel> {
  const { host, language, placement, bridge, open } = setting
  const name = id ?? randomUUID()
  const parts = kernelParts(host, name, language, placement)
  const [conversation, shell] = parts
  open.add(parts)
  const recorded = id === undefined ? recordTransient(host, name, language) : undefined
  let closed = false
  let isUnfinishedFork = false
  const close = async () => {
    closed = true
    await conversation.close({ forget: id === undefined || isUnfinishedFork })
    const removeRecord = await recorded
    await removeRecord?.()
    open.delete(parts)
    if (open.size === 0) await host.runtime.close?.()
  }
  const checkOpen = () => {
    if (closed) throw new KernelError('closed', 'This kernel has been closed. Open another with openKernel.')
  }
  try {
    if (parent) await copyKernel(parent, parts, { signal, onOwnState: () => (isUnfinishedFork = true) })
    // Before any container starts, so that a refused kernel leaves the owner's home alone.
    if (id !== undefined) await shell.claim()
    const [lease] = await Promise.all([conversation.lease(signal), recorded])
    await unlessAborted(signal, conversation.warm(shell)).finally(lease.release)
    isUnfinishedFork = false
  } catch (error) {
    await close().catch(host.log.failure('close a kernel that did not start'))
    signal?.throwIfAborted()
    throw error
  }
  return {
    async run(code, runOptions = {}) {
      checkOpen()
      checkRunArguments(code, runOptions)
      const { onDisplay, ...request } = runOptions
      const displays = onDisplay && followDisplays(onDisplay)
      const ran = await shell.run({ ...request, code, value: 'repr', bridge, onStart: displays?.onStart })
      const result = { ...ran, notes: [...(displays?.notes ?? []), ...ran.notes] }
      return { ...result, text: renderResult(result) }
    },
    async fork(options = {}) {
      checkOpen()
      checkForkOptions(options)
      return start(setting, options, parts)
    },
    async restart() {
      checkOpen()
      await conversation.restart({ kind: 'restart-requested' })
    },
    close,
    [Symbol.asyncDispose]: close,
  }
}

function bridgeTo(tools: Record<string, Tool>): Bridge {
  const specs = Object.entries(tools).map(([name, { description = '', parameters = ANY_ARGUMENTS, returns }]) => ({
    name,
    description,
    parameters,
    returns,
  }))
  return {
    tools: buildCatalogue(specs).tools,
    call: async (name, args, { signal }) => tools[name]!.run(args, { signal }),
  }
}
