// Runs inside a dsh that `kernelbox doctor` has started: mounts the plugin, and writes down what works.
import { writeFile } from 'node:fs/promises'
import type { Context } from '@deepseek-ai/cordis'
import type { PluginConfig } from '../config.ts'
import { isOffered, unusedEntries } from './bridge/catalogues.ts'
import { describeDsh } from './commands/status.ts'
import { mount } from './mount.ts'
import { PluginInstance } from './plugin-instance.ts'
import { type Importer, loadModules } from './versions/index.ts'

export interface ProbeRequest {
  reportFile: string
  mode: 'code' | 'both'
  bridge: PluginConfig['bridge']
}

export interface ProbeReport {
  text: string
  allOn: boolean
}

export async function probe(ctx: Context, request: ProbeRequest, importer: Importer): Promise<void> {
  const { reportFile, mode, bridge } = request
  // No cell runs, and with this runtime the plugin does not even ask the engine for leftovers.
  const plugin = new PluginInstance(
    ctx,
    { mode, bridge, runtime: 'process', prewarm: false },
    await loadModules(importer),
  )
  mount(plugin)
  // Not awaited here, since the loader also waits for this plugin.
  void ctx
    .get('loader')!
    .await()
    .then(() => {
      const { dsh, config } = plugin
      const tools = (bridge.allow ?? bridge.deny) && dsh.tools?.list(undefined)
      const offered = tools?.map(({ name }) => name).filter(name => isOffered(config, name))
      const ofBridge = offered ? [`Of a new profile's tools, cells may call: ${offered.join(', ') || 'none'}`] : []
      const unused = tools ? unusedEntries(bridge, tools) : []
      const report: ProbeReport = {
        text: [describeDsh(dsh, mode), ...ofBridge, ...unused].join('\n'),
        allOn: dsh.features.notices.length + unused.length === 0,
      }
      return writeFile(reportFile, JSON.stringify(report))
    })
    .finally(() => process.exit())
}
