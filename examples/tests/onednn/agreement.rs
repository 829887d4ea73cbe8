//! The bindings agree with the library's exports and with the C compiler.

use std::{collections::BTreeSet, path::Path, process::Command};

use onednn_sys::*;

use crate::{abi::Check, api, dep};

fn with_c_compiler<T>(body: impl FnOnce(Check<'_>) -> T) -> T {
    let include_dirs = dep!("INCLUDE");
    let folder = std::env::split_paths(include_dirs).next().unwrap().join("oneapi/dnnl");
    let mut headers = vec!["oneapi/dnnl/dnnl.h".to_owned()];
    for entry in folder.read_dir().unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let lacks_its_base =
            name.starts_with("dnnl_graph") && !folder.join("dnnl_graph.h").exists();
        if name.ends_with(".h") && !lacks_its_base {
            headers.push(format!("oneapi/dnnl/{name}"));
        }
    }

    // Without libclang, these have the checked-in release's values.
    let is_same_release = dep!("VERSION") == SDK_VERSION.to_string();
    let except: &[_] =
        if is_same_release { &[] } else { &["DNNL_VERSION_MINOR", "DNNL_VERSION_PATCH"] };
    body(Check {
        bindings: Path::new(dep!("BINDINGS")),
        include_dirs,
        headers: &headers,
        stand_ins: api::API.stand_ins,
        except,
    })
}

#[test]
#[cfg(target_os = "linux")]
fn every_function_that_the_library_exports_is_bound_and_available() {
    let library = load().unwrap();
    let table = if library.linkage() == Linkage::Static { "-g" } else { "-D" };
    let nm =
        Command::new("nm").args([table, "--defined-only"]).arg(library.path()).output().unwrap();
    let nm = String::from_utf8(nm.stdout).unwrap();
    let exported: BTreeSet<_> =
        nm.lines().filter_map(|line| Some(line.split_once(" T ")?.1)).collect();
    assert!(exported.contains("dnnl_engine_create"));

    for name in FUNCTIONS {
        assert_eq!(is_available(name), exported.contains(name), "{name}");
    }
    assert!(!is_available("dnnl_no_such_function") && !is_available("dnnl_version\0"));

    let headers = with_c_compiler(|check| check.preprocessed());
    let mut unbound = exported;
    unbound.retain(|name| {
        name.starts_with("dnnl_")
            && headers.contains(&format!("{name}("))
            && !FUNCTIONS.contains(name)
    });
    // Checked-in bindings have neither the experimental microkernels nor what a later release added.
    if SDK_VERSION != library.version() {
        let experimental = ["dnnl_brgemm_", "dnnl_transform_", "dnnl_ukernel_"];
        unbound.retain(|name| !experimental.iter().any(|start| name.starts_with(start)));
    }
    assert!(unbound.is_empty() || SDK_VERSION < library.version(), "{unbound:?}");
}

#[test]
fn enum_values_print_their_names() {
    let printed = format!("{:?} {:?} {:?}", dnnl_unimplemented, dnnl_nchw, dnnl_status_t(99));
    assert_eq!(printed, "dnnl_unimplemented dnnl_abcd dnnl_status_t(99)");
}

#[test]
fn layouts_constants_and_prototypes_are_the_c_compilers() {
    let agreed = with_c_compiler(|check| check.run());
    println!("{agreed:?}");
    assert!(agreed.functions >= FUNCTIONS.iter().filter(|name| is_available(name)).count());
    assert!(agreed.types >= 30 && agreed.fields >= 8 && agreed.constants >= 700, "{agreed:?}");
}

#[test]
fn the_macros_written_by_hand_have_cs_values() {
    let mut macros = vec![
        ("DNNL_MEMORY_NONE", DNNL_MEMORY_NONE.addr() as i64),
        ("DNNL_MEMORY_ALLOCATE", DNNL_MEMORY_ALLOCATE.addr() as i64),
        ("DNNL_RUNTIME_DIM_VAL", DNNL_RUNTIME_DIM_VAL),
        ("DNNL_RUNTIME_SIZE_VAL", DNNL_RUNTIME_SIZE_VAL as i64),
        ("DNNL_RUNTIME_S32_VAL", DNNL_RUNTIME_S32_VAL.into()),
        ("*(const unsigned *)&DNNL_RUNTIME_F32_VAL", DNNL_RUNTIME_F32_VAL.to_bits().into()),
    ];
    macros.push(("DNNL_ARG_ATTR_MULTIPLE_POST_OP(2)", DNNL_ARG_ATTR_MULTIPLE_POST_OP(2).into()));
    #[cfg(onednn_graph)]
    macros.push(("DNNL_GRAPH_UNKNOWN_DIM", DNNL_GRAPH_UNKNOWN_DIM));

    let main: String =
        macros.iter().map(|(c, _)| format!("printf(\"{c} %lld\\n\", (long long){c});")).collect();
    let expected: String = macros.iter().map(|(c, value)| format!("{c} {value}\n")).collect();
    assert_eq!(with_c_compiler(|check| check.printed_by(&main)), expected);
}
