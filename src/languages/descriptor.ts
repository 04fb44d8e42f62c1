import type { BoundTool, KernelCommand } from '../protocol/frames.ts'

/** All that the host knows of a language. Its kernel is in a folder of `image`. */
export interface LanguageDescriptor {
  /** What messages call its kernel. */
  kernelName: string
  /** Of the scripts that `kernelbox run` takes. */
  extensions: string[]
  /** `memoryMb` is absent where memory has no limit. */
  command(settings: { nodePath: string; memoryMb?: number }): KernelCommand
  /** Whether all of its shells in a container run in one kernel process. They then have `__dsh__.shared`. */
  sharesProcess: boolean
  /** Past this number in a container, the idlest shell is saved and disconnected until its next cell. */
  maxConnectedShells: number
  /** Whether a cell begins only when the snapshot of the cell before it has been sent. */
  cellsWaitForSave: boolean
  /** For the description of `run_kernel_code`. */
  usageHint: string
  /** How a cell reaches this tool. */
  toolHint(tool: BoundTool): string
  /** Notes for names that are not defined until a cell does something first. */
  nameHints: ReadonlyMap<string, string>
}
