//! The manual against the code.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use mlfind_core::{
    Environment, Target,
    build::{Script, SysCrate},
    sdk::{CUDA, NVSHMEM, ONEDNN, OPENCL, TENSORFLOW, TENSORRT},
};
use mlfind_outside::*;

const SDKS: [&str; 5] = ["nvshmem", "onednn", "opencl", "tensorflow", "tensorrt"];

/// Each file at or below `path`, with its text.
fn files(path: &Path) -> Vec<(PathBuf, String)> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![(path.to_owned(), fs::read_to_string(path).unwrap())],
    }
}

fn pages() -> Vec<(PathBuf, String)> {
    ["README.md", "docs"].iter().flat_map(|it| files(&in_checkout(it))).collect()
}

/// What stands between each `start` and the next `end`.
fn between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(move |rest| Some(rest.split_once(end)?.0))
}

fn is_variable(word: &str) -> bool {
    let is_name = word.chars().all(|c| c.is_ascii_alphanumeric() || "_()<>".contains(c));
    is_name && word.chars().filter(char::is_ascii_uppercase).count() > 1
}

/// The variables that a search for each SDK asks for, on each platform.
fn asked_by_searches() -> BTreeSet<String> {
    let (mut names, folder) = (BTreeSet::new(), tempfile::tempdir().unwrap());
    for triple in ["x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"] {
        let prefix = triple.to_ascii_uppercase().replace('-', "_");
        for sdk in [&CUDA, &NVSHMEM, &ONEDNN, &OPENCL, &TENSORFLOW, &TENSORRT] {
            let mut script =
                Script::new(Environment::empty(Target::new(triple)).with_sysroot(folder.path()));
            SysCrate::locate(&mut script, sdk).unwrap();
            let lines = script.directives();
            let asked =
                lines.iter().filter_map(|it| it.strip_prefix("cargo::rerun-if-env-changed="));
            names.extend(asked.filter(|name| !name.contains(&prefix)).map(String::from));
        }
    }
    names
}

#[test]
fn the_list_of_variables_has_those_that_the_code_reads_and_no_others() {
    let folders =
        SDKS.iter().flat_map(|sdk| [format!("{sdk}-sys/build"), format!("{sdk}-sys/src")]);
    let sources = folders.chain(["mlfind-core/src".into()]).flat_map(|it| files(&in_checkout(&it)));
    let code: String = sources.map(|(_, text)| text).collect();
    let mut read = asked_by_searches();
    for call in ["var(\"", "raw(\"", ".path(\"", ".paths(\"", "(script, \"", " text(\""] {
        read.extend(between(&code, call, "\"").filter(|it| is_variable(it)).map(String::from));
    }
    read.retain(|name| !name.starts_with("CARGO_") && !["OUT_DIR", "NUM_JOBS"].contains(&&**name));

    let page = fs::read_to_string(in_checkout("docs/variables.md")).unwrap();
    let rows =
        page.split_once("## For dependents").unwrap().0.lines().filter(|it| it.starts_with("| "));
    let words = rows.flat_map(|row| row.split('`').skip(1).step_by(2));
    let listed: BTreeSet<_> = words.filter(|it| is_variable(it)).collect();
    let general = |name: &str| {
        let (sdk, ending) = name.split_once('_')?;
        (sdk == "CUDA" || SDKS.contains(&&*sdk.to_lowercase())).then(|| format!("<SDK>_{ending}"))
    };
    let is_listed = |name: &&String| {
        listed.contains(&***name) || general(name).is_some_and(|it| listed.contains(&*it))
    };
    assert_eq!(read.iter().filter(|name| !is_listed(name)).collect::<Vec<_>>(), [""; 0]);

    let is_read = |name: &&&str| {
        code.contains(&format!("\"{name}\""))
            || read.iter().any(|it| it == **name || general(it).as_deref() == Some(name))
    };
    // anstream reads this one.
    assert_eq!(listed.iter().filter(|name| !is_read(name)).collect::<Vec<_>>(), [&"NO_COLOR"]);
    assert!(read.len() > 80, "{read:?}");
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let mut count = 0;
    for (page, text) in pages() {
        for link in between(&text, "](", ")").filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let headings = fs::read_to_string(&target).unwrap_or_default().to_lowercase();
            let mut headings =
                headings.lines().filter_map(|it| it.strip_prefix('#')?.split_once(' '));
            let slug = |text: &str| text.replace(['\'', '`', '.', ','], "").replace(' ', "-");
            let has_anchor = anchor.is_empty() || headings.any(|(_, text)| slug(text) == anchor);
            assert!(target.exists() && has_anchor, "{}: {link}", page.display());
            count += 1;
        }
    }
    assert!(count > 50);
}

#[cfg(feature = "pinned")]
#[test]
fn every_block_of_rust_compiles() {
    let dependencies = SDKS.map(|sdk| dependency(&format!("mlfind-{sdk}-sys"), ""));
    let user = UserCrate::new("mlfind-core", ", features = [\"kernels\", \"ops\"]", "fn main() {}")
        .with_dependency(&dependencies.concat());
    fs::create_dir(user.path("src/bin")).unwrap();
    let pages = pages();
    let blocks: Vec<_> =
        pages.iter().flat_map(|(_, text)| between(text, "```rust\n", "```")).collect();
    for (index, block) in blocks.iter().enumerate() {
        fs::write(
            user.path(&format!("src/bin/block{index}.rs")),
            format!("#![deny(warnings)]\n{block}"),
        )
        .unwrap();
    }
    user.cargo("build --bins", &[("VIRTUAL_ENV", &sdk("default"))]).success();
    assert!(blocks.len() > 8);
}
