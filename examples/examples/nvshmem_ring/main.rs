//! Each process puts a value to its neighbour, and then all of them add up what they got.
//!
//! ```sh
//! cargo run --features nvshmem --example nvshmem_ring -- --processes 2
//! mpirun -n 2 target/debug/examples/nvshmem_ring
//! srun -n 2 --mpi=pmi2 target/debug/examples/nvshmem_ring
//! ```

mod job;
mod ring;

use std::process::ExitCode;

pub(crate) fn main() -> ExitCode {
    job::main(|| Ok(()), ring::run)
}
