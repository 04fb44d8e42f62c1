import type { OutputBudget } from '../../snapshots/output-budget.ts'
import type { SnapshotBudget } from '../../snapshots/budget.ts'
import type { HostApprovals } from '../host-approvals.ts'
import type { KernelHost } from '../host.ts'
import { HomeLimit } from './home-limit.ts'

/** What holds one conversation to `diskMb`. */
export interface DiskLimit {
  home: HomeLimit
  snapshots: SnapshotBudget
  outputs: OutputBudget
}

/** Nothing without that key. */
export function diskLimitOf(host: KernelHost, home: string, approvals: HostApprovals): DiskLimit | undefined {
  const { diskMb } = host.config
  if (diskMb === undefined) return undefined
  return { home: new HomeLimit(host, home, diskMb, approvals), ...host.state.budgetsOf(home, diskMb) }
}
