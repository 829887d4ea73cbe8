//! Makes Rust that calls TensorRT's C++ API through its vtables.
//!
//! ```text
//! headers -> parse -> read, bodies -> Model -> header -> bindgen         the types
//!                                          \-> calls, casts, implement   the functions
//! ```
//!
//! The functions' bodies are calls of the macros in `src/abi`, with the slots that `vtable` and
//! `releases` give. The text is the same for every target. The generator of the checked-in bindings
//! uses this module too.

mod bodies;
mod calls;
mod casts;
mod function;
mod header;
mod implement;
pub(crate) mod model;
mod names;
mod overloads;
mod parse;
mod read;
mod releases;
mod types;
mod vtable;

use mlfind_core::{
    build::{Api, Bindings, Error, Script},
    search::Install,
};

use self::model::Model;

const HEADER: &str = "mlfind_tensorrt.h";

const API: Api =
    Api { scoped_enums: true, allow_files: &[".*mlfind_tensorrt\\.h"], ..Api::new(&[HEADER], &[]) };

/// Whether the bindings carry the headers' comments. The checked-in bindings don't.
#[derive(Clone, Copy, PartialEq)]
#[allow(dead_code, reason = "the build script and the generator each use one")]
pub(crate) enum Comments {
    Keep,
    Omit,
}

/// Reads the install's headers. Without libclang the error is [`Error::NoLibclang`].
pub(crate) fn model(script: &Script, install: &Install) -> Result<Model, Error> {
    let unreadable = |diagnostic| Error::BadHeaders {
        include_dir: install.include_dirs().first().cloned().unwrap_or_default(),
        diagnostic,
    };
    let version = install.headers_version().or(install.version());
    let version = version.ok_or_else(|| unreadable("They state no version.".to_owned()))?;
    let read = |unit: clang::Entity<'_>| read::read(unit, version);
    parse::parse(script, install, releases::defines(version), read)?.map_err(unreadable)
}

pub(crate) fn bindings(
    script: &Script,
    install: &Install,
    comments: Comments,
) -> Result<Bindings, Error> {
    let model = model(script, install)?;
    let implementable = implement::all(&model);
    script.write(&format!("include/{HEADER}"), &header::header(&model, &implementable))?;
    let types = match comments {
        Comments::Keep => Bindings::generate(script, install, &API)?,
        Comments::Omit => Bindings::to_check_in(script, install, &API)?,
    };

    let mut functions = calls::all(&model, &implementable);
    functions.extend(casts::all(&model, &implementable));
    functions.extend(implementable.iter().map(|it| it.constructor(&model)));
    let unbound: String = model.unbound.iter().map(|row| format!("    {row:?},\n")).collect();
    Bindings::parse(&format!(
        "{}\n/// The methods and functions of the headers that aren't bound, each with the reason.\n\
         pub const UNBOUND: &[(&str, &str)] = &[\n{unbound}];\n\n{}",
        types.source(),
        function::text(&functions, comments),
    ))
}
