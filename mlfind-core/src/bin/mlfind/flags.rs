//! `mlfind flags`.

use std::{
    ffi::{OsStr, OsString},
    io::Write,
    path::Path,
};

use mlfind_core::{
    Environment,
    build::SysCrate,
    internal::{Builtin, LinkPlan},
    search::Install,
};

use crate::{Error, arguments::Flags, found::warn_of_substitution, project::Project};

pub(crate) fn run(options: &Flags, out: &mut impl Write) -> Result<(), Error> {
    let (compiles, links) = (options.cflags || !options.libs, options.libs || !options.cflags);
    let lookup = options.wanted.lookup(options.sdk, &Project::current()?)?;
    let (builtin, env) = (options.sdk.0, lookup.script.env());
    let find = |needs_headers: bool| {
        let narrow = |mut search: mlfind_core::search::Search| {
            if needs_headers {
                search = search.require_headers();
            }
            if links { search.require_library() } else { search }
        };
        lookup.find(narrow).1
    };
    let install = find(compiles).map_err(|error| {
        // The way to get an install's headers may depend on its release.
        let bare = find(false).ok();
        let advice = bare.and_then(|it| Some((builtin.without_headers(&it, env)?.fix, it)));
        advice.map_or(error.into(), |(fix, install)| {
            Error::Unusable(format!("there is {install}\n{fix}"))
        })
    })?;
    // The Rust crate may accept a wider range of library releases than C++ code compiled with these
    // headers can.
    let versions = install.headers_version().zip(install.version()).filter(|_| compiles);
    if let Some((headers, _)) = versions.filter(|it| !(builtin.sdk().headers_fit)(it.0, it.1)) {
        let (problem, fix) =
            ("which C++ code can't use with it", builtin.sdk().variable("INCLUDE_DIR"));
        return Err(Error::Unusable(format!(
            "there is {install}, with the headers of {headers}, {problem}\nSet {fix} to that release's own."
        )));
    }
    warn_of_substitution(&install);

    let mut words = Vec::new();
    if compiles {
        words.extend(for_compiling(builtin, &install, env)?);
    }
    if links {
        let is_static = SysCrate::needs_archive(&lookup.script, builtin.sdk())?;
        words.extend(LinkPlan::always_linking(&install, is_static, env)?.arguments(env.target())?);
    }
    let words = words.iter().map(|word| quoted(word)).collect::<Result<Vec<_>, _>>()?;
    out.write_all(&words.join(&b' '))?;
    Ok(writeln!(out)?)
}

fn for_compiling(
    builtin: &dyn Builtin,
    install: &Install,
    env: &Environment,
) -> Result<Vec<OsString>, Error> {
    let included = builtin.included_sdk(install).map(|search| search.find(env)).transpose()?;
    let dirs = [install].into_iter().chain(&included).flat_map(Install::include_dirs);
    // Naming the compiler's own directory would put it before other libraries' directories.
    let dirs = dirs.filter(|dir| *dir != Path::new("/usr/include"));
    let options = dirs.map(|dir| ["-I".as_ref(), dir.as_os_str()].join(OsStr::new("")));
    Ok(options.chain(builtin.defines(install)).collect())
}

/// Escapes a word with backslashes, as pkg-config does. Shells, make and CMake's
/// `separate_arguments` all understand that form.
fn quoted(word: &OsStr) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    for &byte in word.as_encoded_bytes() {
        match byte {
            b'\n' | b'\r' => {
                return Err(unspeakable(word, "make would turn its line break into a blank"));
            }
            b'\\' if cfg!(windows) => bytes.push(b'/'),
            _ if byte.is_ascii_alphanumeric()
                || !byte.is_ascii()
                || b"/._-+=,:@".contains(&byte) =>
            {
                bytes.push(byte)
            }
            _ => bytes.extend([b'\\', byte]),
        }
    }
    Ok(bytes)
}

fn unspeakable(word: &OsStr, problem: &str) -> Error {
    Error::Unusable(format!(
        "{word:?} can't be passed on: {problem}\n\
         Move the install, or make a link to it under a plain name and use that."
    ))
}
