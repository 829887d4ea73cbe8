//! The crate's layers: imports point one way, and only an SDK's own folder names that SDK.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// A module may import only from its own layer's module and from earlier layers.
const LAYERS: [&[&str]; 11] = [
    &["linkage", "target", "version", "files"],
    &["defines", "environment", "report"],
    &["child", "shell"],
    &["binary"],
    &["sdk"],
    &["search"],
    &["link", "runtime"],
    &["build"],
    &["builtin"],
    &["bundle"],
    &["internal", "nvshmem", "tensorflow"],
];

const SDKS: [&str; 6] = ["cuda", "nvshmem", "onednn", "opencl", "tensorflow", "tensorrt"];

/// Each source file outside the SDKs' folders, with its code up to its tests and without comments.
fn engine() -> Vec<(PathBuf, String)> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut waiting, mut files) = (vec![source.clone()], Vec::new());
    while let Some(path) = waiting.pop() {
        let relative = path.strip_prefix(&source).unwrap().to_owned();
        if !path.is_dir() {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {").map(str::trim);
            files.push((relative, lines.filter(|line| !line.starts_with("//")).collect()));
        } else if relative.parent() != Some(Path::new("sdk")) {
            waiting.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        }
    }
    assert!(files.len() > 60);
    files
}

fn layer_of(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

/// The first segment of each path that follows `crate::`, in a list or not.
fn imported_modules(code: &str) -> Vec<&str> {
    let mut modules = Vec::new();
    // A macro's `$crate::` is a path for the crate that uses the macro.
    let starts = code.match_indices("crate::").filter(|(at, _)| !code[..*at].ends_with('$'));
    for rest in starts.map(|(at, start)| &code[at + start.len()..]) {
        let (mut depth, mut start) = (0, Some(0));
        for (at, c) in rest.char_indices().filter(|(_, c)| !c.is_alphanumeric() && *c != '_') {
            modules.extend(start.take().map(|start| &rest[start..at]));
            depth += i32::from(c == '{') - i32::from(c == '}');
            match depth {
                ..=0 => break,
                1 if c != ':' => start = Some(at + 1),
                _ => {}
            }
        }
    }
    modules
}

#[test]
fn imports_point_one_way() {
    assert_eq!(imported_modules("use crate::{a::{b, c},d};").concat(), "ad");
    for (path, code) in engine() {
        let top = Path::new(path.iter().next().unwrap()).file_stem().unwrap().to_str().unwrap();
        if ["bin", "lib"].contains(&top) {
            continue;
        }
        let own = layer_of(top).unwrap_or_else(|| panic!("{top} is in no layer"));
        for module in imported_modules(&code).into_iter().filter(|it| *it != top) {
            assert!(
                layer_of(module).is_none_or(|it| it < own),
                "{} imports {module}",
                path.display()
            );
        }
    }
}

#[test]
fn the_engine_and_the_command_name_no_sdk() {
    // These list the SDKs, give examples of the command line, or know which package has a library.
    let lists = ["lib.rs", "internal.rs", "sdk/mod.rs", "sdk/advice.rs", "bin/mlfind/arguments.rs"];
    for (path, code) in
        engine().iter().filter(|(path, _)| !lists.iter().any(|it| path == Path::new(it)))
    {
        let code = code.to_lowercase();
        assert_eq!(SDKS.iter().find(|sdk| code.contains(*sdk)), None, "{}", path.display());
    }
}
