//! How to get TensorRT.

use super::family::known_minors;
use crate::{Arch, Environment, Os, Target, Version, files::read_text};

/// The first Jetson Linux whose JetPack, 6.1, has TensorRT 10.
const FIRST_JETSON_LINUX: (u32, u32) = (36, 4);

const UPGRADE_JETPACK: &str = "This Jetson's JetPack has only TensorRT 8, and TensorRT 10 needs JetPack 6.1 or \
                               newer.\nUpgrade it as https://developer.nvidia.com/embedded/jetpack describes.";

pub(super) fn for_target(target: &Target) -> &'static str {
    match (target.os(), target.arch()) {
        (Os::Linux, _) if !target.is_glibc() => crate::sdk::advice::NEEDS_GLIBC,
        (Os::Linux, Arch::Aarch64) => concat!(
            "Install it from NVIDIA's repository, which JetPack has set up, with\n",
            "  sudo apt install tensorrt-dev",
        ),
        (Os::Linux, Arch::X86_64) => concat!(
            "Install it with one of\n",
            "  sudo apt install tensorrt-dev    # from NVIDIA's repository\n",
            "  pip install tensorrt-cu13-libs   # or tensorrt-rtx-cu13-libs",
        ),
        (Os::Windows, Arch::X86_64) => concat!(
            "Unpack the zip from https://developer.nvidia.com/tensorrt, or install it with\n",
            "  pip install tensorrt-cu13-libs   # or tensorrt-rtx-cu13-libs",
        ),
        _ => "NVIDIA makes it only for Linux on x86-64 and aarch64, and for Windows on x86-64.",
    }
}

/// The advice for a Jetson on which no package can give a supported TensorRT.
pub(super) fn for_old_jetson(env: &Environment) -> Option<String> {
    // The file's first line looks like `# R35 (release), REVISION: 4.1, GCID: …`.
    const RELEASE: &str = "/etc/nv_tegra_release";
    if !env.may_have(RELEASE) {
        return None;
    }
    let text = read_text(&env.system_path(RELEASE)).ok()?;
    let number_after = |start| Some(Version::leading(text.split_once(start)?.1)?.major());
    let release = (number_after("# R")?, number_after("REVISION: ")?);
    (release < FIRST_JETSON_LINUX).then(|| UPGRADE_JETPACK.to_owned())
}

/// Returns instructions for getting a library of this flavour that these bindings can call.
pub fn how_to_get_release(bindings: Version, flavor: Option<&str>, env: &Environment) -> String {
    let (major, minor, target) = (bindings.major(), bindings.minor(), env.target());
    let has_wheels =
        target.arch() == Arch::X86_64 && (target.is_glibc() || target.os() == Os::Windows);
    if !has_wheels {
        return crate::sdk::advice::install(&super::TENSORRT, env);
    }
    let (first, last) = known_minors(bindings).map_or((minor, minor), |it| it.into_inner());
    let (name, end) = match flavor {
        // The package index has no RTX before 1.4.
        _ if major == 1 && last < 4 => {
            return "Download that release from https://developer.nvidia.com/tensorrt-rtx."
                .to_owned();
        }
        _ if major == 1 => ("-rtx".to_owned(), format!("1.{}", last + 1)),
        None | Some("full" | "rtx") => (String::new(), (major + 1).to_string()),
        Some(flavor) => (format!("-{flavor}"), (major + 1).to_string()),
    };
    format!(
        "Install NVIDIA's package of it, or\n  \
         pip install \"tensorrt{name}-cu12-libs>={major}.{first},<{end}\"   # cu13 for CUDA 13"
    )
}
