//! What takes a GPU.

use std::{process::ExitCode, ptr::null};

use cudarc::driver::{
    CudaContext,
    result::{device, memcpy_dtoh_sync},
    sys::{CUdevice_attribute::*, cuDriverGetVersion},
};
use nvshmem_sys::*;

use crate::{Outcome, has_gpu, job, no_gpu, output, releases::init_on};

crate::tests![
    one_process_puts_gets_and_reduces,
    the_ring_runs_with_one_process,
    the_ring_runs_with_two_processes,
];

/// Prints a line for each GPU, for the report of `ci/gpu-kit`.
pub(crate) fn list() -> ExitCode {
    let count = if has_gpu() { CudaContext::device_count().unwrap() } else { 0 };
    for ordinal in 0..count {
        let (device, mut cuda) = (device::get(ordinal).unwrap(), 0);
        // SAFETY: the device is the driver's, and each call only writes a number.
        let [major, minor] = unsafe {
            cuDriverGetVersion(&mut cuda).result().unwrap();
            [
                CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
                CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR,
            ]
            .map(|attribute| device::get_attribute(device, attribute).unwrap())
        };
        let name = device::get_name(device).unwrap();
        println!(
            "{name}, sm_{major}{minor}, with a driver for CUDA {}.{}",
            cuda / 1000,
            cuda % 1000 / 10
        );
    }
    ExitCode::SUCCESS
}

pub(crate) fn alone() -> ExitCode {
    // No context is current, so `cuda_device_id` has to choose the GPU.
    assert_eq!(init_on(0), NVSHMEMX_SUCCESS);
    let stream = CudaContext::new(0).unwrap().new_stream().unwrap();
    // SAFETY: each pointer is into the 12 symmetric numbers, or is the symmetric half, and only the GPU
    // touches them.
    unsafe {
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

        let mut own = NVSHMEM_TEAM_INVALID;
        assert_eq!(nvshmem_team_split_strided(team, 0, 1, 1, null(), 0, &mut own), 0);
        assert!(own >= teams_min(), "the program's first team is {own}");
        nvshmem_team_destroy(own);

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

fn ring(processes: &str, line: &str) -> Outcome {
    has_gpu().then_some(()).ok_or_else(no_gpu)?;
    let printed = output(job(&[], "ring").args(["--processes", processes]));
    assert!(printed.contains(line), "{printed}");
    Ok(())
}

fn the_ring_runs_with_one_process() -> Outcome {
    ring("1", "0 got 100 and the sum 100")
}

fn the_ring_runs_with_two_processes() -> Outcome {
    ring("2", "0 got 101 and the sum 201")
}
