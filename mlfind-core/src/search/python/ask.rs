//! Asks a Python interpreter where its packages are. The SDK isn't imported.

use std::path::Path;

use super::import_path::ImportPath;
use crate::{
    Origin, Reason, Rejection, files,
    search::{context::Context, location::Location, tool},
};

/// A script that prints NUL-delimited `packages=` and `prefix=` fields, so that other output can't
/// be mistaken for them. Its argument says whether to include the user site directory.
const QUERY: &str = "\
import os, site, sys, sysconfig
isolated = sys.prefix != sys.base_prefix and sys.base_prefix not in site.PREFIXES
user = [] if isolated or sys.argv[1] != 'true' else [site.getusersitepackages()]
own = [folder for folder in sys.path if folder.endswith('-packages')]
folders = own[:1] + user + own[1:] if sys.prefix != sys.base_prefix else user + own
fields = [('packages', folder) for folder in folders] + [('prefix', sysconfig.get_path('data'))]
sys.stdout.buffer.write(os.fsencode(''.join('\\0%s=%s\\0' % field for field in fields)))
";

pub(super) fn ask(
    cx: Context<'_>,
    python: &Path,
    origin: &Origin,
    has_user_site: bool,
    failed: &mut Vec<Rejection>,
) -> Vec<Location> {
    let mut command = tool::command(cx.env, python);
    // `-I` keeps the current directory and `PYTHONPATH` out of the query's own imports.
    command.args(["-I", "-c", QUERY, &has_user_site.to_string()]);
    let answer = match tool::output(command) {
        Ok(Some(answer)) => answer,
        failure => {
            let cause = failure.map_or_else(|error| error.to_string(), |_| "it failed".to_owned());
            let reason = Reason::ToolFailed(format!("didn't tell its package folders: {cause}"));
            failed.push(Rejection::new(python, origin, reason));
            return Vec::new();
        }
    };
    let mut path = ImportPath::new(cx);
    for field in answer.split(|byte| *byte == 0) {
        let value = |key: &[u8]| {
            files::path_from_bytes(field.strip_prefix(key)?).filter(|it| it.is_absolute())
        };
        if let Some(packages) = value(b"packages=") {
            path.add_site(origin, packages);
        } else if let Some(prefix) = value(b"prefix=") {
            path.locations.push(cx.layouts().prefix(origin, prefix).quiet());
        }
    }
    path.locations
}
