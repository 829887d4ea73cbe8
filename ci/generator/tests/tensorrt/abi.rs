//! The bindings against clang: each slot, calling convention, layout and RTTI name.
//!
//! `ABI_HEADERS`, a path list of include folders, replaces the pinned releases.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use mlfind_core::{Version, build::Bindings, internal::tensorrt::known_minors, sdk::TENSORRT};

use crate::{
    generate::{self, model::Model},
    in_checkout,
    ir::{self, Call, Function},
    on_headers,
    probes::{self, Bound, LACKING, OWN_VTABLE},
};

const TARGETS: [&str; 3] =
    ["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu", "x86_64-pc-windows-msvc"];

/// Within each family, oldest first. The first is the one that a quick run checks.
const RELEASES: [&str; 9] = [
    "/TRT-RTX-1.5",
    "/TRT-RTX-1.6",
    "/TRT-RTX-1.7",
    "/TRT-RTX-1.3",
    "/TRT-RTX-1.4",
    "-10.16",
    "-11.0",
    "-11.1",
    "/TRT-Enterprise-11.4",
];

/// One release's headers.
struct Release {
    headers: PathBuf,
    model: Model,
    /// The generator's `OUT_DIR`, with its stand-ins for CUDA's and the C++ library's headers.
    scratch: tempfile::TempDir,
}

fn releases() -> Vec<Release> {
    let pinned = RELEASES.iter().take(if cfg!(feature = "slow") { usize::MAX } else { 1 });
    let folders: Vec<_> = match env::var_os("ABI_HEADERS") {
        Some(list) => env::split_paths(&list).collect(),
        None => pinned.map(|name| in_checkout(&format!(".sdks/tensorrt-headers{name}"))).collect(),
    };
    let read = |headers: PathBuf| {
        let scratch = tempfile::tempdir().unwrap();
        let model = on_headers(&headers, scratch.path(), generate::model).unwrap();
        Release { headers, model, scratch }
    };
    folders.into_iter().map(read).collect()
}

fn version_of(bindings: &str) -> Version {
    Bindings::parse(bindings).unwrap().version()
}

#[test]
fn the_checked_in_bindings_call_each_release_of_their_family_as_clang_does() {
    let files = fs::read_dir(in_checkout("tensorrt-sys/generated")).unwrap();
    let sets: Vec<_> =
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    for release in releases() {
        let fits = |set: &&String| (TENSORRT.compatible)(version_of(set), release.model.version);
        let [set] = sets.iter().filter(fits).collect::<Vec<_>>()[..] else {
            panic!("one set fits")
        };
        release.compare(set);
    }
}

#[test]
#[cfg(feature = "slow")]
fn bindings_from_older_headers_call_the_newest_release_of_their_family_as_clang_does() {
    let releases = releases();
    let family = |it: &Release| (it.model.version.major(), known_minors(it.model.version));
    for family in releases.chunk_by(|one, other| family(one) == family(other)) {
        let (newest, older) = family.split_last().unwrap();
        older.iter().for_each(|it| newest.compare(&crate::generated(&it.headers).unwrap()));
    }
}

impl Release {
    fn compare(&self, bindings: &str) {
        let (own, theirs) = (version_of(bindings), self.model.version);
        assert!(known_minors(theirs).is_some());
        let facts = probes::facts(&self.model, bindings);
        let sources =
            [probes::cpp(&self.model, &facts), probes::rust(bindings, theirs.minor(), &facts)];
        let [cpp, rust] = ["probes.cpp", "probes.rs"].map(|name| self.scratch.path().join(name));
        fs::write(&cpp, &sources[0]).and(fs::write(&rust, &sources[1])).unwrap();

        let bound = Bound::all(bindings);
        for target in &TARGETS[..if cfg!(feature = "slow") { TARGETS.len() } else { 1 }] {
            let texts = [self.clang(&cpp, target), rustc(&rust, target)];
            let [cpp, rust] = texts.each_ref().map(|text| ir::functions(text));
            let mut sides = Sides {
                model: &self.model,
                cpp,
                rust,
                is_msvc: target.ends_with("msvc"),
                faults: Vec::new(),
            };
            let calls = bound
                .iter()
                .filter(|it| it.is_call())
                .filter(|it| sides.call(it, bindings))
                .count();
            let constructors = bound.iter().filter(|it| it.body.starts_with("new!"));
            let vtables = constructors.filter(|it| sides.vtable(it, &texts[0])).count();
            for (number, fact) in facts.iter().enumerate() {
                let [cpp, rust] = [&sides.cpp, &sides.rust]
                    .map(|it| it[&*format!("fact_{number}")].constant().unwrap());
                sides.expect(&fact.cpp, cpp, rust);
            }
            // Only bindings from older headers may lack a method.
            let declared = sides.cpp.keys().filter(|name| name.starts_with("probe_")).count();
            let summary = format!(
                "bindings of {own} on {theirs}, {target}: {calls} of {declared} calls, {vtables} vtables, {} sizes and values",
                facts.len()
            );
            assert!(sides.faults.is_empty(), "{summary}\n{}", sides.faults.join("\n"));
            assert!(calls == declared || own.minor() < theirs.minor() && calls > 750, "{summary}");
            assert!(vtables > 20 && facts.len() > 400, "{summary}");
            println!("{summary}");
        }
    }

