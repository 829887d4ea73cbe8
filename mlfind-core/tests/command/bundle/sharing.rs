//! Two SDKs with their own copies of one dependency.

use super::{names, read};
use crate::{doctor::compile, machine::*, run};

const BOTH: &[(&str, &str)] = &[("ONEDNN_ROOT", "a"), ("NVSHMEM_ROOT", "b")];

/// oneDNN in `a` and NVSHMEM in `b`. Each has a `libshared.so.1` with some functions, which are named
/// by letters, and calls some of them. With `has_versions`, each function has a symbol version.
fn installs(has_versions: bool, [a, b]: [(&str, &str); 2]) -> Machine {
    let machine = Machine::new();
    for (dir, main, (defined, called)) in
        [("a", "libdnnl.so.3", a), ("b", "libnvshmem_host.so.3", b)]
    {
        let each = |letters: &str, text: &str| -> String {
            letters.chars().map(|it| text.replace('#', &it.to_string())).collect()
        };
        machine.file("versions", each(defined, "V_# { #; };"));
        let (shared, script) =
            (format!("{dir}/lib/libshared.so.1"), ["-Wl,--version-script=versions"]);
        compile(&machine, &shared, &each(defined, "void #() {}"), &script[..has_versions.into()]);
        let code = each(called, "void #(); void call_#() { #(); }");
        compile(&machine, &format!("{dir}/lib/{main}"), &code, &[&shared]);
    }
    machine
}

#[test]
fn the_copy_that_serves_both_is_taken_in_any_order_and_in_one_call_or_two() {
    for has_versions in [true, false] {
        // The copy with the most functions isn't always the one.
        for (copies, winner) in [
            ([("f", "f"), ("fg", "g")], "b"),
            ([("fg", "g"), ("f", "f")], "a"),
            ([("fhk", "f"), ("fg", "g")], "b"),
        ] {
            let machine = installs(has_versions, copies);
            let expected = read(&machine, &format!("{winner}/lib/libshared.so.1"));
            let orders = [&["nvshmem onednn"][..], &["onednn", "nvshmem"], &["nvshmem", "onednn"]];
            for (at, calls) in orders.iter().enumerate() {
                for sdks in *calls {
                    run(&machine, &format!("bundle {sdks} --to {at}"), BOTH).is(0, &[]);
                }
                let dir = at.to_string();
                assert_eq!(
                    names(&machine, &dir),
                    "libdnnl.so.3 libnvshmem_host.so.3 libshared.so.1"
                );
                assert!(read(&machine, &format!("{dir}/libshared.so.1")) == expected, "{copies:?}");
            }
        }
    }
}

#[test]
fn with_no_such_copy_the_error_names_both_sdks_and_both_copies() {
    for (has_versions, lack) in [(true, "the version V_"), (false, "the symbol ")] {
        let machine = installs(has_versions, [("f", "f"), ("g", "g")]);
        let said = [
            "no copy of libshared.so.1 serves NVSHMEM and oneDNN",
            &format!(
                "a/lib/libshared.so.1 lacks {lack}g, which NVSHMEM's libnvshmem_host.so.3 needs"
            ),
            &format!("b/lib/libshared.so.1 lacks {lack}f, which oneDNN's libdnnl.so.3 needs"),
        ];
        run(&machine, "bundle onednn nvshmem --to dist", BOTH).is(1, &said);
        assert!(!machine.path("dist").exists());

        run(&machine, "bundle onednn --to dist", BOTH).is(0, &[]);
        run(&machine, "bundle nvshmem --to dist", BOTH).is(1, &said[..1]);
        assert_eq!(read(&machine, "dist/libshared.so.1"), read(&machine, "a/lib/libshared.so.1"));
    }
}

#[test]
fn an_sdks_own_library_serves_another_that_depends_on_it() {
    let machine = Machine::new();
    for (dir, code) in [("a", "int own;"), ("b", "int chosen;"), ("c", "int later;")] {
        compile(&machine, &format!("{dir}/lib/libOpenCL.so.1"), code, &[]);
    }
    compile(&machine, "a/lib/libdnnl.so.3", "", &["a/lib/libOpenCL.so.1"]);
    for (sdks, chosen) in [("onednn opencl", "b"), ("opencl", "c"), ("onednn", "c")] {
        let variables = &[("ONEDNN_ROOT", "a"), ("OPENCL_ROOT", chosen)];
        run(&machine, &format!("bundle {sdks} --to dist"), variables).is(0, &["an OpenCL driver"]);
        let expected = read(&machine, &format!("{chosen}/lib/libOpenCL.so.1"));
        assert!(read(&machine, "dist/libOpenCL.so.1") == expected, "{sdks}");
    }
}
