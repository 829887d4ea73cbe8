//! The functions that every `-sys` crate has.

/// Defines `load`, `load_from` and `is_available` on the calling crate's `LOADER`, and exports their types.
///
/// The arguments are the SDK's title and its variable prefix: `entry_points!("oneDNN", "ONEDNN")`.
#[macro_export]
#[allow(clippy::crate_in_macro_def)]
macro_rules! entry_points {
    ($title:literal, $sdk:literal) => {
        pub use $crate::{
            Linkage, Version,
            runtime::{Library, LoadError},
        };

        #[doc = concat!("Loads ", $title, " if it isn't loaded yet, and checks that it fits these bindings.")]
        ///
        /// Calling this function is optional. Otherwise the first call of any SDK function loads
        /// the library, and on failure aborts the program with the same message. In a linked
        /// program, this function only runs the checks.
        ///
        /// The exception is a program that is linked statically or with the `link` feature. Such a
        /// program calls the library directly, so the checks run only if it calls this function.
        ///
        /// # Errors
        ///
        #[doc = concat!("Fails if no library fits, or `", $sdk, "_ROOT` or `", $sdk, "_LIB_DIR` names another")]
        /// copy than the one that the process has loaded.
        pub fn load() -> Result<&'static Library, LoadError> {
            crate::LOADER.load()
        }

        #[doc = concat!("Loads ", $title, " from an absolute path: the library, its directory, or the install's root.")]
        ///
        /// # Trust
        ///
        /// Loading a library runs its initialisers and those of its dependencies, and later calls
        /// assume that the library has the ABI that its version implies. No check can prove that
        /// either is safe. Pass only a path that you would link the program to, and never a path
        /// that an untrusted party chose or can write to. Like `Command::new`, this function isn't
        /// `unsafe`: files on the machine are outside Rust's safety guarantees, and an environment
        /// variable can name the same path.
        ///
        /// # Errors
        ///
        /// Fails if no library at `path` fits these bindings, or the process has already loaded
        /// another copy.
        pub fn load_from(path: impl AsRef<::std::path::Path>) -> Result<&'static Library, LoadError> {
            crate::LOADER.load_from(path.as_ref())
        }

        #[doc = concat!("Returns whether ", $title, " loads and exports this function. Another release or build may")]
        /// lack the function, and calling it then aborts the program.
        pub fn is_available(function: &str) -> bool {
            crate::LOADER.is_available(function)
        }
    };
}
