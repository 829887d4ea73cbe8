//! Tells a loader's version by what it exports. It has no function that says.

use std::ffi::CString;

use mlfind_core::{Linkage, Version, runtime::Candidate, sdk::OPENCL_RELEASES};

use crate::{BUILD, FUNCTIONS};

pub(crate) fn identify(library: &Candidate<'_>) -> Result<Version, String> {
    keep_linked();
    let has = |function: &str| match BUILD.linkage {
        Linkage::Static => FUNCTIONS.contains(&function),
        _ => CString::new(function).is_ok_and(|name| library.address(&name).is_ok()),
    };
    let newest = OPENCL_RELEASES.iter().find(|(function, _)| has(function));
    newest.map(|(_, version)| *version).ok_or_else(|| {
        library.address(c"clGetPlatformIDs").err().unwrap_or_else(|| "is no OpenCL loader".into())
    })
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
