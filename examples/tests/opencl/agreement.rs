//! The bindings against the loader and the headers.

use std::{collections::HashSet, fs, path::Path};

use opencl_sys::*;

use crate::{Inapplicable, Outcome, layouts::Layouts};

crate::tests![
    the_loader_has_every_function_of_its_version,
    layouts_and_constants_agree_with_the_compilers,
    every_macro_and_function_of_the_headers_is_bound,
    each_function_is_documented_with_the_release_that_its_header_states,
    constants_have_the_types_that_their_functions_take,
    everything_has_the_systems_calling_convention,
];

const BINDINGS: &str = env!("DEP_MLFIND_OPENCL_BINDINGS");
/// Headers that lack it are older than those of the checked-in bindings.
const IN_NEW_HEADERS: &str = "CL_VERSION_3_1";
const PRELUDE: &str = "
#define CL_ENABLE_BETA_EXTENSIONS
#include <stdint.h>
#include <CL/opencl.h>
#include <CL/cl_egl.h>";

fn bindings() -> String {
    let extensions = Path::new(BINDINGS).with_file_name("extensions.rs");
    fs::read_to_string(BINDINGS).unwrap() + &fs::read_to_string(extensions).unwrap()
}

fn words(text: &str) -> HashSet<&str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').collect()
}

fn headers() -> Result<Layouts<'static>, Inapplicable> {
    let has_3 = option_env!("DEP_MLFIND_OPENCL_HEADERS_VERSION").is_some_and(|it| it >= "3");
    let include_dirs = option_env!("DEP_MLFIND_OPENCL_INCLUDE").filter(|_| has_3);
    let include_dirs = include_dirs.ok_or(Inapplicable("there are no headers of OpenCL 3"))?;
    Ok(Layouts { bindings: BINDINGS, include_dirs, prelude: PRELUDE })
}

fn the_loader_has_every_function_of_its_version() -> Outcome {
    if load().unwrap().version().major() < 3 {
        return Err(Inapplicable("the loader is older than 3.0"));
    }
    let missing: Vec<_> = FUNCTIONS.iter().copied().filter(|name| !is_available(name)).collect();
    let later: &[_] = if load().unwrap().version().minor() == 0 {
        &["clGetKernelSuggestedLocalWorkSize"]
    } else {
        &[]
    };
    assert_eq!((FUNCTIONS.len() >= 123, &missing[..]), (true, later));
    assert!(!is_available("clUnheardOf"));
    Ok(())
}

fn layouts_and_constants_agree_with_the_compilers() -> Outcome {
    let headers = headers()?;
    let text = headers.compile("", &["-E", "-dD"]);
    let known = words(&text);
    // Khronos changes provisional extensions, and extensions' versions, from one release to the next.
    let is_provisional = |name: &str| {
        let changing = ["mutable", "command_buffer", "semaphore", "extension_version"];
        !known.contains(IN_NEW_HEADERS)
            && changing.iter().any(|it| name.to_lowercase().contains(it))
    };
    let agreed = headers.run(|name| known.contains(name) && !is_provisional(name));
    assert!(agreed > 1200, "{agreed}");

    let floats = [
        ("CL_FLT_MIN", CL_FLT_MIN),
        ("CL_FLT_EPSILON", CL_FLT_EPSILON),
        ("CL_HALF_MIN", CL_HALF_MIN),
        ("CL_HALF_EPSILON", CL_HALF_EPSILON),
        ("CL_MAXFLOAT", CL_MAXFLOAT),
    ];
    let mut facts: Vec<_> =
        floats.iter().map(|(name, value)| format!("{name} == {:?}", f64::from(*value))).collect();
    facts.extend([
        format!("CL_DBL_MIN == {CL_DBL_MIN:?} && CL_DBL_EPSILON == {CL_DBL_EPSILON:?}"),
        format!("CL_LONG_MAX == {CL_LONG_MAX} && CL_LONG_MIN + 1 == {} && CL_ULONG_MAX == {CL_ULONG_MAX}U", CL_LONG_MIN + 1),
        format!("CL_PARTITION_BY_NAMES_LIST_END_EXT == {CL_PARTITION_BY_NAMES_LIST_END_EXT}U"),
        format!("CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM == {CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM}U"),
        format!("CL_MEM_PROTECTED_ALLOC_ARM == {CL_MEM_PROTECTED_ALLOC_ARM}"),
        format!("CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL == {CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL}"),
        format!("CL_MAKE_VERSION(3, 1000, 4000) == {}", CL_MAKE_VERSION(3, 1000, 4000)),
    ]);
    headers.compile(
        &facts.iter().map(|fact| format!("static_assert({fact});\n")).collect::<String>(),
        &["-fsyntax-only"],
    );
    let version = CL_MAKE_VERSION(3, 1000, 4000);
    assert_eq!(
        [CL_VERSION_MAJOR(version), CL_VERSION_MINOR(version), CL_VERSION_PATCH(version)],
        [3, 1000, 4000]
    );
    Ok(())
}

