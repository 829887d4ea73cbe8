//! NVSHMEM's installs.

use mlfind_core::{
    Environment,
    nvshmem::Nvshmem,
    sdk::NVSHMEM,
    search::{Error, Install, Search},
};

use crate::{binaries::*, cuda, machine::*};

const PACKAGES: &str = "env/lib/python3.12/site-packages";
const HPC_SDK: &str = "opt/nvidia/hpc_sdk/Linux_x86_64/25.9/comm_libs";

fn install(machine: &Machine, include: &str, lib: &str) {
    let macros = "#define NVSHMEM_MAJOR_VERSION 1\n#define NVSHMEM_VENDOR_MAJOR_VERSION 3\n\
                  #define NVSHMEM_VENDOR_MINOR_VERSION 4\n#define NVSHMEM_VENDOR_PATCH_VERSION 5\n";
    machine.file(format!("{include}/nvshmem.h"), "");
    machine.file(format!("{include}/non_abi/nvshmem_version.h"), macros);
    for file in ["libnvshmem_host.so.3", "nvshmem_bootstrap_uid.so.3"] {
        machine.file(format!("{lib}/{file}"), elf(X86_64, file, &[], &[]));
    }
    machine.file(format!("{lib}/libnvshmem_device.a"), archive(&[], &elf(X86_64, "", &[], &[])));
}

fn search(env: &Environment) -> Result<Install, Error> {
    Search::new(&NVSHMEM).find(env)
}

#[test]
fn each_install_gives_its_release_its_parts_and_its_cuda() {
    let under = |root: &str| (format!("{root}/include"), format!("{root}/lib"));
    let packaged = |include, lib| (format!("usr/include/{include}"), format!("{lib}/nvshmem/12"));
    for ((include, lib), cuda) in [
        (under(&format!("{PACKAGES}/nvidia/nvshmem")), Some(13)),
        (under("env"), None),
        (under("usr/local"), None),
        (under("usr/local/nvshmem"), None),
        (under("opt/libnvshmem-linux-x86_64-3.4.5_cuda12-archive"), Some(12)),
        (under(&format!("{HPC_SDK}/nvshmem")), None),
        (under(&format!("{HPC_SDK}/13.0/nvshmem")), Some(13)),
        (packaged("nvshmem_12", DEBIAN_LIB), Some(12)),
        (packaged("nvshmem", DEBIAN_LIB), Some(12)),
        (packaged("nvshmem_12", "usr/lib64"), Some(12)),
    ] {
        let machine = Machine::new();
        install(&machine, &include, &lib);
        machine.file(format!("{PACKAGES}/nvidia_nvshmem_cu13-3.4.5.dist-info/RECORD"), "");
        let found = search(&machine.env(&[("CONDA_PREFIX", "env")])).unwrap();
        assert_eq!((found.version(), found.built_for()), ("3.4.5".parse().ok(), cuda), "{lib}");
        assert_eq!(found.include_dirs(), [machine.path(&include)]);

        let (found, beside) = (Nvshmem::new(found), |file| machine.path(&lib).join(file));
        assert_eq!(found.device_archive().unwrap(), beside("libnvshmem_device.a"));
        assert_eq!(found.plugins(), [beside("nvshmem_bootstrap_uid.so.3")]);
    }
}

#[test]
fn of_the_packages_for_two_cuda_majors_the_one_for_the_cuda_found_is_taken() {
    for major in [12, 13] {
        let machine = Machine::new();
        for it in [12, 13] {
            install(
                &machine,
                &format!("usr/include/nvshmem_{it}"),
                &format!("{DEBIAN_LIB}/nvshmem/{it}"),
            );
        }
        // `update-alternatives` has chosen the other one.
        let other = 25 - major;
        machine.link("usr/include/nvshmem", &format!("nvshmem_{other}"));
        let library = format!("nvshmem/{other}/libnvshmem_host.so.3");
        machine.link(&format!("{DEBIAN_LIB}/libnvshmem_host.so.3"), &library);
        cuda::runtime(&machine, "usr/local/cuda", major);

        for variables in [&[][..], &[("NVSHMEM_HOME", "usr")]] {
            let found = search(&machine.env(variables)).unwrap();
            assert_eq!(found.built_for(), Some(major));
            assert_eq!(
                found.include_dirs(),
                [machine.path(format!("usr/include/nvshmem_{major}"))]
            );
        }
        let mixed = [
            ("NVSHMEM_INCLUDE_DIR", "usr/include/nvshmem_12"),
            ("NVSHMEM_LIB_DIR", &format!("{DEBIAN_LIB}/nvshmem/13")),
        ];
        let said = search(&machine.env(&mixed)).unwrap_err().to_string();
        assert!(said.contains("is for CUDA 13, but the headers in"), "{said}");
    }
}