    fn clang(&self, source: &Path, target: &str) -> String {
        let include = self.scratch.path().join("include");
        let mut clang = Command::new(env::var_os("CLANG").unwrap_or("clang-15".into()));
        clang.args([
            "-std=c++17",
            "-w",
            "-O1",
            "-nostdinc",
            "-fexceptions",
            "-S",
            "-emit-llvm",
            "-o-",
        ]);
        for folder in [&self.headers, &include, &include.join("standard")] {
            clang.arg("-I").arg(folder);
        }
        output(clang.arg(format!("--target={target}")).arg(source))
    }
}

fn rustc(source: &Path, target: &str) -> String {
    let is_own = target == TARGETS[0] && !cfg!(feature = "slow");
    let mut rustc = Command::new(if is_own {
        "rustc".into()
    } else {
        in_checkout(".sdks/cross-rust/bin/rustc")
    });
    // A higher level would merge equal functions.
    rustc.args([
        "--edition=2024",
        "--crate-type=lib",
        "-Awarnings",
        "-Copt-level=1",
        "-Ccodegen-units=1",
    ]);
    output(
        rustc
            .args(["--emit=llvm-ir=-", "--target", target])
            .arg(source)
            .current_dir(source.parent().unwrap()),
    )
}

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}:\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The probes of one target, as each compiler has translated them.
struct Sides<'a> {
    model: &'a Model,
    cpp: BTreeMap<&'a str, Function<'a>>,
    rust: BTreeMap<&'a str, Function<'a>>,
    is_msvc: bool,
    faults: Vec<String>,
}

impl Sides<'_> {
    fn expect<T: PartialEq + std::fmt::Debug>(&mut self, what: &str, cpp: T, rust: T) {
        if cpp != rust {
            self.faults.push(format!("{what}:\n  C++  {cpp:?}\n  Rust {rust:?}"));
        }
    }

    /// Checks one method or destructor, and tells whether the release has it.
    fn call(&mut self, bound: &Bound<'_>, bindings: &str) -> bool {
        let (name, probe) = (bound.name, format!("probe_{}", bound.name));
        let rust = &self.rust[&*probe];
        let since = bindings
            .split_once(&format!("    ({name:?}, "))
            .map(|it| it.1.split(')').next().unwrap());
        let is_available =
            since.is_none_or(|it| it.parse::<u32>().unwrap() <= self.model.version.minor());
        let (call, is_guarded, aborts) =
            (rust.call(), rust.expects_exception(), rust.mentions(LACKING));
        self.expect(&format!("{name} is available"), is_available, !aborts && call.is_some());

        let Some(cpp) = self.cpp.get(&*probe) else {
            // Without the class, the only objects are those that its `_new` makes.
            let class = name.split('_').next().unwrap();
            let is_harmless = self.model.classes.iter().all(|it| it.name.c != class)
                && (name.ends_with("_delete")
                    || bindings.contains(&format!("pub fn {class}_new(")));
            self.expect(&format!("{name} is refused"), true, aborts || is_harmless);
            return false;
        };
        let (expected, may_throw) = (cpp.call().expect(name), cpp.expects_exception());
        self.expect(name, Some(expected), call);
        self.expect(&format!("{name} expects exceptions"), true, is_guarded || !may_throw);
        true
    }

    /// Checks the vtable and the RTTI of an interface's `_new`, and tells whether the release has it.
    fn vtable(&mut self, bound: &Bound<'_>, cpp_text: &str) -> bool {
        let own = bound.name.strip_suffix("_new").unwrap();
        let Some(class) = self.model.classes.iter().find(|it| it.name.c == own) else {
            return false;
        };
        let lineage = self.model.lineage(class);
        let methods =
            lineage.iter().flat_map(|it| it.methods.iter().map(|method| it.function_for(method)));
        let expected: BTreeSet<_> =
            methods.map(|name| self.cpp[&*format!("probe_{name}")].call().unwrap()).collect();

        let pick = |pair: &str| {
            pair.trim_matches(['[', ']', ','])
                .split(", ")
                .nth(self.is_msvc.into())
                .unwrap()
                .to_owned()
        };
        let lines = || bound.body.lines().map(str::trim);
        let entry = |line: &str| {
            let (slot, rest) = line.split_once("] ")?;
            let method = rest.split_once(" fn ")?.1.split('(').next()?;
            let symbol = format!("{}{}{}{method}", bound.name.len(), bound.name, method.len());
            let function = self.rust.iter().find(|it| it.0.contains(&symbol)).expect(&symbol).1;
            Some(Call {
                target: OWN_VTABLE + pick(slot).parse::<usize>().ok()?,
                types: function.types(),
            })
        };
        let entries: BTreeSet<_> =
            lines().filter(|it| it.starts_with('[')).filter_map(entry).collect();

        // Each name is a string in clang's IR, and part of the symbol that `typeid` gives.
        let names: Vec<_> = lines().filter_map(|it| it.strip_prefix("class ")).map(pick).collect();
        let is_its = |(name, class): (&String, &&generate::model::Class)| {
            let name = name.trim_matches('"');
            let symbol =
                if self.is_msvc { format!("??_R0{}@8", &name[1..]) } else { format!("_ZTI{name}") };
            self.cpp[&*format!("type_{}", class.name.c)].mentions(&symbol)
                && cpp_text.contains(&format!("c\"{name}\\00\""))
        };
        let are_right = names.len() == lineage.len() && names.iter().zip(&lineage).all(is_its);
        self.expect(&format!("{own} has the RTTI names {names:?}"), true, are_right);
        self.expect(&format!("{own}'s vtable"), expected, entries);
        true
    }
}
