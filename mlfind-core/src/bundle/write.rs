//! Writes a bundle. All new files are copied to a staging directory before any is renamed into
//! place.

#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::{
    fs::{self, DirBuilder, OpenOptions},
    io::{self, ErrorKind, Read},
    iter, panic,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use signal_hook::consts::{SIGINT, SIGTERM};

use super::{
    Action, Bundle, Collector, Error, File,
    destination::is_own_copy,
    record::{Entry, RECORD, Record, STATE, Stamp, path_in},
};
use crate::{files, search::Install};

/// The number of bytes copied between progress reports and signal checks.
const PIECE: u64 = 32 << 20;

/// A callback that receives the number of bytes copied so far, and the total.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

/// Plans a bundle as [`Bundle::plan`] does, and writes it. On `SIGINT` or `SIGTERM` this removes its
/// partial copies, and then ends the process as the signal would have.
///
/// # Errors
///
/// Fails if planning fails, or a file can't be read or written.
pub fn write(
    collector: Collector<'_>,
    installs: &[Install],
    directory: &Path,
    progress: Progress<'_>,
) -> Result<Bundle, Error> {
    let plan = || Bundle::plan(collector, installs, directory);
    // A plan that fails must leave no new directory behind, so the first plan is made without the
    // lock.
    let first = (!directory.join(STATE).exists()).then(plan).transpose()?;
    let _lock = lock(directory)?;
    let bundle = first.filter(|_| !directory.join(RECORD).exists()).map_or_else(plan, Ok)?;

    let signal = Arc::new(AtomicUsize::new(0));
    for number in [SIGINT, SIGTERM] {
        signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)
            .map_err(Error::io("prepare to write", directory))?;
    }
    let staging = path_in(directory, &format!("{STATE}/partial"))?;
    // Remove any partial copies left by a process that was killed.
    let _ = fs::remove_dir_all(&staging);
    let writer = Writer { bundle: &bundle, staging: &staging, signal: &signal };
    let result = writer.run(collector.env.target().triple(), progress);
    let _ = fs::remove_dir_all(&staging);

    if let number @ 1.. = signal.load(Relaxed) {
        let _ = signal_hook::low_level::emulate_default_handler(number as _);
    }
    result.map(|()| bundle)
}

/// Waits for any other process that writes into this directory.
fn lock(directory: &Path) -> Result<fs::File, Error> {
    let path = path_in(directory, &format!("{STATE}/lock"))?;
    if path.is_symlink() {
        return Err(Error::InTheWay { path, why: "it is a link" });
    }
    create_dirs(&directory.join(STATE)).map_err(Error::io("write into", directory))?;
    let file = OpenOptions::new().create(true).append(true).read(true).open(&path);
    let file = file.map_err(Error::io("write into", directory))?;
    fs4::FileExt::lock(&file).map_err(Error::io("lock", &path))?;
    Ok(file)
}

struct Writer<'a> {
    bundle: &'a Bundle,
    staging: &'a Path,
    /// The number of the signal that was received, or 0.
    signal: &'a AtomicUsize,
}

