//! Which drivers a loader will see, worked out from the files and variables that loaders read.
//!
//! Every loader reads `.icd` files from one directory, and lets `OCL_ICD_VENDORS` name another
//! directory. ocl-icd, which Debian and conda have, also reads `OPENCL_VENDOR_PATH`, and takes a
//! driver's name in `OCL_ICD_VENDORS`. Khronos's and NVIDIA's loaders take that name in
//! `OCL_ICD_FILENAMES` instead.

use std::path::{Path, PathBuf};

use crate::{
    Environment, Os,
    binary::system_loader::SystemLoader,
    environment::Input,
    files::{self, MAX_TEXT, paths_in},
    shell,
};

const SYSTEM_LIST: &str = "/etc/OpenCL/vendors";
const VENDORS: &str = "OCL_ICD_VENDORS";
const VENDOR_PATH: &str = "OPENCL_VENDOR_PATH";
const FILENAMES: &str = "OCL_ICD_FILENAMES";

/// Drivers that may be installed without an `.icd` file, as NVIDIA's is in its containers.
const KNOWN_DRIVERS: [&str; 3] = ["libnvidia-opencl.so.1", "libamdocl64.so", "libpocl.so.2"];

/// Returns the reason, if any, why this loader will find no driver. Applies only to systems whose
/// loaders read `.icd` files.
pub(super) fn obstacle(loader: &Path, env: &Environment) -> Option<String> {
    if !uses_icd_files(env) || env.var(FILENAMES).is_some() && reads(loader, FILENAMES) {
        return None;
    }
    let (variable, list) = driver_list(loader, env);
    // The variable may name one driver, and not a directory.
    if variable == Some(VENDORS) && !list.is_dir() || lists_driver(&list, loader, env) {
        return None;
    }
    env.record(if list.is_dir() { Input::Read } else { Input::Awaited }, &list);
    Some(format!("has no driver in {}", list.display()))
}

/// Returns the advice for a message that says that `loader` finds no driver.
pub fn advice(loader: Option<&Path>, env: &Environment) -> String {
    if !uses_icd_files(env) {
        return "Install your GPU's driver from its maker, or a runtime for the CPU, such as Intel's or PoCL."
            .to_owned();
    }
    let loader = loader.unwrap_or(Path::new(""));
    let ((variable, list), system) = (driver_list(loader, env), env.system_path(SYSTEM_LIST));
    // NVIDIA's loader appends each file's name to the value as it is.
    let name_list = |list: &Path| shell::set_variable(env, VENDORS, &list.join(""));
    let lacks_slash =
        variable == Some(VENDORS) && !list.as_os_str().as_encoded_bytes().ends_with(b"/");
    if lacks_slash && reads(loader, FILENAMES) && lists_driver(&list, loader, env) {
        return format!(
            "This loader needs a slash at the end of {VENDORS}. Run\n  {}",
            name_list(&list)
        );
    }
    if let Some(name) = variable {
        let command = shell::unset_variable(env, name);
        return format!(
            "{name} is {}, so the loader looks nowhere else. To use the installed drivers, run\n  {command}",
            list.display()
        );
    }
    if list != system && lists_driver(&system, loader, env) {
        let command = name_list(&system);
        return format!(
            "The loader reads only {}. To use the system's drivers, run\n  {command}",
            list.display()
        );
    }
    let listed = listed_drivers(&list);
    let is_unlisted = |name: &&str| {
        !listed.iter().any(|it| it.contains(*name)) && is_installed(name, loader, env)
    };
    if let Some(driver) = KNOWN_DRIVERS.iter().copied().find(is_unlisted) {
        let command = name_driver(driver.as_ref(), loader, env);
        return format!(
            "{driver} is installed, and {} doesn't list it. Name it with\n  {command}",
            list.display()
        );
    }
    match env.target().os() {
        Os::Linux if !env.target().is_musl() => INSTALL_ON_DEBIAN.to_owned(),
        _ => "Install your GPU's driver, or PoCL for the CPU.".to_owned(),
    }
}

/// The command that makes this loader use a driver that isn't listed.
pub(crate) fn name_driver(driver: &Path, loader: &Path, env: &Environment) -> String {
    shell::set_variable(env, if reads(loader, FILENAMES) { FILENAMES } else { VENDORS }, driver)
}

const INSTALL_ON_DEBIAN: &str = "Install your GPU's driver, or one for the CPU:
  sudo apt install pocl-opencl-icd      # any CPU
  sudo apt install intel-opencl-icd     # Intel's GPUs
  sudo apt install mesa-opencl-icd      # AMD's, or install ROCm
  sudo apt install nvidia-opencl-icd    # NVIDIA's; on Ubuntu it comes with the driver";

fn uses_icd_files(env: &Environment) -> bool {
    matches!(env.target().os(), Os::Linux | Os::Other) && env.sees_target_system()
}

/// The directory of `.icd` files that the loader reads, and the variable that chose it.
fn driver_list(loader: &Path, env: &Environment) -> (Option<&'static str>, PathBuf) {
    for &name in &[VENDORS, VENDOR_PATH] {
        if let Some(value) = env.var(name)
            && (name == VENDORS || reads(loader, name))
        {
            return (Some(name), value.into());
        }
    }
    // A loader that was built for its prefix, as conda's is, reads that prefix's list. A wheel's
    // loader wasn't built for its prefix.
    if let Some(prefix) = loader.ancestors().nth(2)
        && prefix.is_absolute()
        && !prefix.join("pyvenv.cfg").exists()
        && let own = prefix.join(&SYSTEM_LIST[1..])
        && (own.is_dir() || prefix.join("conda-meta").is_dir())
    {
        return (None, own);
    }
    (None, env.resolve(&env.system_path(SYSTEM_LIST)))
}

/// Whether the loader reads this variable, judging by whether its binary contains the variable's
/// name.
fn reads(loader: &Path, variable: &str) -> bool {
    let bytes = files::open(loader).and_then(|mut file| files::start_of(&mut file, MAX_TEXT));
    bytes.is_ok_and(|bytes| bytes.windows(variable.len()).any(|it| it == variable.as_bytes()))
}

fn listed_drivers(list: &Path) -> Vec<String> {
    let mut drivers = Vec::new();
    for file in paths_in(list, &|name| name.ends_with(".icd")) {
        if let Ok(text) = files::read_text(&file) {
            drivers.push(text.trim().to_owned());
        }
    }
    drivers
}

/// Whether `list` names an installed driver. An `.icd` file can outlive its driver, and container
/// images have `.icd` files for drivers that aren't mounted.
fn lists_driver(list: &Path, loader: &Path, env: &Environment) -> bool {
    listed_drivers(list).iter().any(|driver| is_installed(driver, loader, env))
}

fn is_installed(driver: &str, loader: &Path, env: &Environment) -> bool {
    if driver.starts_with('/') {
        return Path::new(driver).is_file() || env.resolve(&env.system_path(driver)).is_file();
    }
    let beside = match loader.parent() {
        Some(dir) if dir.is_absolute() => vec![dir.to_owned()],
        _ => Vec::new(),
    };
    SystemLoader::new(env)
        .candidates(driver, &beside, &[])
        .iter()
        .any(|it| env.resolve(it).is_file())
}
