"""Installs conda-forge's build of Node into a folder. Debian's own Node is past its end of life."""

import asyncio
import sys

from rattler import VirtualPackage, install, solve


async def main(folder: str) -> None:
    packages = await solve(["conda-forge"], ["nodejs 24.*"], virtual_packages=VirtualPackage.detect())
    await install(packages, folder, show_progress=False)


try:
    asyncio.run(main(sys.argv[1]))
except Exception as error:
    sys.exit(f"Node could not be fetched from conda-forge: {error}")
