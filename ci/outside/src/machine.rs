//! A root directory that holds nothing but the C library.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
    process::Command,
};

use crate::Outcome;

/// glibc's libraries, and the unwinder that every Rust program is linked to.
const C_LIBRARY: [&str; 7] = [
    "libc.so.6",
    "libdl.so.2",
    "libgcc_s.so.1",
    "libm.so.6",
    "libpthread.so.0",
    "libresolv.so.2",
    "librt.so.1",
];

/// A machine to run programs on, through `chroot`. It has no `/proc` and no `/dev`.
#[derive(Debug)]
pub struct BareMachine(PathBuf);

impl BareMachine {
    /// Makes one in `root`, with the C library that `program` runs on here.
    pub fn new(root: PathBuf, program: &Path) -> Self {
        let needed = Outcome::of(Command::new("ldd").arg(program)).success();
        let path_with =
            |part| Path::new(needed.split_whitespace().find(|it| it.contains(part)).unwrap());
        let libraries = C_LIBRARY.map(|name| path_with("/libc.so").with_file_name(name));
        let machine = Self(root);
        for library in libraries.iter().map(PathBuf::as_path).chain([path_with("/ld-")]) {
            machine.add_program(library, library.to_str().unwrap());
        }
        machine
    }

    /// Stands in for `/dev/urandom` and `/proc/self/exe`, without which TensorFlow aborts. Plain files
    /// need no mount.
    pub fn add_kernel_files(&self, program: &str) {
        let mut noise = vec![0; 1 << 16];
        File::open("/dev/urandom").unwrap().read_exact(&mut noise).unwrap();
        ["dev", "proc/self"].iter().for_each(|dir| fs::create_dir_all(self.path(dir)).unwrap());
        fs::write(self.path("dev/urandom"), noise).unwrap();
        Outcome::of(Command::new("ln").args(["-s", program]).arg(self.path("proc/self/exe")))
            .success();
    }

    /// Where its `path` is on this machine.
    pub fn path(&self, path: &str) -> PathBuf {
        self.0.join(path.trim_start_matches('/'))
    }

    /// Copies in a child process. If this process wrote the copy, a child that another test starts
    /// could inherit the open file, and running the copy would fail with `ETXTBSY`.
    pub fn add_program(&self, from: &Path, to: &str) {
        fs::create_dir_all(self.path(to).parent().unwrap()).unwrap();
        Outcome::of(Command::new("cp").arg(from).arg(self.path(to))).success();
    }

    /// Starts one of its programs. Each of `variables` is the like of `NAME=value`, and it gets no others.
    pub fn start(&self, program: &str, variables: &[&str]) -> Outcome {
        let mut command = as_root();
        Outcome::of(
            command.arg("-i").args(variables).arg("/usr/sbin/chroot").arg(&self.0).arg(program),
        )
    }
}

/// `env`, run as root.
pub fn as_root() -> Command {
    let is_root = Outcome::of(Command::new("id").arg("-u")).success() == "0\n";
    let mut command = Command::new(if is_root { "env" } else { "sudo" });
    command.arg("env");
    command
}
