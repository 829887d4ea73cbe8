//! The files whose change means that an install was upgraded or removed.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{
    Target,
    locate::{file_name, pattern::names_in},
    search::Install,
};

/// All of them exist: a missing path would make Cargo rerun the script at every build.
pub(super) fn paths(install: &Install, target: &Target, out_dir: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();

    // Package managers give new files their old times, but replacing one touches its folder.
    if let Some(marker) = install.headers.as_ref().map(|headers| &headers.marker) {
        let folder = marker.parent().filter(|folder| !holds(folder, out_dir));
        paths.push(folder.unwrap_or(marker).to_owned());
    }

    // Cargo sees that a link such as `latest` was moved only if it watches the link, and then walks
    // all that is behind it. An environment is too big for that, and changes whenever Python runs.
    let is_environment =
        |root: &Path| ["pyvenv.cfg", "conda-meta"].iter().any(|it| root.join(it).exists());
    let root = install.root().filter(|root| root.is_symlink() && !is_environment(root));
    paths.extend(root.filter(|root| !holds(root, out_dir)).map(Path::to_owned));

    // A library's folder is shared, and Cargo would walk all of it. An upgrade shows anyway, since
    // it removes the name with the full version.
    for library in install.libraries() {
        let forms = [library.shared(), library.import_library(), library.archive()];
        paths.extend(forms.into_iter().flatten().map(Path::to_owned));
        let Some(shared) = &library.shared else { continue };
        let is_its_name = |file: &str| file_name::parse(file, library.name(), target).is_some();
        paths.extend(
            names_in(shared.folder(), is_its_name).iter().map(|it| shared.folder().join(it)),
        );
    }
    // What the script itself has written is newer than its start, which Cargo takes for a change.
    paths.retain(|path| path.exists() && !(out_dir.is_absolute() && path.starts_with(out_dir)));
    paths
}

/// Watching a folder that the build writes to would rerun it every time.
fn holds(folder: &Path, out_dir: &Path) -> bool {
    out_dir.starts_with(folder)
        || fs::canonicalize(folder).is_ok_and(|real| out_dir.starts_with(real))
}
