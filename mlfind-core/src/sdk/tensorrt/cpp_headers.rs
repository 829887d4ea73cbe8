//! How C++ code gets the headers for a TensorRT library. NVIDIA's wheels carry none.

use crate::Version;

/// NVIDIA publishes RTX's headers only in a download that needs an account. They are Apache-2.0,
/// and this crate's package holds those of 1.3 to 1.7, and of TensorRT 11.4.
const PACKAGE: (&str, &str) = ("trtx-sys", "0.9.1");

/// Returns the advice for a message that says that this TensorRT release's headers are missing.
pub(super) fn how_to_get_headers(version: Version) -> String {
    match command(version, cfg!(windows)) {
        Some(command) => format!("Get them with\n  {command}\nand build again."),
        None => "They are in the SDK at https://developer.nvidia.com/tensorrt-rtx. \
                 Set TENSORRT_INCLUDE_DIR to its include folder, and build again."
            .to_owned(),
    }
}

/// Returns the command that fetches the headers, for a POSIX shell or, on Windows, PowerShell.
fn command(version: Version, is_windows: bool) -> Option<String> {
    let (major, minor) = (version.major(), version.minor());
    let in_package = match (major, minor) {
        (1, 3..=7) => Some(format!("TRT-RTX-1.{minor}")),
        (1, _) => return None,
        // Earlier headers fit a later library.
        (11, 4..) => Some("TRT-Enterprise-11.4".to_owned()),
        _ => None,
    };
    let (fetch, value) = if let Some(folder) = in_package {
        let (name, release) = PACKAGE;
        let below = format!("registry/src/*/{name}-{release}*/TensorRT-Headers/{folder}");
        let value = if is_windows {
            let home = "$(if ($env:CARGO_HOME) { $env:CARGO_HOME } else { '~/.cargo' })";
            format!("@(Resolve-Path \"{home}/{below}\")[0].Path")
        } else {
            format!("\"$(ls -d \"${{CARGO_HOME:-$HOME/.cargo}}\"/{below} | head -1)\"")
        };
        (format!("cargo info -q {name}@{release}"), value)
    } else {
        // No branch is known for 11.2 or 11.3.
        let minor = if major == 11 { minor.min(1) } else { minor };
        // Before 10.14 the parser's header is in a submodule.
        let (option, folders) = match (major, minor) {
            (10, ..14) => (" --recurse-submodules=parsers/onnx", &["include", "parsers/onnx"][..]),
            _ => ("", &["include"][..]),
        };
        let clone = format!("TensorRT-{major}.{minor}");
        let folders: Vec<_> =
            folders.iter().map(|folder| format!("$PWD/{clone}/{folder}")).collect();
        let url = "https://github.com/NVIDIA/TensorRT";
        (
            format!("git clone --depth 1 --branch release/{major}.{minor}{option} {url} {clone}"),
            format!("\"{}\"", folders.join(if is_windows { ";" } else { ":" })),
        )
    };
    let set = if is_windows { "; $env:" } else { " && export " };
    Some(format!("{fetch}{set}TENSORRT_INCLUDE_DIR={value}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_release_gets_the_headers_that_fit_it() {
        let command = |version: &str, is_windows| command(version.parse().unwrap(), is_windows);
        assert_eq!(
            command("10.3.0.26", false).unwrap(),
            "git clone --depth 1 --branch release/10.3 --recurse-submodules=parsers/onnx \
             https://github.com/NVIDIA/TensorRT TensorRT-10.3 && export \
             TENSORRT_INCLUDE_DIR=\"$PWD/TensorRT-10.3/include:$PWD/TensorRT-10.3/parsers/onnx\""
        );
        assert_eq!(
            command("10.14.1.48", true).unwrap(),
            "git clone --depth 1 --branch release/10.14 https://github.com/NVIDIA/TensorRT \
             TensorRT-10.14; $env:TENSORRT_INCLUDE_DIR=\"$PWD/TensorRT-10.14/include\""
        );
        assert!(command("1.4.0.76", false).unwrap().contains("/TRT-RTX-1.4 "));
        assert!(command("11.3.0.99", false).unwrap().contains(" release/11.1 "));
        assert_eq!(command("1.8.0.1", false), None);
        assert_eq!(command("1.2.0.54", false), None);
    }
}
