//! What the target machine must provide for a bundle.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{
    Collector, Error, Kind,
    choose::Chosen,
    libraries::{Library, key},
    provided::{C_LIBRARY, OTHER, SYSTEM, UNWINDER},
};
use crate::{Version, binary::requirements::SymbolVersions, sdk::advice, shell};

/// All that the target machine has to have.
#[derive(Debug, Default, Serialize)]
pub struct Needs {
    /// The oldest glibc that will do.
    pub glibc: Option<String>,
    /// The libraries and drivers.
    pub needs: Vec<Need>,
}

/// One thing that the target machine has to have.
#[derive(Debug, Serialize)]
pub struct Need {
    /// What to install.
    pub what: String,
    /// The file names that the bundled libraries ask for.
    pub libraries: BTreeSet<String>,
    /// The plugins that have this need. Empty if an SDK itself has it.
    pub only_for: BTreeSet<String>,
}

impl Needs {
    /// Adds the dependencies of the `chosen` libraries that aren't among them. For a missing
    /// library that would normally be copied, `installable` names what the target can install
    /// instead.
    pub(super) fn add_libraries(
        &mut self,
        collector: Collector<'_>,
        chosen: &[Chosen<'_>],
        installable: &dyn Fn(&str) -> Option<&'static str>,
    ) -> Result<(), Error> {
        let target = collector.env.target();
        let keys: Vec<_> = chosen.iter().map(|it| &it.library.key).collect();
        for Chosen { library, .. } in chosen {
            self.raise_glibc(&library.versions);
            let plugin = (library.kind == Kind::Plugin).then_some(&*library.name);
            for name in library.needed().filter(|name| !keys.contains(&&key(name, target))) {
                match (collector.provider(name).or_else(|| installable(name)), plugin) {
                    (Some(what), _) => self.add(what, Some(name), plugin),
                    (None, Some(_)) => self.add(OTHER, Some(name), plugin),
                    (None, None) => return Err(missing(collector, library, name)),
                }
            }
        }
        // Every Rust program already needs GCC 4's symbol versions.
        let versions = chosen.iter().flat_map(|it| &it.library.versions.needed);
        let of_unwinder = versions.filter(|(library, _)| UNWINDER.has(library));
        let releases = of_unwinder.filter_map(|(_, it)| it.strip_prefix("GCC_")?.parse().ok());
        if let Some(major @ 5..) = releases.map(Version::major).max() {
            self.add(&format!("a libgcc_s from GCC {major} or newer"), None, None);
        }
        for builtin in collector.builtins {
            let own = chosen.iter().filter(|it| it.sdks.contains(builtin.sdk().name));
            let names: Vec<_> = own.map(|it| &*it.library.name).collect();
            if let Some(driver) = builtin.driver(&names).filter(|_| !names.is_empty()) {
                self.add(driver, None, None);
            }
        }
        self.needs.sort_by_key(|it| !it.only_for.is_empty());
        Ok(())
    }

    pub(super) fn add(&mut self, what: &str, library: Option<&str>, plugin: Option<&str>) {
        let plugin = plugin.map(str::to_owned);
        let at = self.needs.iter().position(|it| it.what == what).unwrap_or_else(|| {
            let (libraries, only_for) = (BTreeSet::new(), plugin.iter().cloned().collect());
            self.needs.push(Need { what: what.to_owned(), libraries, only_for });
            self.needs.len() - 1
        });
        let need = &mut self.needs[at];
        need.libraries.extend(library.map(str::to_owned));
        match plugin {
            Some(plugin) if !need.only_for.is_empty() => drop(need.only_for.insert(plugin)),
            _ => need.only_for.clear(),
        }
    }

    pub(super) fn raise_glibc(&mut self, versions: &SymbolVersions) {
        let release = |version: &str| match version.strip_prefix("GLIBC_")? {
            "ABI_DT_RELR" => Version::from_parts(&[2, 36]),
            number => number.parse::<Version>().ok(),
        };
        // On some processors, libgcc_s defines symbol versions named `GLIBC_*`, so count only the C
        // library's.
        let needed = versions.needed.iter().filter(|(it, _)| C_LIBRARY.has(it));
        let known = self.glibc.as_ref().and_then(|it| it.parse().ok());
        let newest = needed.filter_map(|(_, it)| release(it)).chain(known).max();
        self.glibc = newest.map(|it| it.to_string());
    }

    /// Returns one line for each need.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let list = |names: &BTreeSet<String>| Vec::from_iter(names.iter().cloned()).join(", ");
        self.needs.iter().map(move |Need { what, libraries, only_for }| match &self.glibc {
            Some(glibc) if what == C_LIBRARY.what => format!("glibc {glibc} or newer"),
            _ if libraries.is_empty() || what == SYSTEM => what.clone(),
            _ if only_for.is_empty() => format!("{what} ({})", list(libraries)),
            _ => format!("{what} ({}), only for {}", list(libraries), list(only_for)),
        })
    }
}

fn missing(collector: Collector<'_>, library: &Library, name: &str) -> Error {
    let (env, name, needed_by) = (collector.env, name.to_owned(), library.file.path.clone());
    if key(&name, env.target()).contains('/') {
        return Error::FixedPath { name, needed_by };
    }
    let advice = if env.is_cross() {
        let dir = shell::word(library.file.dir());
        format!("Put the target's {name} into {dir}, or give --sysroot a root that has it.")
    } else {
        advice::missing_dependency(library.sdk, env, &name)
    };
    Error::Missing { name, needed_by, advice }
}
