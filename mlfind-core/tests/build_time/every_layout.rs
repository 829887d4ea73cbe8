//! Each way in which the SDKs are known to be installed, from `every_layout.txt`.

use mlfind_core::{
    sdk::{CUDA, NVSHMEM, ONEDNN, OPENCL, Sdk, TENSORFLOW, TENSORRT},
    search::Search,
};

use crate::{binaries::*, machine::*};

/// A platform's name in the table, its triple, and its Debian name.
const PLATFORMS: [(&str, &str, &str); 5] = [
    ("x86-64", LINUX, "x86_64-linux-gnu"),
    ("aarch64", "aarch64-unknown-linux-gnu", "aarch64-linux-gnu"),
    ("windows", "x86_64-pc-windows-msvc", ""),
    ("macos", "aarch64-apple-darwin", ""),
    ("freebsd", "x86_64-unknown-freebsd", ""),
];

fn contents(file: &str, platform: &str) -> Vec<u8> {
    let processor = if platform == "aarch64" { AARCH64 } else { X86_64 };
    match file.rsplit('.').next().unwrap() {
        "h" => Vec::new(),
        "dll" => pe_x86_64(),
        "lib" => import_library(0x8664),
        "dylib" => mach_o_arm64(),
        "a" => archive(&[], &elf(processor, "", &[], &[])),
        _ => elf(processor, "", &[], &[]),
    }
}

/// What is wrong with a row, on one platform.
fn check(sdk: &'static Sdk, platform: &str, triple: &str, cells: &[&str]) -> Option<String> {
    let &[variables, include, files, ref refusal @ ..] = cells else { panic!("{cells:?}") };
    let (machine, files) = (Machine::new(), files.split(", ").collect::<Vec<_>>());
    if include != "-" {
        machine.file(format!("{include}/{}", sdk.headers[0]), "");
    }
    for file in &files {
        match file.split_once(" -> ") {
            Some((link, to)) => machine.link(link, to),
            None => machine.file(file, contents(file, platform)),
        };
    }
    let variables: Vec<_> = variables.split(", ").filter_map(|it| it.split_once('=')).collect();
    let found = Search::new(sdk).find(&machine.env_of(triple, &variables));
    let is_right = match (&found, refusal) {
        (Ok(install), []) => {
            let headers = (include != "-").then(|| real(&machine.path(include)));
            real(install.path()) == real(&machine.path(files[0]))
                && install.include_dirs().first().map(|it| real(it)) == headers
        }
        (Err(error), [cause]) => error.to_string().contains(cause),
        _ => false,
    };
    let found =
        found.map_or_else(|it| it.to_string(), |it| format!("{it} {:?}", it.include_dirs()));
    (!is_right).then(|| machine.shorten(&found))
}

#[test]
fn each_known_layout_gives_its_library_and_its_headers() {
    let (mut sdk, mut cases, mut wrong) = (&ONEDNN, 0, Vec::new());
    let lines = include_str!("every_layout.txt").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(title) = line.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
            let all = [&CUDA, &NVSHMEM, &ONEDNN, &OPENCL, &TENSORFLOW, &TENSORRT];
            sdk = all.into_iter().find(|sdk| sdk.title == title).unwrap();
            continue;
        }
        if cfg!(windows) && line.contains(" -> ") {
            continue;
        }
        let before = cases;
        for (platform, triple, debian) in PLATFORMS {
            let line = (line.replace("$SP", "env/lib/python3.12/site-packages"))
                .replace("$TRIPLE", debian)
                .replace("$ARCH", triple.split('-').next().unwrap());
            let cells: Vec<_> = line.split('|').map(str::trim).collect();
            if cells[1] == platform || cells[1] == "linux" && !debian.is_empty() {
                let problem = check(sdk, platform, triple, &cells[2..]);
                wrong.extend(
                    problem.map(|it| format!("{} {}, {platform}: {it}", sdk.title, cells[0])),
                );
                cases += 1;
            }
        }
        assert!(cases > before, "no such platform: {line}");
    }
    assert!(wrong.is_empty() && cases > 100, "{cases} cases\n{}", wrong.join("\n"));
}
