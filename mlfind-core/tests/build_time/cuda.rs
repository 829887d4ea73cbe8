//! CUDA's installs.

use mlfind_core::{sdk::CUDA, search::Search};

use crate::{binaries::*, machine::*};

const NVIDIA: &str = "env/lib/python3.12/site-packages/nvidia";

pub(crate) fn runtime(machine: &Machine, root: &str, major: u32) {
    let (header, soname) = ("include/cuda_runtime_api.h", format!("libcudart.so.{major}"));
    machine.file(format!("{root}/{header}"), format!("#define CUDART_VERSION  {major}040\n"));
    machine.file(format!("{root}/lib/{soname}"), elf(X86_64, &soname, &[], &[]));
}

#[test]
fn each_install_gives_its_version_and_every_include_folder() {
    let (cu13, cu12) = (format!("{NVIDIA}/cu13"), format!("{NVIDIA}/cuda_runtime"));
    for (root, major, more) in [
        ("usr/local/cuda", 12, &[][..]),
        ("usr/local/cuda-13.4", 13, &["include/cccl"]),
        ("env/targets/x86_64-linux", 13, &["include/cccl"]),
        (&cu13, 13, &["include/cccl"]),
        (&cu12, 12, &["../cuda_nvcc/include", "../cuda_cccl/include"]),
    ] {
        let machine = Machine::new();
        runtime(&machine, root, major);
        let real = |below: &&str| machine.path(root).join(below).canonicalize().unwrap();
        for below in more {
            machine.file(format!("{root}/{below}/header"), "");
        }
        let install = Search::new(&CUDA).find(&machine.env(&[("CONDA_PREFIX", "env")])).unwrap();
        assert_eq!(install.version(), format!("{major}.4").parse().ok());
        let found: Vec<_> =
            install.include_dirs().iter().flat_map(|it| it.canonicalize()).collect();
        assert_eq!(found, ["include"].iter().chain(more).map(real).collect::<Vec<_>>());
    }
}
