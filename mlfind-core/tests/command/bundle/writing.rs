//! What `bundle` does to a directory, and what it never does.

use std::{
    fs::{self, File},
    os::unix::{fs::PermissionsExt, process::ExitStatusExt},
    process::{Command, Stdio},
};

use super::{ROOT, library, names, read};
use crate::{Ran, machine::*, mlfind, run};

const BUNDLE: &str = "bundle onednn --to dist";

fn with_dependency() -> Machine {
    let machine = Machine::new();
    library(&machine, "sdk/lib/libdnnl.so.3", &["libgomp.so.1"]);
    library(&machine, "sdk/lib/libgomp.so.1", &[]);
    machine.file("sdk/LICENSE", "terms");
    machine
}

/// Pads a library with a hole, which takes no space until it is copied.
fn grow(machine: &Machine, path: &str, len: u64) {
    File::options().write(true).open(machine.path(path)).unwrap().set_len(len).unwrap();
}

/// The command, started by a shell that runs `line` first.
fn after(line: &str, machine: &Machine) -> Command {
    let (inner, mut shell) = (mlfind(machine, BUNDLE, ROOT), Command::new("/bin/sh"));
    shell.args(["-c", &format!("{line}; exec \"$0\" \"$@\"")]).arg(inner.get_program());
    shell.args(inner.get_args()).current_dir(machine.path("")).env_clear();
    shell.envs(inner.get_envs().filter_map(|(name, value)| Some((name, value?))));
    shell
}

#[test]
fn an_upgrade_replaces_and_removes_the_commands_own_files_and_no_others() {
    let machine = with_dependency();
    machine.file("dist/program", "mine");
    run(&machine, BUNDLE, ROOT).is(0, &["copy     libdnnl.so.3"]);
    run(&machine, BUNDLE, ROOT).is(0, &["keep     libdnnl.so.3"]);
    fs::rename(machine.path("dist"), machine.path("moved")).unwrap();

    // The new library has the old one's size and time.
    let path = machine.path("sdk/lib/libdnnl.so.3");
    let time = path.metadata().unwrap().modified().unwrap();
    library(&machine, "sdk/lib/libdnnl.so.3", &["libiomp.so.5"]);
    File::options().write(true).open(&path).unwrap().set_modified(time).unwrap();
    library(&machine, "sdk/lib/libiomp.so.5", &[]);
    fs::remove_file(machine.path("sdk/LICENSE")).unwrap();
    run(&machine, "bundle onednn --to moved", ROOT)
        .is(0, &["replace  libdnnl.so.3", "remove   libgomp.so.1"]);
    assert_eq!(names(&machine, "moved"), "libdnnl.so.3 libiomp.so.5 program");
    assert_eq!(read(&machine, "moved/libdnnl.so.3"), read(&machine, "sdk/lib/libdnnl.so.3"));
}

#[test]
fn a_file_of_the_users_is_never_overwritten_or_removed() {
    let machine = with_dependency();
    machine.file("dist/libgomp.so.1", "mine");
    for words in [BUNDLE, "bundle onednn --to dist --dry-run"] {
        run(&machine, words, ROOT)
            .is(1, &["dist/libgomp.so.1 is in the way", "didn't put it there"]);
    }
    assert_eq!(fs::read_dir(machine.path("dist")).unwrap().count(), 1);

    // An equal file serves, and stays the user's.
    machine.file("dist/libgomp.so.1", read(&machine, "sdk/lib/libgomp.so.1"));
    run(&machine, BUNDLE, ROOT).is(0, &["keep     libgomp.so.1"]);
    grow(&machine, "sdk/lib/libgomp.so.1", 5000);
    run(&machine, BUNDLE, ROOT).is(1, &["didn't put it there"]);

    library(&machine, "sdk/lib/libdnnl.so.3", &[]);
    machine.file("dist/licenses/onednn/LICENSE", "TERMS");
    run(&machine, BUNDLE, ROOT).is(1, &["LICENSE is in the way: it has changed since"]);
    fs::remove_file(machine.path("sdk/LICENSE")).unwrap();
    run(&machine, BUNDLE, ROOT).is(0, &[]);
    assert_eq!(names(&machine, "dist"), "libdnnl.so.3 libgomp.so.1 licenses");
    assert_eq!(read(&machine, "dist/licenses/onednn/LICENSE"), b"TERMS");
}

