//! oneDNN.

#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "build")]
pub(crate) mod dependencies;
#[cfg(feature = "runtime")]
pub(crate) mod identify;
#[cfg(feature = "build")]
pub(crate) mod runtimes;
#[cfg(feature = "build")]
mod static_link;

use super::{Hooks, Sdk, VersionSource};
use crate::{Arch, Os, Target};

const VERSION_MACROS: &[&str] = &["DNNL_VERSION_MAJOR", "DNNL_VERSION_MINOR", "DNNL_VERSION_PATCH"];

const FROM_SOURCE: &str = "Have Cargo build it from its source, with\n  \
                           cargo add mlfind-onednn-sys --features build-from-source";

/// oneDNN, 2.0 and newer.
pub static ONEDNN: Sdk = Sdk {
    // oneDNN 1.x uses the unprefixed names. The search finds 1.x so that it can report the
    // unsupported version.
    headers: &["oneapi/dnnl/dnnl.h", "dnnl.h"],
    libraries: &["dnnl"],
    sonames: &[2, 3, 4],
    root_variables: &["DNNLROOT"],
    // Older oneAPI releases hold one build per runtime. The builds with the fewest dependencies
    // come first.
    nested_roots: &["cpu_gomp", "cpu_vcomp", "cpu_iomp", "cpu_tbb", "cpu_dpcpp_gpu_dpcpp"],
    vendor_variables: &[
        ("ONEAPI_ROOT", "dnnl/*"),
        ("ProgramFiles(x86)", "Intel/oneAPI/dnnl/*"),
        ("VCPKG_ROOT", "installed/*"),
    ],
    vendor_folders: &[
        "/opt/intel/oneapi/dnnl/*",
        "~/intel/oneapi/dnnl/*",
        "/opt/onednn*",
        "/opt/dnnl*",
    ],
    pkg_config: &["dnnl"],
    cmake_package: Some("dnnl"),
    version: &[
        VersionSource::Macros { header: "oneapi/dnnl/dnnl_version.h", names: VERSION_MACROS },
        VersionSource::Macros { header: "dnnl_version.h", names: VERSION_MACROS },
        VersionSource::FileName,
    ],
    supported: |version| if version.major() >= 2 { Ok(()) } else { Err(">=2") },
    advice,
    hooks: &Quirks,
    ..Sdk::new("onednn", "oneDNN")
};

/// The description for a crate that builds oneDNN from source. It ignores `DNNLROOT`, which
/// oneAPI's `setvars.sh` sets even for users who want only the compiler.
pub static ONEDNN_WITHOUT_DNNLROOT: Sdk = Sdk { root_variables: &[], ..ONEDNN };

#[derive(Debug)]
pub(crate) struct Quirks;

impl Hooks for Quirks {
    /// oneAPI's libraries have no rpath: they count on `setvars.sh` or `setvars.bat`.
    fn dependency_dirs(&self) -> &'static [&'static str] {
        &[
            "../../../compiler/latest/lib",
            "../../../tbb/latest/lib",
            "../../../../compiler/latest/linux/lib",
            "../../../../compiler/latest/linux/compiler/lib/intel64_lin",
            "../../../../tbb/latest/lib/intel64/gcc4.8",
            "../../../compiler/latest/bin",
            "../../../tbb/latest/bin",
            "../../../../compiler/latest/windows/bin",
            "../../../../compiler/latest/windows/redist/intel64_win/compiler",
            "../../../../tbb/latest/redist/intel64/vc14",
        ]
    }

    #[cfg(feature = "build")]
    fn static_link(
        &self,
        archive: &std::path::Path,
        include_dirs: &[std::path::PathBuf],
        env: &crate::Environment,
    ) -> Result<super::StaticLink, String> {
        let needs = static_link::needs(archive, include_dirs, env)?;
        Ok(super::StaticLink { whole_archive: false, needs })
    }
}

fn advice(target: &Target) -> &'static str {
    match (target.os(), target.arch()) {
        (Os::Linux, _) if !target.is_glibc() => FROM_SOURCE,
        (Os::Linux, Arch::X86_64) => concat!(
            "Install it with one of\n",
            "  pip install onednn-cpu-gomp onednn-devel-cpu-gomp\n",
            "  conda install -c conda-forge onednn\n",
            "  sudo apt install libdnnl-dev",
        ),
        (Os::Linux, _) => concat!(
            "Install it with one of\n",
            "  conda install -c conda-forge onednn\n",
            "  sudo apt install libdnnl-dev",
        ),
        (Os::Apple, _) if target.system() == "darwin" => concat!(
            "Install it with one of\n",
            "  brew install onednn\n",
            "  conda install -c conda-forge onednn",
        ),
        // The wheel that is called `onednn` has no library for Windows.
        (Os::Windows, Arch::X86_64) => concat!(
            "Install it with one of\n",
            "  pip install onednn-cpu-vcomp onednn-devel-cpu-vcomp\n",
            "  conda install -c conda-forge onednn\n",
            "  vcpkg install onednn",
        ),
        _ => FROM_SOURCE,
    }
}
