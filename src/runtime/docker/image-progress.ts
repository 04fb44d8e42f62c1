// Reads what the engine sends during a build or a pull.
import { pipeline } from 'node:stream/promises'
import { stripVTControlCharacters } from 'node:util'
import split from 'split2'

interface Message {
  stream?: string
  status?: string
  id?: string
  error?: string
  errorDetail?: { message?: string }
}

/** The scripts in default-image mark their steps like this. */
const STEP = /^kernelbox: (.*)/
const CONTEXT_LINES = 12
const PASSWORD_IN_URL = /(?<=:\/\/)[^\s/]+@/g

/** Reports a few lines for a person. Resolves to the engine's error with the last of its output, if there was one. */
export async function followProgress(
  stream: NodeJS.ReadableStream,
  report: (line: string) => void,
): Promise<string | undefined> {
  const recent: string[] = []
  const layers = new Set<string | undefined>()
  let pulled = 0
  let failure: string | undefined
  await pipeline(stream, split(), async (messages: AsyncIterable<string>) => {
    for await (const message of messages) {
      const { stream: text = '', status, id, error, errorDetail } = JSON.parse(message.trim() || '{}') as Message
      failure ??= errorDetail?.message ?? error
      if (status === 'Pulling fs layer') layers.add(id)
      if (layers.has(id) && status === 'Pull complete') report(`Pulled ${++pulled} of ${layers.size} layers.`)
      for (const line of stripVTControlCharacters(text).match(/[^\r\n]*\S[^\r\n]*/g) ?? []) {
        if (recent.push(line) > CONTEXT_LINES) recent.shift()
        const [, step] = STEP.exec(line) ?? []
        if (step) report(step)
      }
    }
  })
  return failure && [failure.trim(), ...recent].join('\n').replace(PASSWORD_IN_URL, '***@')
}
