//! Compiles kernels that call NVSHMEM into a module that the program embeds.

use std::{
    collections::BTreeSet,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use super::{
    NVSHMEM,
    architectures::{self, Architecture},
    install::{self, Nvshmem},
};
use crate::{
    Version,
    build::{Error, Script, compile},
    sdk::{
        CUDA, advice,
        cuda::{
            fatbin::Contents,
            nvcc::{self, Nvcc},
        },
    },
    search::Search,
};

/// CUDA sources that become one module. Relative paths start at the package's folder.
///
/// The module runs on a host library of the same minor version as the headers, or a later one.
#[derive(Debug, Clone)]
#[must_use]
pub struct Kernels {
    name: String,
    files: Vec<PathBuf>,
    include_dirs: Vec<PathBuf>,
    architectures: Vec<String>,
    nvcc_flags: Vec<OsString>,
}

impl Kernels {
    /// A module from `kernels/<name>.cu`.
    pub fn new(name: impl Into<String>) -> Self {
        let (files, include_dirs, architectures, nvcc_flags) = Default::default();
        Self { name: name.into(), files, include_dirs, architectures, nvcc_flags }
    }

    /// Compiles these files instead. Each may call the device functions of the others.
    pub fn files(mut self, files: impl IntoIterator<Item: Into<PathBuf>>) -> Self {
        self.files.extend(files.into_iter().map(Into::into));
        self
    }

    /// Adds a folder to the include path.
    pub fn include_dir(mut self, folder: impl Into<PathBuf>) -> Self {
        self.include_dirs.push(folder.into());
        self
    }

    /// Compiles for these GPUs, such as `80` or `"sm_90a"`. `NVSHMEM_CUDA_ARCHS` overrides them.
    ///
    /// The default is every architecture that NVSHMEM's device library has machine code for and nvcc knows.
    pub fn architectures(mut self, architectures: impl IntoIterator<Item: ToString>) -> Self {
        self.architectures.extend(architectures.into_iter().map(|it| it.to_string()));
        self
    }

    /// Adds an argument for nvcc, both for compiling and for linking.
    pub fn nvcc_flag(mut self, flag: impl Into<OsString>) -> Self {
        self.nvcc_flags.push(flag.into());
        self
    }

    /// Builds the module under `OUT_DIR` as a fat binary, and returns its path. The package's code
    /// embeds it with `nvshmem_sys::include_kernels!("<name>")`.
    ///
    /// # Errors
    ///
    /// Fails if a source, the device library, a C++ compiler or a matching nvcc is missing, or if nvcc
    /// fails. The error then includes all of nvcc's output.
    pub fn build(&self, script: &mut Script, nvshmem: &Nvshmem) -> Result<PathBuf, Error> {
        compile::check_name("a module", &self.name)?;
        let sources = self.sources(script)?;
        let library = DeviceLibrary::of(script, nvshmem)?;
        let search = Search::new(&CUDA).require(nvcc::check_release);
        let nvcc = Nvcc::find(script, search, library.cuda_major)?;
        let host = compile::cpp_compiler(script)?;
        let architectures = self.choose_architectures(script, nvcc.command(&host), &library)?;
        let command = || {
            let mut command = nvcc.command(&host);
            command.args(["-fatbin", "-Wno-deprecated-gpu-targets"]);
            command.args(architectures.iter().map(Architecture::argument)).args(&self.nvcc_flags);
            command
        };

        let sdk_dirs = [nvshmem.install().include_dirs(), nvcc.cuda().include_dirs()].concat();
        let objects = self.compile(script, &sources, &sdk_dirs, command)?;
        let module = script.create(&self.in_out_dir("module.fatbin"), |_| Ok(()))?;
        let mut link = command();
        // The linked code is mostly NVSHMEM's, and shrinks to a sixth.
        link.args(["-dlink", "-Xfatbin=-compress-all"])
            .args(objects)
            .arg(library.archive)
            .arg("-o")
            .arg(&module);
        let link = Nvcc::quoted(&link)?;
        let warnings = compile::run(link, &self.product()).map_err(|it| library.explain(&it))?;
        script.warning(warnings);

        // `include_kernels!` reads this.
        let [major, minor, patch] =
            [Version::major, Version::minor, Version::patch].map(|part| part(library.version));
        let facts =
            format!("([{major}, {minor}, {patch}], {:?})", architectures::listed(&architectures));
        script.write(&self.in_out_dir("facts.rs"), &facts)?;
        Ok(module)
    }

    fn product(&self) -> String {
        format!("the module {}", self.name)
    }

    fn in_out_dir(&self, file: &str) -> String {
        format!("{}_kernels/{file}", self.name)
    }

    fn sources(&self, script: &Script) -> Result<Vec<PathBuf>, Error> {
        let usual = [PathBuf::from(format!("kernels/{}.cu", self.name))];
        let files = if self.files.is_empty() { &usual } else { &self.files[..] };
        let package = compile::package_folder(script);
        let sources: Vec<_> = files.iter().map(|file| package.join(file)).collect();
        match sources.iter().find(|source| !source.is_file()) {
            None => Ok(sources),
            Some(missing) => Err(Error::Other(format!(
                "{} has no source {}\nCreate that file, or name the sources with `Kernels::files`.",
                self.product(),
                missing.display(),
            ))),
        }
    }

    fn choose_architectures(
        &self,
        script: &Script,
        mut nvcc: Command,
        library: &DeviceLibrary<'_>,
    ) -> Result<BTreeSet<Architecture>, Error> {
        nvcc.arg("--list-gpu-code");
        let known = compile::run(nvcc, &self.product())?;
        let by_user = script.env().var("NVSHMEM_CUDA_ARCHS").map(|it| it.to_string_lossy());
        let asked = by_user.unwrap_or_else(|| self.architectures.join(",").into());
        architectures::choose(&asked, &library.architectures, &known)
    }

    /// Compiles each source to relocatable device code, and watches what it includes.
    fn compile(
        &self,
        script: &mut Script,
        sources: &[PathBuf],
        sdk_dirs: &[PathBuf],
        nvcc: impl Fn() -> Command,
    ) -> Result<Vec<PathBuf>, Error> {
        let package = compile::package_folder(script);
        let threads = compile::jobs(script).div_ceil(sources.len());
        let is_standard = |flag: &OsString| {
            flag.to_str().is_some_and(|it| it.trim_start_matches('-').starts_with("std"))
        };
        let standard = (!self.nvcc_flags.iter().any(is_standard)).then_some("-std=c++17");
        let (mut objects, mut commands) = (Vec::new(), Vec::new());
        for (index, source) in sources.iter().enumerate() {
            let object = script.create(&self.in_out_dir(&format!("{index}.fatbin")), |_| Ok(()))?;
            let mut command = nvcc();
            command.args(["-x", "cu", "-rdc=true", &format!("--threads={threads}")]).args(standard);
            for folder in &self.include_dirs {
                command.arg("-I").arg(package.join(folder));
            }
            for folder in sdk_dirs {
                command.arg("-I").arg(folder);
            }
            command.arg(source).arg("-o").arg(&object);
            command.args(["-MMD", "-MF"]).arg(object.with_extension("d"));
            commands.push(Nvcc::quoted(&command)?);
            objects.push(object);
        }
        let warnings = compile::run_all(script, commands, &self.product())?;
        script.warning(warnings);
        for object in &objects {
            compile::watch_inputs(script, &object.with_extension("d"), sdk_dirs)?;
        }
        Ok(objects)
    }
}

/// `libnvshmem_device.a`, and what it was built for.
struct DeviceLibrary<'a> {
    archive: &'a Path,
    version: Version,
    architectures: BTreeSet<u32>,
    cuda_major: Option<u32>,
}

