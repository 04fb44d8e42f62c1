import { beforeAll, expect, test } from 'vitest'
import { sharedKernel } from '../support/kernel.ts'
import { CASES, IMPORTS } from './types-cases.ts'

const REFUSED: Record<string, [code: string, reason: string]> = {
  proxy: ['pointee = Plain(); proxy = weakref.proxy(pointee)', 'weak proxy'],
  pending: [
    'pending = sqlite3.connect(":memory:"); pending.execute("create table t(n)"); pending.execute("insert into t values (1)");',
    'not committed',
  ],
  extended: ['extended = sqlite3.connect(":memory:"); extended.create_function("f", 0, int)', 'functions of its own'],
}

const kernel = sharedKernel()
let notice = ''

beforeAll(async () => {
  for (const code of [IMPORTS, ...Object.values({ ...CASES, ...REFUSED }).map(([before]) => before)]) {
    const { status, text } = await kernel.run(code)
    if (status !== 'ok') throw new Error(text)
  }
  // Twice, so that what a restore has made is saved too.
  await kernel.restart()
  notice = (await kernel.run('len(globals())')).restart!
  await kernel.restart()
  await kernel.run('pass')
})

test.each(Object.entries(CASES))('a restart keeps %s', async (_, [, after, value]) => {
  const result = await kernel.run(after)
  expect(result.value, `${result.text}\n${notice}`).toBe(value)
})

test('what would come back changed is named instead, and nothing else is', () => {
  const lost = notice.slice(notice.indexOf('lost: '))
  for (const [name, [, reason]] of Object.entries(REFUSED))
    expect(lost).toMatch(new RegExp(`${name} \\([^)]*${reason}`))
  expect(lost.match(/\w+ \(/g)).toHaveLength(Object.keys(REFUSED).length)
})
