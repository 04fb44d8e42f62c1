// Formats of the session log that neither installed dsh has.
import { expect, test } from 'vitest'
import { subCallEvents } from '../../src/dsh/versions/sub-call-events.ts'

function logOneCall(format: number, known: string): [string, object][] {
  const session = { SESSION_FORMAT_VERSION: format, KNOWN_SESSION_EVENT_TYPES: new Set([known, `${known}-start`]) }
  const events = subCallEvents({} as never, { session } as never)
  const appended: [string, object][] = []
  const call = { agent: { session: { append: (...event: [string, object]) => appended.push(event) } } } as never
  events.started({ rootCallId: 'a', callId: 'a' } as never, call)
  events.settled(call, { isError: false, content: [], meta: 1 })
  return appended
}

test.each([
  [2, 'tool/code-dispatch', false],
  [3, 'tool/ptc-dispatch', false],
  [5, 'tool/ptc-dispatch', true],
])('format %i logs %s, with its meta: %s', (format, name, hasMeta) => {
  const [started, settled] = logOneCall(format, name)
  expect([started![0], settled![0], 'meta' in settled![1]]).toEqual([`${name}-start`, name, hasMeta])
})

test.each([
  [3, 'tool/code-dispatch'],
  [0, 'tool/ptc-dispatch'],
  [5, 'tool/renamed-again'],
])('format %i in a dsh that knows only %s logs nothing', (format, name) => {
  expect(() => logOneCall(format, name)).toThrow(/its session log has no tool\/\w+-dispatch events/)
})
