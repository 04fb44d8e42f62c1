import { type Engine, tolerate } from './engine.ts'
import { harnessState, HOME, isOwn, LABEL, type ListedSandbox, OWNER, STORE } from '../labels.ts'

/** Shorter than `startupTimeoutMs`, since someone is waiting for a container to end. */
const REMOVAL_MS = 10_000

/** All of kernelbox's containers on the engine, whoever started them. */
export async function listContainers(engine: Engine): Promise<ListedSandbox[]> {
  const containers = await engine.call('list containers', abortSignal =>
    // Any container of our image inherits the plain label.
    engine.docker.listContainers({ all: true, filters: { label: [LABEL, OWNER] }, abortSignal }),
  )
  return containers.map(({ Id, Names, Image, State, Created, Labels }) => ({
    id: Id,
    name: Names?.[0]?.replace(/^\//, '') ?? Id,
    image: Image,
    state: State,
    createdMs: Created * 1000,
    labels: Labels,
    own: isOwn(Labels),
    harness: harnessState(Labels, State === 'running' || State === 'paused'),
  }))
}

export async function signalContainer(engine: Engine, id: string, signal: string, timeoutMs: number): Promise<void> {
  const container = engine.docker.getContainer(id)
  await engine.call('signal the container', abortSignal => container.kill({ signal, abortSignal }), { timeoutMs })
}

/** Returns once the container is gone, whatever its state was. */
export async function removeContainer(engine: Engine, id: string, timeoutMs = REMOVAL_MS): Promise<void> {
  const container = engine.docker.getContainer(id)
  const remove = async (abortSignal: AbortSignal) => {
    try {
      await container.remove({ force: true, v: true, abortSignal })
    } catch (error) {
      // The engine's own removal is under way. Podman reports that race as a server error.
      if (![409, 500].includes((error as { statusCode: number }).statusCode)) throw error
      await container.wait({ condition: 'removed', abortSignal })
    }
  }
  await engine.call('remove the container', remove, { timeoutMs }).catch(tolerate(404))
}

/** The volumes of one store, by home. */
export async function listHomes(engine: Engine, store: string): Promise<string[]> {
  const { Volumes } = await engine.call('list volumes', abortSignal =>
    engine.docker.listVolumes({ filters: { label: [`${STORE}=${store}`] }, abortSignal }),
  )
  return (Volumes ?? []).flatMap(({ Labels }) => Labels[HOME] ?? [])
}

/** False when there is no such volume, or a container uses it. */
export async function removeVolume(engine: Engine, name: string): Promise<boolean> {
  const remove = (abortSignal: AbortSignal) => engine.docker.getVolume(name).remove({ abortSignal })
  return (await engine.call('remove a volume', remove).then(() => true, tolerate(404, 409))) ?? false
}
