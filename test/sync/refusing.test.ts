import * as fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeInto } from '../support/files.ts'
import { folder, manyFiles, pair, QUIET, sh, tree, under } from './fixture.ts'

const MB = 2 ** 20
const refusal = (reason: string, to: string) => (path: string) => ({ path, to, reason })

test('hidden files stay on the host, whatever a cell does at their paths', async () => {
  const files = { '.env': 'SECRET', 'config/keys/id': 'SECRET', 'config/open': 'open', data: 'data' }
  const host = writeInto(folder(), files)
  sh(host, 'ln -s .env alias; ln -s config through')
  const sides = await pair({ host, access: under({ hidden: ['.env', 'config/keys', 'new.pem'] }) })
  const visible = { config: '/', 'config/open': 'open', data: 'data', through: '-> config' }
  expect(tree(sides.copy)).toEqual(visible)
  const before = tree(host, { details: true })

  sh(sides.copy, 'echo x > .env; echo x > alias; mkdir config/keys; echo x > config/keys/id; mv data new.pem')
  expect(await sides.run()).toEqual({
    conflicts: [{ path: 'data' }],
    refused: ['.env', 'alias', 'config/keys', 'new.pem'].map(refusal('hidden', 'host')),
  })
  expect(await sides.run()).toEqual(QUIET)
  expect(tree(sides.copy)).toEqual(visible)
  expect(tree(host)).toMatchObject(files)
  expect(Object.keys(tree(host))).toEqual(Object.keys(before))

  sh(sides.copy, 'rm -r config')
  expect((await sides.run()).conflicts).toEqual([{ path: 'config' }])
  sh(sides.copy, 'rmdir config; ln -s /tmp config')
  expect((await sides.run()).conflicts).toEqual([{ path: 'config', keptAs: 'config.conflict-1' }])
  expect(tree(host)).toMatchObject({ 'config/keys/id': 'SECRET' })
  expect(JSON.stringify(tree(sides.copy))).not.toContain('SECRET')
})

test('a file that becomes hidden leaves the copy and stays on the host', async () => {
  const hidden = ['.env']
  const sides = await pair({ files: { 'deep/real': 'SECRET' }, access: under({ hidden }) })
  // Whatever a hidden link leads to is hidden.
  fs.symlinkSync('deep/real', join(sides.host, '.env'))
  hidden.push('deep/real')
  expect(await sides.run()).toEqual(QUIET)
  expect(tree(sides.copy)).toEqual({ deep: '/' })
  expect(tree(sides.host)['deep/real']).toBe('SECRET')
})

test('a link of the host that becomes a folder is no way past the rules', async () => {
  const sides = await pair({ files: { 'open/a': '' }, access: under({ hidden: ['conf/key'] }) })
  sh(sides.copy, 'ln -s open conf')
  await sides.run()
  sh(sides.copy, 'rm conf; mkdir conf; echo x > conf/key; printf x > conf/other')
  expect((await sides.run()).refused).toEqual(['conf/key'].map(refusal('hidden', 'host')))
  expect(tree(sides.host)).toEqual({ open: '/', 'open/a': '', conf: '/', 'conf/other': 'x' })
})

test('a folder that the host swaps for a link during a run is not written through', async () => {
  const outside = folder()
  let onData = () => {}
  const sides = await pair({
    files: { 'd/old': 'old' },
    tamper(output, channel) {
      if (output.includes('from the cell')) onData()
      channel.stdout(output)
    },
  })
  onData = () => {
    sh(sides.host, `rm -r d; ln -s ${outside} d`)
    onData = () => {}
  }
  writeInto(sides.copy, { 'd/new': 'from the cell' })
  await sides.run()
  expect(tree(outside)).toEqual({})
  expect(tree(sides.host)).toMatchObject({ 'd.conflict-1/new': 'from the cell' })
})

test('in read-only mode the host gets nothing, and the copy is put right', async () => {
  const sides = await pair({ files: { a: 'a', b: 'b', 'c/d': 'd', e: 'e' }, readOnly: true })
  const before = tree(sides.host, { details: true })
  sh(sides.copy, 'echo x > a; chmod 700 b; rm -r c e; mkdir -p e/f new/g')
  expect(await sides.run()).toEqual({
    conflicts: [],
    refused: ['a', 'b', 'c', 'e', 'new'].map(refusal('read-only', 'host')),
  })
  for (const top of [sides.host, sides.copy]) expect(tree(top, { details: true })).toEqual(before)
  writeInto(sides.host, { a: 'host' })
  expect(await sides.run()).toEqual(QUIET)
  expect(tree(sides.copy).a).toBe('host')
})

test("a folder's read-only part outlives it, and each side keeps its own venv", async () => {
  const files = { 'data/raw/a': 'a', 'data/b': 'b', '.venv/lib/host': 'host' }
  const sides = await pair({ files, access: under({ readable: ['data/raw'], outside: ['.venv', 'mount'] }) })
  sh(sides.copy, 'rm -r data; mkdir -p .venv/lib mount; printf cell > .venv/lib/cell')
  expect((await sides.run()).refused).toEqual(['data/raw'].map(refusal('read-only', 'host')))
  expect(await sides.run()).toEqual(QUIET)
  const both = { data: '/', 'data/raw': '/', 'data/raw/a': 'a', '.venv': '/', '.venv/lib': '/' }
  expect(tree(sides.host)).toEqual({ ...both, '.venv/lib/host': 'host' })
  expect(tree(sides.copy)).toEqual({ ...both, '.venv/lib/cell': 'cell', mount: '/' })
})

