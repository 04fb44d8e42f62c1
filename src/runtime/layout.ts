// The folders of our own in a container.

/** The volume's mount point. No workspace or image is likely to have it, even when the workspace is a user's home. */
export const VOLUME_ROOT = '/kernelbox'
export const HOME_FOLDER = `${VOLUME_ROOT}/home`
export const TEMP_FOLDER = `${VOLUME_ROOT}/tmp`
/** A tmpfs that is filled at each start, so that no code of another release is ever run. */
export const CODE_FOLDER = `${VOLUME_ROOT}/code`
/** Where a task sees the volume that it copies from. */
export const SOURCE_ROOT = '/kernelbox-source'
export const SOURCE_HOME = `${SOURCE_ROOT}/home`
/** Where the sync writes to a copy of the workspace, which cells may have only read-only. */
export const SYNC_ROOT = '/kernelbox-sync'
