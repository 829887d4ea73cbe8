//! Checks a bundle as a machine with nothing else installed would see it. This module loads no
//! library.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use super::{
    Collector, Error, Kind, Needs,
    choose::choose,
    libraries::{self, Library, key},
    provided::OTHER,
    record::Record,
};
use crate::{
    Environment, Target,
    binary::{
        object::{self, Dynamic},
        requirements::symbol_versions,
    },
    builtin::{Builtin, Problem},
    files::{name_of, names_in, paths_in, real},
    search::{Install, Search},
    shell,
};

/// What [`check`] found.
#[derive(Debug)]
pub struct Checked {
    /// The directory with the libraries.
    pub directory: PathBuf,
    /// The bundle's target, with no variable set.
    pub env: Environment,
    /// Each SDK that the bundle has, or should have.
    pub sdks: Vec<CheckedSdk>,
    /// What the libraries, and the programs beside them, need of the target machine.
    pub needs: Needs,
}

/// One SDK in a bundle.
pub struct CheckedSdk {
    /// The SDK.
    pub builtin: &'static dyn Builtin,
    /// The SDK's libraries, unless they are missing or unusable.
    pub install: Option<Install>,
    /// What is wrong with the SDK's files in the bundle.
    pub problems: Vec<Problem>,
}

impl fmt::Debug for CheckedSdk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct(self.builtin.sdk().name).field("problems", &self.problems).finish()
    }
}

/// Checks the bundle in `directory`, or in its `lib` subdirectory. `wanted` names the SDKs to
/// check. If `wanted` is empty, this checks the SDKs in the bundle's record or, without a record,
/// every SDK that has a library there.
///
/// # Errors
///
/// Fails if the record is damaged.
pub fn check(
    builtins: &[&'static dyn Builtin],
    wanted: &[&str],
    directory: &Path,
) -> Result<Checked, Error> {
    let has_library = |builtin: &dyn Builtin, dir: &Path, target: &Target| {
        !names_in(dir, &|file| builtin.sdk().main_library_of(file, target).is_some()).is_empty()
    };
    let is_bundle = |dir: &PathBuf| {
        !matches!(Record::read(dir), Ok(None))
            || builtins.iter().any(|it| has_library(*it, dir, &Target::host()))
    };
    let directory = real(directory);
    let mut places = [directory.clone(), directory.join("lib")].into_iter();
    let directory = places.find(|dir| dir.is_dir() && is_bundle(dir)).unwrap_or(directory);
    let record = Record::read(&directory)?;
    let target = record.as_ref().map_or_else(Target::host, |it| Target::new(&it.target));
    let env = Environment::empty(Target::host()).with_target(target);

    let is_wanted = |builtin: &dyn Builtin| match (&record, builtin.sdk().name) {
        (_, name) if !wanted.is_empty() => wanted.contains(&name),
        (Some(record), name) => record.files.iter().flat_map(|it| &it.sdks).any(|it| it == name),
        (None, _) => has_library(builtin, &directory, env.target()),
    };
    let collector = Collector { builtins, env: &env };
    let mut checker = Checker {
        collector,
        directory: &directory,
        record: record.as_ref(),
        needs: Needs::default(),
    };
    let sdks = builtins.iter().filter(|it| is_wanted(**it)).map(|it| checker.sdk(*it)).collect();
    Ok(Checked { needs: checker.needs, directory, env, sdks })
}

struct Checker<'a> {
    collector: Collector<'a>,
    directory: &'a Path,
    record: Option<&'a Record>,
    needs: Needs,
}

