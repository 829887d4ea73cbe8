//! What takes a GPU.

use std::process::ExitCode;

use cudarc::driver::{CudaContext, result::memcpy_dtoh_sync};
use nvshmem_sys::*;

use crate::{Outcome, has_gpu, job, no_gpu, output};

crate::tests![one_process_puts_gets_and_reduces, the_ring_runs_with_one_process_and_with_two];

pub(crate) fn alone() -> ExitCode {
    let stream = CudaContext::new(0).unwrap().new_stream().unwrap();
    let (mut id, mut attributes) = (NVSHMEMX_UNIQUEID_INITIALIZER, NVSHMEMX_INIT_ATTR_INITIALIZER);
    // SAFETY: the id outlives the attributes. Each pointer is into the 12 symmetric numbers, or is the
    // symmetric half, and only the GPU touches them.
    unsafe {
        assert_eq!(nvshmemx_get_uniqueid(&mut id), 0);
        assert_eq!(nvshmemx_set_attr_uniqueid_args(0, 1, &id, &mut attributes), 0);
        assert_eq!(nvshmemx_init_attr(NVSHMEMX_INIT_WITH_UNIQUEID, &mut attributes), 0);
        assert_eq!(nvshmemx_init_status(), NVSHMEM_STATUS_IS_INITIALIZED);

        let numbers = nvshmem_calloc(12, size_of::<i32>()).cast::<i32>();
        assert!(!numbers.is_null());
        (0..3).for_each(|at| nvshmem_int_p(numbers.add(at), 7 + at as i32, 0));
        nvshmem_quiet();
        nvshmem_int_put(numbers.add(3), numbers, 3, 0);
        nvshmem_quiet();
        nvshmem_int_get(numbers.add(6), numbers.add(3), 3, 0);
        let (team, raw) = (NVSHMEM_TEAM_WORLD, stream.cu_stream().cast());
        assert_eq!(
            nvshmemx_int_sum_reduce_on_stream(team, numbers.add(9), numbers.add(6), 3, raw),
            0
        );
        stream.synchronize().unwrap();
        let mut found = [0_i32; 12];
        memcpy_dtoh_sync(&mut found, numbers as u64).unwrap();
        assert_eq!(found[..], [7, 8, 9].repeat(4));

        let half = nvshmem_malloc(size_of::<__half>()).cast();
        nvshmem_half_p(half, __half { bits: 0x3e00 }, 0);
        nvshmem_quiet();
        assert_eq!(nvshmem_half_g(half, 0).bits, 0x3e00);

        nvshmem_free(half.cast());
        nvshmem_free(numbers.cast());
        nvshmem_finalize();
    }
    println!("finalized");
    ExitCode::SUCCESS
}

fn one_process_puts_gets_and_reduces() -> Outcome {
    has_gpu().then_some(()).ok_or_else(no_gpu)?;
    assert!(output(&mut job(&[], "alone")).contains("finalized"));
    Ok(())
}

fn the_ring_runs_with_one_process_and_with_two() -> Outcome {
    has_gpu().then_some(()).ok_or_else(no_gpu)?;
    for (count, line) in [("1", "0 got 100 and the sum 100"), ("2", "0 got 101 and the sum 201")] {
        let printed = output(job(&[], "ring").args(["--processes", count]));
        assert!(printed.contains(line), "{printed}");
    }
    Ok(())
}
