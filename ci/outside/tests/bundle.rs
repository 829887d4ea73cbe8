//! `mlfind bundle` on real installs.
