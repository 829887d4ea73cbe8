//! The headers and items to bind.

use mlfind_core::build::Api;

pub(crate) const API: Api = Api {
    // These functions take `wchar_t`, whose size differs between platforms. Checked-in bindings have
    // to be right on all of them.
    from_headers_only: &[".*_unicode.*", "wchar_t"],
    ..Api::new(&["openvino/c/openvino.h"], &["ov_.*"])
};
