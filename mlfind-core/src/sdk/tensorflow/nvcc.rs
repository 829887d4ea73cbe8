//! What an op's GPU kernel needs of nvcc and CUDA.

use std::{ffi::OsString, path::PathBuf, process::Command};

use crate::{
    build::{Error, Script},
    sdk::{CUDA, cuda::nvcc::Nvcc},
    search::{Library, Search},
};

pub(super) struct Gpu {
    nvcc: Nvcc,
    /// The include directory under which CUDA's headers appear as
    /// `third_party/gpus/cuda/include/…`, as TensorFlow's headers expect.
    aliases: PathBuf,
}

impl Gpu {
    pub(super) fn find(script: &mut Script) -> Result<Self, Error> {
        let nvcc = Nvcc::find(script, Search::new(&CUDA).require_archive(), None)?;
        let aliases = script.out_dir().join("cuda");
        script.create("cuda/third_party/gpus/cuda/include", |link| {
            symlink(&nvcc.cuda().include_dirs()[0], link)
        })?;
        Ok(Self { nvcc, aliases })
    }

    /// Returns the flags for every source file of the op.
    pub(super) fn compile_flags(&self) -> Vec<OsString> {
        let folders = self.nvcc.cuda().include_dirs().iter().chain([&self.aliases]);
        let includes = folders.flat_map(|folder| ["-isystem".into(), folder.into()]);
        includes.chain(["-DGOOGLE_CUDA=1".into()]).collect()
    }

    pub(super) fn command(&self, host: &cc::Tool, flags: &[OsString]) -> Command {
        let mut command = self.nvcc.command(host);
        command.args(flags);
        command.args(["-x", "cu", "-O2", "-w", "--expt-relaxed-constexpr", "-Xcompiler", "-fPIC"]);
        command
    }

    /// Links CUDA's runtime statically, so that the op loads wherever TensorFlow does.
    pub(super) fn link_flags(&self) -> Vec<OsString> {
        let archives = self.nvcc.cuda().libraries().iter().filter_map(Library::archive);
        let system = ["-ldl", "-lrt", "-lpthread"].map(OsString::from);
        archives.map(OsString::from).chain(system).collect()
    }
}

#[cfg(unix)]
use std::os::unix::fs::symlink;
#[cfg(windows)]
use std::os::windows::fs::symlink_dir as symlink;
