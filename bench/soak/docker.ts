import { readFile, writeFile } from 'node:fs/promises'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { CONVERSATION, listContainers } from '../../src/runtime/docker/index.ts'
import { ignore } from '../../src/support/waiting.ts'
import { connect, type ImageSize, startPrivateDocker } from '../../test/support/engines.ts'
import { cutStream, killKernelCommand, onSandbox, outage, type Platform, SHARES } from './faults.ts'

export async function startDocker(image: ImageSize): Promise<Platform> {
  const daemon = await startPrivateDocker(image)
  process.env.DOCKER_HOST = daemon.host
  const engine = await connect(daemon.host)
  const { docker } = engine
  let restarted: Promise<unknown> | undefined

  const faults = [
    onSandbox('kernel killed', async (id, { random }) => {
      const Cmd = killKernelCommand(random)
      const exec = await docker.getContainer(id).exec({ Cmd, AttachStdout: true, AttachStderr: true })
      await text(await exec.start({}))
      if ((await exec.inspect()).ExitCode !== 0) return 'no kernel was killed'
    }),
    onSandbox('container killed', id => docker.getContainer(id).kill().then(ignore)),
    onSandbox('container paused', async (id, { random }) => {
      const { Pid } = (await docker.getContainer(id).inspect()).State
      const groups = await readFile(`/proc/${Pid}/cgroup`, 'utf8').catch(() => '')
      const [v1, v2] = [/:freezer:(\/.+)/.exec(groups)?.[1], /^0::(\/.+)/m.exec(groups)?.[1]]
      if (!(v1 ?? v2)?.includes(id)) return 'it had ended'
      // The engine's own pause can deadlock with an exec that is starting.
      const file = v1 ? `/sys/fs/cgroup/freezer${v1}/freezer.state` : `/sys/fs/cgroup${v2}/cgroup.freeze`
      await writeFile(file, v1 ? 'FROZEN' : '1')
      await sleep(random.between(100, 7000))
      // The product may have removed it meanwhile.
      await writeFile(file, v1 ? 'THAWED' : '0').catch(ignore)
    }),
    onSandbox('attach stream cut', cutStream),
    outage('engine restarted', SHARES.rarest, async ({ random }) => {
      await (restarted = daemon.restart(random.pick(['SIGTERM', 'SIGKILL'] as const)))
    }),
  ]

  return {
    config: {},
    faults,
    async running() {
      const running = (await listContainers(engine)).filter(({ state }) => state === 'running')
      return running.map(({ id, labels }) => ({ id, conversation: labels[CONVERSATION] }))
    },
    async contents() {
      const containers = await docker.listContainers({ all: true })
      return [
        ...containers.map(
          ({ Names, Status, Labels }) => `the container ${Names} (${Status}; ${JSON.stringify(Labels)})`,
        ),
        ...((await docker.listVolumes()).Volumes ?? []).map(
          ({ Name, Labels }) => `the volume ${Name} (${JSON.stringify(Labels)})`,
        ),
      ]
    },
    async stop() {
      await restarted?.catch(ignore)
      await daemon.stop()
    },
  }
}
