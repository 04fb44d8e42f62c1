import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SandboxPolicy } from '@deepseek-ai/dsh-sandbox'
import { ConfigError, misplacedKeys, parsePluginConfig, parseValidKeys, type PluginConfig } from '../config.ts'
import type { KernelHost } from '../core/host.ts'
import { createHost } from '../create-host.ts'
import { capabilitiesOf } from '../runtime/index.ts'
import type { Capabilities, SandboxSpec } from '../runtime/types.ts'
import { adapt, type Dsh, type Modules } from './versions/index.ts'

type RawConfig = Record<string, unknown>

/** What one row of dsh's config says. */
interface Row {
  keys: RawConfig
  problem?: ConfigError
}

interface Settings {
  config: PluginConfig
  /** An error here fails each call with its message. The plugin stays loaded, so that the user gets to read it. */
  host: KernelHost | ConfigError
}

/** A preset inherits the limits that an administrator set in the profile's config. */
const profileRows = new WeakMap<object, Row>()

/** One mount of the plugin, in a profile or in a preset. */
export class PluginInstance {
  readonly ctx: Context
  readonly dsh: Dsh
  /** The `execute` of this instance's tool, which tells it from another instance's tool of the same name. */
  execute?: unknown
  readonly #own: Row
  #inherited?: Row
  #settings?: Settings

  constructor(ctx: Context, raw: unknown, modules: Modules) {
    this.ctx = ctx
    this.dsh = adapt(ctx, modules, this.report)
    const misplaced = misplacedKeys(ctx.fiber.entry?.options ?? {})
    this.#own = { keys: { ...misplaced?.keys, ...(raw as RawConfig) }, problem: misplaced?.problem }
    if (!this.dsh.inPreset) profileRows.set(this.dsh.identity, this.#own)
  }

  get config(): PluginConfig {
    return this.#current().config
  }

  get mode(): 'code' | 'both' {
    return this.config.mode ?? (this.dsh.inPreset ? 'code' : 'both')
  }

  get problem(): ConfigError | undefined {
    const { host } = this.#current()
    return host instanceof ConfigError ? host : undefined
  }

  /** Throws when the config is wrong. */
  get host(): KernelHost {
    const { host } = this.#current()
    if (host instanceof ConfigError) throw host
    return host
  }

  /** Known even when the config is wrong, for the prompt. */
  get capabilities(): Capabilities {
    return capabilitiesOf(this.config)
  }

  /** Whether the agent's Python tool is this instance's. A preset's tool hides the profile's. */
  serves(agent: Agent | undefined): agent is Agent {
    const { tools } = this.dsh
    return !!agent && (!tools || tools.get(this.config.toolName, agent)?.execute === this.execute)
  }

  /** For the person at the terminal; dsh's logger is silent in a headless run. */
  report(this: void, line: string): void {
    process.stderr.write(`kernelbox: ${line}\n`)
  }

  #current(): Settings {
    const inherited = this.dsh.inPreset ? profileRows.get(this.dsh.identity) : undefined
    if (!this.#settings || inherited !== this.#inherited) {
      const { keys, problem = inherited?.problem } = this.#own
      const raw = inherited ? { ...inherited.keys, mode: undefined, uiOnly: undefined, ...keys } : keys
      this.#settings = problem ? { config: parseValidKeys(raw), host: problem } : this.#parse(raw)
      this.#inherited = inherited
    }
    return this.#settings
  }

  #parse(raw: RawConfig): Settings {
    try {
      const config = parsePluginConfig(raw)
      const confine = config.sandboxConfinement ? this.#confine.bind(this) : undefined
      return {
        config,
        host: createHost(config, { onProgress: line => this.report(line), onWarning: this.report, confine }),
      }
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error
      // The keys that are right still say which tools exist, and which of them the model may call.
      return { config: parseValidKeys(raw), host: error }
    }
  }

  async #confine(argv: string[], { workspace, readOnly }: SandboxSpec): Promise<string[]> {
    const sandbox = this.ctx.get('sandbox')
    if (!sandbox) {
      throw new Error('sandboxConfinement is set, and this dsh has no sandbox. Mount one, or use runtime: docker.')
    }
    const policy: SandboxPolicy = { mode: readOnly ? 'read-only' : 'workspace-write', workspaceRoot: workspace }
    return (await sandbox.confine(argv, policy)).argv
  }
}
