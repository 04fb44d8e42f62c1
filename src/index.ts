// The plugin's entry. It exports no schema: dsh would refuse to boot on a wrong value, where we explain it instead.
import type { Context } from '@deepseek-ai/cordis'
import { mount } from './dsh/mount.ts'
import { PluginInstance } from './dsh/plugin-instance.ts'
import { loadModules } from './dsh/versions/index.ts'

const modules = await loadModules({ load: name => import(name), resolve: name => import.meta.resolve(name) })

export const name = 'kernelbox'
export const inject = ['tools', 'systemPrompt', 'agents']

export function apply(ctx: Context, config: unknown): void {
  mount(new PluginInstance(ctx, config, modules))
}
