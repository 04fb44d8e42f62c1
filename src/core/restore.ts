// Fills the namespace of a new connection: first `preload`, then the snapshot.
import { constants } from 'node:os'
import type { KernelConfig } from '../config.ts'
import { cellRefusals } from '../output/refusals.ts'
import { LOSS_REASONS } from '../output/restart-notice.ts'
import { type JobReport, resultOf } from '../output/result.ts'
import type { RecoveryState, RestoreOutcome } from '../snapshots/recovery.ts'
import type { JobOptions } from './job.ts'
import type { ShellConnection } from './shell-connection.ts'

const FAILURE_CHARS = 200

export interface RestoreOptions extends JobOptions {
  /** The only code that will run, which spares the kernel the large variables that it cannot reach. */
  onlyFor?: string
}

/** Returns nothing when the kernel died or the caller gave up. Another connection may then try again. */
export async function fillNamespace(
  connection: ShellConnection,
  recovery: RecoveryState,
  preload: string | undefined,
  config: KernelConfig,
  { onlyFor, ...options }: RestoreOptions,
): Promise<{ preloaded: string[]; outcome?: RestoreOutcome } | undefined> {
  const preloaded = preload ? await runPreload(connection, preload, config, options) : []
  if (!preloaded) return undefined
  const { snapshots: store, valuesToSkip: skip } = recovery
  if (!recovery.hasRunCells || !store?.latest) return { preloaded }
  if (!skip) return { preloaded, outcome: { lost: [], notes: [], failure: LOSS_REASONS.keptKilling } }
  const { summary, parts } = store.latest
  const report = await connection.run(
    { type: 'restore', head: summary.head, parts: summary.legacy ? [] : parts, count: summary.count, skip, onlyFor },
    { ...options, readChunk: hash => store.readChunk(hash) },
  )
  const { done } = report
  if (!done || done.outcome === 'interrupted') {
    const cause = report.death?.cause
    const mayBeFromOutside = cause?.kind === 'kernel-killed' && cause.signal === constants.signals.SIGKILL
    if (isValueToBlame(report)) recovery.valueKilledKernel(report.restoring ?? '', mayBeFromOutside)
    return undefined
  }
  return { preloaded, outcome: outcomeOf(report, config) }
}

/** Of a restore that was answered. */
export function outcomeOf(report: JobReport, config: KernelConfig): RestoreOutcome {
  const { outcome, names, lost = [] } = report.done!
  const lastLine = () => resultOf(report, config).traceback.split('\n').at(-1)!.slice(0, FAILURE_CHARS)
  return { names, lost, notes: report.output.notes, failure: outcome === 'ok' ? undefined : lastLine() }
}

/** Only a hang, the kernel's own death or a lack of memory can be the fault of the value that was being restored. */
function isValueToBlame({ done, death, interruption, neverReachedKernel }: JobReport): boolean {
  if (neverReachedKernel || done?.blocked) return false
  return interruption === 'timeout' || !!death?.reached || death?.cause.kind === 'container-out-of-memory'
}

/** Returns the names that it defined. */
async function runPreload(
  connection: ShellConnection,
  code: string,
  config: KernelConfig,
  options: JobOptions,
): Promise<string[] | undefined> {
  const report = await connection.run({ type: 'run', code, count: 0, value: 'repr' }, options)
  if (report.done?.outcome === 'ok') return report.done.names ?? []
  if (report.neverReachedKernel || report.interruption === 'abort') return undefined
  const { stderr, traceback } = resultOf(report, config)
  throw cellRefusals.preloadFailed([stderr, traceback].filter(Boolean).join('\n'))
}
