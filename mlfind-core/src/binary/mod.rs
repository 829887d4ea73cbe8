//! Library files: their names, their formats, and how the system loader finds them.

#[cfg(feature = "build")]
pub(crate) mod archive;
mod elf_file;
pub(crate) mod file_name;
mod mach_o_file;
pub(crate) mod object;
mod part;
mod pe_file;
mod shared_library;
pub(crate) mod system_loader;

#[cfg(feature = "cli")]
pub(crate) use elf_file::requirements;
pub(crate) use shared_library::SharedLibrary;
