//! The API to bind. TensorRT's API is C++, so the `generate` module reads the headers instead of
//! bindgen.

use mlfind_core::build::Api;

pub(crate) const API: Api = Api {
    #[cfg(feature = "bindgen")]
    generator: Some(crate::generate::bindings),
    ..Api::new(&[], &[])
};
