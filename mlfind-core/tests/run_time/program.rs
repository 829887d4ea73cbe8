//! A program on a `-sys` crate for a made-up SDK, Acme. Its arguments say what to do.

use std::{
    env,
    ffi::c_int,
    fs,
    path::Path,
    sync::{Barrier, LazyLock},
    thread,
};

use mlfind_core::{
    Linkage, Target, Version,
    internal::Build,
    runtime::{Candidate, Loader},
    sdk::{Sdk, VersionSource},
};

static ACME: Sdk = Sdk {
    libraries: &["mlfind_acme"],
    companions: &["mlfind_extra"],
    opened_by_name: &["mlfind_resource"],
    version: &[VersionSource::NamedExport { start: "acme_version_" }, VersionSource::FileName],
    compatible: |bindings, library| {
        bindings.major() == library.major() && library.parts().get(1).is_none_or(|it| *it == 2)
    },
    advice: |_| "Install it with\n  get acme",
    ..Sdk::new("acme", "Acme")
};

/// Built for Acme 3.2.0, which the build found at `BUILD_PATH`.
pub(crate) static LOADER: LazyLock<Loader> = LazyLock::new(|| {
    let library = env::var("BUILD_PATH").ok().map(|path| &*path.leak());
    let build = Build {
        package: "acme-sys",
        cargo_flags: "",
        target: Target::host().triple().to_owned().leak(),
        bindings: Version::new(3, 2, 0),
        definitions: Version::new(3, 2, 0),
        linkage: Linkage::Load,
        looks_up_functions: true,
        keep_linked: None,
        library,
        loader_name: None,
        flavor: None,
        origin: "a rule",
        diagnosis: "",
        static_functions: &[],
        mangled: &[],
    };
    Loader::new(&ACME, build, identify)
});

mod sys {
    #![allow(unreachable_pub)]

    use super::c_int;

    use mlfind_core::{address_table, loaded_function};

    address_table!(4);
    loaded_function! { 0; extern "C"; pub fn acme_major() -> c_int; }
    loaded_function! { 1; extern "C"; pub fn acme_add(a: c_int, b: c_int) -> c_int; }
    loaded_function! { 2; extern "C"; pub fn acme_extra() -> c_int; }
    loaded_function! { 3; extern "C"; pub fn acme_future() -> c_int; }
}

fn identify(library: &Candidate<'_>) -> Result<Version, String> {
    // SAFETY: every Acme has this function, and it has no precondition.
    let major = unsafe {
        library.function::<unsafe extern "C" fn() -> c_int>(c"acme_major", sys::acme_major)?()
    };
    Ok(Version::new(major.unsigned_abs(), 2, 1))
}

pub(crate) fn main(steps: impl Iterator<Item = String>) {
    for step in steps {
        let (verb, argument) = step.split_once('=').unwrap_or((&step, ""));
        // SAFETY: Acme's functions have no precondition, and its initialisers do nothing.
        let outcome = unsafe {
            match verb {
                "load" => show(LOADER.load()),
                "load_from" => show(LOADER.load_from(Path::new(argument))),
                "is_available" => LOADER.is_available(argument).to_string(),
                "add" => sys::acme_add(40, 2).to_string(),
                "extra" => sys::acme_extra().to_string(),
                "future" => sys::acme_future().to_string(),
                "descriptors" => fs::read_dir("/proc/self/fd").unwrap().count().to_string(),
                "maps" => fs::read_to_string("/proc/self/maps").unwrap(),
                "race" => race().to_string(),
                "open" => {
                    std::mem::forget(libloading::Library::new(argument).unwrap());
                    continue;
                }
                _ => panic!("{step}"),
            }
        };
        println!("{outcome}");
    }
}

fn show(result: Result<impl ToString, impl ToString>) -> String {
    result.map_or_else(|error| error.to_string(), |library| library.to_string())
}

/// The sum of `i + i` for 64 threads that all make the first call at once.
fn race() -> c_int {
    let start = &Barrier::new(64);
    let add = |i| {
        start.wait();
        // SAFETY: it has no precondition.
        unsafe { sys::acme_add(i, i) }
    };
    thread::scope(|scope| {
        let threads: Vec<_> = (0..64).map(|i| scope.spawn(move || add(i))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).sum()
    })
}
