import { mkdirSync } from 'node:fs'
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { type KernelConfigInput, kernelConfigSchema } from '../../src/config.ts'
import { Conversation } from '../../src/core/conversation.ts'
import type { FollowOptions } from '../../src/core/execution.ts'
import type { CellRequest, ShellSpec } from '../../src/core/types.ts'
import { createHost } from '../../src/create-host.ts'
import { renderResult } from '../../src/output/render.ts'
import { scratchFolder } from './kernel.ts'

/** A conversation, for tests that need more than one shell. It starts nothing until a cell runs. */
export function testConversation(config: KernelConfigInput = {}) {
  const root = scratchFolder()
  const workspace = join(root, 'workspace')
  mkdirSync(workspace)
  const host = createHost(kernelConfigSchema.parse({ snapshotDir: join(root, 'state'), ...config }))
  const conversation = new Conversation(host, randomUUID(), { workspace, readOnly: false })
  onTestFinished(() => conversation.close({ forget: true }))

  /** A function that runs cells in the shell of that name. */
  const shell =
    (key: string, spec: Partial<ShellSpec> = {}) =>
    async (code: string, request: Partial<CellRequest & FollowOptions> = {}) => {
      const result = await conversation
        .shell({ language: 'python', key, ...spec })
        .run({ code, value: 'repr', ...request })
      return { ...result, text: renderResult(result) }
    }
  return { conversation, workspace, shell }
}
