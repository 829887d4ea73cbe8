//! What a Python would import, worked out from its files.

use std::{env, process::Command};

use mlfind_core::{Environment, Target, sdk::TENSORFLOW, search::Search};

use crate::{binaries::*, machine::*};

const SITE: &str = "lib/python3.12/site-packages";
const ISOLATED: &str = "version = 3.12.4\ninclude-system-site-packages = false\n";

fn wheel(machine: &Machine, packages: &str) {
    let file = "libtensorflow_cc.so.2";
    machine.file(format!("{packages}/tensorflow/{file}"), elf(X86_64, file, &[], &[]));
}

fn venv(machine: &Machine, prefix: &str, config: &str) {
    machine.file(format!("{prefix}/pyvenv.cfg"), config).file(format!("{prefix}/bin/python3"), "");
    machine.file(format!("{prefix}/{SITE}/README"), "");
}

/// The directory of packages that the wheel is taken from, and the rule.
fn found(machine: &Machine, env: &Environment) -> String {
    let Ok(install) = Search::new(&TENSORFLOW).find(env) else { return "none".to_owned() };
    let packages = real(install.lib_dir().unwrap().parent().unwrap());
    machine.shorten(&format!("{} ({})", packages.display(), install.origin()))
}

#[test]
fn a_layered_environment_reaches_the_projects_through_a_pth_file() {
    let machine = Machine::new();
    wheel(&machine, &format!("project/{SITE}"));
    venv(&machine, "layer", ISOLATED);
    let below = machine.path(format!("project/{SITE}")).display().to_string();
    for text in [
        format!("import site; site.addsitedir(\"/gone\"); site.addsitedir({below:?})\n"),
        format!("\u{feff}# A comment\r\n\r\n{below}/ \r\n"),
        format!(
            "import site; site.addsitedir(__import__(\"os\").fsdecode(b\"{}\"))",
            below.as_bytes().escape_ascii()
        ),
        format!("../../../../project/{SITE}"),
    ] {
        machine.file(format!("layer/{SITE}/overlay.pth"), &text);
        for name in ["VIRTUAL_ENV", "MLFIND_PATH"] {
            let expected = format!("project/{SITE} ({name})");
            assert_eq!(found(&machine, &machine.env(&[(name, "layer")])), expected, "{text}");
        }
    }
}

#[test]
#[cfg(unix)]
fn pth_files_that_loop_or_block_do_no_harm() {
    let machine = Machine::new();
    venv(&machine, "venv", ISOLATED);
    let site = machine.path(format!("venv/{SITE}"));
    machine.file(site.join("loop.pth"), format!("import site; site.addsitedir({site:?})\n.\n..\n"));
    machine.file(site.join("noise.pth"), b"import \xff addsitedir('\n\0");
    assert!(Command::new("mkfifo").arg(site.join("pipe.pth")).status().unwrap().success());
    assert_eq!(found(&machine, &machine.env(&[("VIRTUAL_ENV", "venv")])), "none");
}

#[test]
#[cfg_attr(windows, ignore = "Wine lists the whole directory for each file that it creates")]
fn twenty_thousand_pth_files_are_all_read() {
    let machine = Machine::new();
    venv(&machine, "venv", ISOLATED);
    for at in 10_000..30_000 {
        machine.file(format!("venv/{SITE}/{at}.pth"), format!("../../../../source/{at}"));
        std::fs::create_dir_all(machine.path(format!("source/{at}"))).unwrap();
    }
    wheel(&machine, "source/29999");
    let env = Environment::empty(Target::new(LINUX)).with_var("VIRTUAL_ENV", machine.path("venv"));
    assert_eq!(found(&machine, &env), "source/29999 (VIRTUAL_ENV)");
}

#[test]
fn the_user_site_is_left_out_where_python_would_leave_it_out() {
    let machine = Machine::new();
    wheel(&machine, &format!("home/.local/{SITE}"));
    wheel(&machine, &format!("base/{SITE}"));
    wheel(&machine, &format!("conda/{SITE}"));
    wheel(&machine, "home/.local/lib/python3.13/site-packages");
    let env = |variables: &[_]| machine.env(&[&[("HOME", "home")], variables].concat());
    let conda = [("CONDA_PREFIX", "conda")];
    assert_eq!(found(&machine, &env(&conda)), format!("home/.local/{SITE} (CONDA_PREFIX)"));
    let moved = env(&[conda[0], ("PYTHONUSERBASE", "base")]);
    assert_eq!(found(&machine, &moved), format!("base/{SITE} (CONDA_PREFIX)"));
    let without = env(&conda).with_var("PYTHONNOUSERSITE", "1");
    assert_eq!(found(&machine, &without), format!("conda/{SITE} (CONDA_PREFIX)"));

    assert_eq!(found(&machine, &env(&[])), "home/.local/lib/python3.13/site-packages (HOME)");
    assert_eq!(found(&machine, &env(&[]).with_var("PYTHONNOUSERSITE", "1")), "none");
}

