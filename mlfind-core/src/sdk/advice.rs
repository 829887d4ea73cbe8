//! The advice that ends an error message: the commands that fix the problem.

use std::path::Path;

use super::Sdk;
use crate::{Arch, Environment, Origin, Os, Reason, Rejection, binary::file_name::Kind, shell};

/// Libraries that SDKs depend on, each with its Debian package.
const DEBIAN_PACKAGES: &[(&str, &str)] = &[
    ("libgomp.so.1", "libgomp1"),
    ("libomp.so.5", "libomp5"),
    ("libOpenCL.so.1", "ocl-icd-libopencl1"),
    ("libstdc++.so.6", "libstdc++6"),
    ("libtbb.so.12", "libtbb12"),
];

/// File-name prefixes of DLLs that SDKs depend on, each with the wheel that has the DLL.
const WINDOWS_WHEELS: &[(&str, &str)] = &[
    ("libiomp5md", "intel-openmp"),
    ("libmmd", "intel-cmplr-lib-rt"),
    ("svml_dispmd", "intel-cmplr-lib-rt"),
    ("sycl", "intel-sycl-rt"),
    ("tbb12", "tbb"),
];

/// File-name prefixes of macOS libraries that SDKs depend on, each with its Homebrew formula.
const HOMEBREW_FORMULAE: &[(&str, &str)] =
    &[("libgomp.", "gcc"), ("libomp.", "libomp"), ("libtbb.", "tbb")];

/// Advice for an SDK whose vendor builds it for glibc alone.
pub(crate) const NEEDS_GLIBC: &str = "Its vendor builds it for glibc only. Use a `-gnu` target, on a system \
                                      such as Debian in place of Alpine.";

/// Returns the commands that install the SDK on the target.
pub fn install(sdk: &Sdk, env: &Environment) -> String {
    sdk.hooks.advice(env).unwrap_or_else(|| (sdk.advice)(env.target()).to_owned())
}

/// Returns advice for a copy that is broken.
pub fn reinstall(sdk: &Sdk, env: &Environment) -> String {
    format!("Remove that copy. {}", install(sdk, env))
}

/// Returns advice for an SDK that no rule found.
pub(crate) fn not_found(sdk: &Sdk, env: &Environment) -> String {
    let (advice, root, target) = (install(sdk, env), sdk.variable("ROOT"), env.target());
    if !env.is_cross() {
        return format!("{advice}\nIf it is installed elsewhere, set {root} to its folder.");
    }
    format!(
        "This build needs {} for {target}, and this machine's own packages don't fit.\n{advice}\n\
         A package has to be installed on the target. Then set {} to a copy of that install, or MLFIND_SYSROOT to a copy of the target's root.",
        sdk.title,
        target.prefixed(&root)
    )
}

/// Returns advice for a location that `origin` named, and that doesn't contain the SDK.
pub(crate) fn wrong_place(
    sdk: &Sdk,
    env: &Environment,
    origin: &Origin,
    rejected: &[Rejection],
) -> String {
    if let Some(copy) = rejected.iter().find(|it| matches!(it.reason, Reason::DamagedPart { .. })) {
        return broken(sdk, env, copy);
    }
    let library = sdk.any_of(sdk.libraries, Kind::Shared, env.target());
    let header = sdk.headers.first().map(|it| format!(" and the header {it}"));
    let install = format!("An install has the library {library}{}.", header.unwrap_or_default());
    let Origin::Variable(name) = origin else { return install };
    let unset = shell::unset_variable(env, name);
    format!(
        "{install}\nSet {name} to the absolute path of an install, or unset it to search for one:\n  {unset}"
    )
}

/// Returns advice for a broken copy that stopped the search. The search stops so that no other copy
/// is silently used instead.
pub(crate) fn broken(sdk: &Sdk, env: &Environment, rejection: &Rejection) -> String {
    let root = sdk.variable("ROOT");
    if matches!(rejection.reason, Reason::Untrusted(_)) {
        let command = shell::set_variable(env, &root, &rejection.path);
        return format!("If you trust that file, name it with\n  {command}");
    }
    let repair = match &rejection.reason {
        Reason::DamagedPart { path, .. } => format!("Reinstall or remove {}", path.display()),
        Reason::MissingDependency(_) => return format!("Or set {root} to another install."),
        _ => "Reinstall or remove that copy".to_owned(),
    };
    format!("{repair}, or set {root} to another install.")
}

