import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { PYTHON } from './agent.ts'
import { pair, QUIET, sh } from './fixture.ts'
import { python } from './python.ts'

const CONNECT = 'db = sqlite3.connect("app", isolation_level=None); db.execute("pragma journal_mode=wal")'
const query = (folder: string, name = 'app') =>
  sh(
    folder,
    `${PYTHON} -c 'import sqlite3; db = sqlite3.connect("${name}"); print(*db.execute("select sum(x) from t")); db.close()'`,
  ).trim()

test.each([
  ['copy', 'host', 'container'],
  ['host', 'copy', 'host'],
] as const)(
  'a query does not take a database away from a program that has it open in the %s',
  async (own, other, to) => {
    const sides = await pair()
    const program = python(sides, sides[own])
    await program(`${CONNECT}; db.execute("create table t(x)")`)
    await sides.run()
    await program('db.execute("insert into t values (1)")')
    expect(await sides.run()).toEqual(QUIET)
    expect(query(sides[other])).toBe('(1,)')
    expect((await sides.run()).refused).toEqual(
      ['app', 'app-wal'].map(path => ({ path, to, reason: 'failed', code: 'ETXTBSY' })),
    )

    await program('db.execute("insert into t values (2)")')
    await sides.run()
    expect([query(sides[own]), query(sides[other])]).toEqual(['(3,)', '(1,)'])
    await program('db.close()')
    expect(await sides.run()).toEqual({ ...QUIET, conflicts: [{ path: 'app', keptAs: 'app.conflict-1' }] })
    expect(readdirSync(sides.host)).toEqual(['app', 'app.conflict-1'])
    expect(query(sides[other], own === 'host' ? 'app' : 'app.conflict-1')).toBe('(3,)')
  },
)

test('a change arrives as soon as the database is closed, and a deletion at once', async () => {
  const sides = await pair({ files: { 'a.db': 'old', 'b.db': 'old' } })
  const program = python(sides, sides.copy)
  await program('a, b = open("a.db", "r+"), open("b.db", "r+")')
  sh(sides.host, 'printf new > a.db; rm b.db')
  expect((await sides.run()).refused).toMatchObject([{ path: 'a.db', code: 'ETXTBSY' }])
  await program('a.close()')
  expect([await sides.run(), sh(sides.copy, 'cat *')]).toEqual([QUIET, 'new'])
})
