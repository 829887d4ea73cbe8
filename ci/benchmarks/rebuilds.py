"""What a user waits for after the first build."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from measure import SDKS, TITLES, VENV, Row, compared, crate, milliseconds, ours, run

PACKAGES = 20_000


def environment(folder: Path, packages: int) -> None:
    """A virtual environment with oneDNN and that many other packages."""
    run("python3", "-m", "venv", "--without-pip", folder)
    shutil.copytree(VENV / "include/oneapi", folder / "include/oneapi")
    shutil.copy(VENV / "lib/libdnnl.so.3", folder / "lib")
    (site,) = folder.glob("lib/python*/site-packages")
    for number in range(packages):
        (site / f"package{number}").mkdir()
        (site / f"package{number}-1.0.dist-info").mkdir()


def rebuilds(scratch: Path) -> Iterator[Row]:
    folder = crate(scratch / "all", "".join(map(ours, TITLES)))
    small, large = scratch / "small", scratch / "large"
    environment(small, 0)
    environment(large, PACKAGES)

    def cargo(verb: str, venv: Path, **variables: Path) -> str:
        return run("cargo", verb, "--verbose", folder=folder, VIRTUAL_ENV=venv, **variables)

    def unchanged(verb: str, venv: Path) -> tuple[float, int]:
        """The time of a second run, and the number of commands that Cargo starts in it."""
        cargo(verb, venv)
        return milliseconds(lambda: cargo(verb, venv), 21), cargo(verb, venv).count("Running")

    (empty, _), (full, commands) = unchanged("build", small), unchanged("build", large)
    what = f"Build with no change, {PACKAGES:,} Python packages"
    yield compared(what, full, "none", empty, "ms", 1.5)
    yield Row("Commands that it runs", str(commands), "0", commands == 0)
    took, commands = unchanged("check", large)
    yield Row("`cargo check` with no change", f"{took:.3g} ms", "no command", commands == 0)

    cargo("build", VENV)
    roots = iter([SDKS / "onednn-conda", VENV] * 3)
    took = milliseconds(lambda: cargo("build", VENV, ONEDNN_ROOT=next(roots)), 5) / 1000
    yield Row("Rebuild for another oneDNN", f"{took:.2g} s", "", True)
