import type { Duplex } from 'node:stream'
import type { Guard, GuardName } from './guards/report.ts'

/** The folder that cells work in, and whether they may write to it. */
export interface Placement {
  workspace: string
  readOnly: boolean
}

/** What one sandbox is for. */
export interface SandboxSpec extends Placement {
  /** Names the writable home, which outlives the sandbox. Lowercase hex. */
  home: string
  /** Labels the sandbox for people who list them. */
  conversation: string
  /** Runs image/packages.py in place of the supervisor. It can read `sourceHome`, whose path is its last argument. */
  task?: { args: string[]; sourceHome?: string }
}

export interface StartOptions {
  /** Gives up the start and leaves nothing behind. A build that others wait for goes on. */
  signal?: AbortSignal
  /** Receives lines for a person to read while an image is built or pulled. */
  onProgress?: (line: string) => void
  /** No cell will run in it, so a copy of the workspace may stay empty. */
  withoutFiles?: boolean
}

/** Why a sandbox ended. The facts are independent of each other. */
export interface Ending {
  exitCode?: number
  outOfMemory: boolean
  /** What the runtime knows beyond that, with the remedy: a lost engine, an unseen workspace, the last of stderr. */
  problem?: string
}

/** A change on the host that only a new sandbox can follow. */
export type MountChange =
  | { kind: 'host-venv-made' }
  | { kind: 'hidden-path-appeared' | 'hidden-path-replaced' | 'folder-closed'; path: string }
  | { kind: 'source-replaced' | 'mount-detached'; path: string }
  | { kind: 'mounts-unchecked'; problem: string }

export interface Outdated {
  cause: MountChange
  /** A guard no longer holds, so the sandbox must end even if cells are running in it. */
  unsafe: boolean
}

/** What a sandbox can do with a path of the host. A path that is hidden is `hidden` even outside the workspace. */
export type Access = 'writable' | 'readable' | 'hidden' | 'outside'

/**
 * Answers for a path that need not exist, after following its symlinks. A relative path starts at the workspace.
 * It remembers the folders that it has resolved, so use it for one batch of paths, and then get another.
 */
export type AccessRules = (path: string) => Access

/** The stdio of image/meter.py. It ends when that process does, and never emits an error. */
export interface MeterStream extends Duplex {
  readonly stderrTail: string
  /** Closes the connection. */
  finish(): Promise<void>
}

/** A file that both sides changed. Paths in a report are relative to the workspace, and may come from a cell. */
export interface SyncConflict {
  /** Holds the host's version, on both sides. */
  path: string
  /** Holds the container's version, on both sides. Absent when one side had deleted it: the other's is then at `path`. */
  keptAs?: string
}

export type SyncRefusalReason =
  /** `hide` covers the path. */
  | 'hidden'
  /** The workspace is read-only, or an entry of `mounts` makes this part of it so. */
  | 'read-only'
  /** It would exceed `syncMaxMb`. */
  | 'too-large'
  /** It would exceed the number of files that a copy may have. */
  | 'too-many'
  /** A socket, a pipe or a device, or a name that the other side cannot hold. */
  | 'unsupported'
  /** It could not be read or written. */
  | 'failed'

/** A change that stays on the side that made it. */
export interface SyncRefusal {
  path: string
  /** The side that did not get it. */
  to: 'host' | 'container'
  reason: SyncRefusalReason
  /** For `failed`: the system's code, such as ENOSPC. */
  code?: string
}

/** What a sync did not simply carry over. Each thing is in one report only, until that path changes again. */
export interface SyncReport {
  conflicts: SyncConflict[]
  refused: SyncRefusal[]
  /** How many more of each there were than the lists hold. */
  unlisted?: { conflicts: number; refused: number }
  /** How many refused changes exist only in the container. It is in every report until there are none. */
  unsynced?: number
}

/** Keeps a sandbox's copy of the workspace and the host's folder the same. */
export interface WorkspaceSync {
  /**
   * Carries over, in both directions, all that had changed when it was called. Calls may overlap. It rejects with a
   * `RuntimeError` if it could not finish, or soon after the signal fires. Nothing is lost by that: the next call
   * goes on from there, with a new agent if the old one has ended, and its report has what this one would have had.
   */
  run(signal?: AbortSignal): Promise<SyncReport>
  /** Ends the agent without another sync. It never rejects. */
  close(): Promise<void> | void
}

