//! Loads custom ops that a build script has compiled.
