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
        /// # Errors
        ///
        #[doc = concat!("If no library fits, or `", $sdk, "_ROOT` or `", $sdk, "_LIB_DIR` names another")]
        /// copy than the one that the process has.
        pub fn load() -> Result<&'static Library, LoadError> {
            crate::LOADER.load()
        }

        #[doc = concat!("Loads ", $title, " from an absolute path: the library, its folder, or the install's root.")]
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