/** A running supervisor, with whatever contains it. */
export interface Sandbox {
  readonly id: string
  /** The image, or what stands in for one. */
  readonly image: string
  /** Where it runs, for a person who wants to find it there. */
  readonly place?: string
  /** The supervisor's stdin and stdout. It honours backpressure, and its failures surface in `ended`. */
  readonly stream: Duplex
  /** False from the first sign of its end. `ended` may take seconds more, to clean up and to learn the cause. */
  readonly running: boolean
  /** What the check at its start found. Absent where nothing contains it, and when it ended before the check. */
  readonly guards?: readonly Guard[]
  /** For the user, when it runs without a limit that `waive` does not name. */
  readonly warning?: string
  /** Is called when a result has had the warning. */
  onWarned?: () => void
  /** Settles once the sandbox is gone and its output has been read. It never rejects. */
  readonly ended: Promise<Ending>
  /** Present when it has a copy of the workspace. The first copy is complete, and the runtime closes it at the end. */
  readonly sync?: WorkspaceSync
  /** Looks whether its mounts still fit the host's files. It is cheap enough for every cell, and never rejects. */
  outdated?(): Promise<Outdated | undefined>
  /** Runs image/meter.py beside a supervisor that is ready, on a stream of its own. `diskMb` needs it. */
  startMeter?(): Promise<MeterStream>
  /** Sends SIGTERM. It neither waits for the end nor rejects. */
  stop(): Promise<void>
  /** Ends the sandbox by force, even a paused one. `ended` follows in bounded time, whatever the engine does. */
  kill(): Promise<void>
  /** Bytes of memory in use, where the runtime can tell. */
  memoryBytes(): Promise<number | undefined>
}

/** What a runtime does under a given config. Code outside this folder asks these, and never which runtime it has. */
export interface Capabilities {
  /** Cells run in an image. They see only the workspace and the `mounts`, and the limits of the config hold. */
  contained: boolean
  /** Cells have no network of their own, and reach `allowHosts` through the proxy on the host. */
  proxied: boolean
  /** Each start checks that the proxy is the only way out. In a pod, `waive` can turn that check off. */
  isolated: boolean
  /** Its images and containers are on a Docker engine, where the command line can manage them. */
  usesEngine: boolean
  /** Whether cells in that workspace get a copy of it. Absent where they never do. */
  copies?(workspace: string): boolean
}

/** Where kernels run. */
export interface Runtime {
  readonly capabilities: Capabilities
  /** The limits of the config that its last sandbox was found to lack. */
  readonly absentLimits?: readonly GuardName[]
  /** Rejects with a `RuntimeError`, which is a `GuardError` when the sandbox is not what was asked for. */
  start(spec: SandboxSpec, options?: StartOptions): Promise<Sandbox>
  /** Where a sandbox sees that folder of the host, or nothing if it does not. */
  locate(placement: Placement, folder: string): Promise<string | undefined>
  /** By the same rules as a sandbox that started now. It rejects if those cannot be known. */
  accessRules(placement: Placement): Promise<AccessRules>
  /** Deletes a home that no sandbox uses. */
  discard(home: string): Promise<void>
  /** Removes the sandboxes that this user's dead harnesses left, and this store's unused homes that `keep` declines. */
  sweep(keep: (home: string) => boolean): Promise<{ sandboxes: string[]; homes: string[] }>
  /** Removes what its sandboxes shared, once they have ended. It never rejects, and the runtime may be used again. */
  close?(): Promise<void>
}

/** What a runtime needs to know of its host, beyond the config. */
export interface RuntimeHost {
  /** The folder that holds the snapshots. Homes belong to one store, so two harness homes never sweep each other's. */
  store: string
  /** Host paths that no sandbox may see, even inside its workspace or a mount. */
  secrets: string[]
  /** Whether the store knows that a cell has run with that home, perhaps under another runtime. */
  hasUsedHome?: (home: string) => Promise<boolean>
  /** Receives each warning for the user once. */
  onWarning?: (line: string) => void
  /** Wraps a command in the harness's sandbox, or rejects. Only the process runtime uses it. */
  confine?: (argv: string[], spec: SandboxSpec) => Promise<string[]>
}
