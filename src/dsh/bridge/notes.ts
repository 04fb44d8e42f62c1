// Notes on results that code would take for the whole answer.
import { z } from 'zod'
import type { PluginInstance } from '../plugin-instance.ts'

const readResult = z.object({
  offset: z.number(),
  totalLines: z.number(),
  lines: z.array(z.object({ text: z.string() })),
})
const stream = z.object({ truncated: z.boolean() })
const bashResult = z.object({ stdout: stream, stderr: stream })

const CUT_LINE = /\.\.\. \(line truncated to \d+ chars\)$/

const PARTIAL_READ =
  '`read` returned only part of a file: it stops at about 50 kB or 2,000 lines, and cuts long lines. ' +
  'Open a data file directly, as in open(path) or pd.read_csv(path).'
const PARTIAL_OUTPUT = '`bash` returned only part of its output.'
const SPILLED_ON_HOST =
  'Its `spillPath` is on the host, where cells cannot open it. To get all of it, redirect it to a file in the workspace.'

export function embeddedNote(tool: string): string {
  return (
    `\`${tool}\` returned files. They are in the result's \`.embedded\` list: ` +
    'each has the keys uri, mimeType, and text or blob (bytes).'
  )
}

export function partialResultNote(
  tool: string,
  args: Record<string, unknown>,
  value: unknown,
  { capabilities, config }: PluginInstance,
): string | undefined {
  if (tool === 'read') return isPartialRead(value, args.limit) ? PARTIAL_READ : undefined
  const streams = tool === 'bash' && bashResult.safeParse(value).data
  if (!streams || !(streams.stdout.truncated || streams.stderr.truncated)) return undefined
  const isOutOfReach = capabilities.contained && config.bashIn === 'host'
  return `${PARTIAL_OUTPUT} ${isOutOfReach ? SPILLED_ON_HOST : 'The rest is in the file `spillPath`.'}`
}

/** Code that asks for some lines, and gets them all, knows what it has. */
function isPartialRead(value: unknown, limit: unknown): boolean {
  const { data } = readResult.safeParse(value)
  if (!data) return false
  const { offset, lines, totalLines } = data
  const endedEarly = offset + lines.length <= totalLines && lines.length !== limit
  return endedEarly || lines.some(({ text }) => CUT_LINE.test(text))
}
