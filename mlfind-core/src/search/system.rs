//! The rules for vendors' installers, the system loader's path, and the system itself.

use std::path::Path;

use super::{
    context::Context,
    location::{Dirs, Location},
};
use crate::{
    Origin, Os,
    binary::system_loader::{self, SystemLoader},
    files::same_file,
};

/// Where macOS keeps the headers of its frameworks.
const MACOS_SDKS: [&str; 3] = [
    "/Library/Developer/CommandLineTools/SDKs/MacOSX.sdk",
    "/Applications/Xcode.app/Contents/Developer/Platforms/MacOSX.platform/Developer/SDKs/MacOSX.sdk",
    "/",
];

pub(super) fn vendor_variables(cx: Context<'_>) -> Vec<Location> {
    let location = |&(name, below): &(&str, &str)| {
        Some(cx.layouts().prefixes(&Origin::Variable(name.into()), &cx.env.path(name)?, below))
    };
    cx.sdk.vendor_variables.iter().filter_map(location).collect()
}

/// The program's rpath and the system loader's variable, in the system loader's order. Most entries
/// are there for other libraries, and Cargo adds its own, so entries without the SDK aren't
/// reported.
pub(super) fn loader_path(cx: Context<'_>) -> Vec<Location> {
    let name = system_loader::path_variable(cx.env.target());
    let (rpath, runpath) = &cx.env.program_paths;
    let mut listed = cx.env.paths(name);
    listed.retain(|dir| cx.env.may_be_targets(dir));
    let mut locations = Vec::new();
    // Windows has no rpath. The program's own directory has a rule of its own.
    let rpath = if cx.env.target().is_windows() { &Vec::new() } else { rpath };
    for (origin, dirs) in
        [(Origin::Rpath, rpath), (Origin::Variable(name.into()), &listed), (Origin::Rpath, runpath)]
    {
        locations.extend(dirs.iter().map(|dir| cx.layouts().lib_dir(&origin, dir).quiet()));
    }
    locations
}

pub(super) fn vendor_dirs(cx: Context<'_>) -> Vec<Location> {
    let location = |pattern: &&str| {
        let (base, below) = match pattern.strip_prefix("~/") {
            Some(_) if cx.env.sysroot().is_some() => return None,
            Some(below) => (cx.env.home()?.to_owned(), below),
            None => (cx.env.system_path("/"), *pattern),
        };
        Some(cx.layouts().prefixes(&Origin::VendorFolder, &base, below))
    };
    let patterns = cx.sdk.vendor_folders.iter().filter(|pattern| cx.env.may_have(pattern));
    patterns.filter_map(location).filter(|location| !location.dirs.is_empty()).collect()
}

pub(super) fn locations(cx: Context<'_>) -> Vec<Location> {
    let (Context { sdk, env, .. }, layouts) = (cx, cx.layouts());
    let mut locations = Vec::from_iter(framework(cx));
    if !env.sees_target_system() {
        locations.extend(debian_cross_dirs(cx));
        return locations;
    }
    let prefixes: &[_] = match env.target().os() {
        Os::Windows => &[],
        Os::Apple => &["/opt/homebrew", "/usr/local", "/opt/local"],
        _ => &["/usr/local", "/usr"],
    };
    locations
        .extend(prefixes.iter().map(|it| layouts.prefix(&Origin::System, &env.system_path(it))));
    let homebrew = env.path("HOMEBREW_PREFIX").filter(|prefix| env.may_be_targets(prefix));
    let homebrew = homebrew.filter(|_| !env.target().is_windows());
    let origin = Origin::Variable("HOMEBREW_PREFIX".into());
    locations.extend(homebrew.map(|prefix| layouts.prefix(&origin, &prefix)));

    let loader = SystemLoader::new(env);
    // A Windows driver puts its DLL in the system's directories, so a failure mentions those.
    if env.target().is_windows() && sdk.hooks.prefers_system() {
        locations
            .extend(loader.default_dirs().iter().map(|it| layouts.lib_dir(&Origin::System, it)));
    }

    // `/etc/ld.so.conf` may add directories, and `/lib` needn't be `/usr/lib`.
    let cached = loader.cached(&|file| sdk.is_main_library(file, env));
    let cached = cached.iter().filter_map(|path| Some(path.parent()?.to_owned()));
    for dir in cached.chain(loader.default_dirs()) {
        if !locations.iter().flat_map(Location::lib_dirs).any(|known| same_file(known, &dir)) {
            locations.push(layouts.lib_dir(&Origin::System, &dir).quiet());
        }
    }

    // The system loader also knows musl's and Android's directories. Don't ask it for a file that
    // the rules already find, because it would open that file without our checks.
    let (rpath, runpath) = &env.program_paths;
    let is_unknown = |name: &&String| {
        name.starts_with('/')
            || !loader.candidates(name, rpath, runpath).iter().any(|it| it.exists())
    };
    let names = cx.program.iter().flat_map(|program| &program.loader_names).filter(is_unknown);
    locations.extend(names.map(|name| Location::opaque(&Origin::SystemLoader, name.as_ref())));
    locations
}

/// A macOS framework's library is in the loader's cache and not on disk. A build needs its headers,
/// which come with the developer tools.
fn framework(cx: Context<'_>) -> Option<Location> {
    let env = cx.env;
    let name = cx.sdk.hooks.framework().filter(|_| env.target().system() == "darwin")?;
    let below = format!("System/Library/Frameworks/{name}.framework");
    let mut location = Location::opaque(&Origin::System, format!("/{below}/{name}").as_ref());
    if cx.is_build() {
        let usual = MACOS_SDKS.iter().filter(|_| env.sees_target_system());
        let named = env.path("SDKROOT").filter(|root| root.is_absolute());
        let roots = named.into_iter().chain(usual.map(|it| env.system_path(it)));
        let root = roots.map(|root| root.join(&below)).find(|root| root.is_dir())?;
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
