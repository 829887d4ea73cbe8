//! What is read from DLLs and from Mach-O libraries.

use mlfind_core::{
    Environment, Reason, Target,
    sdk::{OPENCL, TENSORRT},
    search::Search,
};

use crate::{binaries::*, machine::*};

const CUT_SHORT: &str = "can't be used: it is cut short or damaged";

fn library_for(triple: &str, needed: &[&str], exports: &[&str]) -> Vec<u8> {
    if triple == MAC {
        return mach_o(
            ARM64,
            &needed.iter().map(|it| (LOAD_DYLIB, *it)).collect::<Vec<_>>(),
            exports,
        );
    }
    let imports: Vec<_> = needed.iter().map(|name| (*name, "function")).collect();
    dll(AMD64, &imports, &exports.iter().map(|it| (*it, Code::Return(0))).collect::<Vec<_>>())
}

/// The first dependency that `first/lib` lacks, which makes the search take `second/lib`.
fn missing_in_first(machine: &Machine, env: Environment) -> Option<String> {
    let list = std::env::join_paths(["first", "second"].map(|it| machine.path(it))).unwrap();
    let install = find(&env.with_var("MLFIND_PATH", list)).unwrap();
    install.passed_over().iter().find_map(|it| match &it.reason {
        Reason::MissingDependency(name) => Some(name.clone()),
        _ => None,
    })
}

#[test]
fn a_last_resort_that_two_rules_find_is_not_reported_as_passed_over() {
    let machine = Machine::new();
    machine.file("sdk/bin/dnnl.dll", library_for(WINDOWS, &["absent.dll"], &[]));
    let env = Environment::empty(Target::new(WINDOWS))
        .with_var("MLFIND_PATH", machine.path("sdk"))
        .with_var("CMAKE_PREFIX_PATH", machine.path("sdk"));
    let install = find(&env).unwrap();
    assert_eq!(install.substituted().count(), 0, "{:?}", install.passed_over());
}

#[test]
fn a_librarys_exports_tell_its_version() {
    let machine = Machine::new();
    let exports = ["clCreateImage", "clGetPlatformIDs"];
    for (triple, file) in [(WINDOWS, "sdk/OpenCL.dll"), (MAC, "sdk/libOpenCL.1.dylib")] {
        machine.file(file, library_for(triple, &[], &exports));
        let install = Search::new(&OPENCL).find(&machine.env_of(triple, &[("OPENCL_ROOT", "sdk")]));
        assert_eq!(install.unwrap().version().unwrap().to_string(), "1.2", "{triple}");
    }
    machine.file("trt/nvinfer_10.dll", library_for(WINDOWS, &[], &["tensorrt_version_10_9_0_34"]));
    let install =
        Search::new(&TENSORRT).find(&machine.env_of(WINDOWS, &[("TENSORRT_ROOT", "trt")]));
    assert_eq!(install.unwrap().version().unwrap().to_string(), "10.9.0.34");
}

#[test]
fn a_universal_library_is_read_for_the_targets_processor() {
    let machine = Machine::new();
    let slices =
        [(INTEL, mach_o(INTEL, &[], &["for_intel"])), (ARM64, mach_o(ARM64, &[], &["for_arm"]))];
    let whole = universal(&slices);
    machine.file("sdk/libdnnl.3.dylib", &whole);
    let env = |triple| machine.env_of(triple, &[("ONEDNN_ROOT", "sdk")]);
    for (triple, export) in [("x86_64-apple-darwin", "for_intel"), (MAC, "for_arm")] {
        assert_eq!(find(&env(triple)).unwrap().libraries()[0].exports(false).unwrap(), [export]);
    }
    machine.file("sdk/libdnnl.3.dylib", &whole[..whole.len() - 1]);
    assert_eq!(refusal(&env(MAC)).to_string(), CUT_SHORT);
}

