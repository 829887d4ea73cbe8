//! An ELF library's dynamic tables. Only what is asked for is read: TensorFlow's names alone take 80 MB.

#[cfg(feature = "cli")]
pub(crate) mod requirements;

use std::{
    fs::File,
    io::{BufRead, BufReader, Read, Seek, SeekFrom},
};

use elf::{
    abi,
    dynamic::Dyn,
    endian::{AnyEndian, EndianParse},
    file::{self, FileHeader},
    parse::ParseAt,
    section::SectionHeader,
    segment::ProgramHeader,
    symbol::Symbol,
};

use super::{
    object::{Dynamic, Wanted},
    part::{MAX_NAME, Page, name_in, read},
};

/// An open ELF file. Each method returns `None` if the file is truncated or damaged.
pub(super) struct ElfFile<'a> {
    file: &'a File,
    header: FileHeader<AnyEndian>,
    /// The cached pages: one for table entries, and one for names.
    pages: [Page; 2],
}

impl<'a> ElfFile<'a> {
    pub(super) fn new(file: &'a File) -> Option<Self> {
        let head = read(file, 0, 64)?;
        let (ident, tail) = head.split_at(abi::EI_NIDENT);
        Some(Self {
            file,
            header: FileHeader::parse_tail(file::parse_ident(ident).ok()?, tail).ok()?,
            pages: Default::default(),
        })
    }

    pub(super) fn is_shared(&self) -> bool {
        self.header.e_type == abi::ET_DYN
    }

    pub(super) fn dynamic(&self) -> Option<Dynamic> {
        // The system loader would map the missing part of a truncated file, and the program would
        // die of SIGBUS.
        let len = self.file.metadata().ok()?.len();
        for at in 0..self.header.e_phnum {
            let part: ProgramHeader = self.entry(self.header.e_phoff, at.into())?;
            part.p_offset.checked_add(part.p_filesz).filter(|end| *end <= len)?;
        }
        let mut dynamic = Dynamic::default();
        let Some((entries, names)) = self.section_and_names(abi::SHT_DYNAMIC)? else {
            return Some(dynamic);
        };
        for at in 0..entries.sh_size / Dyn::size_for(self.header.class) as u64 {
            let entry: Dyn = self.entry(entries.sh_offset, at)?;
            match entry.d_tag {
                abi::DT_NULL => break,
                abi::DT_SONAME => dynamic.soname = Some(self.name(&names, entry.d_val())?),
                abi::DT_NEEDED => dynamic.needed.push(self.name(&names, entry.d_val())?),
                abi::DT_RPATH => dynamic.rpath = self.name(&names, entry.d_val()),
                abi::DT_RUNPATH => dynamic.runpath = self.name(&names, entry.d_val()),
                abi::DT_VERDEFNUM => dynamic.version_count = entry.d_val(),
                _ => {}
            }
        }
        Some(dynamic)
    }

    /// Returns the names of the functions and data that the library exports.
    pub(super) fn exports(&self, wanted: Wanted<'_>) -> Option<Vec<String>> {
        let (symbols, names) = self.section_and_names(abi::SHT_DYNSYM)??;
        let contents = |section: SectionHeader| read(self.file, section.sh_offset, section.sh_size);
        let (symbols, names) = (contents(symbols)?, contents(names)?);
        let (FileHeader { class, endianness, .. }, mut exports) = (self.header, Vec::new());
        for entry in symbols.chunks_exact(Symbol::size_for(class)) {
            // In both classes, a symbol starts with the offset of its name.
            let name = names.get(endianness.parse_u32_at(&mut 0, entry).ok()? as usize..)?;
            if wanted(name)
                && !Symbol::parse_at(endianness, class, &mut 0, entry).ok()?.is_undefined()
            {
                exports.push(name_in(name, 0)?.to_owned());
            }
        }
        Some(exports)
    }

    /// Whether the name of any dynamic symbol contains `part`.
    pub(super) fn any_symbol_holds(&self, part: &str) -> Option<bool> {
        let ((_, names), mut file) = (self.section_and_names(abi::SHT_DYNSYM)??, self.file);
        file.seek(SeekFrom::Start(names.sh_offset)).ok()?;
        let mut names = BufReader::new(file.take(names.sh_size)).split(0).map_while(Result::ok);
        Some(names.any(|name| String::from_utf8_lossy(&name).contains(part)))
    }

    /// Returns the section of this kind, if there is one, and its string table.
    fn section_and_names(&self, kind: u32) -> Option<Option<(SectionHeader, SectionHeader)>> {
        let section = |at: u32| self.entry::<SectionHeader>(self.header.e_shoff, at.into());
        // The section table is at the end of the file, so reading its last entry shows that the
        // file isn't truncated.
        if let Some(last) = self.header.e_shnum.checked_sub(1) {
            section(last.into())?;
        }
        for at in 0..self.header.e_shnum {
            let found = section(at.into())?;
            if found.sh_type == kind {
                return Some(Some((found, section(found.sh_link)?)));
            }
        }
        Some(None)
    }

    fn entry<T: ParseAt>(&self, table: u64, index: u64) -> Option<T> {
        let FileHeader { class, endianness, .. } = self.header;
        let size = T::size_for(class) as u64;
        let start = table.checked_add(index * size)?;
        self.pages[0].parse(self.file, start, |it| T::parse_at(endianness, class, &mut 0, it).ok())
    }

    fn name(&self, names: &SectionHeader, at: u64) -> Option<String> {
        let len = names.sh_size.checked_sub(at)?.min(MAX_NAME) as usize;
        self.pages[1].parse(self.file, names.sh_offset.checked_add(at)?, |bytes| {
            name_in(&bytes[..len.min(bytes.len())], 0).map(str::to_owned)
        })
    }
}
