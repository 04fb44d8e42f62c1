// Turns a cell's result into the record that the card and the notebook read.
import { isDeepStrictEqual } from 'node:util'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { CellResult, Output } from '../../output/types.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { keepFullOutput } from '../session-log/kept-records.ts'
import { type CellRecord, outputsOf, type StoredOutput } from '../session-log/record.ts'
import { attachmentNotes, keepFigures, type KeptFigures } from './figures.ts'

export interface Recording {
  record: CellRecord
  /** The result with the notes about its figures, for the model. */
  result: CellResult
  /** The figures that the model is sent. */
  blocks: ContentBlock[]
}

/** Stores the figures, and the full text of an output that was cut. `lastNotes` follow all other notes. */
export async function recordResult(
  plugin: PluginInstance,
  agent: Agent,
  result: CellResult,
  lastNotes: () => string[] = () => [],
): Promise<Recording> {
  const figures = await keepFigures(plugin, agent, result.figures)
  const fullOutput = result.fullOutput && (await keepFullOutput(plugin, result.fullOutput))
  const notes = [...result.notes, ...figures.notes, ...lastNotes()]
  const plain = withoutEmptyParts({ kernelbox: 1, ...result, notes, figures: figures.stored, fullOutput, outputs: [] })
  const outputs = result.outputs.flatMap(output => store(output, result, figures) ?? [])
  const { background: _, stdout: __, stderr: ___, ...rest } = plain
  return {
    record: isDeepStrictEqual(outputs, outputsOf(plain)) ? plain : { ...rest, outputs },
    result: { ...result, notes: [...notes, ...attachmentNotes(result, figures)] },
    blocks: figures.blocks,
  }
}

function store(output: Output, { value }: CellResult, { byData }: KeptFigures): StoredOutput | undefined {
  if (output.kind === 'text') return output
  if (output.kind === 'figure') {
    const stored = byData.get(output.data)
    return stored && { kind: 'figure', ...stored }
  }
  const isKnown = output.isValue ? !!value : output.mediaType === 'text/markdown'
  return isKnown ? { ...output, text: '' } : output
}

function withoutEmptyParts(record: CellRecord): CellRecord {
  const parts = Object.entries(record).filter(([, part]) => typeof part === 'number' || part?.length)
  return Object.fromEntries(parts) as unknown as CellRecord
}
