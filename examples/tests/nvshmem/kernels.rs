//! The builder of kernels, with the real nvcc and device library.

use std::{fs, path::Path};

use elf::{ElfBytes, abi, endian::LittleEndian};
use mlfind_core::{
    Environment,
    build::Script,
    nvshmem::{Kernels, Nvshmem},
    sdk::CUDA,
    search::Search,
};
use tempfile::TempDir;

use crate::{Inapplicable, Outcome};

crate::tests![
    the_examples_kernels_link_with_all_that_nvshmem_looks_for,
    by_default_a_module_serves_every_gpu_that_the_device_library_does,
    sources_call_each_other_and_every_header_is_watched,
    errors_and_warnings_arrive_whole,
];

/// A package whose build script has found the NVSHMEM in this process.
struct Package {
    script: Script,
    nvshmem: Nvshmem,
    folder: TempDir,
}

impl Package {
    fn new() -> Result<Self, Inapplicable> {
        let folder = tempfile::Builder::new().prefix("user's paquet é #").tempdir().unwrap();
        let env = Environment::current()
            .with_var("OUT_DIR", folder.path().join("out"))
            .with_var("CARGO_MANIFEST_DIR", folder.path())
            .with_var("NUM_JOBS", "2")
            .with_var("NVSHMEM_CUDA_ARCHS", "");
        let cuda = Search::new(&CUDA).find(&env).ok();
        if !cuda.is_some_and(|it| it.root().is_some_and(|root| root.join("bin/nvcc").is_file())) {
            return Err(Inapplicable("there is no nvcc"));
        }
        let mut script = Script::new(env);
        let install =
            script.find(&Nvshmem::for_kernels().root(nvshmem_sys::load().unwrap().path()));
        let install = install.map_err(|_| Inapplicable("the device library isn't installed"))?;
        Ok(Self { script, nvshmem: Nvshmem::new(install), folder })
    }

    fn write(&self, file: &str, text: &str) {
        let path = self.folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// The module, with its code left readable.
    fn build(&mut self, kernels: &Kernels) -> Result<Vec<u8>, String> {
        let module =
            kernels.clone().nvcc_flag("--no-compress").build(&mut self.script, &self.nvshmem);
        module.map(|path| fs::read(path).unwrap()).map_err(|error| error.to_string())
    }
}

/// One architecture's code.
struct Cubin<'a>(ElfBytes<'a, LittleEndian>);

impl<'a> Cubin<'a> {
    fn all_in(module: &'a [u8]) -> Vec<Self> {
        let starts = (0..module.len()).filter(|at| module[*at..].starts_with(&abi::ELFMAGIC));
        starts.map(|at| Self(ElfBytes::minimal_parse(&module[at..]).unwrap())).collect()
    }

    fn architecture(&self) -> u32 {
        let flags = self.0.ehdr.e_flags;
        if self.0.ehdr.abiversion >= 8 { flags >> 8 & 0xff } else { flags & 0xff }
    }

    fn symbols(&self) -> impl Iterator<Item = (&'a str, elf::symbol::Symbol)> {
        let (symbols, names) = self.0.symbol_table().unwrap().unwrap();
        symbols.into_iter().map(move |it| (names.get(it.st_name as usize).unwrap(), it))
    }

    /// The code of a function, or the initial value of a variable.
    #[track_caller]
    fn contents(&self, name: &str) -> &'a [u8] {
        let Some((_, symbol)) = self.symbols().find(|it| it.0 == name) else { panic!("no {name}") };
        let section = self.0.section_headers().unwrap().get(symbol.st_shndx.into()).unwrap();
        let (bytes, _) = self.0.section_data(&section).unwrap();
        &bytes[symbol.st_value as usize..][..symbol.st_size as usize]
    }
}

fn the_examples_kernels_link_with_all_that_nvshmem_looks_for() -> Outcome {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("nvshmem_kernel/kernels/ring.cu");
    let module = Package::new()?.build(&Kernels::new("ring").files([source]).architectures([90]));
    let module = module.unwrap();
    let [cubin] = &Cubin::all_in(&module)[..] else { panic!("there isn't just one cubin") };
    assert_eq!((cubin.architecture(), cubin.0.ehdr.e_type), (90, abi::ET_EXEC));
    for name in ["go_round", "take_step", "nvshmemi_device_state_d"] {
        assert!(cubin.contents(name).len() > 500, "{name}");
    }
    let release = nvshmem_sys::load().unwrap().version();
    let stated = [release.major(), release.minor(), release.patch()].map(u32::to_le_bytes);
    assert_eq!(cubin.contents("nvshmemi_device_lib_version_d"), stated.concat());
    // The driver supplies a few functions, such as `vprintf`.
    let undefined =
        cubin.symbols().filter(|(name, it)| it.is_undefined() && name.contains("nvshmem"));
    assert_eq!(undefined.map(|it| it.0).collect::<Vec<_>>(), [""; 0]);
    Ok(())
}

