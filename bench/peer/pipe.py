"""The least that moving a snapshot can cost: for each line with a number, it writes that many bytes."""

import os
import sys

block = os.urandom(1_000_000)
for line in sys.stdin:
    for _ in range(int(line) // len(block)):
        sys.stdout.buffer.write(block)
    sys.stdout.buffer.flush()
