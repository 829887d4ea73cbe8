"""Running things, and the rows of the table."""

import functools
import os
import resource
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SDKS = ROOT / ".sdks"
VENV = SDKS / "default"
CHECKED_IN = ", default-features = false"
TITLES = {
    "onednn": "oneDNN",
    "tensorrt": "TensorRT",
    "tensorflow": "TensorFlow",
    "nvshmem": "NVSHMEM",
    "opencl": "OpenCL",
}


@dataclass
class Row:
    what: str
    measured: str
    limit: str
    holds: bool
    peer: str = ""
    ratio: str = ""

    def __str__(self) -> str:
        limit = self.limit if self.holds else f"{self.limit}, **missed**"
        return f"| {self.what} | {self.measured} | {self.peer} | {self.ratio} | {limit} |"


Group = Callable[[Path], Iterator[Row]]


def compared(what: str, own: float, peer: str, theirs: float, unit: str, limit: float) -> Row:
    ratio = own / theirs
    against = f"{peer}: {theirs:.4g} {unit}"
    return Row(what, f"{own:.3g} {unit}", f"{limit:.3g}", ratio <= limit, against, f"{ratio:.3g}")


def run(*words: str | Path, folder: Path = ROOT, **variables: str | Path) -> str:
    """All that the command prints."""
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    done = subprocess.run(
        words,
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    if done.returncode != 0:
        sys.exit(f"{words} failed:\n{done.stdout}")
    return done.stdout


def milliseconds(action: Callable[[], object], runs: int) -> float:
    """The median wall time."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@functools.cache
def snapshot() -> str:
    """The URL of a repository that has the working tree as its one commit."""
    folder = ROOT / "target/bench-snapshot"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    git = ["git", "--git-dir", str(folder), "-c", "user.name=bench", "-c", "user.email="]
    run(*git, "init", "--bare")
    for words in [("add", "--all"), ("commit", "--message=snapshot")]:
        run(*git, "--work-tree", ROOT, *words, GIT_CONFIG_GLOBAL=os.devnull)
    return folder.as_uri()


def ours(sdk: str, options: str = "") -> str:
    """By git, as users take it. Cargo lints a path dependency, and compiles it incrementally."""
    return f'mlfind-{sdk}-sys = {{ git = "{snapshot()}"{options} }}\n'


def crate(folder: Path, dependencies: str, main: str = "fn main() {}") -> Path:
    """A user's crate, with its dependencies downloaded."""
    (folder / "src").mkdir(parents=True, exist_ok=True)
    (folder / "src/main.rs").write_text(main)
    manifest = '[package]\nname = "user"\nedition = "2024"\n[profile.release]\nstrip = true\n'
    (folder / "Cargo.toml").write_text(f"{manifest}[dependencies]\n{dependencies}")
    shutil.copy(ROOT / "Cargo.lock", folder)
    run("cargo", "fetch", folder=folder)
    return folder
