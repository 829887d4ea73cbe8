//! Bindings to the C API of [OpenVINO](https://docs.openvino.ai).
//!
//! Each variadic function and global variable is bound as a function that returns its address:
//! `ov_core_compile_model()(core, …)` and `*ov_property_key_hint_performance_mode()`.

mod sdk;

use std::ffi::CStr;

use mlfind_core::runtime::{Candidate, Loader};

include!(concat!(env!("OUT_DIR"), "/sys.rs"));

static LOADER: Loader = Loader::new(&sdk::OPENVINO, BUILD, identify);

mlfind_core::entry_points!("OpenVINO", "OPENVINO");

/// Asks a library for its version, which it reports in the form `2026.5.1-12345-abcdef`.
fn identify(library: &Candidate<'_>) -> Result<Version, String> {
    type Get = unsafe extern "C" fn(*mut ov_version_t) -> ov_status_e;
    type Free = unsafe extern "C" fn(*mut ov_version_t);
    // SAFETY: each type is the signature of the named function. The string is copied before it is
    // freed.
    let reported = unsafe {
        let get = library.function::<Get>(c"ov_get_openvino_version", ov_get_openvino_version)?;
        let free = library.function::<Free>(c"ov_version_free", ov_version_free)?;
        let mut version = ov_version_t::default();
        if get(&mut version) != OK {
            return Err("reports no version".to_owned());
        }
        let reported = CStr::from_ptr(version.buildNumber).to_string_lossy().into_owned();
        free(&mut version);
        reported
    };
    let release = reported.split('-').next().unwrap_or_default();
    release.parse().map_err(|_| format!("reports the version {reported:?}"))
}
