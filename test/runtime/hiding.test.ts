import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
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
