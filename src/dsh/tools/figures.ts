import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { CellResult, Figure, Output } from '../../output/types.ts'
import { messageOf } from '../../support/errors.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import type { StoredFigure } from '../session-log/record.ts'

const MAX_ATTACHED = 8
const QUOTED_CHARS = 40

export interface KeptFigures {
  /** For the card and the notebook, whatever the model takes. */
  stored: StoredFigure[]
  /** The same, by the bytes of each figure. */
  byData: Map<Uint8Array, StoredFigure>
  /** For the model. An image would break the conversation of one that takes none. */
  blocks: ContentBlock[]
  notes: string[]
}

export async function keepFigures({ ctx, dsh }: PluginInstance, agent: Agent, figures: Figure[]): Promise<KeptFigures> {
  const refs: ImageAttachmentRef[] = []
  const byData = new Map<Uint8Array, StoredFigure>()
  const notes = new Set<string>()
  if (figures.length === 0) return { stored: [], byData, blocks: [], notes: [] }
  const attachments = ctx.get('attachments')
  const save = (image: Figure) => dsh.features.attempt('images', () => attachments?.saveImage(image))
  for (const { smaller, ...figure } of figures) {
    const ref = await save(figure)
      ?.catch((error: unknown) => (smaller ? save({ ...figure, data: smaller }) : Promise.reject(error)))
      ?.catch((error: unknown) => void notes.add(`A picture could not be attached: ${messageOf(error)}`))
    if (!ref) continue
    const { attachmentId, mediaType, bytes, width, height } = ref
    refs.push(ref)
    byData.set(figure.data, { attachmentId, mediaType, bytes, width, height })
  }
  const isStored = !!attachments && !dsh.features.noticeOf('images')
  const visible = isStored && (await dsh.takesImages(agent))
  if (!visible) {
    const drawn = figures.length === 1 ? 'A figure was drawn' : `${figures.length} figures were drawn`
    notes.add(
      `${drawn}, but you cannot see images. To keep one, call plt.savefig("name.png") in the cell that draws it.`,
    )
  }
  const blocks = visible ? refs.slice(0, MAX_ATTACHED).map(attachment => ({ type: 'image' as const, attachment })) : []
  return { stored: [...byData.values()], byData, blocks, notes: [...notes] }
}

/** Tells a model that is sent figures which of them it gets, and where they belong in the text. */
export function attachmentNotes({ outputs }: CellResult, { byData, blocks }: KeptFigures): string[] {
  if (blocks.length === 0) return []
  const lines = [...byData.keys()].slice(0, blocks.length).map(data => lineBefore(data, outputs))
  const places = lines.flatMap((line, index) => (line ? `${index + 1} follows ${JSON.stringify(line)}` : []))
  // Text that only comes before the first figure says nothing about the others.
  const isInterleaved = lines.slice(1).some(Boolean)
  return [
    ...(isInterleaved ? [`Figure ${places.join(', ')}.`] : []),
    ...(byData.size > blocks.length
      ? [`You get the first ${blocks.length} of ${byData.size} figures. The user sees all of them.`]
      : []),
  ]
}

/** The start of the line that was printed just before a figure. */
function lineBefore(data: Uint8Array, outputs: Output[]): string | undefined {
  const before = outputs[outputs.findIndex(output => output.kind === 'figure' && output.data === data) - 1]
  if (!before || before.kind === 'figure') return undefined
  const line = before.text.trim().split('\n').at(-1)!
  return line.length > QUOTED_CHARS ? `${line.slice(0, QUOTED_CHARS).toWellFormed()}…` : line
}
