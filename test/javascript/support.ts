import { expect } from 'vitest'
import type { KernelOptions, RunResult } from '../../src/library.ts'
import { writeInto } from '../support/files.ts'
import type { TestKernel } from '../support/kernel.ts'

export const javascript = {
  language: 'typescript',
  tools: {
    echo: { run: args => args },
    refuse: { run: () => Promise.reject(new Error('not today')) },
    never: { run: (_args, { signal }) => new Promise(resolve => signal.addEventListener('abort', resolve)) },
  },
} satisfies KernelOptions

/** The two can differ in version, and in how they were built. */
export const nodes: [string, KernelOptions][] = [
  ["the image's Node", javascript],
  ["the host's Node", { ...javascript, runtime: 'process', nodePath: process.execPath }],
]

/** The value of a cell that must succeed. */
export async function valueOf(kernel: TestKernel, code: string): Promise<string> {
  const result = await kernel.run(code)
  expect(result.status, result.text).toBe('ok')
  return result.value
}

export function writeFiles({ workspace }: Pick<TestKernel, 'workspace'>, files: Record<string, string>): void {
  writeInto(workspace, files)
}

/** Ends the kernel, and runs a cell in the next one. */
export async function afterExit(kernel: TestKernel, code: string): Promise<RunResult> {
  expect((await kernel.run('process.exit(1)')).status).toBe('worker-exit')
  return kernel.run(code)
}

export async function runAll(kernel: TestKernel, ...cells: string[]): Promise<void> {
  for (const cell of cells) await valueOf(kernel, cell)
}
