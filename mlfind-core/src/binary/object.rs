//! Reads a library file's metadata. Only the headers and dynamic tables are read.

use std::{
    fmt::Display,
    fs::{self, File},
    path::{Path, PathBuf},
};

use elf::{abi, file::Class};

use super::{
    elf_file::ElfFile,
    mach_o_file::{self, MachOFile},
    part::{bytes_in, u16_in, u32_in},
    pe_file::PeFile,
};
use crate::{Arch, Os, Reason, Target, files};

/// Enough bytes to reach the machine field in every format. In PE, that field comes after the DOS
/// stub.
pub(crate) const HEAD_LEN: u64 = 4096;

/// Whether other systems' formats are read. A user's program needs only its own system's format.
const READS_PE: bool = cfg!(any(feature = "build", windows));
const READS_MACH_O: bool = cfg!(any(feature = "build", target_vendor = "apple"));

/// What a file tells the system loader, in ELF's terms.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Dynamic {
    /// For Mach-O, the last part of the install name. A DLL has no soname, and is identified by its
    /// file name.
    pub(crate) soname: Option<String>,
    /// The dependencies, as the file spells them: `libgomp.so.1`, `KERNEL32.dll`,
    /// `@rpath/libomp.dylib`.
    pub(crate) needed: Vec<String>,
    /// `DT_RPATH`, or the `LC_RPATH` commands joined by `:`.
    pub(crate) rpath: Option<String>,
    pub(crate) runpath: Option<String>,
    /// How many symbol versions the library defines.
    pub(crate) version_count: u64,
    /// In a universal Mach-O file, the offset of the slice that was read.
    pub(crate) slice: u64,
}

impl Dynamic {
    /// The directories of `DT_RPATH` and of `DT_RUNPATH`, for the library at `file`.
    pub(crate) fn search_paths(&self, file: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
        let origin = file.parent().unwrap_or(file);
        let dirs = |list: &Option<String>| {
            let mut dirs = Vec::new();
            for entry in list.as_deref().unwrap_or_default().split(':') {
                let mut tokens = ["$ORIGIN", "${ORIGIN}", "@loader_path"].iter();
                dirs.push(match tokens.find_map(|token| entry.strip_prefix(token)) {
                    Some(rest) => origin.join(rest.trim_start_matches('/')),
                    None => entry.into(),
                });
            }
            files::filtered(dirs, &mut Path::is_absolute)
        };
        (if self.runpath.is_some() { Vec::new() } else { dirs(&self.rpath) }, dirs(&self.runpath))
    }
}

const CUT_SHORT: &str = "it is cut short or damaged";

/// Whether a file with this problem would crash or block the system loader, rather than just fail
/// to load.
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

