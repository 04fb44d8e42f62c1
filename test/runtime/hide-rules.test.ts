// What `hide` matches, and when a plan of mounts is out of date. These need no engine: hiding.test.ts has the containers.
import { execFileSync } from 'node:child_process'
import fs, { appendFileSync, linkSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join, relative } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { type KernelConfigInput, kernelConfigSchema } from '../../src/config.ts'
import { MountPlanner } from '../../src/runtime/mounts/planner.ts'
import { writeInto } from '../support/files.ts'
import { ROOT } from '../support/install.ts'
import { folder, useEnv } from './fixture.ts'

const files = (...paths: string[]) => Object.fromEntries(paths.map(path => [path, 'content']))

/** Files get their times from a clock that moves in steps. A real start takes many of them. */
function waitForFileClock(): void {
  const file = join(folder(), 'clock')
  const now = () => (writeFileSync(file, 'tick'), fs.statSync(file).ctimeMs)
  for (const before = now(); now() === before;);
}

function setUp(config: KernelConfigInput, workspace = folder(), readOnly = false) {
  const host = { store: join(folder(), 'store'), secrets: config.hide ? [join(workspace, '.dsh')] : [] }
  const planner = new MountPlanner(kernelConfigSchema.parse(config), host)
  const plan = () => planner.plan({ workspace, readOnly }, []).finally(waitForFileClock)
  return {
    plan,
    at: (path: string) => join(workspace, path),
    masks: async () => (await plan()).masks.map(({ target }) => relative(workspace, target)).sort(),
    access: () => planner.accessRules({ workspace, readOnly }, []),
    /** As for a container that has started. The function gives the kind of change, and the path. */
    async start() {
      const { watch } = await plan()
      watch.open()
      onTestFinished(() => watch.close())
      expect(await watch.check()).toBeUndefined()
      return async () => {
        const cause = (await watch.check())?.cause
        return cause && ('path' in cause ? `${cause.kind} ${relative(workspace, cause.path)}` : cause.kind)
      }
    },
  }
}

/** A fault that a test cannot cause for real without disturbing the rest of the machine. */
function replace<Name extends 'watch' | 'statfsSync'>(name: Name, standIn: () => unknown): void {
  const spy = vi.spyOn(fs, name as 'watch').mockImplementation(standIn as never)
  syncBuiltinESMExports()
  onTestFinished(() => {
    spy.mockRestore()
    syncBuiltinESMExports()
  })
}

describe('an entry of hide', () => {
  const tree = files(
    '.env',
    '.env.local',
    '.ENV',
    'env',
    'api/.env',
    '.cache/line\nbreak/.env',
    'a.pem',
    '.b.pem',
    'api/c.key',
    'keys/one',
    'api/keys/two',
    'app/[id]/s.key',
    'app/(auth)/t.key',
    'c++/$u.key',
    'star*',
    '!note',
    'x[1',
  )

  test.for<[string, string[]]>([
    ['.env', ['.env']],
    ['.env*', ['.env', '.env.local']],
    ['./**/.env', ['.cache/line\nbreak/.env', '.env', 'api/.env']],
    ['*/.env', ['api/.env']],
    ['*.pem', ['.b.pem', 'a.pem']],
    ['[!.].pem', ['a.pem']],
    ['{a.pem,api/?.key}', ['a.pem', 'api/c.key']],
    ['keys/**', ['keys']],
    ['**/keys/', ['api/keys', 'keys']],
    ['**/keys/**', ['api/keys', 'keys']],
    ['app/[id]/s.key', ['app/[id]/s.key']],
    ['app/[id]/*.key', ['app/[id]/s.key']],
    ['*/(auth)/*', ['app/(auth)/t.key']],
    ['**/c++/$*', ['c++/$u.key']],
    ['star*', ['star*']],
    ['!note', ['!note']],
    ['x[1', ['x[1']],
    ['~/project/api/*.key', ['api/c.key']],
    ['~/**/a.pem', ['a.pem']],
    ['/**/.env.local', ['.env.local']],
    ['../*/env', ['env']],
  ])('%j hides %j', async ([entry, hidden]) => {
    const HOME = folder()
    useEnv({ HOME })
    const { masks, access } = setUp({ hide: [entry] }, writeInto(join(HOME, 'project'), tree))
    expect(await masks()).toEqual(hidden)
    const rules = await access()
    const isMasked = (path: string) => hidden.some(mask => `${path}/`.startsWith(`${mask}/`))
    expect(Object.keys(tree).filter(path => rules(path) === 'hidden')).toEqual(Object.keys(tree).filter(isMasked))
  })

  test.for([
    ['!.env.example', 'cannot make an exception'],
    ['.env.!(example)', 'not supported'],
    ['$HOME/.ssh', 'variables are not expanded'],
    ['~root/.ssh', 'only ~/'],
    ['keys\\id', 'backslash'],
    ['.env ', 'space'],
    ['**.pem', 'stands alone'],
    ['*/../.key', 'cannot follow a wildcard'],
    ['*.{pem,key', 'not closed'],
    ['{~/.ssh,.env}', 'braces cannot hold'],
    ['/.env', 'root of the machine'],
    ['**', 'is hidden from them'],
  ])('%j is refused', async ([entry, cause]) => {
    await expect(setUp({ hide: [entry!] }, folder(files('.env'))).plan()).rejects.toThrow(cause)
  })

  test('is refused beyond the limit, and where a match cannot be named to the engine', async () => {
    const { plan, at } = setUp(
      { hide: ['**/*.pem'] },
      folder(files(...Array.from({ length: 501 }, (_, n) => `${n}.pem`))),
    )
    await expect(plan()).rejects.toThrow(/matches 501 paths, such as "\d+.pem".* more than 500 mounts/)
    rmSync(at('0.pem'))
    const notUtf8 = Buffer.concat([Buffer.from(at('gbk')), Buffer.from([0xd6, 0xd0])])
    mkdirSync(notUtf8)
    expect((await plan()).masks).toHaveLength(500)
    writeFileSync(Buffer.concat([notUtf8, Buffer.from('/a.pem')]), '')
    await expect(plan()).rejects.toThrow('its path is not UTF-8')
  })
})

