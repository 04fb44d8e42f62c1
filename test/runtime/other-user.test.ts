/** @module-tag root */
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { GID, runAsOtherUser, UID } from '../support/other-user.ts'
import { onEachEngine } from './cells.ts'

const PROGRAM = `
  const { openKernel } = await import(process.argv[1])
  const kernel = await openKernel({ pythonImpl: 'stdlib' })
  await kernel.restart()
  console.log((await kernel.run(process.argv[2])).text)
  await kernel.close()`
const CELL = `
import getpass, os, tempfile
for folder in (".", os.environ["HOME"], tempfile.gettempdir(), "/tmp"): open(folder + "/note", "w").close()
os.getuid(), os.getgid(), os.stat(os.environ["HOME"]).st_uid, getpass.getuser(), tempfile.gettempdir()`

onEachEngine(() => {
  test('a harness that is not root, with no passwd entry, owns its files and its home after a restart', async () => {
    const args = (checkout: string) => ['--input-type=module', '-e', PROGRAM, join(checkout, 'src/library.ts'), CELL]
    const { stdout, home } = await runAsOtherUser(args)
    expect(stdout.trim()).toBe(`(${UID}, ${GID}, ${UID}, 'user', '/kernelbox/tmp')`)
    expect(statSync(join(home, 'note'))).toMatchObject({ uid: UID, gid: GID })
  })
}, ['Docker', 'Podman'])
