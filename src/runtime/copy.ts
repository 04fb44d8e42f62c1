import type { KernelConfig } from '../config.ts'
import type { WorkspaceCopy } from './mounts/planner.ts'
import { PYTHON_FLAGS } from './payload.ts'
import { startSync, SYNC_AGENT } from './sync/index.ts'
import type { MeterStream, SandboxSpec, StartOptions, WorkspaceSync } from './types.ts'

export interface CopyOptions extends StartOptions {
  config: KernelConfig
  spec: SandboxSpec
  copy: WorkspaceCopy | undefined
  /** Runs a program in the sandbox, on a stream of its own. */
  exec(argv: string[]): Promise<MeterStream>
  /** The sandbox's. The sync closes then. */
  ended: Promise<unknown>
}

/**
 * Fills a sandbox's copy of the workspace, if it has one that cells will use. Its guards must have been checked, since
 * this sends the user's files.
 */
export async function syncCopy(options: CopyOptions): Promise<WorkspaceSync | undefined> {
  const { config, spec, copy, exec, ended, signal, onProgress, withoutFiles } = options
  if (!copy || spec.task || withoutFiles) return undefined
  const sync = await startSync({
    copy,
    maxMb: config.syncMaxMb,
    rules: copy.rules,
    openAgent: () => exec([config.pythonPath, ...PYTHON_FLAGS, ...SYNC_AGENT]),
    signal,
    onProgress,
  })
  void ended.then(() => sync.close())
  return sync
}
