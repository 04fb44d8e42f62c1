// Gives a library kernel that has not started yet the state of another.
import { hasHome, inheritPackages, keepHomePackages } from '../core/homes.ts'
import { KernelError } from '../support/errors.ts'
import { unlessAborted } from '../support/waiting.ts'
import type { KernelParts } from './leftovers.ts'

export interface CopyOptions {
  signal?: AbortSignal
  /** Called once it is certain that whatever the fork has stored is this copy's. */
  onOwnState(): void
}

const TAKEN = 'the new id is in use, or has state of its own. Choose another.'

const refused = (reason: string) => new KernelError('fork-refused', `This kernel cannot be forked: ${reason}`)

/** Takes its place in the parent's queue at once, so that the copy follows earlier cells and no later one. */
export async function copyKernel(parent: KernelParts, fork: KernelParts, options: CopyOptions): Promise<void> {
  const begun = Promise.withResolvers<void>()
  const copied = parent[1].whileSaved(() => {
    begun.resolve()
    return copy(parent, fork, options)
  })
  // A copy that has begun must have ended before it is deleted.
  await unlessAborted(options.signal, Promise.race([begun.promise, copied]))
  await copied
}

async function copy([parent, source]: KernelParts, [fork, target]: KernelParts, options: CopyOptions): Promise<void> {
  const { config, state } = parent.host
  const { signal } = options
  const { executionCount, snapshotFailure } = await source.status()
  signal?.throwIfAborted()
  if (!config.snapshot) throw refused('its variables are copied from a snapshot, and `snapshot` is false.')
  if (snapshotFailure) throw refused(`its variables are not being saved (${snapshotFailure}).`)
  const lock = state.lockOf(target.spec.key!)
  if (hasHome(fork) || !(await lock.acquire())) throw refused(TAKEN)
  const { kind } = await state.copyShell(source.spec.key!, target.spec.key!).finally(() => lock.release())
  if (kind === 'target-exists') throw refused(TAKEN)
  options.onOwnState()
  if (kind === 'expired' && executionCount > 0) throw refused('it has no snapshot. Run a cell, and try again.')
  const version = await keepHomePackages(parent, signal)
  if (version && (await inheritPackages(fork, parent, version, signal)) !== 'copied') {
    throw refused('its packages changed while they were copied. Try again.')
  }
}
