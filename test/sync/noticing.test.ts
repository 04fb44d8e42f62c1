// Changes that leave few traces. The workspace is too large for all its stamps to be compared at every run.
import * as fs from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { writeInto } from '../support/files.ts'
import { PYTHON } from './agent.ts'
import { manyFiles, type Pair, pair, QUIET, sh, tree } from './fixture.ts'
import { python } from './python.ts'

/** Lets all stamps grow old enough to be relied on, which makes the next change the hardest to see. */
async function settle(sides: Pair) {
  for (let turn = 0; turn < 2; turn++) await sleep(30).then(() => sides.run())
  await sides.run()
}

describe.each([
  ['host', 'copy', true],
  ['copy', 'host', true],
  ['host', 'copy', false],
  ['copy', 'host', false],
] as const)('from the %s to the %s, events: %s', (from, to, events) => {
  test('quiet changes are carried by the next run', async () => {
    const files = { ...manyFiles(320), 'sub/array.npy': '\0\0\0\0', same: '0', 'one/name': 'old' }
    const sides = await pair({ files, tuning: { events } })
    const arrived = async (path: string) => {
      expect(await sides.run()).toEqual(QUIET)
      return fs.readFileSync(join(sides[to], path), 'latin1')
    }

    for (let digit = 1; digit < 10; digit++) {
      writeInto(sides[from], { same: `${digit}` })
      fs.utimesSync(join(sides[from], 'same'), 1000, 1000)
      expect(await arrived('same')).toBe(`${digit}`)
    }

    const run = python(sides, sides[from])
    await settle(sides)
    await run('f = open("sub/array.npy", "r+b"); m = mmap.mmap(f.fileno(), 0); f.close(); m[0]; m[0] = 65')
    expect(await arrived('sub/array.npy')).toBe('A\0\0\0')
    await settle(sides)
    await run('m[1] = 66')
    expect(await arrived('sub/array.npy')).toBe('AB\0\0')
    await settle(sides)
    await run('m[2] = 67; m.close()')
    expect(await arrived('sub/array.npy')).toBe('ABC\0')

    await run('db = sqlite3.connect("db.sqlite", isolation_level=None); db.execute("pragma journal_mode=wal")')
    await run('db.execute("create table t (n)")')
    for (const rows of [1, 2]) {
      await run('db.execute("insert into t values (1)")')
      await sides.run()
      const count = 'import sqlite3; print(*sqlite3.connect("db.sqlite").execute("select count(*) from t").fetchone())'
      expect(sh(sides[to], `mkdir ../${rows}; cp db.sqlite* ../${rows}; cd ../${rows}; ${PYTHON} -c '${count}'`)).toBe(
        `${rows}\n`,
      )
    }

    sh(sides[from], 'mkdir two; ln one/name two/name')
    await settle(sides)
    sh(sides[from], 'printf new > two/name')
    expect(await arrived('one/name')).toBe('new')
  })
})

test('more events than the system keeps lose no change', async () => {
  const sides = await pair({ files: { ...manyFiles(320), 'busy/a': '', 'busy/b': '' } })
  await settle(sides)
  const kept = Number(fs.readFileSync('/proc/sys/fs/inotify/max_queued_events', 'utf8'))
  for (const top of [sides.host, sides.copy]) {
    for (let count = 0; count <= kept; count++) fs.chmodSync(join(top, count % 2 ? 'busy/a' : 'busy/b'), 0o644)
  }
  writeInto(sides.host, { 'many/1/1.txt': 'host' })
  writeInto(sides.copy, { 'many/2/new': 'cell' })
  expect(await sides.run()).toEqual(QUIET)
  expect(tree(sides.host)).toMatchObject({ 'many/1/1.txt': 'host', 'many/2/new': 'cell' })
  expect(tree(sides.copy)).toEqual(tree(sides.host))
})

test('a time just before a full second is not rounded up to it', async () => {
  const sides = await pair()
  sh(sides.host, 'echo text > late; touch -d "2026-01-01 00:00:00.999999950 UTC" late')
  await sides.run()
  expect(tree(sides.copy, { details: true })).toEqual(tree(sides.host, { details: true }))
})
