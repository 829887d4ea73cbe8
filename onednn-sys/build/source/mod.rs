//! The feature `build-from-source`: builds oneDNN and installs it under `OUT_DIR`.

mod archive;
mod compile;
mod download;
mod folder;
mod git;
mod options;
mod origin;
mod tools;

use std::{fs::OpenOptions, io::Write};

use mlfind_core::{
    build::{Error, Script},
    internal::onednn::ONEDNN_WITHOUT_DNNLROOT,
    sdk::ONEDNN,
    search::Search,
};

pub(crate) use self::compile::run_if_child;
use self::{folder::Folder, options::Options, origin::Origin};

/// Builds oneDNN and returns a search for that build. On docs.rs, or if the user selected an install,
/// returns the ordinary search instead.
pub(crate) fn search(script: &mut Script) -> Result<Search, Error> {
    let search = Search::new(&ONEDNN);
    if script.env().var("DOCS_RS").is_some()
        || Search::new(&ONEDNN_WITHOUT_DNNLROOT).is_named(script.env())
    {
        return Ok(search);
    }
    // Validate the settings and tools before the slow download and build.
    let (options, origin) = (Options::read(script)?, Origin::read(script)?);
    let arguments = [tools::find(script, &options)?, options.cmake_arguments()].concat();

    let work = script.out_dir().join("onednn");
    compile::check_path(&work, "CARGO_TARGET_DIR")?;
    let log = work.join("build.log");
    let announce = || {
        announce(&format!(
            "Building oneDNN from {origin}. This takes long: up to an hour of CPU time.\n\
             Its log is {}",
            log.display()
        ))
    };
    let download = Folder::new(work.join("source"), &origin)?;
    let will_download = origin.is_remote() && !download.is_complete();
    if will_download {
        announce();
    }
    let source = origin.get(script, &download)?;

    // Start afresh when the settings change, because CMake's cache would keep a removed option.
    let settings = (&origin, &arguments, options.build_type, tools::compilers(script));
    let build = Folder::new(work.join("cmake"), &settings)?;
    if !build.is_complete() && !will_download {
        announce();
    }
    compile::run(&source, build.path(), options.build_type, &arguments, &log)?;
    build.mark_complete()?;
    script.cfg("built_from_source", true);
    Ok(search.built_here(build.path()))
}

/// Also writes to the terminal, because without `-vv` Cargo shows no output of a running build script.
fn announce(message: &str) {
    eprintln!("{message}");
    let terminal = if cfg!(windows) { "CONOUT$" } else { "/dev/tty" };
    if let Ok(mut terminal) = OpenOptions::new().write(true).open(terminal) {
        let _ = writeln!(terminal, "\r\n{message}");
    }
}
