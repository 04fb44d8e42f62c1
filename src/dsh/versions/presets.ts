// The CodeAct preset: dsh's standard preset with the plugin's row added, so that its tools match the user's dsh.
import { existsSync } from 'node:fs'
import { appendFile, readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-agent-presets'
import { parse } from 'yaml'
import { harnessHome } from '../../config.ts'
import { messageOf } from '../../support/errors.ts'
import { hasMethods } from './modules.ts'

export interface Presets {
  /** Adds the preset for good. Resolves to false if it was there already. */
  install(): Promise<boolean>
  /** Offers an installed preset again, where dsh keeps none across its restarts. */
  restore(): Promise<void>
}

interface Registry {
  register(preset: { id: string; name: string; description: string; plugins: object[] }): Promise<() => Promise<void>>
  readDocument(id: string): Promise<{ content: string }>
}

const ID = 'codeact'
const NAME = 'CodeAct'
const DESCRIPTION = 'The standard tools, all called from one persistent Python shell in a container.'
const PLUGIN = 'dsh-kernelbox'
const ROW = `- id: kernelbox\n  name: ${PLUGIN}\n`
const EXPLANATION = '# While this file exists, dsh offers the CodeAct preset. A `config` here applies to it alone.\n'
/** dsh evaluates `!!js` values itself, and holds them in this form until then. */
const EXPRESSION = { tag: 'tag:yaml.org,2002:js', resolve: (source: string) => ({ __jsExpr: source }) }

/** Throws for a service of no known generation. */
export function adaptPresets(ctx: Context, tellUser: (line: string) => void): Presets {
  if (hasMethods(ctx.agentPresets, 'list', 'register', 'readDocument')) return registeredPresets(ctx, tellUser)
  if (hasMethods(ctx.agentPresets, 'list', 'copy', 'resolve')) return copiedPresets(ctx)
  throw new Error('its presets can be neither registered nor copied')
}

async function isOffered(ctx: Context): Promise<boolean> {
  return (await ctx.agentPresets.list()).some(preset => preset.id === ID)
}

/** Before dsh 0.1.7 a preset is a folder in dsh's home. */
function copiedPresets(ctx: Context): Presets {
  return {
    async install() {
      if (await isOffered(ctx)) return false
      await ctx.agentPresets.copy('standard', ID)
      const { path } = await ctx.agentPresets.resolve(ID)
      await appendFile(path, `\n${ROW}`)
      await writeFile(join(dirname(path), 'preset.yml'), `name: ${NAME}\ndescription: ${DESCRIPTION}\n`)
      return true
    },
    restore: async () => {},
  }
}

/** From dsh 0.1.7 a plugin registers its presets at each start. A file in dsh's home says that the user wants ours. */
function registeredPresets(ctx: Context, tellUser: (line: string) => void): Presets {
  const registry = ctx.agentPresets as unknown as Registry
  const ownFile = join(harnessHome(), 'kernelbox-preset.yml')
  const copiedFile = join(harnessHome(), '.agent-presets', ID, 'agent.cordis.yml')

  async function register(row: object): Promise<void> {
    const standard = () => registry.readDocument('standard')
    // dsh starts its plugins side by side, so the standard preset may still be to come.
    const { content } = await standard().catch(() => ctx.get('loader')!.await().then(standard))
    const plugins = [...parseRows(content), row]
    await ctx.effect(() => registry.register({ id: ID, name: NAME, description: DESCRIPTION, plugins }))
  }

  return {
    async install() {
      if (await isOffered(ctx)) return false
      if (!existsSync(ownFile)) await writeFile(ownFile, EXPLANATION + ROW)
      await register(await requireRow(ownFile))
      return true
    },
    async restore() {
      if (existsSync(ownFile)) return register(await requireRow(ownFile))
      // dsh no longer reads a preset that was copied, but the conversations that use it must still open.
      const row = existsSync(copiedFile) && (await readRow(copiedFile))
      if (!row) return
      // The user may have declared it anew in the profile.
      await ctx.get('loader')!.await()
      if (await isOffered(ctx)) return
      await register(row)
      tellUser(
        `the CodeAct preset has this dsh's standard tools. Of ${copiedFile}, only the kernelbox entry still applies. ` +
          `Move that entry to ${ownFile} to end this message.`,
      )
    },
  }
}

function parseRows(text: string): { name?: string }[] {
  const rows: unknown = parse(text, { customTags: [EXPRESSION] })
  return Array.isArray(rows) ? rows : []
}

async function readRow(file: string): Promise<object | undefined> {
  try {
    // The decoder drops a byte-order mark, which the parser refuses before a list.
    return parseRows(new TextDecoder().decode(await readFile(file))).find(row => row?.name === PLUGIN)
  } catch (error) {
    throw new Error(`${file} cannot be read. Correct it, or delete it and type /kernel preset. ${messageOf(error)}`)
  }
}

async function requireRow(file: string): Promise<object> {
  const row = await readRow(file)
  if (!row) throw new Error(`${file} has no entry with \`name: ${PLUGIN}\`. Delete it, and type /kernel preset.`)
  return row
}
