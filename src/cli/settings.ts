import { readFile } from 'node:fs/promises'
import { parseDocument } from 'yaml'
import { z } from 'zod'
import {
  ConfigError,
  kernelConfigSchema,
  LIMITS,
  misplacedKeys,
  parsePluginConfig,
  type PluginConfig,
} from '../config.ts'
import { createHost } from '../create-host.ts'
import type { KernelOptions } from '../library.ts'
import { capabilitiesOf } from '../runtime/index.ts'
import { messageOf } from '../support/errors.ts'

/** Only dsh can evaluate `!!js`. This stands in for such a value, which no key accepts. */
const EXPRESSION = { tag: 'tag:yaml.org,2002:js', resolve: () => Symbol('!!js') }
const ROW_ID = 'kernelbox'

interface PatchEntry {
  id?: string
  config?: unknown
  insert?: PatchEntry[]
}

/** The row's config, from a file of its keys or from a dsh patch file. With no file, the defaults. */
export async function loadConfig(file: string | undefined): Promise<PluginConfig> {
  if (file === undefined) return parsePluginConfig({})
  try {
    // The decoder drops a byte-order mark, which the parser refuses before a list.
    const text = new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file))
    const document = parseDocument(text, { customTags: [EXPRESSION] })
    const [problem] = [...document.errors, ...document.warnings]
    // After its position, the message quotes the file, which may have the login of a proxy.
    if (problem) throw new Error(problem.message.split(':\n')[0])
    const content: unknown = document.toJS()
    // Taking it for the defaults would have `prune` apply a retention that nobody chose.
    if (content === null) throw new Error('It is empty. Put the config keys in it, or {} for the defaults.')
    const config = parsePluginConfig(
      ((Array.isArray(content) ? rowConfig(content) : content) ?? {}) as Record<string, unknown>,
    )
    return createHost(config).config as PluginConfig
  } catch (error) {
    const message = messageOf(error)
    const hint = message.includes('received symbol') ? '\nOnly dsh evaluates !!js. Use a file with plain values.' : ''
    throw new ConfigError(`The config file ${file} cannot be used. ${message.trimEnd()}${hint}`)
  }
}

/** As in dsh, a later entry's config replaces an earlier one's whole. */
function rowConfig(patch: (PatchEntry | null)[]): unknown {
  const rows = patch.flatMap(entry => entry?.insert ?? entry).filter(row => row?.id === ROW_ID)
  if (rows.length === 0) {
    throw new Error(`It has no entry with \`id: ${ROW_ID}\`. Name the file that has, or leave out --config.`)
  }
  const [misplaced] = rows.flatMap(row => misplacedKeys(row!) ?? [])
  if (misplaced) throw misplaced.problem
  return rows.findLast(row => row?.config !== undefined)?.config
}

/** For a kernel on the current folder that stores nothing, and expires nothing. */
export function throwawayKernel(config: PluginConfig, signal: AbortSignal): KernelOptions {
  if (config.sandboxConfinement && !capabilitiesOf(config).contained) {
    throw new ConfigError(
      "`sandboxConfinement` needs dsh's sandbox, and kernelbox will not run code unconfined in its place. " +
        'Use `runtime: docker` with this command.',
    )
  }
  const keys = z.object(kernelConfigSchema.shape).parse(config)
  // A default that was passed on would count as a limit that the user had set.
  const defaults = LIMITS.filter(limit => !config.writtenLimits?.includes(limit)).map(
    limit => [limit, undefined] as const,
  )
  return {
    ...keys,
    ...Object.fromEntries(defaults),
    snapshot: false,
    retentionMs: undefined,
    signal,
    onProgress: line => console.error(line),
  }
}
