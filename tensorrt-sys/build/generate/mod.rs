//! Generates Rust code that calls TensorRT's C++ API through its vtables.
//!
//! ```text
//! headers -> parse -> read, bodies -> Model -> header -> bindgen         the types
//!                                          \-> calls, casts, implement   the functions
//! ```
//!
//! Each function's body calls a macro in `src/abi`, with the slots that `vtable` and `releases`
//! compute. The output is the same for every target. The generator of the checked-in bindings also uses
//! this module.

mod bodies;
mod calls;
mod casts;
mod docs;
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
    build::{Api, Bindings, Comments, Error, Script},
    search::Install,
};

use self::{docs::Docs, model::Model};

const HEADER: &str = "mlfind_tensorrt.h";

/// The types and constants, in the C header that `header` writes.
const TYPES: Api = Api {
    scoped_enums: true,
    own_headers: true,
    clang_arguments: &["-w"],
    allow_files: &[".*mlfind_tensorrt\\.h"],
    ..Api::new(&[HEADER], &[])
};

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
    let (docs, implementable) = (Docs { model: &model, comments }, implement::all(&model));
    let mut functions = calls::all(&model, &implementable);
    functions.extend(casts::all(&model, &implementable));
    functions.extend(implementable.iter().map(|it| it.constructor(&model)));

    script
        .write(&format!("include/{HEADER}"), &header::header(&docs, &implementable, &functions))?;
    let mut bindings = Bindings::generate(script, install, &TYPES)?;
    bindings.add_items(&function::text(&functions, &docs));
    for (name, reason) in &model.unbound {
        bindings.leave_out(name, reason);
    }
    Ok(bindings)
}