#[test]
fn nothing_is_written_through_a_link_or_by_a_records_path() {
    for (link, to) in [
        ("libdnnl.so.3", "../outside/new"),
        ("libdnnl.so.3", "../sdk/lib/libdnnl.so.3"),
        ("licenses", "../outside"),
        (".mlfind", "../outside"),
        (".mlfind/lock", "../../outside/new"),
    ] {
        let machine = with_dependency();
        let link = format!("dist/{link}");
        fs::create_dir_all(machine.path(&link).parent().unwrap()).unwrap();
        machine.file("outside/file", "").link(&link, to);
        run(&machine, BUNDLE, ROOT).is(1, &[&format!("{link} is in the way: it is a link")]);
        assert_eq!(names(&machine, "outside"), "file");
    }

    let machine = with_dependency();
    run(&machine, BUNDLE, ROOT).is(0, &[]);
    let record = String::from_utf8(read(&machine, "dist/.mlfind/bundle.json")).unwrap();
    machine.file("dist/.mlfind/bundle.json", record.replace("licenses/onednn/", "../sdk/"));
    run(&machine, BUNDLE, ROOT).is(1, &["\"../sdk/LICENSE\" is not a file in the bundle"]);
    assert!(machine.path("sdk/LICENSE").exists());
    run(&machine, "bundle onednn --to sdk/LICENSE", ROOT).is(1, &["it is not a directory"]);
}

#[test]
fn a_failed_write_or_a_kill_leaves_the_earlier_bundle_as_it_was() {
    let machine = with_dependency();
    run(&machine, BUNDLE, ROOT).is(0, &[]);
    let bundled =
        || ["libdnnl.so.3", "libgomp.so.1"].map(|it| read(&machine, &format!("dist/{it}")));
    let before = bundled();
    grow(&machine, "sdk/lib/libdnnl.so.3", 4000);
    grow(&machine, "sdk/lib/libgomp.so.1", 1 << 20);

    // At this limit a write fails if the signal is ignored, and else the process dies.
    Ran::of(&machine, &mut after("ulimit -f 100; trap '' XFSZ", &machine))
        .is(1, &["can't copy sdk/lib/libgomp.so.1"]);
    assert_eq!(names(&machine, "dist/.mlfind"), "bundle.json lock");
    let killed = after("ulimit -c 0; ulimit -f 100", &machine).output().unwrap().status;
    assert_eq!(killed.signal(), Some(libc::SIGXFSZ));
    assert!(bundled() == before);

    run(&machine, BUNDLE, ROOT).is(0, &["replace  libgomp.so.1"]);
    assert_eq!(bundled().map(|it| it.len()), [4000, 1 << 20]);
    assert_eq!(names(&machine, "dist/.mlfind"), "bundle.json lock");
}

#[test]
fn an_interrupted_copy_is_removed() {
    let machine = with_dependency();
    grow(&machine, "sdk/lib/libdnnl.so.3", 2 << 30);
    let mut child = mlfind(&machine, BUNDLE, ROOT).spawn().unwrap();
    while !machine.path("dist/.mlfind/partial/0").exists() {
        assert_eq!(child.try_wait().unwrap(), None);
    }
    // SAFETY: the process is this test's child, and nothing has waited for it.
    unsafe { libc::kill(child.id().cast_signed(), libc::SIGINT) };
    assert_eq!(child.wait().unwrap().signal(), Some(libc::SIGINT));
    assert_eq!([names(&machine, "dist"), names(&machine, "dist/.mlfind")], ["", "lock"]);
}

#[test]
fn two_calls_at_once_both_end_up_in_the_bundle() {
    let machine = with_dependency();
    library(&machine, "sdk/lib/libnvshmem_host.so.3", &["libgomp.so.1"]);
    grow(&machine, "sdk/lib/libgomp.so.1", 20 << 20);
    let variables = &[("ONEDNN_ROOT", "sdk"), ("NVSHMEM_ROOT", "sdk")];
    let children = ["onednn", "nvshmem"].map(|sdk| {
        let mut command = mlfind(&machine, &format!("bundle {sdk} --to dist"), variables);
        command.stdout(Stdio::null()).spawn().unwrap()
    });
    assert!(children.map(|mut it| it.wait().unwrap().success()) == [true; 2]);
    run(&machine, BUNDLE, ROOT).is(0, &["keep     libdnnl.so.3", "keep     libnvshmem_host.so.3"]);
}

#[test]
fn a_loose_umask_makes_nothing_that_a_program_would_distrust() {
    let machine = with_dependency();
    Ran::of(&machine, &mut after("umask 0", &machine)).is(0, &[]);
    let mode = |path| machine.path(path).metadata().unwrap().permissions().mode() & 0o777;
    let modes = ["dist", "dist/libdnnl.so.3", "dist/licenses/onednn/LICENSE"].map(mode);
    assert_eq!(modes, [0o775, 0o775, 0o664]);
}

#[test]
fn a_tilde_that_the_shell_left_is_the_home_directory() {
    let machine = with_dependency();
    run(&machine, "bundle onednn --to=~/dist", &[ROOT[0], ("HOME", "home")]).is(0, &[]);
    assert_eq!(names(&machine, "home/dist"), "libdnnl.so.3 libgomp.so.1 licenses");
}
