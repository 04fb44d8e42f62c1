import type Docker from 'dockerode'
import { onTestFinished, vi } from 'vitest'
import { Engine } from '../../src/runtime/docker/index.ts'
import type { RunResult } from '../../src/library.ts'
import type { TestKernel } from './kernel.ts'

/** Starts a cell that prints `started`, and resolves when it has. */
export async function begin(kernel: TestKernel, code: string): Promise<{ abort(): void; result: Promise<RunResult> }> {
  const controller = new AbortController()
  const started = Promise.withResolvers<unknown>()
  let printed = ''
  const result = kernel.run(code, {
    signal: controller.signal,
    onOutput: ({ text }) => (printed += text).includes('started\n') && started.resolve(undefined),
  })
  await Promise.race([started.promise, result])
  return { abort: () => controller.abort(), result }
}

/** Runs a cell that prints `started`, and interrupts it then. */
export async function interrupt(kernel: TestKernel, code: string): Promise<RunResult> {
  const { abort, result } = await begin(kernel, code)
  abort()
  return result
}

/** The containers that have this workspace, on the engine that DOCKER_HOST names. */
export async function containersOf({ workspace }: { workspace: string }): Promise<Docker.Container[]> {
  const { docker } = await Engine.connect(60_000)
  const all = await docker.listContainers({ all: true, filters: { label: ['dsh-kernelbox'] } })
  const own = all.filter(({ Mounts }) => Mounts.some(mount => mount.Destination === workspace))
  return own.map(({ Id }) => docker.getContainer(Id))
}

/** For what announces itself by no event. */
export function until<T>(check: () => T | Promise<T>): Promise<T> {
  return vi.waitFor(check, { timeout: 60_000, interval: 25 })
}

/** A promise that is settled by hand, and at the latest when the test ends. */
export function gate(): PromiseWithResolvers<void> {
  const resolvers = Promise.withResolvers<void>()
  onTestFinished(() => resolvers.resolve())
  return resolvers
}
