// Gives a live shell the variables of a background cell that has ended.
import type { Failure, Merged } from '../../output/background-notes.ts'
import type { BackgroundResults } from '../../snapshots/background-folder.ts'
import type { RecoveryState } from '../../snapshots/recovery.ts'
import { isVariable } from '../../snapshots/snapshot.ts'
import type { SnapshotStore } from '../../snapshots/store.ts'
import type { KernelConfig } from '../../config.ts'
import { LOSS_REASONS } from '../../output/restart-notice.ts'
import type { Part } from '../../protocol/frames.ts'
import { ignore, unlessAborted } from '../../support/waiting.ts'
import { outcomeOf } from '../restore.ts'
import type { ShellStateMachine } from '../shell-state.ts'
import type { Bridge } from '../types.ts'

export interface MergingShell {
  machine: ShellStateMachine
  recovery: RecoveryState
  config: KernelConfig
  bridge?: Bridge
  signal: AbortSignal
}

/** Returns nothing when the caller gave up, or the kernel had died before. It counts as a cell. */
export async function mergeVariables(
  { changed, unsaved }: BackgroundResults,
  source: SnapshotStore,
  { machine, recovery, config, bridge, signal }: MergingShell,
): Promise<Merged | Failure | undefined> {
  await source.load()
  const { latest } = source
  if (!latest) return { kind: 'not-merged', reason: LOSS_REASONS.damagedChunk }
  await unlessAborted(signal, machine.connection!.snapshotReceived()).catch(ignore)
  if (signal.aborted || machine.state !== 'ready') return undefined
  const names = changed.map(({ name }) => name)
  const clashes = withSpareNames(mayHaveChanged(changed, recovery), new Set([...recovery.names, ...names]))
  const earlier = partsAtStart(source, new Set(clashes.map(({ name }) => name)))
  const merge = { head: latest.summary.head, parts: latest.partsOf(new Set(names)), clashes, earlier }
  const groups = recovery.snapshots?.latest?.parts.map(part => part.names.filter(isVariable)) ?? []
  const readChunk = (hash: string) => source.readChunk(hash)
  const report = await machine.runCell({ code: '', value: 'repr', merge }, { bridge, signal, readChunk })
  if (report.neverReachedKernel || report.notBegun || (signal.aborted && report.done?.outcome !== 'ok'))
    return undefined
  if (report.death) return { kind: 'died-merging', cause: report.death.cause }
  const { lost, failure } = outcomeOf(report, config)
  if (failure !== undefined) return { kind: 'not-merged', reason: failure }
  const present = new Set(recovery.names)
  // The kernel binds a spare name only where it finds that both sides have changed the value.
  const real = clashes.filter(({ spare }) => present.has(spare))
  const notTaken = new Set([...[...real, ...lost].map(({ name }) => name), ...(report.done!.leftAlone ?? [])])
  const taken = names.filter(name => !notTaken.has(name))
  return {
    taken,
    clashes: real,
    lost: [...unsaved, ...lost],
    holders: holdersOf(new Set(taken), new Set(names), groups),
  }
}

/** The variables that have come to share objects with those that were replaced, since the background cell began. */
function holdersOf(taken: Set<string>, incoming: Set<string>, groups: string[][]): string[] {
  const replaced = groups.filter(group => group.some(name => taken.has(name)))
  return replaced.flat().filter(name => !incoming.has(name))
}

/** The shell's live variables that are not known to be as the background cell found them. */
function mayHaveChanged(changed: BackgroundResults['changed'], recovery: RecoveryState): string[] {
  const latest = recovery.snapshots?.latest
  const isBehind = (latest?.summary.count ?? 0) !== recovery.position
  const [live, now] = [new Set(recovery.names), latest?.fingerprints]
  const unsaved = new Set(latest?.skippedVariables.map(({ name }) => name))
  return changed
    .filter(({ name, before }) => live.has(name) && (isBehind || unsaved.has(name) || now?.get(name) !== before))
    .map(({ name }) => name)
}

function withSpareNames(names: string[], taken: Set<string>): Merged['clashes'] {
  return names.map(name => {
    let spare = `${name}_background`
    for (let number = 2; taken.has(spare); number++) spare = `${name}_background${number}`
    return { name, spare }
  })
}

function partsAtStart(source: SnapshotStore, names: Set<string>): Part[] {
  try {
    return source.undoTarget(1).snapshot.partsOf(names)
  } catch {
    // That state was not kept, so each of these names counts as a clash.
    return []
  }
}
