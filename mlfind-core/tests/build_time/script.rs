//! What a `-sys` crate's build script decides, and tells Cargo.

use std::fs;

use mlfind_core::{
    Environment, Linkage,
    build::{Api, Bindings, Error, Script, SysCrate},
    sdk::{ONEDNN, Sdk},
};

use crate::{binaries::*, machine::*};

const CHECKED_IN: &[&str] = &[
    "// SDK version: 2.6.0\n",
    "// SDK version: 3.13.4\n\nfunctions! {\n    extern \"C\";\n\n    \
     pub fn dnnl_old();\n\n    pub fn dnnl_new();\n\n}\n",
];

struct Built {
    linkage: Linkage,
    bindings: Bindings,
    /// Without `cargo::` and the machine's root.
    directives: Vec<String>,
}

impl Built {
    fn all(&self, start: &str) -> Vec<&str> {
        self.directives.iter().filter_map(|line| line.strip_prefix(start)).collect()
    }
}

fn build(machine: &Machine, env: Environment) -> Result<Built, Error> {
    let out_dir = env.var("OUT_DIR").map_or(machine.path("out"), Into::into);
    let mut script = Script::new(env.with_var("OUT_DIR", out_dir));
    let sys = SysCrate::locate(&mut script, &ONEDNN)?;
    let (linkage, bindings) =
        (sys.linkage(), sys.bindings(&mut script, &Api::new(&[], &[]), CHECKED_IN)?);
    sys.finish(&mut script, &bindings)?;
    let directives =
        script.directives().iter().map(|it| machine.shorten(&it["cargo::".len()..])).collect();
    Ok(Built { linkage, bindings, directives })
}

fn with_features(env: Environment, features: &[&str]) -> Environment {
    features.iter().fold(env, |env, name| env.with_var(format!("CARGO_FEATURE_{name}"), "1"))
}

fn debian(version: &str) -> Machine {
    let machine = Machine::new();
    machine.headers("usr/include", version).library(DEBIAN_LIB, version);
    machine
}

#[test]
fn the_automatic_mode_links_only_what_is_sure_to_start() {
    let machine = debian("3.1.1");
    machine.install("venv", "3.2.0").headers("static/include", "3.2.0").archive("static/lib");
    let linkage = |variables| build(&machine, machine.env(variables)).unwrap().linkage;
    assert_eq!(linkage(&[]), Linkage::Link);
    assert_eq!(linkage(&[("ONEDNN_ROOT", "static")]), Linkage::Static);
    // The system loader knows this soname, and would give another file for it.
    assert_eq!(linkage(&[("VIRTUAL_ENV", "venv")]), Linkage::Load);
    assert_eq!(linkage(&[("LD_LIBRARY_PATH", "venv/lib")]), Linkage::Load);

    machine.file(
        format!("{DEBIAN_LIB}/libdnnl.so.3.1"),
        elf(X86_64, "libdnnl.so.3", &["libsycl.so.9"], &[]),
    );
    assert_eq!(linkage(&[]), Linkage::Load);
}

#[test]
fn a_fully_static_program_takes_only_an_archive() {
    let machine = debian("3.1.1");
    let linkage = |features| {
        let env = machine.env(&[]).with_var("CARGO_CFG_TARGET_FEATURE", "crt-static,sse2");
        build(&machine, with_features(env, features)).ok().map(|built| built.linkage)
    };
    assert_eq!([linkage(&[]), linkage(&["LINK"])], [Some(Linkage::Load), None]);
    machine.archive(DEBIAN_LIB);
    assert_eq!([linkage(&[]), linkage(&["LINK"])], [Some(Linkage::Static); 2]);
}

#[test]
fn a_description_can_rule_automatic_linking_out() {
    static NEVER: Sdk = Sdk { auto_link: false, ..ONEDNN };
    let machine = debian("3.1.1");
    let sys = SysCrate::locate(&mut Script::new(machine.env(&[])), &NEVER).unwrap();
    assert_eq!(sys.linkage(), Linkage::Load);
}

