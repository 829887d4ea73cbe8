//! Compiles a custom op into a library that TensorFlow loads.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
    thread,
};

use super::{install::TensorFlow, nvcc::Nvcc};
use crate::{
    Os,
    build::{Error, Script},
    search::Library,
};

/// A custom op, and its sources. Relative paths start at the package's folder.
///
/// A C++ op loads only in the release of TensorFlow that it was compiled for.
#[derive(Debug, Clone)]
#[must_use]
pub struct Op {
    name: String,
    uses_gpu: bool,
    folder: PathBuf,
    files: Vec<PathBuf>,
    flags: Vec<OsString>,
    nvcc_flags: Vec<OsString>,
}

impl Op {
    /// An op for the CPU, from those of `ops/<name>.cc`, `kernels/<name>_op.cc` and
    /// `kernels/<name>_kernel.cc` that are there.
    pub fn cpu(name: impl Into<String>) -> Self {
        let (folder, files, flags, nvcc_flags) = Default::default();
        Self { name: name.into(), uses_gpu: false, folder, files, flags, nvcc_flags }
    }

    /// The same with `GOOGLE_CUDA` defined, and `kernels/<name>_kernel_gpu.cu.cc` or else
    /// `kernels/<name>_kernel.cu` compiled by nvcc.
    pub fn gpu(name: impl Into<String>) -> Self {
        Self { uses_gpu: true, ..Self::cpu(name) }
    }

    /// Looks for the sources in this folder, which is also on the include path.
    pub fn folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), ..self }
    }

    /// Compiles these files, and not the usual ones. nvcc gets those that end in `.cu` or `.cu.cc`.
    pub fn files(mut self, files: impl IntoIterator<Item: Into<PathBuf>>) -> Self {
        self.files.extend(files.into_iter().map(Into::into));
        self
    }

    /// Gives the C++ compiler an argument, also when it links.
    pub fn flag(mut self, flag: impl Into<OsString>) -> Self {
        self.flags.push(flag.into());
        self
    }

    /// Gives nvcc an argument, such as `-arch=sm_90`.
    pub fn nvcc_flag(mut self, flag: impl Into<OsString>) -> Self {
        self.nvcc_flags.push(flag.into());
        self
    }

    /// Makes `<name>_op.so` under `OUT_DIR` and gives its path, which the package's code also gets
    /// as `env!("<NAME>_OP")`.
    ///
    /// # Errors
    ///
    /// If a source, a compiler or CUDA is missing, or a compiler fails. Its whole output is kept.
    pub fn build(&self, script: &mut Script, tensorflow: &TensorFlow) -> Result<PathBuf, Error> {
        let (name, target) = (&self.name, script.env().target().clone());
        if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
            return Err(Error::Other(format!(
                "an op's name has letters, digits and `_`: {name:?}"
            )));
        }
        if target.os() == Os::Windows {
            return Err(Error::Other(
                "TensorFlow for Windows has no library to link an op to".into(),
            ));
        }
        let package = script.env().raw("CARGO_MANIFEST_DIR").unwrap_or_default();
        let folder = Path::new(package).join(&self.folder);
        let sources = self.sources(&folder)?;
        let nvcc = (self.uses_gpu || sources.iter().any(|it| is_cuda(it)))
            .then(|| Nvcc::find(script))
            .transpose()?;

        let mut flags = tensorflow.compile_flags();
        flags.extend(["-I".into(), folder.into()]);
        flags.extend(nvcc.iter().flat_map(Nvcc::compile_flags));
        let compiler = compiler(script)?;
        let mut objects = Vec::new();
        let mut commands = Vec::new();
        for (index, source) in sources.iter().enumerate() {
            let object = script.create(&format!("{name}_op/{index}.o"), |_| Ok(()))?;
            let mut command = match nvcc.as_ref().filter(|_| is_cuda(source)) {
                Some(nvcc) => nvcc.command(&compiler, &[&flags[..], &self.nvcc_flags].concat())?,
                None => with(compiler.to_command(), flags.iter().chain(&self.flags)),
            };
            command.arg("-c").arg(source).arg("-o").arg(&object);
            command.args(["-MMD", "-MF"]).arg(object.with_extension("d"));
            if is_cuda(source) {
                Nvcc::check_arguments(&command)?;
            }
            commands.push(command);
            objects.push(object);
        }
        self.run_all(script, commands)?;
        for object in &objects {
            watch_inputs(script, &object.with_extension("d"), tensorflow)?;
        }

        let library = script.create(&format!("{name}_op.so"), |_| Ok(()))?;
        let mut link = with(compiler.to_command(), &objects);
        // TensorFlow has this library in the process before it loads an op, so it needs no rpath.
        let main = tensorflow.install().libraries().first().map(Library::path);
        link.args(tensorflow.framework_library().or(main)).arg("-shared").arg("-o").arg(&library);
        link.args(nvcc.iter().flat_map(Nvcc::link_flags)).args(&self.flags);
        self.run(link)?;
        script.rustc_env(&format!("{}_OP", name.to_ascii_uppercase()), &library)?;
        Ok(library)
    }

    fn sources(&self, folder: &Path) -> Result<Vec<PathBuf>, Error> {
        let name = &self.name;
        let lacks = |files: &[String]| {
            let (files, folder) = (files.join(" or "), folder.display());
            Error::Other(format!("the op {name} has no {files} in {folder}"))
        };
        if let Some(missing) = self.files.iter().find(|file| !folder.join(file).is_file()) {
            return Err(lacks(&[missing.display().to_string()]));
        }
        if !self.files.is_empty() {
            return Ok(self.files.iter().map(|file| folder.join(file)).collect());
        }
        let present = |files: &[String]| {
            let paths: Vec<_> =
                files.iter().map(|it| folder.join(it)).filter(|it| it.is_file()).collect();
            if paths.is_empty() { Err(lacks(files)) } else { Ok(paths) }
        };
        let kernel = |ending| format!("kernels/{name}_{ending}");
        let mut sources =
            present(&[format!("ops/{name}.cc"), kernel("op.cc"), kernel("kernel.cc")])?;
        if self.uses_gpu {
            sources.push(present(&[kernel("kernel_gpu.cu.cc"), kernel("kernel.cu")])?.remove(0));
        }
        Ok(sources)
    }

    /// As many at a time as Cargo allows: each takes seconds, for TensorFlow's headers alone.
    fn run_all(&self, script: &Script, mut commands: Vec<Command>) -> Result<(), Error> {
        let jobs = script.env().raw("NUM_JOBS").and_then(|it| it.to_str()?.parse().ok());
        while !commands.is_empty() {
            let batch = commands.drain(..jobs.unwrap_or(1).clamp(1, commands.len()));
            thread::scope(|scope| {
                let running: Vec<_> =
                    batch.map(|command| scope.spawn(|| self.run(command))).collect();
                running.into_iter().try_for_each(|thread| {
                    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                })
            })?;
        }
        Ok(())
    }

    fn run(&self, mut command: Command) -> Result<(), Error> {
        let program = Path::new(command.get_program()).display().to_string();
        let output =
            command.output().map_err(|error| no_compiler(format!("{program}: {error}")))?;
        if output.status.success() {
            return Ok(());
        }
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        Err(Error::Other(format!("{program} can't build the op {}\n{said}", self.name)))
    }
}

