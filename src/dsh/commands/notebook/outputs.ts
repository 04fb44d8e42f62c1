// What a cell produced, as the outputs of a code cell or as Markdown.
import type { LoggedCell } from '../../session-log/logged-cells.ts'
import { outputsOf, type StoredFigure, type StoredOutput } from '../../session-log/record.ts'
import { fenced } from './markdown.ts'

export type ReadFigure = (figure: StoredFigure) => Promise<Uint8Array>

/** One thing that a cell produced, before it is given a notebook's form. */
export type Part =
  | { kind: 'stdout' | 'stderr' | 'error' | 'notice'; text: string }
  /** `rich` has its other forms, by media type. */
  | { kind: 'value' | 'display'; text: string; rich?: Record<string, string> }
  | { kind: 'figure'; mediaType: string; base64: string }

export async function partsOf({ record, text, failed }: LoggedCell, readFigure: ReadFigure): Promise<Part[]> {
  if (!record) {
    if (text === undefined) return [{ kind: 'notice', text: 'No result was recorded: this call had not finished.' }]
    return [{ kind: failed ? 'error' : 'stdout', text }]
  }
  const parts: Part[] = record.restart ? [{ kind: 'notice', text: record.restart }] : []
  for (const output of outputsOf(record)) parts.push(await partOf(output, readFigure))
  if (record.value && !parts.some(({ kind }) => kind === 'value')) parts.push({ kind: 'value', text: record.value })
  if (record.status !== 'ok') parts.push({ kind: 'error', text: record.traceback ?? record.status })
  for (const note of record.notes ?? []) parts.push({ kind: 'notice', text: `Note to the model: ${note}` })
  return parts
}

async function partOf(output: StoredOutput, readFigure: ReadFigure): Promise<Part> {
  if (output.kind === 'text') {
    const { stream, text } = output
    return stream === 'background'
      ? { kind: 'notice', text: `Earlier cells printed:\n${text}` }
      : { kind: stream, text }
  }
  if (output.kind === 'display') {
    return {
      kind: output.isValue ? 'value' : 'display',
      text: output.text,
      rich: { [output.mediaType]: output.source },
    }
  }
  const { kind, ...figure } = output
  try {
    return { kind, mediaType: figure.mediaType, base64: Buffer.from(await readFigure(figure)).toString('base64') }
  } catch (error) {
    // One lost picture must not cost the whole audit trail.
    return { kind: 'notice', text: `A figure could not be read from dsh's attachment store: ${String(error)}` }
  }
}

export function asOutput(part: Part, count: number | null): object {
  switch (part.kind) {
    case 'stdout':
    case 'stderr':
      return { output_type: 'stream', name: part.kind, text: part.text }
    case 'value':
    case 'display': {
      const type = part.kind === 'value' ? { output_type: 'execute_result', execution_count: count } : {}
      const data = { ...(part.text && { 'text/plain': part.text }), ...part.rich }
      return { output_type: 'display_data', ...type, metadata: {}, data }
    }
    case 'notice':
      return { output_type: 'display_data', metadata: {}, data: { 'text/plain': part.text } }
    case 'figure':
      return { output_type: 'display_data', metadata: {}, data: { [part.mediaType]: part.base64 } }
    case 'error': {
      const traceback = part.text.trimEnd().split('\n')
      const raised = traceback.map(line => /^([A-Za-z_][\w.]*): (.*)/.exec(line)).findLast(Boolean)
      const last = traceback.at(-1)!
      // An exception without a message is only the name of its class.
      const [ename, evalue] = raised?.slice(1) ?? (/^[A-Z][\w.]*$/.test(last) ? [last, ''] : ['Error', last])
      return { output_type: 'error', ename, evalue, traceback }
    }
  }
}

/** A Markdown cell keeps its pictures as attachments. */
export function asMarkdown(parts: Part[]): { blocks: string[]; attachments: object } {
  const attachments: Record<string, Record<string, string>> = {}
  const blocks = parts.map((part, index) => {
    if (part.kind !== 'figure') return `${part.kind}:\n\n${fenced(part.text)}`
    attachments[`figure-${index}`] = { [part.mediaType]: part.base64 }
    return `![figure](attachment:figure-${index})`
  })
  return { blocks, attachments }
}
