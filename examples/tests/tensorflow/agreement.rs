//! The bindings against the library and the headers.

use std::{collections::HashSet, env, ffi::CStr, process::Command};

use tensorflow_sys::*;

use crate::{Inapplicable, Outcome, definitions, layouts::Layouts, output};

crate::tests![
    it_is_the_release_that_the_build_found,
    only_functions_of_later_releases_are_missing,
    every_function_that_is_declared_and_exported_is_bound,
    layouts_and_constants_agree_with_the_compilers,
];

const BINDINGS: &str = env!("DEP_MLFIND_TENSORFLOW_BINDINGS");

/// Each public header of the C API that the install has.
fn prelude(include_dirs: &str) -> String {
    let headers = "c_api c_api_experimental env ops kernels kernels_experimental eager/c_api \
                   eager/c_api_experimental eager/c_api_unified_experimental eager/dlpack \
                   experimental/grappler/grappler";
    let mut headers: Vec<_> =
        headers.split(' ').map(|name| format!("tensorflow/c/{name}.h")).collect();
    headers.retain(|name| env::split_paths(include_dirs).any(|folder| folder.join(name).is_file()));
    headers.iter().map(|name| format!("#include \"{name}\"\n")).collect()
}

/// Gives `check` the headers, and every word of them.
fn with_headers(check: impl FnOnce(Layouts<'_>, HashSet<&str>)) -> Outcome {
    let include_dirs =
        option_env!("DEP_MLFIND_TENSORFLOW_INCLUDE").ok_or(Inapplicable("there are no headers"))?;
    let headers = Layouts { bindings: BINDINGS, include_dirs, prelude: &prelude(include_dirs) };
    let text = headers.compile("", &["-E", "-dD"]);
    check(headers, text.split(|c: char| !c.is_alphanumeric() && c != '_').collect());
    Ok(())
}

fn it_is_the_release_that_the_build_found() -> Outcome {
    let found = option_env!("DEP_MLFIND_TENSORFLOW_VERSION").unwrap_or_default();
    // SAFETY: it gives a static C string.
    let reported = unsafe { CStr::from_ptr(TF_Version()) }.to_str().unwrap();
    assert!(found.len() > 3 && reported.starts_with(found), "{reported} is not {found}");
    assert!(load().unwrap().version().agrees_with(found.parse().unwrap()));
    Ok(())
}

fn only_functions_of_later_releases_are_missing() -> Outcome {
    assert!(FUNCTIONS.iter().filter(|name| is_available(name)).count() > 400);
    assert_eq!(is_available("TF_TensorDefaultAlignment"), load().unwrap().version().minor() >= 17);
    assert!(!is_available("TF_UnheardOf"));
    Ok(())
}

fn every_function_that_is_declared_and_exported_is_bound() -> Outcome {
    if !cfg!(target_os = "linux") {
        return Err(Inapplicable("it reads the libraries with GNU's nm"));
    }
    let main = load().unwrap().path();
    let libraries = [main.to_owned(), main.with_file_name("libtensorflow_framework.so.2")];
    let exports = output(Command::new("nm").args(["--dynamic", "--defined-only"]).args(libraries));
    let exports = exports.lines().filter_map(|line| line.split_once(" T ")?.1.split('@').next());
    with_headers(|_, declared| {
        let is_ours = |name: &&str| ["TF_", "TFE_", "TSL_"].iter().any(|it| name.starts_with(it));
        let mut wanted: Vec<_> =
            exports.filter(is_ours).filter(|it| declared.contains(it)).collect();
        eprintln!(
            "TensorFlow {}: {} functions are bound",
            load().unwrap().version(),
            FUNCTIONS.len()
        );
        assert!(wanted.len() > 400);
        wanted.retain(|name| !FUNCTIONS.contains(name));
        assert_eq!(wanted, [""; 0]);
    })
}

fn layouts_and_constants_agree_with_the_compilers() -> Outcome {
    let is_newer = definitions::release(BINDINGS).minor() > load().unwrap().version().minor();
    with_headers(|headers, declared| {
        // It gained a field in 2.21, within the size of the union that holds it.
        let agreed =
            headers.run(|name| declared.contains(name) && !(is_newer && name == "TF_TString_View"));
        assert!(agreed > 150, "{agreed}");
    })
}
