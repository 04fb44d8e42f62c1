import { expect, test } from 'vitest'
import { call } from '../support/model.ts'
import { openWeb, partsOf } from '../support/web.ts'

test('the card follows toolName', async () => {
  const { say, card } = await openWeb({
    config: { toolName: 'ipy' },
    scripts: { Go: [call('ipy', { code: '1 + 1', description: 'Add' })] },
  })
  await say('Go')
  expect(await partsOf(card('Add'))).toEqual({ value: '2' })
})
