"""The container's end of the sync. src/runtime/sync decides everything, and docs/sync.md describes the protocol."""
