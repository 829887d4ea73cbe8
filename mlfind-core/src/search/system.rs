//! The rules for vendors' installers, the system loader's path, and the system itself.

use std::path::{Path, PathBuf};

use super::{
    context::Context,
    location::{Dirs, Location},
};
use crate::{
    Origin, Os,
    binary::system_loader::{self, SystemLoader},
    environment::IS_TOOL,
    files::{filtered, in_each},
};

/// Where macOS keeps the headers of its frameworks.
const MACOS_SDKS: [&str; 3] = [
    "/Library/Developer/CommandLineTools/SDKs/MacOSX.sdk",
    "/Applications/Xcode.app/Contents/Developer/Platforms/MacOSX.platform/Developer/SDKs/MacOSX.sdk",
    "/",
];

pub(super) fn vendor_variables(cx: Context<'_>) -> Vec<Location> {
    let mut locations = Vec::new();
    for &(name, below) in cx.sdk.vendor_variables {
        if let Some(base) = cx.env.path(name) {
            locations.push(cx.layouts().prefixes(&Origin::Variable(name.into()), &base, below));
        }
    }
    locations
}

/// The program's rpath and the system loader's variable, in the system loader's order. Most entries
/// are there for other libraries, and Cargo adds its own, so entries without the SDK aren't
/// reported.
pub(super) fn loader_path(cx: Context<'_>) -> Vec<Location> {
    let name = system_loader::path_variable(cx.env.target());
    let (rpath, runpath) = &cx.env.program_paths;
    let listed = filtered(cx.env.paths(name), &mut |dir| cx.env.may_be_targets(dir));
    let mut locations = Vec::new();
    // Windows has no rpath. The program's own directory has a rule of its own.
    let rpath = if cx.env.target().is_windows() { &Vec::new() } else { rpath };
    let mut add = |origin: Origin, dirs: &[PathBuf]| {
        for dir in dirs {
            locations.push(cx.layouts().lib_dir(&origin, dir).quiet());
        }
    };
    add(Origin::Rpath, rpath);
    add(Origin::Variable(name.into()), &listed);
    add(Origin::Rpath, runpath);
    locations
}

pub(super) fn vendor_dirs(cx: Context<'_>) -> Vec<Location> {
    let mut locations = Vec::new();
    for &pattern in cx.sdk.vendor_folders {
        if !cx.env.may_have(pattern) {
            continue;
        }
        let (base, below) = match pattern.strip_prefix("~/") {
            None => (cx.env.system_path("/"), pattern),
            Some(_) if cx.env.sysroot().is_some() => continue,
            Some(below) => {
                let Some(home) = cx.env.home() else { continue };
                (home.to_owned(), below)
            }
        };
        let location = cx.layouts().prefixes(&Origin::VendorFolder, &base, below);
        if !location.dirs.is_empty() {
            locations.push(location);
        }
    }
    locations
}

pub(super) fn locations(cx: Context<'_>) -> Vec<Location> {
    let (Context { sdk, env, .. }, layouts) = (cx, cx.layouts());
    let mut locations = Vec::new();
    if let Some(framework) = framework(cx) {
        locations.push(framework);
    }
    if IS_TOOL && !env.sees_target_system() {
        locations.extend(debian_cross_dirs(cx));
        return locations;
    }
    let prefixes: &[_] = match env.target().os() {
        Os::Windows => &[],
        Os::Apple => &["/opt/homebrew", "/usr/local", "/opt/local"],
        _ => &["/usr/local", "/usr"],
    };
    for prefix in prefixes {
        locations.push(layouts.prefix(&Origin::System, &env.system_path(prefix)));
    }
    if let Some(prefix) = env.path("HOMEBREW_PREFIX")
        && env.may_be_targets(&prefix)
        && !env.target().is_windows()
    {
        locations.push(layouts.prefix(&Origin::Variable("HOMEBREW_PREFIX".into()), &prefix));
    }

    let loader = SystemLoader::new(env);
    // A Windows driver puts its DLL in the system's directories, so a failure mentions those.
    if env.target().is_windows() && sdk.hooks.prefers_system() {
        for dir in &loader.default_dirs() {
            locations.push(layouts.lib_dir(&Origin::System, dir));
        }
    }

    // `/etc/ld.so.conf` may add directories, and `/lib` needn't be `/usr/lib`.
    let mut dirs = loader.cached(&|file| sdk.is_main_library(file, env));
    for path in &mut dirs {
        path.pop();
    }
    dirs.extend(loader.default_dirs());
    for dir in &dirs {
        if !locations.iter().any(|known| known.has_lib_dir(dir)) {
            locations.push(layouts.lib_dir(&Origin::System, dir).quiet());
        }
    }

    // The system loader also knows musl's and Android's directories. Don't ask it for a file that
    // the rules already find, because it would open that file without our checks.
    let (rpath, runpath) = &env.program_paths;
    let Some(program) = cx.program else { return locations };
    for name in &program.loader_names {
        let is_known = || loader.candidates(name, rpath, runpath).iter().any(|it| it.exists());
        if name.starts_with('/') || !is_known() {
            locations.push(Location::opaque(&Origin::SystemLoader, name.as_ref()));
        }
    }
    locations
}

/// A macOS framework's library is in the loader's cache and not on disk. A build needs its headers,
/// which come with the developer tools.
fn framework(cx: Context<'_>) -> Option<Location> {
    let env = cx.env;
    // `is_apple` is a constant in a program for another system, which then omits this function.
    if !env.target().is_apple() || env.target().system() != "darwin" {
        return None;
    }
    let name = cx.sdk.hooks.framework()?;
    let below = format!("System/Library/Frameworks/{name}.framework");
    let mut location = Location::opaque(&Origin::System, format!("/{below}/{name}").as_ref());
    if IS_TOOL && cx.is_build() {
        let mut sdks = Vec::from_iter(env.path("SDKROOT"));
        if env.sees_target_system() {
            for sdk in &MACOS_SDKS {
                sdks.push(env.system_path(sdk));
            }
        }
        let root = in_each(&sdks, &below).into_iter().find(|it| it.is_absolute() && it.is_dir())?;
        location.dirs.push(Dirs { root: Some(root), ..Dirs::default() });
    }
    Some(location)
}

/// Returns the directories used by Debian's foreign-architecture packages and cross toolchains.
fn debian_cross_dirs(cx: Context<'_>) -> Vec<Location> {
    let Some(multiarch) = cx.env.target().multiarch() else { return Vec::new() };
    let usr = Path::new("/usr");
    let mut foreign = cx.layouts().prefix(&Origin::System, usr);
    foreign.path = usr.join("lib").join(&multiarch);
    for dirs in &mut foreign.dirs {
        dirs.lib.retain(|dir| dir.starts_with(&foreign.path));
    }
    vec![foreign, cx.layouts().prefix(&Origin::System, &usr.join(multiarch))]
}
