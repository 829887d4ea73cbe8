//! The platform that a library has to run on.

use std::{env::consts, fmt};

/// A processor architecture.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Arch {
    X86_64,
    X86,
    Aarch64,
    Arm,
    PowerPc64,
    Riscv64,
    S390x,
    Other,
}

/// An operating system, as far as it decides file names and directories.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Os {
    /// Linux with any C library, except Android.
    Linux,
    /// Android.
    Android,
    /// macOS and Apple's other systems.
    Apple,
    /// Windows, with either toolchain.
    Windows,
    /// The BSDs and everything else, assumed to use ELF.
    Other,
}

impl Os {
    fn of(triple: &str) -> Self {
        let mut os = Self::Other;
        for part in triple.split('-') {
            os = match part {
                "android" | "androideabi" => Self::Android,
                "linux" => Self::Linux,
                "apple" => Self::Apple,
                "windows" => Self::Windows,
                _ => os,
            };
        }
        os
    }
}

/// A platform, named by its Rust target triple.
///
/// ```
/// use mlfind_core::{Arch, Os, Target};
///
/// let target = Target::new("aarch64-apple-darwin");
/// assert_eq!((target.arch(), target.os()), (Arch::Aarch64, Os::Apple));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Target {
    triple: Box<str>,
    os: Os,
}

impl Target {
    /// Creates a target from a Rust target triple.
    pub fn new(triple: impl Into<String>) -> Self {
        let triple = triple.into();
        Self { os: Os::of(&triple), triple: triple.into() }
    }

    /// Returns the platform that this code runs on.
    pub fn host() -> Self {
        let arch = match consts::ARCH {
            "x86" => "i686",
            "riscv64" => "riscv64gc",
            "powerpc64" if cfg!(target_endian = "little") => "powerpc64le",
            arch => arch,
        };
        let abi = if cfg!(target_abi = "eabihf") { "eabihf" } else { "" };
        Self::new(match consts::OS {
            "linux" if cfg!(target_env = "musl") => format!("{arch}-unknown-linux-musl{abi}"),
            "linux" => format!("{arch}-unknown-linux-gnu{abi}"),
            "android" => format!("{arch}-linux-android"),
            "macos" => format!("{arch}-apple-darwin"),
            "windows" if cfg!(target_env = "msvc") => format!("{arch}-pc-windows-msvc"),
            "windows" => format!("{arch}-pc-windows-gnu"),
            os => format!("{arch}-unknown-{os}"),
        })
    }

    /// Returns the target triple.
    pub fn triple(&self) -> &str {
        &self.triple
    }

    /// Returns the processor architecture.
    pub fn arch(&self) -> Arch {
        match self.cpu() {
            "x86_64" | "x86_64h" => Arch::X86_64,
            "i386" | "i586" | "i686" => Arch::X86,
            "aarch64" | "arm64e" => Arch::Aarch64,
            "powerpc64" | "powerpc64le" => Arch::PowerPc64,
            "s390x" => Arch::S390x,
            cpu if cpu.starts_with("arm") || cpu.starts_with("thumb") => Arch::Arm,
            cpu if cpu.starts_with("riscv64") => Arch::Riscv64,
            _ => Arch::Other,
        }
    }

    /// Returns the operating system.
    pub fn os(&self) -> Os {
        self.os
    }

    /// Returns whether the target uses the MSVC toolchain.
    pub fn is_msvc(&self) -> bool {
        self.abi() == "msvc"
    }

    /// Whether the target is Windows. The result is constant in a user's program for another OS, so
    /// the compiler removes the Windows code.
    #[inline]
    pub(crate) fn is_windows(&self) -> bool {
        cfg!(any(feature = "build", windows)) && self.os() == Os::Windows
    }

    /// Whether the target is an Apple system. Like `is_windows`, this is constant in a user's
    /// program for another OS.
    #[inline]
    pub(crate) fn is_apple(&self) -> bool {
        cfg!(any(feature = "build", target_vendor = "apple")) && self.os() == Os::Apple
    }

    pub(crate) fn is_glibc(&self) -> bool {
        self.os() == Os::Linux && self.abi().starts_with("gnu")
    }

    pub(crate) fn is_musl(&self) -> bool {
        self.os() == Os::Linux && self.abi().starts_with("musl")
    }

    /// The operating system with its C library. Targets that differ in this value can't share a
    /// library.
    pub(crate) fn system(&self) -> &str {
        match self.os() {
            // Rust has no `-sim` suffix for the Intel simulators.
            Os::Apple if self.triple() == "x86_64-apple-ios" => "ios-sim",
            Os::Apple if self.triple() == "x86_64-apple-tvos" => "tvos-sim",
            Os::Apple => self.triple.split_once("-apple-").map_or("", |(_, system)| system),
            Os::Android => "android",
            Os::Windows => "windows",
            Os::Linux | Os::Other => self.abi(),
        }
    }

    /// Whether a library for one of the two targets serves the other.
    pub(crate) fn shares_libraries_with(&self, other: &Self) -> bool {
        (self.arch(), self.os(), self.system()) == (other.arch(), other.os(), other.system())
    }

    /// Returns Debian's multiarch name for the target, such as `x86_64-linux-gnu`.
    pub(crate) fn multiarch(&self) -> Option<String> {
        let cpu = match self.arch() {
            Arch::X86 => "i386",
            Arch::Arm => "arm",
            Arch::Riscv64 => "riscv64",
            _ => self.cpu(),
        };
        (self.os() == Os::Linux).then(|| format!("{cpu}-linux-{}", self.abi()))
    }

    /// Returns `variable` prefixed with the target triple, as in
    /// `AARCH64_UNKNOWN_LINUX_GNU_ONEDNN_ROOT`.
    pub(crate) fn prefixed(&self, variable: &str) -> String {
        let mut name = String::new();
        for c in self.triple.chars() {
            name.push(if matches!(c, '-' | '.') { '_' } else { c.to_ascii_uppercase() });
        }
        format!("{name}_{variable}")
    }

    fn cpu(&self) -> &str {
        self.triple.split('-').next().unwrap_or_default()
    }

    fn abi(&self) -> &str {
        self.triple.rsplit('-').next().unwrap_or_default()
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.triple)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn triples_give_debians_folder_names() {
        for (triple, folder) in [
            ("x86_64-unknown-linux-gnu", Some("x86_64-linux-gnu")),
            ("i686-unknown-linux-gnu", Some("i386-linux-gnu")),
            ("armv7-unknown-linux-gnueabihf", Some("arm-linux-gnueabihf")),
            ("riscv64gc-unknown-linux-gnu", Some("riscv64-linux-gnu")),
            ("powerpc64le-unknown-linux-gnu", Some("powerpc64le-linux-gnu")),
            ("aarch64-unknown-linux-musl", Some("aarch64-linux-musl")),
            ("aarch64-linux-android", None),
            ("x86_64-pc-windows-gnu", None),
        ] {
            assert_eq!(Target::new(triple).multiarch().as_deref(), folder, "{triple}");
        }
    }
}
