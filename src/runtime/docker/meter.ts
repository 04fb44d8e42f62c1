import type { Socket } from 'node:net'
import type { Channel } from '../channel.ts'
import { PYTHON_FLAGS } from '../payload.ts'
import type { Engine } from './engine.ts'
import { CODE_FOLDER, VOLUME_ROOT } from '../layout.ts'
import { demultiplex } from './streams.ts'

/** Runs image/meter.py in a container whose supervisor is ready, as that container's user. */
export async function startMeter(engine: Engine, id: string, pythonPath: string): Promise<Channel> {
  const socket = await engine.call('start the disk meter', async abortSignal => {
    const exec = await engine.docker.getContainer(id).exec({
      Cmd: [pythonPath, ...PYTHON_FLAGS, `${CODE_FOLDER}/meter.py`, VOLUME_ROOT],
      AttachStdin: true,
      AttachStdout: true,
      AttachStderr: true,
      abortSignal,
    })
    return (await exec.start({ hijack: true, stdin: true, abortSignal })) as Socket
  })
  const channel = demultiplex(socket.setNoDelay(true))
  socket.once('end', () => void channel.finish()).once('error', () => void channel.finish())
  return channel
}
