// Reads what the engine sends during a build or a pull.
import { pipeline } from 'node:stream/promises'
import { stripVTControlCharacters } from 'node:util'
import split from 'split2'

interface Message {
  stream?: string
  status?: string
  id?: string
  progressDetail?: { current?: number }
  error?: string
  errorDetail?: { message?: string }
}

/** The scripts in default-image mark their steps like this. */
const STEP = /^kernelbox: (.*)/
const CONTEXT_LINES = 12
const FIRST_REPORT_MB = 10
const PASSWORD_IN_URL = /(?<=:\/\/)[^\s/]+@/g

/** Reports a few lines for a person. Resolves to the engine's error with the last of its output, if there was one. */
export async function followProgress(
  stream: NodeJS.ReadableStream,
  report: (line: string) => void,
): Promise<string | undefined> {
  const recent: string[] = []
  const count = downloadCounter(report)
  let failure: string | undefined
  async function* output(messages: AsyncIterable<string>) {
    for await (const message of messages) {
      const {
        stream: text,
        status,
        id,
        progressDetail,
        error,
        errorDetail,
      } = JSON.parse(message.trim() || '{}') as Message
      failure ??= errorDetail?.message ?? error
      if (status === 'Downloading') count(id, progressDetail?.current ?? 0)
      if (text) yield stripVTControlCharacters(text)
    }
  }
  // A message can end in the middle of a line.
  await pipeline(stream, split(), output, split(/[\r\n]/), async (lines: AsyncIterable<string>) => {
    for await (const line of lines) {
      if (line.trim() && recent.push(line) > CONTEXT_LINES) recent.shift()
      const [, step] = STEP.exec(line) ?? []
      if (step) report(step)
    }
  })
  return failure && [failure.trim(), ...recent].join('\n').replace(PASSWORD_IN_URL, '***@')
}

/** Reports each doubling of the bytes. No engine tells the total in advance, and Podman does not list the layers. */
function downloadCounter(report: (line: string) => void) {
  const layers = new Map<string | undefined, number>()
  let next = FIRST_REPORT_MB
  return (layer: string | undefined, bytes: number) => {
    const megabytes = Math.floor([...layers.set(layer, bytes).values()].reduce((sum, each) => sum + each) / 1e6)
    if (megabytes < next) return
    next = 2 * megabytes
    report(`Downloaded ${megabytes} MB so far.`)
  }
}
