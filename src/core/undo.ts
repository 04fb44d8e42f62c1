// Takes a shell back to an earlier snapshot: in place if its kernel lives, and otherwise at its next restore.
import type { KernelConfig } from '../config.ts'
import { describeCause } from '../output/causes.ts'
import { undoRefusals } from '../output/refusals.ts'
import type { Undo } from '../output/undo-notice.ts'
import type { RecoveryState } from '../snapshots/recovery.ts'
import { isVariable } from '../snapshots/snapshot.ts'
import type { UndoTarget } from '../snapshots/undo-target.ts'
import { ignore, unlessAborted } from '../support/waiting.ts'
import type { Lease } from './container-lifecycle.ts'
import { outcomeOf } from './restore.ts'
import type { ShellStateMachine } from './shell-state.ts'
import type { Bridge } from './types.ts'

export interface UndoOptions {
  signal?: AbortSignal
  /** Without it, the shell keeps the tools of its last cell. */
  bridge?: Bridge
}

interface UndoneShell {
  machine: ShellStateMachine
  recovery: RecoveryState
  config: KernelConfig
  /** Of the container that takes cells, if one runs. */
  lease?: Lease
}

type Effects = Pick<Undo, 'deleted' | 'left' | 'older' | 'lost' | 'kernelNotes'>

/** Throws a `KernelError` when that state was not kept, or the undo did not finish. */
export async function undoCells(
  cells: number,
  shell: UndoneShell,
  options: UndoOptions & { signal: AbortSignal },
): Promise<Undo> {
  const { machine, recovery, lease } = shell
  const store = recovery.snapshots
  if (!store) throw undoRefusals.snapshotsOff()
  if (machine.connection) await unlessAborted(options.signal, machine.connection.snapshotReceived()).catch(ignore)
  if (options.signal.aborted) throw undoRefusals.cancelled()
  const target = store.undoTarget(cells)
  const { snapshot } = target
  const { latest } = store
  const unsaved = new Set(latest?.skippedVariables.map(({ name }) => name))
  const differing = snapshot.variables.filter(name => !latest?.agreesWith(snapshot, name) || unsaved.has(name))
  const isLive = lease && machine.isReadyIn(lease.container)
  // A kernel can turn only into a snapshot that has parts.
  const inPlace = isLive && !snapshot.isBlank && !snapshot.summary.legacy
  const effects = await (inPlace ? undoInPlace(target, shell, options) : undoInStore(target, shell, !!isLive))
  const notBack = new Set([...effects.left, ...effects.lost.map(({ name }) => name)])
  return { cells, asOf: snapshot.summary.count, putBack: differing.filter(name => !notBack.has(name)), ...effects }
}

async function undoInPlace(
  target: UndoTarget,
  { machine, recovery, config }: UndoneShell,
  options: UndoOptions,
): Promise<Effects> {
  const store = recovery.snapshots!
  const { summary, parts, skippedVariables } = target.snapshot
  const { head, count } = summary
  const before = new Set(recovery.names)
  const left = skippedVariables.map(({ name }) => name).filter(name => before.has(name))
  const report = await machine.run(
    { type: 'restore', head, parts, count, skip: [], undo: { leave: left } },
    { ...options, readChunk: hash => store.readChunk(hash) },
  )
  if (!report.done) throw undoRefusals.unfinished(describeCause(report.death!.cause))
  const { names = [...before], lost, notes, failure } = outcomeOf(report, config)
  if (failure !== undefined) {
    if (report.notBegun) throw undoRefusals.cancelled()
    // The kernel may have deleted variables and not loaded them yet.
    machine.discard()
    recovery.kernelLost({ kind: 'undo' })
    throw undoRefusals.unfinished(report.interruption ? 'it was interrupted' : failure)
  }
  recovery.undone(target, { names, left })
  const present = new Set(names)
  const losses = [
    ...lost.filter(({ name }) => isVariable(name)),
    ...skippedVariables.filter(({ name }) => !present.has(name)),
  ]
  const deleted = [...before].filter(name => !present.has(name) && !target.snapshot.has(name))
  const older = skippedVariables.flatMap(({ asOf, ...loss }) =>
    asOf && present.has(loss.name) && !before.has(loss.name) ? { ...loss, asOf } : [],
  )
  return { deleted, left, older, lost: losses, kernelNotes: notes }
}

/** The notice of the next restore names what does not come back. */
async function undoInStore(target: UndoTarget, { machine, recovery }: UndoneShell, isLive: boolean): Promise<Effects> {
  const known = new Set([...target.snapshot.variables, ...target.snapshot.skippedVariables.map(({ name }) => name)])
  const deleted = recovery.names.filter(name => !known.has(name))
  if (isLive) {
    machine.discard()
    recovery.kernelLost({ kind: 'undo' })
  } else if (machine.state !== 'warm') {
    await machine.leave()
  }
  recovery.undone(target)
  return { deleted, left: [], older: [], lost: [], kernelNotes: [] }
}
