//! TensorFlow's installs, and what is learned of them.

use mlfind_core::{
    Environment, Target,
    build::{Api, Script, SysCrate},
    search::{Library, Search},
    tensorflow::TensorFlow,
};

use crate::{binaries::*, machine::*};

const PACKAGES: &str = "venv/lib/python3.12/site-packages";
const VENV: (&str, &str) = ("VIRTUAL_ENV", "venv");
const NEW_ABI: &str = "_ZN10tensorflow2OpENSt7__cxx1112basic_stringE";

/// From 2.20 on, they state no version.
fn headers(machine: &Machine, folder: &str, version: &str) {
    let define = |(name, part)| format!("#define TF_{name}_VERSION {part}\n");
    let parts = ["MAJOR", "MINOR", "PATCH"].iter().zip(version.split('.'));
    let macros: String = parts.filter(|_| !version.starts_with("2.2")).map(define).collect();
    machine.file(format!("{folder}/tensorflow/c/c_api.h"), "");
    machine.file(format!("{folder}/tensorflow/core/framework/op.h"), "");
    machine.file(format!("{folder}/tensorflow/core/public/version.h"), macros);
}

fn library(machine: &Machine, folder: &str, name: &str, version: &str, exports: &[&str]) {
    let soname = format!("lib{name}.so.{}", &version[..1]);
    machine.file(format!("{folder}/lib{name}.so.{version}"), elf(X86_64, &soname, &[], exports));
}

fn wheel(machine: &Machine, distribution: &str, version: &str, names: &[&str]) {
    let (folder, major) = (format!("{PACKAGES}/tensorflow"), &version[..1]);
    headers(machine, &format!("{folder}/include"), version);
    names.iter().for_each(|name| library(machine, &folder, name, major, &[]));
    let entry = |name| format!("tensorflow/lib{name}.so.{major},sha256=x,1\r\n");
    let record: String = names.iter().map(entry).collect();
    machine.file(format!("{PACKAGES}/{distribution}-{version}.dist-info/RECORD"), record);
}

const BOTH: &[&str] = &["tensorflow_cc", "tensorflow_framework"];

/// The install, or the error.
fn outcome(machine: &Machine, search: Search, env: &Environment) -> String {
    machine.shorten(&search.find(env).map_or_else(|it| it.to_string(), |it| it.to_string()))
}

fn flags(machine: &Machine) -> Vec<String> {
    let install = TensorFlow::for_ops().find(&machine.env(&[VENV])).unwrap();
    let flags = TensorFlow::new(install).compile_flags();
    flags.iter().map(|flag| machine.shorten(flag.to_str().unwrap())).collect()
}

#[test]
fn a_wheel_of_any_distribution_gives_its_version_beside_a_shim_and_other_packages() {
    for name in ["tensorflow_cpu", "tensorflow_rocm", "tf_nightly", "intel_tensorflow"] {
        let machine = Machine::new();
        wheel(&machine, name, "2.22.1", BOTH);
        machine.file(format!("{PACKAGES}/tensorflow-2.99.0.dist-info/RECORD"), "");
        machine.file(format!("{PACKAGES}/tensorflow_io-0.37.1.dist-info/RECORD"), "io.py,,");
        for variable in [VENV, ("PYTHON_EXECUTABLE", "venv/bin/python")] {
            let install = TensorFlow::for_c_api().find(&machine.env(&[variable])).unwrap();
            assert_eq!(install.version(), "2.22.1".parse().ok(), "{name}");
            assert_eq!(install.libraries().iter().map(Library::name).collect::<Vec<_>>(), BOTH);
            assert!(install.has_headers());
        }
    }
}

#[test]
fn the_tarball_conda_and_arch_are_found() {
    for (include, lib, name) in [
        ("usr/local/include", "usr/local/lib", "tensorflow"),
        ("opt/libtensorflow-2.18/include", "opt/libtensorflow-2.18/lib", "tensorflow"),
        ("conda/include", "conda/lib", "tensorflow_cc"),
        ("usr/include/tensorflow", "usr/lib", "tensorflow_cc"),
    ] {
        let machine = Machine::new();
        machine.file(format!("{include}/tensorflow/c/c_api.h"), "");
        library(&machine, lib, name, "2.18.0", &[]);
        library(&machine, lib, "tensorflow_framework", "2.18.0", &[]);
        let env = machine.env(&[("CONDA_PREFIX", "conda")]);
        let install = TensorFlow::for_c_api().find(&env).unwrap();
        assert_eq!(install.version(), "2.18.0".parse().ok());
        assert_eq!(install.include_dirs(), [machine.path(include)]);

        let (tensorflow, main) = (TensorFlow::new(install), format!("{lib}/lib{name}.so.2.18.0"));
        assert_eq!(tensorflow.c_library(env.target()), Some(machine.path(main)));
        assert_eq!(tensorflow.cpp_library().is_some(), name == "tensorflow_cc");
        assert!(outcome(&machine, TensorFlow::for_ops(), &env).contains("has only the C headers"));
    }
}

