// `/kernel export`.
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import { policyOf } from '../../conversations.ts'
import type { PluginInstance } from '../../plugin-instance.ts'
import type { StoredFigure } from '../../session-log/record.ts'
import { buildNotebook } from './build.ts'

export async function exportNotebook(plugin: PluginInstance, agent: Agent): Promise<string> {
  const { ctx, config, dsh } = plugin
  const log = dsh.readLog(agent.session)
  if (!log) throw new Error(dsh.features.noticeOf('log reading'))
  const readFigure = async (figure: StoredFigure) =>
    (await ctx.get('attachments')!.readImage(figure as ImageAttachmentRef)).data
  const { notebook, cells } = await buildNotebook(log, { toolName: config.toolName, readFigure })
  if (cells === 0) throw new Error('This conversation has run no cells, so there is nothing to export.')
  const time = new Date().toISOString().replace(/[-:.Z]/g, '')
  const path = join(policyOf(ctx, agent).workspaceRoot, `kernel-${time}.ipynb`)
  // Exclusive, so that it follows no link that a cell has left under this name.
  await writeFile(path, `${JSON.stringify(notebook, undefined, 1)}\n`, { flag: 'wx' })
  // dsh's web UI cuts an answer of one line short.
  return `Exported ${cells} ${cells === 1 ? 'cell' : 'cells'} to\n${path}`
}
