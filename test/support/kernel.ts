import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { type Kernel, type KernelOptions, openKernel } from '../../src/library.ts'

export interface TestKernel extends Kernel {
  workspace: string
  snapshotDir: string
  /** What the model would read for this cell. */
  text(code: string): Promise<string>
}

function newFolder() {
  return realpathSync(mkdtempSync(join(tmpdir(), 'kernelbox-test-')))
}

function remove(folder: string) {
  rmSync(folder, { recursive: true, force: true })
}

/** A folder that goes when the test ends. */
export function scratchFolder(): string {
  const folder = newFolder()
  onTestFinished(() => remove(folder))
  return folder
}

async function open(root: string, options: KernelOptions): Promise<TestKernel> {
  const { workspace = join(root, 'workspace'), snapshotDir = join(root, 'state') } = options
  if (!options.workspace) mkdirSync(workspace)
  const kernel = await openKernel({ ...options, workspace, snapshotDir })
  return { ...kernel, workspace, snapshotDir, text: async code => (await kernel.run(code)).text }
}

/** A real kernel in a workspace of its own. Both go when the test ends. */
export async function testKernel(options: KernelOptions = {}): Promise<TestKernel> {
  const kernel = await open(scratchFolder(), options)
  onTestFinished(() => kernel.close())
  return kernel
}

/** One kernel for all tests of a file or a `describe`. Its members exist once the tests run. */
export function sharedKernel(options: KernelOptions | (() => KernelOptions) = {}): TestKernel {
  const shared = {} as TestKernel
  let root: string
  beforeAll(async () => {
    root = newFolder()
    Object.assign(shared, await open(root, typeof options === 'function' ? options() : options))
  })
  afterAll(async () => {
    await shared.close?.()
    remove(root)
  })
  return shared
}
