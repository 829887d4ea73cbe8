//! Checks out one revision of a git repository.

use std::{
    ffi::OsStr,
    path::Path,
    process::{Command, Stdio},
};

/// These are set when a git hook runs Cargo, and would point git at the user's own repository.
pub(super) const REPOSITORY_VARIABLES: [&str; 5] =
    ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR"];

pub(super) fn check_out(
    repository: &OsStr,
    revision: &str,
    proxy: Option<&str>,
    into: &Path,
) -> Result<(), String> {
    let git = |arguments: &[&OsStr]| {
        let mut git = Command::new("git");
        REPOSITORY_VARIABLES.iter().fold(&mut git, Command::env_remove);
        git.envs(proxy.iter().flat_map(|proxy| [("http_proxy", proxy), ("https_proxy", proxy)]));
        git.env("GIT_TERMINAL_PROMPT", "0").stdin(Stdio::null()).current_dir(into).args(arguments);
        let output = git.output().map_err(|error| format!("git can't be run: {error}"))?;
        // git hides a URL's password, but not a token in its query.
        let mut said = String::from_utf8_lossy(&output.stderr).into_owned();
        if let Some((_, query)) = repository.to_string_lossy().split_once('?') {
            said = said.replace(&format!("?{query}"), "");
        }
        output.status.success().then_some(()).ok_or_else(|| format!("git failed\n{}", said.trim()))
    };
    // Clone the whole history, so that an abbreviated hash works. The filter fetches only this
    // revision's files.
    let clone = ["clone", "--quiet", "--no-checkout", "--filter=blob:none", "--"].map(OsStr::new);
    git(&[&clone[..], &[repository, ".".as_ref()]].concat())?;
    git(&["checkout", "--quiet", "--force", revision, "--"].map(OsStr::new))
}