test('access follows symlinks, and answers for paths that do not exist', async () => {
  const [outside, data] = [folder(files('file')), folder()]
  const workspace = folder(files('conf/real', 'docs/page'))
  const mounts = [{ source: data, target: '/data' }, { source: join(workspace, 'docs') }]
  const { access, at } = setUp({ hide: ['**/.env', 'private'], mounts }, workspace)
  const links = { 'conf/.env': 'real', out: outside, dangling: join(outside, 'new'), ahead: 'private/new' }
  for (const [path, target] of Object.entries(links)) symlinkSync(target, at(path))
  const expected = {
    writable: ['.', 'new/file', 'conf/other', at('.ENV')],
    readable: ['docs/page', 'docs/new', join(data, 'new')],
    hidden: ['conf/real', 'conf/.env', 'new/.env', 'new/.env/x', 'private/a/b', 'ahead', '.dsh/key', 'x/../.env'],
    outside: ['..', 'out/file', 'out/../new', 'dangling', `${workspace}-2`],
  }
  expect(Object.groupBy(Object.values(expected).flat(), await access())).toEqual(expected)
  expect((await setUp({}, workspace, true).access())('new')).toBe('readable')
})

describe.for(['events', 'a full table of watches', 'a share'])('with %s, a plan', kind => {
  function start(...paths: string[]) {
    const full = Object.assign(new Error('no space'), { code: 'ENOSPC' })
    if (kind === 'a full table of watches') replace('watch', vi.fn<() => never>().mockThrow(full))
    if (kind === 'a share') replace('statfsSync', () => ({ type: 0x6969 }))
    // Folders that have just changed would be listed again in any case.
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 })
    onTestFinished(() => void vi.useRealTimers())
    const workspace = folder(files('.env', 'a/b/c/file', 'conf/keys/id', ...paths))
    const { start, at } = setUp({ hide: ['**/.env', 'conf/keys'] }, workspace)
    return start().then(check => ({
      check,
      at,
      sh: (line: string) => execFileSync('sh', ['-ec', line], { cwd: workspace }),
    }))
  }

  test.for([
    ['sed -i s/c/d/ .env', 'hidden-path-replaced .env'],
    ['rm .env; echo > .env', 'hidden-path-replaced .env'],
    ['rm -r conf/keys; mkdir conf/keys', 'hidden-path-replaced conf/keys'],
    ['mv conf old; mkdir conf; mv old/keys conf', 'mount-detached conf'],
    ['echo > a/b/c/.env', 'hidden-path-appeared a/b/c/.env'],
    ['mkdir -p a/new/er; echo > a/new/er/.env', 'hidden-path-appeared a/new/er/.env'],
    ['rm -r a; mkdir -p a/b/c; echo > a/b/c/.env', 'hidden-path-appeared a/b/c/.env'],
    ['ln -s c/file a/b/.env', 'hidden-path-appeared a/b/c/file'],
    ['mkdir .dsh', 'hidden-path-appeared .dsh'],
  ])('is out of date after %s', async ([line, change]) => {
    const { check, sh } = await start()
    sh(line!)
    expect(await check()).toBe(change)
  })

  test('outlasts work that exposes nothing, and still follows the folders', async () => {
    const { check, sh, at } = await start()
    appendFileSync(at('.env'), 'more')
    expect(await check()).toBeUndefined()
    for (const line of ['touch conf/keys/new conf/new', 'rm -r .env conf', 'mkdir conf', 'mv a z; mkdir -p a/b/c']) {
      sh(line)
      expect(await check(), line).toBeUndefined()
    }
    sh('echo > a/b/c/.env')
    expect(await check()).toBe('hidden-path-appeared a/b/c/.env')
  })
})

