//! The bindings against the headers that they were made from.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    path::{Path, PathBuf},
};

use clang::{Accessibility, Clang, Entity, EntityKind, EntityVisitResult, Index};
use syn::{FnArg, Signature};
use tensorrt_sys::*;

use crate::{Inapplicable, Outcome, definitions, layouts::Layouts};

crate::tests![
    at_least_99_percent_of_the_methods_are_bound_and_the_rest_have_a_reason,
    every_layer_has_a_checked_downcast,
    every_interface_that_users_implement_can_be,
    a_name_takes_the_same_arguments_in_every_release,
    no_doxygen_markup_reaches_the_documentation,
    layouts_agree_with_the_cpp_compilers,
];

pub(crate) const BINDINGS: &str = env!("DEP_MLFIND_TENSORRT_BINDINGS");

/// A path under the `-sys` crate's `OUT_DIR`.
pub(crate) fn built(path: &str) -> PathBuf {
    Path::new(BINDINGS).with_file_name(path)
}

/// The install's include folders.
pub(crate) fn include_dirs() -> Result<Vec<PathBuf>, Inapplicable> {
    let list = option_env!("DEP_MLFIND_TENSORRT_INCLUDE").filter(|list| !list.is_empty());
    Ok(env::split_paths(list.ok_or(Inapplicable("this install has no headers"))?).collect())
}

/// Whether the headers are older than the checked-in bindings, which then add to them.
fn are_older() -> bool {
    SDK_VERSION < definitions::release(BINDINGS)
}

/// How often each class declares a public method of each name. It shares no code with the generator.
fn declared_methods(installed: Vec<PathBuf>) -> BTreeMap<(String, String), usize> {
    let mut arguments = vec!["-std=c++17".to_owned()];
    for folder in [built("include"), built("include/standard")].into_iter().chain(installed) {
        let folder = folder.to_str().unwrap();
        arguments.extend(["-iquote", folder, "-I", folder].map(String::from));
    }
    let clang = Clang::new().unwrap();
    let index = Index::new(&clang, false, false);
    let unit = index.parser(built("include/parsed.cpp")).arguments(&arguments).parse().unwrap();

    let mut counts = BTreeMap::new();
    let name = |entity: Entity<'_>| entity.get_name().unwrap_or_default();
    unit.get_entity().visit_children(|member, class| {
        let is_interface = matches!(name(class).as_bytes(), [b'I', b'A'..=b'Z', ..]);
        if member.get_kind() == EntityKind::Method
            && member.get_accessibility() == Some(Accessibility::Public)
            && is_interface
            && name(member) != "operator="
        {
            let is_second = class.get_semantic_parent().is_some_and(|it| name(it) == "v_2_0");
            let class = name(class) + if is_second { "V2" } else { "" };
            *counts.entry((class, name(member))).or_default() += 1;
        }
        EntityVisitResult::Recurse
    });
    counts
}

fn at_least_99_percent_of_the_methods_are_bound_and_the_rest_have_a_reason() -> Outcome {
    let (mut declared, mut bound) = (0, 0);
    for ((class, method), count) in declared_methods(include_dirs()?) {
        let plain = format!("{class}_{method}");
        let is_its = |name: &&&str| {
            name.strip_prefix(&plain).is_some_and(|rest| rest.is_empty() || rest.starts_with('_'))
        };
        let functions = FUNCTIONS.iter().filter(is_its).count();
        let excused =
            UNBOUND.iter().filter(|(name, _)| *name == format!("{class}::{method}")).count();
        // A later release of the family may have added overloads.
        assert!(
            functions + excused == count || functions > count && are_older(),
            "{class}::{method}"
        );
        (declared, bound) = (declared + count, bound + count - excused);
    }
    eprintln!("TensorRT {SDK_VERSION}: {bound} of {declared} methods are bound; not {UNBOUND:?}");
    assert!(declared > 700 && bound * 100 >= declared * 99);
    let known =
        [("IParser::supportsModel", "C has no vector"), ("createONNXConfig", "it has C++ linkage")];
    assert!(UNBOUND.iter().all(|row| known.contains(row)), "{UNBOUND:?}");
    Ok(())
}

