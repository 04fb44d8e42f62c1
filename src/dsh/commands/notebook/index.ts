// `/kernel export`.
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import { countCells } from '../../../output/undo-notice.ts'
import { messageOf } from '../../../support/errors.ts'
import { isOffered } from '../../bridge/catalogues.ts'
import { policyOf } from '../../conversations.ts'
import type { PluginInstance } from '../../plugin-instance.ts'
import { readAnswers } from '../../session-log/kept-answers.ts'
import { findRecord } from '../../session-log/kept-records.ts'
import { buildNotebook } from './build.ts'

export async function exportNotebook(plugin: PluginInstance, agent: Agent): Promise<string> {
  const { ctx, config, dsh } = plugin
  const log = dsh.readLog(agent.session)
  if (!log) throw new Error(dsh.features.noticeOf('log reading'))
  const workspace = policyOf(ctx, agent).workspaceRoot
  const { notebook, cells, unanswered } = await buildNotebook(log, {
    toolName: config.toolName,
    workspace,
    start: agent.session.header.cwd ?? workspace,
    preload: config.preload.python,
    tools: (dsh.tools?.list(agent) ?? []).map(({ name }) => name).filter(name => isOffered(config, name)),
    answers: await readAnswers(plugin, agent),
    findRecord: cell => findRecord(plugin, { ...cell, sessionId: agent.id }),
    readFigure: async figure => (await ctx.get('attachments')!.readImage(figure as ImageAttachmentRef)).data,
  })
  if (cells === 0) throw new Error('This conversation has run no cells, so there is nothing to export.')
  const time = new Date().toISOString().replace(/[-:.Z]/g, '')
  const path = join(workspace, `kernel-${time}.ipynb`)
  // Exclusive, so that it follows no link that a cell has left under this name.
  await writeFile(path, `${JSON.stringify(notebook, wellFormed, 1)}\n`, { flag: 'wx' }).catch((error: unknown) => {
    throw new Error(
      `The notebook could not be written: ${messageOf(error)}\nMake the workspace writable, and export again.`,
    )
  })
  // dsh's web UI cuts an answer of one line short.
  const done = `Exported ${countCells(cells)} to\n${path}`
  if (unanswered === 0) return done
  return `${done}\nIn Jupyter, ${countCells(unanswered)} will stop at a tool call whose answer was not kept.`
}

/** Jupyter cannot save half of a surrogate pair. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.toWellFormed() : value
}
