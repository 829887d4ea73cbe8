//! Looks into a place: which installs are there, and which of them is best.

use std::{
    path::{Path, PathBuf},
    slice,
};

use super::{
    Install, Library, Needs, Search,
    archive::{self, Archive},
    headers::Headers,
    requirement::Requirement,
    wheel,
};
use crate::{
    Environment, Origin, Os, Reason, Rejection, Target, Version,
    locate::{
        file_name::{self, Kind},
        object,
        pattern::names_in,
        place::{Place, Site},
        shared::Shared,
    },
    sdk::{Sdk, VersionSource},
};

pub(super) struct Examiner<'a> {
    sdk: &'static Sdk,
    env: &'a Environment,
    target: &'a Target,
    libraries: &'static [&'static str],
    loose_headers: Vec<PathBuf>,
    needs: Needs,
    requirements: Vec<Requirement>,
    pub(super) rejected: Vec<Rejection>,
}

impl<'a> Examiner<'a> {
    pub(super) fn new(
        sdk: &'static Sdk,
        env: &'a Environment,
        needs: Needs,
        requirements: Vec<Requirement>,
    ) -> Self {
        let (target, libraries) = (env.target(), sdk.libraries_for(env));
        let loose = sdk.loose_headers.iter().filter(|_| env.sees_target_system());
        let loose_headers = loose.map(|folder| env.system_path(folder)).collect();
        Self {
            sdk,
            env,
            target,
            libraries,
            loose_headers,
            needs,
            requirements,
            rejected: Vec::new(),
        }
    }

    /// The best install in `place`. Headers that the user named stand in for the place's own.
    pub(super) fn best_in(&mut self, place: &Place, named: Option<&Headers>) -> Option<Install> {
        self.ranked(place, named, false).into_iter().next()
    }

    /// Every install in `place`, best first.
    pub(super) fn all_in(&mut self, place: &Place) -> Vec<Install> {
        self.ranked(place, None, true)
    }

    fn ranked(&mut self, place: &Place, named: Option<&Headers>, every_name: bool) -> Vec<Install> {
        let (mut ranked, mut rejected) = (Vec::new(), Vec::new());
        for name in self.libraries {
            let mut installs = Vec::new();
            for site in &place.sites {
                for install in self.installs(place, site, name, named, &mut rejected) {
                    match self.check(&install, &site.include_dirs) {
                        Ok(()) => installs.push(install),
                        Err(why) => {
                            rejected.push(Rejection::new(install.path(), &place.origin, why))
                        }
                    }
                }
            }
            let wanted = self.wanted_build(&installs);
            let rank = |it: &Install| {
                (wanted.is_some() && it.built_for() == wanted, it.has_headers(), it.version)
            };
            // There are few, and std's sort would add to every user's build time.
            let first = ranked.len();
            for install in installs {
                let at = ranked[first..].partition_point(|it| rank(it) >= rank(&install));
                ranked.insert(first + at, install);
            }
            if !ranked.is_empty() && !every_name {
                break;
            }
        }
        if ranked.is_empty() && rejected.is_empty() {
            let kind = if self.needs.archive { Kind::Archive } else { Kind::Shared };
            let file = file_name::any_of(self.libraries, kind, self.target);
            let mut rejection = place.lacks(file, |site| &site.lib_dirs);
            let has_headers = |site: &Site| Headers::among(self.sdk, &site.include_dirs).is_some();
            // The system's headers also serve cross builds, and named ones are meant to be alone.
            if let Reason::Lacks { file, folders } = rejection.reason.clone()
                && !(self.needs.archive || self.env.is_cross() || named.is_some())
                && self.libraries == self.sdk.libraries
                && place.sites.iter().any(has_headers)
            {
                rejection.reason = Reason::HeadersAlone { file, folders };
            }
            rejected.push(rejection);
        }
        rejected.into_iter().for_each(|rejection| rejection.add_to(&mut self.rejected));
        ranked
    }

    /// The major version of the SDK that these are built for, if they differ in that.
    fn wanted_build(&self, installs: &[Install]) -> Option<u32> {
        let differ = installs.windows(2).any(|pair| pair[0].built_for() != pair[1].built_for());
        let other = self.sdk.built_for.filter(|_| differ)?.sdk;
        Some(Search::new(other).find(self.env).ok()?.version()?.major())
    }

    /// An install that was found in another way, if it is good enough.
    pub(super) fn accept(&mut self, install: Install) -> Option<Install> {
        let Err(reason) = self.check(&install, &[]) else { return Some(install) };
        Rejection::new(install.path(), &install.origin, reason).add_to(&mut self.rejected);
        None
    }

