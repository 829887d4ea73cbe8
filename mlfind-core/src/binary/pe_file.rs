//! A DLL's imports and exports, as Microsoft's "PE Format" lays them out. Only those tables are read.

use std::fs::File;

use super::{
    object::Dynamic,
    part::{self, MAX_NAME, name_in, u16_in, u32_in},
};

const SECTION_LEN: usize = 40;
const IMPORT_LEN: usize = 20;
const EXPORTS: usize = 0;
const IMPORTS: usize = 1;

/// An open PE file. Each method returns `None` if the file is truncated or damaged.
pub(super) struct PeFile<'a> {
    file: &'a File,
    /// The COFF header, with the signature before it.
    header: Vec<u8>,
    /// An address and a size for each table.
    directories: Vec<u8>,
    sections: Vec<Section>,
}

struct Section {
    address: u32,
    len: u32,
    offset: u32,
}

impl<'a> PeFile<'a> {
    pub(super) fn new(file: &'a File) -> Option<Self> {
        const HEADER_LEN: u64 = 24;
        const PE32_PLUS: u16 = 0x20b;

        let start = u64::from(u32_in(&part::read(file, 0x3c, 4)?, 0)?);
        let header = part::read(file, start, HEADER_LEN)?;
        let (count, optional_len) = (usize::from(u16_in(&header, 6)?), u16_in(&header, 20)?.into());
        let rest =
            part::read(file, start + HEADER_LEN, (optional_len + count * SECTION_LEN) as u64)?;
        let (optional, table) = rest.split_at(optional_len);
        let directories =
            optional.get(if u16_in(optional, 0)? == PE32_PLUS { 112 } else { 96 }..)?;

        let (file_len, mut sections) = (file.metadata().ok()?.len(), Vec::new());
        for entry in table.chunks(SECTION_LEN) {
            let (address, len, offset) =
                (u32_in(entry, 12)?, u32_in(entry, 16)?, u32_in(entry, 20)?);
            if u64::from(offset) + u64::from(len) > file_len {
                return None;
            }
            sections.push(Section { address, len, offset });
        }
        Some(Self { file, header, directories: directories.to_vec(), sections })
    }

    pub(super) fn is_shared(&self) -> bool {
        const IMAGE_FILE_DLL: u16 = 0x2000;
        u16_in(&self.header, 22).is_some_and(|flags| flags & IMAGE_FILE_DLL != 0)
    }

    /// Delay-loaded DLLs are left out, since the library loads without them.
    pub(super) fn dynamic(&self) -> Option<Dynamic> {
        let mut dynamic = Dynamic::default();
        let Some((mut address, _)) = self.directory(IMPORTS) else { return Some(dynamic) };
        loop {
            match u32_in(&self.read(address, IMPORT_LEN as u64)?, 12)? {
                0 => return Some(dynamic),
                name => dynamic.needed.push(name_in(&self.read(name, MAX_NAME)?, 0)?.to_owned()),
            }
            address = address.checked_add(IMPORT_LEN as u32)?;
        }
    }

    /// Returns the functions and data that the DLL exports by name.
    pub(super) fn exports(&self) -> Option<Vec<String>> {
        let Some((start, len)) = self.directory(EXPORTS) else { return Some(Vec::new()) };
        // Linkers count the names and their table as part of the directory.
        let directory = self.read(start, len.into())?;
        let within = |address: u32| Some(address.checked_sub(start)? as usize);
        let table = directory.get(within(u32_in(&directory, 32)?).unwrap_or_default()..)?;
        let name = |at: u32| name_in(&directory, within(u32_in(table, 4 * at as usize)?)?);
        let mut names = Vec::new();
        for at in 0..u32_in(&directory, 24)? {
            names.push(name(at)?.to_owned());
        }
        Some(names)
    }

    /// The address and size of a table, if the file has it.
    fn directory(&self, index: usize) -> Option<(u32, u32)> {
        let address = u32_in(&self.directories, 8 * index).filter(|address| *address != 0)?;
        Some((address, u32_in(&self.directories, 8 * index + 4)?))
    }

    /// Reads up to `len` bytes at an address, stopping at the end of the section.
    fn read(&self, address: u32, len: u64) -> Option<Vec<u8>> {
        self.sections.iter().find_map(|section| {
            let at = address.checked_sub(section.address).filter(|at| *at < section.len)?;
            let len = len.min((section.len - at).into());
            part::read(self.file, u64::from(section.offset) + u64::from(at), len)
        })
    }
}
