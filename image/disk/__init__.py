"""The meter, which measures the volume for `diskMb`. docs/disk.md describes it."""
