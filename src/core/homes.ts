// Takes installed packages from one conversation's home to another's.
import type { SandboxSpec } from '../runtime/types.ts'
import { storageId, UNUSED_HOME } from '../snapshots/state-folder.ts'
import type { Conversation } from './conversation.ts'
import { copyPackages, keepPackages, NO_PACKAGES, type PackagesCopy } from './packages.ts'

/** A conversation, which need not be open. */
export type HomeOwner = Pick<Conversation, 'host' | 'id' | 'placement'>

export function hasHome({ host, id }: HomeOwner): boolean {
  return host.state.keepsHome(storageId(id))
}

/** Keeps its packages as they are now. Returns the name of that version, or nothing if it has no home. */
export async function keepHomePackages(owner: HomeOwner, signal?: AbortSignal): Promise<string | undefined> {
  return hasHome(owner) ? keepPackages(owner.host, specOf(owner), signal) : undefined
}

export async function inheritPackages(
  fork: HomeOwner,
  parent: HomeOwner,
  version: string,
  signal?: AbortSignal,
): Promise<PackagesCopy> {
  if (version !== NO_PACKAGES && !hasHome(parent)) return 'gone'
  // A sweep would take a home that is not marked.
  await fork.host.state.markUsed(storageId(fork.id), [], UNUSED_HOME)
  return copyPackages(fork.host, specOf(fork), { home: storageId(parent.id), version }, signal)
}

function specOf({ id, placement }: HomeOwner): SandboxSpec {
  return { home: storageId(id), conversation: id, ...placement }
}
