"""The `mlfind` command, beside the tools that it replaces."""

import functools
import shutil
import statistics
from collections.abc import Iterator
from pathlib import Path

from measure import ROOT, SDKS, TITLES, VENV, Row, compared, milliseconds, run

CMAKE_LISTS = """cmake_minimum_required(VERSION 3.20)
project(find C CXX)
find_package(OpenCL REQUIRED)
find_package(dnnl CONFIG REQUIRED)
"""


@functools.cache
def command() -> Path:
    run("cargo", "build", "--release", "-p", "mlfind-core", "--features", "cli")
    return ROOT / "target/release/mlfind"


def searches(scratch: Path) -> Iterator[Row]:
    mlfind = command()
    own = milliseconds(lambda: run(mlfind, "find", "tensorflow", VIRTUAL_ENV=VENV), 101)
    peer = milliseconds(lambda: run(VENV / "bin/python", "-c", "import tensorflow"), 5)
    yield compared("`mlfind find tensorflow`", own, "`import tensorflow`", peer, "ms", 0.003)

    prefix = SDKS / "onednn-conda"
    (scratch / "CMakeLists.txt").write_text(CMAKE_LISTS)

    def configure() -> None:
        run(SDKS / "cmake/bin/cmake", "-B", "build", folder=scratch, CMAKE_PREFIX_PATH=prefix)
        shutil.rmtree(scratch / "build")

    def find() -> None:
        for sdk in ["opencl", "onednn"]:
            run(mlfind, "find", sdk, CMAKE_PREFIX_PATH=prefix)

    own, peer = milliseconds(find, 101), milliseconds(configure, 5)
    what = "`mlfind find` for OpenCL and oneDNN"
    yield compared(what, own, "CMake's first configure", peer, "ms", 0.015)

    def megabytes(sdk: str) -> float:
        printed = run("time", "-f%M", mlfind, "find", sdk, "--all", "--json", VIRTUAL_ENV=VENV)
        return int(printed.split()[-1]) * 1024 / 1e6

    peak = max(map(megabytes, [*TITLES, "cuda"]))
    yield Row("Peak memory of `mlfind find --all`", f"{peak:.1f} MB", "20 MB", peak <= 20)


def doctors(scratch: Path) -> Iterator[Row]:
    def doctor(*sdks: str) -> float:
        # With no GPU, the doctor reports NVSHMEM as a problem.
        words = ("sh", "-c", '"$@"; [ $? -le 1 ]', "sh", str(command()), "doctor", *sdks)
        return milliseconds(lambda: run(*words, folder=scratch, VIRTUAL_ENV=VENV), 11)

    slowest, sdk = max((doctor(sdk), sdk) for sdk in TITLES)
    yield compared("`mlfind doctor`, all five", doctor(*TITLES), TITLES[sdk], slowest, "ms", 1.3)


def bundles(scratch: Path) -> Iterator[Row]:
    for sdk in ["onednn", "tensorflow"]:
        yield bundle(sdk, scratch)


def bundle(sdk: str, scratch: Path) -> Row:
    """`cp` copies the files of a finished bundle."""
    source, to = scratch / sdk, scratch / "bundle"
    run(command(), "bundle", sdk, "--to", source, folder=scratch, VIRTUAL_ENV=VENV)

    def timed(*words: str | Path) -> float:
        took = milliseconds(lambda: run(*words, folder=scratch, VIRTUAL_ENV=VENV), 1)
        shutil.rmtree(to)
        return took

    pairs = [
        (timed(command(), "bundle", sdk, "--to", to), timed("cp", "-R", source, to))
        for _ in range(11)
    ]
    own, peer = (statistics.median(it) for it in zip(*pairs, strict=True))
    return compared(f"`mlfind bundle {sdk}`", own, "`cp`", peer, "ms", 1.2)
