//! Reading files and asking programs, within limits.

use std::{
    env::consts::EXE_SUFFIX,
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use crate::Environment;

const MAX_BYTES: u64 = 8 << 20;
const TIME_LIMIT: Duration = Duration::from_secs(10);

pub(super) fn read_text(path: &Path) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&read_limited(&mut File::open(path)?)?).into_owned())
}

pub(super) fn has_line_starting(path: &Path, start: &str) -> io::Result<bool> {
    let (mut file, mut line) = (BufReader::new(File::open(path)?.take(MAX_BYTES)), Vec::new());
    while !line.starts_with(start.as_bytes()) {
        line.clear();
        if file.read_until(b'\n', &mut line)? == 0 {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A program given by absolute path, or by name in an absolute entry of `PATH`.
pub(super) fn find(env: &Environment, program: &Path) -> Option<PathBuf> {
    if program.is_absolute() {
        return Some(program.to_owned());
    }
    let name = program.to_str().filter(|_| program.components().count() == 1)?;
    let file = format!("{}{EXE_SUFFIX}", name.trim_end_matches(EXE_SUFFIX));
    let folders = env.paths("PATH").into_iter().filter(|folder| folder.is_absolute());
    folders.map(|folder| folder.join(&file)).find(|path| path.is_file())
}

/// A command that sees `env`'s variables, and not this process's.
pub(super) fn command(env: &Environment, program: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().envs(env.variables());
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    command
}

/// What the command prints, or `None` if it exits with a failure.
pub(super) fn output(command: &mut Command) -> io::Result<Option<Vec<u8>>> {
    output_within(command, TIME_LIMIT)
}

fn output_within(command: &mut Command, limit: Duration) -> io::Result<Option<Vec<u8>>> {
    let deadline = Instant::now() + limit;
    let pause = || {
        if Instant::now() >= deadline {
            return Err(io::Error::other(format!("it gave no answer in {} s", limit.as_secs())));
        }
        thread::sleep(Duration::from_micros(200));
        Ok(())
    };
    let mut child = command.spawn()?;
    let mut stdout = child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
    let reader = thread::spawn(move || read_limited(&mut stdout));

    let wait = || {
        while !reader.is_finished() {
            pause()?;
        }
        let printed = reader.join().map_err(|_| io::ErrorKind::BrokenPipe)??;
        loop {
            match child.try_wait()? {
                Some(status) => return Ok(status.success().then_some(printed)),
                None => pause()?,
            }
        }
    };
    let result = wait();
    if result.is_err() && child.kill().is_ok() {
        child.wait()?;
    }
    result
}

/// The first `len` bytes, or all if there are fewer.
pub(super) fn start_of(source: &mut dyn Read, len: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(len).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn read_limited(source: &mut dyn Read) -> io::Result<Vec<u8>> {
    let bytes = start_of(source, MAX_BYTES + 1)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(io::Error::other(format!("it is more than {} MiB of text", MAX_BYTES >> 20)));
    }
    Ok(bytes)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn error_of(script: &str, limit: Duration) -> String {
        let mut shell = command(&Environment::current(), Path::new("/bin/sh"));
        output_within(shell.args(["-c", script]), limit).unwrap_err().to_string()
    }

    #[test]
    fn a_program_that_hangs_is_given_up() {
        for script in ["exec sleep 600", "exec sleep 600 >&-"] {
            assert_eq!(error_of(script, Duration::from_millis(50)), "it gave no answer in 0 s");
        }
    }

    #[test]
    fn a_program_that_never_stops_printing_is_given_up() {
        assert_eq!(error_of("exec yes", TIME_LIMIT), "it is more than 8 MiB of text");
    }
}
