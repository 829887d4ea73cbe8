//! OpenCL's installs.

use mlfind_core::{
    Environment,
    sdk::OPENCL,
    search::{Install, Search},
};

use crate::{binaries::*, machine::*};

const EXPORTS_1_2: &[&str] = &["clGetPlatformIDs", "clCreateSubBuffer", "clCreateImage"];
const EXPORTS_3_0: &[&str] = &["clGetPlatformIDs", "clCreateBufferWithProperties"];

fn headers(machine: &Machine, folder: &str, newest: &str) {
    let macros = format!("#define CL_VERSION_{newest} 1\n#define CL_VERSION_1_0 1\n");
    machine.file(format!("{folder}/CL/cl.h"), macros);
}

fn loader(machine: &Machine, folder: &str, exports: &[&str]) {
    machine.file(format!("{folder}/libOpenCL.so.1"), elf(X86_64, "libOpenCL.so.1", &[], exports));
}

fn find(env: &Environment) -> Install {
    Search::new(&OPENCL).find(env).unwrap()
}

#[test]
fn the_headers_version_and_the_loaders_are_told_apart() {
    let machine = Machine::new();
    headers(&machine, "usr/include", "3_1");
    loader(&machine, DEBIAN_LIB, EXPORTS_1_2);
    let install = find(&machine.env(&[]));
    assert_eq!(install.version(), "1.2".parse().ok());
    assert_eq!(install.headers_version(), "3.1".parse().ok());
}

#[test]
fn the_systems_loader_comes_before_an_environments_and_a_vendors() {
    let machine = Machine::new();
    for folder in [DEBIAN_LIB, "conda/lib", "usr/local/cuda/lib64"] {
        loader(&machine, folder, EXPORTS_3_0);
    }
    let env =
        machine.env(&[("CONDA_PREFIX", "conda"), ("LD_LIBRARY_PATH", "usr/local/cuda/lib64")]);
    assert_eq!(find(&env).lib_dir().unwrap(), machine.path(DEBIAN_LIB));
}

#[test]
fn the_established_variables_name_the_headers_and_the_loader() {
    let machine = Machine::new();
    loader(&machine, DEBIAN_LIB, EXPORTS_3_0);
    headers(&machine, "headers", "2_0");
    loader(&machine, "loader", EXPORTS_1_2);
    let install =
        find(&machine.env(&[("OpenCL_INCPATH", "headers"), ("OpenCL_LIBPATH", "loader")]));
    assert_eq!(install.include_dirs(), [machine.path("headers")]);
    assert_eq!(install.lib_dir().unwrap(), machine.path("loader"));

    let error = Search::new(&OPENCL).find(&machine.env(&[("OpenCL_LIBPATH", "headers")]));
    assert!(error.unwrap_err().to_string().starts_with("OpenCL_LIBPATH names a place without"));
}

#[test]
fn apples_framework_is_found_though_its_library_is_no_file() {
    let (machine, framework) = (Machine::new(), "System/Library/Frameworks/OpenCL.framework");
    let header =
        format!("Library/Developer/CommandLineTools/SDKs/MacOSX.sdk/{framework}/Headers/cl.h");
    machine.file(header, "#define CL_VERSION_1_1 1\n#define CL_VERSION_1_2 1\n");
    let install = find(&machine.env_of("aarch64-apple-darwin", &[]));
    assert_eq!(install.to_string(), format!("OpenCL 1.2 at /{framework}/OpenCL (system folder)"));
}

const WINDOWS: [(&str, u16); 2] =
    [("x86_64-pc-windows-msvc", 0x8664), ("i686-pc-windows-msvc", 0x14c)];

#[test]
fn on_windows_the_drivers_dll_is_enough() {
    let machine = Machine::new();
    let folders = ["Windows/System32", "Windows/SysWOW64"];
    for (folder, (_, processor)) in folders.iter().zip(WINDOWS) {
        machine.file(format!("{folder}/OpenCL.dll"), pe(processor));
    }
    for (folder, (triple, _)) in folders.iter().zip(WINDOWS) {
        assert_eq!(find(&machine.env_of(triple, &[])).lib_dir().unwrap(), machine.path(folder));
    }
}

#[test]
fn a_windows_sdk_gives_the_targets_folder_and_a_stale_variable_is_passed_over() {
    for (variable, folders) in [
        ("CUDA_PATH", ["lib/x64", "lib/Win32"]),
        ("INTELOCLSDKROOT", ["lib/x64", "lib/x86"]),
        ("AMDAPPSDKROOT", ["lib/x86_64", "lib/x86"]),
        ("ATISTREAMSDKROOT", ["lib/x86_64", "lib/x86"]),
    ] {
        let machine = Machine::new();
        headers(&machine, "sdk/include", "3_0");
        for (folder, (_, processor)) in folders.iter().zip(WINDOWS) {
            machine.file(format!("sdk/{folder}/OpenCL.lib"), import_library(processor));
        }
        for (folder, (triple, _)) in folders.iter().zip(WINDOWS) {
            let env = machine.env_of(triple, &[("ATISTREAMSDKROOT", "gone"), (variable, "sdk")]);
            let install = Search::new(&OPENCL).require_library().find(&env).unwrap();
            assert_eq!(install.lib_dir().unwrap(), machine.path(format!("sdk/{folder}")));
            assert!(install.has_headers());
        }
    }
}

#[test]
fn android_is_asked_for_its_vendors_folders_of_the_programs_width() {
    for (triple, lib) in [("aarch64-linux-android", "lib64"), ("armv7-linux-androideabi", "lib")] {
        let names = OPENCL.hooks.system_names(&mlfind_core::Target::new(triple));
        for file in ["libOpenCL.so", "egl/libGLES_mali.so"] {
            assert!(names.contains(&&*format!("/vendor/{lib}/{file}")), "{names:?}");
        }
    }
}

#[test]
fn the_loader_that_has_a_driver_wins() {
    let machine = Machine::new();
    loader(&machine, DEBIAN_LIB, EXPORTS_3_0);
    loader(&machine, "conda/lib", EXPORTS_3_0);
    let driver = machine.file("conda/lib/libpocl.so.2", "").path("conda/lib/libpocl.so.2");
    machine.file("conda/etc/OpenCL/vendors/pocl.icd", format!("{}\n", driver.display()));
    let chosen = || find(&machine.env(&[("CONDA_PREFIX", "conda")]));
    assert_eq!(chosen().lib_dir().unwrap(), machine.path("conda/lib"));
    assert!(chosen().passed_over().iter().any(|it| it.to_string().contains("has no driver in")));

    // A container's image lists NVIDIA's driver, which is there only on a machine with a GPU.
    machine.file("etc/OpenCL/vendors/nvidia.icd", "libnvidia-opencl.so.1\n");
    assert_eq!(chosen().lib_dir().unwrap(), machine.path("conda/lib"));
    machine.file(format!("{DEBIAN_LIB}/libnvidia-opencl.so.1"), elf(X86_64, "", &[], &[]));
    assert_eq!(chosen().lib_dir().unwrap(), machine.path(DEBIAN_LIB));
}
