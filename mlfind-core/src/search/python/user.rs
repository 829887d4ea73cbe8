//! Where `pip install --user` installs.

use std::path::PathBuf;

use crate::{Environment, Origin, Os};

pub(super) fn allows_user_site(env: &Environment) -> bool {
    env.var("PYTHONNOUSERSITE").is_none_or(|value| value == "0")
}

/// The prefix of `pip install --user`, and the variable that it comes from.
pub(super) fn user_base(env: &Environment) -> Option<(Origin, PathBuf)> {
    let usual =
        if env.host().os() == Os::Windows { ("APPDATA", "Python") } else { ("HOME", ".local") };
    [("PYTHONUSERBASE", ""), usual].into_iter().find_map(|(name, below)| {
        let base: PathBuf = env.path(name)?.join(below).components().collect();
        let is_usable = base.is_absolute() && env.may_be_targets(&base);
        is_usable.then(|| (Origin::Variable(name.to_owned()), base))
    })
}
