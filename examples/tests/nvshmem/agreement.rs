//! The bindings against the library and the headers.

use std::{collections::HashSet, env, ffi::CStr, process::Command};

use nvshmem_sys::*;

use crate::{Inapplicable, Outcome, definitions, layouts::Layouts, output};

crate::tests![
    it_is_the_release_that_the_build_found,
    only_functions_of_later_releases_are_missing,
    every_function_that_is_declared_and_exported_is_bound,
    layouts_and_constants_agree_with_the_compilers,
    initializers_agree_with_the_compilers,
    halves_are_passed_as_cuda_passes_them,
    dependents_get_the_device_library_and_the_plugins,
];

const BINDINGS: &str = env!("DEP_MLFIND_NVSHMEM_BINDINGS");

/// Gives `check` the headers with CUDA's own, and every word of them.
fn with_headers(check: impl FnOnce(Layouts<'_>, HashSet<&str>)) -> Outcome {
    let folders = option_env!("DEP_MLFIND_NVSHMEM_INCLUDE");
    let folders = folders.zip(option_env!("DEP_MLFIND_NVSHMEM_CUDA_INCLUDE"));
    let (own, cuda) = folders.ok_or(Inapplicable("NVSHMEM's or CUDA's headers are missing"))?;
    let headers = Layouts {
        bindings: BINDINGS,
        include_dirs: &format!("{own}:{cuda}"),
        prelude: "#include <nvshmem_host.h>
            #if __has_include(<c_api/nvshmemx_collective_launch_apis.h>)
            #include <c_api/nvshmemx_collective_launch_apis.h>
            #endif",
    };
    let text = headers.compile("", &["-E", "-dD"]);
    check(headers, text.split(|c: char| !c.is_alphanumeric() && c != '_').collect());
    Ok(())
}

fn are_for_this_release() -> bool {
    definitions::release(BINDINGS) == load().unwrap().version()
}

fn it_is_the_release_that_the_build_found() -> Outcome {
    let (found, mut name) =
        (option_env!("DEP_MLFIND_NVSHMEM_VERSION").unwrap_or_default(), [0; 256]);
    assert_eq!(load().unwrap().version().to_string(), found);
    let (mut major, mut minor) = (0, 0);
    // SAFETY: the name has room for `NVSHMEM_MAX_NAME_LEN`, and becomes a C string.
    let name = unsafe {
        nvshmem_info_get_version(&mut major, &mut minor);
        nvshmem_info_get_name(name.as_mut_ptr());
        CStr::from_ptr(name.as_ptr())
    };
    assert_eq!(name.to_str().unwrap(), format!("NVSHMEM v{found}"));
    assert_eq!((major, minor), (NVSHMEM_MAJOR_VERSION, NVSHMEM_MINOR_VERSION));
    Ok(())
}

fn only_functions_of_later_releases_are_missing() -> Outcome {
    let missing: Vec<_> = FUNCTIONS.iter().filter(|name| !is_available(name)).collect();
    assert!(FUNCTIONS.len() - missing.len() > 1400);
    assert!(missing.is_empty() || !are_for_this_release(), "{missing:?}");
    assert_eq!(is_available("nvshmemx_flush"), load().unwrap().version().minor() >= 7);
    let variable = is_available("nvshmem_error").then(|| nvshmem_error().cast());
    assert_eq!(load().unwrap().symbol("nvshmem_error").map(|it| it.as_ptr()), variable);
    assert!(!is_available("nvshmem_unheard_of"));
    Ok(())
}

fn every_function_that_is_declared_and_exported_is_bound() -> Outcome {
    let exports =
        output(Command::new("nm").args(["-D", "--defined-only"]).arg(load().unwrap().path()));
    let exports = exports.lines().filter_map(|line| line.split_once(" T ")?.1.split('@').next());
    with_headers(|_, declared| {
        eprintln!("NVSHMEM {}: {} functions are bound", load().unwrap().version(), FUNCTIONS.len());
        let is_public = |name: &&str| declared.contains(name) && !name.starts_with("nvshmemi");
        let (bound, missing): (Vec<_>, Vec<_>) =
            exports.filter(is_public).partition(|name| FUNCTIONS.contains(name));
        assert_eq!((bound.len() > 1400, missing), (true, Vec::new()));
    })
}

fn layouts_and_constants_agree_with_the_compilers() -> Outcome {
    with_headers(|headers, declared| {
        let is_of_the_release = |name: &str| name.contains("VENDOR") || name == "NVSHMEM_TEAMS_MIN";
        let agreed = headers.run(|name| {
            // The halves' one field is private in C++.
            let is_half = matches!(name, "__half" | "__nv_bfloat16");
            declared.contains(name)
                && !is_half
                && (are_for_this_release() || !is_of_the_release(name))
        });
        assert!(agreed > 90, "{agreed}");
    })
}

/// Compares these fields of a constant with those of the macro.
macro_rules! facts {
    ($constant:ident: $type:ty; $($($field:ident).+),*) => {
        [$(format!(
            "{{ constexpr {} it = {}; static_assert((long long)it.{} == {}); }}\n",
            stringify!($type), stringify!($constant), stringify!($($field).+), $constant.$($field).+ as i64,
        )),*].concat()
    };
}

fn initializers_agree_with_the_compilers() -> Outcome {
    if !are_for_this_release() {
        return Err(Inapplicable("the bindings are another release's"));
    }
    let facts = [
        facts!(NVSHMEMX_UNIQUEID_INITIALIZER: nvshmemx_uniqueid_t; version),
        facts!(NVSHMEMX_UNIQUEID_ARGS_INITIALIZER: nvshmemx_uniqueid_args_t; version, myrank, nranks),
        facts!(NVSHMEMX_INIT_ARGS_INITIALIZER: nvshmemx_init_args_t; version, uid_args.version, uid_args.myrank),
        facts!(NVSHMEMX_INIT_ATTR_INITIALIZER: nvshmemx_init_attr_t; version, args.version, args.uid_args.nranks),
        facts!(NVSHMEM_TEAM_CONFIG_INITIALIZER: nvshmem_team_config_t; version, num_contexts, uniqueid),
        [
            facts!(NVSHMEMX_INIT_ARGS_INITIALIZER: nvshmemx_init_args_t; cuda_device_id),
            facts!(NVSHMEMX_INIT_ARGS_V2_INITIALIZER: nvshmemx_init_args_t; version, cuda_device_id),
            facts!(NVSHMEMX_INIT_ATTR_INITIALIZER: nvshmemx_init_attr_t; args.cuda_device_id),
            facts!(NVSHMEMX_INIT_ATTR_V1_INITIALIZER: nvshmemx_init_attr_t; version, args.version),
            facts!(NVSHMEMX_REGION_ATTRS_INITIALIZER: nvshmemx_region_attrs_t; hints),
        ]
        .concat(),
        format!("static_assert(NVSHMEM_TEAM_UNIQUID_INITIALIZER == {NVSHMEM_TEAM_UNIQUID_INITIALIZER}U);"),
    ];
    with_headers(|headers, _| {
        headers.compile(&format!("void facts() {{ {} }}", facts.concat()), &["-fsyntax-only"]);
    })
}

/// The library's own can't be called without a GPU, so this calls a function of the same form.
fn halves_are_passed_as_cuda_passes_them() -> Outcome {
    type Add = unsafe extern "C" fn(f32, __half, __nv_bfloat16) -> __half;
    let add = r#"extern "C" half add(float a, half b, __nv_bfloat16 c) {
        static_assert(sizeof(b) == 2 && alignof(b) == 2 && sizeof(c) == 2 && alignof(c) == 2);
        return __float2half(a + __half2float(b) + __bfloat162float(c));
    }"#;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("add.so");
    with_headers(|headers, _| {
        headers.compile(add, &["-shared", "-fPIC", "-o", path.to_str().unwrap()]);
        // SAFETY: the library has only this function, of this type.
        let sum = unsafe {
            let library = libloading::Library::new(&path).unwrap();
            // 1 + 1.5 + 4
            library.get::<Add>(c"add").unwrap()(
                1.0,
                __half { bits: 0x3e00 },
                __nv_bfloat16 { bits: 0x4080 },
            )
        };
        assert_eq!(sum.bits, 0x4680);
    })
}

fn dependents_get_the_device_library_and_the_plugins() -> Outcome {
    let archive = option_env!("DEP_MLFIND_NVSHMEM_DEVICE_ARCHIVE");
    let archive = archive.ok_or(Inapplicable("the device library isn't installed"))?;
    assert_eq!(load().unwrap().path().with_file_name("libnvshmem_device.a").as_os_str(), archive);
    let mut plugins =
        env::split_paths(option_env!("DEP_MLFIND_NVSHMEM_PLUGINS").unwrap_or_default());
    assert!(plugins.any(|it| it.ends_with("nvshmem_bootstrap_uid.so.3")));
    Ok(())
}