fn is_cuda(source: &Path) -> bool {
    [".cu", ".cu.cc"].iter().any(|ending| source.to_string_lossy().ends_with(ending))
}

fn with(
    mut command: Command,
    arguments: impl IntoIterator<Item: AsRef<std::ffi::OsStr>>,
) -> Command {
    command.args(arguments);
    command
}

/// Kernels are optimised in every profile, and TensorFlow's headers are full of warnings.
fn compiler(script: &Script) -> Result<cc::Tool, Error> {
    script.watch_cpp_compiler();
    let mut build = cc::Build::new();
    build.host(script.env().host().triple()).target(script.env().target().triple());
    build.cpp(true).pic(true).opt_level(2).debug(false).warnings(false);
    build.cargo_metadata(false).cargo_warnings(false).try_get_compiler().map_err(no_compiler)
}

fn no_compiler(problem: impl std::fmt::Display) -> Error {
    Error::Other(format!(
        "an op needs a C++ compiler: {problem}\nSet CXX to one, or install it with\n  sudo apt install g++"
    ))
}

/// Watches the source and the user's headers, which the compiler has listed as a rule for `make`.
fn watch_inputs(script: &mut Script, rule: &Path, tensorflow: &TensorFlow) -> Result<(), Error> {
    let rule = std::fs::read_to_string(rule).unwrap_or_default();
    let words =
        rule.replace("\\\n", " ").replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let (theirs, out_dir) = (tensorflow.install().include_dirs(), script.out_dir());
    let is_users = |path: &PathBuf| {
        !theirs.iter().any(|it| path.starts_with(it))
            && !path.starts_with(&out_dir)
            && path.is_file()
    };
    let paths = words.split_ascii_whitespace().map(|word| PathBuf::from(word.replace('\0', " ")));
    paths.filter(is_users).try_for_each(|path| script.watch(&path))
}
