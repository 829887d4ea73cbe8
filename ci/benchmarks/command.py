"""`mlfind find`, beside the tools that it replaces."""

import shutil
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from measure import ROOT, SDKS, VENV, Row, compared, run

CMAKE_LISTS = """cmake_minimum_required(VERSION 3.20)
project(find C CXX)
find_package(OpenCL REQUIRED)
find_package(dnnl CONFIG REQUIRED)
"""


def milliseconds(action: Callable[[], object], runs: int) -> float:
    """The median wall time."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def searches(scratch: Path) -> Iterator[Row]:
    run("cargo", "build", "--release", "-p", "mlfind-core", "--features", "cli")
    mlfind = ROOT / "target/release/mlfind"

    own = milliseconds(lambda: run(mlfind, "find", "tensorflow", VIRTUAL_ENV=VENV), 101)
    peer = milliseconds(lambda: run(VENV / "bin/python", "-c", "import tensorflow"), 5)
    yield compared("`mlfind find tensorflow`", own, "`import tensorflow`", peer, "ms", 0.005)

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
    yield compared(what, own, "CMake's first configure", peer, "ms", 0.03)

    def megabytes(sdk: str) -> float:
        printed = run("time", "-f%M", mlfind, "find", sdk, "--all", "--json", VIRTUAL_ENV=VENV)
        return int(printed.split()[-1]) * 1024 / 1e6

    peak = max(map(megabytes, ["onednn", "tensorrt", "tensorflow", "nvshmem", "opencl", "cuda"]))
    yield Row("Peak memory of `mlfind find --all`", f"{peak:.1f} MB", "20 MB", peak <= 20)
