//! Bindings from Khronos's headers. The generator of the checked-in ones reads this file too.

use std::{collections::HashMap, fs};

use mlfind_core::{
    build::{Api, Bindings, Error, Script},
    search::Install,
};

const HEADERS: &[&str] = &["CL/cl.h", "CL/cl_gl.h", "CL/cl_egl.h", "CL/cl_ext.h"];

const API: Api = Api {
    clang_arguments: &[
        "-DCL_TARGET_OPENCL_VERSION=300",
        "-DCL_ENABLE_BETA_EXTENSIONS",
        // With these, the vector types would have members of one processor's own types.
        "-U__SSE__",
        "-U__SSE2__",
        "-U__MMX__",
        "-U__AVX__",
        "-U__VEC__",
    ],
    system_abi: true,
    // `src/macros.rs` has these.
    block: &[
        "CL_ICD2_TAG_KHR",
        "CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM",
        "CL_MAXFLOAT",
        "CL_MEM_PROTECTED_ALLOC_ARM",
        "CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL",
    ],
    ..Api::new(HEADERS, &["cl.*", "CL_.*", "CLegl.*"])
};

/// For the constants that the headers don't put under the name of their type. The first match counts.
const BY_PREFIX: &[(&str, &str)] = &[
    ("CL_NAME_VERSION_MAX_NAME_SIZE", "usize"),
    ("CL_UUID_SIZE", "usize"),
    ("CL_LUID_SIZE", "usize"),
    ("CL_QUEUE_FAMILY_MAX_NAME_SIZE", "usize"),
    ("CL_VERSION_", "cl_uint"),
    ("CL_SEMAPHORE_TYPE_BINARY_KHR", "cl_semaphore_type_khr"),
    ("CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR", "cl_semaphore_properties_khr"),
    ("CL_QUEUE_PRIORITY_", "cl_queue_properties"),
    ("CL_QUEUE_THROTTLE_", "cl_queue_properties"),
    ("CL_ME_", "cl_uint"),
    ("CL_AVC_ME_", "cl_uint"),
    ("CL_DEVICE_PARTITION_BY_NAMES_INTEL", "cl_device_partition_property"),
    ("CL_PARTITION_BY_NAMES_LIST_END_INTEL", "cl_device_partition_property"),
    ("CL_COMMAND_EGL_", "cl_command_type"),
    ("CL_COMMAND_ACQUIRE_EGL_", "cl_command_type"),
    ("CL_COMMAND_RELEASE_EGL_", "cl_command_type"),
    ("CL_COMMAND_READ_HOST_PIPE_", "cl_command_type"),
    ("CL_COMMAND_WRITE_HOST_PIPE_", "cl_command_type"),
    ("CL_COMMAND_TERMINATION_", "cl_uint"),
    ("CL_UNIFIED_SHARED_MEMORY_", "cl_device_unified_shared_memory_capabilities_intel"),
    ("CL_MEM_ALLOC_TYPE_INTEL", "cl_mem_info_intel"),
    ("CL_MEM_ALLOC_BASE_PTR_INTEL", "cl_mem_info_intel"),
    ("CL_MEM_ALLOC_SIZE_INTEL", "cl_mem_info_intel"),
    ("CL_MEM_ALLOC_DEVICE_INTEL", "cl_mem_info_intel"),
    ("CL_MEM_ALLOC_RELAX_", "cl_mem_properties"),
    ("CL_MEM_ALLOC_GPU_", "cl_mem_properties"),
    ("CL_MEM_ALLOC_CPU_", "cl_mem_properties"),
    ("CL_PROGRAM_NUM_HOST_PIPES_", "cl_program_info"),
    ("CL_PROGRAM_HOST_PIPE_NAMES_", "cl_program_info"),
];

/// The limits in `cl_platform.h`, as `CL_<name>_MAX`.
const LIMITS: &[(&str, &str)] = &[
    ("SCHAR", "cl_char"),
    ("CHAR", "cl_char"),
    ("UCHAR", "cl_uchar"),
    ("SHRT", "cl_short"),
    ("USHRT", "cl_ushort"),
    ("UINT", "cl_uint"),
];