#[test]
#[cfg(unix)]
fn features_never_conflict_and_the_variable_has_the_last_word() {
    let machine = Machine::new();
    machine.install("sdk", "3.2.0").archive("sdk/lib");
    for (features, variable, expected) in [
        (&["LINK"][..], "", Linkage::Link),
        (&["LINK", "DYNAMIC_LOADING"], "", Linkage::Load),
        (&["LINK", "DYNAMIC_LOADING", "STATIC"], "", Linkage::Static),
        (&["STATIC"], "Link", Linkage::Link),
        (&["STATIC"], "auto", Linkage::Load),
        (&["LINK"], "load\r", Linkage::Load),
        (&[], "STATIC", Linkage::Static),
    ] {
        let env = with_features(machine.env(&[("ONEDNN_ROOT", "sdk")]), features);
        let built = build(&machine, env.with_var("ONEDNN_LINK", variable)).unwrap();
        assert_eq!(built.linkage, expected, "{features:?} {variable}");
    }
    let error = build(&machine, machine.env(&[]).with_var("ONEDNN_LINK", "shared")).err().unwrap();
    assert_eq!(
        error.to_string(),
        "ONEDNN_LINK is \"shared\", and has to be auto, link, static or load"
    );
}

#[test]
fn a_missing_sdk_fails_only_a_build_that_cannot_do_without() {
    let machine = Machine::new();
    let outcome = |features, requirement| {
        let env = with_features(machine.env(&[]), features).with_var("ONEDNN_VERSION", requirement);
        build(&machine, env).ok().map(|built| built.bindings.version().to_string())
    };
    assert_eq!(outcome(&[], "").unwrap(), "3.13.4");
    for (requirement, bindings) in [
        ("2", "2.6.0"),
        ("=2.6.3", "2.6.0"),
        (">2.6, <3", "2.6.0"),
        ("~3.2", "3.13.4"),
        (">=2", "3.13.4"),
    ] {
        assert_eq!(outcome(&["DYNAMIC_LOADING"], requirement).unwrap(), bindings, "{requirement}");
    }
    assert_eq!(outcome(&["DYNAMIC_LOADING"], "4"), None);
    assert_eq!(
        [outcome(&["LINK"], ""), outcome(&["STATIC"], ""), outcome(&[], "3")],
        [None, None, None]
    );

    let docs = with_features(machine.env(&[("ONEDNN_ROOT", "gone")]), &["STATIC"])
        .with_var("DOCS_RS", "1");
    assert_eq!(build(&machine, docs).unwrap().all("metadata=found="), ["false"]);
}

#[test]
#[cfg(unix)]
fn the_linker_gets_one_file_and_never_the_sdks_folder() {
    let machine = Machine::new();
    machine.install("sdk", "3.2.0");
    let built =
        build(&machine, with_features(machine.env(&[("ONEDNN_ROOT", "sdk")]), &["LINK"])).unwrap();
    assert_eq!(built.all("rustc-link-search="), ["native=out/link"]);
    assert_eq!(built.all("rustc-link-lib="), ["dylib:+verbatim=libmlfind_dnnl.so"]);
    let alias = fs::read_link(machine.path("out/link/libmlfind_dnnl.so")).unwrap();
    assert_eq!(alias, machine.path("sdk/lib/libdnnl.so.3"));
    assert_eq!(
        built.all("rustc-link-arg="),
        ["-Xlinker", "-rpath", "-Xlinker", "sdk/lib", "-Wl,--disable-new-dtags"]
    );
    assert_eq!(built.all("metadata=rpath="), ["sdk/lib"]);
}

#[test]
#[cfg(unix)]
fn apples_linker_gets_a_name_to_which_it_adds_lib_and_dylib() {
    let machine = Machine::new();
    machine.file("sdk/lib/libdnnl.3.dylib", mach_o(ARM64, &[], &["dnnl_old"]));
    let env = with_features(machine.env_of(MAC, &[("ONEDNN_ROOT", "sdk")]), &["LINK"]);
    assert_eq!(build(&machine, env).unwrap().all("rustc-link-lib="), ["dylib=mlfind_dnnl"]);
    assert!(machine.path("out/link/libmlfind_dnnl.dylib").is_file());
}

