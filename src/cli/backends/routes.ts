import type { WorkspaceRoute } from './types.ts'

export const MOUNTED: WorkspaceRoute = {
  remedies: {
    workspace:
      'Check that the engine shares this very folder for writing, and that `workspaceMap` and `mounts` are right.',
    ownership:
      "Use a rootless engine of your own or the system's engine, and a folder on a file system that keeps owners.",
  },
}

export const COPIED: WorkspaceRoute = {
  way: 'through a copy of the workspace',
  remedies: {
    workspace:
      'Cells work on a copy. Check that `hide` does not cover the file, and that the folder fits in `syncMaxMb`.',
    ownership: 'Use a folder on a file system that keeps owners.',
  },
}