#[test]
fn a_wheel_with_only_the_framework_serves_ops_and_says_why_not_the_bindings() {
    let machine = Machine::new();
    wheel(&machine, "tensorflow", "2.11.1", &["tensorflow_framework"]);
    let said = |search| outcome(&machine, search, &machine.env(&[VENV]));
    assert!(said(TensorFlow::for_ops()).starts_with("TensorFlow 2.11.1 at"));
    assert!(said(TensorFlow::for_c_api()).contains("has no C API: wheels up to 2.11"));
    assert!(said(TensorFlow::for_cpp_client()).contains("is not libtensorflow_cc"));
}

#[test]
fn releases_before_1_9_are_refused_and_versions_can_be_required() {
    for (version, required, is_found) in [
        ("1.8.0", "*", false),
        ("1.9.0", "*", true),
        ("7.0.0", "*", true),
        ("2.22.1", ">=2.21", true),
        ("2.22.1", "=2.22.0", false),
    ] {
        let machine = Machine::new();
        wheel(&machine, "tensorflow", version, BOTH);
        let found = TensorFlow::for_ops().version(required).find(&machine.env(&[VENV]));
        assert_eq!(found.is_ok(), is_found, "{version} {required}: {found:?}");
    }
}

#[test]
fn the_flags_follow_the_release_and_the_librarys_abi() {
    for (version, symbol, standard, abi, has_no_asserts) in [
        ("1.10.1", "old", 11, 0, false),
        ("1.11.0", "old", 11, 0, true),
        ("1.13.2", "old", 11, 0, true),
        ("1.14.0", "old", 11, 0, false),
        ("2.9.3", NEW_ABI, 14, 1, false),
        ("2.10.0", NEW_ABI, 17, 1, false),
    ] {
        let (machine, folder) = (Machine::new(), format!("{PACKAGES}/tensorflow"));
        wheel(&machine, "tensorflow", version, BOTH);
        library(&machine, &folder, "tensorflow_framework", &version[..1], &[symbol]);
        let flags = flags(&machine);
        for flag in [
            format!("-std=c++{standard}"),
            format!("-D_GLIBCXX_USE_CXX11_ABI={abi}"),
            format!("-DTENSORFLOW_ABI={abi}"),
            format!("-DTENSORFLOW_VERSION=\"{version}\""),
            format!("{folder}/include"),
        ] {
            assert!(flags.contains(&flag), "no {flag} in {flags:?}");
        }
        assert_eq!(flags.contains(&"-DNDEBUG".to_owned()), has_no_asserts, "{version}");
    }
}

#[test]
fn a_wheel_tells_whether_it_is_a_cuda_build() {
    for (text, expected) in [
        ("build_info = OrderedDict([('is_cuda_build', True), ('is_rocm_build', False)])", true),
        ("build_info = OrderedDict([('is_cuda_build', False), ('is_rocm_build', True)])", false),
        ("build_info = OrderedDict({'is_cuda_build': True, 'is_rocm_build': False})", true),
        ("is_cuda_build = True\r\n", true),
    ] {
        let machine = Machine::new();
        wheel(&machine, "tensorflow", "2.22.1", BOTH);
        machine.file(format!("{PACKAGES}/tensorflow/python/platform/build_info.py"), text);
        let install = TensorFlow::for_ops().find(&machine.env(&[VENV])).unwrap();
        assert_eq!(TensorFlow::new(install).is_cuda_build(), expected, "{text}");
    }
}

#[test]
fn a_client_is_linked_whole_on_request() {
    let machine = Machine::new();
    wheel(&machine, "tensorflow", "2.22.1", BOTH);
    let install = TensorFlow::for_cpp_client().find(&machine.env(&[VENV])).unwrap();
    let (tensorflow, folder) = (TensorFlow::new(install), format!("{PACKAGES}/tensorflow"));
    for whole in [false, true] {
        let flags = tensorflow.client_link_flags(&Target::new(LINUX), whole);
        assert_eq!(flags[0].to_str().unwrap().contains("--whole-archive"), whole);
        assert_eq!(flags.last().unwrap(), machine.path(&folder).as_os_str());
    }
}

const BUILD_DIR: (&str, &str) = ("TENSORFLOW_BUILD_DIR", "build");

/// Bazel's output, with its links to itself.
fn bazel_tree(machine: &Machine, version: &str) {
    library(machine, "cache/bin/tensorflow", "tensorflow_cc", version, &[]);
    machine.file("build/WORKSPACE", "").link("build/bazel-bin", "../cache/bin");
    machine.link("build/bazel-out", "../cache").link("cache/bin/up", "../../build");
    let file = format!("libtensorflow_cc.so.{version}");
    machine.link("cache/bin/tensorflow/libtensorflow_cc.so", &file);
}