test('a workspace over a limit refuses the start, and names its largest parts', async () => {
  const host = writeInto(folder(), manyFiles(50, 'node_modules'))
  sh(host, 'mkdir data secret; truncate -s 900G data/a secret/b; truncate -s 3M video.mp4')
  await expect(pair({ host, access: under({ hidden: ['secret'] }) })).rejects.toThrow(
    /holds 921,604 MB, and `syncMaxMb` allows 64 MB. The largest parts are "data" \(921,600 MB\), "video.mp4" \(3 MB\).*Raise/,
  )
  await expect(pair({ host, tuning: { maxEntries: 40 } })).rejects.toThrow(
    /more than 40 files.*are "node_modules".*`hide`/,
  )
})

test('what goes over the size later waits, is reported once, and arrives when there is room', async () => {
  const sides = await pair({ files: { old: 'o'.repeat(MB) }, maxMb: 2 })
  sh(sides.copy, 'truncate -s 1500K big; truncate -s 900G huge; echo x > small')
  sh(sides.host, 'truncate -s 1600K other')
  expect(await sides.run()).toEqual({
    conflicts: [],
    refused: expect.toSatisfy((list: unknown[]) => list.length === 3),
    unsynced: 2,
  })
  expect(Object.keys(tree(sides.host))).toEqual(['old', 'other', 'small'])
  expect(fs.existsSync(join(sides.copy, 'other'))).toBe(false)
  sh(sides.copy, 'echo y > small')
  expect(await sides.run()).toEqual({ ...QUIET, unsynced: 2 })
  sh(sides.copy, 'rm old huge')
  expect(await sides.run()).toEqual(QUIET)
  expect(fs.readdirSync(sides.host)).toEqual(['big', 'other', 'small'])
  sh(sides.copy, 'rm big')
  await sides.run()
  expect(fs.readdirSync(sides.copy)).toEqual(['other', 'small'])
})

test('files that are deleted together with a change that does not fit come back, once', async () => {
  const files = { 'data.gz': 'packed', 'parts/a': 'a', 'parts/empty': '' }
  for (const size of ['1500K', '900G']) {
    const sides = await pair({ files: { ...files, old: 'o'.repeat(MB) }, maxMb: 2 })
    sh(sides.copy, `truncate -s ${size} data; rm -r data.gz parts; mv old moved`)
    expect(await sides.run()).toEqual({
      conflicts: [{ path: 'data.gz' }, { path: 'parts' }],
      refused: [refusal('too-large', 'host')('data')],
      unsynced: 1,
    })
    expect(tree(sides.host)).toMatchObject(files)
    expect(fs.readdirSync(sides.copy)).toEqual(['data', 'data.gz', 'moved', 'parts'])
    sh(sides.copy, 'rm -r data.gz parts')
    expect(await sides.run()).toEqual({ ...QUIET, unsynced: 1 })
    expect(fs.readdirSync(sides.host)).toEqual(['moved'])
  }
})

test('a copy far over the size still syncs its small files', async () => {
  const sides = await pair({ maxMb: 8 })
  sh(sides.copy, 'truncate -s 7M $(seq 1000); echo x > small')
  expect(await sides.run()).toMatchObject({ unlisted: { refused: 979 }, unsynced: 999 })
  expect(fs.readdirSync(sides.host)).toEqual([expect.any(String), 'small'])
})

test('what goes over the count later waits, and nothing is deleted for it', async () => {
  const sides = await pair({ files: { 'cell/kept': 'kept', 'host/kept': 'kept' }, tuning: { maxEntries: 20 } })
  for (const [top, name] of [
    [sides.host, 'host'],
    [sides.copy, 'cell'],
  ])
    sh(top!, `cd ${name}; touch $(seq 30)`)
  expect(await sides.run()).toEqual({
    conflicts: [],
    refused: [refusal('too-many', 'host')('cell'), refusal('too-many', 'container')('host')],
    unsynced: 1,
  })
  expect([tree(sides.host)['cell/kept'], tree(sides.copy)['host/kept']]).toEqual(['kept', 'kept'])
  for (const [top, name] of [
    [sides.host, 'host'],
    [sides.copy, 'cell'],
  ])
    sh(top!, `cd ${name}; rm $(seq 2 30)`)
  expect(await sides.run()).toEqual(QUIET)
  expect(tree(sides.copy)).toEqual(tree(sides.host))
  expect(Object.keys(tree(sides.host))).toHaveLength(6)
})

test('a workspace that is gone is neither made again nor taken for empty', async () => {
  const sides = await pair({ files: { a: 'a' } })
  fs.renameSync(sides.host, `${sides.host}-moved`)
  writeInto(sides.copy, { b: 'b' })
  await expect(sides.run()).rejects.toThrow(/is gone/)
  fs.mkdirSync(sides.host)
  await expect(sides.run()).rejects.toThrow(/another folder has taken its place/)
  expect([tree(sides.host), tree(sides.copy)]).toEqual([{}, { a: 'a', b: 'b' }])
  fs.renameSync(`${sides.host}-moved`, sides.host)
  await sides.run()
  expect(tree(sides.host)).toEqual({ a: 'a', b: 'b' })
})
