//! oneDNN's own source.

use std::fs;

use mlfind_outside::*;

use crate::{cargo, cmake_with_build_step, user, work_folder};

#[test]
fn each_option_reaches_the_configuration() {
    let (user, source) = (user(), sdk("onednn-source"));
    let cmake = cmake_with_build_step(&user, "echo \"jobs: $MAKEFLAGS\"; exit 1");
    for (cpu, gpu, link, build_type, expected) in [
        ("", "", "", "", ["SEQ", "NONE", "SHARED", "Release"]),
        ("OMP", "ocl", "static", "", ["OMP", "OCL", "STATIC", "Release"]),
        ("tbb", "", "", "debug", ["TBB", "NONE", "SHARED", "Debug"]),
        ("threadpool", "", "link", "", ["THREADPOOL", "NONE", "SHARED", "Release"]),
        ("none", "ocl", "", "", ["NONE", "OCL", "SHARED", "Release"]),
        ("", "ze", "", "", ["SEQ", "ZE", "SHARED", "Release"]),
        #[cfg(feature = "slow")]
        ("dpcpp", "dpcpp", "", "", ["DPCPP", "DPCPP", "SHARED", "Release"]),
    ] {
        let environment = if cpu == "dpcpp" { sdk("dpcpp") } else { Default::default() };
        let variables: Variables<'_> = &[
            ("ONEDNN_SOURCE_DIR", &source),
            ("CMAKE", &cmake),
            ("CONDA_PREFIX", &environment),
            ("ONEDNN_CPU_RUNTIME", &cpu),
            ("ONEDNN_GPU_RUNTIME", &gpu),
            ("ONEDNN_LINK", &link),
            ("ONEDNN_BUILD_TYPE", &build_type),
        ];
        let work = work_folder(&cargo(&user, "build --jobs 3", variables).failure());
        let read = |file| fs::read_to_string(work.join(file)).unwrap();
        let [cpu, gpu, kind, build_type] = expected;
        assert_has(&read("build.log"), &["Generating done", "jobs: -j --jobserver"]);
        assert_has(
            &read("cmake/build/include/oneapi/dnnl/dnnl_config.h"),
            &[
                &format!("#define DNNL_CPU_RUNTIME DNNL_RUNTIME_{cpu}\n"),
                &format!("#define DNNL_GPU_RUNTIME DNNL_RUNTIME_{gpu}\n"),
            ],
        );
        assert_has(
            &read("cmake/build/CMakeCache.txt"),
            &[
                &format!("ONEDNN_LIBRARY_TYPE:STRING={kind}\n"),
                &format!("CMAKE_BUILD_TYPE:STRING={build_type}\n"),
                "ONEDNN_BUILD_TESTS:BOOL=OFF\n",
                "ONEDNN_BUILD_EXAMPLES:BOOL=OFF\n",
            ],
        );
    }
}

#[cfg(feature = "slow")]
#[test]
fn the_example_runs_on_a_shared_build_that_reports_its_runtime() {
    let example = include_str!("../../../../examples/examples/dnnl_cpu_engine.rs");
    let check = "fn main() -> ExitCode {
        assert_eq!(unsafe { (*dnnl_version()).cpu_runtime }, DNNL_RUNTIME_TBB);";
    let main = example.replace("fn main() -> ExitCode {", check);
    assert_ne!(main, example);
    let user = UserCrate::new(crate::PACKAGE, ", features = [\"build-from-source\"]", &main);
    let trimmed = "-DDNNL_TARGET_ARCH=ARCH_GENERIC -DDNNL_ENABLE_WORKLOAD=INFERENCE \
                   -DDNNL_ENABLE_PRIMITIVE='CONVOLUTION;REORDER' -DONEDNN_BUILD_GRAPH=OFF";
    let variables: Variables<'_> = &[
        ("ONEDNN_SOURCE_DIR", &sdk("onednn-source")),
        ("ONEDNN_CPU_RUNTIME", &"tbb"),
        ("ONEDNN_CMAKE_ARGS", &trimmed),
    ];
    let expected = ["oneDNN 3.14.1, loaded from", "built from source", "all 672 values match"];
    assert_has(&cargo(&user, "run", variables).success(), &expected);
    assert_has(&user.start(&[]).success(), &expected);
    assert!(!cargo(&user, "run", variables).success().contains("Compiling"));
}