/// An executable or library of any format.
enum Object<'a> {
    Elf(ElfFile<'a>),
    MachO(MachOFile<'a>),
    Pe(PeFile<'a>),
}

impl<'a> Object<'a> {
    fn new(file: &'a File, head: &[u8], slice: Slice) -> Option<Self> {
        match identify(head)?.0 {
            Format::Elf => ElfFile::new(file).map(Self::Elf),
            Format::Pe if READS_PE => PeFile::new(file).map(Self::Pe),
            Format::MachO if READS_MACH_O => {
                let slices = mach_o_file::slices(head)?;
                let chosen = slices.iter().find(|(arch, start)| match slice {
                    Slice::For(wanted) => *arch == wanted,
                    Slice::At(wanted) => *start == wanted,
                });
                MachOFile::new(file, chosen.or(slices.first())?.1).map(Self::MachO)
            }
            _ => None,
        }
    }

    fn is_shared(&self) -> bool {
        match self {
            Self::Elf(file) => file.is_shared(),
            Self::MachO(file) => READS_MACH_O && file.is_shared(),
            Self::Pe(file) => READS_PE && file.is_shared(),
        }
    }

    fn dynamic(&self) -> Option<Dynamic> {
        match self {
            Self::Elf(file) => file.dynamic(),
            Self::MachO(file) if READS_MACH_O => file.dynamic(),
            Self::Pe(file) if READS_PE => file.dynamic(),
            _ => None,
        }
    }

    fn exports(&self, wanted: Wanted<'_>) -> Option<Vec<String>> {
        match self {
            Self::Elf(file) => file.exports(wanted),
            Self::MachO(file) if READS_MACH_O => file.exports(),
            Self::Pe(file) if READS_PE => file.exports(),
            _ => None,
        }
    }
}

/// Which architecture of a universal file to read.
#[derive(Clone, Copy)]
enum Slice {
    For(Arch),
    At(u64),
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

/// Reads the dynamic linking information of an executable or library. For a universal file, reads
/// the host's slice.
pub(crate) fn dynamic(path: &Path) -> Option<Dynamic> {
    let (file, head) = open_with_head(path).ok()?;
    Object::new(&file, &head, Slice::For(Target::host().arch()))?.dynamic()
}

/// Checks that `path` is an intact shared library for `target`.
pub(crate) fn inspect(path: &Path, target: &Target) -> Result<Dynamic, Reason> {
    let (file, head) = open_with_head(path)?;
    // A DLL that is truncated inside its DOS stub can be recognised only by `MZ`.
    let Some(verdict) = check_platform(&head, target) else {
        return Err(bad_file(if head.starts_with(b"MZ") {
            CUT_SHORT
        } else {
            "it is not a library"
        }));
    };
    verdict?;
    let Some(object) = Object::new(&file, &head, Slice::For(target.arch())) else {
        return Err(bad_file(CUT_SHORT));
    };
    if !object.is_shared() {
        return Err(bad_file("it is not a shared library"));
    }
    if READS_MACH_O && let Object::MachO(slice) = &object {
        check_system(slice.platform(), target)?;
    }
    let Some(dynamic) = object.dynamic() else { return Err(bad_file(CUT_SHORT)) };
    let c_library = dynamic.needed.iter().find_map(|name| match name.as_str() {
        "libc.so.6" => Some(("glibc", target.is_glibc())),
        _ => name.starts_with("libc.musl-").then(|| ("musl", target.is_musl())),
    });
    match c_library {
        Some((found, false)) => Err(wrong_platform(found, target)),
        _ => Ok(dynamic),
    }
}

/// Checks that the object file that starts with `head` is for `target`. Returns `None` if `head`
/// isn't from an object file.
pub(crate) fn check_platform(head: &[u8], target: &Target) -> Option<Result<(), Reason>> {
    let (format, archs) = identify(head)?;
    if format != Format::of(target) || !archs.contains(&target.arch()) {
        let found = format!("{format:?} on {:?}", archs.first()?).to_ascii_lowercase();
        return Some(Err(wrong_platform(&found, target)));
    }
    let platform = if READS_MACH_O { mach_o_file::platform(head) } else { None };
    Some(check_system(platform, target))
}

/// A symbol filter, which receives bytes that start with a symbol's name. A reader may skip the
/// symbols that the filter rejects.
pub(crate) type Wanted<'a> = &'a dyn Fn(&[u8]) -> bool;

/// Returns the names of the functions and data that a library exports. `dynamic` is the result of
/// [`inspect`] for that library.
pub(crate) fn exports(path: &Path, dynamic: &Dynamic, wanted: Wanted<'_>) -> Option<Vec<String>> {
    let (file, head) = open_with_head(path).ok()?;
    Object::new(&file, &head, Slice::At(dynamic.slice))?.exports(wanted)
}

/// Whether two files are copies of one DLL. A DLL's headers contain a build timestamp or hash, so
/// comparing the headers and sizes is enough.
pub(crate) fn is_same_dll(one: &Path, other: &Path) -> bool {
    let identity = |path| {
        let (file, head) = open_with_head(path).ok()?;
        Some((file.metadata().ok()?.len(), head))
    };
    identity(one).is_some_and(|it| Some(it) == identity(other))
}

/// Whether the name of any of an ELF library's dynamic symbols contains `part`.
pub(crate) fn any_symbol_holds(path: &Path, part: &str) -> Option<bool> {
    ElfFile::new(&open(path).ok()?)?.any_symbol_holds(part)
}

fn open_with_head(path: &Path) -> Result<(File, Vec<u8>), Reason> {
    let file = open(path)?;
    let head = files::start_of(&mut &file, HEAD_LEN).map_err(bad_file)?;
    Ok((file, head))
}

fn check_system(found: Option<&str>, target: &Target) -> Result<(), Reason> {
    match found {
        Some(found) if found != target.system() => Err(wrong_platform(found, target)),
        _ => Ok(()),
    }
}

fn wrong_platform(found: &str, target: &Target) -> Reason {
    Reason::WrongPlatform { found: found.to_owned(), target: target.triple().to_owned() }
}

fn identify(head: &[u8]) -> Option<(Format, Vec<Arch>)> {
    Some(match head {
        [0x7f, b'E', b'L', b'F', class, order, ..] => {
            let read =
                if *order == abi::ELFDATA2MSB { u16::from_be_bytes } else { u16::from_le_bytes };
            let class = if *class == abi::ELFCLASS64 { Class::ELF64 } else { Class::ELF32 };
            (Format::Elf, vec![elf_arch(read(bytes_in(head, 18)?), class)])
        }
        [0xce | 0xcf, 0xfa, 0xed, 0xfe, ..] | [0xca, 0xfe, 0xba, ..] => {
            let mut archs = Vec::new();
            for (arch, _) in &mach_o_file::slices(head)? {
                archs.push(*arch);
            }
            (Format::MachO, archs)
        }
        [b'M', b'Z', ..] => {
            let pe = u32_in(head, 0x3c)? as usize;
            head.get(pe..)?.strip_prefix(b"PE\0\0")?;
            (Format::Pe, vec![coff_arch(u16_in(head, pe + 4)?)])
        }
        // A member of an import library, or an object with many sections.
        [0, 0, 0xff, 0xff, ..] => (Format::Pe, vec![coff_arch(u16_in(head, 6)?)]),
        // A plain COFF object has no signature.
        _ => match coff_arch(u16_in(head, 0)?) {
            Arch::Other => return None,
            arch => (Format::Pe, vec![arch]),
        },
    })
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
