//! Compiles the shim, and links it.

use std::path::Path;

use mlfind_core::{
    Os,
    build::{Error, Script},
    search::Install,
};

const NAME: &str = "mlfind_tensorrt_shim";

pub(crate) fn compile(script: &mut Script, install: &Install, source: &Path) -> Result<(), Error> {
    let target = script.env().target().clone();
    if target.os() == Os::Windows && !target.is_msvc() {
        return Err(Error::Other(format!(
            "TensorRT's DLLs have Microsoft's C++ ABI, which {target} doesn't. Build with\n  \
             --target x86_64-pc-windows-msvc"
        )));
    }
    script.watch_cpp_compiler();

    let folder = source.parent().unwrap_or(source);
    let mut build = cc::Build::new();
    build.cpp(true).std("c++17").warnings(false).debug(false);
    build.cargo_metadata(false).cargo_warnings(false).cargo_output(false);
    build.file(source).out_dir(folder).include(folder.with_file_name("include"));
    if target.is_msvc() {
        // `/Gy` lets the linker drop the functions that a program doesn't call.
        build.flags(["/EHsc", "/Gy"]).includes(install.include_dirs());
    } else {
        // GCC drops `-I` for a system folder, which would let `CPATH` supply another release.
        for include in install.include_dirs() {
            build.flag("-iquote").flag(include);
        }
    }
    build.try_compile(NAME).map_err(|error| explain(&build, source, &error))?;
    let archive = if target.is_msvc() { format!("{NAME}.lib") } else { format!("lib{NAME}.a") };
    script.link_archive(&folder.join(archive))
}

/// `cc` would have passed the compiler's words on as warnings, which Cargo hides for a dependency.
fn explain(build: &cc::Build, source: &Path, error: &cc::Error) -> Error {
    let said = build.try_get_compiler().ok().and_then(|compiler| {
        let only_check = if compiler.is_like_msvc() { "/Zs" } else { "-fsyntax-only" };
        compiler.to_command().arg(only_check).arg(source).output().ok()
    });
    Error::Other(match said {
        None => format!(
            "TensorRT's API is C++, and its shim needs a C++ compiler: {error}\n\
             Set CXX to one, or install it with\n  sudo apt install g++"
        ),
        Some(output) if output.status.success() => format!("the shim can't be built: {error}"),
        Some(output) => format!(
            "the C++ compiler rejects the shim that was made from TensorRT's headers\n{}",
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).trim_end()
        ),
    })
}
