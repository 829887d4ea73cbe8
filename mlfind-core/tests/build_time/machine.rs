//! A made-up machine in a temporary folder.

use std::{
    fs,
    path::{MAIN_SEPARATOR, Path, PathBuf},
};

use mlfind_core::{
    Environment, Reason, Target,
    sdk::ONEDNN,
    search::{Error, Install, Search},
};
use tempfile::TempDir;

use crate::binaries::{X86_64, archive, elf};

pub(crate) const LINUX: &str = "x86_64-unknown-linux-gnu";
pub(crate) const MAC: &str = "aarch64-apple-darwin";
pub(crate) const WINDOWS: &str = "x86_64-pc-windows-msvc";
pub(crate) const DEBIAN_LIB: &str = "usr/lib/x86_64-linux-gnu";

/// How many randomly damaged copies of a file are searched for. Wine is slow with files.
pub(crate) const DAMAGED_COPIES: usize = if cfg!(windows) { 30 } else { 500 };

pub(crate) struct Machine {
    root: PathBuf,
    _folder: TempDir,
}

impl Machine {
    /// Its root has a name that a shell, a glob or a linker flag would trip over.
    pub(crate) fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let name = if cfg!(windows) { "caf\u{e9} [x], 'y'" } else { "caf\u{e9} [x]*, 'y'" };
        let root = real(folder.path()).join(name);
        fs::create_dir(&root).unwrap();
        Self { root, _folder: folder }
    }

    pub(crate) fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.root.join(path).components().collect()
    }

    pub(crate) fn file(&self, path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    #[cfg(unix)]
    pub(crate) fn link(&self, path: &str, to: &str) -> &Self {
        std::os::unix::fs::symlink(to, self.path(path)).unwrap();
        self
    }

    /// A symbolic link takes a privilege on Windows, so a library's second name is a hard link there.
    #[cfg(windows)]
    pub(crate) fn link(&self, path: &str, to: &str) -> &Self {
        fs::hard_link(self.path(path).with_file_name(to), self.path(path)).unwrap();
        self
    }

    /// A shell script. A child writes it: an open file in this process could make `exec` fail.
    #[cfg(unix)]
    pub(crate) fn program(&self, path: &str, script: &str) -> &Self {
        use std::os::unix::fs::PermissionsExt;

        self.file("script", format!("#!/bin/sh\n{script}\n")).file(path, "");
        let copied =
            std::process::Command::new("cp").args([self.path("script"), self.path(path)]).status();
        assert!(copied.unwrap().success());
        fs::set_permissions(self.path(path), fs::Permissions::from_mode(0o755)).unwrap();
        self
    }

    pub(crate) fn headers(&self, folder: &str, version: &str) -> &Self {
        let define = |(name, part)| format!("#define DNNL_VERSION_{name} {part}\n");
        let macros: String =
            ["MAJOR", "MINOR", "PATCH"].iter().zip(version.split('.')).map(define).collect();
        self.file(format!("{folder}/oneapi/dnnl/dnnl.h"), "");
        self.file(format!("{folder}/oneapi/dnnl/dnnl_version.h"), macros)
    }

    /// `libdnnl.so.3.2` and `libdnnl.so.3`, as a run-time package has them.
    pub(crate) fn library(&self, folder: &str, version: &str) -> &Self {
        self.library_for(X86_64, folder, version)
    }

    pub(crate) fn library_for(&self, machine: u16, folder: &str, version: &str) -> &Self {
        let parts: Vec<_> = version.split('.').collect();
        let (soname, file) =
            (format!("libdnnl.so.{}", parts[0]), format!("libdnnl.so.{}.{}", parts[0], parts[1]));
        self.file(format!("{folder}/{file}"), elf(machine, &soname, &[], &[]));
        self.link(&format!("{folder}/{soname}"), &file)
    }

    pub(crate) fn archive(&self, folder: &str) -> &Self {
        self.file(format!("{folder}/libdnnl.a"), archive(&["dnnl_old"], &elf(X86_64, "", &[], &[])))
    }

    pub(crate) fn install(&self, prefix: &str, version: &str) -> &Self {
        self.headers(&format!("{prefix}/include"), version)
            .library(&format!("{prefix}/lib"), version)
    }

    /// An x86-64 Linux machine whose variables hold these paths.
    pub(crate) fn env(&self, variables: &[(&str, &str)]) -> Environment {
        self.env_of(LINUX, variables)
    }

    pub(crate) fn env_of(&self, triple: &str, variables: &[(&str, &str)]) -> Environment {
        let env = Environment::empty(Target::new(triple)).with_sysroot(&self.root);
        variables.iter().fold(env, |env, (name, path)| env.with_var(name, self.path(path)))
    }

    /// Its version, library and rule, as `3.2.0 venv/lib/libdnnl.so.3 (VIRTUAL_ENV)`.
    pub(crate) fn describe(&self, install: &Install) -> String {
        self.shorten(&install.to_string()).replacen("oneDNN ", "", 1).replacen(" at ", " ", 1)
    }

    pub(crate) fn found(&self, env: &Environment) -> String {
        self.describe(&find(env).unwrap())
    }

    pub(crate) fn shorten(&self, text: &str) -> String {
        text.replace(&format!("{}{MAIN_SEPARATOR}", self.root.display()), "")
            .replace(MAIN_SEPARATOR, "/")
    }
}

/// The path without links, and on Windows without the prefix `\\?\`.
pub(crate) fn real(path: &Path) -> PathBuf {
    #[cfg(windows)]
    return dunce::canonicalize(path).unwrap();
    #[cfg(unix)]
    path.canonicalize().unwrap()
}

pub(crate) fn find(env: &Environment) -> Result<Install, Error> {
    Search::new(&ONEDNN).find(env)
}

/// Why the one place that the user named was refused.
pub(crate) fn refusal(env: &Environment) -> Reason {
    match find(env) {
        Err(Error::NamedPlace { rejected, .. }) => rejected[0].reason.clone(),
        other => panic!("{other:?}"),
    }
}
