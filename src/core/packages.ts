// The host's side of image/packages.py, which keeps versions of a home's installed packages for forks.
import { z } from 'zod'
import type { Runtime, SandboxSpec, StartOptions } from '../runtime/types.ts'
import { RuntimeError } from '../support/errors.ts'
import { onAbort } from '../support/waiting.ts'

/** The version of a home in which nothing is installed. */
export const NO_PACKAGES = 'none'

export const packagesVersion = z.string().regex(/^(none|[\da-f]{16})$/)
/** `edited`: a large file has been changed in place since that version was kept. */
export const packagesCopy = z.enum(['copied', 'edited', 'gone'])
export type PackagesCopy = z.output<typeof packagesCopy>

const TASK_MS = 600_000
const ANSWER_CHARS = 200

/** Keeps the packages of `spec.home` as they are now, and returns the name of that version. */
export function keepPackages(runtime: Runtime, spec: SandboxSpec, options: StartOptions): Promise<string> {
  return runTask(runtime, { ...spec, task: { args: ['keep'] } }, packagesVersion, options)
}

/** Installs, in `spec.home`, a version that another home has kept. */
export async function copyPackages(
  runtime: Runtime,
  spec: SandboxSpec,
  { home, version }: { home: string; version: string },
  options: StartOptions,
): Promise<PackagesCopy> {
  if (version === NO_PACKAGES) return 'copied'
  return runTask(runtime, { ...spec, task: { args: ['copy', version], sourceHome: home } }, packagesCopy, options)
}

async function runTask<Answer>(
  runtime: Runtime,
  spec: SandboxSpec,
  schema: z.ZodType<Answer>,
  options: StartOptions,
): Promise<Answer> {
  const sandbox = await runtime.start(spec, options)
  const kill = () => void sandbox.kill()
  const timer = setTimeout(kill, TASK_MS)
  const stopListening = onAbort(options.signal, kill)
  let printed = ''
  sandbox.stream.on('data', (bytes: Buffer) => (printed = (printed + bytes.toString()).slice(0, ANSWER_CHARS)))
  const { exitCode, problem } = await sandbox.ended
  clearTimeout(timer)
  stopListening()
  const answer = schema.safeParse(printed.trim())
  if (exitCode === 0 && answer.success) return answer.data
  options.signal?.throwIfAborted()
  const cause = printed.trim() || problem || `it took more than ${TASK_MS / 60_000} minutes, or ran out of memory`
  throw new RuntimeError(`The installed packages could not be copied: ${cause}`)
}
