//! TensorRT's installs.

use mlfind_core::{
    Environment, Linkage,
    build::{Bindings, Script, SysCrate},
    sdk::TENSORRT,
    search::{Error, Install, Library, Search},
};

use crate::{binaries::*, cuda, machine::*};

const JETSON: &str = "aarch64-unknown-linux-gnu";
const WINDOWS: &str = "x86_64-pc-windows-msvc";
const PACKAGES: &str = "venv/lib/python3.12/site-packages";

fn macros(prefix: &str, suffix: &str, version: &str) -> String {
    let define = |(name, part)| format!("#define {prefix}_{name}{suffix} {part} //!< A part.\r\n");
    ["MAJOR", "MINOR", "PATCH", "BUILD"].iter().zip(version.split('.')).map(define).collect()
}

/// As releases from 10.11 on state it.
fn headers(machine: &Machine, folder: &str, version: &str) {
    let aliases = macros("NV_TENSORRT", "", "TRT_MAJOR_X.TRT_MINOR_X.TRT_PATCH_X.TRT_BUILD_X");
    machine.file(format!("{folder}/NvInfer.h"), "");
    machine.file(format!("{folder}/NvInferVersion.h"), macros("TRT", "_X", version) + &aliases);
}

/// `lib<name>.so.10.3.0`, and the soname's link to it.
fn library(machine: &Machine, arch: u16, folder: &str, name: &str, version: &str) {
    let soname = format!("lib{name}.so.{}", version.split('.').next().unwrap());
    let file = format!("lib{name}.so.{version}");
    machine.file(format!("{folder}/{file}"), elf(arch, &soname, &[], &[]));
    machine.link(&format!("{folder}/{soname}"), &file);
}

fn wheel(machine: &Machine, package: &str, file: &str, distribution: &str) {
    machine.file(format!("{PACKAGES}/{package}/{file}"), elf(X86_64, file, &[], &[]));
    let record = format!("{package}/__init__.py,,\r\n{package}/{file},sha256=x,1\r\n");
    machine.file(format!("{PACKAGES}/{distribution}.dist-info/RECORD"), record);
}

fn search(env: &Environment) -> Result<Install, Error> {
    Search::new(&TENSORRT).find(env)
}

fn found(machine: &Machine, env: &Environment) -> String {
    machine.shorten(&search(env).unwrap().to_string())
}

#[test]
fn each_linux_package_and_tarball_is_found_with_its_headers() {
    let tarball = "opt/TensorRT-10.3.0.26";
    let (cuda, targets) = ("usr/local/cuda", "targets/x86_64-linux");
    for (triple, arch, include, lib) in [
        (LINUX, X86_64, "usr/include/x86_64-linux-gnu", DEBIAN_LIB),
        (JETSON, AARCH64, "usr/include/aarch64-linux-gnu", "usr/lib/aarch64-linux-gnu"),
        (LINUX, X86_64, "usr/include", "usr/lib64"),
        (LINUX, X86_64, &format!("{tarball}/include"), &format!("{tarball}/lib")),
        (LINUX, X86_64, &format!("{tarball}/include"), &format!("{tarball}/{targets}-gnu/lib")),
        (LINUX, X86_64, &format!("{cuda}/{targets}/include"), &format!("{cuda}/{targets}/lib")),
    ] {
        let machine = Machine::new();
        headers(&machine, include, "10.3.0.26");
        for name in ["nvinfer", "nvinfer_lean", "nvinfer_plugin", "nvonnxparser"] {
            library(&machine, arch, lib, name, "10.3.0");
        }
        machine.file(format!("{lib}/stubs/libnvinfer.so"), elf(arch, "libnvinfer.so.10", &[], &[]));

        let install = search(&machine.env_of(triple, &[])).unwrap();
        assert_eq!(install.version(), "10.3.0.26".parse().ok(), "{lib}");
        assert_eq!(install.include_dirs(), [machine.path(include)]);
        let paths: Vec<_> = install.libraries().iter().map(Library::path).collect();
        let names = ["nvinfer", "nvonnxparser", "nvinfer_plugin"];
        assert_eq!(paths, names.map(|name| machine.path(format!("{lib}/lib{name}.so.10"))));
    }
}

#[test]
fn windows_names_are_found_with_and_without_a_version() {
    let import = archive(&["__imp_getInferLibVersion"], &pe_x86_64());
    for (version, name, dlls) in [
        ("10.0.0.6", "nvinfer", "lib"),
        ("10.3.0.26", "nvinfer_10", "lib"),
        ("11.1.0.106", "nvinfer_11", "bin"),
        ("1.4.0.76", "tensorrt_rtx_1_4", "bin"),
    ] {
        let machine = Machine::new();
        headers(&machine, "zip/include", version);
        machine.file(format!("zip/lib/{name}.lib"), &import);
        for file in [name, "nvinfer_builder_resource_10", "nvinfer_vc_plugin_10"] {
            machine.file(format!("zip/{dlls}/{file}.dll"), pe_x86_64());
        }
        let env = machine.env_of(WINDOWS, &[("TENSORRT_ROOT", "zip")]);
        let expected = format!("TensorRT {version} at zip/{dlls}/{name}.dll (TENSORRT_ROOT)");
        assert_eq!(found(&machine, &env), expected);
        let import = machine.path(format!("zip/lib/{name}.lib"));
        assert_eq!(search(&env).unwrap().libraries()[0].import_library(), Some(&*import));
    }
}

