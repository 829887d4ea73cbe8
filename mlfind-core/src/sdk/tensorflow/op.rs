//! Compiles a custom op into a library that TensorFlow loads.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
};

use super::{install::TensorFlow, nvcc::Gpu};
use crate::{
    Os,
    build::{Error, Script, compile},
    sdk::cuda::nvcc::Nvcc,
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
    /// An op for the CPU. Its sources are whichever of `ops/<name>.cc`, `kernels/<name>_op.cc` and
    /// `kernels/<name>_kernel.cc` exist.
    pub fn cpu(name: impl Into<String>) -> Self {
        let (folder, files, flags, nvcc_flags) = Default::default();
        Self { name: name.into(), uses_gpu: false, folder, files, flags, nvcc_flags }
    }

    /// An op for the GPU. It has the sources of [`cpu`](Self::cpu), compiled with `GOOGLE_CUDA` defined.
    /// nvcc also compiles `kernels/<name>_kernel_gpu.cu.cc`, or else `kernels/<name>_kernel.cu`.
    pub fn gpu(name: impl Into<String>) -> Self {
        Self { uses_gpu: true, ..Self::cpu(name) }
    }

    /// Looks for the sources in this folder, which is also on the include path.
    pub fn folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), ..self }
    }

    /// Compiles these files instead of the default ones. nvcc compiles the files that end in `.cu` or `.cu.cc`.
    pub fn files(mut self, files: impl IntoIterator<Item: Into<PathBuf>>) -> Self {
        self.files.extend(files.into_iter().map(Into::into));
        self
    }

    /// Adds an argument for the C++ compiler, both for compiling and for linking.
    pub fn flag(mut self, flag: impl Into<OsString>) -> Self {
        self.flags.push(flag.into());
        self
    }

    /// Adds an argument for nvcc, such as `-arch=sm_90`.
    pub fn nvcc_flag(mut self, flag: impl Into<OsString>) -> Self {
        self.nvcc_flags.push(flag.into());
        self
    }

    /// Builds `<name>_op.so` under `OUT_DIR` and returns its path, which the package's code also gets
    /// as `env!("<NAME>_OP")`. A program that outlives `OUT_DIR` embeds the file, and loads it with
    /// `tensorflow_sys::ops::load`.
    ///
    /// # Errors
    ///
    /// Fails if a source, a compiler or CUDA is missing, or if a compiler fails. The error then includes
    /// all of the compiler's output.
    pub fn build(&self, script: &mut Script, tensorflow: &TensorFlow) -> Result<PathBuf, Error> {
        let (name, target) = (&self.name, script.env().target().clone());
        compile::check_name("an op", name)?;
        if target.os() == Os::Windows {
            return Err(Error::Other(
                "TensorFlow for Windows has no library to link an op to".into(),
            ));
        }
        let folder = compile::package_folder(script).join(&self.folder);
        let sources = self.sources(&folder)?;
        let gpu = (self.uses_gpu || sources.iter().any(|it| is_cuda(it)))
            .then(|| Gpu::find(script))
            .transpose()?;

        let mut flags = tensorflow.compile_flags();
        flags.extend(["-I".into(), folder.into()]);
        flags.extend(gpu.iter().flat_map(Gpu::compile_flags));
        let compiler = compile::cpp_compiler(script)?;
        let mut objects = Vec::new();
        let mut commands = Vec::new();
        for (index, source) in sources.iter().enumerate() {
            let object = script.create(&format!("{name}_op/{index}.o"), |_| Ok(()))?;
            let mut command = match gpu.as_ref().filter(|_| is_cuda(source)) {
                Some(gpu) => gpu.command(&compiler, &[&flags[..], &self.nvcc_flags].concat()),
                None => with(compiler.to_command(), flags.iter().chain(&self.flags)),
            };
            command.arg("-c").arg(source).arg("-o").arg(&object);
            command.args(["-MMD", "-MF"]).arg(object.with_extension("d"));
            commands.push(if is_cuda(source) { Nvcc::quoted(&command)? } else { command });
            objects.push(object);
        }
        let product = format!("the op {name}");
        compile::run_all(script, commands, &product)?;
        let sdk_dirs = tensorflow.install().include_dirs();
        for object in &objects {
            compile::watch_inputs(script, &object.with_extension("d"), sdk_dirs)?;
        }

        let library = script.create(&format!("{name}_op.so"), |_| Ok(()))?;
        let mut link = with(compiler.to_command(), &objects);
        // TensorFlow has this library in the process before it loads an op, so it needs no rpath.
        let main = tensorflow.install().libraries().first().map(Library::path);
        link.args(tensorflow.framework_library().or(main)).arg("-shared").arg("-o").arg(&library);
        link.args(gpu.iter().flat_map(Gpu::link_flags)).args(&self.flags);
        compile::run(link, &product)?;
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