fn by_default_a_module_serves_every_gpu_that_the_device_library_does() -> Outcome {
    let mut package = Package::new()?;
    package.write("kernels/plain.cu", r#"extern "C" __global__ void plain(int *it) { *it = 1; }"#);
    let module = package.build(&Kernels::new("plain")).unwrap();
    let cubins = Cubin::all_in(&module);
    let architectures: Vec<_> = cubins.iter().map(Cubin::architecture).collect();
    assert!(architectures.contains(&80) && architectures.contains(&90), "{architectures:?}");
    if package.nvshmem.install().built_for() == Some(13) {
        assert_eq!(architectures, [75, 80, 89, 90, 100, 120]);
    }
    assert!(cubins.iter().all(|it| !it.contents("nvshmemi_device_state_d").is_empty()));
    Ok(())
}

fn sources_call_each_other_and_every_header_is_watched() -> Outcome {
    let mut package = Package::new()?;
    let caller = "#include \"near.cuh\"\n#include <far.cuh>\n\
        #if __CUDA_ARCH__ == 800\n#include \"ampere.cuh\"\n#elif __CUDA_ARCH__ == 900\n#include \"hopper.cuh\"\n#endif\n\
        extern \"C\" __global__ void call(int *it) { *it = twice(*it); }";
    package.write("src/caller.cu", caller);
    package.write("src/callee.cu", "__device__ int twice(int it) { return FACTOR * it; }");
    package.write("src/near.cuh", "__device__ int twice(int);\r\n");
    let headers = ["my headers/far.cuh", "src/ampere.cuh", "src/hopper.cuh"];
    headers.iter().for_each(|header| package.write(header, ""));
    let kernels = Kernels::new("two").files(["src/caller.cu", "src/callee.cu"]);
    let kernels = kernels.include_dir("my headers").architectures(["sm_80", "90a"]);
    let module = package.build(&kernels.nvcc_flag("-DFACTOR=2").nvcc_flag("-std=c++20")).unwrap();
    let cubins = Cubin::all_in(&module);
    assert_eq!(cubins.iter().map(Cubin::architecture).collect::<Vec<_>>(), [80, 90]);
    assert!(!cubins[0].contents("_Z5twicei").is_empty());

    let directives = package.script.directives();
    for file in headers.iter().chain(&["src/caller.cu", "src/callee.cu", "src/near.cuh"]) {
        let line =
            format!("cargo::rerun-if-changed={}", package.folder.path().join(file).display());
        assert!(directives.contains(&line), "no {line} in {directives:#?}");
    }
    assert!(!directives.concat().contains("cargo::warning"), "{directives:#?}");
    Ok(())
}

fn errors_and_warnings_arrive_whole() -> Outcome {
    let (mut package, kernels) = (Package::new()?, Kernels::new("bad").architectures([90]));
    assert!(package.build(&kernels).unwrap_err().contains("kernels/bad.cu\nCreate that file"));
    for (source, parts) in [
        (
            "__device__ int a = first;\n__device__ int b = second;",
            ["can't build the module bad", "bad.cu(1): error", "int b = second;"],
        ),
        (
            "__device__ void absent();\n__global__ void call() { absent(); }",
            [
                "can't build the module bad",
                "Undefined reference to '_Z6absentv'",
                "machine code for sm_",
            ],
        ),
    ] {
        package.write("kernels/bad.cu", source);
        let message = package.build(&kernels).unwrap_err();
        assert!(parts.iter().all(|part| message.contains(part)), "{message}");
    }
    package.write("kernels/bad.cu", "__global__ void idle() { int forgotten; }");
    package.build(&kernels).unwrap();
    let is_shown =
        |line: &String| line.starts_with("cargo::warning=") && line.contains("forgotten");
    assert!(package.script.directives().iter().any(is_shown));
    Ok(())
}
