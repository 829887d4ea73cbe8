"""What a dependency costs a user's build and program."""

import shutil
import statistics
from collections.abc import Iterator
from pathlib import Path

from measure import VENV, Row, compared, cpu_seconds, crate, ours, run

ROUNDS = 5
CHECKED_IN = ", default-features = false"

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
        "oneDNN": ours("onednn"),
        "bindgen alone": '[build-dependencies]\nbindgen = "0.73"',
        "oneDNN, no default features": ours("onednn", CHECKED_IN),
        "`cl3` 0.13": 'cl3 = "0.13"',
        "OpenCL, no default features": ours("opencl", CHECKED_IN),
        "`trtx-sys` 0.9.1": 'trtx-sys = "=0.9.1"',
        "TensorRT": ours("tensorrt"),
        "TensorRT, no default features": ours("tensorrt", CHECKED_IN),
    }
    folders = {
        name: crate(scratch / f"clean-{number}", lines)
        for number, (name, lines) in enumerate(dependencies.items())
    }
    # Without a build script, Cargo wouldn't build its dependencies.
    (folders["bindgen alone"] / "build.rs").write_text("fn main() {}")
    # They take turns, since a machine's speed drifts.
    rounds = [{name: clean_build(it) for name, it in folders.items()} for _ in range(ROUNDS)]
    times = {name: statistics.median(it[name] for it in rounds) for name in folders}
    for own, peer, limit in [
        ("oneDNN", "bindgen alone", 1.5),
        ("oneDNN, no default features", "bindgen alone", 0.5),
        ("OpenCL, no default features", "`cl3` 0.13", 1.5),
        ("TensorRT", "`trtx-sys` 0.9.1", 0.45),
        ("TensorRT, no default features", "`trtx-sys` 0.9.1", 0.12),
    ]:
        yield compared(f"Clean build, {own}", times[own], peer, times[peer], "s", limit)


def second_builds(scratch: Path) -> Iterator[Row]:
    folder = crate(scratch / "all", "".join(map(ours, CALLS)))
    build = ("cargo", "build", "--verbose")
    counts = [run(*build, folder=folder, VIRTUAL_ENV=VENV).count("Running") for _ in range(2)]
    yield Row("Second build, all five crates", f"{counts[1]} commands run", "0", counts[1] == 0)


def sizes(scratch: Path) -> Iterator[Row]:
    def size(dependency: str, body: str) -> int:
        folder = crate(scratch / "size", dependency, f'fn main() {{ println!("{{:?}}", {body}) }}')
        run("cargo", "build", "--release", folder=folder, VIRTUAL_ENV=VENV)
        return (folder / "target/release/user").stat().st_size

    bare = size("", "std::process::id()")
    for sdk, call in CALLS.items():
        body = f"{sdk}_sys::load().map(|it| (it.to_string(), unsafe {{ {sdk}_sys::{call} }}))"
        added = (size(ours(sdk), body) - bare) / 1000
        yield Row(f"Added to a program, {sdk}-sys", f"{added:.0f} KB", "300 KB", added <= 300)
