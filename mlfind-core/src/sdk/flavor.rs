//! Alternative builds of one SDK.

use std::{error, fmt, slice};

use super::Sdk;
use crate::Environment;

/// One of several main libraries, which `<SDK>_FLAVOR` chooses between.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Flavor {
    /// The variable's value, in lower case.
    pub name: &'static str,
    /// One of the SDK's [`libraries`](Sdk::libraries).
    pub library: &'static str,
    /// This flavour's companion libraries, which replace [`Sdk::companions`].
    pub companions: &'static [&'static str],
}

/// `<SDK>_FLAVOR` names none of the SDK's flavours.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnknownFlavor {
    variable: String,
    value: String,
    expected: String,
}

impl fmt::Display for UnknownFlavor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { variable, value, expected } = self;
        write!(f, "{variable} is {value:?}, and has to be one of: {expected}")
    }
}

impl error::Error for UnknownFlavor {}

impl Sdk {
    /// Returns the flavour that the user chose, if any.
    ///
    /// # Errors
    ///
    /// Fails if the SDK has no flavour of that name.
    pub fn chosen_flavor(
        &self,
        env: &Environment,
    ) -> Result<Option<&'static Flavor>, UnknownFlavor> {
        if self.flavors.is_empty() {
            return Ok(None);
        }
        let Some((variable, value)) = env.target_var(&self.variable("FLAVOR")) else {
            return Ok(None);
        };
        let mut names = Vec::new();
        for flavor in self.flavors {
            if value.eq_ignore_ascii_case(flavor.name) {
                return Ok(Some(flavor));
            }
            names.push(flavor.name);
        }
        Err(UnknownFlavor {
            variable,
            value: value.to_string_lossy().into_owned(),
            expected: names.join(", "),
        })
    }

    /// Returns the flavour whose main library has this name.
    pub fn flavor_of(&self, library: &str) -> Option<&'static Flavor> {
        self.flavors.iter().find(|flavor| flavor.library == library)
    }

    /// Returns the main libraries to search for: the chosen flavour's, or all if the user chose
    /// none.
    pub(crate) fn libraries_for(&self, env: &Environment) -> &'static [&'static str] {
        match self.chosen_flavor(env) {
            Ok(Some(flavor)) => slice::from_ref(&flavor.library),
            _ => self.libraries,
        }
    }

    /// Whether `file` is a main library, and of the flavour that the user chose.
    pub(crate) fn is_main_library(&self, file: &str, env: &Environment) -> bool {
        let name = self.main_library_of(file, env.target());
        name.is_some_and(|name| self.libraries_for(env).contains(&name))
    }

    pub(crate) fn companions_of(&self, library: &str) -> &'static [&'static str] {
        self.flavor_of(library).map_or(self.companions, |flavor| flavor.companions)
    }
}
