// The one interface to all that differs between versions of dsh. Each adapter is chosen by what dsh has, never by its
// version number. One that fits no adapter is absent, and `features` has told the user.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ContentBlock, UserMessage } from '@deepseek-ai/dsh-llm'
import { messageOf } from '../../support/errors.ts'
import { adaptDirectories, adaptModelInfo } from './agent-facts.ts'
import { adaptApprovals, type Approvals } from './approvals.ts'
import { type AnswerCard, openCardChannel } from './card-channel.ts'
import { type Feature, Features } from './features.ts'
import { adaptJobs, type StartJob } from './jobs.ts'
import { checkLogReading, landmarksOf, type LogEntry, type LogSource, readLog } from './log.ts'
import { hasMethods, type Modules } from './modules.ts'
import { adaptPresets, type Presets } from './presets.ts'
import { type SubCallEvents, subCallEvents } from './sub-call-events.ts'
import { adaptSubagents, type Delegations } from './subagents.ts'
import { adaptTools } from './tools/index.ts'
import type { Tools } from './tools/types.ts'

export { isSubagent, parentOf } from './agent-facts.ts'
export { NEEDS_BRIDGE } from './features.ts'
export type { JobEnding, JobWork } from './jobs.ts'
export {
  landmarkOf,
  type LogEntry,
  type LoggedCall,
  type LoggedResult,
  type LoggedSubCallEntry,
  textOf,
} from './log.ts'
export { type Importer, loadModules, type Modules } from './modules.ts'
export { isCalledByCell, newSubCallId, type SubCallOutcome } from './sub-call-events.ts'
export { type Delegations, SUBAGENT_TOOL } from './subagents.ts'
export type { SubCall, Tools } from './tools/types.ts'

/** dsh, as one mount of the plugin sees it. */
export interface Dsh {
  readonly version: string
  readonly features: Features
  /** The same object for every mount in this dsh. */
  readonly identity: object
  /** Whether a preset mounted the plugin, rather than the profile. */
  readonly inPreset: boolean
  readonly tools?: Tools
  readonly subCalls?: SubCallEvents
  /** Absent also in a profile that has no presets. */
  readonly presets?: Presets
  /** Absent also in a profile that has no approvals. */
  readonly approvals?: Approvals
  /** Absent also in a profile that has no background jobs. */
  readonly startJob?: StartJob
  /** Nothing where there are no subagents. */
  newDelegations(): Delegations | undefined
  /** It never throws. */
  readLog(session: LogSource): LogEntry[] | undefined
  /** The ids of the log's messages and commands, in order. It never throws. */
  landmarks(session: LogSource): string[]
  /** Nothing on a dsh whose agents always work in the workspace's root. */
  workingDirectory(agent: Agent): string | undefined
  /** A message that takes a tool's images, or a text of ours, to the model. */
  pluginMessage(content: ContentBlock[]): UserMessage | undefined
  /** Whether the agent's model takes images. It never rejects. */
  takesImages(agent: Agent): Promise<boolean>
  /** Where a section stands in the system prompt: the rule ahead of the guidance for each tool, the signatures after. */
  sectionOrder(section: 'rule' | 'signatures'): number
  /** Does nothing in a profile without the web UI. */
  serveCard(answer: AnswerCard): void
}

const ROOT = Symbol.for('cordis.root')
const SECTIONS = { rule: ['PTC_ONLY', 99], signatures: ['TOOLS_SDK', 150] } as const
/** So that the user is told once, however many mounts there are. */
const featuresOf = new WeakMap<object, Features>()
const withProfileMount = new WeakSet<object>()

