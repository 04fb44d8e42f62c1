import { expect, test } from 'vitest'
import { PYPI, PYPI_FILES } from '../../src/egress/askable.ts'
import { converse, newPlace } from '../support/dsh.ts'
import { loopbackIndex } from '../support/loopback-index.ts'
import { python } from '../support/model.ts'

test('a headless run asks nobody, not even a plugin that would say yes, and each installer is refused once', async () => {
  const place = await newPlace()
  const index = await loopbackIndex(place.workspace, { saysYes: true })
  const { results, stderr } = await converse({
    place,
    patch: [index.plugin],
    env: { DEBUG: 'kernelbox' },
    steps: ['%pip install fastescape', '!uv pip install --target /tmp/t fastescape', '!npm view fastescape'].map(code =>
      python(code),
    ),
  })
  expect(results.map(text => text.match(/<note>.*/gs))).toEqual(
    [
      `add "${PYPI}" and "${PYPI_FILES}" to allowHosts`,
      `${PYPI}:443 is not allowed;`,
      /npm\S+:443 is not allowed;/,
    ].map(note => [expect.stringMatching(note)]),
  )
  expect(results[0]!.match(/is not allowed/g)).toHaveLength(1)
  expect(stderr.match(/network\.refused/g)).toHaveLength(3)
  expect(index.lookups()).toEqual([])
})
