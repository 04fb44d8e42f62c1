import { execFile } from 'node:child_process'
import { chownSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { onEachEngine } from './cells.ts'
import { folder } from './fixture.ts'

const [UID, GID] = [54321, 54322]
const LIBRARY = join(import.meta.dirname, '../../src/library.ts')
const PROGRAM = `
  const { openKernel } = await import(process.argv[1])
  const kernel = await openKernel({ pythonImpl: 'stdlib' })
  console.log((await kernel.run(process.argv[2])).text)
  await kernel.close()`
const CELL = `
import getpass, os, tempfile
for folder in (".", os.environ["HOME"], tempfile.gettempdir(), "/tmp"): open(folder + "/note", "w").close()
os.getuid(), os.getgid(), os.stat(os.environ["HOME"]).st_uid, getpass.getuser(), tempfile.gettempdir()`

onEachEngine(() => {
  test('a harness that is not root, with no passwd entry, owns its files and its home', async () => {
    const home = folder()
    chownSync(home, UID, GID)
    // As a member of the docker group does, it reaches the engine through the socket's group.
    const socket = process.env.DOCKER_HOST!.replace('unix://', '')
    const become = [`--reuid=${UID}`, `--regid=${GID}`, `--groups=${statSync(socket).gid}`]
    const args = [...become, process.execPath, '--input-type=module', '-e', PROGRAM, LIBRARY, CELL]
    const env = { ...process.env, HOME: home, DSH_HOME: undefined }
    const { stdout } = await promisify(execFile)('setpriv', args, { cwd: home, env })
    expect(stdout.trim()).toBe(`(${UID}, ${GID}, ${UID}, 'user', '/kernelbox/tmp')`)
    expect(statSync(join(home, 'note'))).toMatchObject({ uid: UID, gid: GID })
  })
}, ['Docker', 'Podman'])
