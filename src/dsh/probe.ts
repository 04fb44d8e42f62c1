// Runs inside a dsh that `kernelbox doctor` has started: mounts the plugin, and writes down what works.
import { writeFile } from 'node:fs/promises'
import type { Context } from '@deepseek-ai/cordis'
import { describeDsh } from './commands/status.ts'
import { mount } from './mount.ts'
import { PluginInstance } from './plugin-instance.ts'
import { type Importer, loadModules } from './versions/index.ts'

export interface ProbeRequest {
  reportFile: string
  mode: 'code' | 'both'
}

export interface ProbeReport {
  text: string
  allOn: boolean
}

export async function probe(ctx: Context, { reportFile, mode }: ProbeRequest, importer: Importer): Promise<void> {
  // No cell runs, and with this runtime the plugin does not even ask the engine for leftovers.
  const plugin = new PluginInstance(ctx, { mode, runtime: 'process', prewarm: false }, await loadModules(importer))
  mount(plugin)
  // Not awaited here, since the loader also waits for this plugin.
  void ctx
    .get('loader')!
    .await()
    .then(() => {
      const report: ProbeReport = {
        text: describeDsh(plugin.dsh, mode),
        allOn: plugin.dsh.features.notices.length === 0,
      }
      return writeFile(reportFile, JSON.stringify(report))
    })
    .finally(() => process.exit())
}
