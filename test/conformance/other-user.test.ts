/** @module-tag root */
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runAsOtherUser } from '../support/other-user.ts'

test('the suite passes with a harness that is not root', { timeout: 600_000 }, async () => {
  const { stdout } = await runAsOtherUser(checkout => [
    join(checkout, 'node_modules/vitest/vitest.mjs'),
    ...'run test/conformance/docker.test.ts --configLoader native --no-cache --reporter default'.split(' '),
    `--root=${checkout}`,
  ])
  expect(stdout).toMatch(/Tests +(\d\d+) passed \(\1\)/)
})