impl<'a> DeviceLibrary<'a> {
    fn of(script: &Script, nvshmem: &'a Nvshmem) -> Result<Self, Error> {
        let install = nvshmem.install();
        let unusable = |problem| {
            let (path, advice) =
                (install.path().display(), advice::install(&NVSHMEM, script.env()));
            Error::Other(format!("the NVSHMEM at {path} {problem}\n{advice}"))
        };
        let (archive, version) = install::kernel_parts(install).map_err(unusable)?;
        let bytes = fs::read(archive).map_err(|error| {
            unusable(format!("has a device library that can't be read: {error}"))
        })?;
        let Contents { architectures, cuda_major } = Contents::of(&bytes);
        Ok(Self { archive, version, architectures, cuda_major: cuda_major.or(install.built_for()) })
    }

    /// Adds what the user needs to know to nvlink's error.
    fn explain(&self, error: &Error) -> Error {
        let printed = error.to_string();
        let is_too_old =
            ["newer than toolkit", "ABI version"].iter().any(|it| printed.contains(it));
        let remark = if is_too_old {
            let major = self.cuda_major.and_then(|major| Version::from_parts(&[major]));
            format!(
                "A newer CUDA has built NVSHMEM's device library. {}",
                nvcc::how_to_install(major)
            )
        } else {
            format!("{}.", architectures::describe(&self.architectures))
        };
        Error::Other(format!("{}\n{remark}", printed.trim_end()))
    }
}