#[test]
fn cargo_is_given_a_linked_dll_with_its_own_dependencies_and_no_stale_one() {
    let machine = Machine::new();
    machine.file("sdk/lib/dnnl.lib", archive(&["__imp_dnnl_old", "dnnl_old"], &pe_x86_64()));
    for dependency in ["old.dll", "new.dll"] {
        let main = dll(AMD64, &[(dependency, "f"), ("KERNEL32.dll", "f")], &[]);
        machine.file("sdk/bin/dnnl.dll", main).file(format!("sdk/bin/{dependency}"), pe_x86_64());
        let env = with_features(machine.env_of(WINDOWS, &[("ONEDNN_ROOT", "sdk")]), &["LINK"]);
        let built = build(&machine, env).unwrap();
        assert_eq!(built.all("rustc-link-search=native="), ["out/link", "out/dlls/dnnl.dll"]);
        let dir = machine.path("out/dlls/dnnl.dll");
        assert!(dir.join(dependency).is_file() && dir.read_dir().unwrap().count() == 2);
    }
}

#[test]
fn dependents_are_told_what_was_found() {
    let machine = debian("2.6.3");
    let lib_dir = format!("lib_dir={DEBIAN_LIB}");
    let expected = [
        "bindings=out/bindings.rs",
        "bindings_version=2.6.0",
        "found=true",
        "link=link",
        "version=2.6.3",
        "headers_version=2.6.3",
        "root=usr",
        &lib_dir,
        "include=usr/include",
    ];
    assert_eq!(build(&machine, machine.env(&[])).unwrap().all("metadata="), expected);
}

#[test]
#[cfg(unix)]
fn it_watches_what_it_read_but_not_path_and_nothing_missing() {
    let machine = debian("2.6.3");
    let built = build(&machine, machine.env(&[("MLFIND_PATH", "gone"), ("PATH", "bin")])).unwrap();
    let variables = built.all("rerun-if-env-changed=");
    for name in [
        "ONEDNN_ROOT",
        "X86_64_UNKNOWN_LINUX_GNU_ONEDNN_ROOT",
        "DNNLROOT",
        "ONEDNN_LINK",
        "VIRTUAL_ENV",
    ] {
        assert!(variables.contains(&name), "{name}");
    }
    assert!(!variables.contains(&"PATH"));
    let [short, full] = ["2", "2.6"].map(|version| format!("{DEBIAN_LIB}/libdnnl.so.{version}"));
    assert_eq!(
        built.all("rerun-if-changed="),
        ["out/awaited", "usr/include/oneapi/dnnl", &short, &full]
    );
}

#[test]
#[cfg(unix)]
fn it_watches_a_wheels_longest_name_and_a_root_that_is_a_link() {
    let machine = Machine::new();
    for file in ["libdnnl.so.3", "libdnnl.so.3.2"] {
        machine.file(format!("2025/lib/{file}"), elf(X86_64, "libdnnl.so.3", &[], &[]));
    }
    machine.link("latest", "2025").link("2025/lib/libdnnl.so", "gone");
    let built = build(&machine, machine.env(&[("ONEDNN_ROOT", "latest")])).unwrap();
    assert_eq!(
        built.all("rerun-if-changed="),
        ["out/awaited", "latest", "latest/lib/libdnnl.so.3", "latest/lib/libdnnl.so.3.2"]
    );
}

#[test]
fn the_advice_to_clean_names_this_builds_profile_and_target() {
    let machine = Machine::new();
    for (folder, flags) in [
        ("debug", String::new()),
        ("release", " --release".to_owned()),
        (&format!("{LINUX}/fast"), format!(" --profile fast --target {LINUX}")),
    ] {
        let out_dir = format!("build/target/{folder}/build/sys-0123/out");
        build(&machine, machine.env(&[("OUT_DIR", &out_dir)])).unwrap();
        let source = fs::read_to_string(machine.path(out_dir).join("sys.rs")).unwrap();
        assert!(source.contains(&format!("cargo_flags: {flags:?},")), "{source}");
    }
}

