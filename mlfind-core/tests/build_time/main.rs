//! The search and the build-script side, on made-up machines. No library here holds code.

// The tests that need symbolic links or shell scripts are for Unix only, and so are their helpers.
#![cfg_attr(windows, allow(unused))]

mod binaries;
mod broken;
mod compiler;
mod cuda;
mod every_layout;
mod foreign;
mod formats;
mod layouts;
mod machine;
mod named;
#[cfg(unix)]
mod nvshmem;
mod opencl;
mod order;
mod packages;
mod project;
mod python;
mod script;
mod tensorflow;
mod tensorrt;
mod windows;
