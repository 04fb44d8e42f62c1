// Brings the outputs of ipykernel and of our kernel into one form.
import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type { Kernel, RunResult } from '../../src/library.ts'

/** The default image with Jupyter added, so that both sides have the same libraries. One test needs plotly. */
export const WITH_IPYKERNEL = {
  build: { pip: ['ipykernel==7.4.0', 'nbclient==0.11.0', 'plotly==7.3.0'] },
  env: { PYTHONHASHSEED: '0' },
}

export interface Seen {
  stdout: string
  stderr: string
  value: string
  /** The exception's class. */
  error: string
  /** A hash of each picture's pixels. */
  pictures: string[]
}

interface Output {
  kind: 'stream' | 'display_data' | 'execute_result' | 'error'
  name?: 'stdout' | 'stderr'
  text?: string
  ename?: string
  data?: Record<string, string>
}

function normalise(text: string): string {
  return stripVTControlCharacters(text)
    .replaceAll('\r\n', '\n')
    .replace(/0x[\da-f]{6,}/g, '0x')
    .replace(/\S*ipykernel_\d+\/\d+\.py|<cell \d+(@\w+)?>/g, '<cell>')
    .replace(/\d[\d.e+]* (ns|μs|ms|s)\b/g, '<time>')
    .replace(/\s+/g, '')
}

function pixels(png: Uint8Array): string {
  const bytes = Buffer.from(png)
  const data = bytes.subarray(Math.max(bytes.indexOf('IDAT'), 0))
  return createHash('sha256').update(data).digest('hex').slice(0, 8)
}

function seenInJupyter(outputs: Output[]): Seen {
  const seen: Seen = { stdout: '', stderr: '', value: '', error: '', pictures: [] }
  for (const { kind, name = 'stdout', text = '', ename = '', data = {} } of outputs) {
    const picture = data['image/png'] ?? data['image/jpeg']
    const plain = normalise(data['text/plain'] ?? text)
    if (picture) seen.pictures.push(pixels(Buffer.from(picture, 'base64')))
    if (kind === 'execute_result') seen.value += plain
    else if (!picture) seen[name] += plain
    seen.error ||= ename
  }
  return seen
}

export function seenHere({ background, stdout, stderr, value, traceback, figures }: RunResult): Seen {
  const classes = [...traceback.matchAll(/^(?: {2}\| )?(?:[\w.]+\.)?([A-Z]\w+)(?::|$)/gm)].map(match => match[1]!)
  return {
    stdout: normalise(stdout),
    stderr: normalise(background + stderr),
    value: normalise(value),
    error: classes.at(-1) ?? '',
    pictures: figures.map(({ data }) => pixels(data)),
  }
}

/** ipykernel runs as a child process, in the container of a kernel that has `WITH_IPYKERNEL`. */
export async function runInJupyter(kernel: Kernel, workspace: string, cells: string[]): Promise<Seen[]> {
  writeFileSync(join(workspace, '.driver.py'), readFileSync(join(import.meta.dirname, 'run_in_ipykernel.py')))
  writeFileSync(join(workspace, '.cells.json'), JSON.stringify(cells))
  const { text } = await kernel.run('!python .driver.py .cells.json .outputs.json')
  if (text.includes('[exit code')) throw new Error(text)
  return (JSON.parse(readFileSync(join(workspace, '.outputs.json'), 'utf8')) as Output[][]).map(seenInJupyter)
}