#[test]
fn a_wheel_has_its_distributions_version_and_no_headers() {
    let machine = Machine::new();
    wheel(&machine, "tensorrt_libs", "libnvinfer.so.10", "tensorrt_cu12_libs-10.14.1.48.post1");
    wheel(
        &machine,
        "tensorrt_lean_libs",
        "libnvinfer_lean.so.10",
        "tensorrt_lean_cu12_libs-10.9.0.34",
    );
    let file = format!("{PACKAGES}/tensorrt_libs/libnvinfer.so.10");
    for (variable, path) in
        [("VIRTUAL_ENV", "venv"), ("TENSORRT_ROOT", "venv"), ("TENSORRT_ROOT", PACKAGES)]
    {
        let expected = format!("TensorRT 10.14.1.48 at {file} ({variable}), without headers");
        assert_eq!(found(&machine, &machine.env(&[(variable, path)])), expected);
    }
    // Either of two builds may have written the file.
    wheel(&machine, "tensorrt_libs", "libnvinfer.so.10", "tensorrt_cu13_libs-10.16.1.11");
    assert_eq!(
        search(&machine.env(&[("VIRTUAL_ENV", "venv")])).unwrap().version(),
        "10".parse().ok()
    );
}

#[test]
fn flavours_come_in_their_order_unless_one_is_chosen() {
    let machine = Machine::new();
    let env = || machine.env(&[("VIRTUAL_ENV", "venv")]);
    let flavor = |env| search(&env).unwrap().flavor().unwrap().name;
    for (name, package, file) in [
        ("dispatch", "tensorrt_dispatch_libs", "libnvinfer_dispatch.so.11"),
        ("lean", "tensorrt_lean_libs", "libnvinfer_lean.so.11"),
        ("rtx", "tensorrt_rtx_libs", "libtensorrt_rtx.so.1"),
        ("full", "tensorrt_libs", "libnvinfer.so.10"),
    ] {
        assert!(search(&env().with_var("TENSORRT_FLAVOR", name)).is_err());
        wheel(&machine, package, file, "other-1");
        assert_eq!(flavor(env()), name);
    }
    assert_eq!(flavor(env().with_var("TENSORRT_FLAVOR", " Lean\r")), "lean");
    assert_eq!(
        search(&env().with_var("TENSORRT_FLAVOR", "slim")).unwrap_err().to_string(),
        "TENSORRT_FLAVOR is \"slim\", and has to be one of: full, rtx, lean, dispatch"
    );
}

#[test]
fn named_headers_take_the_first_library_that_they_fit() {
    let machine = Machine::new();
    wheel(
        &machine,
        "tensorrt_rtx_libs",
        "libtensorrt_rtx.so.1",
        "tensorrt_rtx_cu13_libs-1.7.1.116",
    );
    wheel(
        &machine,
        "tensorrt_lean_libs",
        "libnvinfer_lean.so.10",
        "tensorrt_lean_cu13_libs-10.14.1.48",
    );
    for (version, expected) in [
        ("1.7.0.1", Some(("rtx", "1.7.1.116"))),
        ("1.4.0.76", None),
        ("10.3.0.26", Some(("lean", "10.14.1.48"))),
        ("10.16.0.72", None),
        ("11.0.0.114", None),
    ] {
        headers(&machine, "headers", version);
        let env = machine.env(&[("VIRTUAL_ENV", "venv"), ("TENSORRT_INCLUDE_DIR", "headers")]);
        let install = search(&env).unwrap();
        assert_eq!(install.headers_version(), version.parse().ok());
        let library = install.flavor().map(|flavor| (flavor.name, install.version().unwrap()));
        assert_eq!(library, expected.map(|(name, it)| (name, it.parse().unwrap())), "{version}");
    }
}

#[test]
fn for_cpp_code_release_10_8_fits_only_its_own_headers() {
    for (headers, library, fits) in [
        ("10.8.0", "10.8.1", true),
        ("10.8.0", "10.9.0", false),
        ("10.8.0", "10.16.1", false),
        ("10.7.0", "10.8.0", false),
        ("10.7.0", "10.9.0", true),
        ("11.8.0", "11.9.0", true),
    ] {
        let [headers, library] = [headers, library].map(|it| it.parse().unwrap());
        assert_eq!((TENSORRT.headers_fit)(headers, library), fits, "{headers} with {library}");
    }
}

