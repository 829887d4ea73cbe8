//! Finds the tools and libraries that a source build needs.

use std::{
    env,
    ffi::{OsStr, OsString},
    path::{Path, PathBuf},
    process::Command,
};

use mlfind_core::{
    Os,
    build::{Error, Script},
    internal::onednn::{LLVM_OPENMP, SYCL, TBB},
    sdk::OPENCL,
    search::{Install, Search},
};

use super::Options;

/// Checks that every prerequisite is installed, and returns the CMake arguments that locate them.
pub(super) fn find(script: &mut Script, options: &Options) -> Result<Vec<OsString>, Error> {
    let cmake = tool_variable(script, "CMAKE").unwrap_or_else(|| "cmake".into());
    if let Err(error) = Command::new(&cmake).arg("--version").output() {
        let command = match script.env().host().os() {
            Os::Windows => "winget install Kitware.CMake",
            Os::Apple => "brew install cmake",
            _ => "sudo apt install cmake make",
        };
        return Err(Error::Other(format!(
            "oneDNN's source needs CMake, and {} can't be run: {error}\n\
             Set CMAKE to it, or install it with one of\n  \
             {command}\n  pip install cmake",
            cmake.display()
        )));
    }
    let mut arguments = Vec::new();
    let mut define = |name: &str, value: &OsStr| {
        arguments.push([OsStr::new(&format!("-D{name}=")), value].join(OsStr::new("")));
    };

    if !options.uses("dpcpp") {
        check_compiler(None)?;
    } else if tool_variable(script, "CXX").is_some() {
        check_compiler(Some("-fsycl"))?;
    } else {
        let has_compiler = |it: &_| sycl_compilers(it).map(drop);
        let install = script.find(&Search::new(&SYCL).require(has_compiler))?;
        let [c, cpp] = sycl_compilers(&install).map_err(Error::Other)?;
        define("CMAKE_C_COMPILER", c.as_os_str());
        define("CMAKE_CXX_COMPILER", cpp.as_os_str());
    }
    if script.env().target().is_msvc() {
        // The `cmake` crate would replace CMake's default flags with unoptimised ones.
        for language in ["C", "CXX"] {
            define(&format!("CMAKE_{language}_FLAGS_RELEASE"), "/O2 /Ob2 /DNDEBUG".as_ref());
            define(
                &format!("CMAKE_{language}_FLAGS_RELWITHDEBINFO"),
                "/Zi /O2 /Ob1 /DNDEBUG".as_ref(),
            );
        }
    }
    if options.cpu == "omp" {
        // Require OpenMP. Otherwise, with Apple's compiler, oneDNN only warns and builds
        // single-threaded.
        define("CMAKE_REQUIRE_FIND_PACKAGE_OpenMP", "ON".as_ref());
        if script.env().target().os() == Os::Apple {
            let openmp = script.find(&Search::new(&LLVM_OPENMP))?;
            openmp.root().into_iter().for_each(|root| define("OpenMP_ROOT", root.as_os_str()));
        }
    }
    if matches!(options.cpu, "tbb" | "dpcpp") {
        let tbb = script.find(&Search::new(&TBB).require_headers().require_library())?;
        // Old oneDNN releases read `TBBROOT`, and CMake itself reads `TBB_ROOT`.
        if let Some(root) = tbb.root() {
            define("TBBROOT", root.as_os_str());
            define("TBB_ROOT", root.as_os_str());
        }
    }
    // Level Zero needs nothing: oneDNN's source includes its headers, and opens its loader at run time.
    if matches!(options.gpu, "ocl" | "dpcpp") {
        let opencl = script.find(&Search::new(&OPENCL).require_headers().require_library())?;
        let library = &opencl.libraries()[0];
        define("OpenCL_LIBRARY", library.import_library().unwrap_or(library.path()).as_os_str());
        define("OpenCL_INCLUDE_DIR", opencl.include_dirs()[0].as_os_str());
    }
    Ok(arguments)
}

/// The variables that choose the compilers and their flags.
pub(super) fn compilers(script: &Script) -> [Option<OsString>; 6] {
    ["CC", "CFLAGS", "CXX", "CXXFLAGS", "CMAKE_GENERATOR", "CMAKE_TOOLCHAIN_FILE"]
        .map(|name| tool_variable(script, name))
}

/// Reads a variable, including the target-specific forms that the `cc` and `cmake` crates accept.
fn tool_variable(script: &Script, name: &str) -> Option<OsString> {
    let (env, triple) = (script.env(), script.env().target().triple());
    let kind = if env.host().triple() == triple { "HOST" } else { "TARGET" };
    let for_target = [triple, &triple.replace('-', "_")].map(|it| format!("{name}_{it}"));
    let mut names = for_target.into_iter().chain([format!("{kind}_{name}"), name.to_owned()]);
    names.find_map(|name| env.var(&name).map(OsStr::to_owned))
}

fn check_compiler(flag: Option<&str>) -> Result<(), Error> {
    let mut build = cc::Build::new();
    build.cpp(true).cargo_metadata(false).cargo_warnings(false);
    let runs = build.try_get_compiler().is_ok_and(|it| Command::new(it.path()).output().is_ok());
    let problem = match flag {
        _ if !runs && cfg!(windows) => {
            "a C++ compiler\nSet CXX to one, or add \"Desktop development with C++\" in Visual Studio's installer."
        }
        _ if !runs && cfg!(target_os = "macos") => {
            "a C++ compiler\nSet CXX to one, or install it with\n  xcode-select --install"
        }
        _ if !runs => "a C++ compiler\nSet CXX to one, or install it with\n  sudo apt install g++",
        Some(flag) if !build.is_flag_supported(flag).unwrap_or(false) => {
            "a SYCL compiler for dpcpp, and the one in CXX is none\n\
             Set CC and CXX to icx and icpx, or unset them to have those searched for."
        }
        _ => return Ok(()),
    };
    Err(Error::Other(format!("oneDNN's source needs {problem}")))
}

/// Intel's compilers for C and C++, in the install that has the SYCL runtime.
fn sycl_compilers(install: &Install) -> Result<[PathBuf; 2], String> {
    let names = if cfg!(windows) { ["icx", "icx"] } else { ["icx", "icpx"] };
    let bin = install.root().unwrap_or(Path::new("")).join("bin");
    let programs = names.map(|name| bin.join(name).with_extension(env::consts::EXE_EXTENSION));
    let are_there = programs.iter().all(|it| it.is_absolute() && it.is_file());
    are_there.then_some(programs).ok_or_else(|| "has no compiler in its install".to_owned())
}
