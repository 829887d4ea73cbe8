//! What is bound. TensorRT's API is C++, so `generate` reads the headers in place of bindgen.

use mlfind_core::build::Api;

pub(crate) const API: Api = Api {
    #[cfg(feature = "bindgen")]
    generator: Some(crate::generate::bindings),
    ..Api::new(&[], &[])
};
