//! What to bind.

/// The part of an SDK's headers that a crate binds. Plain data, so that a build script reads the
/// same with and without the `bindgen` feature.
///
/// C enums become integer newtypes, with their values as constants at the top level. Variadic
/// functions and global variables are left out, since they can't be loaded at run time.
#[derive(Debug, Clone, Copy)]
pub struct Api {
    /// The headers to include, as in an `#include`.
    pub headers: &'static [&'static str],
    /// Groups of further headers. A group is included if the install has all of it.
    pub optional_headers: &'static [&'static [&'static str]],
    /// Names and contents of headers that replace another SDK's, which then needn't be installed.
    pub stand_ins: &'static [(&'static str, &'static str)],
    /// Further arguments for libclang. With `-xc++`, functions that have C++ linkage keep their
    /// plain names, and further overloads are left out.
    pub clang_arguments: &'static [&'static str],
    /// Regular expressions for the names to bind. The types that those use come along.
    pub allow: &'static [&'static str],
    /// Regular expressions for the paths of headers of which everything is bound.
    pub allow_files: &'static [&'static str],
    /// Regular expressions for names to leave out all the same.
    pub block: &'static [&'static str],
    /// Enums whose values are or-ed together and passed as `unsigned`. They become `c_uint`.
    pub flag_enums: &'static [&'static str],
    /// The start of a macro's name, and the Rust type that the functions take it as. The first
    /// match counts. Other integer macros are `i32` where they fit, as in C.
    pub macro_types: &'static [(&'static str, &'static str)],
    /// Whether the enums stand for C++'s scoped ones: the value `Color_kRED` becomes `Color::kRED`.
    pub scoped_enums: bool,
    /// Whether functions and callbacks are `extern "system"`: `stdcall` on 32-bit Windows.
    pub system_abi: bool,
}

impl Api {
    /// The names that match `allow` in these headers. Start from this, and set what else differs.
    pub const fn new(headers: &'static [&'static str], allow: &'static [&'static str]) -> Self {
        Self {
            headers,
            optional_headers: &[],
            stand_ins: &[],
            clang_arguments: &[],
            allow,
            allow_files: &[],
            block: &[],
            flag_enums: &[],
            macro_types: &[],
            scoped_enums: false,
            system_abi: false,
        }
    }
}
