import { randomBytes } from 'node:crypto'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { writeInto } from '../support/files.ts'
import { folder, manyFiles, type Pair, pair, QUIET, sh, tree } from './fixture.ts'

async function expectCarried(sides: Pair, from: string) {
  const wanted = tree(from, { details: true })
  expect(await sides.run()).toEqual(QUIET)
  expect(tree(sides.host, { details: true })).toEqual(wanted)
  expect(tree(sides.copy, { details: true })).toEqual(wanted)
}

describe.each(['host', 'copy'] as const)('from the %s', side => {
  test('every kind of change arrives', async () => {
    const sides = await pair({ files: { 'a.txt': 'a', 'src/b.py': 'b', 'src/deep/c': '#!c' } })
    await expectCarried(sides, sides.host)
    for (const script of [
      'echo new > new; : > empty; mkdir -p x/y/z; echo more >> a.txt',
      'chmod 755 a.txt; chmod 700 x; touch -d "2001-02-03 04:05:06.789" new',
      'ln -s a.txt link; ln -s /no/where dangling; ln -s .. x/up; ln -s loop loop',
      'ln -sfn new link; mv src lib; mv a.txt x/y/a.txt',
      'rm new; mkdir new; echo in > new/in; rm -r lib/deep; echo file > lib/deep',
      'rm link; mkdir link; echo in > link/in; rm -r new; ln -s link new; rm empty; ln -s x empty',
      'mv lib/b.py b; mkdir lib/b.py; mv b lib/b.py/b',
      'mv x swap; mv lib x; mv swap lib',
      'rm -r x; mkdir x; echo again > x/again',
      'echo later > x/later; echo later > lib/y/z/later',
      'rm -r ./*',
    ]) {
      sh(sides[side], script)
      await expectCarried(sides, sides[side])
    }
  })

  test('odd names arrive byte for byte', async () => {
    const sides = await pair()
    const names = [
      ' a b ',
      'line\nbreak',
      'cr\r',
      '-rf',
      '"\\',
      '__proto__ x',
      '\xff\xfe',
      '\xc3\xa9',
      'e\xcc\x81',
      'n'.repeat(255),
    ]
    const at = (path: string) => Buffer.from(`${sides[side]}/${path}`, 'latin1')
    for (const name of names) {
      fs.mkdirSync(at(name))
      fs.writeFileSync(at(`${name}/${name}`), name)
      fs.symlinkSync(Buffer.from(name, 'latin1'), at(`${name}/link`))
    }
    await expectCarried(sides, sides[side])
    for (const name of names) fs.unlinkSync(at(`${name}/${name}`))
    await expectCarried(sides, sides[side])
  })

  test('a large file arrives whole, and a move does not send it again', async () => {
    const sides = await pair()
    const content = randomBytes(9 << 20)
    fs.writeFileSync(join(sides[side], 'big'), content)
    await sides.run()
    const before = sides.traffic.sent + sides.traffic.received
    sh(sides[side], 'mkdir data; mv big data/moved')
    expect(await sides.run()).toEqual(QUIET)
    for (const top of [sides.host, sides.copy]) {
      expect(fs.readdirSync(top)).toEqual(['data'])
      expect(fs.readFileSync(join(top, 'data/moved')).equals(content)).toBe(true)
    }
    expect(sides.traffic.sent + sides.traffic.received - before).toBeLessThan(5000)
  })

  test('setuid, pipes, bytecode and locks of git stay where they are', async () => {
    const sides = await pair({ files: { 'pkg/m.py': '', '.git/HEAD': '' } })
    const other = side === 'host' ? sides.copy : sides.host
    sh(sides[side], 'echo x > tool; chmod 6755 tool; mkfifo pipe; : > .git/index.lock; : > uv.lock')
    writeInto(sides[side], { 'pkg/__pycache__/m.pyc': '' })
    expect(await sides.run()).toEqual(QUIET)
    expect(Object.keys(tree(other)).sort()).toEqual(['.git', '.git/HEAD', 'pkg', 'pkg/m.py', 'tool', 'uv.lock'])
    expect(fs.statSync(join(other, 'tool')).mode & 0o7777).toBe(0o755)
    sh(other, 'rm -r pkg')
    expect(await sides.run()).toEqual(QUIET)
    expect(fs.existsSync(join(sides[side], 'pkg'))).toBe(false)
  })

  test('read-only folders are filled and emptied, and what cannot be read is reported and not deleted', async () => {
    const sides = await pair({ files: { 'closed/kept': 'kept', secret: 'old' } })
    const to = side === 'host' ? 'container' : 'host'
    const run = async () => withoutPrivileges(sides.host, sides.run)
    sh(sides[side], 'mkdir -p ro/in; echo 1 > ro/in/f; echo 2 > ro/g; chmod -R a-w ro')
    expect(await run()).toEqual(QUIET)
    sh(
      sides[side],
      'chmod -R u+w ro; rm -r ro/in; echo 3 > ro/g; chmod -R a-w ro; echo new > secret; chmod 0 secret closed',
    )
    expect((await run()).refused).toEqual(
      ['closed', 'secret'].map(path => ({ path, to, reason: 'failed', code: 'EACCES' })),
    )
    expect(tree(side === 'host' ? sides.copy : sides.host)).toMatchObject({
      'closed/kept': 'kept',
      secret: 'old',
      'ro/g': '3\n',
    })
    expect((await run()).refused).toEqual([])
    sh(sides[side], 'chmod 755 secret closed')
    await expectCarried(sides, sides[side])
  })
})