fn every_layer_has_a_checked_downcast() -> Outcome {
    let up: BTreeSet<_> =
        FUNCTIONS.iter().filter_map(|name| name.strip_suffix("_as_ILayer")).collect();
    let down: BTreeSet<_> =
        FUNCTIONS.iter().filter_map(|name| name.strip_prefix("ILayer_as_")).collect();
    assert_eq!(up, down);
    assert!(up.len() > 45, "{up:?}");
    Ok(())
}

fn every_interface_that_users_implement_can_be() -> Outcome {
    for interface in [
        "ILogger",
        "IProfiler",
        "IErrorRecorder",
        "IProgressMonitor",
        "IDebugListener",
        "IGpuAllocator",
        "IGpuAsyncAllocator",
        "IOutputAllocator",
        "IStreamReader",
        "IPluginV3",
        "IPluginV3OneCore",
        "IPluginV3OneBuild",
        "IPluginV3OneRuntime",
        "IPluginCreatorV3One",
        "IPluginResource",
    ] {
        for function in ["new", "delete"] {
            assert!(
                FUNCTIONS.contains(&&*format!("{interface}_{function}")),
                "{interface}_{function}"
            );
        }
    }
    Ok(())
}

/// Each function's parameters, by the name of the type that is left without pointers.
fn parameters(source: &str) -> BTreeMap<String, Vec<String>> {
    fn core(ty: &syn::Type) -> String {
        match ty {
            syn::Type::Ptr(pointer) => core(&pointer.elem),
            syn::Type::Path(path) => path.path.segments.last().unwrap().ident.to_string(),
            _ => String::new(),
        }
    }
    let types = |line: &str| {
        let signature: Signature = syn::parse_str(line.strip_prefix("    pub ")?).ok()?;
        let ty = |input: &FnArg| {
            if let FnArg::Typed(typed) = input { core(&typed.ty) } else { String::new() }
        };
        Some((signature.ident.to_string(), signature.inputs.iter().map(ty).collect()))
    };
    source.lines().filter_map(types).collect()
}

/// Against TensorRT 11.4's, so `ci/test` compares every release with that one.
fn a_name_takes_the_same_arguments_in_every_release() -> Outcome {
    let ours = parameters(&fs::read_to_string(BINDINGS).unwrap());
    let reference = parameters(include_str!("../../../tensorrt-sys/generated/v11.rs"));
    let shared: Vec<_> =
        ours.iter().filter_map(|(name, own)| Some((name, own, reference.get(name)?))).collect();
    let different: Vec<_> = shared.iter().filter(|(_, own, other)| own != other).collect();
    assert!(shared.len() > 800 && different.is_empty(), "{} shared, {different:#?}", shared.len());
    Ok(())
}

fn no_doxygen_markup_reaches_the_documentation() -> Outcome {
    include_dirs()?;
    let text = fs::read_to_string(BINDINGS).unwrap();
    let is_command = |word: &str| {
        matches!(word.as_bytes(), [b'\\', b'\\', b'a'..=b'z', ..] | [b'@', b'a'..=b'z', ..])
    };
    let mut leaks: Vec<_> =
        text.lines().filter(|line| line.trim_start().starts_with("///")).collect();
    leaks.retain(|line| line.split(' ').any(is_command) || line.contains(" \\*\\*"));
    assert_eq!(leaks, [""; 0]);
    assert!(
        text.contains("/// **Required.**") && text.contains("/// - [`ILayer_as_IShuffleLayer`]")
    );
    Ok(())
}

/// Rust against the C header that bindgen read. `ci/generator` compares it with TensorRT's own.
fn layouts_agree_with_the_cpp_compilers() -> Outcome {
    include_dirs()?;
    let include = built("include");
    let check = Layouts {
        bindings: BINDINGS,
        include_dirs: include.to_str().unwrap(),
        prelude: "#include \"mlfind_tensorrt.h\"",
    };
    // Its constants are only for bindgen.
    let header = fs::read_to_string(include.join("mlfind_tensorrt.h")).unwrap();
    let agreed = check.run(|name| {
        header.contains(&format!(" {name};"))
            && !name.contains("_k")
            && !name.contains("_MAX_DIMS")
            && !name.starts_with(['k', 'N'])
    });
    assert!(agreed > 400, "{agreed}");
    Ok(())
}
