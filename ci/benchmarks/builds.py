"""What a dependency costs a user's build and program."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from measure import VENV, Row, compared, cpu_seconds, crate, ours, run

CHECKED_IN = ", default-features = false"

# A call of each crate, so that its loader is in the program.
CALLS = {
    "onednn": "dnnl_version()",
    "tensorrt": "getInferLibVersion()",
    "tensorflow": "TF_Version()",
    "nvshmem": "nvshmemx_init_status()",
    "opencl": "clUnloadCompiler()",
}


def clean_build(folder: Path, dependencies: str) -> float:
    """The least CPU time of three debug builds."""
    crate(folder, dependencies)
    times = []
    for _ in range(3):
        start = cpu_seconds()
        run("cargo", "build", folder=folder, VIRTUAL_ENV=VENV, RUSTC_WRAPPER="")
        times.append(cpu_seconds() - start)
        shutil.rmtree(folder / "target")
    return min(times)


def clean_builds(scratch: Path) -> Iterator[Row]:
    peers = {
        "bindgen alone": '[build-dependencies]\nbindgen = "0.73"',
        "`cl3` 0.13": 'cl3 = "0.13"',
        "`trtx-sys` 0.9.1": 'trtx-sys = "=0.9.1"',
    }
    (scratch / "peer").mkdir()
    # Without a build script, Cargo wouldn't build its dependencies.
    (scratch / "peer/build.rs").write_text("fn main() {}")
    times = {name: clean_build(scratch / "peer", lines) for name, lines in peers.items()}
    for what, dependency, peer, limit in [
        ("oneDNN", ours("onednn"), "bindgen alone", 1.5),
        ("oneDNN, no default features", ours("onednn", CHECKED_IN), "bindgen alone", 0.5),
        ("OpenCL, no default features", ours("opencl", CHECKED_IN), "`cl3` 0.13", 1.5),
        ("TensorRT", ours("tensorrt"), "`trtx-sys` 0.9.1", 0.45),
    ]:
        own = clean_build(scratch / "clean", dependency)
        yield compared(f"Clean build, {what}", own, peer, times[peer], "s", limit)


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
