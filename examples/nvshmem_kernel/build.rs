//! Compiles `kernels/ring.cu`.

use mlfind_core::{
    build,
    nvshmem::{Kernels, Nvshmem},
};

fn main() {
    build::run(|script| {
        let install = script.find(&Nvshmem::for_kernels())?;
        Kernels::new("ring").build(script, &Nvshmem::new(install))
    });
}