/// Has `run_bindgen` make the bindings, and gives each constant the type that its function takes.
pub(crate) fn generate(
    script: &Script,
    install: &Install,
    run_bindgen: fn(&Script, &Install, &Api) -> Result<Bindings, Error>,
) -> Result<Bindings, Error> {
    let plain = run_bindgen(script, install, &API)?;
    let source = plain.source();
    let texts: Vec<_> =
        HEADERS.iter().filter_map(|it| fs::read_to_string(install.header(it)?).ok()).collect();
    let is_type = |name: &str| source.contains(&format!("pub type {name} "));
    let sections: HashMap<_, _> = texts.iter().flat_map(|text| sections(text, &is_type)).collect();

    let line = |line: &str| retyped(line, &sections).unwrap_or_else(|| line.to_owned()) + "\n";
    let mut bindings = Bindings::parse(&source.lines().map(line).collect::<String>())?;

    let is_bound = |name: &&&str| source.contains(&format!("pub const {name}: "));
    let errors = sections.iter().filter(|(_, it)| **it == ERROR).map(|(name, _)| name);
    let mut errors: Vec<_> = errors.filter(is_bound).collect();
    errors.sort_unstable();
    let rows: String = errors.iter().map(|name| format!("    ({name}, {name:?}),\n")).collect();
    bindings
        .add_items(&format!("pub(crate) const ERROR_NAMES: &[(cl_int, &str)] = &[\n{rows}];\n"));
    let lines = texts.iter().flat_map(|text| text.lines());
    bindings.add_items(&lines.filter_map(version_constant).collect::<String>());
    Ok(bindings)
}

/// The line of a constant, with its proper type.
fn retyped(line: &str, sections: &HashMap<&str, &str>) -> Option<String> {
    let (name, rest) = line.strip_prefix("pub const ")?.split_once(": ")?;
    let (ty, value) = rest.strip_suffix(';')?.split_once(" = ")?;
    let is_single =
        name.starts_with("CL_FLT_") || name.starts_with("CL_HALF_") || name.ends_with("_F");
    let ty = match ty {
        "f64" if is_single => "f32",
        "i32" | "i64" => integer_type(name, sections)?,
        _ => return None,
    };
    Some(format!("pub const {name}: {ty} = {value};"))
}

/// An extension's version is a call of a macro, which bindgen drops.
fn version_constant(line: &str) -> Option<String> {
    let (name, call) = line.strip_prefix("#define ")?.split_once(" CL_MAKE_VERSION(")?;
    let mut parts = call.split([',', ')']).map(|part| part.trim().parse::<u32>().ok());
    let value = parts.next()?? << 22 | parts.next()?? << 12 | parts.next()??;
    Some(format!("pub const {}: cl_version = {value};\n", name.trim()))
}

/// The section of the error codes.
const ERROR: &str = "error";

fn integer_type<'a>(name: &str, sections: &HashMap<&str, &'a str>) -> Option<&'a str> {
    let limit =
        name.strip_prefix("CL_").and_then(|it| it.strip_suffix("_MAX").or(it.strip_suffix("_MIN")));
    let listed = BY_PREFIX.iter().find(|(start, _)| name.starts_with(start));
    let listed = listed.or(LIMITS.iter().find(|(of, _)| Some(*of) == limit)).map(|(_, ty)| *ty);
    listed.or(sections.get(name).map(|&section| if section == ERROR { "cl_int" } else { section }))
}

/// Each macro, with what the comment above its group names: `/* cl_device_type - bitfield */`.
fn sections<'a>(header: &'a str, is_type: &dyn Fn(&str) -> bool) -> Vec<(&'a str, &'a str)> {
    let (mut found, mut section) = (Vec::new(), None);
    for line in header.lines() {
        let mut words = line.split_whitespace();
        match (words.next(), words.next()) {
            (Some("#define"), Some(name)) => {
                let is_number =
                    words.next().is_some_and(|value| value != "\\") && !name.contains('(');
                found.extend(section.filter(|_| is_number).map(|section| (name, section)));
            }
            (Some("/*"), Some(first)) if first.eq_ignore_ascii_case(ERROR) => section = Some(ERROR),
            (Some("/*"), Some("command")) => section = Some("cl_int"),
            (Some("/*"), Some(first)) => {
                let mut named = [Some(first), words.next()].into_iter().flatten();
                // A comment that starts otherwise is a remark within the group.
                let unchanged = section.filter(|_| !first.starts_with("cl_"));
                section = named.find(|word| word.starts_with("cl_") && is_type(word)).or(unchanged);
            }
            // A rule of asterisks starts the next extension.
            (Some(rule), _) if rule.starts_with("/***") => section = None,
            _ => {}
        }
    }
    found
}
