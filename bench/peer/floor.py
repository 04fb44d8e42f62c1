"""The least that anything behind an attach stream can do: it echoes what it reads."""

import os

while data := os.read(0, 65536):
    os.write(1, data)
