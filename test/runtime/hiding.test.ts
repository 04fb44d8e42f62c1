import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { testConversation } from '../support/conversation.ts'
import { writeInto } from '../support/files.ts'
import { testKernel } from '../support/kernel.ts'
import { onEachEngine, value } from './cells.ts'
import { folder, useEnv } from './fixture.ts'
import { relay } from './relay.ts'

const SECRET = 'hush'
/** Every file under these folders that holds a secret. */
const leaks = (...roots: string[]) => `sh("grep -RlsD skip ${SECRET} ${roots.join(' ')}")`

onEachEngine(({ open }) => {
  test("with the user's home as the workspace, dsh's home and the snapshots are out of reach", async () => {
    const home = folder({ '.dsh/.credentials.yaml': SECRET, 'notes.txt': 'open' })
    useEnv({ DSH_HOME: join(home, '.dsh') })
    const snapshotDir = join(home, '.local/state/kernelbox')
    const kernel = await open({ workspace: home, snapshotDir, mounts: [{ source: home, target: '/again' }] })
    writeFileSync(join(snapshotDir, 'another-conversation'), SECRET)
    const probes = `[${leaks('.', '/again')}, write(".dsh/x"), sh("cat notes.txt /again/notes.txt")]`
    expect(await value(kernel, probes)).toEqual(['', 'EROFS', 'openopen'])
  })

  test('hide masks files, folders and what symlinks lead to, and creates nothing', async () => {
    const workspace = folder({ '.env': SECRET, 'keys/a/id': SECRET, 'conf/real': SECRET, 'conf/open': 'open' })
    symlinkSync('conf/real', join(workspace, 'link'))
    const kernel = await open({ workspace, hide: ['.env', join(workspace, 'keys/'), 'keys/a', 'link', 'absent/file'] })
    expect(await value(kernel, `[${leaks('.')}, os.listdir("keys"), sh("cat conf/open")]`)).toEqual(['', [], 'open'])
    await value(kernel, '[write(".env"), os.remove("link")]')
    await kernel.restart()
    expect(await value(kernel, leaks('.'))).toBe('')
    expect(readFileSync(join(workspace, '.env'), 'utf8')).toBe(SECRET)
    expect(existsSync(join(workspace, 'absent'))).toBe(false)
  })

  test('a hidden path cannot be moved from under its mask', async () => {
    const workspace = folder({ 'a/b/secret': SECRET })
    const kernel = await open({ workspace, hide: ['a/b/secret'] })
    const renames = '[attempt(lambda: os.rename(path, path + "2")) for path in ("a", "a/b", "a/b/secret")]'
    expect(await value(kernel, renames)).not.toContain('done')
    expect(await value(kernel, 'write("a/b/other")')).toBe('done')
    await kernel.restart()
    expect(await value(kernel, leaks('.'))).toBe('')
  })
})

onEachEngine(
  ({ open }) => {
    test("the engine's socket is masked in the workspace", async () => {
      const workspace = folder({ note: '' })
      useEnv({ DOCKER_HOST: (await relay(undefined, join(workspace, 'engine.sock'))).host })
      expect(await value(await open({ workspace }), 'Path("engine.sock").is_socket()')).toBe(false)
    })

    test("a workspace inside dsh's home is refused", async () => {
      const home = folder({ 'sessions/log': SECRET })
      useEnv({ DSH_HOME: home })
      await expect(open({ workspace: join(home, 'sessions') })).rejects.toThrow(`because ${home} is hidden`)
    })
  },
  ['Docker'],
)

test(
  'what the host replaces or adds is hidden from the next cell, which has its variables and is told why',
  { tags: ['each-engine'] },
  async () => {
    const workspace = folder({ '.env': SECRET, '.env.local': SECRET, 'keys/id': SECRET, 'api/v1/main.py': '' })
    const kernel = await testKernel({ workspace, pythonImpl: 'stdlib', hide: ['.env*', 'keys', '**/*.pem'] })
    const look = () => kernel.run(`kept, subprocess.getoutput("grep -rl ${SECRET} .")`)
    await kernel.run('import subprocess\nkept = 1')
    for (const [command, cause] of [
      ["sed -i 's/$/!/' .env", '.env", which is hidden, was changed outside the container'],
      [`rm -r keys; mkdir keys; echo ${SECRET} > keys/id`, 'keys", which is hidden'],
      [`echo ${SECRET} > api/v1/key.pem`, 'key.pem" is new and must be hidden'],
    ]) {
      execFileSync('sh', ['-ec', command!], { cwd: workspace })
      expect(await look()).toMatchObject({ value: "(1, '')", restart: expect.stringContaining(cause!), notes: [] })
    }
    writeFileSync(join(workspace, '.env'), `${SECRET}, written in place`)
    expect((await look()).text).toBe("(1, '')")
  },
)