impl Checker<'_> {
    fn sdk(&mut self, builtin: &'static dyn Builtin) -> CheckedSdk {
        let (sdk, env) = (builtin.sdk(), self.collector.env);
        let again = format!(
            "Remove any damaged file, and run\n  mlfind bundle {} --to {}{}",
            sdk.name,
            shell::word(self.directory),
            if env.is_cross() { format!(" --target {}", env.target()) } else { String::new() }
        );
        let search = builtin.crates_search().unwrap_or_else(|| Search::new(sdk));
        let found = search.lib_dir(self.directory).find(env).map_err(|error| {
            let reasons = error
                .rejected()
                .iter()
                .map(|it| format!("\n  {}: {}", it.path.display(), it.reason));
            format!("the bundle has no usable library{}", reasons.collect::<String>())
        });
        let checked = found.as_ref().map_err(String::clone).and_then(|install| {
            let cause = |error: Error| Problem::from_message(&error.to_string()).message;
            self.libraries(builtin, install).map_err(cause)
        });
        let problems = match checked {
            Ok(libraries) => {
                let lost = self.lost_files(sdk.name).map(|(name, kind)| {
                    let problem =
                        if kind == Kind::License { Problem::note } else { Problem::error };
                    problem(format!("{name} is gone from the bundle"), again.clone())
                });
                let mut problems: Vec<_> = lost.collect();
                problems.extend(self.linked_programs(builtin, &libraries));
                problems
            }
            Err(cause) => vec![Problem::error(cause, again)],
        };
        CheckedSdk { builtin, install: found.ok(), problems }
    }

    /// The install's libraries, if the bundle has all that they need.
    fn libraries(
        &mut self,
        builtin: &dyn Builtin,
        install: &Install,
    ) -> Result<Vec<Library>, Error> {
        let (collector, record) = (self.collector, self.record);
        let libraries = libraries::of_install(collector, builtin, install, Some(self.directory))?;
        let installable = |name: &str| {
            let is_left_out = record.is_some_and(|it| it.left_out.iter().any(|it| it == name));
            let what = collector.installable(name);
            match record {
                Some(_) => is_left_out.then(|| what.unwrap_or(OTHER)),
                None => what,
            }
        };
        self.needs.add_libraries(collector, &choose(&libraries)?, &installable)?;
        Ok(libraries)
    }

    /// Returns the SDK's files that are in the record but missing from the directory.
    fn lost_files(&self, sdk: &str) -> impl Iterator<Item = (&str, Kind)> {
        let entries = self.record.iter().flat_map(|it| &it.files);
        let own = entries.filter(move |it| it.sdks.iter().any(|name| name == sdk));
        own.filter(|it| !self.directory.join(&it.name).exists()).map(|it| (&*it.name, it.kind))
    }

    /// Checks the programs that would use the bundle. A program that is linked to one of the SDK's
    /// libraries doesn't start unless the system loader finds that library in the bundle.
    fn linked_programs(&mut self, builtin: &dyn Builtin, libraries: &[Library]) -> Vec<Problem> {
        let target = self.collector.env.target();
        let above = self.directory.parent().filter(|_| name_of(self.directory) == "lib");
        let dirs = [self.directory].into_iter().chain(above);
        let paths = dirs.flat_map(|dir| paths_in(dir, &|_| true));
        let mut problems = Vec::new();
        for path in paths.filter(|path| libraries.iter().all(|it| it.file.path != *path)) {
            let Some(dynamic) = object::dynamic(&path).filter(|it| it.soname.is_none()) else {
                continue;
            };
            self.needs.raise_glibc(&symbol_versions(&path).unwrap_or_default());
            let is_linked = |it: &&Library| {
                let is_it = |name: &String| key(name, target) == it.key;
                it.kind == Kind::Library && dynamic.needed.iter().any(is_it)
            };
            let linked =
                libraries.iter().find(is_linked).filter(|_| !self.is_reached(&path, &dynamic));
            problems.extend(linked.map(|Library { name, .. }| {
                let cause = format!("{} is linked to {name}", path.display());
                Problem::error(
                    cause + ", so it starts only where that is installed",
                    builtin.how_to_load(),
                )
            }));
        }
        problems
    }

    /// Whether the system loader looks in the bundle for this program, wherever both are moved.
    fn is_reached(&self, program: &Path, dynamic: &Dynamic) -> bool {
        if self.collector.env.target().is_windows() {
            return program.parent() == Some(self.directory);
        }
        let dirs = |program| <[_; 2]>::from(dynamic.search_paths(program)).concat();
        let after_a_move = dirs(Path::new("/elsewhere/program"));
        dirs(program).iter().any(|dir| !after_a_move.contains(dir) && real(dir) == self.directory)
    }
}
