//! One of Apple's system frameworks. Its library is in the loader's cache and not on disk, and its
//! headers come with the developer tools.

use std::path::PathBuf;

use super::{Install, Library, headers::Headers};
use crate::{
    Environment, Origin, Os,
    locate::{object::Dynamic, shared::Shared},
    sdk::Sdk,
};

const SDK_FOLDERS: [&str; 3] = [
    "/Library/Developer/CommandLineTools/SDKs/MacOSX.sdk",
    "/Applications/Xcode.app/Contents/Developer/Platforms/MacOSX.platform/Developer/SDKs/MacOSX.sdk",
    "/",
];

pub(super) fn install(sdk: &'static Sdk, env: &Environment) -> Option<Install> {
    let name = sdk.framework.filter(|_| env.target().os() == Os::Apple)?;
    let below = format!("System/Library/Frameworks/{name}.framework");
    let usual =
        SDK_FOLDERS.iter().filter(|_| env.sees_target_system()).map(|it| env.system_path(it));
    let roots = env.path("SDKROOT").filter(|root| root.is_absolute()).into_iter().chain(usual);
    let root = roots.map(|root| root.join(&below)).find(|root| root.is_dir())?;

    let headers = Headers::of_framework(sdk, &root);
    let path = format!("/{below}/{name}");
    let dynamic = Dynamic { soname: Some(path.clone()), needed: Vec::new() };
    let shared = Some(Shared { path: PathBuf::from(path), version: None, dynamic });
    Some(Install {
        sdk,
        origin: Origin::System,
        root: Some(root),
        version: headers.as_ref().and_then(|headers| headers.version),
        headers,
        libraries: vec![Library { name, shared, import_library: None, archive: None }],
        source_dir: None,
        passed_over: Vec::new(),
    })
}
