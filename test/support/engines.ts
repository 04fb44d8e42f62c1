// Engines of a test's own, beside the shared one that DOCKER_HOST names. They need root, and vitest is optional.
import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs'
import { chmod, chown, mkdir, rm, writeFile } from 'node:fs/promises'
import { createServer } from 'node:net'
import { delimiter, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { Engine, ensureImage, findImage, listOldImages, removeImage } from '../../src/runtime/docker/index.ts'
import { GID, UID } from './ordinary-user.ts'
import { ensureSmallImage } from './small-image.ts'

type Ending = 'SIGTERM' | 'SIGKILL'

/** The default image, or that without its large libraries. Either gets the name of the default one. */
export type ImageSize = 'default' | 'small'

export interface TestEngine {
  /** The value for DOCKER_HOST. */
  host: string
  /** Removes every container and volume, and ends the engine. Its images are kept for the next run. */
  stop(): Promise<void>
}

export interface RestartableEngine extends TestEngine {
  /** Returns once the engine answers again. With SIGKILL, its containers outlive it for a while, as in a crash. */
  restart(signal?: Ending): Promise<void>
}

export const CACHE = process.env.KERNELBOX_DEV_CACHE ?? '/var/cache/kernelbox-dev'
const PATIENCE_MS = 120_000
const NO_NETWORK = '--bridge=none --iptables=false --ip6tables=false --ip-forward=false --ip-masq=false'.split(' ')
/** Read now, since a test may point DOCKER_HOST at one of these engines. */
const sharedEnv = { ...process.env }

/** A client of the engine at `host`, or of the shared one. */
export function connect(host?: string): Promise<Engine> {
  return Engine.connect(PATIENCE_MS, host ? { DOCKER_HOST: host } : sharedEnv)
}

/** Podman's Docker API, with its own storage, and the small image in the place of the default one. */
export async function startPodman(runtime = 'runc'): Promise<TestEngine> {
  const { folder, release } = await claimFolder('podman')
  const host = `unix://${folder}/engine.sock`
  const command = [
    findProgram('podman'),
    ['--root', `${folder}/data`, '--runroot', `${folder}/run`, '--tmpdir', `${folder}/tmp`],
    ['--storage-driver', 'overlay', '--network-config-dir', `${folder}/networks`],
    ['--cgroup-manager', 'cgroupfs', '--runtime', runtime, '--events-backend', 'file'],
    ['system', 'service', '--time', '0', host],
  ].flat()
  const daemon = await launch(command, folder, host)
  // As with Docker's socket, a test can run a harness as another member of its group.
  await chmod(`${folder}/engine.sock`, 0o660)
  return furnish({ host, stop: () => shutDown(daemon, host).finally(release) })
}

/** A Docker engine with its own data root. It leaves the machine's network as it is. */
export async function startPrivateDocker(image: ImageSize = 'small'): Promise<RestartableEngine> {
  const { folder, name, release } = await claimFolder(image === 'small' ? 'docker' : 'docker-default')
  const host = `unix://${folder}/engine.sock`
  const runtimes = { runsc: { path: 'runsc', runtimeArgs: ['--network=none'] } }
  await writeFile(join(folder, 'daemon.json'), JSON.stringify({ runtimes }))
  const command = [
    findProgram('dockerd'),
    ['--config-file', `${folder}/daemon.json`, '--host', host, '--pidfile', `${folder}/dockerd.pid`],
    ['--data-root', `${folder}/data`, '--exec-root', `${folder}/run`, '--containerd-namespace', `kernelbox-${name}`],
    NO_NETWORK,
  ].flat()
  const start = async () => {
    // Where pid 1 reaps nothing, a pidfile would name a zombie, which dockerd takes for a running process.
    for (const file of ['dockerd.pid', 'run/containerd/containerd.pid']) await rm(join(folder, file), { force: true })
    return launch(command, folder, host)
  }
  let daemon = await start()
  const restart = async (signal: Ending = 'SIGTERM') => {
    await end(daemon, signal)
    daemon = await start()
  }
  return furnish({ host, restart, stop: () => shutDown(daemon, host).finally(release) }, image)
}

const AS_USER = ['setpriv', `--reuid=${UID}`, `--regid=${GID}`, '--clear-groups']
const ROOTLESSKIT = 'rootlesskit --copy-up=/etc --copy-up=/run --propagation=rslave unshare --net'.split(' ')
// crun refuses a machine that mounts both versions of cgroups.
const PODMAN = 'podman --runtime=runc --cgroup-manager=cgroupfs --events-backend=file'.split(' ')
const dockerd = (folder: string) => ['dockerd', `--data-root=${folder}/data`, ...NO_NETWORK]

/** Each command takes the address of its socket as a last argument. */
const NEWER_ENGINES = {
  'docker-containerd': folder => [...dockerd(folder), '--feature=containerd-snapshotter', '--group=ordinary', '--host'],
  'docker-remapped': folder => [...dockerd(folder), '--userns-remap=ordinary', '--group=ordinary', '--host'],
  'docker-rootless': folder => [...AS_USER, ...ROOTLESSKIT, ...dockerd(folder), '--rootless', '--group=root', '--host'],
  'podman-rootless': () => [...AS_USER, ...PODMAN, 'system', 'service', '--time=0'],
} satisfies Record<string, (folder: string) => string[]>

export type NewerEngine = keyof typeof NEWER_ENGINES

/**
 * Docker 28 or Podman 5, or later, with the small image. A rootless one belongs to the ordinary user, and can mount
 * only what that user can reach. None of them sees the machine's network, or a mount that is made after its start.
 */
export async function startNewerEngine(name: NewerEngine): Promise<TestEngine> {
  const tree = join(CACHE, 'newer-engines')
  if (!Object.hasOwn(NEWER_ENGINES, name)) throw new Error(`Choose one of ${Object.keys(NEWER_ENGINES).join(', ')}.`)
  if (!existsSync(join(tree, 'stamp'))) throw new Error(`This test needs ${tree}. \`scripts/dev test --all\` makes it.`)
  const { folder, release } = await claimFolder(name)
  await chown(folder, UID, GID)
  const host = `unix://${folder}/engine.sock`
  const command = [
    'unshare --mount --net --pid --fork --kill-child --mount-proc'.split(' '),
    ['sh', join(import.meta.dirname, 'enter-tree.sh'), tree, String(UID), String(GID)],
    [...NEWER_ENGINES[name](folder), host],
  ].flat()
  // unshare ignores SIGTERM. Its end takes every process and mount of the engine with it.
  const daemon = await launch(command, folder, host, 'SIGKILL')
  return furnish({ host, stop: () => shutDown(daemon, host, 'SIGKILL').finally(release) })
}

/** A cached folder that no other process is using. The lock is an abstract socket, which dies with its holder. */
export async function claimFolder(kind: string) {
  for (let slot = 0; ; slot++) {
    const name = `${kind}-${slot}`
    const folder = join(CACHE, name)
    const lock = createServer().listen(`\0${folder}`).unref()
    try {
      await once(lock, 'listening')
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') continue
      throw error
    }
    await mkdir(folder, { recursive: true })
    return { folder, name, release: () => void lock.close() }
  }
}

function findProgram(name: string): string {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  const found = folders.map(folder => join(folder, name)).find(path => existsSync(path))
  if (!found) throw new Error(`This test needs ${name}. \`scripts/dev test\` installs it.`)
  return found
}

async function launch(
  command: string[],
  folder: string,
  host: string,
  ending: Ending = 'SIGTERM',
): Promise<ChildProcess> {
  const log = join(folder, 'engine.log')
  const output = openSync(log, 'w')
  // The engine ends with this process, however that ends. Ctrl-C does not reach it, so that it can still be emptied.
  const daemon = spawn('setpriv', ['--pdeathsig', ending, ...command], {
    cwd: folder,
    detached: true,
    env: { PATH: `${process.env.PATH}:/usr/sbin`, HOME: folder },
    stdio: ['ignore', output, output],
  })
  closeSync(output)
  await once(daemon, 'spawn')
  const deadline = Date.now() + PATIENCE_MS
  let failure: unknown
  while (!(await connect(host).catch((error: unknown) => void (failure = error)))) {
    if (hasEnded(daemon) || Date.now() > deadline) {
      await end(daemon, 'SIGKILL')
      throw new Error(`${command[0]} did not start:\n${readFileSync(log, 'utf8').slice(-2000)}`, { cause: failure })
    }
    await sleep(100)
  }
  return daemon
}

/** Copies the image from the shared engine, under the name of the default one, unless an earlier run did. */
async function furnish<T extends TestEngine>(started: T, image: ImageSize = 'small'): Promise<T> {
  try {
    const [shared, engine] = await Promise.all([connect(), connect(started.host)])
    await empty(engine)
    const { name } = await ensureImage(shared)
    if (await findImage(engine, name)) return started
    const source = image === 'default' ? name : await ensureSmallImage(shared)
    const answer = await text(await engine.docker.loadImage(await shared.docker.getImage(source).get()))
    if (!(await findImage(engine, source))) throw new Error(`${source} was not loaded: ${answer.slice(-2000)}`)
    if (source !== name) {
      const [repo = '', tag] = name.split(':')
      await engine.docker.getImage(source).tag({ repo, tag })
      await removeImage(engine, source)
    }
    for (const old of await listOldImages(engine)) await removeImage(engine, old)
    return started
  } catch (error) {
    await started.stop()
    throw error
  }
}

async function empty({ docker }: Engine): Promise<void> {
  // The engine may be removing one of them by itself.
  const gone = () => undefined
  for (const { Id } of await docker.listContainers({ all: true })) {
    await docker.getContainer(Id).remove({ force: true, v: true }).catch(gone)
  }
  for (const { Name } of (await docker.listVolumes()).Volumes ?? []) await docker.getVolume(Name).remove().catch(gone)
}

async function shutDown(daemon: ChildProcess, host: string, ending: Ending = 'SIGTERM'): Promise<void> {
  try {
    if (!hasEnded(daemon)) await empty(await connect(host))
  } finally {
    await end(daemon, ending)
  }
}

function hasEnded(daemon: ChildProcess): boolean {
  return daemon.exitCode !== null || daemon.signalCode !== null
}

async function end(daemon: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (hasEnded(daemon)) return
  const exited = once(daemon, 'exit')
  daemon.kill(signal)
  const force = setTimeout(() => daemon.kill('SIGKILL'), 30_000)
  await exited.finally(() => clearTimeout(force))
}