fn every_macro_and_function_of_the_headers_is_bound() -> Outcome {
    let text = headers()?.compile("", &["-E", "-dD"]);
    if !text.contains(IN_NEW_HEADERS) {
        return Err(Inapplicable("these headers are older, with names that Khronos has withdrawn"));
    }
    let ours = bindings() + include_str!("../../../opencl-sys/src/macros.rs");
    let ours = words(&ours);
    // These steer the C compiler.
    let left_out = [
        "_API_",
        "CL_CALLBACK",
        "CL_ALIGNED",
        "_DEPRECATED",
        "CL_TARGET_",
        "STRING_DEBUG",
        "_BETA_",
    ];
    let macros =
        text.lines().filter_map(|line| line.strip_prefix("#define ")?.split([' ', '(']).next());
    let macros = macros
        .filter(|name| name.starts_with("CL_") && !left_out.iter().any(|it| name.contains(it)));
    let calls = text
        .match_indices('(')
        .filter_map(|(at, _)| text[..at].rsplit([' ', '*', '\n', '(', ')']).next());
    let functions = calls.filter(|name| {
        matches!(name.as_bytes(), [b'c', b'l', b'A'..=b'Z', ..]) && !name.ends_with("_t")
    });
    let missing: Vec<_> = macros.chain(functions).filter(|name| !ours.contains(name)).collect();
    assert_eq!(missing, [""; 0]);
    Ok(())
}

fn each_function_is_documented_with_the_release_that_its_header_states() -> Outcome {
    let mut folders = std::env::split_paths(headers()?.include_dirs);
    let header = folders.find_map(|it| fs::read_to_string(it.join("CL/cl.h")).ok()).unwrap();
    let (text, mut count) = (bindings(), 0);
    for declaration in header.split("CL_API_CALL").skip(1) {
        let (name, rest) = declaration.split_once('(').unwrap();
        let (release, _) =
            rest.split_once("CL_API_SUFFIX__VERSION_").unwrap().1.split_once(';').unwrap();
        // The suffix of a deprecated function names the last release that recommended it.
        if release != "1_0" && !release.ends_with("DEPRECATED") {
            let before = text.split_once(&format!("pub fn {}(", name.trim())).unwrap().0;
            let added = format!("Added in OpenCL {}.", release.replace('_', "."));
            assert!(before.rsplit("\n\n").next().unwrap().contains(&added), "{name}");
            count += 1;
        }
    }
    assert!(count > 40);
    Ok(())
}

fn constants_have_the_types_that_their_functions_take() -> Outcome {
    let _: (cl_device_type, cl_mem_flags, cl_map_flags) =
        (CL_DEVICE_TYPE_ALL, CL_MEM_SVM_ATOMICS, CL_MAP_READ);
    let _: (cl_context_properties, cl_context_properties) =
        (CL_CONTEXT_PLATFORM, CL_GL_CONTEXT_KHR);
    let _: (cl_bool, cl_int, cl_build_status, cl_float) =
        (CL_BLOCKING, CL_COMPLETE, CL_BUILD_ERROR, CL_M_PI_F);
    let _: (cl_queue_properties, cl_device_info) =
        (CL_QUEUE_PRIORITY_KHR, CL_DEVICE_HALF_FP_CONFIG);

    // Only limits and feature tests are C's plain `int`.
    let text = bindings();
    let plain =
        text.lines().filter_map(|line| line.strip_prefix("pub const CL_")?.split_once(": i32"));
    let limits = ["CHAR_BIT", "INT_M", "FLT_", "HALF_", "DBL_", "HAS_"];
    let untyped: Vec<_> =
        plain.filter(|(name, _)| !limits.iter().any(|it| name.starts_with(it))).collect();
    assert_eq!(untyped, []);
    Ok(())
}

/// It differs from C's only on 32-bit Windows, so here only the text can show it.
fn everything_has_the_systems_calling_convention() -> Outcome {
    let text = bindings();
    assert!(text.contains("extern \"system\"") && !text.contains("extern \"C\""));
    Ok(())
}
