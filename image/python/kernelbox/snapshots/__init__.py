"""Saving a shell's namespace, and restoring it. docs/snapshot-format.md describes the format."""
