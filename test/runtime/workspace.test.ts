import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { onEachEngine, value } from './cells.ts'
import { folder } from './fixture.ts'

onEachEngine(({ name, open }) => {
  test.for(['a b: 漢字', 'a,"b"=c'])('a workspace called %s works', async odd => {
    const workspace = join(folder({ [`${odd}/-名 x`]: 'here' }), odd)
    const kernel = await open({ workspace })
    const probes = '[os.getcwd(), Path("-名 x").read_text(), write("new")]'
    expect(await value(kernel, probes)).toEqual([workspace, 'here', 'done'])
    expect(readFileSync(join(workspace, 'new'), 'utf8')).toBe('written')
  })

  test('a path with both a comma and a colon works, or on Podman is refused', async () => {
    const workspace = join(folder({ 'a,b:c/note': '' }), 'a,b:c')
    if (name === 'Podman') await expect(open({ workspace })).rejects.toThrow(/a colon and a comma/)
    else expect(await value(await open({ workspace }), 'os.listdir()')).toEqual(['note'])
  })

  test('a symlinked workspace is valid under both names', async () => {
    const real = folder({ note: 'here' })
    const workspace = join(folder(), 'link')
    symlinkSync(real, workspace)
    const read = `[Path(root, "note").read_text() for root in ${JSON.stringify(['.', real, workspace])}]`
    expect(await value(await open({ workspace }), read)).toEqual(['here', 'here', 'here'])
  })

  test('the workspace is read-only when asked, and mounts unless asked', async () => {
    const [data, results] = [folder({ input: 'given' }), folder()]
    const mounts = [{ source: data }, { source: results, target: '/results', readOnly: false }]
    const kernel = await open({ readOnly: true, mounts })
    const probes = `[write("x"), write("${data}/x"), write("/results/x"), Path("${data}/input").read_text()]`
    expect(await value(kernel, probes)).toEqual(['EROFS', 'EROFS', 'done', 'given'])
    expect(readFileSync(join(results, 'x'), 'utf8')).toBe('written')
  })
})

onEachEngine(
  ({ open }) => {
    test('workspaceMap gives the engine its own path, by the longest prefix, for mounts too', async () => {
      const here = folder({ 'project/note': 'ours', 'project-data/note': 'ours' })
      const [near, far] = [folder({ note: 'near' }), folder({ 'project-data/note': 'far' })]
      const workspace = join(here, 'project')
      const mounts = [{ source: join(here, 'project-data'), target: '/data' }]
      const kernel = await open({ workspace, mounts, workspaceMap: { [here]: far, [`${workspace}/`]: near } })
      expect(await value(kernel, '[os.getcwd(), sh("cat note /data/note")]')).toEqual([workspace, 'nearfar'])
    })

    test('a cell cannot put a symlink in the place of a mount that lies in its workspace', async () => {
      const workspace = folder()
      mkdirSync(join(workspace, 'deep/data'), { recursive: true })
      const kernel = await open({ workspace, mounts: [{ source: join(workspace, 'deep/data'), target: '/data' }] })
      const renames = '[attempt(lambda: os.rename(path, path + "2")) for path in ("deep", "deep/data")]'
      expect(await value(kernel, renames)).toEqual(['EBUSY', 'EBUSY'])
    })

    test('a mount by way of a symlink that cells could change is refused', async () => {
      const [workspace, data] = [folder(), folder()]
      symlinkSync(data, join(workspace, 'data'))
      const opening = open({ workspace, mounts: [{ source: join(workspace, 'data'), target: '/data' }] })
      await expect(opening).rejects.toThrow(`Name the real path, ${data}`)
    })
  },
  ['Docker'],
)
