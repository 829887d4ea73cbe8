//! A pool of Cargo target folders, which are kept between runs.
//!
//! Two tests can't use one folder at the same time: Cargo locks the folder during a build, and the
//! output of a `-sys` crate's build script depends on the variables of the test that ran it last.

use std::{
    fs::{self, File},
    path::PathBuf,
};

use fs4::FileExt;

use crate::in_checkout;

/// A file to lock. Several stages run their test programs at the same time, so a mutex won't do.
pub(crate) fn lock_file(name: &str) -> File {
    let folder = in_checkout("target/outside");
    fs::create_dir_all(&folder).unwrap();
    File::create(folder.join(format!("{name}.lock"))).unwrap()
}

/// The exclusive use of one folder of the pool.
#[derive(Debug)]
pub(crate) struct TargetFolder {
    number: usize,
    lock: File,
}

impl TargetFolder {
    /// Takes the first free folder, which is the likeliest to hold compiled dependencies.
    pub(crate) fn lease() -> Self {
        let mut folders = (0..).map(|number| Self { number, lock: lock_file(&number.to_string()) });
        folders.find(|it| FileExt::try_lock(&it.lock).is_ok()).unwrap()
    }

    pub(crate) fn path(&self) -> PathBuf {
        in_checkout(&format!("target/outside/{}", self.number))
    }

    /// Removes a package's artifacts, so that the folder doesn't grow with every run.
    pub(crate) fn remove_package(&self, name: &str) {
        for profile in ["debug", "release"] {
            for folder in ["", ".fingerprint", "build", "deps"] {
                let entries = fs::read_dir(self.path().join(profile).join(folder));
                for entry in entries.into_iter().flatten().flatten() {
                    if entry.file_name().to_string_lossy().contains(name) {
                        let path = entry.path();
                        drop(fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path)));
                    }
                }
            }
        }
    }
}
