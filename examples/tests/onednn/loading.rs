//! What the crate says of the library, to the program and to dependents.

use std::{path::Path, ptr};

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
    let told = [dep!("CPU_RUNTIME"), dep!("GPU_RUNTIME")].map(|name| match name {
        "none" => DNNL_RUNTIME_NONE,
        "seq" => DNNL_RUNTIME_SEQ,
        "omp" => DNNL_RUNTIME_OMP,
        "tbb" => DNNL_RUNTIME_TBB,
        "threadpool" => DNNL_RUNTIME_THREADPOOL,
        "ocl" => DNNL_RUNTIME_OCL,
        "sycl" => DNNL_RUNTIME_SYCL,
        // `DNNL_RUNTIME_ZE`, which older releases lack.
        "ze" => 1024,
        _ => panic!("{name} is not a documented value"),
    });
    // SAFETY: it returns static data.
    let reported = unsafe { *dnnl_version() };
    assert_eq!(told, [reported.cpu_runtime, reported.gpu_runtime]);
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
