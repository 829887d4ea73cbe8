//! What to type on this platform.

use std::path::Path;

use mlfind_core::{Reason, Target, sdk::Sdk, shell_word};

use super::Problem;

/// Libraries that the SDKs need, each with its Debian package.
const DEBIAN_PACKAGES: &[(&str, &str)] = &[
    ("libgomp.so.1", "libgomp1"),
    ("libomp.so.5", "libomp5"),
    ("libOpenCL.so.1", "ocl-icd-libopencl1"),
    ("libstdc++.so.6", "libstdc++6"),
    ("libtbb.so.12", "libtbb12"),
];

fn uses_dnf() -> bool {
    Path::new("/etc/redhat-release").exists()
}

pub(super) fn reinstall(sdk: &Sdk, target: &Target) -> String {
    format!("Remove that copy. {}", (sdk.advice)(target))
}

pub(super) fn set_variable(name: &str, path: &Path) -> String {
    if cfg!(windows) {
        format!("$env:{name} = '{}'", path.to_string_lossy().replace('\'', "''"))
    } else {
        format!("export {name}={}", shell_word(path))
    }
}

/// The start of a line that goes on to set another.
pub(super) fn unset_variable(name: &str) -> String {
    if cfg!(windows) { format!("$env:{name} = ''; ") } else { format!("unset {name}; ") }
}

pub(super) fn unloadable(sdk: &Sdk, reason: &Reason) -> Problem {
    let missing = match reason {
        Reason::Unloadable(error) => error.split_once(": cannot open shared object file"),
        _ => None,
    };
    let Some((file, _)) = missing else {
        return Problem::error(format!("it {reason}"), reinstall(sdk, &Target::host()));
    };
    let word = |text: &str| shell_word(Path::new(text));
    let fix = match DEBIAN_PACKAGES.iter().find(|(known, _)| *known == file) {
        _ if sdk.libraries.iter().any(|own| file.contains(own)) => reinstall(sdk, &Target::host()),
        _ if file.starts_with("libcuda.") => nvidia_driver().to_owned(),
        _ if uses_dnf() => {
            format!("Install it with\n  sudo dnf install {}", word(&format!("{file}()(64bit)")))
        }
        Some((_, package)) => format!("Install it with\n  sudo apt install {package}"),
        None => format!(
            "Add its folder to LD_LIBRARY_PATH, or find its package with\n  apt-file search {}",
            word(file)
        ),
    };
    Problem::error(format!("it needs {file}, which isn't installed"), fix)
}

pub(super) fn nvidia_driver() -> &'static str {
    if !cfg!(target_os = "linux") {
        "Install the newest from https://www.nvidia.com/drivers"
    } else if uses_dnf() {
        "Start a container with `--gpus all`. Elsewhere, add NVIDIA's repository and run\n  sudo dnf install nvidia-open"
    } else {
        "Start a container with `--gpus all`. Elsewhere, install the driver with one of\n  \
         sudo ubuntu-drivers install\n  sudo apt install nvidia-driver   # Debian"
    }
}

pub(super) fn libclang() -> String {
    let command = match std::env::consts::OS {
        "macos" => "xcode-select --install",
        "windows" => "winget install LLVM.LLVM",
        _ if uses_dnf() => "sudo dnf install clang-devel",
        _ => "sudo apt install libclang-dev",
    };
    format!("Set LIBCLANG_PATH to its folder, or install it with\n  {command}")
}
