//! Queries a candidate library for its oneDNN version.

use mlfind_core::{Version, internal::onednn, runtime::Candidate};

use crate::{dnnl_engine_get_count, dnnl_version};

pub(crate) fn identify(library: &Candidate<'_>) -> Result<Version, String> {
    onednn::identify(&library.with_bound(&[
        (c"dnnl_version", Some(dnnl_version as _)),
        (c"dnnl_engine_get_count", Some(dnnl_engine_get_count as _)),
    ]))
}
