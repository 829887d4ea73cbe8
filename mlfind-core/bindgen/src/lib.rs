//! Turns on mlfind-core's `bindgen` feature for build scripts only. It has no code.
//!
//! A `-sys` crate depends on mlfind-core twice: in its build script and in its library. A feature
//! `bindgen = ["mlfind-core/bindgen"]` would reach both, and compile bindgen into the user's
//! program. Cargo doesn't let the two dependencies have different names, so the feature goes
//! through this package:
//!
//! ```toml
//! [features]
//! bindgen = ["dep:mlfind-bindgen"]
//!
//! [build-dependencies]
//! mlfind-bindgen = { version = "0.1", optional = true }
//! ```

#![no_std]
