// Where the container has a copy of the workspace, dsh's own tools see what its processes wrote, and the reverse.
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { WorkspaceCopies } from '../core/sync/copies.ts'
import { CODE_TOOL } from './bridge/catalogues.ts'
import { findTreesConversation } from './conversations.ts'
import type { PluginInstance } from './plugin-instance.ts'
import { isCalledByCell } from './versions/index.ts'
import { noteAfterTools } from './versions/steps.ts'

/** A profile's mount and a preset's can both see a call. */
const synced = new WeakSet<object>()

export function syncAroundTools(plugin: PluginInstance): void {
  const { ctx, dsh } = plugin
  ctx.on('tools/execute', (call, next) => {
    const copies = copiesFor(plugin, call)
    if (!copies || synced.has(call) || syncsItself(plugin, call)) return next()
    synced.add(call)
    return copies.around(call.signal, next)
  })
  noteAfterTools(ctx, dsh, call => {
    const isRead = call.parent === undefined && !call.signal.aborted
    return isRead ? copiesFor(plugin, call)?.takeNotes().join('\n') : undefined
  })
}

function copiesFor({ ctx, capabilities }: PluginInstance, call: ToolExecution): WorkspaceCopies | undefined {
  if (!capabilities.copies || !call.agent || isCalledByCell(call)) return undefined
  return findTreesConversation(ctx, call.agent)?.copies
}

function syncsItself({ config }: PluginInstance, { name }: ToolExecution): boolean {
  return name === config.toolName || name === CODE_TOOL || (name === 'bash' && config.bashIn === 'container')
}
