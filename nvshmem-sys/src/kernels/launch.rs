//! The collective launch, on the driver's API.
//!
//! The host library has `nvshmemx_collective_launch` only from 3.8, and that function expects kernels
//! of the CUDA runtime API. It involves no other process: it checks that all blocks can be resident at
//! once, and launches them cooperatively on a highest-priority stream, which two events synchronise
//! with the caller's stream. This code takes the same steps for a CUDA module's kernels, on every
//! release.

use std::{
    ffi::{c_int, c_void},
    ptr::null_mut,
};

use super::{Error, Module};
use crate::{
    bindings::{cudaStream_t, dim3},
    driver::{self, Driver, Handle, call},
};

/// The shape and the stream of a launch.
#[derive(Debug, Clone, Copy)]
pub struct Launch {
    /// The grid size, in blocks. All zeros, which is `dim3::default()`, means as many blocks as can run
    /// at once.
    pub grid: dim3,
    /// The block size, in threads.
    pub block: dim3,
    /// The bytes of dynamic shared memory for each block.
    pub shared_memory: u32,
    /// The stream that the kernel is ordered on. Null means the default stream.
    pub stream: cudaStream_t,
}

impl Launch {
    /// A launch on the default stream, with no dynamic shared memory.
    pub const fn new(grid: dim3, block: dim3) -> Self {
        Self { grid, block, shared_memory: 0, stream: null_mut() }
    }
}

/// A kernel of a [`Module`].
#[derive(Debug, Clone, Copy)]
pub struct Kernel<'module> {
    pub(super) module: &'module Module,
    pub(super) raw: Handle,
}

impl Kernel<'_> {
    /// Returns the driver's `CUfunction`. Use it with `cuFuncSetAttribute`, or with `cuLaunchKernel` if
    /// the kernel never waits for another block or process.
    pub fn as_raw(&self) -> *mut c_void {
        self.raw
    }

    /// Returns how many blocks of this size can run at once, like
    /// `nvshmemx_collective_launch_query_gridsize`.
    ///
    /// # Errors
    ///
    /// If the driver refuses the size.
    pub fn max_blocks(&self, block: dim3, shared_memory: u32) -> Result<u32, Error> {
        let Module { driver, queue, .. } = self.module;
        let threads = volume(block).try_into().unwrap_or(c_int::MAX);
        let (mut blocks, bytes) = (0, shared_memory as usize);
        // SAFETY: the module is loaded, and the call only writes a number.
        unsafe {
            call!(driver.cuOccupancyMaxActiveBlocksPerMultiprocessor(
                &mut blocks,
                self.raw,
                threads,
                bytes
            ))
        }?;
        Ok(blocks.unsigned_abs() * queue.multiprocessors)
    }

    /// Launches a kernel that may wait for other processes, as `nvshmemx_collective_launch` does.
    /// It returns without waiting for the kernel.
    ///
    /// # Safety
    ///
    /// `arguments` must hold the address of a value for each of the kernel's parameters, the stream
    /// must be valid, and the kernel must be sound with those arguments.
    ///
    /// # Errors
    ///
    /// Fails if the driver reports an error, or if the blocks can't all run at once, which could
    /// deadlock the kernel.
    pub unsafe fn launch_collective(
        &self,
        launch: &Launch,
        arguments: &mut [*mut c_void],
    ) -> Result<(), Error> {
        let (Module { driver, queue, .. }, Launch { block, shared_memory: bytes, .. }) =
            (self.module, *launch);
        let dim3 { x, y, z } = resident_grid(launch.grid, self.max_blocks(block, bytes)?)?;
        let dim3 { x: width, y: height, z: depth } = block;
        let (kernel, own, arguments) = (self.raw, queue.stream, arguments.as_mut_ptr());
        // SAFETY: the queue's handles are live. The rest is the caller's promise.
        unsafe {
            call!(driver.cuEventRecord(queue.begin, launch.stream))?;
            call!(driver.cuStreamWaitEvent(own, queue.begin, 0))?;
            if queue.is_cooperative {
                call!(driver.cuLaunchCooperativeKernel(
                    kernel, x, y, z, width, height, depth, bytes, own, arguments
                ))?;
            } else {
                call!(driver.cuLaunchKernel(
                    kernel,
                    x,
                    y,
                    z,
                    width,
                    height,
                    depth,
                    bytes,
                    own,
                    arguments,
                    null_mut()
                ))?;
            }
            call!(driver.cuEventRecord(queue.end, own))?;
            call!(driver.cuStreamWaitEvent(launch.stream, queue.end, 0))
        }
    }
}

