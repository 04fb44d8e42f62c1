import { statSync } from 'node:fs'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CONVERSATION } from '../../src/runtime/docker/index.ts'
import { connect } from '../support/engines.ts'
import { ABSENT_LIMITS_WAIVED } from '../support/given-engine.ts'
import { UID } from '../support/ordinary-user.ts'
import { onEachEngine, value } from './cells.ts'
import { rig, useEnv } from './fixture.ts'

onEachEngine(({ name, open }) => {
  test('a cell has no privilege, no network and a read-only root', async () => {
    const kernel = await open()
    const status = await value(kernel, 'Path("/proc/self/status").read_text()')
    expect(status).toMatch(/CapEff:\s0+\n.*CapBnd:\s0+\n/s)
    // gVisor does not show this flag.
    if (name !== 'gVisor') expect(status).toMatch(/NoNewPrivs:\s1/)
    const interfaces = await value(kernel, '[name for _, name in __import__("socket").if_nameindex()]')
    expect(interfaces).toEqual(['lo'])
    expect(await value(kernel, '[write("/etc/x"), write("/usr/bin/x")]')).toEqual(['EROFS', 'EROFS'])
    expect(await value(kernel, 'sh("ulimit -c")')).toBe('0')
  })

  test('localhost is the loopback, and the supervisor reaps orphans as process 1', async () => {
    const kernel = await open()
    await kernel.run('import socket; server = socket.create_server(("127.0.0.1", 0))')
    const connect = 'attempt(lambda: socket.create_connection(("localhost", server.getsockname()[1])))'
    expect(await value(kernel, `[${connect}, write("/etc/hosts"), os.getppid()]`)).toEqual(['done', 'EROFS', 1])
    const orphan = await value(kernel, 'sh("sleep 0.1 >&- 2>&- & echo $!")')
    await expect.poll(() => value(kernel, `os.path.exists("/proc/${orphan}")`), { timeout: 60_000 }).toBe(false)
  })

  test.for(['python9', '/usr/bin/python9', '/etc/passwd'])('the pythonPath %s is explained', async pythonPath => {
    const failure = open({ pythonPath }).then(kernel => kernel.run('1'))
    await expect(failure).rejects.toThrow(`${pythonPath} is missing or cannot be run`)
  })

  test('the harness user owns what a cell writes', async () => {
    const kernel = await open()
    // The ordinary user of the newer engines has no passwd entry.
    const user = process.getuid!() === UID ? 'user' : userInfo().username
    expect(await value(kernel, '[write("note"), getpass.getuser()]')).toEqual(['done', user])
    expect(statSync(join(kernel.workspace, 'note'))).toMatchObject({ uid: process.getuid!(), gid: process.getgid!() })
  })

  test('the home and the temporary folder are executable, on disk, and outlive a restart', async () => {
    const kernel = await open()
    const install = 'install -D /bin/echo ~/.local/bin/mine && cp /bin/echo $TMPDIR && cp /bin/echo /tmp'
    expect(await value(kernel, `sh("${install} && mine a && $TMPDIR/echo b && /tmp/echo c")`)).toBe('a\nb\nc')
    expect(await value(kernel, 'sh("stat -fc %T ~ $TMPDIR")')).not.toMatch('tmpfs')
    await kernel.restart()
    expect(await value(kernel, 'sh("mine again")')).toBe('again')
  })

  test('only allowed variables come from the host', async () => {
    useEnv({ API_KEY: 'secret', LC_PAPER: 'C', MY_ONE: '1', MYTH: '2' })
    const env = await value(await open({ envAllow: ['LC_*', 'MY_*'], env: { SET: 'a=b c' } }), 'dict(os.environ)')
    expect(env).toMatchObject({ LC_PAPER: 'C', MY_ONE: '1', SET: 'a=b c', LANG: 'C.UTF-8' })
    expect(['API_KEY', 'MYTH'].filter(key => key in env)).toEqual([])
  })
})

onEachEngine(
  ({ open }) => {
    test('inheritEnv passes all but the paths of the host', async () => {
      useEnv({ API_KEY: 'secret', PYTHONHOME: '/host/python', PATH: `/host/bin:${process.env.PATH}` })
      const probe = '{name: os.getenv(name) for name in ("API_KEY", "HOME", "TMPDIR", "PATH", "PYTHONHOME")}'
      const env = await value(await open({ inheritEnv: true }), probe)
      expect(env).toMatchObject({ API_KEY: 'secret', HOME: '/kernelbox/home', TMPDIR: '/kernelbox/tmp' })
      expect(`${env.PATH} ${env.PYTHONHOME}`).not.toMatch('/host/')
    })

    test('thread pools are sized by the CPU limit', async () => {
      const kernel = await open({ cpus: 1, ...ABSENT_LIMITS_WAIVED })
      expect(await value(kernel, '[os.cpu_count(), os.environ["OPENBLAS_NUM_THREADS"]]')).toEqual([1, '1'])
      const threads = 'len(os.listdir("/proc/self/task"))'
      const before = await value(kernel, threads)
      await kernel.run('import numpy as np; np.ones((500, 500)) @ np.ones((500, 500))')
      expect(await value(kernel, threads)).toBe(before)
    })
  },
  ['Docker'],
)

test('the engine is told the limits, even more CPUs than it has', async () => {
  const { startReady, spec } = rig({ cpus: 512, memoryMb: 256, pidsLimit: 99 })
  const { id } = await startReady()
  const { HostConfig, Config } = await (await connect()).docker.getContainer(id).inspect()
  expect(Config.Labels[CONVERSATION]).toBe(spec.conversation)
  expect(HostConfig).toMatchObject({
    Memory: 256 << 20,
    MemorySwap: 256 << 20,
    CpuQuota: 512 * HostConfig.CpuPeriod!,
    PidsLimit: 99,
    LogConfig: { Type: 'none' },
  })
})

test('gpus reaches the engine', async () => {
  await expect(rig({ gpus: 4096 }).start()).rejects.toThrow(/NVIDIA Container Toolkit.*`gpus`/)
})
