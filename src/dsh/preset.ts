import { appendFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-agent-presets'

const ID = 'codeact'
const ROW = '\n- id: kernelbox\n  name: dsh-kernelbox\n'
const METADATA =
  'name: CodeAct\ndescription: The standard tools, all called from one persistent Python shell in a container.\n'

/** A copy of the user's own standard preset with our row added, so that its tools match their version of dsh. */
export async function installPreset(ctx: Context): Promise<string> {
  const presets = ctx.get('agentPresets')
  if (typeof presets?.copy !== 'function') {
    throw new Error(
      "This dsh has no presets that can be copied. Set mode: code on the profile's kernelbox row instead.",
    )
  }
  const use = 'Reload the page, then choose it when you start a conversation.'
  if ((await presets.list()).some(preset => preset.id === ID)) return `The CodeAct preset is already installed. ${use}`
  await presets.copy('standard', ID)
  const { path } = await presets.resolve(ID)
  await appendFile(path, ROW)
  await writeFile(join(dirname(path), 'preset.yml'), METADATA)
  return `The CodeAct preset is installed. ${use}`
}