/// Returns advice for a library whose dependency `file` is missing.
pub(crate) fn missing_dependency(sdk: &Sdk, env: &Environment, file: &str) -> String {
    let word = |text: &str| shell::word(Path::new(text));
    // A Mach-O library names a dependency with its directory.
    let name = file.rsplit('/').next().unwrap_or(file);
    if sdk.main_library_of(name, env.target()).is_some() || name.contains(sdk.name) {
        return format!("{file} is a part of {}. {}", sdk.title, reinstall(sdk, env));
    }
    match DEBIAN_PACKAGES.iter().find(|(known, _)| *known == file) {
        _ if is_nvidia_driver(file) => nvidia_driver(env).to_owned(),
        _ if env.target().is_windows() => missing_dll(env, file),
        _ if env.target().is_apple() => match package_for(name, HOMEBREW_FORMULAE) {
            Some(formula) if file.starts_with('/') => {
                format!("Install {name} with\n  brew install {formula}")
            }
            // dyld doesn't search Homebrew's directories.
            Some(formula) => format!(
                "Install {name} with\n  brew install {formula}\nand add its folder to DYLD_LIBRARY_PATH."
            ),
            None => format!("Add the folder of {name} to DYLD_LIBRARY_PATH."),
        },
        _ if env.target().is_musl() => {
            format!("Install {file} with\n  apk add {}", word(&format!("so:{file}")))
        }
        _ if uses_dnf(env) => {
            format!("Install {file} with\n  sudo dnf install {}", word(&format!("{file}()(64bit)")))
        }
        Some((_, package)) => format!("Install {file} with\n  sudo apt install {package}"),
        None => format!(
            "Add the folder of {file} to LD_LIBRARY_PATH, or find its package with\n  apt-file search {}",
            word(file)
        ),
    }
}

fn missing_dll(env: &Environment, file: &str) -> String {
    if is_visual_cpp_runtime(file) {
        let processor = match env.target().arch() {
            Arch::Aarch64 => "arm64",
            Arch::X86 => "x86",
            _ => "x64",
        };
        return format!(
            "{file} is a part of the Visual C++ runtime. Install that with\n  \
             winget install Microsoft.VCRedist.2015+.{processor}"
        );
    }
    if file.eq_ignore_ascii_case("OpenCL.dll") {
        return format!("{file} comes with the GPU's driver. Install that from the GPU's maker.");
    }
    match package_for(file, WINDOWS_WHEELS) {
        Some(wheel) => format!(
            "Add the folder of {file} to PATH. If the library is from a wheel, install it with\n  pip install {wheel}"
        ),
        None => format!("Copy {file} beside the library, or add its folder to PATH."),
    }
}

fn package_for(file: &str, packages: &[(&str, &'static str)]) -> Option<&'static str> {
    let file = file.to_ascii_lowercase();
    packages.iter().find(|(start, _)| file.starts_with(start)).map(|(_, package)| *package)
}

/// Whether a DLL of this name comes with Microsoft's Visual C++ Redistributable.
pub(crate) fn is_visual_cpp_runtime(file: &str) -> bool {
    let file = file.to_ascii_lowercase();
    ["concrt140", "msvcp140", "vcomp140", "vcruntime140"]
        .iter()
        .any(|start| file.starts_with(start))
}

/// Whether a library of this name comes with NVIDIA's driver.
pub(crate) fn is_nvidia_driver(file: &str) -> bool {
    file.starts_with("libcuda.")
        || file.starts_with("libnvidia-")
        || file.eq_ignore_ascii_case("nvcuda.dll")
}

/// Returns advice for a machine without NVIDIA's driver.
pub(crate) fn nvidia_driver(env: &Environment) -> &'static str {
    if env.target().os() != Os::Linux {
        "Install the newest driver from https://www.nvidia.com/drivers"
    } else if uses_dnf(env) {
        "Start a container with `--gpus all`. Elsewhere, add NVIDIA's repository and run\n  sudo dnf install nvidia-open"
    } else {
        "Start a container with `--gpus all`. Elsewhere, install the driver with one of\n  \
         sudo ubuntu-drivers install\n  sudo apt install nvidia-driver   # Debian"
    }
}

/// Returns advice for a machine without libclang.
pub fn libclang(env: &Environment) -> String {
    let command = match env.host().os() {
        Os::Apple => "xcode-select --install",
        Os::Windows => "winget install LLVM.LLVM",
        _ if env.host().is_musl() => "apk add clang-dev",
        _ if uses_dnf(env) => "sudo dnf install clang-devel",
        _ => "sudo apt install libclang-dev",
    };
    format!("Set LIBCLANG_PATH to its folder, or install it with\n  {command}")
}

fn uses_dnf(env: &Environment) -> bool {
    env.system_path("/etc/redhat-release").exists()
}
