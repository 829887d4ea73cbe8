//! Code that compiles against docs.rs's bindings compiles and links against every install.

use std::{fmt::Write, fs};

use mlfind_outside::*;

/// A program that uses every type, field, constant and function of these checked-in bindings.
fn every_name(sdk: &str, file: &str) -> String {
    let bindings = fs::read_to_string(in_checkout(&format!("{sdk}-sys/generated/{file}"))).unwrap();
    let (mut body, mut owner) = (String::new(), "");
    for line in bindings.lines() {
        let mut words = line.split([' ', '(', ':', ';']).filter(|word| !word.is_empty());
        let (Some(first), Some(second)) = (words.next(), words.next()) else { continue };
        let (name, is_inner) = (words.next().unwrap_or_default(), line.starts_with(' '));
        let used = match (first, second) {
            ("pub", "struct" | "union" | "type") => {
                owner = name;
                format!("None::<*const {name}>")
            }
            ("pub", "use") => format!("None::<*const {}>", words.next_back().unwrap()),
            ("pub", "const") if is_inner => format!("{owner}::{name}"),
            ("pub", "const") => name.to_owned(),
            // The linker has to resolve a function whose address is passed on.
            ("pub", "fn") => format!("std::hint::black_box({name} as *const ())"),
            ("pub", field) if is_inner => format!("std::mem::offset_of!({owner}, {field})"),
            _ => continue,
        };
        writeln!(body, "let _ = {used};").unwrap();
    }
    assert!(body.lines().count() > 900);
    let extensions = if sdk == "opencl" { "use opencl_sys::extension::*;" } else { "" };
    format!(
        "#![allow(deprecated)]\nuse {sdk}_sys::*;\n{extensions}\n\
         fn main() {{\n{body}println!(\"{{}}\", load().unwrap());\n}}"
    )
}

/// Builds and starts that program in each mode on each install.
fn check(sdk: &str, file: &str, modes: &[&str], installs: &[Variables<'_>]) {
    let user = UserCrate::new(&format!("mlfind-{sdk}-sys"), "", &every_name(sdk, file))
        .with_build_script("fn main() { mlfind_core::build::rpath() }");
    let variable = format!("{}_LINK", sdk.to_uppercase());
    for install in installs {
        for mode in modes {
            let how = if *mode == "load" { "loaded from" } else { "linked" };
            user.cargo("build", &[install, &[(&*variable, mode as _)][..]].concat()).success();
            assert_has(&user.start(&[]).success(), &[how]);
        }
    }
}

#[test]
fn every_name_links_against_an_older_onednn() {
    check("onednn", "v3.rs", &["link"], &[&[("ONEDNN_ROOT", &sdk("default"))]]);
}

#[test]
fn every_name_links_against_an_older_nvshmem() {
    check("nvshmem", "v3.rs", &["link"], &[&[("NVSHMEM_HOME", &sdk("nvshmem-3.4"))]]);
}

#[cfg(feature = "slow")]
mod on_every_install {
    use super::*;

    fn each(name: &str, file: &str, modes: &[&str], installs: &[&str]) {
        let (variable, roots): (_, Vec<_>) =
            (format!("{}_ROOT", name.to_uppercase()), installs.iter().map(|it| sdk(it)).collect());
        let installs: Vec<_> = roots.iter().map(|root| [(&*variable, root as _)]).collect();
        check(name, file, modes, &installs.iter().map(|it| &it[..]).collect::<Vec<_>>());
    }

    const SHARED: &[&str] = &["link", "load"];

    #[test]
    fn onednn() {
        each("onednn", "v3.rs", SHARED, &["default", "onednn-conda", "onednn-threadpool"]);
        each("onednn", "v3.rs", &["static"], &["onednn-static"]);
        each("onednn", "v2.rs", SHARED, &["onednn-2", "onednn-old-conda"]);
        check("onednn", "v2.rs", SHARED, &[&[("ONEDNN_ROOT", &"/usr")]]);
    }

    #[test]
    fn tensorflow() {
        each("tensorflow", "v2.rs", SHARED, &["default", "tensorflow-2.21", "tensorflow-conda"]);
        // rust-lld refuses to link this wheel's library.
        each("tensorflow", "v2.rs", &["load"], &["tensorflow-2.12"]);
    }

    #[test]
    fn nvshmem() {
        each("nvshmem", "v3.rs", SHARED, &["default", "nvshmem-3.4"]);
    }

    #[test]
    fn opencl() {
        each("opencl", "v3.rs", SHARED, &["opencl-nvidia", "onednn-sycl"]);
        check("opencl", "v3.rs", SHARED, &[&[]]);
    }

    #[test]
    fn tensorrt() {
        for (file, library, headers) in [
            ("rtx_1_4.rs", "rtx-1.4", "/TRT-RTX-1.3"),
            ("rtx_1_7.rs", "rtx-1.5", "/TRT-RTX-1.5"),
            ("v10.rs", "10", "-10.16"),
            ("v11.rs", "11.0", "-11.0"),
        ] {
            let (root, headers) =
                (sdk(&format!("tensorrt-{library}")), sdk(&format!("tensorrt-headers{headers}")));
            check(
                "tensorrt",
                file,
                SHARED,
                &[&[("TENSORRT_ROOT", &root), ("TENSORRT_INCLUDE_DIR", &headers)]],
            );
        }
    }
}

#[test]
fn the_manuals_wrapper_asks_before_a_newer_call_and_a_call_without_asking_aborts_with_a_message() {
    let wrapper = first_program(include_str!("../../../../docs/wrappers.md"));
    let user = UserCrate::new("mlfind-onednn-sys", ", features = [\"link\"]", wrapper)
        .with_build_script("fn main() { mlfind_core::build::rpath() }");
    let run = |install| user.cargo("run", &[("ONEDNN_ROOT", &sdk(install))]);
    assert_has(&run("default").success(), &["this oneDNN has no deterministic mode"]);

    fs::write(
        user.path("src/main.rs"),
        wrapper.replace("!is_available(", "false && !is_available("),
    )
    .unwrap();
    assert_has(
        &run("default").failure(),
        &["dnnl_primitive_attr_set_deterministic is not in oneDNN 3.2.0, linked"],
    );
    assert_has(&run("onednn-conda").success(), &["deterministic"]);
}

#[test]
fn every_checked_in_function_names_its_header_and_links_to_a_reference() {
    for sdk in ["nvshmem", "onednn", "opencl", "tensorflow", "tensorrt"] {
        for file in fs::read_dir(in_checkout(&format!("{sdk}-sys/generated"))).unwrap() {
            let text = fs::read_to_string(file.unwrap().path()).unwrap();
            let parts = text.split_once("\nfunctions! {").unwrap().1.split("\n\n");
            let functions: Vec<_> = parts.filter(|part| part.contains("    pub fn ")).collect();
            assert!(functions.len() > 150);
            for function in functions {
                assert_has(function, &["Declared in `", ".h`.", "[reference](https://"]);
            }
        }
    }
}
