//! What a library file says of itself. Only its headers and dynamic tables are read.

use std::{
    fmt::Display,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use elf::{abi, file::Class};

use super::elf_file::ElfFile;
use crate::{Arch, Os, Reason, Target, files};

/// Enough to reach the machine field in every format. PE's is behind a DOS program.
pub(crate) const HEAD_LEN: u64 = 4096;

/// The dynamic section of an ELF library. Empty for the other formats.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Dynamic {
    pub(crate) soname: Option<String>,
    pub(crate) needed: Vec<String>,
    pub(crate) rpath: Option<String>,
    pub(crate) runpath: Option<String>,
    /// How many symbol versions the library defines.
    pub(crate) version_count: u64,
}

impl Dynamic {
    /// The directories of `DT_RPATH` and of `DT_RUNPATH`, for the library at `file`.
    pub(crate) fn search_paths(&self, file: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
        let origin = file.parent().unwrap_or(file);
        let dirs = |list: &Option<String>| {
            let dir = |entry: &str| match entry
                .strip_prefix("$ORIGIN")
                .or(entry.strip_prefix("${ORIGIN}"))
            {
                Some(rest) => origin.join(rest.trim_start_matches('/')),
                None => entry.into(),
            };
            let entries = list.iter().flat_map(|list| list.split(':'));
            entries.map(dir).filter(|dir| dir.is_absolute()).collect()
        };
        (if self.runpath.is_some() { Vec::new() } else { dirs(&self.rpath) }, dirs(&self.runpath))
    }
}

const CUT_SHORT: &str = "it is cut short or damaged";

/// Whether a file with this problem would crash or block the system loader, and not just be refused.
pub(crate) fn is_dangerous(problem: &str) -> bool {
    [CUT_SHORT, files::NOT_REGULAR].contains(&problem)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Format {
    Elf,
    MachO,
    Pe,
}

impl Format {
    fn of(target: &Target) -> Self {
        match target.os() {
            Os::Apple => Self::MachO,
            Os::Windows => Self::Pe,
            _ => Self::Elf,
        }
    }
}

pub(crate) fn bad_file(error: impl Display) -> Reason {
    Reason::BadFile(error.to_string())
}

/// Opens a file that should be a library.
pub(crate) fn open(path: &Path) -> Result<File, Reason> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() && metadata.len() == 0 => Err(bad_file("it is empty")),
        Err(_) if path.is_symlink() => Err(bad_file("it is a link that leads nowhere")),
        _ => files::open(path).map_err(bad_file),
    }
}

/// The dynamic section of an ELF executable or library.
pub(crate) fn dynamic(path: &Path) -> Option<Dynamic> {
    ElfFile::new(&files::open(path).ok()?)?.dynamic()
}

/// Checks that `path` is a whole shared library for `target`.
pub(crate) fn inspect(path: &Path, target: &Target) -> Result<Dynamic, Reason> {
    let file = open(path)?;
    let mut head = vec![0; file.metadata().map_err(bad_file)?.len().min(HEAD_LEN) as usize];
    (&file).read_exact(&mut head).map_err(bad_file)?;
    check_platform(&head, target).ok_or_else(|| bad_file("it is not a library"))??;
    if Format::of(target) != Format::Elf {
        return Ok(Dynamic::default());
    }
    let elf = ElfFile::new(&file);
    if elf.as_ref().is_some_and(|elf| !elf.is_shared()) {
        return Err(bad_file("it is not a shared library"));
    }
    let dynamic = elf.and_then(|elf| elf.dynamic());
    let dynamic = dynamic.ok_or_else(|| bad_file(CUT_SHORT))?;
    let c_library = dynamic.needed.iter().find_map(|name| match name.as_str() {
        "libc.so.6" => Some(("glibc", target.is_glibc())),
        _ => name.starts_with("libc.musl-").then(|| ("musl", target.is_musl())),
    });
    if let Some((found, false)) = c_library {
        return Err(Reason::WrongPlatform { found: found.into(), target: target.to_string() });
    }
    Ok(dynamic)
}

/// Whether the object file that starts with `head` is for `target`; `None` if it is no object file.
pub(crate) fn check_platform(head: &[u8], target: &Target) -> Option<Result<(), Reason>> {
    let (format, archs) = identify(head)?;
    let found = if format != Format::of(target) || !archs.contains(&target.arch()) {
        format!("{format:?} on {:?}", archs.first()?).to_ascii_lowercase()
    } else {
        match apple_platform(head) {
            Some(platform) if platform != target.system() => platform.to_owned(),
            _ => return Some(Ok(())),
        }
    };
    Some(Err(Reason::WrongPlatform { found, target: target.to_string() }))
}

/// The functions and data that an ELF library defines for others.
pub(crate) fn exports(path: &Path) -> Option<Vec<String>> {
    ElfFile::new(&open(path).ok()?)?.exports()
}

/// Whether the name of any of an ELF library's dynamic symbols holds `part`.
pub(crate) fn any_symbol_holds(path: &Path, part: &str) -> Option<bool> {
    ElfFile::new(&open(path).ok()?)?.any_symbol_holds(part)
}

