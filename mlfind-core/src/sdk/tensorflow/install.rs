//! Determines how a TensorFlow install was built, without importing it.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use crate::{
    Environment, Os, Target, Version,
    binary::{SharedLibrary, object},
    sdk::TENSORFLOW,
    search::{Install, Library, Search},
};

/// A TensorFlow install and its build configuration.
#[derive(Debug, Clone)]
pub struct TensorFlow {
    install: Install,
    cxx11_abi: bool,
    is_cuda_build: bool,
}

impl TensorFlow {
    /// Returns a search for an install that has the C API.
    pub fn for_c_api() -> Search {
        Self::with_c_api(Search::new(&TENSORFLOW))
    }

    /// Restricts a search to installs that have the C API.
    pub fn with_c_api(search: Search) -> Search {
        search.require(|install| match install.libraries().first() {
            Some(main) if main.name() == FRAMEWORK => Err(ONLY_FRAMEWORK.to_owned()),
            _ => Ok(()),
        })
    }

    /// Returns a search for an install that custom ops can be compiled against.
    pub fn for_ops() -> Search {
        Search::new(&TENSORFLOW).require_library().require_headers().require(has_cpp_headers)
    }

    /// Returns a search for an install with the C++ library. Add `require_source` to require its
    /// source tree too.
    pub fn for_cpp_client() -> Search {
        Self::for_ops().require(|install| match library(install, CPP) {
            Some(_) => Ok(()),
            None => Err("is not libtensorflow_cc, the C++ library".to_owned()),
        })
    }

    /// Reads the build configuration from the install's files.
    pub fn new(install: Install) -> Self {
        let framework =
            library(&install, FRAMEWORK).or(install.libraries().first().map(Library::path));
        let has = |part| object::any_symbol_holds(framework?, part);

        let build_info = install.lib_dir().map(|it| it.join("python/platform/build_info.py"));
        let build_info = build_info.and_then(|path| fs::read_to_string(path).ok());
        let stated = build_info.as_deref().and_then(|text| text.split_once("is_cuda_build"));
        let stated = stated.map(|(_, rest)| rest.trim_start_matches(['\'', ',', ':', '=', ' ']));
        Self {
            // Only GCC's C++ library has two ABIs, and only ELF files' symbols are read.
            cxx11_abi: has("__cxx11").unwrap_or(true),
            is_cuda_build: stated
                .map(|it| it.starts_with("True"))
                .or_else(|| has("12CudaPlatform"))
                == Some(true),
            install,
        }
    }

    /// Returns the install, which has the version, include directories, source tree and origin.
    pub fn install(&self) -> &Install {
        &self.install
    }

    /// Returns the path of `libtensorflow_framework`, which custom ops link to. A monolithic build
    /// has no such library.
    pub fn framework_library(&self) -> Option<&Path> {
        library(&self.install, FRAMEWORK)
    }

    /// Returns the path of `libtensorflow_cc`, if the install has it.
    pub fn cpp_library(&self) -> Option<&Path> {
        library(&self.install, CPP)
    }

    /// Returns the library with the C API: `libtensorflow` if it exists, or else
    /// `libtensorflow_cc`.
    pub fn c_library(&self, target: &Target) -> Option<PathBuf> {
        let main = self.install.libraries().first()?;
        let env = Environment::empty(target.clone());
        let beside =
            SharedLibrary::all_in(self.install.lib_dir()?, "tensorflow", &env, &mut |_, _| {});
        let fits = |it: &SharedLibrary| {
            main.shared.as_ref().is_none_or(|main| TENSORFLOW.is_same_release(it, main))
        };
        let own = || (main.name() != FRAMEWORK).then(|| main.path().to_owned());
        beside.into_iter().find(fits).map(|it| it.path).or_else(own)
    }

    /// Returns the value of `_GLIBCXX_USE_CXX11_ABI` that TensorFlow was built with.
    pub fn cxx11_abi(&self) -> bool {
        self.cxx11_abi
    }

    /// Returns the C++ standard that TensorFlow's headers need: 11, 14 or 17.
    pub fn cpp_standard(&self) -> u32 {
        match self.install.version().as_ref().map(Version::parts) {
            Some([1, ..]) => 11,
            Some([2, ..10, ..]) => 14,
            _ => 17,
        }
    }

