"""Saving a shell's namespace, and restoring it. docs/snapshots.md describes the format."""