fn identify(head: &[u8]) -> Option<(Format, Vec<Arch>)> {
    let u32_at = |at: usize| head.get(at..)?.first_chunk().copied();
    let u16_at = |at: usize| head.get(at..)?.first_chunk().copied();
    Some(match head {
        [0x7f, b'E', b'L', b'F', class, order, ..] => {
            let read =
                if *order == abi::ELFDATA2MSB { u16::from_be_bytes } else { u16::from_le_bytes };
            let class = if *class == abi::ELFCLASS64 { Class::ELF64 } else { Class::ELF32 };
            (Format::Elf, vec![elf_arch(read(u16_at(18)?), class)])
        }
        [0xce | 0xcf, 0xfa, 0xed, 0xfe, ..] => {
            (Format::MachO, vec![mach_arch(u32::from_le_bytes(u32_at(4)?))])
        }
        // A universal binary: a count, then 20 bytes for each architecture.
        [0xca, 0xfe, 0xba, 0xbe, 0, 0, 0, count, ..] => {
            let arch = |i| Some(mach_arch(u32::from_be_bytes(u32_at(8 + 20 * i)?)));
            (Format::MachO, (0..usize::from(*count)).map(arch).collect::<Option<_>>()?)
        }
        [b'M', b'Z', ..] => {
            let pe = u32::from_le_bytes(u32_at(0x3c)?) as usize;
            u32_at(pe).filter(|signature| signature == b"PE\0\0")?;
            (Format::Pe, vec![coff_arch(u16::from_le_bytes(u16_at(pe + 4)?))])
        }
        // A member of an import library, or an object with many sections.
        [0, 0, 0xff, 0xff, ..] => (Format::Pe, vec![coff_arch(u16::from_le_bytes(u16_at(6)?))]),
        // A plain COFF object has no signature.
        _ => match coff_arch(u16::from_le_bytes(u16_at(0)?)) {
            Arch::Other => return None,
            arch => (Format::Pe, vec![arch]),
        },
    })
}

/// The system that a 64-bit Mach-O file is for, as [`Target::system`] names it. The numbers are
/// those of `mach-o/loader.h`.
fn apple_platform(head: &[u8]) -> Option<&'static str> {
    const LC_VERSION_MIN_MACOSX: u32 = 0x24;
    const LC_BUILD_VERSION: u32 = 0x32;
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
    let word = |at: usize| Some(u32::from_le_bytes(*head.get(at..)?.first_chunk()?));
    word(0).filter(|magic| *magic == 0xfeed_facf)?;
    let mut command = 32;
    for _ in 0..word(16)? {
        match word(command)? {
            LC_VERSION_MIN_MACOSX => return Some(PLATFORMS[0]),
            LC_BUILD_VERSION => {
                return PLATFORMS.get((word(command + 8)? as usize).checked_sub(1)?).copied();
            }
            _ => command = command.checked_add(word(command + 4)?.max(8) as usize)?,
        }
    }
    None
}

fn elf_arch(machine: u16, class: Class) -> Arch {
    match (machine, class) {
        (abi::EM_X86_64, Class::ELF64) => Arch::X86_64,
        (abi::EM_386, _) => Arch::X86,
        (abi::EM_AARCH64, Class::ELF64) => Arch::Aarch64,
        (abi::EM_ARM, _) => Arch::Arm,
        (abi::EM_PPC64, _) => Arch::PowerPc64,
        (abi::EM_RISCV, Class::ELF64) => Arch::Riscv64,
        (abi::EM_S390, Class::ELF64) => Arch::S390x,
        _ => Arch::Other,
    }
}

fn mach_arch(cpu_type: u32) -> Arch {
    match cpu_type {
        0x0100_0007 => Arch::X86_64,
        0x0100_000c => Arch::Aarch64,
        _ => Arch::Other,
    }
}

fn coff_arch(machine: u16) -> Arch {
    match machine {
        0x8664 => Arch::X86_64,
        0x014c => Arch::X86,
        0xaa64 => Arch::Aarch64,
        _ => Arch::Other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_universal_binary_serves_each_of_its_architectures() {
        let mut head = vec![0xca, 0xfe, 0xba, 0xbe, 0, 0, 0, 2];
        for cpu_type in [0x0100_0007_u32, 0x0100_000c] {
            head.extend(cpu_type.to_be_bytes().into_iter().chain([0; 16]));
        }
        assert_eq!(identify(&head), Some((Format::MachO, vec![Arch::X86_64, Arch::Aarch64])));
    }

    #[test]
    fn a_damaged_head_is_never_taken_for_another_format() {
        let mut rng = fastrand::Rng::with_seed(2);
        for (magic, format) in [
            (&b"\x7fELF"[..], Format::Elf),
            (b"MZ", Format::Pe),
            (b"\xcf\xfa\xed\xfe", Format::MachO),
            (b"\xca\xfe\xba\xbe\0\0\0", Format::MachO),
        ] {
            for _ in 0..2000 {
                let mut head = magic.to_vec();
                head.extend((0..rng.usize(..96)).map(|_| if rng.bool() { 0 } else { rng.u8(..) }));
                assert!(identify(&head).is_none_or(|(found, _)| found == format), "{head:?}");
            }
        }
    }
}
