//! Asks a library which TensorRT it is.

use std::{
    ffi::{CStr, c_void},
    mem,
};

use mlfind_core::{Version, runtime::Candidate, sdk::TENSORRT};

use crate::{SDK_VERSION, functions::linked_address, headers};

type Getter = unsafe extern "C" fn() -> i32;

pub(crate) fn identify(library: &Candidate<'_>) -> Result<Version, String> {
    let ask = |name, linked| ask(library, name, linked);
    let version = match ask(c"getInferLibMajorVersion", linked_address!(getInferLibMajorVersion)) {
        Ok(major) => {
            let minor = ask(c"getInferLibMinorVersion", linked_address!(getInferLibMinorVersion))?;
            let patch = ask(c"getInferLibPatchVersion", linked_address!(getInferLibPatchVersion))?;
            let build = ask(c"getInferLibBuildVersion", linked_address!(getInferLibBuildVersion))?;
            Version::from_parts(&[major, minor, patch, build]).ok_or("reports no version")?
        }
        // Before 10 there is only one number, with a single digit for the minor version.
        Err(_) => {
            let packed = ask(c"getInferLibVersion", linked_address!(getInferLibVersion))?;
            Version::new(packed / 1000, packed / 100 % 10, packed % 100)
        }
    };
    // The loader would refuse it too, but not name the products, or the headers that fit.
    let is_supported = (TENSORRT.supported)(version).is_ok();
    if cfg!(shim) && is_supported && !(TENSORRT.compatible)(SDK_VERSION, version) {
        return Err(headers::mismatch(version));
    }
    Ok(version)
}

fn ask(library: &Candidate<'_>, name: &CStr, linked: Option<*mut c_void>) -> Result<u32, String> {
    let address = linked.map_or_else(|| library.address(name), Ok)?;
    // SAFETY: in every release each of the version getters has this type, and no precondition.
    Ok(unsafe { mem::transmute::<*mut c_void, Getter>(address)() }.unsigned_abs())
}
