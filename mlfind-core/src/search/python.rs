//! Asks a Python interpreter where pip puts things. The SDK isn't imported.

use std::path::Path;

use super::tool;
use crate::{
    Origin, Reason, Rejection,
    locate::{place::Place, sources::Sources},
};

/// Prints `prefix=` and `packages=` fields between NULs, which sets them apart from any noise.
/// Wheels such as oneDNN's put their libraries in the prefix, and not among the packages.
const QUERY: &str = "\
import os, site, sys, sysconfig
isolated = sys.prefix != sys.base_prefix and sys.base_prefix not in site.PREFIXES
user = [] if isolated else [('packages', site.getusersitepackages()), ('prefix', site.getuserbase())]
own = [('packages', folder) for folder in site.getsitepackages()]
fields = user + own + [('prefix', sysconfig.get_path('data'))]
sys.stdout.buffer.write(os.fsencode(''.join('\\0%s=%s\\0' % field for field in fields)))
";

/// The folders of the interpreter in `PYTHON_EXECUTABLE`.
pub(super) fn named_interpreter(sources: Sources<'_>, failed: &mut Vec<Rejection>) -> Vec<Place> {
    const NAME: &str = "PYTHON_EXECUTABLE";
    let origin = Origin::Variable(NAME.to_owned());
    let Some(given) = sources.env.path(NAME).filter(|_| !sources.env.is_cross()) else {
        return Vec::new();
    };
    let Some(python) = tool::find(sources.env, &given) else {
        let reason =
            if given.components().count() > 1 { Reason::Relative } else { Reason::Missing };
        failed.push(Rejection::new(&given, &origin, reason));
        return Vec::new();
    };
    ask(sources, &python, &origin, failed)
}

/// `PYTHONPATH`, and the folders of the `python3` on `PATH`.
pub(super) fn on_path(sources: Sources<'_>, failed: &mut Vec<Rejection>) -> Vec<Place> {
    let env = sources.env;
    // With a system root, the host's interpreter would lead outside it.
    if env.is_cross() || env.sysroot().is_some() {
        return Vec::new();
    }
    let listed =
        |folder: &_| sources.surveyor().packages(Origin::Variable("PYTHONPATH".into()), folder);
    let mut places: Vec<_> =
        env.paths("PYTHONPATH").iter().map(|it| listed(it.as_path())).collect();
    places.retain(|place| !place.sites.is_empty());
    if let Some(python) = ["python3", "python"].iter().find_map(|it| tool::find(env, Path::new(it)))
    {
        places.extend(ask(sources, &python, &Origin::Python, failed));
    }
    places
}

fn ask(
    sources: Sources<'_>,
    python: &Path,
    origin: &Origin,
    failed: &mut Vec<Rejection>,
) -> Vec<Place> {
    // `-I` keeps the current folder and `PYTHONPATH` out of the imports.
    let answer = tool::output(tool::command(sources.env, python).args(["-I", "-c", QUERY]));
    let answer = match answer {
        Ok(Some(answer)) => answer,
        failure => {
            let cause = failure.map_or_else(|error| error.to_string(), |_| "it failed".to_owned());
            let reason = Reason::ToolFailed(format!("didn't tell its package folders: {cause}"));
            failed.push(Rejection::new(python, origin, reason));
            return Vec::new();
        }
    };
    let place = |field: &[u8]| match field.strip_prefix(b"prefix=") {
        Some(prefix) => Some(sources.surveyor().prefix(origin.clone(), path_of(prefix)?)),
        None => {
            let packages = path_of(field.strip_prefix(b"packages=")?)?;
            Some(sources.surveyor().packages(origin.clone(), packages))
        }
    };
    let places = answer.split(|byte| *byte == 0).filter_map(place);
    places.filter(|place| !place.sites.is_empty()).collect()
}

fn path_of(bytes: &[u8]) -> Option<&Path> {
    #[cfg(unix)]
    let text = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes);
    #[cfg(not(unix))]
    let text = str::from_utf8(bytes).ok()?;
    Some(Path::new(text))
}
