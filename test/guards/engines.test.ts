import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { HostConfig } from 'dockerode'
import { expect, onTestFinished, test } from 'vitest'
import { type KernelConfigInput, LIMITS } from '../../src/config.ts'
import { ensureImage } from '../../src/runtime/docker/index.ts'
import { type Guard, GuardError } from '../../src/runtime/guards/report.ts'
import { onEachEngine } from '../runtime/cells.ts'
import { folder, remains, rig } from '../runtime/fixture.ts'
import { connect } from '../support/engines.ts'
import { useLyingEngine, withoutLimits } from './lying-engine.ts'

const ODD_NAME = 'the k\\ey - ключ'
const FILES = { '.env': 'secret', [`${ODD_NAME}/id`]: 'secret', note: '' }
const SET = { memoryMb: 300, cpus: 0.75, pidsLimit: 199 }
const HIDE = ['.env', '*ключ']

const statuses = (guards: readonly Guard[] = []) => Object.fromEntries(guards.map(({ name, status }) => [name, status]))

async function refusal(starting: Promise<unknown>): Promise<GuardError> {
  const error: unknown = await starting.catch(error => error)
  expect(error).toBeInstanceOf(GuardError)
  return error as GuardError
}

onEachEngine(({ name, rootless, open }) => {
  const runtime: KernelConfigInput = name === 'gVisor' ? { ociRuntime: 'runsc' } : {}

  test('each guard is seen to hold, or is waived where the engine has no cgroups', async () => {
    // /var/run is a symlink in the image.
    const mounts = [{ source: folder({ data: '' }), target: '/var/run/data' }]
    const config = { ...runtime, ...SET, hide: HIDE, mounts, waive: [...LIMITS] }
    const { guards } = await rig(config, { workspace: folder(FILES), readOnly: true }).startReady()
    const limit = rootless ? 'waived' : 'held'
    expect(statuses(guards)).toEqual({
      ...(name === 'gVisor' && { ociRuntime: 'held' }),
      hide: 'held',
      mounts: 'held',
      readOnly: 'held',
      network: 'held',
      privileges: 'held',
      memoryMb: limit,
      cpus: limit,
      pidsLimit: limit,
    })
    if (rootless) return
    const source = name === 'gVisor' ? 'engine' : 'container'
    expect(guards!.slice(-3)).toMatchObject([
      { seen: 'a limit of 300 MB', source: 'container' },
      { seen: 'a limit of 0.75 CPUs', source },
      { seen: 'a limit of 199 processes', source },
    ])
  })

  test('an engine that drops the guards is refused for each, before any code runs, and nothing is left', async () => {
    const [workspace, source] = [folder(FILES), folder({ data: '' })]
    await useLyingEngine({
      change(request) {
        withoutLimits(request)
        Object.assign(request, { CapDrop: [], ReadonlyRootfs: false })
        request.Mounts = request.Mounts!.filter(({ Target }) => !Target.endsWith('.env'))
        request.Mounts.find(({ Target }) => Target === '/data')!.ReadOnly = false
        delete request.Tmpfs![join(workspace, ODD_NAME)]
      },
    })
    const config = { ...runtime, ...SET, hide: HIDE, mounts: [{ source, target: '/data' }], workspace }
    const error = await refusal(open({ ...config, preload: { python: 'open("ran", "w")' } }))
    const failed = error.guards.filter(({ status }) => status === 'failed').map(({ name }) => name)
    expect(failed).toEqual(['hide', 'readOnly', 'privileges', ...LIMITS])
    const [summary, ...lines] = error.message.split('\n')
    expect(summary).toMatch(/^No code was run[^/]*$/)
    expect(lines).toEqual([
      expect.stringMatching(/^- hide: (?=.*\.env")(?=.*ключ").* are not hidden\. .*move it out/),
      expect.stringMatching(/^- readOnly: the root file system, "\/data" are writable\. /),
      expect.stringMatching(/^- privileges: the container has capabilities\. /),
      ...LIMITS.map(limit => expect.stringMatching(`^- ${limit}: .*cgroup.*add \`${limit}\` to the list \`waive\``)),
    ])
    expect(existsSync(join(workspace, 'ran'))).toBe(false)
  })
})

