//! What a `-sys` crate's build script reported when the project was last built.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use mlfind_core::Environment;

use crate::project::Project;

/// The last run of a build script in one profile.
pub(crate) struct LastBuild {
    /// The file `build/<package>-<hash>/output`, in which Cargo keeps what the script printed.
    pub(crate) output: PathBuf,
    time: SystemTime,
    text: String,
}

impl Project {
    /// Returns the last build of each profile that has been built for the target, newest first.
    pub(crate) fn last_builds(&self, package: &str, env: &Environment) -> Vec<LastBuild> {
        if self.root.is_none() {
            return Vec::new();
        }
        let native = (!env.is_cross()).then(|| entries(&self.build_dir)).into_iter().flatten();
        let profiles = native.chain(entries(&self.build_dir.join(env.target().triple())));
        let mut builds: Vec<_> =
            profiles.filter_map(|it| LastBuild::in_profile(&it, package)).collect();
        builds.sort_by_key(|it| Reverse(it.time));
        builds
    }
}

impl LastBuild {
    fn in_profile(profile: &Path, package: &str) -> Option<Self> {
        let is_ours = |dir: &PathBuf| {
            let name = dir.file_name().and_then(|name| name.to_str()?.rsplit_once('-'));
            name.is_some_and(|(name, _)| name == package)
        };
        let outputs = entries(&profile.join("build")).filter(is_ours).map(|dir| dir.join("output"));
        let (time, output) = outputs
            .filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path)))
            .max()?;
        Some(Self { text: fs::read_to_string(&output).ok()?, output, time })
    }

    /// Returns a metadata value that the script emitted for its dependents. A failed script emits
    /// none.
    pub(crate) fn metadata(&self, key: &str) -> Option<&str> {
        self.text.lines().find_map(|line| {
            line.strip_prefix("cargo::metadata=")?.strip_prefix(key)?.strip_prefix('=')
        })
    }

    /// Returns the install's prefix, if the script built the SDK in its own `OUT_DIR`.
    pub(crate) fn source_build(&self) -> Option<&Path> {
        let root = Path::new(self.metadata("root")?);
        let out_dir = self.output.with_file_name("out").canonicalize().ok()?;
        root.canonicalize().ok()?.starts_with(out_dir).then_some(root)
    }
}

fn entries(dir: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(dir).into_iter().flatten().flatten().map(|entry| entry.path())
}
