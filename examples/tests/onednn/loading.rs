//! What the crate says of the library, to the program and to dependents.

use std::{ffi::CStr, path::Path, ptr};

use onednn_sys::*;

use crate::dep;

#[test]
fn the_library_in_use_is_the_one_that_the_build_found() {
    let library = load().unwrap();
    assert_eq!(dep!("FOUND"), "true");
    assert_eq!(library.version().to_string(), dep!("VERSION"));
    assert_eq!(library.linkage().to_string(), dep!("LINK"));
    assert_eq!(SDK_VERSION.to_string(), dep!("BINDINGS_VERSION"));
    let real = |path: &Path| path.canonicalize().unwrap();
    assert_eq!(real(library.path().parent().unwrap()), real(dep!("LIB_DIR").as_ref()));
    assert!(real(library.path()).starts_with(real(dep!("ROOT").as_ref())));
}

#[test]
fn dependents_are_told_the_runtimes_that_the_library_reports() {
    let (cpu, gpu) = (dep!("CPU_RUNTIME"), dep!("GPU_RUNTIME"));
    // SAFETY: both functions return static data.
    let name = |runtime| {
        unsafe { CStr::from_ptr(dnnl_runtime2str(runtime)) }.to_str().unwrap().to_lowercase()
    };
    // SAFETY: as above.
    let reported = unsafe { *dnnl_version() };
    let ours = |name: String| {
        name.replace("openmp", "omp")
            .replace("opencl", "ocl")
            .replace("sequential", "seq")
            .replace("dpc++", "sycl")
    };
    assert_eq!(
        (ours(name(reported.cpu_runtime)), ours(name(reported.gpu_runtime))),
        (cpu.into(), gpu.into())
    );
}

#[test]
fn loading_again_gives_the_same_library() {
    let library = load().unwrap();
    assert!(ptr::eq(library, load().unwrap()));
    assert!(ptr::eq(library, load_from(library.path()).unwrap()));
    assert!(ptr::eq(library, load_from(dep!("ROOT")).unwrap()));
}

#[test]
fn a_place_without_the_library_is_refused_also_once_it_is_loaded() {
    load().unwrap();
    let empty = tempfile::tempdir().unwrap();
    let error = load_from(empty.path()).unwrap_err();
    assert_eq!(error.rejected().iter().map(|it| &it.path).collect::<Vec<_>>(), [empty.path()]);
}
