// Root needs no set-up of its home, so these tests are for the runs as an ordinary user.
import { once } from 'node:events'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { onEachEngine, value } from './cells.ts'
import { folder, remains, rig } from './fixture.ts'

onEachEngine(
  ({ open }) => {
    test('the home is writable beside a read-only workspace with a hidden file and a hidden socket', async () => {
      const workspace = folder({ '.env': 'secret' })
      const server = createServer().listen(join(workspace, 'agent.sock'))
      onTestFinished(() => void server.close())
      await once(server, 'listening')
      const kernel = await open({ workspace, readOnly: true, hide: ['.env', 'agent.sock'] })
      const probes = '[sh("cat .env"), Path("agent.sock").is_socket(), write("x"), write(Path.home() / "x")]'
      expect(await value(kernel, probes)).toEqual(['', false, 'EROFS', 'done'])
    })

    test('a file can be mounted in a read-only workspace, and no other container is left, even by a failure', async () => {
      const workspace = folder({ target: '' })
      const mounts = [{ source: join(folder({ source: '' }), 'source'), target: join(workspace, 'target') }]
      const started = rig({ mounts }, { workspace, readOnly: true })
      await started.startReady()
      expect(await remains(started.spec, process.env.DOCKER_HOST)).toEqual({ containers: 1, volumes: 1 })

      const failed = rig({ mounts, ociRuntime: 'absent' }, { workspace, readOnly: true })
      await expect(failed.start()).rejects.toThrow(/ociRuntime/)
      expect(await remains(failed.spec, process.env.DOCKER_HOST)).toEqual({ containers: 0, volumes: 0 })
    })
  },
  ['Docker', 'Podman'],
)
