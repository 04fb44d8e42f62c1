"""A container's first code: `python -I -S -c <this file> SCRIPT [ARGUMENT...]`. It must load on an old Python 3.

It unpacks the files that lead stdin into SCRIPT's folder, then runs SCRIPT. src/runtime/payload.ts packs them.
"""

import os
import sys

SIZE_DIGITS = 8


def read_exactly(size: int) -> bytes:
    """Unbuffered, since the supervisor's first frame may follow at once."""
    pieces = []
    while size:
        pieces.append(os.read(0, size) or sys.exit())
        size -= len(pieces[-1])
    return b"".join(pieces)


def read_field() -> bytes:
    return read_exactly(int(read_exactly(SIZE_DIGITS), 16))


def main() -> None:
    del sys.argv[0]
    script = sys.argv[0]
    code = os.path.dirname(script)
    for folder in ("home", "tmp"):
        os.makedirs(os.path.join(os.path.dirname(code), folder), mode=0o700, exist_ok=True)
    for name in iter(read_field, b""):
        path = os.path.join(code, name.decode())
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(read_field())
    with open(script, "rb") as source:
        program = compile(source.read(), script, "exec")
    exec(program, {"__name__": "__main__", "__file__": script})


main()
