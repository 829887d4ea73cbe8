//! Asks a loader which OpenCL it has.

use mlfind_core::{Version, internal::opencl, runtime::Candidate};

pub(crate) fn identify(library: &Candidate<'_>) -> Result<Version, String> {
    keep_linked();
    opencl::identify(library)
}

/// Every function is looked up also in a linked program, and the linker drops an unused library.
fn keep_linked() {
    #[cfg(linked)]
    {
        use std::ffi::c_void;

        unsafe extern "system" {
            fn clGetPlatformIDs(_: u32, _: *mut *mut c_void, _: *mut u32) -> i32;
        }
        std::hint::black_box(clGetPlatformIDs as unsafe extern "system" fn(_, _, _) -> _);
    }
}