fn volume(size: dim3) -> u128 {
    [size.x, size.y, size.z].map(u128::from).iter().product()
}

/// The grid to launch, given that `most` blocks can run at once.
fn resident_grid(grid: dim3, most: u32) -> Result<dim3, Error> {
    let dim3 { x, y, z } = grid;
    let problem = match volume(grid) {
        _ if most == 0 => {
            "no block of this size fits on the GPU\nUse fewer threads or less shared memory."
                .to_owned()
        }
        _ if [x, y, z] == [0; 3] => return Ok(dim3 { x: most, y: 1, z: 1 }),
        0 => format!("the grid {x} x {y} x {z} has no blocks\nMake each of its sizes at least 1."),
        blocks if blocks <= most.into() => return Ok(grid),
        blocks => format!(
            "a collective launch needs all {blocks} blocks to run at once, and this GPU runs {most}\n\
             Use at most `Kernel::max_blocks` of them."
        ),
    };
    Err(Error(problem))
}

/// The stream that serialises a module's collective launches, and the GPU properties that they need.
#[derive(Debug)]
pub(super) struct Queue {
    driver: &'static Driver,
    multiprocessors: u32,
    is_cooperative: bool,
    stream: Handle,
    begin: Handle,
    end: Handle,
}

impl Queue {
    pub(super) fn new(driver: &'static Driver) -> Result<Self, Error> {
        let mut queue = Self {
            driver,
            multiprocessors: driver.attribute(driver::MULTIPROCESSOR_COUNT)?.unsigned_abs(),
            is_cooperative: driver.attribute(driver::COOPERATIVE_LAUNCH)? != 0,
            stream: null_mut(),
            begin: null_mut(),
            end: null_mut(),
        };
        let (mut least, mut greatest) = (0, 0);
        // SAFETY: each call only writes its results.
        unsafe {
            call!(driver.cuCtxGetStreamPriorityRange(&mut least, &mut greatest))?;
            call!(driver.cuStreamCreateWithPriority(
                &mut queue.stream,
                driver::STREAM_NON_BLOCKING,
                greatest
            ))?;
            call!(driver.cuEventCreate(&mut queue.begin, driver::EVENT_DISABLE_TIMING))?;
            call!(driver.cuEventCreate(&mut queue.end, driver::EVENT_DISABLE_TIMING))?;
        }
        Ok(queue)
    }

    /// Waits for every launch. A kernel's failure is reported on the caller's stream.
    pub(super) fn wait(&self) {
        // SAFETY: the stream is live.
        unsafe { (self.driver.cuStreamSynchronize)(self.stream) };
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        let (stream, event) = (self.driver.cuStreamDestroy_v2, self.driver.cuEventDestroy_v2);
        for (destroy, handle) in [(stream, self.stream), (event, self.begin), (event, self.end)] {
            if !handle.is_null() {
                // SAFETY: the handle is ours, and of the function's kind.
                unsafe { destroy(handle) };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid([x, y, z]: [u32; 3], most: u32) -> Result<[u32; 3], String> {
        resident_grid(dim3 { x, y, z }, most).map(|it| [it.x, it.y, it.z]).map_err(|it| it.0)
    }

    #[test]
    fn a_grid_is_launched_only_if_all_of_it_can_run_at_once() {
        assert_eq!(grid([2, 3, 4], 24), Ok([2, 3, 4]));
        assert_eq!(grid([0; 3], 24), Ok([24, 1, 1]));
        assert!(grid([5, 5, 1], 24).unwrap_err().contains("all 25 blocks"));
        assert!(grid([1 << 16, 1 << 16, 1], 24).unwrap_err().contains("all 4294967296 blocks"));
        assert!(grid([2, 0, 1], 24).unwrap_err().contains("has no blocks"));
        assert!(grid([0; 3], 0).unwrap_err().contains("no block of this size fits"));
    }
}
