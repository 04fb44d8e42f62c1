// `bashIn: container`: dsh's file tools run on the host, and see only what the agent's container sees of it.
import { AsyncLocalStorage } from 'node:async_hooks'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { PluginInstance } from '../plugin-instance.ts'
import { isReloading, mounted } from '../reload.ts'
import { addGuard } from '../versions/shell.ts'
import { type FileWork, wrapFileService } from './file-service.ts'
import { lineage, noteAttachment } from './own-files.ts'
import { type SearchSpec, startSearch } from './search.ts'
import { FileView } from './view.ts'

/** One call of a file tool. */
interface Call {
  isSearch: boolean
  view: FileView
  hasMetGuard: boolean
}

const SEARCH_TOOLS = new Set(['grep', 'glob'])
const CONTENT_TOOLS = new Set([...SEARCH_TOOLS, 'read', 'read_image', 'write', 'edit', 'str_replace_editor'])
/** `present` takes a path, and reads nothing in it. */
const FILE_TOOLS = new Set([...CONTENT_TOOLS, 'present'])
const STARTS_AGENT = /^(subagent|spawn_teammate)/

const REFUSALS = {
  noAgent: 'this call belongs to no agent, so `bashIn: container` cannot tell which files it may reach.',
  unknownDsh: (name: string) =>
    `\`${name}\` was refused: on this dsh, it cannot be limited to the container's files, as \`bashIn: container\` ` +
    'requires. Use `bash` or a cell. Updating dsh-kernelbox may mend this.',
  otherFolder:
    'under `bashIn: container`, a subagent starts in your working directory. Leave out `cwd`, and name the folder in the prompt.',
  move:
    'under `bashIn: container`, the working directory cannot be changed. Name the folder in each path, give `workdir` ' +
    'to `bash`, or use `os.chdir` in a cell.',
  reloading: 'The kernelbox plugin is being reloaded, so no file was touched. Try again.',
}

const calls = new AsyncLocalStorage<Call | 'unguarded' | undefined>()
/** A profile's mount and a preset's can both see a call. */
const guarded = new WeakSet<object>()
const wrapped = new WeakSet<object>()
/** The tools that have done their work without meeting the guard. */
const unbound = new Set<string>()
let agents: Context['agents'] | undefined

export function bindFileTools(plugin: PluginInstance): void {
  const { ctx } = plugin
  // Instructions and skills are read before any tool call.
  if (isBinding(plugin)) ctx.inject(['fs'], () => void wrapServices(ctx, false))
  ctx.on('tools/execute', (call, next) => {
    const move = refusalOfMove(plugin, call)
    if (move) throw new Error(move)
    const binder = FILE_TOOLS.has(call.name) && !guarded.has(call) && binderOf(call.agent, plugin)
    return binder ? runBound(binder, call, next) : next()
  })
  // Before any approval, so that the user is not asked about a call that cannot run.
  addGuard(ctx, call => {
    const binder = FILE_TOOLS.has(call.name) && binderOf(call.agent, plugin)
    return binder ? refusalOf(binder, call) : refusalOfMove(plugin, call)
  })
}

function isBinding(plugin: PluginInstance): boolean {
  return plugin.config.bashIn === 'container'
}

/** An agent that no mount serves, such as a subagent without the Python tool, is bound as its parent is. */
function binderOf(agent: Agent | undefined, otherwise: PluginInstance | undefined): PluginInstance | undefined {
  const all = [...mounted]
  const binding = all.find(isBinding)
  if (!binding) return undefined
  const served = agent && lineage(binding, agent).find(each => all.some(plugin => plugin.serves(each)))
  const candidates = served ? all.filter(plugin => plugin.serves(served)) : []
  if (otherwise && (!agent || served !== agent)) candidates.push(otherwise)
  return candidates.find(isBinding)
}

/**
 * dsh loads the instructions and skills of an agent's working directory. A later dsh also makes that folder the
 * workspace: it would become writable, and the relative entries of `hide` would name other files.
 */
