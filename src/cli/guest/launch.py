"""The cell behind `kernelbox run`. The script gets a process of its own, so that it behaves as it does anywhere."""

import base64
import os
import subprocess
import sys
import tempfile
from urllib.parse import quote

_SIGNALLED = 128
_NOT_RUN = 125


def main(language: str, node: str, typescript_hooks: str, content: str, script: str, *arguments: str) -> int:
    if content:
        script = os.path.join(tempfile.mkdtemp(), os.path.basename(script))
        with open(script, "wb") as file:
            file.write(base64.b64decode(content))
    if not os.path.isfile(script):
        print(f"kernelbox: the container does not see {script}. Move it out of the hidden paths.", file=sys.stderr)
        return _NOT_RUN
    environment = dict(os.environ)
    if language == "python":
        command = [sys.executable]
    else:
        command = [node, "--import", f"data:text/javascript,{quote(typescript_hooks)}"]
        # The compiler that the JavaScript kernel uses lies beside this kernel's own code.
        code = os.path.join(sys.modules["kernelbox"].__path__[0], "..", "..")
        environment["KERNELBOX_TYPESCRIPT"] = os.path.join(code, "javascript", "dist", "typescript.cjs")
    try:
        status = subprocess.run([*command, script, *arguments], env=environment, check=False).returncode
    except OSError as error:
        remedy = "Set `image` to one with Node 20.6 or later, or `nodePath` to where this one keeps it."
        print(f"kernelbox: {command[0]} cannot be run: {error.strerror}. {remedy}", file=sys.stderr)
        return _NOT_RUN
    return status if status >= 0 else _SIGNALLED - status