#[test]
fn missing_cuda_headers_and_those_of_another_major_are_blamed_on_cuda() {
    let machine = Machine::new();
    install(&machine, "usr/include/nvshmem_12", "usr/lib64/nvshmem/12");
    let env = machine.env(&[]);
    let cuda = || Nvshmem::new(search(&env).unwrap()).cuda().find(&env);
    let said = cuda().unwrap_err().to_string();
    assert!(said.starts_with("no usable CUDA was found") && said.contains("pip install"), "{said}");
    cuda::runtime(&machine, "usr/local/cuda", 13);
    assert!(
        cuda().unwrap_err().to_string().contains("is version 13.4, and the build requires ^12")
    );
    cuda::runtime(&machine, "usr/local/cuda-12.4", 12);
    assert_eq!(cuda().unwrap().root().unwrap(), machine.path("usr/local/cuda-12.4"));
}

#[test]
fn a_path_in_code_comes_before_the_variable_and_that_before_the_cmake_package() {
    let machine = Machine::new();
    install(&machine, "code/include", "code/lib");
    install(&machine, "home/include", "home/lib");
    install(&machine, "package/headers", "package/binaries");
    let up = "get_filename_component(_IMPORT_PREFIX \"${_IMPORT_PREFIX}\" PATH)\n".repeat(3);
    let properties = "INTERFACE_INCLUDE_DIRECTORIES \"${_IMPORT_PREFIX}/headers\"\n\
                      IMPORTED_LOCATION_RELEASE \"${_IMPORT_PREFIX}/binaries/libnvshmem_host.so.3\"";
    machine.file("package/lib/cmake/nvshmem/NVSHMEMHostTargets.cmake", up + properties);

    let variables = [("CMAKE_PREFIX_PATH", "package"), ("NVSHMEM_HOME", "home")];
    let in_code = Search::new(&NVSHMEM).root(machine.path("code")).find(&machine.env(&variables));
    let found = [in_code, search(&machine.env(&variables)), search(&machine.env(&variables[..1]))];
    let roots = found.map(|it| it.unwrap().root().unwrap().to_owned());
    assert_eq!(roots, ["code", "home", "package"].map(|it| machine.path(it)));
}

#[test]
fn other_systems_are_told_that_it_is_unsupported() {
    for triple in ["aarch64-apple-darwin", "x86_64-pc-windows-msvc"] {
        let said = search(&Machine::new().env_of(triple, &[])).unwrap_err().to_string();
        assert!(said.contains("unsupported on this system"), "{said}");
    }
}

#[test]
fn a_library_of_a_later_minor_version_fits_the_headers_and_an_earlier_one_does_not() {
    for (version, fits) in [("3.9.1", true), ("3.4.0", true), ("3.3.9", false), ("4.0.0", false)] {
        let machine = Machine::new();
        install(&machine, "headers", "unused");
        machine.file(format!("lib/libnvshmem_host.so.{version}"), elf(X86_64, "", &[], &[]));
        let env = machine.env(&[("NVSHMEM_INCLUDE_DIR", "headers"), ("NVSHMEM_LIB_DIR", "lib")]);
        assert_eq!(
            search(&env).ok().and_then(|it| it.version()),
            version.parse().ok().filter(|_| fits)
        );
    }
}

#[test]
fn bitcode_is_found_for_each_architecture_where_there_is_no_single_file() {
    let machine = Machine::new();
    install(&machine, "usr/local/include", "usr/local/lib");
    let file = |ending: &str| machine.path(format!("usr/local/lib/libnvshmem_device_sm_{ending}"));
    for ending in ["100.bc", "90.bc", "90.ltoir", "x.bc"] {
        machine.file(file(ending), "");
    }
    let found = Nvshmem::new(search(&machine.env(&[])).unwrap());
    assert_eq!(found.device_bitcode(), None);
    assert_eq!(
        found.device_bitcode_by_architecture(),
        [(90, file("90.bc")), (100, file("100.bc"))]
    );
}

#[test]
fn kernels_need_the_device_library_of_the_headers_own_release() {
    let machine = Machine::new();
    install(&machine, "headers", "lib");
    let env = machine.env(&[("NVSHMEM_INCLUDE_DIR", "headers"), ("NVSHMEM_LIB_DIR", "lib")]);
    let complaint = || Nvshmem::for_kernels().find(&env).unwrap_err().to_string();
    Nvshmem::for_kernels().find(&env).unwrap();

    let host = machine.path("lib/libnvshmem_host.so.3");
    std::fs::rename(&host, host.with_extension("3.9.1")).unwrap();
    assert!(complaint().contains("of 3.9.1 with the headers of 3.4.5"), "{}", complaint());
    std::fs::remove_file(machine.path("lib/libnvshmem_device.a")).unwrap();
    assert!(complaint().contains("has no device library"), "{}", complaint());
}
