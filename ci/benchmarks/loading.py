"""What `load()` adds to the system loader's own work."""

import statistics
from collections.abc import Iterator
from pathlib import Path

from measure import CHECKED_IN, TITLES, VENV, Row, crate, ours, run

RUNS = 41


def answer(program: Path, **variables: str) -> str:
    """The last line, because TensorFlow logs while it loads."""
    return run(program, folder=program.parent, **variables).splitlines()[-1]


def loads(scratch: Path) -> Iterator[Row]:
    source = Path(__file__).with_name("load.rs").read_text()
    for sdk, title in TITLES.items():
        dependencies = ours(sdk, CHECKED_IN) + 'libloading = "0.9"\n'
        folder = crate(scratch / "loads", dependencies, f"{source}use {sdk}_sys as sys;\n")
        run("cargo", "build", "--release", folder=folder, VIRTUAL_ENV=VENV)
        program = folder / "target/release/user"
        file = answer(program, SHOW="1")
        pairs = [(int(answer(program)), int(answer(program, BARE=file))) for _ in range(RUNS)]
        own, bare = (statistics.median(it) / 1e6 for it in zip(*pairs, strict=True))
        more = statistics.median(one - other for one, other in pairs) / 1e6
        peer = f"`dlopen`: {bare:.3g} ms"
        yield Row(
            f"`load()`, {title}", f"{own:.3g} ms", "+2 ms", more <= 2, peer, f"{more:+.1f} ms"
        )
