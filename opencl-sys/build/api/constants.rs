//! Gives each OpenCL constant the type of the parameter that it is passed as.

use mlfind_core::build::Declaration;

/// Types by name prefix, for constants that the headers don't list under a comment naming their type.
/// The first match wins.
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
    ("CL_KERNEL_ALLOCATIONS_INFO_INTEL", "cl_kernel_work_group_info"),
    ("CL_ADAPTER_D", "cl_dx9_media_adapter_type_khr"),
    ("CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_", "cl_dx9_media_adapter_set_khr"),
    ("CL_ALL_DEVICES_FOR_DX9_MEDIA_", "cl_dx9_media_adapter_set_khr"),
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

/// `chosen` is bindgen's type for the constant.
pub(super) fn type_of(constant: &Declaration<'_>, chosen: &str) -> Option<String> {
    let name = constant.name;
    let is_single =
        name.starts_with("CL_FLT_") || name.starts_with("CL_HALF_") || name.ends_with("_F");
    match chosen {
        "f64" if is_single => Some("f32"),
        "i32" | "i64" => listed_type(name).or_else(|| section_type(constant)),
        _ => None,
    }
    .map(str::to_owned)
}

/// Evaluates an extension's version, a `CL_MAKE_VERSION` call that bindgen can't evaluate.
pub(super) fn version(constant: &Declaration<'_>) -> Option<(&'static str, String)> {
    let (_, call) = constant.line.split_once(" CL_MAKE_VERSION(")?;
    let mut parts = call.split([',', ')']).map(|part| part.trim().parse::<u32>().ok());
    let value = parts.next()?? << 22 | parts.next()?? << 12 | parts.next()??;
    Some(("cl_version", value.to_string()))
}

fn listed_type(name: &str) -> Option<&'static str> {
    let limit =
        name.strip_prefix("CL_").and_then(|it| it.strip_suffix("_MAX").or(it.strip_suffix("_MIN")));
    let listed = BY_PREFIX.iter().find(|(start, _)| name.starts_with(start));
    listed.or(LIMITS.iter().find(|(of, _)| Some(*of) == limit)).map(|(_, ty)| *ty)
}

/// The type that the comment above the constant's group names: `/* cl_device_type - bitfield */`.
fn section_type<'a>(constant: &Declaration<'a>) -> Option<&'a str> {
    // A line of asterisks starts an extension's section.
    for line in constant.above.iter().rev().take_while(|line| !line.starts_with("/***")) {
        let mut words = line.split_whitespace();
        let (Some("/*"), Some(first)) = (words.next(), words.next()) else { continue };
        if first.eq_ignore_ascii_case("error") || first == "command" {
            return Some("cl_int");
        }
        let mut named = [Some(first), words.next()].into_iter().flatten();
        let ty = named.find(|word| word.starts_with("cl_") && constant.aliases.contains(*word));
        // Any other comment is a remark within the group.
        if ty.is_some() || first.starts_with("cl_") {
            return ty;
        }
    }
    None
}
