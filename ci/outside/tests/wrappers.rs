//! Crates that build on the `-sys` crates.
