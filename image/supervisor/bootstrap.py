"""A container's first code: `python -I -S -c <this file> SCRIPT [ARGUMENT...]`. It must load on an old Python 3.

It unpacks the files that lead stdin into SCRIPT's folder, and tells the host what it sees of the container. It runs
SCRIPT only if the host agrees. src/runtime/payload.ts packs the files, and src/runtime/guards/check.ts is the host.
"""

import os
import signal
import sys

SIZE_DIGITS = 8
# The default image has it. It was made with the image, so no cell can have changed it.
BYTECODE = "/usr/local/lib/kernelbox"


def read_exactly(size: int) -> bytes:
    """Unbuffered, since the supervisor's first frame may follow at once."""
    pieces = []
    while size:
        pieces.append(os.read(0, size) or sys.exit())
        size -= len(pieces[-1])
    return b"".join(pieces)


def read_field() -> bytes:
    return read_exactly(int(read_exactly(SIZE_DIGITS), 16))


def unpack(code: str) -> None:
    has_bytecode = os.path.exists(BYTECODE + "/supervisor/__pycache__/router." + sys.implementation.cache_tag + ".pyc")
    made = set()
    for name in iter(read_field, b""):
        folder = os.path.dirname(name.decode())
        if folder not in made:
            made.add(folder)
            os.makedirs(os.path.join(code, folder), exist_ok=True)
            cache = os.path.join(BYTECODE, folder, "__pycache__")
            if has_bytecode and os.path.isdir(cache):
                os.symlink(cache, os.path.join(code, folder, "__pycache__"))
        with open(os.path.join(code, name.decode()), "wb") as file:
            file.write(read_field())


def be_checked(code: str) -> None:
    evidence, question = os.fsdecode(read_field()), os.fsdecode(read_field())
    sys.path.insert(0, code)
    from supervisor import preflight

    preflight.check([item for item in evidence.split("\0") if item])

    import json

    from supervisor import guards  # An old Python must be refused before it parses this.

    asked = json.loads(question)
    sys.stdout.buffer.write(guards.answer(asked["masks"], asked["binds"], asked["readOnly"]))
    sys.stdout.buffer.flush()
    read_exactly(1)


def main() -> None:
    # Process 1 gets no signal for which it has no handler.
    signal.signal(signal.SIGTERM, lambda number, _: os._exit(128 + number))
    del sys.argv[0]
    script = sys.argv[0]
    code = os.path.dirname(script)
    for folder in ("home", "tmp"):
        os.makedirs(os.path.join(os.path.dirname(code), folder), mode=0o700, exist_ok=True)
    unpack(code)
    be_checked(code)
    with open(script, "rb") as source:
        program = compile(source.read(), script, "exec")
    exec(program, {"__name__": "__main__", "__file__": script})


main()
