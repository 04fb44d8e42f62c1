import type { ListedSandbox } from '../../runtime/labels.ts'
import type { Check } from '../doctor-check.ts'

export interface Listed extends ListedSandbox {
  /** It is of no use to its harness, even if that is alive somewhere. */
  abandoned?: boolean
}

export interface PrunedImages {
  removed: string[]
  /** What was left alone, and why. */
  kept: string[]
}

/** What `doctor` says of the way in which a workspace reaches cells. */
export interface WorkspaceRoute {
  /** Follows "a cell read a file, and wrote one back". Absent for a folder that is simply mounted. */
  way?: string
  /** Cells write the host's own files and may not run as root, so root gets files with another owner. */
  neverRoot?: boolean
  /** Whole sentences, for a file that did not arrive, and for one with another owner. */
  remedies: Record<'workspace' | 'ownership', string>
}

/** What the commands need of the place where kernels run, beyond its `Runtime`. It connects at its first use. */
export interface Backend {
  /** The first checks of `doctor`. No start is tried after one of them has failed. */
  checks(signal: AbortSignal): AsyncGenerator<Check>
  /** Whose record of a sandbox is believed, where the sandbox cannot see a guard itself. */
  readonly authority: 'engine' | 'cluster'
  route(workspace: string): Promise<WorkspaceRoute>
  /** Present where the config decides whether a home outlives its sandbox. `doctor` then tries that. */
  readonly homeRemedy?: string
  /** Whether a sandbox can be given any file of this machine as a mount. */
  readonly mountsAnyFile: boolean
  /** The sandboxes of every user. */
  list(): Promise<Listed[]>
  /** Those of the state folder that a listed sandbox could be using. */
  homes(): Promise<string[]>
  /** With `all`, also the present image. */
  pruneImages?(all: boolean): Promise<PrunedImages>
  /** Resolves to the image's name. */
  buildImage(onProgress: (line: string) => void): Promise<string>
}