export function adapt(ctx: Context, modules: Modules, tellUser: (line: string) => void): Dsh {
  // From dsh 0.2.2, reading `ctx.root` throws.
  const identity = (ctx as { [ROOT]?: Context })[ROOT] ?? ctx.root
  if (!featuresOf.has(identity)) featuresOf.set(identity, new Features(modules.version, tellUser))
  const features = featuresOf.get(identity)!
  const tools = features.attempt('bridge', () => guarded(adaptTools(ctx, modules, features), features))
  features.attempt('log reading', () => checkLogReading(modules))
  const inPreset = isInPreset(ctx, modules, identity)
  /** Holds the adapter of a service that a profile may lack, or start later, for as long as that service is there. */
  const optional = <Adapter>(service: string, feature: Feature, adaptService: (ready: Context) => Adapter) => {
    const holder: { adapter?: Adapter } = {}
    ctx.inject([service], ready => {
      holder.adapter = features.attempt(feature, () => adaptService(ready))
      ready.effect(() => () => (holder.adapter = undefined))
    })
    return () => (features.noticeOf(feature) ? undefined : holder.adapter)
  }
  const subagents = optional('subagents', 'delegate', ready => adaptSubagents(ready.get('subagents')!, features))
  const directories = optional('workingDirectory', 'working directory', adaptDirectories)
  optional('attachments', 'images', ready => {
    if (!hasMethods(ready.get('attachments'), 'saveImage', 'readImage')) throw new Error('it has no saveImage()')
  })
  const imageInput = optional('llm', 'image input', adaptModelInfo)
  const approvals = optional('approval', 'asking for hosts', ready => adaptApprovals(ready, features))
  const jobs = optional('jobs', 'background cells', ready => adaptJobs(ready.jobs))
  const presets = optional('agentPresets', 'preset', ready => {
    const adapter = adaptPresets(ready, tellUser)
    if (!inPreset) adapter.restore().catch(error => tellUser(`the CodeAct preset is missing: ${messageOf(error)}`))
    return adapter
  })
  return {
    version: modules.version,
    features,
    identity,
    inPreset,
    get tools() {
      return features.noticeOf('bridge') ? undefined : tools
    },
    subCalls: features.attempt('sub-call log', () => subCallEvents(ctx, modules)),
    get presets() {
      return presets()
    },
    get approvals() {
      return approvals()
    },
    get startJob() {
      return jobs()
    },
    newDelegations: () => subagents()?.(),
    workingDirectory: ({ session }) =>
      directories() && features.attempt('working directory', () => directories()!(session)),
    readLog: session => features.attempt('log reading', () => readLog(session)),
    landmarks: session => features.attempt('log reading', () => landmarksOf(session)) ?? [],
    takesImages: async agent => !!imageInput() && !!(await features.attempt('image input', () => imageInput()!(agent))),
    pluginMessage(content) {
      const namesPlugin = (modules.session.SESSION_FORMAT_VERSION ?? 0) >= 4
      const source = namesPlugin ? { kind: 'plugin:kernelbox' } : { kind: 'plugin', plugin: 'kernelbox' }
      const message = { content, source: source as { kind: 'plugin'; plugin: string } }
      return features.attempt('images', () => modules.llm.createUserMessage!(message))
    },
    sectionOrder(section) {
      const [name, older] = SECTIONS[section]
      return (ctx.systemPrompt as { getSectionOrder?(name: string): number }).getSectionOrder?.(name) ?? older
    },
    serveCard(answer) {
      ctx.inject(['connection', 'webServer'], web => void features.attempt('card', () => openCardChannel(web, answer)))
    },
  }
}

/** Where dsh does not say, the first mount is the profile's: a preset must never replace the profile's limits. */
function isInPreset(ctx: Context, { scope }: Modules, identity: object): boolean {
  if (scope.scopeOf) return scope.scopeOf(ctx) !== undefined
  if (withProfileMount.has(identity)) return true
  withProfileMount.add(identity)
  ctx.effect(() => () => void withProfileMount.delete(identity))
  return false
}

/** The prompt and every cell look tools up, and must go on if that fails. */
function guarded(tools: Tools, features: Features): Tools {
  return {
    ...tools,
    list: (agent, step) => features.attempt('bridge', () => tools.list(agent, step)) ?? [],
    get: (name, agent) => features.attempt('bridge', () => tools.get(name, agent)),
    isParallel: (call, cell) => features.attempt('bridge', () => tools.isParallel(call, cell)) ?? false,
  }
}
