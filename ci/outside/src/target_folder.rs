//! A pool of Cargo target folders, which are kept between runs.
//!
//! Two tests can't use one folder at the same time: Cargo locks the folder during a build, and the
//! output of a `-sys` crate's build script depends on the variables of the test that ran it last.

use std::{collections::BTreeSet, fs, path::PathBuf, sync::Mutex};

use crate::in_checkout;

/// The numbers of the folders in use. Cargo runs one test program at a time, so this covers them all.
static LEASED: Mutex<BTreeSet<usize>> = Mutex::new(BTreeSet::new());

/// The exclusive use of one folder of the pool.
#[derive(Debug)]
pub(crate) struct TargetFolder(usize);

impl TargetFolder {
    /// Takes the first free folder, which is the likeliest to hold compiled dependencies.
    pub(crate) fn lease() -> Self {
        let mut leased = LEASED.lock().unwrap();
        Self((0..).find(|&number| leased.insert(number)).unwrap())
    }

    pub(crate) fn path(&self) -> PathBuf {
        in_checkout(&format!("target/outside/{}", self.0))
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

impl Drop for TargetFolder {
    fn drop(&mut self) {
        LEASED.lock().unwrap().remove(&self.0);
    }
}
