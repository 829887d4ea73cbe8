"""What a dependency costs a user's build and program."""

import shutil
import statistics
from collections.abc import Iterator
from pathlib import Path

from measure import CHECKED_IN, TITLES, VENV, Row, compared, cpu_seconds, crate, ours, run

ROUNDS = 5

# A call of each crate, so that its loader is in the program.
CALLS = {
    "onednn": "dnnl_version()",
    "tensorrt": "getInferLibVersion()",
    "tensorflow": "TF_Version()",
    "nvshmem": "nvshmemx_init_status()",
    "opencl": "clUnloadCompiler()",
}


def clean_build(folder: Path) -> float:
    """The CPU time of a debug build."""
    start = cpu_seconds()
    run("cargo", "build", folder=folder, VIRTUAL_ENV=VENV, RUSTC_WRAPPER="")
    took = cpu_seconds() - start
    shutil.rmtree(folder / "target")
    return took


def clean_builds(scratch: Path) -> Iterator[Row]:
    dependencies = {
        "bindgen alone": '[build-dependencies]\nbindgen = "0.73"',
        "`cl3` 0.13": 'cl3 = "0.13"',
        "`trtx-sys` 0.9.1": 'trtx-sys = "=0.9.1"',
    }
    limits = []
    for sdk, title in TITLES.items():
        lean = f"{title}, no default features"
        dependencies |= {title: ours(sdk), lean: ours(sdk, CHECKED_IN)}
        limits += [(title, "bindgen alone", 1.35), (lean, "bindgen alone", 0.45)]
    limits += [
        ("OpenCL, no default features", "`cl3` 0.13", 1.2),
        ("TensorRT", "`trtx-sys` 0.9.1", 0.33),
        ("TensorRT, no default features", "`trtx-sys` 0.9.1", 0.12),
    ]
    folders = {
        name: crate(scratch / f"clean-{number}", lines)
        for number, (name, lines) in enumerate(dependencies.items())
    }
    # Without a build script, Cargo wouldn't build its dependencies.
    (folders["bindgen alone"] / "build.rs").write_text("fn main() {}")
    # They take turns, since a machine's speed drifts.
    rounds = [{name: clean_build(it) for name, it in folders.items()} for _ in range(ROUNDS)]
    times = {name: statistics.median(it[name] for it in rounds) for name in folders}
    for own, peer, limit in limits:
        yield compared(f"Clean build, {own}", times[own], peer, times[peer], "s", limit)


def sizes(scratch: Path) -> Iterator[Row]:
    def size(dependency: str, body: str) -> int:
        folder = crate(scratch / "size", dependency, f'fn main() {{ println!("{{:?}}", {body}) }}')
        run("cargo", "build", "--release", folder=folder, VIRTUAL_ENV=VENV)
        return (folder / "target/release/user").stat().st_size

    bare = size("", "std::process::id()")
    for sdk, call in CALLS.items():
        body = f"{sdk}_sys::load().map(|it| (it.to_string(), unsafe {{ {sdk}_sys::{call} }}))"
        added = (size(ours(sdk), body) - bare) / 1000
        yield Row(f"Added to a program, {sdk}-sys", f"{added:.0f} KB", "400 KB", added <= 400)
