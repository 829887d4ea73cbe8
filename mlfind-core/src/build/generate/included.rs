//! Detects a header that is missing from the install, and that libclang took from another install
//! in the system's directories.

use std::{cell::RefCell, path::Path, rc::Rc};

use bindgen::callbacks::ParseCallbacks;

use crate::search::Install;

/// The files that were read.
#[derive(Debug, Clone, Default)]
pub(super) struct Included(Rc<RefCell<Vec<String>>>);

impl ParseCallbacks for Included {
    fn include_file(&self, file: &str) {
        self.0.borrow_mut().push(file.to_owned());
    }
}

impl Included {
    /// Describes the problem if an included header belongs to another install. After a libclang
    /// error, only the error's text names the included files.
    pub(super) fn foreign(
        &self,
        error: Option<&String>,
        install: &Install,
        out_dir: &Path,
    ) -> Option<String> {
        let folder = format!("/{}/", install.sdk().headers.first()?.rsplit_once('/')?.0);
        let mut files = self.0.borrow().clone();
        for line in error.map_or("", String::as_str).lines() {
            let file = || line.get(line.find('/')?..line.find(".h:")? + 2);
            files.extend(file().map(str::to_owned));
        }
        files.iter().find_map(|file| {
            let name = &file[file.rfind(&folder)? + 1..];
            let is_foreign =
                install.header(name).is_none() && !Path::new(file).starts_with(out_dir);
            is_foreign.then(|| format!("They lack {name}, and {file} is another install's."))
        })
    }
}
