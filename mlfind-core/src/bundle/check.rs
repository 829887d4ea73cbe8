//! Reads a bundle as a machine would that has nothing else. No library is loaded here.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use super::{
    Collector, Error, Kind, Needs,
    choose::choose,
    libraries::{self, Library},
    provided::OTHER,
    record::Record,
};
use crate::{
    Environment, Target,
    binary::{object, requirements::symbol_versions},
    builtin::{Builtin, Problem},
    files::{name_of, names_in, real},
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
    /// Its libraries, unless they are missing or unusable.
    pub install: Option<Install>,
    /// What is wrong with them.
    pub problems: Vec<Problem>,
}

impl fmt::Debug for CheckedSdk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct(self.builtin.sdk().name).field("problems", &self.problems).finish()
    }
}

/// Checks the bundle in `directory`, or in `lib` there. `wanted` names the SDKs to check. If it is
/// empty, those are the ones in the bundle's record, or else all that have a library there.
///
/// # Errors
///
/// If the record is damaged.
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
        let target = collector.env.target();
        let libraries = libraries::of_install(collector, builtin, install, Some(self.directory))?;
        let installable = |name: &str| {
            let is_left_out = record.is_some_and(|it| it.left_out.iter().any(|it| it == name));
            let what = collector.installable(name);
            match record {
                Some(_) => is_left_out.then(|| what.unwrap_or(OTHER)),
                None => what,
            }
        };
        self.needs.add_libraries(collector, &choose(&libraries, target)?, &installable)?;
        Ok(libraries)
    }

    /// The SDK's files that the record has and the directory doesn't.
    fn lost_files(&self, sdk: &str) -> impl Iterator<Item = (&str, Kind)> {
        let entries = self.record.iter().flat_map(|it| &it.files);
        let own = entries.filter(move |it| it.sdks.iter().any(|name| name == sdk));
        own.filter(|it| !self.directory.join(&it.name).exists()).map(|it| (&*it.name, it.kind))
    }

    /// Reads the ELF programs that would use the bundle. One that is linked to a library of the SDK
    /// doesn't start, unless its rpath leads to the bundle.
    fn linked_programs(&mut self, builtin: &dyn Builtin, libraries: &[Library]) -> Vec<Problem> {
        let above = self.directory.parent().filter(|_| name_of(self.directory) == "lib");
        let dirs = [self.directory].into_iter().chain(above);
        let paths =
            dirs.flat_map(|dir| names_in(dir, &|_| true).into_iter().map(|it| dir.join(it)));
        let mut problems = Vec::new();
        for path in paths {
            let Some(dynamic) = object::dynamic(&path).filter(|it| it.soname.is_none()) else {
                continue;
            };
            if libraries.iter().any(|it| it.file.path == path) {
                continue;
            }
            self.needs.raise_glibc(&symbol_versions(&path).unwrap_or_default());
            let (rpath, runpath) = dynamic.search_paths(&path);
            let is_relative = [&dynamic.rpath, &dynamic.runpath]
                .into_iter()
                .flatten()
                .any(|it| it.contains("ORIGIN"));
            if is_relative && rpath.iter().chain(&runpath).any(|it| real(it) == self.directory) {
                continue;
            }
            let mut own = libraries.iter().filter(|it| it.kind == Kind::Library);
            let linked = own.find(|it| dynamic.needed.contains(&it.name));
            problems.extend(linked.map(|library| {
                let (program, name) = (path.display(), &library.name);
                let message = format!(
                    "{program} is linked to {name}, so it starts only where that is installed"
                );
                Problem::error(message, builtin.how_to_load())
            }));
        }
        problems
    }
}
