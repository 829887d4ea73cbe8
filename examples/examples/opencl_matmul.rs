//! Multiplies two matrices on a GPU, or else on any OpenCL device, and checks the result against Rust.
//!
//! ```sh
//! cargo run --features opencl --example opencl_matmul
//! ```

use std::{
    error::Error,
    ffi::CStr,
    process::ExitCode,
    ptr::{null, null_mut},
};

use opencl_sys::*;

const KERNEL: &CStr = c"
kernel void matmul(global const float *a, global const float *b, global float *c, uint depth) {
    size_t row = get_global_id(0), column = get_global_id(1), columns = get_global_size(1);
    float sum = 0;
    for (uint k = 0; k < depth; k++) sum += a[row * depth + k] * b[k * columns + column];
    c[row * columns + column] = sum;
}";

const ROWS: usize = 48;
const DEPTH: usize = 37;
const COLUMNS: usize = 20;

pub(crate) fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

fn run() -> Result<(), Box<dyn Error>> {
    println!("{}", load()?);
    let device = device(CL_DEVICE_TYPE_GPU)?.or(device(CL_DEVICE_TYPE_ALL)?);
    println!("{}", multiply_on(device.ok_or_else(|| error_message(CL_PLATFORM_NOT_FOUND_KHR))?)?);
    Ok(())
}

/// The first device of this type.
pub(crate) fn device(kind: cl_device_type) -> Result<Option<cl_device_id>, String> {
    let (mut platforms, mut count, mut device) = ([null_mut(); 16], 0, null_mut());
    // SAFETY: there is room for as many handles as each call is told.
    unsafe {
        check(clGetPlatformIDs(16, platforms.as_mut_ptr(), &mut count))?;
        let mut platforms = platforms.into_iter().take(count as usize);
        let is_found =
            platforms.any(|it| clGetDeviceIDs(it, kind, 1, &mut device, null_mut()) == CL_SUCCESS);
        Ok(is_found.then_some(device))
    }
}

/// Multiplies the matrices on `device`, checks the result, and returns a summary.
pub(crate) fn multiply_on(device: cl_device_id) -> Result<String, String> {
    // Small whole numbers, so that every order of adding gives the same sums.
    let matrix =
        |len, step| (0..len).map(|at: usize| (at * step % 11) as f32 - 5.0).collect::<Vec<_>>();
    let (a, b, mut c) =
        (matrix(ROWS * DEPTH, 7), matrix(DEPTH * COLUMNS, 3), vec![f32::NAN; ROWS * COLUMNS]);

    let queue = Queue::on(device)?;
    let kernel = queue.kernel(KERNEL, c"matmul")?;
    // SAFETY: each buffer has its matrix's size, the arguments are the kernel's, and the read blocks.
    unsafe {
        let buffer = |values: &[f32]| {
            let (size, from) = (size_of_val(values), values.as_ptr().cast_mut().cast());
            made(clReleaseMemObject, |code| {
                clCreateBuffer(queue.context.0, CL_MEM_COPY_HOST_PTR, size, from, code)
            })
        };
        let buffers = [buffer(&a)?, buffer(&b)?, buffer(&c)?];
        for (index, buffer) in (0..).zip(&buffers) {
            check(clSetKernelArg(
                kernel.0,
                index,
                size_of::<cl_mem>(),
                (&raw const buffer.0).cast(),
            ))?;
        }
        let depth = DEPTH as cl_uint;
        check(clSetKernelArg(kernel.0, 3, size_of_val(&depth), (&raw const depth).cast()))?;

        let (queue, items) = (queue.queue.0, [ROWS, COLUMNS]);
        check(clEnqueueNDRangeKernel(
            queue,
            kernel.0,
            2,
            null(),
            items.as_ptr(),
            null(),
            0,
            null(),
            null_mut(),
        ))?;
        let (size, to) = (size_of_val(&*c), c.as_mut_ptr().cast());
        check(clEnqueueReadBuffer(
            queue,
            buffers[2].0,
            CL_BLOCKING,
            0,
            size,
            to,
            0,
            null(),
            null_mut(),
        ))?;
    }

    for (at, &value) in c.iter().enumerate() {
        let (row, column) = (at / COLUMNS, at % COLUMNS);
        let expected: f32 = (0..DEPTH).map(|k| a[row * DEPTH + k] * b[k * COLUMNS + column]).sum();
        if value != expected {
            return Err(format!("c[{row}][{column}] is {value}, and should be {expected}"));
        }
    }
    Ok(format!(
        "all {} values match plain Rust (largest {})",
        c.len(),
        c.iter().fold(0.0, |a, &b| b.max(a))
    ))
}

/// A context for one device, with its queue.
pub(crate) struct Queue {
    pub(crate) queue: Owned<_cl_command_queue>,
    pub(crate) context: Owned<_cl_context>,
    device: cl_device_id,
}

impl Queue {
    pub(crate) fn on(device: cl_device_id) -> Result<Self, String> {
        // SAFETY: the device list has one entry, which came from OpenCL.
        unsafe {
            let context = made(clReleaseContext, |code| {
                clCreateContext(null(), 1, &device, None, null_mut(), code)
            })?;
            #[allow(deprecated, reason = "its replacement needs OpenCL 2.0")]
            let queue = made(clReleaseCommandQueue, |code| {
                clCreateCommandQueue(context.0, device, 0, code)
            })?;
            Ok(Self { queue, context, device })
        }
    }

    /// Compiles `source`. The error holds the compiler's log.
    pub(crate) fn kernel(&self, source: &CStr, name: &CStr) -> Result<Owned<_cl_kernel>, String> {
        // SAFETY: the source is one C string, the log buffer has the stated size, and a kernel retains
        // its program.
        unsafe {
            let create = |code| {
                clCreateProgramWithSource(self.context.0, 1, &mut source.as_ptr(), null(), code)
            };
            let program = made(clReleaseProgram, create)?;
            if let Err(error) =
                check(clBuildProgram(program.0, 1, &self.device, null(), None, null_mut()))
            {
                let get = |size, log, needed| {
                    check(clGetProgramBuildInfo(
                        program.0,
                        self.device,
                        CL_PROGRAM_BUILD_LOG,
                        size,
                        log,
                        needed,
                    ))
                };
                let mut size = 0;
                get(0, null_mut(), &raw mut size)?;
                let mut log = vec![0_u8; size];
                get(size, log.as_mut_ptr().cast(), null_mut())?;
                return Err(format!(
                    "{error}\n{}",
                    String::from_utf8_lossy(&log).trim_end_matches('\0')
                ));
            }
            made(clReleaseKernel, |code| clCreateKernel(program.0, name.as_ptr(), code))
        }
    }
}

type Release<T> = unsafe extern "system" fn(*mut T) -> cl_int;

/// A handle that is released on drop.
pub(crate) struct Owned<T>(pub(crate) *mut T, Release<T>);

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: the promise made to `made`.
        unsafe { (self.1)(self.0) };
    }
}

/// # Safety
///
/// If `create` reports success, its result is a handle for `release`.
pub(crate) unsafe fn made<T>(
    release: Release<T>,
    create: impl FnOnce(*mut cl_int) -> *mut T,
) -> Result<Owned<T>, String> {
    let mut code = CL_SUCCESS;
    let handle = create(&mut code);
    check(code).map(|()| Owned(handle, release))
}

pub(crate) fn check(code: cl_int) -> Result<(), String> {
    if code == CL_SUCCESS { Ok(()) } else { Err(error_message(code)) }
}
