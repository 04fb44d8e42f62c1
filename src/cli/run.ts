import { access, constants, realpath, stat } from 'node:fs/promises'
import { extname } from 'node:path'
import { ConfigError, type PluginConfig } from '../config.ts'
import { LANGUAGES } from '../languages/index.ts'
import { type Language, LANGUAGE_NAMES } from '../languages/names.ts'
import { openKernel, type OutputChunk, type RunResult } from '../library.ts'
import { isWithin } from '../runtime/visibility/paths.ts'
import { capabilitiesOf } from '../runtime/index.ts'
import { messageOf } from '../support/errors.ts'
import { NOT_RUN, TIMED_OUT, UsageError } from './exit.ts'
import { guestCell, guestSource } from './guest.ts'
import { throwawayKernel } from './settings.ts'

const LANGUAGE_BY_EXTENSION = new Map(
  LANGUAGE_NAMES.flatMap(name => LANGUAGES[name].extensions.map(extension => [extension, name] as const)),
)

/** Resolves to the script's exit code. */
export async function run(file: string, args: string[], config: PluginConfig, signal: AbortSignal): Promise<number> {
  const { script, language } = await findScript(file)
  const options = throwawayKernel(config, signal)
  const unseen = capabilitiesOf(config).contained && !isWithin(process.cwd(), script)
  const mounts = unseen ? [...config.mounts, { source: script }] : config.mounts
  const hooks = await guestSource('typescript-hooks.mjs')
  const cell = await guestCell('launch.py', language, config.nodePath, hooks, script, ...args)
  try {
    // The launcher needs neither IPython nor the preload.
    await using kernel = await openKernel({ ...options, mounts, pythonImpl: 'stdlib', preload: {} })
    const result = await kernel.run(cell, { signal, onOutput: chunk => signal.aborted || show(chunk) })
    return signal.aborted ? NOT_RUN : conclude(result, config)
  } catch (error) {
    if (signal.aborted || error instanceof ConfigError) throw error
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
