import { mkdirSync } from 'node:fs'
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { type KernelConfigInput, kernelConfigSchema } from '../../src/config.ts'
import { renderResult } from '../../src/kernel/render.ts'
import type { ShellSpec } from '../../src/kernel/shell.ts'
import { Site } from '../../src/kernel/site.ts'
import { Tree } from '../../src/kernel/tree.ts'
import type { CellRequest } from '../../src/kernel/types.ts'
import { scratchFolder } from './kernel.ts'

/** A conversation tree, for tests that need more than one shell. It starts nothing until a cell runs. */
export function testTree(config: KernelConfigInput = {}) {
  const root = scratchFolder()
  const workspace = join(root, 'workspace')
  mkdirSync(workspace)
  const site = new Site(kernelConfigSchema.parse({ snapshotDir: join(root, 'state'), ...config }))
  const tree = new Tree(site, randomUUID(), { workspace, readOnly: false })
  onTestFinished(() => tree.close({ forget: true }))

  /** A function that runs cells in the shell of that name. */
  const shell =
    (key: string, spec: Partial<ShellSpec> = {}) =>
    async (code: string, request: Partial<CellRequest> = {}) => {
      const result = await tree.shell({ language: 'python', key, ...spec }).run({ code, value: 'repr', ...request })
      return { ...result, text: renderResult(result) }
    }
  return { tree, workspace, shell }
}
