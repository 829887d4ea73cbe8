//! Crates that build on the `-sys` crates, and `-sys` crates that others write.

mod demo;
mod drop_in;
mod one_api;
mod openvino;