/// Whether the last build declared this function for the linker, and not for the run-time loader.
#[cfg(unix)]
pub(crate) fn is_linked(machine: &Machine, function: &str) -> bool {
    let items = fs::read_to_string(machine.path("out/items.rs")).unwrap();
    let (before, _) = items.split_once(&format!("pub fn {function}(")).unwrap();
    before.lines().rfind(|line| line.contains("! {")) == Some("functions! {")
}

#[test]
#[cfg(unix)]
fn a_function_that_the_library_lacks_is_bound_and_not_linked() {
    let machine = Machine::new();
    machine.file("shared/libdnnl.so.3", elf(X86_64, "libdnnl.so.3", &[], &["dnnl_old", "other"]));
    machine.headers("static/include", "3.2.0").archive("static/lib");
    for root in ["shared", "static"] {
        let env = machine.env(&[("ONEDNN_ROOT", root)]).with_var("ONEDNN_LINK", "link");
        let built = build(&machine, env).unwrap();
        assert_eq!(built.bindings.functions().collect::<Vec<_>>(), ["dnnl_old", "dnnl_new"]);
        assert!(is_linked(&machine, "dnnl_old") && !is_linked(&machine, "dnnl_new"), "{root}");
        fs::remove_file(machine.path("out/items.rs")).unwrap();
    }
}

#[test]
fn a_release_that_no_checked_in_bindings_fit_names_both_ways_out() {
    let machine = debian("4.0.0");
    let message = build(&machine, machine.env(&[])).err().unwrap().to_string();
    for part in
        ["oneDNN 4.0.0", "`bindgen` is off", "[2.6.0, 3.13.4]", "libclang-dev", "ONEDNN_ROOT"]
    {
        assert!(message.contains(part), "{part} in {message}");
    }
}

#[test]
#[cfg(unix)]
fn a_path_never_becomes_a_second_directive() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    let machine = Machine::new();
    machine.install("sdk", "3.2.0");
    let mut place = machine.path("sdk");
    for (name, cause) in
        [(&b"a\ncargo::rustc-cfg=evil"[..], "holds a line break"), (b"caf\xe9", "isn't UTF-8")]
    {
        let renamed = machine.path(OsStr::from_bytes(name));
        fs::rename(std::mem::replace(&mut place, renamed.clone()), &renamed).unwrap();
        let error =
            build(&machine, machine.env(&[]).with_var("ONEDNN_ROOT", renamed)).err().unwrap();
        assert!(error.to_string().contains(cause), "{error}");
    }
    let mut script = Script::new(Environment::empty(mlfind_core::Target::new(LINUX)));
    script.warning("a\ncargo::rustc-cfg=evil");
    assert!(
        script
            .directives()
            .ends_with(&["cargo::warning=a".into(), "cargo::warning=cargo::rustc-cfg=evil".into()])
    );
}

#[test]
fn a_build_for_distribution_holds_no_path_of_this_machine() {
    let machine = Machine::new();
    machine.install("venv", "3.2.0");
    for variables in [&[("VIRTUAL_ENV", "venv")][..], &[]] {
        for (choice, has_paths) in [("", true), ("omit", false)] {
            build(&machine, machine.env(variables).with_var("MLFIND_BUILD_PATHS", choice)).unwrap();
            let source = fs::read_to_string(machine.path("out/sys.rs")).unwrap();
            assert_eq!(source.contains("[x]"), has_paths, "{source}");
        }
    }
}

#[test]
fn another_library_under_the_sdks_name_is_refused() {
    let machine = Machine::new();
    machine.file("usr/lib/libdnnl.so.3", elf(X86_64, "libdnnl.so.3", &[], &["deflate"]));
    let message = build(&machine, machine.env(&[])).err().unwrap().to_string();
    assert!(message.contains("has oneDNN's name and none of its functions"), "{message}");
}
