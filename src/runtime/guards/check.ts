// The host's half of the check in image/supervisor/bootstrap.py. It needs only the container's stream.
import type { Duplex } from 'node:stream'
import { RuntimeError } from '../../support/errors.ts'
import { ignore, within } from '../../support/waiting.ts'
import { packField } from '../payload.ts'
import type { Sandbox } from '../types.ts'
import type { EngineRecord, Expectation, Finding } from './expectation.ts'
import { judge, needsRecord } from './judge.ts'
import { type Observation, observationSchema, type Question } from './observation.ts'
import { type Guard, GuardError } from './report.ts'

const MAX_ANSWER_BYTES = 16 * 1024 * 1024
const NEWLINE = 0x0a
const GO = '\n'

export interface Check extends Expectation {
  /** For the preflight, which comes first. */
  evidence: string[]
  record(): Promise<EngineRecord>
  /** What the runtime finds by its own means, while the container waits. */
  findings?(seen: Observation): Promise<Finding[]>
}

/**
 * Follows the payload. The container runs nothing more until this has found its guards to hold. After a rejection, the
 * caller must end the sandbox. Resolves to nothing when the sandbox ended by itself, since `ended` then tells why.
 */
export async function checkGuards({ stream, ended }: Sandbox, check: Check): Promise<Guard[] | undefined> {
  const { config, evidence, masks, binds } = check
  const question: Question = {
    masks,
    binds: binds.map(({ target }) => target),
    readOnly: binds.filter(({ readOnly }) => readOnly).map(({ target }) => target),
  }
  // A file's name has no NUL. JSON is not loaded until the preflight has passed.
  stream.write(Buffer.concat([evidence.join('\0'), JSON.stringify(question)].map(text => packField(Buffer.from(text)))))
  // This call is over by the time that the container's Python has started.
  const early = config.ociRuntime ? check.record() : undefined
  early?.catch(ignore)
  const answer = await within(config.startupTimeoutMs, Promise.race([readLine(stream), ended]))
  if (answer === undefined) {
    throw new RuntimeError(
      `The container was not ready within ${config.startupTimeoutMs} ms. Check the engine's load, or raise \`startupTimeoutMs\`.`,
    )
  }
  if (typeof answer !== 'string') return undefined
  const seen = parse(answer, config.pythonPath)
  const record = needsRecord(check, seen) ? await (early ?? check.record()) : undefined
  const guards = judge(check, seen, record, await check.findings?.(seen))
  if (guards.some(({ status }) => status === 'failed')) throw new GuardError(guards)
  stream.write(GO)
  return guards
}

/** Nothing follows the line, since the container waits. The stream is left as it was found, for its next reader. */
function readLine(stream: Duplex): Promise<string> {
  const pieces: Buffer[] = []
  let size = 0
  return new Promise(resolve => {
    stream.on('readable', function take() {
      for (let piece: Buffer | null; (piece = stream.read() as Buffer | null);) {
        pieces.push(piece)
        size += piece.length
        if (!piece.includes(NEWLINE) && size <= MAX_ANSWER_BYTES) continue
        stream.off('readable', take)
        // Node takes a tick to notice that the listener has gone.
        return process.nextTick(resolve, Buffer.concat(pieces).toString())
      }
    })
  })
}

function parse(answer: string, pythonPath: string): Observation {
  try {
    return observationSchema.parse(JSON.parse(answer))
  } catch (cause) {
    throw new RuntimeError(
      `The container's guards could not be checked, because ${pythonPath} printed something of its own. ` +
        `Set \`pythonPath\` to a plain Python. It printed:\n${JSON.stringify(answer.slice(0, 200))}`,
      { cause },
    )
  }
}
