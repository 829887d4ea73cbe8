//! What each process does.

use cudarc::driver::{DevicePtr, DevicePtrMut, result::memcpy_dtod_async};
use nvshmem_sys::*;

use super::job::{Member, Result, check};

fn value_of(rank: i32) -> i32 {
    100 + rank * rank
}

pub(super) fn run(member: &Member) -> Result<()> {
    let stream = member.gpu.new_stream()?;
    let raw = stream.cu_stream();
    // SAFETY: NVSHMEM is initialised. `mine`, `got` and `sum` are one symmetric number each, which only
    // the GPU touches, and the stream has finished before they are freed.
    unsafe {
        let (rank, count) = (nvshmem_my_pe(), nvshmem_n_pes());
        let mine = nvshmem_calloc(3, size_of::<i32>()).cast::<i32>();
        if mine.is_null() {
            return Err("there is no symmetric memory".into());
        }
        let (got, sum) = (mine.add(1), mine.add(2));
        let input = stream.clone_htod(&[value_of(rank)])?;
        memcpy_dtod_async(mine as u64, input.device_ptr(&stream).0, size_of::<i32>(), raw)?;

        nvshmemx_int_put_on_stream(got, mine, 1, (rank + 1) % count, raw.cast());
        nvshmemx_barrier_all_on_stream(raw.cast());
        // Processes that share a GPU without MPS have barriers, and no other collectives.
        let can_reduce = nvshmemx_init_status() != NVSHMEM_STATUS_LIMITED_MPG;
        if can_reduce {
            let status =
                nvshmemx_int_sum_reduce_on_stream(NVSHMEM_TEAM_WORLD, sum, got, 1, raw.cast());
            check("nvshmemx_int_sum_reduce_on_stream", status)?;
        }
        let mut output = stream.alloc_zeros::<i32>(2)?;
        memcpy_dtod_async(output.device_ptr_mut(&stream).0, got as u64, 2 * size_of::<i32>(), raw)?;
        let mut found = stream.clone_dtoh(&output)?;
        stream.synchronize()?;
        if !can_reduce {
            // `nvshmem_int_g` would work only for processes on this machine, so use `nvshmem_int_get`
            // first.
            let fetch = |other| {
                nvshmem_int_get(sum, got, 1, other);
                nvshmem_int_g(sum, rank)
            };
            found[1] = (0..count).map(fetch).sum();
        }
        nvshmem_barrier_all();
        nvshmem_free(mine.cast());

        let expected = [value_of((rank + count - 1) % count), (0..count).map(value_of).sum()];
        if found != expected {
            return Err(format!("process {rank} has {found:?}, and not {expected:?}").into());
        }
        println!("process {rank} got {} and the sum {}, as expected", found[0], found[1]);
    }
    Ok(())
}
