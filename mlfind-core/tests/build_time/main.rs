//! The search and the build-script side, on made-up machines. No library here holds code.

// The machines have symbolic links, and shell scripts for interpreters.
#![cfg(unix)]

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
mod nvshmem;
mod opencl;
mod order;
mod packages;
mod project;
mod python;
mod script;
mod tensorflow;
mod tensorrt;
