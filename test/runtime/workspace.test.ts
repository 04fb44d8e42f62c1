import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { writeInto } from '../support/files.ts'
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

  test(
    'in a read-only workspace, only a mount that names a part of it can be written to',
    { tags: ['root'] },
    async () => {
      const above = folder({ 'project/a disk/note': '', 'project/out/note': '', 'project/docs/note': '' })
      const [workspace, disk] = [join(above, 'project'), join(above, 'project/a disk')]
      execFileSync('mount', ['-t', 'tmpfs', 'tmpfs', disk])
      onTestFinished(() => void execFileSync('umount', [disk]))
      writeInto(disk, { note: 'on the disk' })
      const mounts = [
        { source: join(workspace, 'out'), readOnly: false },
        { source: join(workspace, 'docs') },
        { source: above, target: '/above', readOnly: false },
      ]
      const kernel = await open({ workspace, readOnly: true, mounts })
      const paths = ['a disk/x', 'docs/x', '/above/project/x', '/above/project/a disk/x', 'out/x', '/above/x']
      const probes = `[*map(write, ${JSON.stringify(paths)}), Path("a disk/note").read_text()]`
      expect(await value(kernel, probes)).toEqual([...Array(4).fill('EROFS'), 'done', 'done', 'on the disk'])
    },
  )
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

    test('cells follow a workspace or a mount that is made anew, and keep their variables', async () => {
      const root = folder({ 'project/note': 'old', 'project/docs/note': '', 'data/note': 'old' })
      const [workspace, data, docs] = [join(root, 'project'), join(root, 'data'), join(root, 'project/docs')]
      const kernel = await open({ workspace, mounts: [{ source: data, target: '/data' }, { source: docs }] })
      const look = () => kernel.run('kept, open("note").read(), open("/data/note").read()')
      const because = (path: string) => expect.stringContaining(`cause: "${path}" was`)
      await kernel.run('kept = 1')
      renameSync(data, `${data}.old`)
      writeInto(data, { note: 'new' })
      expect(await look()).toMatchObject({ value: "(1, 'old', 'new')", restart: because(data) })
      rmSync(workspace, { recursive: true })
      await expect(look()).rejects.toThrow(`The workspace ${workspace} cannot be used`)
      writeInto(workspace, { note: 'new', 'docs/note': '' })
      expect(await look()).toMatchObject({ value: "(1, 'new', 'new')", restart: because(workspace) })
      // The new folder usually gets the inode number of the old one.
      rmSync(docs, { recursive: true })
      mkdirSync(docs)
      expect(await value(kernel, 'write("docs/x")')).toBe('EROFS')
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
