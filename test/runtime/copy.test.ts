// `workspaceSync` on real engines. test/core/sync.test.ts has the order of the syncs, and their failures.
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Engine } from '../../src/runtime/docker/index.ts'
import { begin, containersOf } from '../support/cells.ts'
import { writeInto } from '../support/files.ts'
import { ABSENT_LIMITS_WAIVED } from '../support/given-engine.ts'
import { run } from '../support/install.ts'
import { scratchFolder, testKernel } from '../support/kernel.ts'
import { nodeAsOrdinaryUser, UID } from '../support/ordinary-user.ts'
import { onEachEngine, value } from './cells.ts'

const COPIED = { ...ABSENT_LIMITS_WAIVED, workspaceSync: true }
const reader = (workspace: string) => (name: string) => readFileSync(join(workspace, name), 'utf8')

onEachEngine(({ open }) => {
  test('cells and tools share their files through a volume that goes with the container', async () => {
    const workspace = writeInto(scratchFolder(), { 'in.txt': 'from the host', '.env': 'secret', 'docs/a': 'kept' })
    const data = writeInto(scratchFolder(), { rows: 'mounted' })
    const read = reader(workspace)
    const kernel = await open({
      ...COPIED,
      workspace,
      hide: ['.env'],
      mounts: [{ source: join(workspace, 'docs') }, { source: data, target: join(workspace, 'sub/data') }],
      tools: { shout: { run: () => writeFileSync(join(workspace, 'loud.txt'), read('sub/out.txt').toUpperCase()) } },
    })
    const text = await kernel.text(`
import os
from __dsh__.tools import shout
with open("sub/out.txt", "w") as file: file.write(open("in.txt").read())
await shout()
with open("docs/a", "w") as file: file.write("changed")
print(open("loud.txt").read(), open("sub/data/rows").read(), os.path.exists(".env"))`)
    expect(text).toMatch(
      /FROM THE HOST mounted False[^]*"docs\/a": the change was undone, because the path is read-only/,
    )
    expect([read('docs/a'), existsSync(join(workspace, 'sub/data/rows'))]).toEqual(['kept', false])

    const [container] = await containersOf(kernel)
    const { Mounts } = await container!.inspect()
    expect(Mounts.filter(({ Source }) => Source.startsWith(workspace))).toEqual([])
    const volume = (await Engine.connect(60_000)).docker.getVolume(
      Mounts.find(each => each.Destination === workspace)!.Name!,
    )
    await kernel.close()
    await expect(volume.inspect()).rejects.toMatchObject({ statusCode: 404 })
  })

  test('a read-only copy follows the host, and changes nothing there', async () => {
    const workspace = scratchFolder()
    const file = join(writeInto(scratchFolder(), { one: 'mounted' }), 'one')
    const kernel = await open({
      ...COPIED,
      workspace,
      readOnly: true,
      mounts: [{ source: file, target: join(workspace, 'one') }],
    })
    writeInto(workspace, { late: 'late' })
    const attempts = '[sh("cat late one"), write("new"), write("/kernelbox-sync/new")]'
    expect(await value(kernel, attempts)).toEqual(['latemounted', 'EROFS', 'done'])
    expect(existsSync(join(workspace, 'new'))).toBe(false)
  })
})

const KILL_THE_AGENT = `
if os.system("pkill -9 -x kernelbox-sync") == 0: print("killed")`
const STUBBORN = `
signal.signal(signal.SIGINT, signal.SIG_IGN)
save("stubborn"); print("started", flush=True)
sum(range(10**13))`

test('only a container that is killed loses files, and the model is told', async () => {
  const preload = { python: 'import os, signal, time\ndef save(name): open(name, "w").close()' }
  const kernel = await testKernel({ ...COPIED, pythonImpl: 'stdlib', preload, hardInterruptMs: 500 })
  const has = (name: string) => existsSync(join(kernel.workspace, name))

  expect([await kernel.text(`save("agent")${KILL_THE_AGENT}`), has('agent')]).toEqual([
    '<stdout>\nkilled\n</stdout>',
    true,
  ])
  expect([(await kernel.run('save("crash"); os._exit(3)')).status, has('crash')]).toEqual(['worker-exit', true])

  const stubborn = await begin(kernel, STUBBORN)
  stubborn.abort()
  expect(await stubborn.result).toMatchObject({
    traceback: expect.stringContaining('ignored the interrupt'),
    notes: [],
  })
  expect(has('stubborn')).toBe(true)

  const doomed = await begin(kernel, 'save("doomed"); print("started", flush=True); time.sleep(600)')
  await (await containersOf(kernel))[0]!.kill()
  expect((await doomed.result).text).toContain('files written there since the last sync are lost')
  expect((await kernel.run('sorted(os.listdir())')).value).toBe("['agent', 'crash', 'stubborn']")
})

/** The image has files of its own there, which must not get into the copy. */
const IN_THE_IMAGE = '/var/log'
const PROGRAM = `
  const { openKernel } = await import(process.argv[1])
  const { readdirSync, readFileSync, statSync, writeFileSync } = await import('node:fs')
  const [unseen, workspace] = process.argv.slice(2)
  for (const folder of [unseen, workspace]) writeFileSync(folder + '/in', 'there')
  await openKernel({ pythonImpl: 'stdlib', workspace: unseen }).then(kernel => kernel.close(), error => console.log(error.message))
  const kernel = await openKernel({ pythonImpl: 'stdlib', workspace, workspaceSync: true })
  await kernel.run('open("out", "w").write(open("in").read() + " and back")')
  await kernel.close()
  console.log(readdirSync(workspace).join(), readFileSync(workspace + '/out', 'utf8'), statSync(workspace + '/out').uid)`

onEachEngine(() => {
  test('an ordinary user works in a folder that the engine cannot see', { tags: ['root'] }, async () => {
    const unseen = scratchFolder()
    chmodSync(unseen, 0o755)
    const folders = [unseen, IN_THE_IMAGE]
    const args = (checkout: string) => [
      '--input-type=module',
      '-e',
      PROGRAM,
      join(checkout, 'src/library.ts'),
      ...folders,
    ]
    const [program, programArgs, options] = nodeAsOrdinaryUser(scratchFolder(), args)
    // These file systems exist only in the harness's mount namespace.
    const mount = `mount -t tmpfs -o uid=${UID},mode=755 tmpfs`
    const script = `${mount} "$0" && ${mount} "$1" && shift && exec "$@"`
    const { stdout } = await run(
      'unshare',
      ['--mount', 'sh', '-c', script, ...folders, program, ...programArgs],
      options,
    )
    expect(stdout).toMatch(
      new RegExp(`does not see the workspace.*\`workspaceSync: true\`.*\\nin,out there and back ${UID}\\n$`),
    )
  })
}, ['Docker', 'Podman'])
