//! The Cargo project that the command is run in, as that project's build scripts see it.

use std::{
    env,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use mlfind_core::{
    Environment, Target,
    internal::{project_above, real_path},
};
use toml::Table;

use crate::{Error, features, subject::Subject};

#[derive(Default)]
pub(crate) struct Project {
    /// The workspace's root, or `None` outside a project.
    pub(crate) root: Option<PathBuf>,
    /// The directory of the package that the command is run in.
    pub(crate) package: PathBuf,
    /// Where build scripts' `OUT_DIR`s are.
    pub(crate) build_dir: PathBuf,
    /// The entries of Cargo's `[env]` table that take effect.
    pub(crate) variables: Vec<(String, OsString)>,
    target: Option<Target>,
    /// The package's manifest and the workspace's.
    manifests: Vec<Table>,
    /// Whether to ask Cargo for a crate's features. Asking takes ten times as long as a search.
    pub(crate) asks_cargo: bool,
}

impl Project {
    pub(crate) fn current() -> Result<Self, Error> {
        let Ok(dir) = env::current_dir() else { return Ok(Self::default()) };
        let Some(package) = project_above(&dir) else { return Ok(Self::default()) };
        let config = cargo_config2::Config::load_with_cwd(&dir);
        let config = config
            .map_err(|error| Error::Unusable(format!("Cargo's settings can't be read: {error}")))?;

        let root = workspace_root(package);
        let variables =
            config.env.into_iter().filter(|(name, it)| it.force || env::var_os(name).is_none());
        let target = match config.build.target.as_deref() {
            Some([only]) => Some(Target::new(only.triple())),
            _ => None,
        };
        Ok(Self {
            build_dir: config
                .build
                .build_dir
                .or(config.build.target_dir)
                .unwrap_or_else(|| root.join("target")),
            variables: variables.map(|(name, it)| (name, it.value)).collect(),
            target,
            manifests: [package, &root].into_iter().filter_map(manifest).collect(),
            package: package.to_owned(),
            root: Some(root),
            asks_cargo: false,
        })
    }

    /// Returns the directory that a build script would infer as the project's root.
    pub(crate) fn seen_by_builds(&self) -> Option<&Path> {
        project_above(&self.build_dir)
    }

    /// What the build script of the SDK's crate would see.
    pub(crate) fn environment(&self, subject: Subject) -> Environment {
        let features = self.features(subject).into_iter();
        let features = features.map(|it| {
            (format!("CARGO_FEATURE_{}", it.to_uppercase().replace('-', "_")), "1".into())
        });
        let variables = self.variables.iter().cloned().chain(features);
        let env =
            variables.fold(Environment::current(), |env, (name, value)| env.with_var(name, value));
        let env = self.target.iter().cloned().fold(env, Environment::with_target);
        self.seen_by_builds().into_iter().fold(env, Environment::with_project)
    }

    fn features(&self, subject: Subject) -> Vec<String> {
        let Some((root, package)) = self.root.as_ref().zip(subject.0.package()) else {
            return Vec::new();
        };
        let resolved = self.asks_cargo.then(|| features::resolved(root, &package)).flatten();
        resolved.unwrap_or_else(|| features::listed(&self.manifests, &package))
    }
}

/// Reads the manifest in `dir`. An unreadable manifest is ignored, because Cargo will report it.
fn manifest(dir: &Path) -> Option<Table> {
    let path = Some(dir.join("Cargo.toml")).filter(|path| path.is_file())?;
    fs::read_to_string(path).ok()?.parse().ok()
}

/// The directory in `package.workspace`, or else the nearest ancestor with a `[workspace]` that
/// doesn't exclude the package.
fn workspace_root(package: &Path) -> PathBuf {
    let named = manifest(package).and_then(|it| {
        Some(real_path(&package.join(it.get("package")?.get("workspace")?.as_str()?)))
    });
    let is_root = |dir: &&Path| {
        let Some(workspace) = manifest(dir).and_then(|mut it| it.remove("workspace")) else {
            return false;
        };
        let excluded = workspace.get("exclude").and_then(|it| it.as_array()).into_iter().flatten();
        !excluded.filter_map(|it| it.as_str()).any(|it| package.starts_with(dir.join(it)))
    };
    named.unwrap_or_else(|| package.ancestors().find(is_root).unwrap_or(package).to_owned())
}
