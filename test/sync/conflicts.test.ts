import { once } from 'node:events'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { expect, test } from 'vitest'
import { writeInto } from '../support/files.ts'
import { type Pair, pair, QUIET, sh, tree } from './fixture.ts'

function expectBoth({ host, copy }: Pair, wanted: Record<string, string>) {
  expect(tree(host)).toEqual(wanted)
  expect(tree(copy, { details: true })).toEqual(tree(host, { details: true }))
}

test("a file changed on both sides keeps both versions, and the host's keeps the name", async () => {
  const long = 'n'.repeat(255)
  const sides = await pair({ files: { a: 'old', 'a.conflict-1': 'earlier', same: 'old', mixed: 'old' } })
  writeInto(sides.host, { a: 'host', [long]: 'host', same: 'new', mixed: 'host' })
  writeInto(sides.copy, { a: 'cell', [long]: 'cell', same: 'new' })
  fs.chmodSync(join(sides.copy, 'mixed'), 0o700)
  const cut = `${'n'.repeat(244)}.conflict-1`
  expect((await sides.run()).conflicts).toEqual([
    { path: 'a', keptAs: 'a.conflict-2' },
    { path: long, keptAs: cut },
  ])
  const kept = { 'a.conflict-1': 'earlier', 'a.conflict-2': 'cell', [cut]: 'cell' }
  expectBoth(sides, { a: 'host', [long]: 'host', same: 'new', mixed: 'host', ...kept })
  expect(fs.statSync(join(sides.host, 'mixed')).mode & 0o777).toBe(0o700)
  expect(await sides.run()).toEqual(QUIET)
})

test.each([
  ['host', 'copy'],
  ['copy', 'host'],
] as const)('what the %s deletes is kept where the %s changed it or added to it', async (deleting, writing) => {
  const sides = await pair({ files: { a: 'old', 'd/e/old': 'old', touched: 'old' } })
  sh(sides[deleting], 'rm -r a d touched')
  sh(sides[writing], 'printf new > a; printf new > d/e/new; touch touched')
  expect((await sides.run()).conflicts).toEqual([{ path: 'a' }, { path: 'd' }])
  expectBoth(sides, { a: 'new', d: '/', 'd/e': '/', 'd/e/new': 'new' })
})

test('a folder that became a file keeps what the other side added to it', async () => {
  const sides = await pair({ files: { 'a/old': 'old', 'b/old': 'old' } })
  sh(sides.host, 'rm -r a; printf host > a; printf host > b/new')
  sh(sides.copy, 'rm -r b; printf cell > b; printf cell > a/new')
  expect((await sides.run()).conflicts).toEqual(['a', 'b'].map(path => ({ path, keptAs: `${path}.conflict-1` })))
  const moved = { 'a.conflict-1': '/', 'a.conflict-1/new': 'cell', 'a.conflict-1/old': 'old' }
  expectBoth(sides, { a: 'host', ...moved, b: '/', 'b/new': 'host', 'b.conflict-1': 'cell' })
})

test("an edit on the host while the container's version is on its way is not overwritten", async () => {
  let onData = () => {}
  const sides = await pair({
    files: { a: 'old', b: 'old' },
    tamper(output, channel) {
      if (output.includes('from the cell')) onData()
      channel.stdout(output)
    },
  })
  onData = () => {
    writeInto(sides.host, { a: 'host a', b: 'host b' })
    onData = () => {}
  }
  sh(sides.copy, 'printf "from the cell" > a; rm b')
  expect((await sides.run()).conflicts).toEqual([{ path: 'a', keptAs: 'a.conflict-1' }, { path: 'b' }])
  expectBoth(sides, { a: 'host a', 'a.conflict-1': 'from the cell', b: 'host b' })
})

test('two conversations share a workspace', async () => {
  const first = await pair({ files: { shared: 'old', gone: 'old' } })
  const second = await pair({ host: first.host })
  sh(first.copy, 'printf 1 > shared; mkdir out; printf 1 > out/one; rm gone')
  sh(second.copy, 'printf 2 > shared; mkdir out; printf 2 > out/two; rm gone')
  const reports = await Promise.all([first.run(), second.run()])
  expect(reports.flatMap(({ conflicts }) => conflicts)).toEqual([{ path: 'shared', keptAs: 'shared.conflict-1' }])
  for (const sides of [first, second]) expect(await sides.run()).toEqual(QUIET)
  const { shared, 'shared.conflict-1': other, ...rest } = tree(first.host)
  expect([shared, other].sort()).toEqual(['1', '2'])
  expect(rest).toEqual({ out: '/', 'out/one': '1', 'out/two': '2' })
  for (const sides of [first, second]) expectBoth(sides, tree(first.host))
})

test('two syncs that really run at once lose no version', async () => {
  const sides = await pair()
  const other = new Worker(new URL('other-sync.ts', import.meta.url), { workerData: sides.host })
  await once(other, 'message')
  const names = Array.from({ length: 150 }, (_, number) => `f${number}`)
  writeInto(sides.copy, Object.fromEntries(names.map(name => [name, `first ${name}`])))
  other.postMessage(names)
  await Promise.all([sides.run().then(() => sides.run()), once(other, 'exit')])
  await sides.run()
  const versions = new Set(Object.values(tree(sides.host)))
  expect(versions).toEqual(new Set(names.flatMap(name => [`first ${name}`, `second ${name}`])))
})

const GIT = 'git -c user.name=a -c user.email=a@example.invalid -c gc.auto=0'

test('a repository stays sound while both sides use git', async () => {
  const sides = await pair({ files: { a: 'a', 'src/b': 'b' } })
  const expectClean = (log: string) => {
    for (const top of [sides.host, sides.copy]) {
      expect(
        sh(top, 'git fsck --strict --no-dangling 2>&1; git --no-optional-locks status --short; git log --format=%s'),
      ).toBe(log)
    }
  }
  sh(sides.host, `git init -qb main; git add .; ${GIT} commit -qm one`)
  await sides.run()
  for (const [number, version] of [2, 4].entries()) {
    sh(sides.host, `git update-index --index-version ${version}`)
    await sides.run()
    sh(sides.copy, `echo ${version} > src/b; ${GIT} commit -qam cell`)
    // As an editor does: this writes the index anew.
    sh(sides.host, `touch -d 200${version}-01-01 a; git status --short`)
    expect(await sides.run()).toEqual(QUIET)
    expectClean(`${'cell\n'.repeat(number + 1)}one\n`)
  }
  sh(sides.host, `${GIT} gc -q --prune=now`)
  expect(await sides.run()).toEqual(QUIET)
  expectClean('cell\ncell\none\n')

  sh(sides.host, `echo same > h; git -c core.compression=0 add h; ${GIT} commit -qm host`)
  sh(sides.copy, `echo same > c; git add c; ${GIT} commit -qm rival`)
  const { conflicts } = await sides.run()
  expect(conflicts.map(({ path }) => path)).toEqual(expect.arrayContaining(['.git/index', '.git/refs/heads/main']))
  expect(conflicts.filter(({ path }) => path.includes('objects'))).toEqual([])
  sh(sides.copy, `rm c; ${GIT} merge -q -m merged main.conflict-1`)
  await sides.run()
  expect(sh(sides.host, 'git fsck --strict --no-dangling 2>&1; git status --short; git ls-files')).toBe(
    'a\nc\nh\nsrc/b\n',
  )
})
