//! Passes values round a ring of GPUs from inside a kernel, and checks them. The build needs nvcc.
//!
//! ```sh
//! cd examples/nvshmem_kernel
//! cargo run -- --processes 2
//! mpirun -n 2 target/debug/nvshmem_kernel
//! ```

#[path = "../../examples/nvshmem_ring/job.rs"]
mod job;

use std::process::ExitCode;

use cudarc::driver::result::memcpy_dtoh_sync;
use nvshmem_sys::{
    kernels::{Image, Launch},
    *,
};

use crate::job::{Member, Result};

static RING: Image = include_kernels!("ring");

/// The numbers in a row of the table, and the threads in the block.
const COLUMNS: i32 = 128;

fn main() -> ExitCode {
    job::main(|| Ok(RING.check()?), go_round)
}

fn go_round(member: &Member) -> Result<()> {
    let stream = member.gpu.new_stream()?;
    let along = |x| dim3 { x, y: 1, z: 1 };
    let launch = Launch {
        stream: stream.cu_stream().cast(),
        ..Launch::new(along(1), along(COLUMNS as u32))
    };

    // SAFETY: NVSHMEM is initialised in the current context. The kernels get a symmetric table with a row
    // more than there are processes, and a signal for each step. Both are freed after the stream has finished.
    let (rank, count, found) = unsafe {
        let (module, rank, count) = (RING.load()?, nvshmem_my_pe(), nvshmem_n_pes());
        let mut found = vec![0_i32; ((count + 1) * COLUMNS) as usize];
        let mut table = nvshmem_calloc(found.len(), size_of::<i32>());
        let mut has_arrived = nvshmem_calloc(count as usize, size_of::<u64>());
        if table.is_null() || has_arrived.is_null() {
            return Err("there is no symmetric memory".into());
        }
        // Every process must have zeroed its signals before any signal is sent.
        member.gpu.synchronize()?;
        nvshmem_barrier_all();

        let [first, second] = [(&raw mut table).cast(), (&raw mut has_arrived).cast()];
        if nvshmemx_init_status() == NVSHMEM_STATUS_LIMITED_MPG {
            // Processes that share a GPU without MPS take turns on it, so their kernels may not wait for each other.
            let kernel = module.kernel(c"take_step")?;
            for mut step in 0..count {
                kernel.launch_collective(&launch, &mut [first, second, (&raw mut step).cast()])?;
                nvshmemx_barrier_all_on_stream(launch.stream);
            }
        } else {
            module.kernel(c"go_round")?.launch_collective(&launch, &mut [first, second])?;
        }
        stream.synchronize()?;
        memcpy_dtoh_sync(&mut found, table as u64)?;
        nvshmem_free(has_arrived);
        nvshmem_free(table);
        (rank, count, found)
    };

    for (at, found) in (0..).zip(&found) {
        let (row, column) = (at / COLUMNS, at % COLUMNS);
        let expected = 1000 * ((rank - row).rem_euclid(count) + 1) + column;
        if *found != expected {
            let place = format!("in row {row}, column {column}");
            return Err(format!("process {rank} has {found} {place}, and not {expected}").into());
        }
    }
    println!("process {rank} of {count} has all {} values, as expected", found.len());
    Ok(())
}
