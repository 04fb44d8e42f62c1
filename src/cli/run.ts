import { access, constants, readFile, realpath, stat } from 'node:fs/promises'
import { extname } from 'node:path'
import { ConfigError, type PluginConfig } from '../config.ts'
import { createHost } from '../create-host.ts'
import { LANGUAGES } from '../languages/index.ts'
import { type Language, LANGUAGE_NAMES } from '../languages/names.ts'
import { type KernelOptions, openKernel, type OutputChunk, type RunResult } from '../library.ts'
import { isWithin } from '../runtime/visibility/paths.ts'
import { messageOf } from '../support/errors.ts'
import { backendOf } from './backends/index.ts'
import { NOT_RUN, TIMED_OUT, UsageError } from './exit.ts'
import { guestCell, guestSource } from './guest.ts'
import { throwawayKernel } from './settings.ts'

const LANGUAGE_BY_EXTENSION = new Map(
  LANGUAGE_NAMES.flatMap(name => LANGUAGES[name].extensions.map(extension => [extension, name] as const)),
)

/** In base64, it must fit into one frame. */
const MAX_SENT_MB = 8

/** Resolves to the script's exit code. */
export async function run(file: string, args: string[], config: PluginConfig, signal: AbortSignal): Promise<number> {
  const { script, language } = await findScript(file)
  const options = throwawayKernel(config, signal)
  const hooks = await guestSource('typescript-hooks.mjs')
  try {
    const { mounts = config.mounts, content = '' } = await deliver(script, config)
    const cell = await guestCell('launch.py', language, config.nodePath, hooks, content, script, ...args)
    // The launcher needs neither IPython nor the preload.
    await using kernel = await openKernel({ ...options, mounts, pythonImpl: 'stdlib', preload: {} })
    const result = await kernel.run(cell, { signal, onOutput: chunk => signal.aborted || show(chunk) })
    return signal.aborted ? NOT_RUN : conclude(result, config)
  } catch (error) {
    if (signal.aborted || error instanceof ConfigError || error instanceof UsageError) throw error
    console.error(`kernelbox: ${messageOf(error)}`)
    return NOT_RUN
  }
}

async function findScript(file: string): Promise<{ script: string; language: Language }> {
  const language = LANGUAGE_BY_EXTENSION.get(extname(file))
  if (!language)
    throw new UsageError(
      `${file} is not a script. Its name must end in ${[...LANGUAGE_BY_EXTENSION.keys()].join(', ')}.`,
    )
  try {
    const script = await realpath(file)
    if (!(await stat(script)).isFile()) throw new Error('it is not a file')
    await access(script, constants.R_OK)
    return { script, language }
  } catch (error) {
    throw new UsageError(`${file} cannot be read: ${messageOf(error)}`)
  }
}

/** A script outside the current folder is mounted alone, or else travels in the cell. */
async function deliver(
  script: string,
  config: PluginConfig,
): Promise<{ mounts?: KernelOptions['mounts']; content?: string }> {
  const host = createHost(config)
  const workspace = process.cwd()
  if (!host.runtime.capabilities.contained || isWithin(workspace, script)) return {}
  if (backendOf(host).mountsAnyFile) return { mounts: [...config.mounts, { source: script }] }
  const accessTo = await host.runtime.accessRules({ workspace, readOnly: false })
  if (accessTo(script) === 'hidden') return {}
  if ((await stat(script)).size > MAX_SENT_MB * 2 ** 20) {
    throw new UsageError(`${script} has more than ${MAX_SENT_MB} MB. Move it into the current folder.`)
  }
  // An empty file needs a content too.
  return { content: (await readFile(script, 'base64')) || btoa('\n') }
}

function show({ stream, text }: OutputChunk): void {
  process[stream === 'stdout' ? 'stdout' : 'stderr'].write(text)
}

/** A result's own words are for a model, and speak of cells and variables. */
function conclude({ status, value, traceback, notes }: RunResult, config: PluginConfig): number {
  const say = (text: string) => console.error(`kernelbox: ${text}`)
  // All of the output was streamed, whatever the result left out.
  notes.filter(note => !note.startsWith('The output was cut')).forEach(say)
  if (status === 'ok') return Number(value)
  if (status === 'timeout') {
    say(`The script was stopped after ${config.maxWallMs} ms. Raise \`maxWallMs\` to give it longer.`)
    return TIMED_OUT
  }
  say(
    status === 'output-limit'
      ? `The script was stopped after ${config.maxOutputBytes} bytes of output. Raise \`maxOutputBytes\`, or write a file.`
      : traceback.replace(/ The cell may have run in part.*/s, ''),
  )
  return NOT_RUN
}
