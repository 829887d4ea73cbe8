//! Library files: their names, their formats, and how the system loader finds them.

#[cfg(feature = "build")]
pub(crate) mod archive;
mod elf_file;
pub(crate) mod file_name;
pub(crate) mod object;
mod shared_library;
pub(crate) mod system_loader;

pub(crate) use shared_library::SharedLibrary;
