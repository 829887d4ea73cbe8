"""Creates a conda-forge environment on a machine without conda: FOLDER SPECIFICATION..."""

import asyncio
import os
import sys

from rattler import VirtualPackage, install, solve


async def create(folder: str, specifications: list[str]) -> None:
    packages = await solve(
        ["conda-forge"], specifications, virtual_packages=VirtualPackage.detect()
    )
    await install(packages, folder, show_progress=False)


if __name__ == "__main__":
    asyncio.run(create(sys.argv[1], sys.argv[2:]))
    # rattler's threads can crash the interpreter while it shuts down.
    os._exit(0)
