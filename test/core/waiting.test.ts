import { getEventListeners } from 'node:events'
import { expect, test, vi } from 'vitest'
import { onAbort } from '../../src/support/waiting.ts'

test('a signal that has fired keeps no listener, so that Node lets go of it', () => {
  const source = new AbortController()
  const signal = AbortSignal.any([source.signal])
  const listener = vi.fn()
  onAbort(signal, listener)
  source.abort()
  expect(listener).toHaveBeenCalledOnce()
  expect(getEventListeners(signal, 'abort')).toEqual([])
})
