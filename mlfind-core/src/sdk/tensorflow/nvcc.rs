//! NVIDIA's compiler, for an op's GPU kernel.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
};

use crate::{
    build::{Error, Script},
    sdk::CUDA,
    search::{Install, Library, Search},
};

pub(super) struct Nvcc {
    cuda: Install,
    /// TensorFlow's headers include CUDA's as `third_party/gpus/cuda/include/…`, below this.
    aliases: PathBuf,
}

impl Nvcc {
    pub(super) fn find(script: &mut Script) -> Result<Self, Error> {
        let search = Search::new(&CUDA).require_headers().require_archive();
        let cuda = script.find(&search.require(|it| program(it).map(drop)))?;
        let aliases = script.out_dir().join("cuda");
        script.create("cuda/third_party/gpus/cuda/include", |link| {
            symlink(&cuda.include_dirs()[0], link)
        })?;
        Ok(Self { cuda, aliases })
    }

    /// For every source of the op.
    pub(super) fn compile_flags(&self) -> Vec<OsString> {
        let folders = self.cuda.include_dirs().iter().chain([&self.aliases]);
        let includes = folders.flat_map(|folder| ["-isystem".into(), folder.into()]);
        includes.chain(["-DGOOGLE_CUDA=1".into()]).collect()
    }

    pub(super) fn command(&self, host: &cc::Tool, flags: &[OsString]) -> Result<Command, Error> {
        let mut command = Command::new(program(&self.cuda).map_err(Error::Other)?);
        command.arg("-ccbin").arg(host.path()).args(flags);
        command.args(["-x", "cu", "-O2", "-w", "--expt-relaxed-constexpr", "-Xcompiler", "-fPIC"]);
        Ok(command)
    }

    /// nvcc splits its arguments at commas, and runs its own steps through a shell.
    pub(super) fn check_arguments(command: &Command) -> Result<(), Error> {
        let words = command.get_args().chain([command.get_program()]).map(Path::new);
        let is_unsafe = |path: &&Path| {
            path.is_absolute() && path.to_string_lossy().contains([',', '$', '`', '"', '\\', '\n'])
        };
        words.into_iter().find(is_unsafe).map_or(Ok(()), |path| {
            let problem = "nvcc gives `,`, `$`, quotes and backslashes a meaning of their own";
            Err(Error::Unspeakable { text: path.to_owned(), problem })
        })
    }

    /// With CUDA's runtime inside it, the op loads wherever TensorFlow does.
    pub(super) fn link_flags(&self) -> Vec<OsString> {
        let archives =
            self.cuda.libraries().iter().filter_map(Library::archive).map(OsString::from);
        archives.chain(["-ldl", "-lrt", "-lpthread"].map(OsString::from)).collect()
    }
}

fn program(cuda: &Install) -> Result<PathBuf, String> {
    let nvcc = cuda.root().map(|root| root.join("bin/nvcc")).filter(|nvcc| nvcc.is_file());
    nvcc.ok_or_else(|| "has no bin/nvcc in its install".to_owned())
}

#[cfg(unix)]
use std::os::unix::fs::symlink;
#[cfg(windows)]
use std::os::windows::fs::symlink_dir as symlink;
