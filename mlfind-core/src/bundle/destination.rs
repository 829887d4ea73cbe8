//! Compares a bundle's contents with the directory that they go into. Nothing is written here.

use std::{
    fs,
    io::{self, BufRead, BufReader, ErrorKind},
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{
    Collector, Contents, Error, File, Kind,
    libraries::Library,
    record::{Entry, Record, Stamp, path_in},
};
use crate::{Target, files, sdk::Sdk, search::Install};

/// What happens to one file when the bundle is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// The file is new.
    Copy,
    /// The file replaces an earlier bundle's copy.
    Replace,
    /// An identical file is already there.
    Keep,
}

/// The planned changes to a bundle directory.
#[derive(Debug)]
pub struct Bundle {
    /// The destination directory.
    pub directory: PathBuf,
    /// The files that the directory will have, including the files of SDKs that were bundled there
    /// earlier.
    pub contents: Contents,
    /// The action for each file in `contents`.
    pub actions: Vec<Action>,
    /// The earlier bundle's files that nothing needs any more.
    pub removed: Vec<String>,
    pub(super) earlier: Option<Record>,
}

impl Bundle {
    /// Plans to add these installs to `directory`, replacing any other installs of the same SDKs.
    ///
    /// # Errors
    ///
    /// Fails if the files can't be collected, or a file that the command didn't create is in the
    /// way.
    pub fn plan(
        collector: Collector<'_>,
        installs: &[Install],
        directory: &Path,
    ) -> Result<Self, Error> {
        let (earlier, target) = (Record::read(directory)?, collector.env.target());
        let is_other = |it: &&Record| !Target::new(&it.target).shares_libraries_with(target);
        if let Some(record) = earlier.as_ref().filter(is_other) {
            let (directory, recorded) = (directory.to_owned(), record.target.clone());
            return Err(Error::OtherTarget { directory, recorded, target: target.to_string() });
        }
        let entries = earlier.as_ref().map_or(&[][..], |it| &it.files);
        let contents = contents_with(entries, collector, installs, directory)?;

        let entry = |name: &str| earlier.as_ref().and_then(|it| it.entry(name));
        let actions = contents.files.iter().map(|it| action(it, entry(&it.name), directory));
        let actions = actions.collect::<Result<_, _>>()?;
        let mut removed = Vec::new();
        for entry in
            entries.iter().filter(|it| contents.files.iter().all(|new| new.name != it.name))
        {
            if is_own_copy(Some(entry), &path_in(directory, &entry.name)?) {
                removed.push(entry.name.clone());
            }
        }
        Ok(Self { directory: directory.to_owned(), contents, actions, removed, earlier })
    }

    /// Returns each file with its action.
    pub fn files(&self) -> impl DoubleEndedIterator<Item = (&File, Action)> {
        self.contents.files.iter().zip(self.actions.iter().copied())
    }

    /// Returns the number of bytes to copy.
    pub fn bytes_to_copy(&self) -> u64 {
        self.files().filter(|(_, action)| *action != Action::Keep).map(|(it, _)| it.size).sum()
    }
}

/// Returns the installs' files, plus the files in `entries` that the directory has for other SDKs.
fn contents_with(
    entries: &[Entry],
    collector: Collector<'_>,
    installs: &[Install],
    directory: &Path,
) -> Result<Contents, Error> {
    let (mut libraries, mut licenses) = (Vec::new(), Vec::new());
    let sdks = collector.builtins.iter().map(|it| it.sdk());
    for sdk in sdks.filter(|sdk| installs.iter().all(|it| it.sdk().name != sdk.name)) {
        let own = entries.iter().filter(|it| it.sdks.iter().any(|name| name == sdk.name));
        for Entry { name, kind, .. } in own {
            let path = path_in(directory, name)?;
            // One SDK's main library may be just a dependency of another.
            let is_main = |it: &Sdk| it.main_library_of(name, collector.env.target()).is_some();
            let is_foreign = !is_main(sdk) && installs.iter().any(|it| is_main(it.sdk()));
            match if is_foreign { Kind::Dependency } else { *kind } {
                _ if !path.exists() => {}
                Kind::License => {
                    licenses.push(File::new(name.clone(), *kind, &path, [sdk.name].into())?);
                }
                kind => libraries.push(Library::read(name, kind, sdk, &path, collector.env)?),
            }
        }
    }
    let mut contents = collector.contents_beside(installs, libraries)?;
    licenses.into_iter().for_each(|license| contents.add(license));
    Ok(contents)
}

fn action(file: &File, entry: Option<&Entry>, directory: &Path) -> Result<Action, Error> {
    let path = path_in(directory, &file.name)?;
    let metadata = match path.symlink_metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Action::Copy),
        metadata => metadata.map_err(Error::io("read", &path))?,
    };
    // A symlink that leads out of the directory would break when the bundle is moved.
    let leads_out =
        |to: PathBuf| to.components().count() > 1 || path.with_file_name(to).is_symlink();
    let why = if metadata.is_symlink() && fs::read_link(&path).is_ok_and(leads_out) {
        "it is a link, and not to a file beside it"
    } else if !path.is_file() {
        "it is not a file"
    } else if is_equal(&path, &file.source).map_err(Error::io("read", &path))? {
        return Ok(Action::Keep);
    } else if is_own_copy(entry, &path) {
        return Ok(Action::Replace);
    } else if entry.is_some_and(|it| !it.copies.is_empty()) {
        "it has changed since `mlfind bundle` put it there"
    } else {
        "it differs from the file to be copied, and `mlfind bundle` didn't put it there"
    };
    Err(Error::InTheWay { path, why })
}

/// Whether the file is an unmodified copy that the command made.
pub(super) fn is_own_copy(entry: Option<&Entry>, path: &Path) -> bool {
    let stamp = path.symlink_metadata().ok().filter(|it| it.is_file()).map(|it| Stamp::from(&it));
    entry.zip(stamp).is_some_and(|(entry, stamp)| entry.copies.contains(&stamp))
}

fn is_equal(one: &Path, other: &Path) -> io::Result<bool> {
    const PIECE: usize = 128 << 10;
    if files::same_file(one, other) {
        return Ok(true);
    }
    if one.metadata()?.len() != other.metadata()?.len() {
        return Ok(false);
    }
    let open = |path| files::open(path).map(|file| BufReader::with_capacity(PIECE, file));
    let (mut one, mut other) = (open(one)?, open(other)?);
    loop {
        let (left, right) = (one.fill_buf()?, other.fill_buf()?);
        let len = left.len().min(right.len());
        if len == 0 || left[..len] != right[..len] {
            return Ok(left.is_empty() && right.is_empty());
        }
        one.consume(len);
        other.consume(len);
    }
}
