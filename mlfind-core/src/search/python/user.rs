//! Where `pip install --user` installs.

use std::path::PathBuf;

use crate::{Environment, Origin, files};

pub(super) fn allows_user_site(env: &Environment) -> bool {
    env.var("PYTHONNOUSERSITE").is_none_or(|value| value == "0")
}

/// The prefix of `pip install --user`, and the variable that it comes from.
pub(super) fn user_base(env: &Environment) -> Option<(Origin, PathBuf)> {
    let usual = if env.host().is_windows() { ("APPDATA", "Python") } else { ("HOME", ".local") };
    for &(name, below) in &[("PYTHONUSERBASE", ""), usual] {
        let Some(value) = env.path(name) else { continue };
        let base = files::tidy(&value.join(below));
        if base.is_absolute() && env.may_be_targets(&base) {
            return Some((Origin::Variable(name.to_owned()), base));
        }
    }
    None
}
