//! nvshmem-sys on whichever NVSHMEM the build finds.
//!
//! A process can join only one job, so each test that initialises does it in a child.

#[path = "../support/definitions.rs"]
mod definitions;
#[path = "../support/harness.rs"]
mod harness;
#[path = "../support/layouts.rs"]
mod layouts;

mod agreement;
mod bootstraps;
#[path = "../../examples/nvshmem_ring/main.rs"]
mod example;
mod gpu;
mod kernels;
mod releases;

use std::process::{Command, ExitCode};

use cudarc::driver::{CudaContext, sys::is_culib_present};

use crate::harness::*;

fn main() -> ExitCode {
    match child_name().as_deref() {
        Some("ring") => example::main(),
        Some("alone") => gpu::alone(),
        Some("absent gpu") => releases::choose_an_absent_gpu(),
        Some("gpus") => gpu::list(),
        Some(inline) => bootstraps::call(inline),
        None => {
            let modules =
                [agreement::TESTS, bootstraps::TESTS, kernels::TESTS, releases::TESTS, gpu::TESTS];
            run(&modules, |_| nvshmem_sys::load().map(drop))
        }
    }
}

fn has_gpu() -> bool {
    // SAFETY: this only tries to open the driver's library.
    (unsafe { is_culib_present() }) && CudaContext::device_count().is_ok_and(|count| count > 0)
}

/// A child that stays on this machine, finds its plugins by itself, and is stopped if it hangs.
fn job(launcher: &[&str], name: &str) -> Command {
    let (child, mut command) = (child(name), Command::new("timeout"));
    command.args(["--kill-after=5", "120"]).args(launcher).arg(child.get_program());
    command.envs(child.get_envs().filter_map(|(name, value)| Some((name, value?))));
    command.env("NVSHMEM_BOOTSTRAP_UID_SOCK_IFNAME", "lo").env("NVSHMEM_REMOTE_TRANSPORT", "none");
    // A driver may be found only through it.
    if !has_gpu() {
        command.env_remove("LD_LIBRARY_PATH");
    }
    command
}