#[test]
#[cfg(unix)]
fn a_bazel_tree_pairs_with_the_headers_of_a_wheel_that_fits_it() {
    for (version, has_headers) in [("2.22.1", true), ("2.19.0", false)] {
        let machine = Machine::new();
        bazel_tree(&machine, "2.22.1");
        wheel(&machine, "tensorflow", version, BOTH);
        let install = TensorFlow::for_c_api().find(&machine.env(&[BUILD_DIR, VENV])).unwrap();
        assert_eq!(install.lib_dir().unwrap(), machine.path("cache/bin/tensorflow"));
        assert_eq!(install.version(), "2.22.1".parse().ok());
        assert_eq!(install.has_headers(), has_headers);
    }
}

#[test]
#[cfg(unix)]
fn a_bazel_tree_with_no_library_or_several_is_an_error_that_lists_them() {
    let machine = Machine::new();
    wheel(&machine, "tensorflow", "2.22.1", BOTH);
    let said = || outcome(&machine, TensorFlow::for_c_api(), &machine.env(&[BUILD_DIR, VENV]));
    machine.file("build/README", "");
    assert!(said().contains("libtensorflow_cc.so at any depth"), "{}", said());

    bazel_tree(&machine, "2.22.1");
    library(&machine, "build/old", "tensorflow_cc", "2.19.0", &[]);
    for part in ["old/libtensorflow_cc.so.2.19.0", "libtensorflow_cc.so.2.22.1", "one of 2"] {
        assert!(said().contains(part), "{}", said());
    }
}

#[test]
#[cfg(unix)]
fn a_source_tree_of_the_same_release_adds_its_headers_and_can_be_required() {
    let machine = Machine::new();
    bazel_tree(&machine, "2.19.0");
    headers(&machine, "source", "2.19.0");
    headers(&machine, "other", "2.18.0");
    machine.file("source/third_party/xla/BUILD", "");
    let search = || TensorFlow::for_cpp_client().require_source();
    let with = |source| machine.env(&[BUILD_DIR, ("TENSORFLOW_SOURCE_DIR", source)]);

    let install = search().find(&with("source")).unwrap();
    let expected = ["source", "source/third_party/xla"].map(|it| machine.path(it));
    assert_eq!(
        (install.include_dirs(), install.source_dir()),
        (&expected[..], Some(&*expected[0]))
    );
    let said = outcome(&machine, search(), &with("other"));
    assert!(said.contains("2.18.0") && said.contains("TENSORFLOW_SOURCE_DIR"), "{said}");
    let said = outcome(&machine, search(), &machine.env(&[BUILD_DIR]));
    assert!(said.contains("Set TENSORFLOW_SOURCE_DIR"), "{said}");
}

#[test]
#[cfg(unix)]
fn a_function_that_an_older_release_has_in_another_form_is_not_linked() {
    let source = "// SDK version: 2.22.1\n\nfunctions! {\n    extern \"C\";\n\n    \
                  pub fn TF_Version();\n\n    pub fn TFE_GetConfigKeyValue();\n\n}\n";
    for (version, is_looked_up) in [("2.12.1", true), ("2.13.0", false)] {
        let machine = Machine::new();
        wheel(&machine, "tensorflow", version, BOTH);
        let (folder, exports) =
            (format!("{PACKAGES}/tensorflow"), ["TF_Version", "TFE_GetConfigKeyValue"]);
        BOTH.iter().for_each(|name| library(&machine, &folder, name, "2", &exports));
        let env = machine.env(&[VENV, ("OUT_DIR", "out")]).with_var("TENSORFLOW_LINK", "link");
        let mut script = Script::new(env);
        let sys = SysCrate::locate(&mut script, TensorFlow::for_c_api()).unwrap();
        let bindings = sys.bindings(&mut script, &Api::new(&[], &[]), &[source]).unwrap();
        sys.finish(&mut script, &bindings).unwrap();
        let is_linked = crate::script::is_linked(&machine, "TFE_GetConfigKeyValue");
        assert_eq!(is_linked, !is_looked_up, "{version}");
    }
}

#[test]
fn a_c_package_may_keep_tsls_headers_in_a_second_include_root() {
    let machine = Machine::new();
    machine.file("usr/include/tensorflow/c/c_api.h", "");
    machine.file("usr/include/external/local_tsl/tsl/c/tsl_status.h", "");
    library(&machine, "usr/lib", "tensorflow", "2.15.0", &[]);
    let install = TensorFlow::for_c_api().find(&machine.env(&[])).unwrap();
    assert!(install.header("tsl/c/tsl_status.h").is_some());
}
