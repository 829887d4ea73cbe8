//! A Mach-O file's load commands and exports, as Apple's `mach-o/loader.h` and `mach-o/fat.h` lay them out.

use std::{fs::File, mem};

use super::{
    object::Dynamic,
    part::{self, bytes_in, name_in, u32_in},
};
use crate::Arch;

const LC_LOAD_DYLIB: u32 = 0xc;
const LC_ID_DYLIB: u32 = 0xd;
const LC_SEGMENT_64: u32 = 0x19;
const LC_DYLD_INFO: u32 = 0x22;
const LC_VERSION_MIN_MACOSX: u32 = 0x24;
const LC_BUILD_VERSION: u32 = 0x32;
const LC_RPATH: u32 = 0x8000_001c;
const LC_REEXPORT_DYLIB: u32 = 0x8000_001f;
const LC_DYLD_INFO_ONLY: u32 = 0x8000_0022;
const LC_LOAD_UPWARD_DYLIB: u32 = 0x8000_0023;
const LC_DYLD_EXPORTS_TRIE: u32 = 0x8000_0033;

const HEADER_LEN: usize = 32;
/// The maximum length of a symbol's name. Names of C++ templates can be thousands of bytes long.
const MAX_SYMBOL: usize = 1 << 16;

/// One architecture's slice of the file. Each method returns `None` if the slice is truncated or
/// damaged.
pub(super) struct MachOFile<'a> {
    file: &'a File,
    start: u64,
    /// The header and the load commands.
    head: Vec<u8>,
}

impl<'a> MachOFile<'a> {
    /// `start` is the offset of one of the file's [`slices`].
    pub(super) fn new(file: &'a File, start: u64) -> Option<Self> {
        let len = u32_in(&part::read(file, start, HEADER_LEN as u64)?, 20)?;
        let head = part::read(file, start, HEADER_LEN as u64 + u64::from(len))?;
        Some(Self { file, start, head })
    }

    pub(super) fn is_shared(&self) -> bool {
        const MH_DYLIB: u32 = 6;
        u32_in(&self.head, 12) == Some(MH_DYLIB)
    }

    pub(super) fn platform(&self) -> Option<&'static str> {
        platform(&self.head)
    }

    /// Weakly linked libraries are left out, since the library loads without them.
    pub(super) fn dynamic(&self) -> Option<Dynamic> {
        let len = self.file.metadata().ok()?.len().checked_sub(self.start)?;
        let (mut dynamic, mut rpaths) =
            (Dynamic { slice: self.start, ..Default::default() }, Vec::new());
        for (kind, command) in commands(&self.head) {
            let name = || name_in(command, u32_in(command, 8)? as usize);
            let number = |at| bytes_in(command, at).map(u64::from_le_bytes);
            match kind {
                LC_SEGMENT_64 if number(40)?.checked_add(number(48)?)? > len => return None,
                LC_ID_DYLIB => dynamic.soname = name()?.rsplit('/').next().map(str::to_owned),
                LC_LOAD_DYLIB | LC_REEXPORT_DYLIB | LC_LOAD_UPWARD_DYLIB => {
                    dynamic.needed.push(name()?.to_owned());
                }
                LC_RPATH if self.is_shared() => rpaths.push(name()?.to_owned()),
                LC_RPATH => rpaths.push(name()?.replacen("@executable_path", "@loader_path", 1)),
                _ => {}
            }
        }
        dynamic.rpath = (!rpaths.is_empty()).then(|| rpaths.join(":"));
        Some(dynamic)
    }

    /// Returns the exported names as `dlsym` takes them, or `None` if the library re-exports
    /// another library.
    pub(super) fn exports(&self) -> Option<Vec<String>> {
        let mut trie = None;
        for (kind, command) in commands(&self.head) {
            match kind {
                LC_DYLD_INFO | LC_DYLD_INFO_ONLY => trie = command.get(40..),
                LC_DYLD_EXPORTS_TRIE => trie = command.get(8..),
                LC_REEXPORT_DYLIB => return None,
                _ => {}
            }
        }
        let (offset, len) = (u32_in(trie?, 0)?, u32_in(trie?, 4)?);
        names_in_trie(&part::read(self.file, self.start + u64::from(offset), len.into())?)
    }
}

