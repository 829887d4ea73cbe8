//! The packages as a registry would serve them.

use std::{env, fs, path::PathBuf, process::Command, sync::LazyLock};

use mlfind_outside::*;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const SYS: [(&str, &str); 5] = [
    ("nvshmem", "nvshmem_malloc"),
    ("onednn", "dnnl_engine_create"),
    ("opencl", "clGetPlatformIDs"),
    ("tensorflow", "TF_NewStatus"),
    ("tensorrt", "IBuilder_createNetworkV2"),
];

fn names() -> Vec<String> {
    let sys = SYS.iter().map(|(sdk, _)| format!("mlfind-{sdk}-sys"));
    sys.chain(["mlfind-core", "mlfind-bindgen"].map(String::from)).collect()
}

/// The folder with each of them, packaged, verified and unpacked.
static UNPACKED: LazyLock<PathBuf> = LazyLock::new(|| {
    // This crate only holds the lease on a target folder.
    let lease = UserCrate::empty("");
    let (target, folder) = (lease.in_target(""), env::temp_dir().join("mlfind-packages"));
    let mut cargo = Command::new(env::var_os("CARGO").unwrap());
    cargo
        .current_dir(in_checkout(""))
        .args(["package", "--allow-dirty", "--target-dir"])
        .arg(&target);
    let printed =
        Outcome::of(cargo.args(names().iter().map(|it| format!("--package={it}")))).success();
    assert!(!printed.contains("warning: manifest"), "{printed}");

    drop(fs::remove_dir_all(&folder));
    fs::create_dir(&folder).unwrap();
    for name in names() {
        let archive = target.join(format!("package/{name}-{VERSION}.crate"));
        // With the archive's own file times, Cargo wouldn't see a change.
        Outcome::of(Command::new("tar").arg("-xmf").arg(archive).current_dir(&folder)).success();
    }
    folder
});

fn user(main: &str, sdks: &[&str]) -> UserCrate {
    // Packaging returns its target folder to the pool before this crate takes one.
    LazyLock::force(&UNPACKED);
    let user = UserCrate::empty(main);
    let wanted = sdks.iter().map(|sdk| format!("mlfind-{sdk}-sys = \"{VERSION}\"\n"));
    let patches = names()
        .into_iter()
        .map(|name| format!("{name}.path = {:?}\n", UNPACKED.join(format!("{name}-{VERSION}"))));
    user.with_dependency(
        &wanted.chain(["[patch.crates-io]\n".into()]).chain(patches).collect::<String>(),
    )
}

#[test]
fn each_has_its_metadata_and_licences() {
    for name in names() {
        let read =
            |file| fs::read_to_string(UNPACKED.join(format!("{name}-{VERSION}/{file}"))).unwrap();
        let keys =
            ["description", "documentation", "keywords", "categories", "license", "rust-version"];
        assert_has(
            &read("Cargo.toml"),
            &keys.map(|key| format!("\n{key} = ")).each_ref().map(String::as_str),
        );
        assert_has(&read("LICENSE-MIT"), &["Permission is hereby granted"]);
        assert_has(&read("LICENSE-APACHE"), &["Version 2.0"]);
        assert_has(&read("README.md"), &["# mlfind"]);
    }
}

#[test]
fn the_example_runs_from_them() {
    let user = user(include_str!("../../../examples/examples/dnnl_cpu_engine.rs"), &["onednn"]);
    let printed = user.cargo("run", &[("VIRTUAL_ENV", &sdk("default"))]).success();
    assert_has(&printed, &["bindings for 3.2.0", "all 672 values match plain Rust"]);
}

#[test]
fn on_docs_rs_each_documents_its_real_items_and_so_does_a_dependent() {
    let links: String =
        SYS.iter().map(|(sdk, item)| format!("/// [`{sdk}_sys::{item}`]\n")).collect();
    let user = user(&format!("{links}fn main() {{}}"), &SYS.map(|(sdk, _)| sdk));
    let (nothing, folder) = (sdk("empty"), user.in_target("doc"));
    drop(fs::remove_dir_all(&folder));
    let variables: Variables<'_> = &[
        ("DOCS_RS", &"1"),
        ("RUSTDOCFLAGS", &"-D warnings"),
        ("MLFIND_SYSROOT", &nothing),
        ("LIBCLANG_PATH", &nothing),
    ];
    // Cargo can't document a package that only build scripts use, and the last one has no items.
    user.cargo(
        &format!("doc --no-deps -p {} -p {}", user.name(), names()[..=SYS.len()].join(" -p ")),
        variables,
    )
    .success();
    for (sdk, item) in SYS {
        assert!(folder.join(format!("{sdk}_sys/fn.{item}.html")).is_file(), "{item}");
    }
}
