import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { Figure } from '../../output/types.ts'
import { messageOf } from '../../support/errors.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import type { StoredFigure } from '../session-log/record.ts'

export interface KeptFigures {
  /** For the card and the notebook, whatever the model takes. */
  stored: StoredFigure[]
  /** For the model. An image would break the conversation of one that takes none. */
  blocks: ContentBlock[]
  notes: string[]
}

export async function keepFigures({ ctx, dsh }: PluginInstance, agent: Agent, figures: Figure[]): Promise<KeptFigures> {
  const refs: ImageAttachmentRef[] = []
  const notes = new Set<string>()
  if (figures.length === 0) return { stored: [], blocks: [], notes: [] }
  const attachments = ctx.get('attachments')
  for (const figure of figures) {
    await dsh.features
      .attempt('images', () => attachments?.saveImage(figure))
      ?.then(
        ref => refs.push(ref),
        (error: unknown) => notes.add(`A picture could not be attached: ${messageOf(error)}`),
      )
  }
  const isStored = !!attachments && !dsh.features.noticeOf('images')
  const visible = isStored && (await dsh.takesImages(agent))
  if (!visible) {
    const drawn = figures.length === 1 ? 'A figure was drawn' : `${figures.length} figures were drawn`
    notes.add(
      `${drawn}, but you cannot see images. To keep one, call plt.savefig("name.png") in the cell that draws it.`,
    )
  }
  return {
    stored: refs.map(({ attachmentId, mediaType, bytes, width, height }) => ({
      attachmentId,
      mediaType,
      bytes,
      width,
      height,
    })),
    blocks: visible ? refs.map(attachment => ({ type: 'image', attachment })) : [],
    notes: [...notes],
  }
}
