// To reload the plugin, dsh removes its hooks at once, waits for its clean-up, and only then mounts it again.
// Meanwhile `bashIn: container` cannot tell which agent may reach what, so it refuses commands and files.
import type { PluginInstance } from './plugin-instance.ts'

/** How long after its clean-up the plugin is taken to have been removed for good. */
const REMOUNT_MS = 1000

/** The mounts that have their hooks. */
export const mounted = new Set<PluginInstance>()
/** The profile's mount under `bashIn: container`, from its removal until the next mount. */
let removed: PluginInstance | undefined

export function isReloading(): boolean {
  return removed !== undefined
}

/** `cleanUp` must include all that dsh has to wait for when it removes this mount. */
export function trackMount(plugin: PluginInstance, cleanUp: () => Promise<unknown>): void {
  const isProfile = !plugin.dsh.inPreset
  mounted.add(plugin)
  if (isProfile) removed = undefined
  plugin.ctx.effect(() => async () => {
    mounted.delete(plugin)
    if (isProfile && plugin.config.bashIn === 'container') removed = plugin
    try {
      await cleanUp()
    } finally {
      setTimeout(() => removed === plugin && (removed = undefined), REMOUNT_MS).unref()
    }
  })
}