    /// Named headers with no library, if that is enough.
    pub(super) fn headers_alone(&mut self, headers: &Headers, origin: &Origin) -> Option<Install> {
        let install = self.install(origin, None, Some(headers.clone()), Vec::new());
        match self.check_version(install.version) {
            Ok(()) => return (!self.needs.library).then_some(install),
            Err(reason) => {
                Rejection::new(install.path(), origin, reason).add_to(&mut self.rejected)
            }
        }
        None
    }

    /// One install for each ABI of the library `name` that the site has.
    fn installs(
        &self,
        place: &Place,
        site: &Site,
        name: &'static str,
        named: Option<&Headers>,
        rejected: &mut Vec<Rejection>,
    ) -> Vec<Install> {
        let (shared, unversioned) = self.forms(place, site, name, rejected);
        if shared.is_empty() && unversioned.is_none() {
            return Vec::new();
        }
        let headers = named.cloned().or_else(|| Headers::among(self.sdk, &site.include_dirs));
        let headers = headers.or_else(|| {
            self.loose_headers.iter().find_map(|it| Headers::among(self.sdk, slice::from_ref(it)))
        });
        let conflict = |shared: &Shared| {
            let (library, headers) = (self.version_of(shared)?, headers.as_ref()?);
            let version = headers.version.filter(|&it| !(self.sdk.headers_fit)(it, library))?;
            let include_dir = headers.dirs[0].clone();
            let mixed = Reason::MixedVersions { library, headers: version, include_dir };
            Some(self.sdk.check_supported(library).err().unwrap_or(mixed))
        };
        let bare = Library { name, shared: None, import_library: None, archive: None };

        // Archives go with the headers: both come from the development package.
        let (matching, others): (Vec<_>, Vec<_>) =
            shared.into_iter().partition(|it| conflict(it).is_none());
        let mut mains: Vec<_> = matching
            .into_iter()
            .map(|shared| Library {
                shared: Some(shared),
                ..unversioned.clone().unwrap_or(bare.clone())
            })
            .collect();
        if mains.is_empty() && (others.is_empty() || named.is_none()) {
            mains.extend(unversioned);
        }
        let headers_are_taken = !mains.is_empty() && named.is_none();
        let mut found: Vec<_> = mains.into_iter().map(|main| (main, headers.clone())).collect();

        for shared in others {
            match conflict(&shared) {
                Some(reason) if !headers_are_taken => {
                    rejected.push(Rejection::new(&shared.path, &place.origin, reason));
                }
                // Another release's run-time package, beside the one that the headers are for.
                _ => found.push((Library { shared: Some(shared), ..bare.clone() }, None)),
            }
        }
        found.retain(|(main, _)| {
            main.shared.as_ref().is_none_or(|it| place.means(it, name, self.target))
        });
        let mut complete = |(main, headers): (Library, _)| {
            let companions = self.companions(place, site, &main, rejected);
            self.install(
                &place.origin,
                site.root.clone(),
                headers,
                [vec![main], companions].concat(),
            )
        };
        found.into_iter().map(&mut complete).collect()
    }

    fn companions(
        &self,
        place: &Place,
        site: &Site,
        main: &Library,
        rejected: &mut Vec<Rejection>,
    ) -> Vec<Library> {
        let mut companions = Vec::new();
        for &name in self.sdk.companions_of(main.name) {
            let (shared, archives) = self.forms(place, site, name, rejected);
            let shared = shared.into_iter().find(|shared| {
                main.shared.as_ref().is_some_and(|main| shared.goes_with(main, self.sdk))
            });
            companions.extend(match archives {
                Some(archives) => Some(Library { shared, ..archives }),
                None => shared.map(|it| Library {
                    name,
                    shared: Some(it),
                    import_library: None,
                    archive: None,
                }),
            });
        }
        companions
    }

    /// The shared libraries called `name`, and its archives as a library without a shared form.
    fn forms(
        &self,
        place: &Place,
        site: &Site,
        name: &'static str,
        rejected: &mut Vec<Rejection>,
    ) -> (Vec<Shared>, Option<Library>) {
        let shared = place.shared_libraries(site, name, self.target, rejected);
        let (mut archive, mut import_library) = (None, None);
        let is_archive = |file: &str| {
            file_name::parse(file, name, self.target).is_some_and(|(kind, _)| kind == Kind::Archive)
        };
        for folder in &site.lib_dirs {
            for path in names_in(folder, is_archive).iter().map(|file| folder.join(file)) {
                match archive::inspect(&path, self.target) {
                    Ok(Archive::Static) => archive = archive.or(Some(path)),
                    Ok(Archive::Import) => import_library = import_library.or(Some(path)),
                    Err(reason) => rejected.push(Rejection::new(&path, &place.origin, reason)),
                }
            }
        }
        let has_any = archive.is_some() || import_library.is_some();
        (shared, has_any.then_some(Library { name, shared: None, import_library, archive }))
    }

