// Asks the user's dsh what the plugin can do on it. That dsh gets an empty home, no credentials and no task.
import { execFile } from 'node:child_process'
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { PluginConfig } from '../config.ts'
import type { ProbeReport, ProbeRequest } from '../dsh/probe.ts'

const START_TIMEOUT_MS = 60_000

/** Only files in dsh's profiles can import its packages, so this file does the importing. */
const PROBE_PLUGIN = `import { probe } from ${JSON.stringify(new URL('probe.js', import.meta.url))}
export const inject = ['tools', 'systemPrompt', 'agents']
const importer = { load: name => import(name), resolve: name => import.meta.resolve(name) }
export const apply = (ctx, request) => probe(ctx, request, importer)
`

/** At worst a warning, since the library and this command work without dsh. */
export async function checkDsh({ mode = 'both', bridge }: PluginConfig, signal: AbortSignal) {
  const home = await mkdtemp(join(tmpdir(), 'kernelbox-doctor-'))
  const folder = join(home, 'profiles/probe')
  const [plugin, patch] = [join(folder, 'probe.mjs'), join(home, 'patch.yml')]
  const request: ProbeRequest = { reportFile: join(home, 'report.json'), mode, bridge }
  const entries = [
    { id: 'headless-runner', disabled: true },
    { insert: [{ id: 'probe', name: plugin, config: request }] },
  ]
  const { PATH, HOME } = process.env
  const env = { PATH, HOME, DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' }
  try {
    await mkdir(folder, { recursive: true })
    await Promise.all([writeFile(plugin, PROBE_PLUGIN), writeFile(patch, JSON.stringify(entries))])
    const options = { cwd: home, env, signal, timeout: START_TIMEOUT_MS }
    const args = ['--profile', 'headless', '--patch', patch, 'unused']
    const run: Promise<{ stderr?: string; code?: unknown }> = promisify(execFile)('dsh', args, options)
    const { stderr, code } = await run.catch(failure => failure)
    signal.throwIfAborted()
    if (code === 'ENOENT') return { skipped: 'There is no `dsh` on the PATH.' }
    const report = await readFile(request.reportFile, 'utf8').catch(() => undefined)
    if (!report) {
      const said = stderr?.trim().split('\n').slice(0, 5).join('\n') || 'It printed nothing.'
      return {
        warning: `The dsh on the PATH did not load the plugin. Check that it starts, or update dsh-kernelbox.\n${said}`,
      }
    }
    const { text, allOn } = JSON.parse(report) as ProbeReport
    return allOn ? text : { warning: text }
  } finally {
    await rm(home, { recursive: true, force: true })
  }
}