function refusalOfMove(plugin: PluginInstance, { name, agent, arguments: args }: ToolExecution): string | undefined {
  const has = (key: string) => (args as Record<string, unknown> | undefined)?.[key] !== undefined
  if (name === 'working_directory' && has('cd') && binderOf(agent, plugin)) return REFUSALS.move
  if (STARTS_AGENT.test(name) && has('cwd') && binderOf(agent, plugin)) return REFUSALS.otherFolder
  return undefined
}

function refusalOf(plugin: PluginInstance, { name, agent }: ToolExecution): string | undefined {
  if (!agent) return REFUSALS.noAgent
  if (plugin.problem) return plugin.problem.message
  return unbound.has(name) || !wrapServices(plugin.ctx, SEARCH_TOOLS.has(name)) ? REFUSALS.unknownDsh(name) : undefined
}

async function runBound(
  plugin: PluginInstance,
  execution: ToolExecution,
  run: () => Promise<ToolExecutionResult>,
): Promise<ToolExecutionResult> {
  const { name, agent } = execution
  guarded.add(execution)
  const refusal = refusalOf(plugin, execution)
  if (refusal) throw new Error(refusal)
  const call = { isSearch: SEARCH_TOOLS.has(name), view: await FileView.of(plugin, agent!), hasMetGuard: false }
  const result = await calls.run(call, run)
  if (call.hasMetGuard || result.isError || !CONTENT_TOOLS.has(name)) return result
  unbound.add(name)
  plugin.report(REFUSALS.unknownDsh(name))
  throw new Error(REFUSALS.unknownDsh(name))
}

function callNow(): Call | undefined {
  const call = calls.getStore()
  return call === 'unguarded' ? undefined : call
}

function workNow(): FileWork | undefined {
  const call = calls.getStore()
  if (call === 'unguarded') return undefined
  if (call) return { isToolCall: true, viewFor: async () => call.view }
  const agent = agentNow()
  if (!agent) return undefined
  if (isReloading()) return { isToolCall: false, viewFor: () => Promise.reject(new Error(REFUSALS.reloading)) }
  const profile = [...mounted].find(({ dsh }) => !dsh.inPreset)
  const plugin = binderOf(agent, profile)
  if (!plugin) return undefined
  return {
    isToolCall: false,
    // The user's own instructions and skills lie outside the workspace.
    viewFor: path => FileView.of(plugin, agent).then(view => (view.isReachedByCells(path) ? view : undefined)),
  }
}

function agentNow(): Agent | undefined {
  try {
    return agents?.currentInitiator()
  } catch {
    return undefined // dsh is shutting down.
  }
}

/** The wrappers stay for good, and do nothing for an agent that is not bound. */
function wrapServices(ctx: Context, needsSearch: boolean): boolean {
  agents = ctx.agents
  const [files, processes] = [ownerOf(ctx.get('fs'), 'readText'), ownerOf(ctx.get('subprocess'), 'spawn')]
  // The files of another service, such as a remote one, are not those that the container sees.
  if (files?.constructor.name !== 'LocalFileSystem' || (needsSearch && !processes)) return false
  if (!wrapped.has(files)) {
    wrapped.add(files)
    wrapFileService(files, {
      workNow,
      unguarded: work => calls.run('unguarded', work),
      aside: work => calls.run(undefined, work),
      onAccess() {
        const call = callNow()
        if (call && !call.isSearch) call.hasMetGuard = true
      },
      onPathForModel: path => noteAttachment(agentNow()!, path),
    })
  }
  if (processes && !wrapped.has(processes)) {
    wrapped.add(processes)
    wrapSpawn(processes)
  }
  return true
}

function wrapSpawn(methods: Record<string, (spec: SearchSpec) => object>): void {
  const spawn = methods.spawn!
  methods.spawn = function (spec) {
    const call = callNow()
    if (!call?.isSearch) {
      if (isReloading() && /\brg$/.test(spec.argv[0]!)) throw new Error(REFUSALS.reloading)
      return spawn.call(this, spec)
    }
    call.hasMetGuard = true
    return calls.run(undefined, () => startSearch(call.view, spec))
  }
}

/** The class that defines the service's method, as its prototype. */
function ownerOf(service: unknown, method: string): Record<string, any> | undefined {
  const parent = service && Object.getPrototypeOf(service)
  if (!parent) return undefined
  return Object.hasOwn(parent, method) ? parent : ownerOf(parent, method)
}
