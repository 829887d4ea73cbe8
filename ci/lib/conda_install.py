"""Creates a conda-forge environment on a machine without conda: FOLDER SPECIFICATION...

As with conda, CONDA_SUBDIR chooses another platform, such as win-64.
"""

import asyncio
import os
import sys

from rattler import (
    BuildString,
    GenericVirtualPackage,
    PackageName,
    Platform,
    Version,
    VirtualPackage,
    install,
    solve,
)


async def create(folder: str, specifications: list[str]) -> None:
    platform = Platform(os.environ.get("CONDA_SUBDIR", "linux-64"))
    windows = GenericVirtualPackage(PackageName("__win"), Version("10"), BuildString("0"))
    packages = await solve(
        ["conda-forge"],
        specifications,
        platforms=[platform, Platform("noarch")],
        virtual_packages=[windows] if platform.is_windows else VirtualPackage.detect(),
    )
    await install(packages, folder, platform=platform, show_progress=False)


if __name__ == "__main__":
    asyncio.run(create(sys.argv[1], sys.argv[2:]))
    # rattler's threads can crash the interpreter while it shuts down.
    os._exit(0)
