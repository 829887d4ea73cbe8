//! What an ELF file requires of other libraries: symbol versions, and undefined symbols.

use std::path::Path;

use elf::{
    abi,
    gnu_symver::{VerDefIterator, VerNeedIterator},
    parse::{ParseAt, ParsingTable},
    symbol::Symbol,
};

use super::{ElfFile, read};
use crate::files;

/// A file's GNU symbol versions.
#[derive(Debug, Clone, Default)]
pub(crate) struct SymbolVersions {
    /// Pairs of a library's name and a symbol version that the library must define, such as
    /// `GLIBC_2.27`.
    pub(crate) needed: Vec<(String, String)>,
    pub(crate) defined: Vec<String>,
}

/// Reads a file's symbol versions. Returns `None` if the file is damaged or isn't ELF.
pub(crate) fn symbol_versions(path: &Path) -> Option<SymbolVersions> {
    let file = files::open(path).ok()?;
    let (elf, mut versions) = (ElfFile::new(&file)?, SymbolVersions::default());
    let (order, class) = (elf.header.endianness, elf.header.class);
    if let Some((table, names)) = elf.section_and_names(abi::SHT_GNU_VERNEED)? {
        let bytes = read(&file, table.sh_offset, table.sh_size)?;
        for (need, entries) in VerNeedIterator::new(order, class, table.sh_info.into(), 0, &bytes) {
            let library = elf.name(&names, need.vn_file.into())?;
            for entry in entries.filter(|it| it.vna_flags & abi::VER_FLG_WEAK == 0) {
                versions.needed.push((library.clone(), elf.name(&names, entry.vna_name.into())?));
            }
        }
    }
    if let Some((table, names)) = elf.section_and_names(abi::SHT_GNU_VERDEF)? {
        let bytes = read(&file, table.sh_offset, table.sh_size)?;
        for (_, mut entries) in VerDefIterator::new(order, class, table.sh_info.into(), 0, &bytes) {
            versions.defined.push(elf.name(&names, entries.next()?.vda_name.into())?);
        }
    }
    Some(versions)
}

/// Returns the file's undefined global symbols, or `None` if the file is damaged or isn't ELF.
pub(crate) fn imports(path: &Path) -> Option<Vec<String>> {
    /// The table is read in pieces of this many symbols, because it can take tens of megabytes.
    const PIECE: u64 = 8192;

    let file = files::open(path).ok()?;
    let (elf, mut imports) = (ElfFile::new(&file)?, Vec::new());
    let (order, class) = (elf.header.endianness, elf.header.class);
    let (table, names) = elf.section_and_names(abi::SHT_DYNSYM)??;
    let len = PIECE * Symbol::size_for(class) as u64;
    for start in (0..table.sh_size).step_by(len as usize) {
        let bytes =
            read(&file, table.sh_offset.checked_add(start)?, len.min(table.sh_size - start))?;
        for symbol in ParsingTable::<_, Symbol>::new(order, class, &bytes) {
            if symbol.is_undefined() && symbol.st_bind() == abi::STB_GLOBAL {
                imports.push(elf.name(&names, symbol.st_name.into())?);
            }
        }
    }
    Some(imports)
}
