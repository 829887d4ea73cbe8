//! The features that a project's build gives a `-sys` crate.

use std::{env, fs, path::Path, process::Command, time::Duration};

use mlfind_core::internal::{Stderr, run_child};
use toml::Table;

const TIME_LIMIT: Duration = Duration::from_secs(10);

/// Asks Cargo for the package's resolved features, which include those enabled by other crates and
/// by the package's own features. Returns `None` until the project's dependencies are downloaded.
pub(crate) fn resolved(workspace: &Path, package: &str) -> Option<Vec<String>> {
    let lock_file = Some(workspace.join("Cargo.lock")).filter(|path| path.is_file())?;
    fs::read_to_string(lock_file).ok()?.find(&format!("name = \"{package}\""))?;

    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["tree", "--frozen", "--edges=normal", "--prefix=none", "--format={f} {p}"]);
    cargo.env("RUSTUP_AUTO_INSTALL", "0");
    let (status, tree) = run_child(cargo, Stderr::Discard, TIME_LIMIT).ok()?;
    let tree = status.success().then(|| String::from_utf8_lossy(&tree))?;
    let features = tree.lines().find_map(|line| {
        let (features, rest) = line.split_once(' ')?;
        (rest.split(' ').next() == Some(package)).then_some(features)
    })?;
    Some(features.split_terminator(',').map(str::to_owned).collect())
}

/// Returns the features that these manifests list in their dependency on `package`.
pub(crate) fn listed(manifests: &[Table], package: &str) -> Vec<String> {
    let parents = manifests
        .iter()
        .flat_map(|it| [Some(it), it.get("workspace").and_then(|it| it.as_table())]);
    let dependencies =
        parents.filter_map(|parent| parent?.get("dependencies")?.as_table()).flatten();
    let ours = dependencies.filter(|(key, it)| {
        it.get("package").and_then(|name| name.as_str()).unwrap_or(key) == package
    });
    let lists = ours.filter_map(|(_, dependency)| dependency.get("features")?.as_array());
    lists.flatten().filter_map(|feature| feature.as_str().map(str::to_owned)).collect()
}
