//! Commands that a message tells the user to type: for a POSIX shell, or on Windows for PowerShell.

use std::path::Path;

use crate::Environment;

/// Quotes a path as one word of a POSIX shell command.
pub fn word(path: &Path) -> String {
    let text = path.to_string_lossy();
    if text.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '/' | '.' | '_' | '-' | '+')) {
        return text.into_owned();
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}

/// Quotes a path as one argument of a PowerShell command. PowerShell also treats typographic quotes
/// as quotes.
fn powershell_word(path: &Path) -> String {
    let mut word = String::from('\'');
    for c in path.to_string_lossy().chars() {
        if matches!(c, '\'' | '\u{2018}'..='\u{201b}') {
            word.push(c);
        }
        word.push(c);
    }
    word + "'"
}

/// Returns the command that sets a variable.
pub fn set_variable(env: &Environment, name: &str, value: &Path) -> String {
    if env.host().is_windows() {
        return format!("$env:{name} = {}", powershell_word(value));
    }
    format!("export {name}={}", word(value))
}

/// Returns the command that unsets a variable.
pub fn unset_variable(env: &Environment, name: &str) -> String {
    if env.host().is_windows() { format!("$env:{name} = $null") } else { format!("unset {name}") }
}

/// The command that copies the directory `name`, in the current directory, into `to`.
pub(crate) fn copy_dir(name: &str, to: &Path) -> String {
    if cfg!(windows) {
        return format!("Copy-Item -Recurse {name} {}", powershell_word(to));
    }
    format!("cp -R {name} {}", word(to))
}