    fn install(
        &self,
        origin: &Origin,
        root: Option<PathBuf>,
        headers: Option<Headers>,
        libraries: Vec<Library>,
    ) -> Install {
        let shared = libraries.first().and_then(|main| main.shared.as_ref());
        let of_library = shared.and_then(|shared| self.version_of(shared));
        // The headers tell it more exactly, unless they are an earlier release's.
        let version = headers.as_ref().and_then(|headers| headers.version);
        let version =
            version.filter(|it| of_library.is_none_or(|own| own.agrees_with(*it))).or(of_library);
        let (sdk, origin, passed_over) = (self.sdk, origin.clone(), Vec::new());
        Install { sdk, origin, root, version, headers, libraries, source_dir: None, passed_over }
    }

    fn version_of(&self, shared: &Shared) -> Option<Version> {
        let fits_its_name = |it: &Version| shared.version.is_none_or(|own| own.agrees_with(*it));
        self.sdk.version.iter().find_map(|source| match source {
            VersionSource::Wheel { starts } => {
                wheel::version(&shared.path, starts).filter(fits_its_name)
            }
            VersionSource::Exports(releases) => {
                let exports = object::exports(&shared.path)?;
                releases
                    .iter()
                    .find(|(symbol, _)| exports.iter().any(|it| it == symbol))
                    .map(|it| it.1)
            }
            VersionSource::FileName => shared.version,
            _ => None,
        })
    }

    fn check(&self, install: &Install, include_dirs: &[PathBuf]) -> Result<(), Reason> {
        self.check_version(install.version)?;
        self.check_one_build(install)?;
        self.check_within_sysroot(install)?;
        self.needs.check.map_or(Ok(()), |check| check(install)).map_err(Reason::Unusable)?;
        if self.needs.headers && !install.has_headers() {
            let file = Headers::wanted(self.sdk);
            return Err(Reason::lacks(file, include_dirs.to_vec()));
        }
        let lacks_archive = |kind| {
            let file = file_name::any_of(self.libraries, Kind::Archive, self.target);
            let folders = install.lib_dir().map(Path::to_owned).into_iter().collect();
            Err(Reason::Lacks { file: format!("{kind} library {file}"), folders })
        };
        match &install.libraries[0] {
            Library { archive: None, .. } if self.needs.archive => lacks_archive("static"),
            Library { archive: None, import_library: None, .. }
                if self.needs.library && self.target.os() == Os::Windows =>
            {
                lacks_archive("import")
            }
            _ => Ok(()),
        }
    }

    /// A link with an absolute target leads to the host's copy.
    fn check_within_sysroot(&self, install: &Install) -> Result<(), Reason> {
        let sysroot = self.env.sysroot().filter(|root| install.path().starts_with(root));
        let real =
            sysroot.and_then(|it| it.canonicalize().ok().zip(install.path().canonicalize().ok()));
        let is_looked_up_there = matches!(install.origin, Origin::System | Origin::VendorFolder);
        if is_looked_up_there && real.is_some_and(|(sysroot, file)| !file.starts_with(sysroot)) {
            return Err(Reason::BadFile("it is a link that leads out of the system root".into()));
        }
        Ok(())
    }

    fn check_one_build(&self, install: &Install) -> Result<(), Reason> {
        let Some((other, headers)) = self.sdk.built_for.zip(install.headers.as_ref()) else {
            return Ok(());
        };
        match install.built_for().zip((other.major_of)(&headers.marker)) {
            Some((own, theirs)) if own != theirs => Err(Reason::Unusable(format!(
                "is for {} {own}, but the headers in {} are for {theirs}",
                other.sdk.title,
                headers.dirs[0].display()
            ))),
            _ => Ok(()),
        }
    }

    pub(super) fn check_version(&self, found: Option<Version>) -> Result<(), Reason> {
        found.map_or(Ok(()), |found| self.sdk.check_supported(found))?;
        self.requirements.iter().try_for_each(|requirement| requirement.check(found))
    }
}