test('a match that a cell makes costs one restart, which is explained, and ends the cells that hold the container', async () => {
  const { shell, workspace } = testConversation({ pythonImpl: 'stdlib', hide: ['**/.env'] })
  const [main, subagent] = [shell('main'), shell('subagent')]
  const begin = async (run: typeof main, code: string, request = {}) => {
    const printed = Promise.withResolvers()
    const result = run(`${code}\nprint("waiting")\nawait asyncio.Event().wait()`, {
      ...request,
      onOutput: printed.resolve,
    })
    await Promise.race([printed.promise, result])
    return { result }
  }
  await main('import asyncio\nkept = 1')
  await subagent('import asyncio\nown = 2')
  const background = await begin(main, '', { background: { title: 'Work' } })
  const busy = await begin(subagent, 'with open(".env", "w") as file: file.write("mine")')
  const cause = expect.stringMatching(/\.env" is new and must be hidden.*unchanged on the host/)
  expect(await shell('new')('open(".env").read()')).toMatchObject({ value: "''", notes: [cause] })
  for (const { result } of [background, busy]) {
    expect(await result).toMatchObject({ status: 'worker-exit', traceback: cause })
  }
  expect(await main('kept')).toMatchObject({ value: '1', restart: cause })
  expect(await subagent('own')).toMatchObject({ value: '2', restart: cause })
  expect((await main('open(".env", "w").write("again")')).text).toBe('5')
  expect((await main('kept')).text).toBe('1')
  expect(readFileSync(join(workspace, '.env'), 'utf8')).toBe('mine')
})

test('a match that appears during a start is hidden too, and one during every start is refused', async () => {
  const { conversation, shell, workspace } = testConversation({ pythonImpl: 'stdlib', hide: ['*.pem'] })
  const { runtime } = conversation.host
  const start = runtime.start.bind(runtime)
  const late = ['a.pem', 'b.pem', 'c.pem', 'd.pem']
  vi.spyOn(runtime, 'start').mockImplementation(async (...args) => {
    const sandbox = await start(...args)
    if (late.length > 0) writeInto(workspace, { [late.shift()!]: SECRET })
    return sandbox
  })
  const run = () => shell('main')('[open(name + ".pem").read() for name in "abcd"]')
  await expect(run()).rejects.toThrow(/changed during each of 3 starts.*c\.pem/)
  expect((await run()).value).toBe("['', '', '', '']")
})

/** NTFS through FUSE. As on a VM's share, Linux takes each spelling of a file's name for a file of its own. */
function shareThatIgnoresCase(files: Record<string, string>): string {
  const [image, share] = [join(folder(), 'image'), folder()]
  execFileSync('sh', [
    '-ec',
    'truncate -s 4M "$0"; mkntfs -FQq "$0" 2>&1; lowntfs-3g -o ignore_case "$0" "$1"',
    image,
    share,
  ])
  onTestFinished(() => void execFileSync('umount', ['--lazy', share]))
  return writeInto(share, files)
}

test('where case is ignored, every spelling is hidden, or the start is refused', { tags: ['root'] }, async () => {
  const secrets = ['.env', 'a/b.p', '.git/config', 'credentials/id', 'packages/api/.env', 'long-secret.yaml']
  const workspace = shareThatIgnoresCase(Object.fromEntries(secrets.map(path => [path, SECRET])))
  const kernel = await testKernel({
    workspace,
    pythonImpl: 'stdlib',
    hide: ['**/.env', '*/*.P', '.git', 'credentials'],
  })
  const read =
    'sh("cat .env .ENV .eNv a/b.p A/B.P A/b.P .git/config .GIT/config .Git/CONFIG credentials/id CREDentials/id pacKages/aPi/.Env")'
  expect(await value(kernel, `[${read}, sh("cat LONG-secret.yaml")]`)).toEqual(['', SECRET])
  const moves =
    '[attempt(lambda: os.rename(path, "moved")) for path in ("A", ".ENV", ".GIT", "Credentials", "packageS")]'
  expect(await value(kernel, moves)).not.toContain('done')
  await expect(testKernel({ workspace, hide: ['long-secret.yaml'] })).rejects.toThrow(/ignores case/)
})