/// Returns each architecture in the file that starts with `head`, with its offset. A universal file
/// has several.
pub(super) fn slices(head: &[u8]) -> Option<Vec<(Arch, u64)>> {
    let arch = |cpu_type| match cpu_type {
        0x0100_0007 => Arch::X86_64,
        0x0100_000c => Arch::Aarch64,
        _ => Arch::Other,
    };
    let [0xca, 0xfe, 0xba, magic @ (0xbe | 0xbf), 0, 0, 0, count, table @ ..] = head else {
        let is_thin = matches!(head, [0xce | 0xcf, 0xfa, 0xed, 0xfe, ..]);
        return Some(vec![(arch(u32_in(head, 4).filter(|_| is_thin)?), 0)]);
    };
    let is_wide = *magic == 0xbf;
    let slice = |index: u8| {
        let entry = table.get(usize::from(index) * if is_wide { 32 } else { 20 }..)?;
        let word = |at| bytes_in(entry, at).map(u32::from_be_bytes);
        let start = if is_wide { u64::from_be_bytes(bytes_in(entry, 8)?) } else { word(8)?.into() };
        Some((arch(word(0)?), start))
    };
    let mut slices = Vec::new();
    for index in 0..*count {
        slices.push(slice(index)?);
    }
    Some(slices)
}

/// The system that a 64-bit file with this head is for, as [`Target::system`](crate::Target) names it.
pub(super) fn platform(head: &[u8]) -> Option<&'static str> {
    const PLATFORMS: [&str; 12] = [
        "darwin",
        "ios",
        "tvos",
        "watchos",
        "bridgeos",
        "ios-macabi",
        "ios-sim",
        "tvos-sim",
        "watchos-sim",
        "driverkit",
        "visionos",
        "visionos-sim",
    ];
    commands(head).find_map(|(kind, command)| match kind {
        LC_VERSION_MIN_MACOSX => Some(PLATFORMS[0]),
        LC_BUILD_VERSION => PLATFORMS.get((u32_in(command, 8)? as usize).checked_sub(1)?).copied(),
        _ => None,
    })
}

/// The kind and the bytes of each load command that lies entirely within `head`.
fn commands(head: &[u8]) -> impl Iterator<Item = (u32, &[u8])> {
    let count = u32_in(head, 16).filter(|_| u32_in(head, 0) == Some(0xfeed_facf));
    let mut rest = head.get(HEADER_LEN..).unwrap_or_default();
    (0..count.unwrap_or_default()).map_while(move |_| {
        let (kind, len) = (u32_in(rest, 0)?, u32_in(rest, 4)?.max(8));
        Some((kind, rest.split_off(..len as usize)?))
    })
}

/// Returns the names in an export trie. A node has the length of a symbol's details, those details,
/// and a count of edges. An edge has the next part of the name and the offset of its node.
fn names_in_trie(trie: &[u8]) -> Option<Vec<String>> {
    let (mut names, mut is_visited) = (Vec::new(), vec![false; trie.len()]);
    let mut waiting = if trie.is_empty() { Vec::new() } else { vec![(0, String::new())] };
    while let Some((at, name)) = waiting.pop() {
        if mem::replace(is_visited.get_mut(at)?, true) || name.len() > MAX_SYMBOL {
            return None;
        }
        let mut node = &trie[at..];
        let details = uleb128(&mut node)?;
        node = node.get(details..)?;
        for _ in 0..*node.split_off_first()? {
            let edge = name_in(node, 0)?;
            node = &node[edge.len() + 1..];
            waiting.push((uleb128(&mut node)?, name.clone() + edge));
        }
        // The compiler puts `_` before each name.
        if let Some(name) = name.strip_prefix('_')
            && details > 0
        {
            names.push(name.to_owned());
        }
    }
    Some(names)
}

fn uleb128(bytes: &mut &[u8]) -> Option<usize> {
    let mut number = 0;
    for shift in (0..usize::BITS).step_by(7) {
        let byte = bytes.split_off_first()?;
        number |= usize::from(byte & 0x7f) << shift;
        if byte & 0x80 == 0 {
            return Some(number);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_is_the_start_of_another_is_exported_too() {
        let trie = b"\0\x01_get\0\x08\x02\0\0\x01_all\0\x12\x02\0\0\0";
        assert_eq!(names_in_trie(trie).unwrap(), ["get", "get_all"]);
    }

    #[test]
    fn a_trie_with_a_loop_is_damaged() {
        assert_eq!(names_in_trie(b"\0\x01_a\0\0"), None);
    }
}