#[test]
#[ignore = "needs Python's venv module, which ci/test installs"]
fn the_order_is_the_one_that_a_real_python_imports_in() {
    let machine = Machine::new();
    let python = |program: &std::path::Path, arguments: &[&str]| {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .current_dir(machine.path(""))
            .env("PYTHONPATH", machine.path("listed"));
        let output = command
            .env("PYTHONUSERBASE", machine.path("user"))
            .env_remove("PYTHONNOUSERSITE")
            .output();
        machine.shorten(String::from_utf8(output.unwrap().stdout).unwrap().trim())
    };
    python("python3".as_ref(), &["-m", "venv", "--without-pip", "--system-site-packages", "venv"]);
    let real = machine.path("venv/bin/python");
    let own = python(&real, &["-c", "import site; print(site.getsitepackages()[0])"]);
    let user = python(&real, &["-c", "import site; print(site.getusersitepackages())"]);
    machine
        .file(format!("{own}/a.pth"), "../../../../first")
        .file(format!("{own}/b.pth"), "../../../../second");
    let places = ["listed", &own, "first", "second", &user];
    for place in places {
        wheel(&machine, place);
        machine.file(format!("{place}/tensorflow/__init__.py"), "");
    }

    let variables = [("VIRTUAL_ENV", "venv"), ("PYTHONPATH", "listed"), ("PYTHONUSERBASE", "user")];
    for place in places {
        let imported = python(
            &real,
            &["-B", "-c", "import os, tensorflow; print(os.path.realpath(tensorflow.__path__[0]))"],
        );
        assert_eq!(imported, format!("{place}/tensorflow"));
        assert!(
            found(&machine, &machine.env(&variables)).starts_with(&format!("{place} (")),
            "{place}"
        );
        std::fs::remove_dir_all(machine.path(imported)).unwrap();
    }
}

#[test]
fn the_base_pythons_packages_count_only_where_the_venv_includes_them() {
    let machine = Machine::new();
    wheel(&machine, "base/local/lib/python3.12/dist-packages");
    machine.file("base/bin/python3", "");
    let home =
        format!("home = {}\r\nversion_info = 3.12.4\r\n", machine.path("base/bin").display());
    for (setting, expected) in
        [("True", "base/local/lib/python3.12/dist-packages (VIRTUAL_ENV)"), ("false", "none")]
    {
        venv(&machine, "venv", &format!("{home}include-system-site-packages = {setting}"));
        assert_eq!(found(&machine, &machine.env(&[("VIRTUAL_ENV", "venv")])), expected);
    }
}

#[test]
fn the_systems_packages_are_found_without_an_interpreter() {
    for packages in [
        "usr/local/lib/python3.11/dist-packages",
        "usr/lib/python3/dist-packages",
        "usr/local/lib/python3.13/site-packages",
        "usr/local/lib64/python3.9/site-packages",
    ] {
        let machine = Machine::new();
        wheel(&machine, packages);
        assert_eq!(found(&machine, &machine.env(&[])), format!("{packages} (system folder)"));
    }
}

#[test]
fn a_venv_that_is_only_on_path_beats_the_system_and_another_python_does_not() {
    let machine = Machine::new();
    venv(&machine, "python", ISOLATED);
    machine.library("python/lib", "3.2").install("usr", "2.6.3");
    let env = machine.env(&[("PATH", "python/bin")]);
    assert_eq!(
        machine.found(&env),
        "3.2 python/lib/libdnnl.so.3 (python3 on PATH), without headers"
    );
    std::fs::remove_file(machine.path("python/pyvenv.cfg")).unwrap();
    assert_eq!(machine.found(&env), "2.6.3 usr/lib/libdnnl.so.2 (system folder)");
}

