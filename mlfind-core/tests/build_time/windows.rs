//! What the search and its advice do differently on Windows.

use mlfind_core::{
    Environment,
    internal::shell,
    sdk::{CUDA, NVSHMEM, ONEDNN, OPENCL, Sdk, TENSORFLOW, TENSORRT},
    search::Search,
};

use crate::{binaries::*, machine::*};

fn failure(sdk: &'static Sdk, env: &Environment) -> String {
    Search::new(sdk).find(env).unwrap_err().to_string()
}

#[test]
fn the_home_is_userprofile_even_in_git_bash() {
    let machine = Machine::new();
    machine
        .file("profile/sdk/bin/dnnl.dll", pe_x86_64())
        .file("home/sdk/bin/dnnl.dll", pe_x86_64());
    let env = machine.env_of(WINDOWS, &[("HOME", "home"), ("USERPROFILE", "profile")]);
    let install = find(&env.with_var("ONEDNN_ROOT", "~/sdk")).unwrap();
    assert_eq!(install.path(), machine.path("profile/sdk/bin/dnnl.dll"));
}

#[test]
fn no_unix_folder_is_searched() {
    let machine = Machine::new();
    for dir in ["opt/onednn/bin", "opt/intel/oneapi/dnnl/latest/bin", "usr/local/bin", "brew/bin"] {
        machine.file(format!("{dir}/dnnl.dll"), pe_x86_64());
    }
    machine
        .file("usr/local/lib/python3.12/site-packages/tensorrt_libs/nvinfer_10.dll", pe_x86_64());
    machine.file("usr/include/CL/cl.h", "").file("Windows/System32/OpenCL.dll", pe_x86_64());
    let env = machine.env_of(WINDOWS, &[("HOMEBREW_PREFIX", "brew")]);
    for sdk in [&ONEDNN, &TENSORRT] {
        assert_eq!(Search::new(sdk).find(&env).unwrap_err().rejected(), []);
    }
    assert!(!Search::new(&OPENCL).find(&env).unwrap().has_headers());
}

#[test]
fn the_stores_alias_does_not_hide_the_real_python() {
    let machine = Machine::new();
    for file in ["WindowsApps/python.exe", "WindowsApps/python3.exe", "venv/Scripts/python.exe"] {
        machine.file(file, "");
    }
    machine.file("venv/pyvenv.cfg", "").file("venv/Library/bin/dnnl.dll", pe_x86_64());
    let on_path = |dirs: &[&str]| {
        let list = std::env::join_paths(dirs.iter().map(|dir| machine.path(dir))).unwrap();
        Environment::empty(mlfind_core::Target::new(WINDOWS)).with_var("Path", list)
    };
    // The environment's copy has to come before one that is merely on `PATH`.
    machine.file("other/dnnl.dll", pe_x86_64());
    let install = find(&on_path(&["WindowsApps", "other", "venv/Scripts"])).unwrap();
    assert_eq!(install.path(), machine.path("venv/Library/bin/dnnl.dll"));
    assert!(!failure(&ONEDNN, &on_path(&["WindowsApps"])).contains("didn't tell"));
}

#[test]
fn messages_have_nvidias_real_file_names() {
    let machine = Machine::new();
    machine.file("empty/file", "");
    let env = machine.env_of(WINDOWS, &[("TENSORRT_ROOT", "empty")]);
    assert!(failure(&TENSORRT, &env).contains("no nvinfer_*.dll or tensorrt_rtx_*.dll or "));
}

#[test]
fn advice_is_for_powershell_and_offers_the_wheels_that_have_a_dll() {
    let env = Machine::new().env_of(WINDOWS, &[]);
    for sdk in [&CUDA, &NVSHMEM, &ONEDNN, &OPENCL, &TENSORFLOW, &TENSORRT] {
        let message = failure(sdk, &env);
        let unix = ["sudo ", "export ", "unset ", "brew ", " && ", "/usr", "/opt"];
        assert!(!unix.iter().any(|it| message.contains(it)), "{message}");
    }
    assert!(
        failure(&ONEDNN, &env).contains("pip install onednn-cpu-vcomp onednn-devel-cpu-vcomp\n")
    );
    let command = shell::set_variable(&env, "ROOT", "C:\\it's $x \u{2019}".as_ref());
    assert_eq!(command, "$env:ROOT = 'C:\\it''s $x \u{2019}\u{2019}'");
}

#[test]
fn tensorflows_wheel_is_not_taken_for_a_broken_copy() {
    let (machine, wheel) = (Machine::new(), "venv/Lib/site-packages/tensorflow");
    for file in ["__init__.py", "include/tensorflow/c/c_api.h"] {
        machine.file(format!("{wheel}/{file}"), "");
    }
    machine.file(format!("{wheel}/tensorflow_cc.2.dll"), pe_x86_64());
    for name in ["VIRTUAL_ENV", "TENSORFLOW_ROOT"] {
        let error =
            Search::new(&TENSORFLOW).find(&machine.env_of(WINDOWS, &[(name, "venv")])).unwrap_err();
        let [rejection] = error.rejected() else { panic!("{error}") };
        assert!(
            !rejection.reason.is_damage() && rejection.to_string().ends_with("inside Python only")
        );
    }
}