/** Modes do not hold for root, so the host's part runs as another user. */
async function withoutPrivileges<Result>(host: string, work: () => Promise<Result>): Promise<Result> {
  if (process.getuid!() !== 0) return work()
  sh(host, 'chmod 755 ..; chown -R 54321 .')
  process.seteuid!(54321)
  return work().finally(() => process.seteuid!(0))
}

test('the first copy takes a few writes for many files, and an idle run takes one', async () => {
  const sides = await pair({ files: manyFiles(1000) })
  expect(tree(sides.copy, { details: true })).toEqual(tree(sides.host, { details: true }))
  const { writes } = sides.traffic
  expect(writes).toBeLessThan(10)
  await sides.run()
  expect(sides.traffic.writes).toBe(writes + 1)
})

test('calls that overlap each carry what was written before them', async () => {
  const sides = await pair()
  const write = async (number: number) => {
    for (let turn = 0; turn < 5; turn++) {
      fs.writeFileSync(join(sides.copy, `c${number}`), `${turn}`)
      fs.writeFileSync(join(sides.host, `h${number}`), `${turn}`)
      expect(await sides.run()).toEqual(QUIET)
      expect(fs.readFileSync(join(sides.host, `c${number}`), 'utf8')).toBe(`${turn}`)
      expect(fs.readFileSync(join(sides.copy, `h${number}`), 'utf8')).toBe(`${turn}`)
    }
  }
  await Promise.all([0, 1, 2, 3].map(write))
})

test('a link is never followed', async () => {
  const outside = writeInto(folder(), { secret: 'outside' })
  const sides = await pair()
  onTestFinished(() => expect(tree(outside)).toEqual({ secret: 'outside' }))
  fs.symlinkSync(outside, join(sides.host, 'out'))
  await sides.run()
  expect(tree(sides.copy)).toEqual({ out: `-> ${outside}` })
  sh(sides.copy, 'rm out; mkdir out; echo mine > out/secret')
  await expectCarried(sides, sides.copy)
})

test('a file that a cell changes keeps its owner and group on the host', { tags: ['root'] }, async () => {
  const sides = await pair({ files: { shared: 'old' } })
  sh(sides.host, 'chown 1234:1235 shared')
  sh(sides.copy, 'printf new > shared')
  await sides.run()
  expect(sh(sides.host, 'cat shared; stat -c " %u:%g" shared')).toBe('new 1234:1235\n')
})
