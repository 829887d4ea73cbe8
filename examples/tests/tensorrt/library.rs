//! The library's own functions, and its factories.

use std::path::Path;

use tensorrt_sys::*;

use crate::{
    Inapplicable, Outcome, definitions, handles::Owned, headers::BINDINGS, model::Log, needs,
};

crate::tests![
    it_is_the_release_that_the_build_found,
    every_function_of_its_flavour_exists,
    a_runtime_works_or_is_null,
    a_runtime_refuses_what_is_no_plan,
    a_flavour_without_a_builder_says_so,
    load_from_takes_the_copy_in_use_and_no_other,
];

fn flavor() -> &'static str {
    option_env!("DEP_MLFIND_TENSORRT_FLAVOR").unwrap_or_default()
}

/// Whether the checked-in bindings serve an earlier release of their family.
fn is_older_wheel() -> bool {
    load().unwrap().version().minor() < definitions::release(BINDINGS).minor()
}

fn it_is_the_release_that_the_build_found() -> Outcome {
    let version = load().unwrap().version();
    let found: Version =
        option_env!("DEP_MLFIND_TENSORRT_VERSION").unwrap_or_default().parse().unwrap();
    // Where the file's name has only the major version, the build goes by the headers.
    assert!(version.agrees_with(found) || found == SDK_VERSION, "{version} is not {found}");
    // SAFETY: these have no precondition.
    let (packed, build) = unsafe { (getInferLibVersion(), getInferLibBuildVersion()) };
    let expected = version.major() * 10_000 + version.minor() * 100 + version.patch();
    assert_eq!((packed.unsigned_abs(), build.unsigned_abs()), (expected, version.parts()[3]));
    assert!(NV_TENSORRT_VERSION / 100 <= packed / 100 || is_older_wheel());
    assert_eq!(NV_TENSORRT_MAJOR.unsigned_abs(), version.major());
    Ok(())
}

fn every_function_of_its_flavour_exists() -> Outcome {
    // The parser and the plugins are packages of their own, and the safety runtime is QNX's.
    let mut optional = vec!["Onnx", "initLibNvInferPlugins", "getBuilderSafePluginRegistry"];
    let has_builder = matches!(flavor(), "full" | "rtx");
    if !has_builder {
        optional.extend(["Builder", "setInternalLibraryPath"]);
    }
    let mut missing = FUNCTIONS.to_vec();
    missing.retain(|name| !is_available(name) && !optional.iter().any(|part| name.contains(part)));
    if is_older_wheel() {
        // `ci/generator` checks which methods each release lacks.
        assert!(!missing.is_empty() && missing.len() < 200, "{missing:?}");
        missing.retain(|name| !name.starts_with('I'));
    }
    assert_eq!(missing, [""; 0]);
    assert_eq!(is_available("createInferBuilder"), has_builder);
    assert!(is_available("createInferRuntime") && !is_available("IRuntime_unheardOf"));
    Ok(())
}

/// Without a driver, the lean library's own factory gives a small number that isn't null.
fn a_runtime_works_or_is_null() -> Outcome {
    let log = Log::shared();
    // SAFETY: the logger lives forever, and the runtime is ours.
    unsafe {
        let Some(runtime) = Owned::new(createInferRuntime(log.logger), IRuntime_delete) else {
            assert!(!needs::has_gpu() && !needs::is_rtx(), "{}", log.errors());
            assert!(log.errors().contains("CUDA"), "{}", log.errors());
            return Ok(());
        };
        let flags = 1 << TempfileControlFlag::kALLOW_TEMPORARY_FILES.0;
        IRuntime_setTempfileControlFlags(runtime.get(), flags);
        assert_eq!(IRuntime_getTempfileControlFlags(runtime.get()), flags);
    }
    Ok(())
}

fn a_runtime_refuses_what_is_no_plan() -> Outcome {
    if !needs::is_rtx() {
        needs::gpu()?;
    }
    let (log, bytes) = (Log::shared(), [7_u8; 256]);
    // SAFETY: the logger lives forever, the runtime is ours, and there are that many bytes.
    unsafe {
        let runtime = Owned::new(createInferRuntime(log.logger), IRuntime_delete).unwrap();
        assert!(
            IRuntime_deserializeCudaEngine(runtime.get(), bytes.as_ptr().cast(), bytes.len())
                .is_null()
        );
    }
    assert!(log.errors().contains("deserializeCudaEngine"), "{}", log.errors());
    Ok(())
}

fn a_flavour_without_a_builder_says_so() -> Outcome {
    if is_available("createInferBuilder") {
        return Err(Inapplicable("this flavour has a builder"));
    }
    let log = Log::new();
    // SAFETY: the logger lives forever.
    assert!(unsafe { createInferBuilder(log.logger) }.is_null());
    assert!(
        log.errors().contains("Only the full library and TensorRT-RTX build"),
        "{}",
        log.errors()
    );
    Ok(())
}

fn load_from_takes_the_copy_in_use_and_no_other() -> Outcome {
    let path = load().unwrap().path();
    assert_eq!(load_from(path).unwrap().path(), path);
    let nowhere = Path::new(env!("CARGO_MANIFEST_DIR"));
    let message = load_from(nowhere).unwrap_err().to_string();
    assert!(message.contains("without a usable TensorRT"), "{message}");
    Ok(())
}
