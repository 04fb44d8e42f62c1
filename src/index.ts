// The plugin's entry. It exports no schema: dsh would refuse to boot on a wrong value, where we explain it instead.
export { apply } from './dsh/plugin.ts'

export const name = 'kernelbox'
export const inject = ['tools', 'systemPrompt', 'agents']
