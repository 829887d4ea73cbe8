//! Folders and files: what the build-time search and the run-time loader have in common.
//!
//! This is in every user's program. Plain loops are used where iterator chains would take much more code.

mod elf_file;
pub(crate) mod file_name;
pub(crate) mod named;
pub(crate) mod object;
pub(crate) mod pattern;
pub(crate) mod place;
pub(crate) mod shared;
pub(crate) mod sources;
pub(crate) mod system_loader;
pub(crate) mod trust;
