"""What a call costs. Each program prints the nanoseconds of its fastest round."""

import shutil
import statistics
from collections.abc import Iterator
from pathlib import Path

from measure import SDKS, VENV, Row, compared, crate, ours, run

SOURCES = Path(__file__).parent
RUNS = 21


def rust(scratch: Path, source: str, mode: str) -> Path:
    folder = crate(scratch / "calls", ours("onednn"), (SOURCES / source).read_text())
    run("cargo", "build", "--release", folder=folder, ONEDNN_ROOT=VENV, ONEDNN_LINK=mode)
    return Path(shutil.copy(folder / "target/release/user", scratch / f"{source}-{mode}"))


def race(
    what: str, own: Path, name: str, peer: Path, unit: str, scale: float, method: str = ""
) -> Row:
    """The two take turns. The noise is how far the peer's runs lie apart, outliers aside."""

    def once(program: Path) -> float:
        return (
            float(run(program, OMP_NUM_THREADS="1", LD_LIBRARY_PATH=VENV / "lib", METHOD=method))
            / scale
        )

    owns, peers = zip(*[(once(own), once(peer)) for _ in range(RUNS)], strict=True)
    deciles, theirs = statistics.quantiles(peers, n=10), statistics.median(peers)
    noise = (deciles[-1] - deciles[0]) / theirs
    return compared(what, statistics.median(owns), name, theirs, unit, 1 + noise)


def calls(scratch: Path) -> Iterator[Row]:
    loaded, linked = (rust(scratch, "call.rs", mode) for mode in ["load", "link"])
    yield race("One call, loaded", loaded, "linked", linked, "ns", 1)

    in_c = scratch / "convolution"
    run(
        "cc",
        "-O2",
        f"-I{VENV}/include",
        SOURCES / "convolution.c",
        VENV / "lib/libdnnl.so",
        "-o",
        in_c,
    )
    yield race(
        "A convolution, loaded", rust(scratch, "convolution.rs", "load"), "C", in_c, "µs", 1000
    )


def methods(scratch: Path) -> Iterator[Row]:
    """A method that RTX 1.5 has too, and one for which Rust checks the release that is loaded."""
    source = (SOURCES / "method.rs").read_text()
    folder = crate(scratch / "methods", ours("tensorrt", ", default-features = false"), source)
    run("cargo", "build", "--release", folder=folder, TENSORRT_ROOT=VENV)

    in_cpp, (wheel,) = scratch / "method", VENV.glob("lib/*/site-packages/tensorrt_rtx_libs")
    run(
        *("c++", "-O2", f"-I{wheel}/include", f"-I{SDKS}/tensorrt-headers", SOURCES / "method.cc"),
        *(wheel / "libtensorrt_rtx.so.1", f"-Wl,-rpath,{wheel}", "-o", in_cpp),
    )
    for what, method in [("A TensorRT method", "old"), ("One that older releases lack", "new")]:
        yield race(what, folder / "target/release/user", "C++", in_cpp, "ns", 1, method)
