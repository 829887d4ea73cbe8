//! The rules that give places without running a program. Each gives them best first.

use std::path::Path;

use super::{
    file_name,
    place::{Place, Site, Surveyor},
    shared::file_of,
    system_loader,
};
use crate::{Environment, Origin, Os, sdk::Sdk};

pub(crate) const PREFIX_LISTS: [&str; 2] = ["MLFIND_PATH", "CMAKE_PREFIX_PATH"];

#[derive(Clone, Copy)]
pub(crate) struct Sources<'a> {
    pub(crate) sdk: &'a Sdk,
    pub(crate) env: &'a Environment,
}

fn variable(name: &str) -> Origin {
    Origin::Variable(name.to_owned())
}

impl<'a> Sources<'a> {
    pub(crate) fn surveyor(self) -> Surveyor<'a> {
        Surveyor { sdk: self.sdk, target: self.env.target() }
    }

    /// The entries of `MLFIND_PATH` and `CMAKE_PREFIX_PATH`.
    pub(crate) fn prefix_lists(self) -> Vec<Place> {
        let mut places = Vec::new();
        for name in PREFIX_LISTS {
            for path in self.env.paths(name) {
                places.push(self.surveyor().environment(variable(name), &path));
            }
        }
        places
    }

    /// The environment that `PYTHON_EXECUTABLE` lies in.
    pub(crate) fn interpreters_environment(self) -> Vec<Place> {
        let Some(python) = self.env.path("PYTHON_EXECUTABLE") else { return Vec::new() };
        let Some(folder) = python.parent().filter(|_| python.is_absolute()) else {
            return Vec::new();
        };
        // `/bin` is a link to `/usr/bin` on most systems, and only `/usr` has the headers.
        let real = folder.canonicalize().ok().filter(|_| folder.is_symlink());
        let folder = real.as_deref().unwrap_or(folder);
        let in_subfolder = matches!(file_of(folder), "bin" | "Scripts");
        let prefix = folder.parent().filter(|_| in_subfolder).unwrap_or(folder);
        self.on_host(vec![self.surveyor().environment(variable("PYTHON_EXECUTABLE"), prefix)])
    }

    /// The active virtual or conda environment.
    pub(crate) fn active_environments(self) -> Vec<Place> {
        let place = |name| Some(self.surveyor().environment(variable(name), &self.env.path(name)?));
        self.on_host(["VIRTUAL_ENV", "CONDA_PREFIX"].into_iter().filter_map(place).collect())
    }

    pub(crate) fn vendor_variables(self) -> Vec<Place> {
        let place = |&(name, below): &(&str, &str)| {
            Some(self.surveyor().prefixes(variable(name), &self.env.path(name)?, below))
        };
        self.sdk.vendor_variables.iter().filter_map(place).collect()
    }

    /// The folders in `LD_LIBRARY_PATH`, or its like on the platform.
    pub(crate) fn loader_path(self) -> Vec<Place> {
        let name = system_loader::path_variable(self.env.target());
        let mut folders = self.env.paths(name);
        // Most entries are there for other libraries, and Cargo adds its own: not worth a mention.
        folders.retain(|folder| {
            let is_ours = |file: &str| self.is_main_library(file);
            !super::pattern::names_in(folder, is_ours).is_empty()
        });
        let place = |folder: &_| self.surveyor().lib_dir(variable(name), folder);
        self.on_host(folders.iter().map(|folder| place(folder.as_path())).collect())
    }

    pub(crate) fn vendor_folders(self) -> Vec<Place> {
        if !self.env.sees_target_system() {
            return Vec::new();
        }
        let place = |pattern: &&str| {
            let (base, below) = match pattern.strip_prefix("~/") {
                Some(_) if self.env.sysroot().is_some() => return None,
                Some(below) => (self.env.path("HOME")?, below),
                None => (self.env.system_path("/"), *pattern),
            };
            Some(self.surveyor().prefixes(Origin::VendorFolder, &base, below))
        };
        let places = self.sdk.vendor_folders.iter().filter_map(place);
        places.filter(|place| !place.sites.is_empty()).collect()
    }

    pub(crate) fn system(self) -> Vec<Place> {
        if !self.env.sees_target_system() {
            return self.debian_cross_folders();
        }
        let prefixes: &[_] = match self.env.target().os() {
            Os::Windows => &[],
            Os::Apple => &["/opt/homebrew", "/usr/local", "/opt/local"],
            _ => &["/usr/local", "/usr"],
        };
        let prefix = |path: &Path| self.surveyor().prefix(Origin::System, path);
        let mut places: Vec<_> =
            prefixes.iter().map(|path| prefix(&self.env.system_path(path))).collect();
        let homebrew = self.env.path("HOMEBREW_PREFIX");
        let homebrew =
            homebrew.map(|path| self.surveyor().prefix(variable("HOMEBREW_PREFIX"), &path));
        places.extend(self.on_host(homebrew.into_iter().collect()));

        // Where a Windows driver puts its DLL, and on 64-bit Windows its 32-bit one.
        if self.env.target().os() == Os::Windows && self.sdk.system_first {
            let windows = self.env.path("SystemRoot").filter(|_| self.env.sysroot().is_none());
            let windows = windows.unwrap_or_else(|| self.env.system_path("/Windows"));
            let folder = |name| self.surveyor().lib_dir(Origin::System, &windows.join(name));
            places.extend(["System32", "SysWOW64"].map(folder));
        }

        // Folders that `/etc/ld.so.conf` adds.
        for path in system_loader::cached(self.env, |file| self.is_main_library(file)) {
            let Some(folder) = path.parent() else { continue };
            let mut known =
                places.iter().flat_map(|place| &place.sites).flat_map(|site| &site.lib_dirs);
            if !known.any(|known| super::pattern::same_file(known, folder)) {
                places.push(self.surveyor().lib_dir(Origin::System, folder));
            }
        }
        places
    }

    /// Where pip installs outside an environment, for those who can't ask an interpreter.
    pub(crate) fn user_packages(self) -> Vec<Place> {
        let prefix = self.env.path("HOME").map(|home| home.join(".local")).filter(|it| it.is_dir());
        prefix.iter().map(|it| self.surveyor().environment(variable("HOME"), it)).collect()
    }

    /// Whether `file` is a main library, and of the flavour that the user chose.
    pub(crate) fn is_main_library(self, file: &str) -> bool {
        let name = self.main_library_of(file);
        name.is_some_and(|name| self.sdk.libraries_for(self.env).contains(&name))
    }

    /// The main library that `file` is a form of.
    pub(crate) fn main_library_of(self, file: &str) -> Option<&'static str> {
        let is_form_of = |name: &&str| file_name::parse(file, name, self.env.target()).is_some();
        self.sdk.libraries.iter().copied().find(is_form_of)
    }

    /// What `apt install libdnnl-dev:arm64` and the cross toolchains' packages fill.
    fn debian_cross_folders(self) -> Vec<Place> {
        let Some(multiarch) = self.env.target().multiarch() else { return Vec::new() };
        let usr = Path::new("/usr");
        let mut foreign = self.surveyor().prefix(Origin::System, usr);
        for Site { lib_dirs, .. } in &mut foreign.sites {
            lib_dirs.retain(|folder| folder.starts_with(usr.join("lib").join(&multiarch)));
        }
        foreign.path = usr.join("lib").join(&multiarch);
        vec![foreign, self.surveyor().prefix(Origin::System, &usr.join(multiarch))]
    }

    /// Drops places that describe the host, if the build is for another platform. With a system root,
    /// the variables are taken to describe that machine too.
    pub(crate) fn on_host(self, places: Vec<Place>) -> Vec<Place> {
        if self.env.sees_target_system() { places } else { Vec::new() }
    }
}
