//! The functions that every `-sys` crate has.

/// Defines `load`, `load_from` and `is_available` on the calling crate's `LOADER`, and exports their types.
///
/// It takes the SDK's title, and how its variables begin: `entry_points!("oneDNN", "ONEDNN")`.
#[macro_export]
#[allow(clippy::crate_in_macro_def)]
macro_rules! entry_points {
    ($title:literal, $sdk:literal) => {
        pub use $crate::{
            Linkage, Version,
            runtime::{Library, LoadError},
        };

        #[doc = concat!("Loads ", $title, " unless that is done, and checks that it fits these bindings.")]
        ///
        /// Calling this is optional. Without it, the first call of a function does the same, and on
        /// failure aborts the program with the same message. In a linked program it only checks.
        ///
        /// The exception is a program that is linked statically or by the feature `link`. Its calls go
        /// straight to the library, so only this function makes the checks.
        ///
        /// # Errors
        ///
        #[doc = concat!("If no library fits, or `", $sdk, "_ROOT` or `", $sdk, "_LIB_DIR` names another")]
        /// copy than the one that the process has.
        pub fn load() -> Result<&'static Library, LoadError> {
            crate::LOADER.load()
        }

        #[doc = concat!("Loads ", $title, " from an absolute path: the library, its folder, or the install's root.")]
        ///
        /// # Trust
        ///
        /// Loading a library runs its initialisers and those of its dependencies, and later calls assume
        /// that it has the ABI that its version states. No check can prove either, so give this function
        /// only a path that you would link the program to, and never one that an untrusted party chose or
        /// can write to. It isn't `unsafe` for the reason that `Command::new` isn't: the files on the
        /// machine are outside what Rust's safety covers, and a variable can name the same path.
        ///
        /// # Errors
        ///
        /// If no library there fits these bindings, or the process has another copy.
        pub fn load_from(path: impl AsRef<::std::path::Path>) -> Result<&'static Library, LoadError> {
            crate::LOADER.load_from(path.as_ref())
        }

        #[doc = concat!("Whether ", $title, " loads and exports this function. Another release or build may")]
        /// lack it, and calling it then aborts the program.
        pub fn is_available(function: &str) -> bool {
            crate::LOADER.is_available(function)
        }
    };
}
