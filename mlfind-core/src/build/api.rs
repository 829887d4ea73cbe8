//! What to bind, and how to document it.

use std::collections::HashSet;

use super::{Bindings, Error, Script};
use crate::{Version, search::Install};

/// The part of an SDK's headers that a crate binds. An `Api` is plain data, so a build script is
/// the same with and without the `bindgen` feature.
///
/// | In C | In Rust |
/// |---|---|
/// | an enum | an integer newtype, with its values as constants at the top level |
/// | a function | an `unsafe` function |
/// | a variadic function | a safe function without parameters that returns a pointer to it |
/// | a global variable | a safe function without parameters that returns a pointer to it |
/// | anything else that matches [`allow`](Self::allow) | a row of the crate's `UNBOUND`, with the reason |
#[derive(Debug, Clone, Copy)]
pub struct Api {
    /// The headers to include, as in an `#include`.
    pub headers: &'static [&'static str],
    /// Groups of optional headers. A group is included only if the install has every header in it.
    pub optional_headers: &'static [&'static [&'static str]],
    /// The names and contents of stub headers that replace another SDK's headers, so that the other
    /// SDK needn't be installed.
    pub stand_ins: &'static [(&'static str, &'static str)],
    /// Headers older than this release are ignored, and the build uses the checked-in bindings.
    pub oldest_headers: Option<Version>,
    /// Extra arguments for libclang. With `-xc++`, functions that have C++ linkage keep their
    /// unmangled names, and only the first overload of each is bound.
    pub clang_arguments: &'static [&'static str],
    /// Regular expressions for the names to bind. The types that those items use are bound too.
    pub allow: &'static [&'static str],
    /// Regular expressions for the paths of headers whose whole contents are bound.
    pub allow_files: &'static [&'static str],
    /// Regular expressions for names to leave out, because they aren't part of the API or because the
    /// crate defines them itself. `UNBOUND` doesn't list them.
    pub block: &'static [&'static str],
    /// Regular expressions for names whose definition differs between the releases, builds or
    /// platforms that one set of checked-in bindings serves. These names are bound only from
    /// installed headers. If a type is listed, also list every item that uses it.
    pub from_headers_only: &'static [&'static str],
    /// Enums whose values are combined with `|` and passed as `unsigned`. These enums become
    /// `c_uint`.
    pub flag_enums: &'static [&'static str],
    /// Macro name prefixes, each with the Rust type to give those macros: the type that the SDK's
    /// functions accept. The first match applies. Other integer macros are `i32` where they fit, as
    /// in C.
    pub macro_types: &'static [(&'static str, &'static str)],
    /// Chooses the Rust type of a constant that `macro_types` doesn't cover. The second argument is
    /// the type that bindgen chose.
    pub constant_type: fn(&Declaration<'_>, &str) -> Option<String>,
    /// Returns the Rust type and the Rust expression for a macro that bindgen can't evaluate.
    pub macro_value: fn(&Declaration<'_>) -> Option<(&'static str, String)>,
    /// Whether the enums represent C++ scoped enums, so that the value `Color_kRED` becomes
    /// `Color::kRED`.
    pub scoped_enums: bool,
    /// Whether functions and callbacks are `extern "system"`: `stdcall` on 32-bit Windows.
    pub system_abi: bool,
    /// Releases, each with regular expressions for the functions that it added. A function's
    /// documentation names the first release that matches.
    pub added_in: &'static [(&'static str, &'static [&'static str])],
    /// Returns the URL of the vendor's reference for a function.
    pub reference: fn(&Declaration<'_>) -> Option<String>,
    /// Replaces bindgen, for headers that aren't C.
    pub generator: Option<Generator>,
    /// Whether a [`generator`](Self::generator) wrote the headers. If so, the headers' comments are
    /// Markdown, and checked-in bindings keep them.
    pub own_headers: bool,
}

/// A crate's custom function for generating bindings from an install's headers.
pub type Generator = fn(&Script, &Install, Comments) -> Result<Bindings, Error>;

/// Whether bindings carry the vendor's comments. Checked-in bindings don't.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Comments {
    /// The comments become the items' documentation.
    Keep,
    /// The items have only the documentation that the generator writes.
    Omit,
}

/// The declaration of a name in a header, as passed to the callbacks of an [`Api`].
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Declaration<'a> {
    /// The C name.
    pub name: &'a str,
    /// The header, as in an `#include`.
    pub header: &'a str,
    /// The release that the header belongs to.
    pub version: Version,
    /// The header's lines above [`line`](Self::line).
    pub above: &'a [String],
    /// The line that declares the name.
    pub line: &'a str,
    /// The names of all type aliases in the bindings.
    pub aliases: &'a HashSet<String>,
}

impl Api {
    /// Creates an `Api` that binds the names in `headers` that match `allow`. Override other fields
    /// with struct update syntax.
    pub const fn new(headers: &'static [&'static str], allow: &'static [&'static str]) -> Self {
        Self {
            headers,
            optional_headers: &[],
            stand_ins: &[],
            oldest_headers: None,
            clang_arguments: &[],
            allow,
            allow_files: &[],
            block: &[],
            from_headers_only: &[],
            flag_enums: &[],
            macro_types: &[],
            constant_type: |_, _| None,
            macro_value: |_| None,
            scoped_enums: false,
            system_abi: false,
            added_in: &[],
            reference: |_| None,
            generator: None,
            own_headers: false,
        }
    }
}
