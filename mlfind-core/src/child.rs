//! Runs another program with a deadline.

use std::{
    io::{self, ErrorKind, Read},
    mem,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Arc, Mutex, PoisonError},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crate::files;

const POLL_INTERVAL: Duration = Duration::from_micros(200);

/// How long to go on reading after the child has exited. A process that the child started may keep
/// the pipe open for ever.
const GRACE: Duration = Duration::from_secs(1);

/// Whether a child's standard error is part of its output.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stderr {
    /// Standard error is interleaved with standard output.
    Keep,
    /// Standard error is discarded.
    Discard,
}

/// Runs the command, and returns its exit status and output.
///
/// # Errors
///
/// Fails if the program can't be started, prints more than 8 MiB, or runs longer than `limit`,
/// which gives [`ErrorKind::TimedOut`]. The program is then killed.
pub fn run(
    mut command: Command,
    stderr: Stderr,
    limit: Duration,
) -> io::Result<(ExitStatus, Vec<u8>)> {
    let (reader, writer) = io::pipe()?;
    let errors = if stderr == Stderr::Keep { writer.try_clone()?.into() } else { Stdio::null() };
    let mut child = command.stdin(Stdio::null()).stdout(writer).stderr(errors).spawn()?;
    // `command` holds the write end of the pipe.
    drop(command);

    let output = Arc::new(Mutex::new(Vec::new()));
    let shared = Arc::clone(&output);
    let reading = spawn(Box::new(move || {
        let (mut reader, mut buffer) = (reader.take(files::MAX_TEXT + 1), [0; 8192]);
        while let Ok(len @ 1..) = reader.read(&mut buffer) {
            shared.lock().unwrap_or_else(PoisonError::into_inner).extend_from_slice(&buffer[..len]);
        }
    }));
    let result = collect(&mut child, &output, &reading, limit);
    if result.is_err() && child.kill().is_ok() {
        // A process that is stuck in a driver can outlive the signal.
        spawn(Box::new(move || drop(child.wait())));
    }
    result
}

/// Runs `task` on a thread that is abandoned at the deadline.
pub(crate) fn within<T: Send + 'static>(
    limit: Duration,
    task: impl FnOnce() -> T + Send + 'static,
) -> io::Result<T> {
    let (start, running) = (Instant::now(), thread::spawn(task));
    while !running.is_finished() {
        if start.elapsed() >= limit {
            return Err(timed_out(limit));
        }
        thread::sleep(POLL_INTERVAL);
    }
    running.join().map_err(|_| io::Error::other("its output can't be read"))
}

/// Takes a box, so that the code that starts a thread is compiled once for both callers.
fn spawn(task: Box<dyn FnOnce() + Send>) -> JoinHandle<()> {
    thread::spawn(task)
}

fn timed_out(limit: Duration) -> io::Error {
    io::Error::new(ErrorKind::TimedOut, format!("it gave no answer in {} s", limit.as_secs()))
}

/// Waits for the child to exit, and for the thread `reading` to put the rest of its output in `output`.
fn collect(
    child: &mut Child,
    output: &Mutex<Vec<u8>>,
    reading: &JoinHandle<()>,
    limit: Duration,
) -> io::Result<(ExitStatus, Vec<u8>)> {
    let (start, mut exited) = (Instant::now(), None);
    loop {
        thread::sleep(POLL_INTERVAL);
        let is_closed = reading.is_finished();
        let mut output = output.lock().unwrap_or_else(PoisonError::into_inner);
        files::check_text_size(&output)?;
        match child.try_wait()? {
            Some(status) if is_closed || exited.get_or_insert(Instant::now()).elapsed() > GRACE => {
                return Ok((status, mem::take(&mut output)));
            }
            None if start.elapsed() >= limit => return Err(timed_out(limit)),
            _ => {}
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn shell(script: &str, limit: Duration) -> io::Result<(ExitStatus, Vec<u8>)> {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", script]);
        run(command, Stderr::Keep, limit)
    }

    #[test]
    fn a_program_that_hangs_is_given_up() {
        for script in ["exec sleep 600", "exec sleep 600 >&- 2>&-"] {
            let error = shell(script, Duration::from_millis(50)).unwrap_err();
            assert_eq!(error.to_string(), "it gave no answer in 0 s");
        }
    }

    #[test]
    fn a_program_that_never_stops_printing_is_given_up() {
        let error = shell("exec yes", Duration::from_secs(60)).unwrap_err();
        assert_eq!(error.to_string(), "it is more than 8 MiB of text");
    }

    #[test]
    fn a_daemon_that_keeps_the_pipe_open_is_not_waited_for() {
        let (status, output) = shell("echo a; echo b >&2; sleep 20 &", GRACE * 10).unwrap();
        assert_eq!((status.code(), &output[..]), (Some(0), &b"a\nb\n"[..]));
    }
}
