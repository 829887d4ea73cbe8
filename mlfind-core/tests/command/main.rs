//! The `mlfind` command, on made-up machines.

// The libraries that `doctor` calls are compiled here, and the machines are x86-64 Linux ones.
#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

#[path = "../build_time/binaries.rs"]
#[allow(dead_code)]
mod binaries;
#[path = "../build_time/machine.rs"]
#[allow(dead_code)]
mod machine;

mod bundle;
mod doctor;
mod find;
mod hostile;
mod project;

use std::process::Command;

use serde_json::Value;

use crate::machine::Machine;

/// The command with these words, on a machine whose variables hold these paths.
fn mlfind(machine: &Machine, words: &str, variables: &[(&str, &str)]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mlfind"));
    command.args(words.split(' ')).env_clear().env("MLFIND_SYSROOT", machine.path(""));
    command.current_dir(machine.path(""));
    command.envs(variables.iter().map(|(name, path)| (name, machine.path(path))));
    command
}

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn of(machine: &Machine, command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| machine.shorten(&String::from_utf8_lossy(bytes));
        Self {
            status: output.status.code().unwrap(),
            out: text(&output.stdout),
            err: text(&output.stderr),
        }
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    /// Checks the status, and that each part was printed.
    #[track_caller]
    fn is(&self, status: i32, parts: &[&str]) {
        let printed = format!("{}{}", self.out, self.err);
        assert_eq!(self.status, status, "{printed}");
        for part in parts {
            assert!(printed.contains(part), "no {part:?} in:\n{printed}");
        }
    }
}

fn run(machine: &Machine, words: &str, variables: &[(&str, &str)]) -> Ran {
    Ran::of(machine, &mut mlfind(machine, words, variables))
}