test('a file that was unlinked and put back has lost its mask, although it is the same file', async () => {
  const { start, at } = setUp({ hide: ['.env'] }, folder(files('.env')))
  const check = await start()
  linkSync(at('.env'), at('copy'))
  rmSync(at('.env'))
  renameSync(at('copy'), at('.env'))
  expect(await check()).toBe('hidden-path-replaced .env')
})

test('a match is found although Linux dropped its event', async () => {
  const { start, at } = setUp({ hide: ['**/.env'] }, folder(files('busy/a', 'busy/b', 'quiet/file')))
  const check = await start()
  const queueLength = Number(fs.readFileSync('/proc/sys/fs/inotify/max_queued_events', 'utf8'))
  for (let event = 0; event <= queueLength; event++) fs.utimesSync(at(`busy/${'ab'[event % 2]}`), event, event)
  writeFileSync(at('quiet/.env'), '')
  expect(await check()).toBe('hidden-path-appeared quiet/.env')
})

test('a folder that was a symlink for a moment during the start is not trusted', async () => {
  const { plan, at } = setUp({ hide: ['a/.env'] }, folder(files('a/.env')))
  const { watch } = await plan()
  execFileSync('sh', ['-ec', 'mv a b; ln -s .. a; rm a; mv b a'], { cwd: at('.') })
  expect(await watch.check()).toEqual({ cause: { kind: 'mount-detached', path: at('a') }, unsafe: true })
})

test('a folder that its owner has closed is hidden whole, since a cell could open it again', { tags: ['root'] }, () => {
  const workspace = folder(files('named/key', 'deep/er/.env', 'listed/sub/.env', 'foreign/.env'))
  const modes = 'chown -R 65534 .; chmod 0 named deep/er; chmod 600 listed; chown 0 foreign; chmod 700 foreign'
  execFileSync('sh', ['-ec', modes], { cwd: workspace })
  const program = `
    const [{ MountPlanner }, { kernelConfigSchema }] = await Promise.all([
      import('./src/runtime/mounts/planner.ts'), import('./src/config.ts')])
    process.setuid(65534)
    for (const hide of [['named/key'], ['**/.env']]) {
      const planner = new MountPlanner(kernelConfigSchema.parse({ hide }), { store: '/no-store', secrets: [] })
      const { masks } = await planner.plan({ workspace: process.argv[1], readOnly: false }, [])
      console.log(masks.map(({ target }) => target.slice(process.argv[1].length)).sort().join())
    }`
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', program, workspace], { cwd: ROOT })
  expect(String(printed)).toBe('/named\n/deep/er,/listed,/named\n')
})

test('a mount inside the workspace that the host makes anew is unsafe, and another source only out of date', async () => {
  const [workspace, data] = [folder(files('docs/page')), folder()]
  // No engine makes the second mount point here, as with one on another machine.
  const mounts = [{ source: join(workspace, 'docs') }, { source: data, target: join(workspace, 'data') }]
  const { watch } = await setUp({ mounts }, workspace).plan()
  watch.open()
  onTestFinished(() => watch.close())
  expect(await watch.check()).toBeUndefined()
  rmSync(data, { recursive: true })
  expect(await watch.check()).toEqual({ cause: { kind: 'source-replaced', path: data }, unsafe: false })
  execFileSync('sh', ['-ec', 'rm -r docs; mkdir docs'], { cwd: workspace })
  expect(await watch.check()).toMatchObject({ unsafe: true })
})
