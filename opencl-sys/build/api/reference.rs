//! Data for each function's rustdoc: the OpenCL version that added it, and its reference page.

use mlfind_core::build::Declaration;

/// From the suffixes of the declarations in `cl.h` and `cl_gl.h`.
#[rustfmt::skip]
pub(crate) const ADDED_IN: &[(&str, &[&str])] = &[
    ("3.1", &["clGetKernelSuggestedLocalWorkSize"]),
    ("3.0", &["clSetContextDestructorCallback", "clCreate(Buffer|Image)WithProperties"]),
    ("2.2", &["clSetProgram(SpecializationConstant|ReleaseCallback)"]),
    ("2.1", &["clSetDefaultDeviceCommandQueue", "clGet(DeviceAnd)?HostTimer", "clCreateProgramWithIL",
        "clCloneKernel", "clGetKernelSubGroupInfo", "clEnqueueSVMMigrateMem"]),
    ("2.0", &["clCreate(CommandQueue|Sampler)WithProperties", "clCreatePipe", "clGetPipeInfo",
        "clSVM(Alloc|Free)", "clSetKernel(ArgSVMPointer|ExecInfo)", "clEnqueueSVM(Free|Memcpy|MemFill|Map|Unmap)"]),
    ("1.2", &["clCreateSubDevices", "cl(Retain|Release)Device", "clCreateImage", "clCreateFromGLTexture",
        "clCreateProgramWithBuiltInKernels", "cl(Compile|Link)Program", "clUnloadPlatformCompiler",
        "clGetKernelArgInfo", "clEnqueueFill(Buffer|Image)", "clEnqueueMigrateMemObjects",
        "clEnqueue(Marker|Barrier)WithWaitList", "clGetExtensionFunctionAddressForPlatform"]),
    ("1.1", &["clCreateSubBuffer", "clSetMemObjectDestructorCallback", "clCreateUserEvent",
        "clSetUserEventStatus", "clSetEventCallback", "clEnqueue(Read|Write|Copy)BufferRect"]),
];

/// The core API and Khronos's own extensions have a page for each function. The registry's index
/// leads to the vendors' extensions.
pub(crate) fn url(function: &Declaration<'_>) -> Option<String> {
    let name = function.name;
    let has_page = !is_extension(name) || name.ends_with("KHR");
    let page = has_page.then(|| format!("specs/unified/refpages/man/html/{name}.html"));
    Some(format!("https://registry.khronos.org/OpenCL/{}", page.unwrap_or_default()))
}

/// An extension's name ends in its vendor's tag. The `IL` of `clCreateProgramWithIL` is not a tag.
pub(crate) fn is_extension(function: &str) -> bool {
    let tag = &function[function.trim_end_matches(|c: char| c.is_ascii_uppercase()).len()..];
    tag.len() > 2 || tag == "NV" || function.ends_with("PoCL")
}
