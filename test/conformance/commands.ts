// What a bash command must do in every kind of container.
import { expect, test } from 'vitest'
import { kernelConfigSchema } from '../../src/config.ts'
import type { KernelOptions } from '../../src/library.ts'
import { commandsOf } from '../support/commands.ts'
import { testConversation } from '../support/conversation.ts'

export function commands(options: KernelOptions): void {
  test('a bash command shares files with the cells, and a stop leaves none of its processes', async () => {
    const config = Object.entries(options).filter(([key]) => key in kernelConfigSchema.shape)
    const { conversation, workspace, shell } = testConversation(Object.fromEntries(config))
    const { run, start } = commandsOf(conversation)
    // The first result has the warning of a limit that the engine lacks.
    await run('true')
    expect(await run('cat > /tmp/note; pwd; echo bad >&2; exit 3', { stdin: 'shared' })).toMatchObject({
      stdout: `${workspace}\n`,
      stderr: 'bad\n',
      exitCode: 3,
    })
    expect((await shell('main')('open("/tmp/note").read()')).value).toBe("'shared'")

    const escaping = start('(setsid sleep 7000 &); until pgrep -x sleep; do :; done; echo ready; sleep 7000')
    await escaping.printed('ready')
    escaping.command.cancel()
    expect(await escaping.ended).toMatchObject({ signal: 15, stopped: 'cancelled' })
    expect((await run('pgrep -c -r RSDT -x sleep')).stdout).toBe('0\n')
  })
}
