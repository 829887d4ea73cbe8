//! What libraries are called on each platform.

use crate::{Os, Target, Version};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Shared,
    /// A static library, or on Windows an import library: the name doesn't tell which.
    Archive,
}

/// If `file` is a file name of the library `name`, returns the kind and version that the file name
/// indicates.
pub(crate) fn parse(file: &str, name: &str, target: &Target) -> Option<(Kind, Option<Version>)> {
    let numbers = |text: &str, separator: char| match text {
        "" => Some(None),
        _ => Some(Some(Version::parse(text.strip_prefix(separator)?, separator)?)),
    };
    if target.is_windows() {
        let (file, name) = (file.to_ascii_lowercase(), name.to_ascii_lowercase());
        let rest =
            file.strip_prefix(&name).or_else(|| file.strip_prefix("lib")?.strip_prefix(&name))?;
        let archives: &[_] = if target.is_msvc() { &[".lib"] } else { &[".dll.a", ".a", ".lib"] };
        if let Some(rest) = rest.strip_suffix(".dll") {
            // As in `cudart64_13.dll`. Three digits, as in `cudart64_110.dll`, end in the minor version.
            if let Some(version) = rest.strip_prefix("64_") {
                let number = version.split('_').next()?.parse().ok()?;
                let parts: &[_] =
                    if number < 100 { &[number] } else { &[number / 10, number % 10] };
                return Some((Kind::Shared, Version::from_parts(parts)));
            }
            return Some((Kind::Shared, numbers(rest, '_')?));
        }
        let rest = archives.iter().find_map(|ending| rest.strip_suffix(ending))?;
        return Some((Kind::Archive, numbers(rest, '_')?));
    }
    let version = match file.strip_prefix("lib")?.strip_prefix(name)? {
        ".a" | "_static.a" => return Some((Kind::Archive, None)),
        rest if target.os() == Os::Apple => rest.strip_suffix(".dylib")?,
        rest => rest.strip_prefix(".so")?,
    };
    Some((Kind::Shared, numbers(version, '.')?))
}

/// Returns whether `file` is a file name of this kind of the library `name`.
pub(crate) fn is(file: &str, name: &str, kind: Kind, target: &Target) -> bool {
    parse(file, name, target).is_some_and(|(own, _)| own == kind)
}

/// Returns the version in `file`, if that is a file name of the library `name` and has one.
pub(crate) fn version(file: &str, name: &str, target: &Target) -> Option<Version> {
    parse(file, name, target)?.1
}

/// The usual file name of the library `name`, with a major version where the platform puts one.
pub(crate) fn usual(name: &str, kind: Kind, major: Option<u32>, target: &Target) -> String {
    let major = major.map(|major| format!(".{major}")).unwrap_or_default();
    match (kind, target.os()) {
        (Kind::Archive, _) if target.is_msvc() => format!("{name}.lib"),
        (Kind::Archive, _) => format!("lib{name}.a"),
        (Kind::Shared, Os::Windows) => format!("{name}.dll"),
        (Kind::Shared, Os::Apple) => format!("lib{name}{major}.dylib"),
        (Kind::Shared, Os::Android) => format!("lib{name}.so"),
        (Kind::Shared, _) => format!("lib{name}.so{major}"),
    }
}

#[cfg(test)]
mod tests {
    use super::{Kind::*, *};

    const LINUX: &str = "x86_64-unknown-linux-gnu";
    const MAC: &str = "aarch64-apple-darwin";
    const MSVC: &str = "x86_64-pc-windows-msvc";
    const MINGW: &str = "x86_64-pc-windows-gnu";

    #[test]
    fn each_platforms_names_are_read() {
        for (triple, file, kind, version) in [
            (LINUX, "libdnnl.so", Shared, ""),
            (LINUX, "libdnnl.so.3.13", Shared, "3.13"),
            (LINUX, "libdnnl_static.a", Archive, ""),
            (MAC, "libdnnl.3.2.dylib", Shared, "3.2"),
            (MSVC, "DNNL.DLL", Shared, ""),
            (MSVC, "dnnl_1_4.dll", Shared, "1.4"),
            (MSVC, "dnnl_3.5.dll", Shared, "3.5"),
            (MSVC, "dnnl64_13.dll", Shared, "13"),
            (MSVC, "dnnl64_110.dll", Shared, "11.0"),
            (MSVC, "dnnl_10.lib", Archive, "10"),
            (MINGW, "libdnnl.dll", Shared, ""),
            (MINGW, "libdnnl.dll.a", Archive, ""),
        ] {
            let parsed = parse(file, "dnnl", &Target::new(triple));
            assert_eq!(parsed, Some((kind, version.parse().ok())), "{file}");
        }
    }

    #[test]
    fn lookalikes_are_not_the_library() {
        for (triple, file) in [
            (LINUX, "libdnnl_graph.so"),
            (LINUX, "libdnnl.so.3.bak"),
            (LINUX, "libdnnl.so.3-gdb.py"),
            (LINUX, "libdnnl.dylib"),
            (MAC, "libdnnl.so"),
            (MSVC, "dnnl_plugin_10.dll"),
            (MSVC, "libdnnl.a"),
        ] {
            assert_eq!(parse(file, "dnnl", &Target::new(triple)), None, "{file}");
        }
    }
}
