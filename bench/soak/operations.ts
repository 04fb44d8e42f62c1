// What the soak can ask of a shell, apart from a cell. This runs in the host, so arguments and results are plain data.
import type { Conversation } from '../../src/core/conversation.ts'
import type { Shell } from '../../src/core/shell.ts'
import type { ShellSpec } from '../../src/core/types.ts'
import { copyKernel } from '../../src/library/fork.ts'

export interface ConversationAddress {
  id: string
  workspace: string
  /** Whether cells work in a copy of the workspace. */
  synced: boolean
}

export interface ShellAddress {
  conversation: ConversationAddress
  spec: Pick<ShellSpec, 'language' | 'ownsShared'> & { key: string }
}

export interface Subject {
  conversation: Conversation
  shell: Shell
  /** Finds or opens another shell. */
  open(address: ShellAddress): [Conversation, Shell]
}

export const OPERATIONS = {
  undo: ({ shell }: Subject, cells: number) => shell.undo(cells),
  status: ({ shell }: Subject) => shell.status(),
  forkTo: ({ conversation, shell, open }: Subject, target: ShellAddress) =>
    copyKernel([conversation, shell], open(target), { onOwnState() {} }),
  /** As dsh forks an earlier turn. */
  async copyTo({ conversation, shell }: Subject, target: ShellAddress, count: number) {
    await shell.saved()
    const copying = conversation.host.state.copyShell(shell.spec.key!, target.spec.key, count)
    return copying.then(({ kind }) => kind, String)
  },
}