#[test]
fn a_later_python_on_path_is_searched_and_the_error_names_the_first() {
    let machine = Machine::new();
    for prefix in ["first", "second"] {
        machine
            .file(format!("{prefix}/bin/python3"), "")
            .file(format!("{prefix}/{SITE}/README"), "");
    }
    let path = env::join_paths(["first/bin", "second/bin"].map(|it| machine.path(it))).unwrap();
    let env = Environment::empty(Target::new(LINUX)).with_var("PATH", path);
    let error = Search::new(&TENSORFLOW).version("=0.0.0").find(&env).unwrap_err().to_string();
    assert!(machine.shorten(&error).contains("first/bin/python3 (python3 on PATH)"), "{error}");
    assert!(!error.contains("second/"), "{error}");
    wheel(&machine, &format!("second/{SITE}"));
    assert_eq!(found(&machine, &env), format!("second/{SITE} (python3 on PATH)"));
}

#[test]
fn a_pyenv_shim_leads_to_the_selected_version_without_being_run() {
    let machine = Machine::new();
    machine.file("pyenv/shims/python3", "").file("pyenv/version", "3.12.9\r\n");
    for version in ["3.12.9", "3.12.10", "3.12.2"] {
        machine.file(format!("pyenv/versions/{version}/bin/python3"), "");
        wheel(&machine, &format!("pyenv/versions/{version}/{SITE}"));
    }
    let env = || machine.env(&[("PYTHON_EXECUTABLE", "pyenv/shims/python3")]);
    machine.file("project/.python-version", "3.12.2");
    for (env, version) in [
        (env(), "3.12.9"),
        (env().with_var("PYENV_VERSION", "3.12"), "3.12.10"),
        (env().with_project(machine.path("project")), "3.12.2"),
    ] {
        assert_eq!(
            found(&machine, &env),
            format!("pyenv/versions/{version}/{SITE} (PYTHON_EXECUTABLE)")
        );
    }
}

#[test]
fn a_wheel_with_incomplete_metadata_still_has_its_version() {
    for (file, text, version) in [
        ("tensorflow_cpu-2.20.0.dist-info/METADATA", "", "2.20.0"),
        ("tensorflow-2.20.0rc1.dist-info/RECORD", "", "2.20.0"),
        ("tensorflow-2.20.0-py3.12.egg-info/PKG-INFO", "", "2.20.0"),
        (
            "tensorflow-unknown.dist-info/METADATA",
            "Name: tensorflow\r\nVersion: 2.20.0\r\n",
            "2.20.0",
        ),
        ("tensorflow.egg-info/PKG-INFO", "Version: 2.20.0", "2.20.0"),
        ("README", "", "2"),
    ] {
        let machine = Machine::new();
        wheel(&machine, &format!("venv/{SITE}"));
        machine.file(format!("venv/{SITE}/{file}"), text);
        machine.file(format!("venv/{SITE}/tensorflow_estimator-2.15.0.dist-info/METADATA"), "");
        let install = Search::new(&TENSORFLOW).find(&machine.env(&[("VIRTUAL_ENV", "venv")]));
        assert_eq!(install.unwrap().version(), version.parse().ok(), "{file}");
    }
}

#[test]
fn pip_install_with_a_target_folder_is_found_through_pythonpath() {
    let machine = Machine::new();
    machine.install("vendored", "3.2.0").install("usr", "2.6.3");
    let env = machine.env(&[("PYTHONPATH", "vendored")]);
    assert_eq!(machine.found(&env), "3.2.0 vendored/lib/libdnnl.so.3 (PYTHONPATH)");
}

#[test]
fn packages_stand_for_a_library_in_their_prefix_only_if_a_wheel_put_it_there() {
    let machine = Machine::new();
    venv(&machine, "venv", ISOLATED);
    machine.install("venv", "3.8.0").install("ros", "3.0.0").file(format!("ros/{SITE}/README"), "");
    let env = machine.env(&[("VIRTUAL_ENV", "venv"), ("PYTHONPATH", &format!("ros/{SITE}"))]);
    assert_eq!(machine.found(&env), "3.8.0 venv/lib/libdnnl.so.3 (VIRTUAL_ENV)");
    machine.file(format!("ros/{SITE}/onednn_cpu_gomp-2023.2.0.dist-info/RECORD"), "");
    assert_eq!(machine.found(&env), "3.0.0 ros/lib/libdnnl.so.3 (PYTHONPATH)");
}