    /// Returns whether this build can run on NVIDIA GPUs.
    pub fn is_cuda_build(&self) -> bool {
        self.is_cuda_build
    }

    /// Returns the GCC, Clang or nvcc arguments for code that includes TensorFlow's C++ headers.
    pub fn compile_flags(&self) -> Vec<OsString> {
        let mut flags = vec![format!("-std=c++{}", self.cpp_standard()).into()];
        for define in self.required_defines() {
            flags.push(define.into());
        }
        flags.push(format!("-DTENSORFLOW_ABI={}", u8::from(self.cxx11_abi)).into());
        if let Some(version) = self.install.version() {
            flags.push(format!("-DTENSORFLOW_VERSION=\"{version}\"").into());
        }
        for dir in self.install.include_dirs() {
            flags.extend(["-I".into(), dir.into()]);
        }
        flags
    }

    /// Returns the GCC or Clang arguments that link a C++ client so that it starts with no variable
    /// set.
    ///
    /// With `whole`, the linker keeps the libraries in full even if the client references nothing
    /// in them. Ops need that, because they register themselves from static initialisers.
    pub fn client_link_flags(&self, target: &Target, whole: bool) -> Vec<OsString> {
        let is_apple = target.os() == Os::Apple;
        let mut flags = Vec::<OsString>::new();
        for library in self.install.libraries() {
            flags.push(library.path().into());
        }
        if whole && is_apple {
            flags.insert(0, "-Wl,-all_load".into());
        } else if whole {
            flags.insert(0, "-Wl,--push-state,--whole-archive,--no-as-needed".into());
            flags.push("-Wl,--pop-state".into());
        }
        let Some(folder) = self.install.lib_dir() else { return flags };
        // conda's build has Abseil and protobuf, which TensorFlow's headers call, as separate
        // libraries.
        for name in &self.needed() {
            let file = folder.join(name).into_os_string();
            if Path::new(&file).is_file() && !flags.contains(&file) {
                flags.push(file);
            }
        }
        // `-Wl,` would split the path at a comma.
        flags.extend(["-Xlinker".into(), "-rpath".into(), "-Xlinker".into(), folder.into()]);
        flags
    }

    /// Returns the macro definitions that code which includes TensorFlow's headers needs to
    /// compile, link and run.
    pub(super) fn required_defines(&self) -> Vec<String> {
        let abi = format!("-D_GLIBCXX_USE_CXX11_ABI={}", u8::from(self.cxx11_abi));
        let mut defines = vec![abi, "-DEIGEN_MAX_ALIGN_BYTES=64".to_owned()];
        // The assertions in these releases' headers don't compile. Also, a separate Abseil library,
        // as in conda's build, lacks functions that the headers call unless `NDEBUG` is defined.
        if matches!(self.install.version().as_ref().map(Version::parts), Some([1, 11..=13, ..]))
            || self.needed().iter().any(|name| name.starts_with("libabsl_"))
        {
            defines.push("-DNDEBUG".to_owned());
        }
        defines
    }

    /// Returns the direct dependencies of the install's libraries.
    fn needed(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for library in self.install.libraries() {
            let Some(shared) = &library.shared else { continue };
            for name in &shared.dynamic.needed {
                names.push(name.trim_start_matches("@rpath/"));
            }
        }
        names
    }
}

const CPP: &str = "tensorflow_cc";
const FRAMEWORK: &str = "tensorflow_framework";
const ONLY_FRAMEWORK: &str = "is enough to build custom ops, but has no C API: wheels up to 2.11 \
                              keep that in a module that needs Python";

fn library<'a>(install: &'a Install, name: &str) -> Option<&'a Path> {
    install.libraries().iter().find(|library| library.name() == name).map(Library::path)
}

/// Rejects an install that has only the C headers. An install with no headers passes, because a
/// source tree may still supply them.
fn has_cpp_headers(install: &Install) -> Result<(), String> {
    if install.has_headers() && install.header("tensorflow/core/framework/op.h").is_none() {
        return Err("has only the C headers".to_owned());
    }
    Ok(())
}
