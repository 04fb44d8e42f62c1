import type { CellResult } from '../../src/output/types.ts'
import type { Call } from './call.ts'
import type { Twist } from './dialects.ts'
import type { Diary } from './diary.ts'
import type { Findings } from './findings.ts'
import type { Product } from './product.ts'
import type { Random } from './random.ts'

/** A conversation, as a fault sees it. */
export interface Target {
  diary: Diary
  /** Those that are under way. */
  calls: Call[]
}

/** What the conversations and the faults of a run share. */
export interface World {
  product: Product
  /** Where the workspaces go. */
  folder: string
  random: Random
  findings: Findings
  /** The short form has the small image, which lacks pandas. */
  short: boolean
  /** In pods, every workspace is copied. */
  pods: boolean
  /** Has the faults that strike all conversations. */
  everyone: Diary
  /** The conversations that may have a container, by id. */
  targets: Map<string, Target>
  /** Faults that wait for a cell to carry them. */
  planted: { twist: Twist; settle(result: CellResult | undefined): void }[]
}
