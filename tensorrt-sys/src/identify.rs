//! Queries a candidate library for its TensorRT version.

use mlfind_core::{Version, internal::tensorrt, runtime::Candidate};

use crate::library::linked_address;

pub(crate) fn identify(library: &Candidate<'_>) -> Result<Version, String> {
    tensorrt::identify(&library.with_bound(&[
        (c"getInferLibVersion", linked_address!(getInferLibVersion)),
        (c"getInferLibMajorVersion", linked_address!(getInferLibMajorVersion)),
        (c"getInferLibMinorVersion", linked_address!(getInferLibMinorVersion)),
        (c"getInferLibPatchVersion", linked_address!(getInferLibPatchVersion)),
        (c"getInferLibBuildVersion", linked_address!(getInferLibBuildVersion)),
    ]))
}
