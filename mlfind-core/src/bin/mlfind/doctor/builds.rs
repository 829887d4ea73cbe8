//! Diagnoses problems with the project's builds, as opposed to problems with an SDK.

use std::path::{Path, PathBuf};

use mlfind_core::{
    Environment,
    internal::{Builtin, Problem, cargo_flags, project_environments, real_path},
    search::Install,
};

use crate::{last_build::LastBuild, project::Project};

/// Returns a note for each Python or conda environment of the project that its builds can't see.
pub(super) fn unseen_environments(project: &Project) -> Vec<Problem> {
    let Some(root) = &project.root else { return Vec::new() };
    let env = Environment::current();
    let seen =
        project.seen_by_builds().map(|it| project_environments(it, &env)).unwrap_or_default();
    let mut environments = project_environments(&project.package, &env);
    if environments.is_empty() {
        environments = project_environments(root, &env);
    }
    let is_named = |variable| project.variables.iter().any(|(name, _)| name == variable);
    environments.retain(|it| !seen.contains(it) && !is_named(it.0));
    let cause = if project.seen_by_builds() == Some(root) {
        "it belongs to one member of the workspace".to_owned()
    } else {
        format!("the target folder {} is outside the project", project.build_dir.display())
    };
    let note = |(variable, prefix): (&str, PathBuf)| {
        let message =
            format!("builds don't see {} unless it is active, because {cause}", prefix.display());
        let value = prefix.strip_prefix(root).unwrap_or(&prefix);
        let fix = format!(
            "Add this to {}:\n  [env]\n  {variable} = {{ value = {:?}, relative = true }}",
            root.join(".cargo/config.toml").display(),
            value.to_string_lossy()
        );
        Problem::note(message, fix)
    };
    environments.into_iter().map(note).collect()
}

/// Returns a note for each profile whose last build used an install other than `current`.
pub(super) fn out_of_date(
    project: &Project,
    builtin: &dyn Builtin,
    current: Option<&Install>,
    env: &Environment,
) -> Vec<Problem> {
    let Some(package) = builtin.package() else { return Vec::new() };
    let now = describe(
        current.and_then(Install::version).map(|it| it.to_string()),
        current.and_then(Install::lib_dir),
    );

    let note = |build: &LastBuild| {
        let metadata = |key| build.metadata(key);
        // A failed script emits no metadata, and Cargo reruns it anyway.
        metadata("found")?;
        let then =
            describe(metadata("version").map(str::to_owned), metadata("lib_dir").map(Path::new));
        let flags = cargo_flags(&build.output, env.target());
        (then != now).then(|| {
            Problem::note(
                format!("the last `cargo build{flags}` is out of date: it took {then}, and a build now takes {now}"),
                format!("Build again. If Cargo doesn't notice the change, first run\n  cargo clean -p {package}{flags}"),
            )
        })
    };
    project.last_builds(&package, env).iter().filter_map(note).collect()
}

fn describe(version: Option<String>, lib_dir: Option<&Path>) -> String {
    let Some(dir) = lib_dir else { return "no library".to_owned() };
    let dir = real_path(dir);
    format!("{} in {}", version.as_deref().unwrap_or("the library"), dir.display())
}