impl Writer<'_> {
    fn run(&self, target: &str, progress: Progress<'_>) -> Result<(), Error> {
        let Bundle { directory, contents, removed, earlier, .. } = self.bundle;
        let earlier = |name: &str| earlier.as_ref().and_then(|it| it.entry(name));
        let left_out = contents.needs.needs.iter().flat_map(|it| it.libraries.iter().cloned());
        let record = |files| Record {
            target: target.to_owned(),
            files,
            left_out: left_out.clone().collect(),
        };

        create_dirs(self.staging).map_err(self.failure("write into", directory))?;
        let entries = self.stage(progress)?;
        // This record lists both the old and the new copies, so the next run can resume after an
        // interruption at any point.
        let with_old_copies = entries.iter().cloned().map(|mut entry| {
            entry.copies.extend(earlier(&entry.name).iter().flat_map(|it| &it.copies));
            entry
        });
        let unneeded = removed.iter().filter_map(|name| earlier(name));
        let unneeded = unneeded.map(|it| Entry { sdks: Vec::new(), ..it.clone() });
        self.put_record(&record(with_old_copies.chain(unneeded).collect()))?;

        // An SDK's own libraries come last, so that no program finds them without the rest.
        for (at, file) in contents.files.iter().enumerate().rev() {
            if self.bundle.actions[at] == Action::Keep {
                continue;
            }
            let path = path_in(directory, &file.name)?;
            if path.symlink_metadata().is_ok() && !is_own_copy(earlier(&file.name), &path) {
                return Err(Error::InTheWay { path, why: "it was written during the copy" });
            }
            let parent = path.parent().unwrap_or(directory);
            let renamed = create_dirs(parent).and_then(|()| fs::rename(self.staged(at), &path));
            renamed.map_err(Error::io("write", &path))?;
        }
        for name in removed {
            let path = path_in(directory, name)?;
            fs::remove_file(&path).map_err(Error::io("remove", &path))?;
            let mut dirs = path.ancestors().skip(1).take_while(|it| it != directory);
            let _ = dirs.try_for_each(fs::remove_dir);
        }
        if self.bundle.earlier.is_some() { self.put_record(&record(entries)) } else { Ok(()) }
    }

    /// Copies the new files into the staging directory, and returns an entry for each file of the bundle.
    fn stage(&self, progress: Progress<'_>) -> Result<Vec<Entry>, Error> {
        let new =
            self.bundle.files().enumerate().filter(|(_, (_, action))| *action != Action::Keep);
        let mut new: Vec<_> = new.map(|(at, (file, _))| (at, file)).collect();
        new.sort_by_key(|(_, file)| file.size);
        let (waiting, done, total) =
            (Mutex::new(new), AtomicU64::new(0), self.bundle.bytes_to_copy());
        let waiting = || waiting.lock().unwrap_or_else(PoisonError::into_inner);
        // One thread takes the largest file, and the other does the rest meanwhile.
        let work = || {
            let copy = |(at, file): (usize, &File)| {
                let advance = |bytes| progress(done.fetch_add(bytes, Relaxed) + bytes, total);
                let source = files::open(&file.source).map_err(Error::io("read", &file.source))?;
                let copied = self.copy(&source, file, &self.staged(at), &advance);
                copied.map_err(self.failure("copy", &file.source))
            };
            iter::from_fn(|| waiting().pop()).try_for_each(copy).inspect_err(|_| waiting().clear())
        };
        thread::scope(|scope| {
            let other = scope.spawn(work);
            work().and(other.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
        })?;
        let files = self.bundle.files().enumerate();
        Ok(files.map(|(at, (file, action))| self.entry(at, file, action)).collect())
    }

    fn entry(&self, at: usize, file: &File, action: Action) -> Entry {
        let earlier = self.bundle.earlier.as_ref().and_then(|it| it.entry(&file.name));
        let path = self.bundle.directory.join(&file.name);
        // Don't record an identical file that the user put there, or a file that the user has
        // changed, as ours.
        let is_ours = || {
            let is_recorded = earlier.is_some_and(|it| !it.copies.is_empty());
            is_own_copy(earlier, &path) || is_recorded && !files::same_file(&path, &file.source)
        };
        let copy = if action == Action::Keep {
            is_ours().then(|| path.clone())
        } else {
            Some(self.staged(at))
        };
        let copies = copy.and_then(|it| it.metadata().ok()).iter().map(Stamp::from).collect();
        let sdks = file.sdks.iter().map(|it| (*it).to_owned()).collect();
        Entry { name: file.name.clone(), kind: file.kind, sdks, copies }
    }

    /// `io::copy` has the kernel do the work, with no buffer in this process.
    fn copy(
        &self,
        source: &fs::File,
        file: &File,
        to: &Path,
        advance: &dyn Fn(u64),
    ) -> io::Result<()> {
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        options.mode(if file.kind == super::Kind::License { MODE & !0o111 } else { MODE });
        let mut copy = options.write(true).create_new(true).open(to)?;
        // Preallocating saves a tenth of the time on ext4. If the disk is full, the copy reports
        // the error.
        let _ = fs4::FileExt::allocate(&copy, file.size);
        let mut copied = 0;
        while let bytes @ 1.. = io::copy(&mut source.take(PIECE), &mut copy)? {
            copied += bytes;
            advance(bytes);
            if self.signal.load(Relaxed) != 0 {
                return Err(ErrorKind::Interrupted.into());
            }
        }
        // Copying the source's mtime makes the record reproducible. Some file systems refuse to set
        // it.
        let _ = copy.set_modified(source.metadata()?.modified()?);
        if copied != file.size {
            return Err(io::Error::other("it changed during the copy"));
        }
        Ok(())
    }

    fn put_record(&self, record: &Record) -> Result<(), Error> {
        let (staged, path) = (self.staging.join("record"), self.bundle.directory.join(RECORD));
        let text = serde_json::to_vec(record).map_err(io::Error::from);
        let written = text.and_then(|text| fs::write(&staged, text));
        written.and_then(|()| fs::rename(&staged, &path)).map_err(self.failure("write", &path))
    }

    fn staged(&self, at: usize) -> PathBuf {
        self.staging.join(at.to_string())
    }

    fn failure(&self, verb: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Error {
        move |error| match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Error::DiskFull {
                directory: self.bundle.directory.clone(),
                bytes: self.bundle.bytes_to_copy(),
            },
            _ => Error::io(verb, path)(error),
        }
    }
}

/// Never world-writable, whatever the umask, because a program refuses to load world-writable
/// files.
#[cfg(unix)]
const MODE: u32 = 0o775;

fn create_dirs(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(MODE);
    builder.recursive(true).create(path)
}
