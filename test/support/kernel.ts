import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { type Kernel, type KernelOptions, openKernel } from '../../src/library.ts'
import { renderResult } from '../../src/output/render.ts'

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

/** The note comes with whichever result follows the save, and that may be another test's. */
function withoutNotesOfUnsavedValues(kernel: TestKernel): TestKernel {
  const run: Kernel['run'] = async (code, options) => {
    const found = await kernel.run(code, options)
    const result = { ...found, notes: found.notes.filter(note => !note.startsWith('These cannot be saved')) }
    return { ...result, text: renderResult(result) }
  }
  return { ...kernel, run, text: async code => (await run(code)).text }
}

/** One kernel for all tests of a file or a `describe`. Its members exist once the tests run. */
export function sharedKernel(options: KernelOptions | (() => KernelOptions) = {}): TestKernel {
  const shared = {} as TestKernel
  let root: string
  beforeAll(async () => {
    root = newFolder()
    const kernel = await open(root, typeof options === 'function' ? options() : options)
    Object.assign(shared, withoutNotesOfUnsavedValues(kernel))
  })
  afterAll(async () => {
    await shared.close?.()
    remove(root)
  })
  return shared
}
