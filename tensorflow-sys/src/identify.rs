//! Queries a candidate library for its TensorFlow version.

use mlfind_core::{Version, internal::tensorflow, runtime::Candidate};

use crate::TF_Version;

pub(crate) fn identify(library: &Candidate<'_>) -> Result<Version, String> {
    tensorflow::identify(&library.with_bound(&[(c"TF_Version", Some(TF_Version as _))]))
}