onEachEngine(
  ({ name, rootless, open }) => {
    test('default limits that are absent give one warning to a kernel and to its fork, but for a waived one', async () => {
      // A rootless engine really lacks them.
      if (!rootless) await useLyingEngine({ change: withoutLimits })
      const kernel = await open({ waive: ['cpus'] })
      const warning = /^Warning: .* not enforce `memoryMb` \(.*`pidsLimit` \(.*cgroup.*`waive: \[memoryMb, pidsLimit\]`/
      expect((await kernel.run('1')).notes).toEqual([expect.stringMatching(warning)])
      expect((await kernel.run('2')).notes).toEqual([])
      if (name === 'Podman') return
      await using fork = await kernel.fork()
      expect((await fork.run('3')).notes).toEqual([expect.stringMatching(warning)])
      await kernel.restart()
      expect((await kernel.run('4')).notes).toEqual([])
    })

    test('a runtime and GPUs that the engine ignores are refused, for the packages task too', async () => {
      // Podman really ignores the runtime. Its newer releases would refuse a GPU that they do not know.
      await useLyingEngine({ change: request => Object.assign(request, { Runtime: '', DeviceRequests: [] }) })
      const { start, spec } = rig({ ociRuntime: 'runsc', gpus: 1 }, { task: { args: ['keep'] } })
      const [, ...lines] = (await refusal(start())).message.split('\n')
      const remedies = name === 'Podman' ? ['podman --runtime runsc', 'nvidia-ctk cdi'] : ['registered as', 'Toolkit']
      expect(lines).toEqual([
        expect.stringMatching(`^- ociRuntime: the kernel is Linux .*, not gVisor.*${remedies[0]}`),
        expect.stringMatching(`^- gpus: the container has no GPUs.*${remedies[1]}`),
      ])
      expect(await remains(spec, process.env.DOCKER_HOST)).toEqual({ containers: 0, volumes: 0 })
    })

    test("another runtime is on the engine's record, a failing limit is left out, and only the workspace is shared", async () => {
      const { requests } = await useLyingEngine({})
      // Linux refuses so large a quota.
      const config: KernelConfigInput = { ociRuntime: 'runc', hide: ['.env'], cpus: 1e9, waive: ['cpus'] }
      const { start, spec } = rig(config, { workspace: folder(FILES) })
      const [found, ...others] = (await start()).guards!
      expect(statuses(others)).toMatchObject({ cpus: 'waived', pidsLimit: rootless ? 'absent' : 'held' })
      expect(found).toEqual({ name: 'ociRuntime', status: 'held', seen: 'the runtime is runc', source: 'engine' })
      const binds = requests[0]!.Mounts!.filter(({ Type, Target }) => Type === 'bind' && Target !== '/etc/hosts')
      expect(binds.map(({ Source }) => Source)).toEqual([spec.workspace, '/dev/null'])
    })
  },
  ['Docker', 'Podman'],
)

onEachEngine(
  ({ rootless }) => {
    test('a network, a missing no-new-privileges and a missing mount are each refused', async () => {
      const NetworkMode = `container:${await containerWithInterface()}`
      const change = (request: HostConfig) => {
        Object.assign(request, { NetworkMode, SecurityOpt: [] })
        request.Mounts = request.Mounts!.filter(({ Target }) => Target !== '/data')
      }
      await useLyingEngine({ change })
      const { message } = await refusal(rig({ mounts: [{ source: folder(), target: '/data' }] }).start())
      expect(message.split('\n').slice(1)).toEqual([
        expect.stringMatching(/^- mounts: "\/data" is not mounted\. /),
        expect.stringMatching(/^- network: the container has a network, through veth\d, veth\d\. /),
        expect.stringMatching(/^- privileges: a setuid program could gain privileges\. /),
      ])
    })

    test('a mask that is missing once costs a second start, and one that is missing twice refuses it', async () => {
      const { requests } = await useLyingEngine({
        change(request) {
          if (requests.length !== 2) request.Mounts = request.Mounts!.filter(({ Source }) => Source !== '/dev/null')
        },
      })
      const { start } = rig({ hide: ['.env'] }, { workspace: folder(FILES) })
      expect(statuses((await start()).guards).hide).toBe('held')
      expect((await refusal(start())).message).toMatch(/\(hide\)\.\n- hide: .*\.env" is not hidden/)
      expect(requests).toHaveLength(4)
    })

    test('a limit that makes the start fail is asked for once, and the others are kept', async () => {
      const words = 'crun: the requested cgroup controller `cpu` is not available: OCI runtime error'
      const { requests } = await useLyingEngine({ failure: ({ CpuQuota }) => (CpuQuota ? words : undefined) })
      const { startReady, runtime } = rig()
      const other = rootless ? 'absent' : 'held'
      expect(statuses((await startReady()).guards)).toMatchObject({ memoryMb: other, cpus: 'absent', pidsLimit: other })
      expect(runtime.absentLimits).toContain('cpus')
      await startReady()
      expect(requests.map(({ CpuQuota }) => CpuQuota)).toEqual([200_000, undefined, undefined])
      expect((await refusal(rig({ cpus: 2 }).start())).message).toMatch(/- cpus: no limit\. .*`waive`/)
    })
  },
  ['Docker'],
)

onEachEngine(
  ({ open }) => {
    test('too many processes end the container, with the likely cause and the remedy', async () => {
      const kernel = await open({ pidsLimit: 199 })
      const { text } = await kernel.run('import subprocess\n[subprocess.Popen(["sleep", "999"]) for _ in range(199)]')
      expect(text).toMatch(/the container ended, most likely because gVisor reached `pidsLimit` \(199\).*raise/)
      await expect(open({ pidsLimit: 16 })).rejects.toThrow(/reached `pidsLimit` \(16\)/)
    })
  },
  ['gVisor'],
)

/** Its network namespace has a pair of interfaces that lead only to each other. */
async function containerWithInterface(): Promise<string> {
  const code = `
import signal, socket, struct
kind = struct.pack("HH", 8, 1) + b"veth"
link = bytes(16) + struct.pack("HH", 4 + len(kind), 18) + kind
netlink = socket.socket(socket.AF_NETLINK, socket.SOCK_RAW)
netlink.send(struct.pack("IHHII", 16 + len(link), 16, 0x605, 0, 0) + link)  # RTM_NEWLINK, with an answer
print(netlink.recv(4096)[16:20].hex(), flush=True)
signal.pause()`
  const engine = await connect(process.env.DOCKER_HOST)
  const container = await engine.docker.createContainer({
    Image: (await ensureImage(engine)).id,
    Entrypoint: ['python3', '-c', code],
    Tty: true,
    HostConfig: { NetworkMode: 'none', CapAdd: ['NET_ADMIN'], UsernsMode: 'host' },
  })
  onTestFinished(() => container.remove({ force: true }))
  await container.start()
  await expect.poll(async () => String(await container.logs({ stdout: true })), { timeout: 60_000 }).toMatch('00000000')
  return container.id
}
