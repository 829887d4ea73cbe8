//! Commands that a message tells the user to type: for a POSIX shell, or on Windows for PowerShell.

use std::path::Path;

use crate::{Environment, Os};

/// A path as one word of a POSIX shell's command.
pub fn word(path: &Path) -> String {
    let text = path.to_string_lossy();
    if text.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '/' | '.' | '_' | '-' | '+')) {
        return text.into_owned();
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}

/// The command that sets a variable.
pub fn set_variable(env: &Environment, name: &str, value: &Path) -> String {
    match env.host().os() {
        Os::Windows => format!("$env:{name} = '{}'", value.to_string_lossy().replace('\'', "''")),
        _ => format!("export {name}={}", word(value)),
    }
}

/// The command that unsets a variable.
pub fn unset_variable(env: &Environment, name: &str) -> String {
    match env.host().os() {
        Os::Windows => format!("$env:{name} = ''"),
        _ => format!("unset {name}"),
    }
}
