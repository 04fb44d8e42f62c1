// The host's side of image/packages.py, which keeps versions of a home's installed packages for forks.
import { z } from 'zod'
import type { SandboxSpec } from '../runtime/types.ts'
import { RuntimeError } from '../support/errors.ts'
import { onAbort } from '../support/waiting.ts'
import type { KernelHost } from './host.ts'

/** The version of a home in which nothing is installed. */
export const NO_PACKAGES = 'none'

export const packagesVersion = z.string().regex(/^(none|[\da-f]{16})$/)
/** `edited`: a large file has been changed in place since that version was kept. */
export const packagesCopy = z.enum(['copied', 'edited', 'gone'])
export type PackagesCopy = z.output<typeof packagesCopy>

const TASK_MS = 600_000
const ANSWER_CHARS = 200

/** Keeps the packages of `spec.home` as they are now, and returns the name of that version. */
export function keepPackages(host: KernelHost, spec: SandboxSpec, signal?: AbortSignal): Promise<string> {
  return runTask(host, { ...spec, task: { args: ['keep', limitOf(host)] } }, packagesVersion, signal)
}

/** Installs, in `spec.home`, a version that another home has kept. */
export async function copyPackages(
  host: KernelHost,
  spec: SandboxSpec,
  { home, version }: { home: string; version: string },
  signal?: AbortSignal,
): Promise<PackagesCopy> {
  if (version === NO_PACKAGES) return 'copied'
  return runTask(
    host,
    { ...spec, task: { args: ['copy', limitOf(host), version], sourceHome: home } },
    packagesCopy,
    signal,
  )
}

/** In MB, and 0 for none. */
function limitOf({ config }: KernelHost): string {
  return String(config.diskMb ?? 0)
}

async function runTask<Answer>(
  host: KernelHost,
  spec: SandboxSpec,
  schema: z.ZodType<Answer>,
  signal?: AbortSignal,
): Promise<Answer> {
  const { runtime, clock, onProgress } = host
  const sandbox = await runtime.start(spec, { signal, onProgress })
  const kill = () => void sandbox.kill()
  const timer = clock.after(TASK_MS, kill)
  const stopListening = onAbort(signal, kill)
  let printed = ''
  sandbox.stream.on('data', (bytes: Buffer) => (printed = (printed + bytes.toString()).slice(0, ANSWER_CHARS)))
  const { exitCode, problem } = await sandbox.ended
  timer.cancel()
  stopListening()
  const answer = schema.safeParse(printed.trim())
  if (exitCode === 0 && answer.success) return answer.data
  signal?.throwIfAborted()
  const cause = printed.trim() || problem || `it took more than ${TASK_MS / 60_000} minutes, or ran out of memory`
  throw new RuntimeError(`The installed packages could not be copied: ${cause}`)
}
