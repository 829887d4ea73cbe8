//! The files whose change means that an install was upgraded or removed.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::search::Install;

/// All of them exist: a missing path would make Cargo rerun the script at every build.
pub(super) fn paths(install: &Install, out_dir: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();

    // Package managers give new files their old times, but replacing one touches its folder.
    if let Some(marker) = install.headers.as_ref().map(|headers| &headers.marker) {
        let folder = marker.parent().filter(|folder| !out_dir.starts_with(folder));
        paths.push(folder.unwrap_or(marker).to_owned());
    }

    // A library's folder is shared, and Cargo would walk all of it. An upgrade shows anyway, since
    // it removes the name with the full version.
    for library in install.libraries() {
        let forms = [library.shared(), library.import_library(), library.archive()];
        paths.extend(forms.into_iter().flatten().map(Path::to_owned));
        paths.extend(library.shared().and_then(|path| fs::canonicalize(path).ok()));
    }
    paths
}
