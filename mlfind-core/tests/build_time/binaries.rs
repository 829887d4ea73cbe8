//! The smallest files that pass for libraries.

#[path = "../support/dll.rs"]
#[allow(dead_code)]
mod dll;

pub(crate) use self::dll::*;

pub(crate) const X86_64: u16 = 62;
pub(crate) const AARCH64: u16 = 183;

/// A 64-bit ELF library with a dynamic section, and a symbol table if it `exports` anything.
pub(crate) fn elf(machine: u16, soname: &str, needed: &[&str], exports: &[&str]) -> Vec<u8> {
    let mut strings = vec![0];
    let mut string = |text: &str| {
        let at = strings.len() as u64;
        strings.extend(text.bytes().chain([0]));
        at
    };
    let mut dynamic = vec![14, string(soname)];
    dynamic.extend(needed.iter().flat_map(|name| [1, string(name)]));
    // A global function in section 1.
    let symbols =
        exports.iter().flat_map(|name| [string(name) | 0x12 << 32 | 1 << 48, 0, 0]).collect();
    let bytes =
        |words: Vec<u64>| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    let mut sections = vec![(0, Vec::new()), (3, strings), (6, bytes(dynamic))];
    sections.extend((!exports.is_empty()).then(|| (11, bytes(symbols))));

    let (mut body, mut table) = (Vec::new(), Vec::new());
    for (kind, data) in &sections {
        table.extend(bytes(vec![
            kind << 32,
            0,
            0,
            64 + body.len() as u64,
            data.len() as u64,
            1,
            1,
            if *kind == 11 { 24 } else { 0 },
        ]));
        body.extend(data);
    }
    let mut header = b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0".to_vec();
    header.extend(bytes(vec![
        3 | u64::from(machine) << 16 | 1 << 32,
        0,
        0,
        64 + body.len() as u64,
    ]));
    header.extend(
        [0, 0, 64, 56, 0, 64, sections.len() as u16, 0].iter().flat_map(|it| it.to_le_bytes()),
    );
    [header, body, table].concat()
}

pub(crate) const INTEL: u32 = 0x0100_0007;
pub(crate) const ARM64: u32 = 0x0100_000c;

pub(crate) const LOAD_DYLIB: u32 = 0xc;
pub(crate) const LOAD_WEAK_DYLIB: u32 = 0x8000_0018;
pub(crate) const RPATH: u32 = 0x8000_001c;

/// A Mach-O library with load commands that each hold a name, and one segment that holds its exports.
pub(crate) fn mach_o(processor: u32, named: &[(u32, &str)], exports: &[&str]) -> Vec<u8> {
    // Every edge leaves the root, and leads to a node of four bytes.
    let root_len = 2 + exports.iter().map(|name| name.len() + 3).sum::<usize>();
    let mut trie = vec![0, exports.len() as u8];
    for (at, name) in exports.iter().enumerate() {
        trie.extend(format!("_{name}\0").bytes().chain([(root_len + 4 * at) as u8]));
    }
    trie.extend([2, 0, 0, 0].repeat(exports.len()));

    let mut commands = Vec::new();
    for (kind, name) in named {
        let len = (25 + name.len()).next_multiple_of(8);
        commands.extend(words(&[*kind, len as u32, 24, 0, 0, 0]));
        commands.extend(name.bytes().chain([0; 8]).take(len - 24));
    }
    let (len, trie_len) = (commands.len() as u32 + 72 + 16, trie.len() as u32);
    let segment = [0x19, 72, 0, 0, 0, 0, 0, 0, 0, 0, 32 + len, 0, trie_len, 0, 0, 0, 0, 0];
    let header = words(&[0xfeed_facf, processor, 0, 6, named.len() as u32 + 2, len, 0, 0]);
    [header, commands, words(&segment), words(&[0x8000_0033, 16, 32 + len, trie_len]), trie]
        .concat()
}

/// A universal file of libraries, each with its processor.
pub(crate) fn universal(slices: &[(u32, Vec<u8>)]) -> Vec<u8> {
    let (mut table, mut body) = (vec![0xcafe_babe, slices.len() as u32], Vec::<u8>::new());
    for (processor, slice) in slices {
        table.extend([
            *processor,
            0,
            (8 + 20 * slices.len() + body.len()) as u32,
            slice.len() as u32,
            0,
        ]);
        body.extend(slice);
    }
    table.iter().flat_map(|word| word.to_be_bytes()).chain(body).collect()
}

pub(crate) fn mach_o_arm64() -> Vec<u8> {
    mach_o(ARM64, &[], &[])
}

pub(crate) fn pe_x86_64() -> Vec<u8> {
    pe(AMD64)
}

pub(crate) fn pe(processor: u16) -> Vec<u8> {
    dll(processor, &[], &[])
}

pub(crate) fn import_library(processor: u16) -> Vec<u8> {
    let member = [&[0, 0, 0xff, 0xff, 0, 0][..], &processor.to_le_bytes(), &[0; 12]].concat();
    archive(&["__imp_function"], &member)
}

/// An `ar` file with an index of `symbols`, and one object.
pub(crate) fn archive(symbols: &[&str], object: &[u8]) -> Vec<u8> {
    let mut index = (symbols.len() as u32).to_be_bytes().to_vec();
    index.extend(symbols.iter().flat_map(|_| [0; 4]));
    index.extend(symbols.iter().flat_map(|name| name.bytes().chain([0])));
    let mut file = b"!<arch>\n".to_vec();
    for (name, body) in [("/", &index[..]), ("object.o/", object)] {
        file.extend(format!("{name:<48}{:<10}`\n", body.len()).bytes());
        file.extend(body);
        file.resize(file.len().next_multiple_of(2), b'\n');
    }
    file
}

/// An `ld.so.cache` with one entry.
pub(crate) fn loader_cache(soname: &str, path: &str) -> Vec<u8> {
    let strings = 48 + 24;
    let words = [1, 0, 0, 0, 0, 0, 0, 0, strings, strings + soname.len() as u32 + 1, 0, 0, 0];
    let table = words.map(u32::to_ne_bytes).concat();
    [b"glibc-ld.so.cache1.1", &table[..], format!("{soname}\0{path}\0").as_bytes()].concat()
}
