import { expect, vi } from 'vitest'
import { Command, type CommandRequest } from '../../src/core/command.ts'
import type { Conversation } from '../../src/core/conversation.ts'

type Options = Partial<CommandRequest> & { directory?: string }

/** Runs bash commands in the conversation's container, as dsh's `bash` does. */
export function commandsOf(conversation: Conversation) {
  function start(script: string, { directory, ...request }: Options = {}) {
    const command = Command.start({ conversation, directory }, { script, keepBytes: 64_000, ...request })
    const read = (name: 'stdout' | 'stderr') => command.output[name].readFrom(0).text
    return {
      command,
      printed: (text: string) => vi.waitFor(() => expect(read('stdout')).toContain(text), { timeout: 120_000 }),
      ended: command.result.then(result => ({ ...result, stdout: read('stdout'), stderr: read('stderr') })),
    }
  }
  return { start, run: (script: string, options?: Options) => start(script, options).ended }
}
