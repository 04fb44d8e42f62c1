import type { Socket } from 'node:net'
import type { Channel } from '../channel.ts'
import type { Engine } from './engine.ts'
import { demultiplex } from './streams.ts'

/** Runs a program beside the supervisor, as the container's user. `action` names it in an error. */
export async function execute(engine: Engine, id: string, action: string, argv: string[]): Promise<Channel> {
  const socket = await engine.call(action, async abortSignal => {
    const exec = await engine.docker.getContainer(id).exec({
      Cmd: argv,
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