#[test]
fn bindings_fit_their_whole_family_and_later_standard_releases() {
    for (bindings, fitting, others) in [
        ("10.8.0", &["10", "10.0.1", "10.9.0", "10.17.0"][..], &["11.0.0", "1.7.1"][..]),
        ("11.4.0", &["11.0.0", "11.2.1", "11.9.0"], &["10.16.1", "12.0.0"]),
        ("11.6.0", &["11.6.0", "11.7.0"], &["11.4.0", "11.5.0"]),
        ("1.4.0", &["1", "1.3.0"], &["1.2.0", "1.5.0"]),
        ("1.5.0", &["1.6.1", "1.7.1"], &["1.4.0", "1.8.0"]),
        ("1.8.0", &["1.8.1"], &["1.7.1", "1.9.0"]),
    ] {
        let fits = |library: &&str| {
            (TENSORRT.compatible)(bindings.parse().unwrap(), library.parse().unwrap())
        };
        assert!(fitting.iter().all(fits) && !others.iter().any(fits), "{bindings}");
    }
}

#[test]
fn releases_before_10_are_refused_by_their_version() {
    for (header, version) in [("NvInferVersion.h", "9.3.0.1"), ("NvInfer.h", "5.1.5.0")] {
        let machine = Machine::new();
        machine.file("old/include/NvInfer.h", "");
        machine.file(format!("old/include/{header}"), macros("NV_TENSORRT", "", version));
        library(&machine, X86_64, "old/lib", "nvinfer", &version[..5]);
        let message = search(&machine.env(&[("TENSORRT_ROOT", "old")])).unwrap_err().to_string();
        let expected =
            format!("is version {version}, and mlfind requires 10 or newer, or TensorRT-RTX");
        assert!(message.contains(&expected), "{message}");
    }
}

#[test]
fn a_containers_tensorrt_version_is_a_requirement() {
    let machine = Machine::new();
    headers(&machine, "usr/include", "10.5.0.18");
    library(&machine, X86_64, "usr/lib64", "nvinfer", "10.5.0");
    let fits = |version| search(&machine.env(&[]).with_var("TENSORRT_VERSION", version)).is_ok();
    for version in
        ["10.5.0.18", "10.5.0.18-1+cuda12.6", "10.5.0.18+cuda12.6.1.001", ">=10.3.0.26, <11"]
    {
        assert!(fits(version), "{version}");
    }
    assert!(!fits("10.7.0.23-1+cuda12.6") && !fits("10.5.0.x"));
}

#[test]
fn an_archive_of_either_name_is_linked_whole() {
    for file in ["libnvinfer.a", "libnvinfer_static.a"] {
        let machine = Machine::new();
        headers(&machine, "sdk/include", "10.3.0.26");
        machine
            .file(format!("sdk/lib/{file}"), archive(&["getLogger"], &elf(X86_64, "", &[], &[])));
        let mut script = Script::new(machine.env(&[("TENSORRT_ROOT", "sdk"), ("OUT_DIR", "out")]));
        let sys = SysCrate::locate(&mut script, &TENSORRT).unwrap();
        assert_eq!(sys.exports().unwrap(), ["getLogger"]);
        sys.finish(&mut script, &Bindings::parse("// SDK version: 10.3").unwrap()).unwrap();
        let expected =
            format!("cargo::rustc-link-lib=static:+verbatim,-bundle,+whole-archive={file}");
        assert!(script.directives().contains(&expected), "{:?}", script.directives());
    }
}

#[test]
fn builder_resources_outside_the_loaders_own_folders_rule_automatic_linking_out() {
    for (lib, expected) in [(DEBIAN_LIB, Linkage::Link), ("usr/local/lib", Linkage::Load)] {
        let machine = Machine::new();
        library(&machine, X86_64, lib, "nvinfer", "10.3.0");
        let linkage =
            || SysCrate::locate(&mut Script::new(machine.env(&[])), &TENSORRT).unwrap().linkage();
        machine.file(
            "etc/ld.so.cache",
            loader_cache("libnvinfer.so.10", &format!("/{lib}/libnvinfer.so.10")),
        );
        assert_eq!(linkage(), Linkage::Link);
        machine.file(format!("{lib}/libnvinfer_builder_resource.so.10.3.0"), "");
        assert_eq!(linkage(), expected);
    }
}

#[test]
fn the_build_for_the_cuda_in_use_wins_over_a_newer_one() {
    let machine = Machine::new();
    library(&machine, X86_64, "opt/TensorRT-10.9.cuda-12.8/lib", "nvinfer", "10.9.0");
    let needing_13 = elf(X86_64, "libnvinfer.so.10", &["libcudart.so.13"], &[]);
    machine.file("opt/TensorRT-10.16/lib/libnvinfer.so.10.16.1", needing_13);
    let major = |env| search(&env).unwrap().built_for();
    assert_eq!(major(machine.env(&[])), Some(13));
    cuda::runtime(&machine, "usr/local/cuda", 12);
    assert_eq!(major(machine.env(&[])), Some(12));
    assert_eq!(major(machine.env(&[]).with_var("CUDA_VERSION", "13.0.1")), Some(13));

    // What the user installed into the active environment isn't given up for a vendor's folder.
    wheel(&machine, "tensorrt_libs", "libnvinfer.so.10", "tensorrt_cu13_libs-10.14.1.48");
    assert_eq!(major(machine.env(&[("VIRTUAL_ENV", "venv")])), Some(13));
}