#[test]
fn a_library_that_is_cut_short_anywhere_is_damaged() {
    for (triple, file) in [(WINDOWS, "sdk/dnnl.dll"), (MAC, "sdk/libdnnl.dylib")] {
        let (machine, whole) = (Machine::new(), library_for(triple, &["other"], &["function"]));
        for len in (8..whole.len()).step_by(23) {
            machine.file(file, &whole[..len]);
            let reason = refusal(&machine.env_of(triple, &[("ONEDNN_LIB_DIR", "sdk")]));
            assert_eq!(reason.to_string(), CUT_SHORT, "{triple}, {len} bytes");
        }
    }
}

#[test]
fn random_damage_gives_no_more_exports_than_the_file_has_room_for() {
    let mut rng = fastrand::Rng::with_seed(16);
    for (triple, file) in [(WINDOWS, "sdk/dnnl.dll"), (MAC, "sdk/libdnnl.dylib")] {
        let (machine, whole) = (Machine::new(), library_for(triple, &["other"], &["one", "two"]));
        let env = machine.env_of(triple, &[("ONEDNN_LIB_DIR", "sdk")]);
        for _ in 0..DAMAGED_COPIES {
            let mut bytes = whole.clone();
            (0..4).for_each(|_| bytes[rng.usize(..whole.len().min(700))] = rng.u8(..));
            machine.file(file, &bytes);
            match find(&env) {
                Ok(install) => {
                    let exports = install.libraries()[0].exports(false).unwrap_or_default();
                    assert!(exports.len() <= bytes.len() / 4);
                }
                Err(error) => assert_eq!(error.rejected()[0].path, machine.path(file)),
            }
        }
    }
}

#[test]
fn a_dll_needs_what_is_neither_in_its_install_nor_in_windows_nor_on_path() {
    let machine = Machine::new();
    let needed = ["KERNEL32.dll", "api-ms-win-crt-heap-l1-1-0.dll", "NEAR.DLL"];
    machine.file("first/bin/dnnl.dll", library_for(WINDOWS, &needed, &[]));
    machine.file("first/bin/near.dll", library_for(WINDOWS, &["far.dll"], &[]));
    machine.file("windows/System32/kernel32.dll", library_for(WINDOWS, &["unread.dll"], &[]));
    machine.file("second/bin/dnnl.dll", pe_x86_64()).file("listed/far.dll", pe_x86_64());
    let env =
        || Environment::empty(Target::new(WINDOWS)).with_var("SystemRoot", machine.path("windows"));
    assert_eq!(missing_in_first(&machine, env()).unwrap(), "far.dll");
    assert_eq!(missing_in_first(&machine, env().with_var("Path", machine.path("listed"))), None);
}

#[test]
fn a_dylib_needs_what_dyld_would_not_find() {
    let machine = Machine::new();
    machine.file("second/lib/libdnnl.dylib", mach_o_arm64());
    for file in ["first/lib/libnear.dylib", "first/other/libfar.dylib"] {
        machine.file(file, mach_o_arm64());
    }
    for (commands, missing) in [
        (
            &[(LOAD_DYLIB, "/usr/lib/libc++.1.dylib"), (LOAD_DYLIB, "@rpath/libnear.dylib")][..],
            None,
        ),
        (&[(LOAD_DYLIB, "@loader_path/../other/libfar.dylib")], None),
        (&[(RPATH, "@loader_path/../other"), (LOAD_DYLIB, "@rpath/libfar.dylib")], None),
        (&[(LOAD_WEAK_DYLIB, "@rpath/libfar.dylib")], None),
        (&[(LOAD_DYLIB, "@rpath/libfar.dylib")], Some("@rpath/libfar.dylib")),
        (&[(LOAD_DYLIB, "/opt/gone/libnear.dylib")], Some("/opt/gone/libnear.dylib")),
    ] {
        machine
            .file("first/lib/libdnnl.dylib", universal(&[(ARM64, mach_o(ARM64, commands, &[]))]));
        let found = missing_in_first(&machine, Environment::empty(Target::new(MAC)));
        assert_eq!(found.as_deref(), missing, "{commands:?}");
    }
}
