//! `bundle`, and the doctor's check of a bundle.

mod contents;
mod doctor;
mod licenses;
mod sharing;
mod writing;

use std::fs;

use crate::{
    Ran,
    binaries::{X86_64, elf},
    machine::Machine,
};

const ROOT: &[(&str, &str)] = &[("ONEDNN_ROOT", "sdk")];

/// An ELF library whose soname is its file name.
fn library(machine: &Machine, path: &str, needed: &[&str]) {
    machine.file(path, elf(X86_64, path.rsplit('/').next().unwrap(), needed, &[]));
}

/// The names in a directory, without the hidden ones.
fn names(machine: &Machine, dir: &str) -> String {
    let entries = fs::read_dir(machine.path(dir)).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    names.join(" ")
}

fn read(machine: &Machine, path: &str) -> Vec<u8> {
    fs::read(machine.path(path)).unwrap()
}

/// The files of a report in JSON, each as `name=source`.
#[track_caller]
fn sources(ran: &Ran) -> Vec<String> {
    ran.is(0, &[]);
    let (report, text) =
        (ran.json(), |value: &serde_json::Value| value.as_str().unwrap().to_owned());
    let files = report["files"].as_array().unwrap().iter();
    let mut files: Vec<_> =
        files.map(|it| text(&it["name"]) + "=" + &text(&it["source"])).collect();
    files.sort();
    files
}
