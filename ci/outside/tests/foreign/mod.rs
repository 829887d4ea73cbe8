//! A user's crate that is built for another system.

use std::{
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
};

use mlfind_outside::*;

/// The crates take turns in one target folder, so that their dependencies are compiled once.
static TURN: Mutex<()> = Mutex::new(());

pub(crate) const NO_BINDGEN: &str = ", default-features = false";

pub(crate) struct Foreign {
    pub(crate) user: UserCrate,
    triple: &'static str,
    /// The variables that name the target's tools.
    tools: Vec<(&'static str, PathBuf)>,
    _turn: MutexGuard<'static, ()>,
}

impl Foreign {
    pub(crate) fn new(
        triple: &'static str,
        tools: Vec<(&'static str, PathBuf)>,
        user: impl FnOnce() -> UserCrate,
    ) -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        Self { user: user(), triple, tools, _turn: turn }
    }

    pub(crate) fn cargo(&self, arguments: &str, variables: Variables<'_>) -> Outcome {
        let (rustc, folder) =
            (sdk("cross-rust").join("bin/rustc"), in_checkout("target/cross/outside"));
        let common: Variables<'_> = &[
            ("RUSTC", &rustc),
            ("CARGO_BUILD_TARGET", &self.triple),
            ("CARGO_TARGET_DIR", &folder),
        ];
        let mut all = [common, variables].concat();
        all.extend(self.tools.iter().map(|(name, path)| (*name, path as _)));
        self.user.cargo(arguments, &all)
    }

    /// The last build, without a file name extension.
    pub(crate) fn program(&self) -> PathBuf {
        self.user.in_target(self.triple).join("debug").join(self.user.name())
    }
}

impl Drop for Foreign {
    fn drop(&mut self) {
        drop(self.cargo(&format!("clean --package {}", self.user.name()), &[]));
    }
}
