//! A user's crate, in a temporary folder, that takes the project by a local git URL.
//!
//! Each crate has a unique name, and leases a target folder that earlier crates have compiled its
//! dependencies into. Tests can therefore run in parallel.

mod machine;
mod target_folder;

use std::{
    env,
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::{LazyLock, Mutex},
};

use tempfile::TempDir;

pub use crate::machine::{BareMachine, as_root};
use crate::target_folder::{TargetFolder, lock_file};

/// Variables, by name and value.
pub type Variables<'a> = &'a [(&'a str, &'a dyn AsRef<OsStr>)];

/// What PoCL needs of an otherwise empty environment: it links each kernel with `ld`.
pub const POCL: Variables<'static> = &[("PATH", &"/usr/bin")];

/// The first block of Rust in a page of the manual.
pub fn first_program(page: &str) -> &str {
    first_block(page, "rust")
}

/// The first block of this language in a page of the manual.
pub fn first_block<'a>(page: &'a str, language: &str) -> &'a str {
    page.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0
}

/// The URL of the working tree's git repository.
pub fn repository() -> String {
    format!("file://{}", SNAPSHOT.display())
}

/// A path in the checkout.
pub fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().join(path)
}

/// An install that `ci/test` made.
pub fn sdk(name: &str) -> PathBuf {
    let path = in_checkout(".sdks").join(name);
    assert!(path.is_dir(), "{} is missing: run ci/test", path.display());
    path
}

/// The working tree as one commit, so that what isn't committed yet is tested too.
static SNAPSHOT: LazyLock<PathBuf> = LazyLock::new(|| {
    let repository = in_checkout("target/outside/snapshot");
    let lock = lock_file("snapshot");
    fs4::FileExt::lock(&lock).unwrap();
    fs::create_dir_all(&repository).unwrap();
    // Another test program may be fetching from the repository, so only its branch is replaced.
    let git = |arguments: &[&str]| {
        let mut git = Command::new("git");
        git.env("GIT_CONFIG_GLOBAL", "/dev/null")
            .env("GIT_DIR", &repository)
            .current_dir(in_checkout(""));
        // The same tree gives the same commit, which Cargo has built before.
        for role in ["AUTHOR", "COMMITTER"] {
            git.env(format!("GIT_{role}_NAME"), "test")
                .env(format!("GIT_{role}_EMAIL"), "test@localhost");
            git.env(format!("GIT_{role}_DATE"), "2000-01-01T00:00:00Z");
        }
        if arguments[0] != "init" {
            git.arg("--work-tree=.");
        }
        Outcome::of(git.args(arguments)).success()
    };
    for arguments in [&["init", "--bare"][..], &["read-tree", "--empty"], &["add", "--all"]] {
        git(arguments);
    }
    let commit = git(&["commit-tree", "-m", "snapshot", git(&["write-tree"]).trim()]);
    git(&["update-ref", "HEAD", commit.trim()]);
    repository
});

/// The `mlfind` command, installed as a user installs it.
pub fn command() -> &'static Path {
    static INSTALLED: LazyLock<PathBuf> = LazyLock::new(|| {
        let (root, url) = (in_checkout("target/outside/command"), repository());
        let install = format!("install --debug --locked --git {url} mlfind-core --features cli");
        UserCrate::empty("").cargo(&install, &[("CARGO_INSTALL_ROOT", &root)]).success();
        root.join("bin/mlfind")
    });
    &INSTALLED
}

/// What a command did.
#[derive(Debug)]
#[must_use]
pub struct Outcome {
    succeeded: bool,
    printed: String,
}

impl Outcome {
    /// Runs the command.
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let printed =
            String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned();
        Self { succeeded: output.status.success(), printed }
    }

    /// Whether its exit status was 0.
    pub fn has_succeeded(&self) -> bool {
        self.succeeded
    }

    /// What it printed, given that it succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert!(self.succeeded, "it failed:\n{}", self.printed);
        self.printed
    }

    /// What it printed, given that it failed, and not by a panic.
    #[track_caller]
    pub fn failure(self) -> String {
        assert!(!self.succeeded, "it succeeded:\n{}", self.printed);
        assert!(
            !self.printed.contains("panicked") && !self.printed.contains("backtrace"),
            "{}",
            self.printed
        );
        self.printed
    }
}

/// Checks that `text` holds each of `parts`.
#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

/// A program with one dependency.
#[derive(Debug)]
pub struct UserCrate {
    folder: TempDir,
    name: String,
    leased: TargetFolder,
    /// The `CARGO_TARGET_DIR` of the last Cargo command.
    last_target: Mutex<PathBuf>,
}

impl UserCrate {
    /// `options` follow the dependency's URL in `Cargo.toml`: `, features = ["link"]`.
    pub fn new(package: &str, options: &str, main: &str) -> Self {
        Self::empty(main).with_dependency(&dependency(package, options))
    }

    /// One with no dependency yet.
    pub fn empty(main: &str) -> Self {
        const PREFIX: &str = "user's crate ";
        let folder = tempfile::Builder::new().prefix(PREFIX).rand_bytes(10).tempdir().unwrap();
        let random = &folder.path().file_name().unwrap().to_str().unwrap()[PREFIX.len()..];
        let (name, leased) = (format!("user_{}", random.to_lowercase()), TargetFolder::lease());
        let this = Self { folder, name, last_target: Mutex::new(leased.path()), leased };
        fs::create_dir(this.path("src")).unwrap();
        fs::write(this.path("src/main.rs"), main).unwrap();
        fs::copy(in_checkout("Cargo.lock"), this.path("Cargo.lock")).unwrap();
        let header =
            format!("[package]\nname = {:?}\nedition = \"2024\"\n[dependencies]\n", this.name);
        fs::write(this.path("Cargo.toml"), header).unwrap();
        this
    }

    /// Adds a `build.rs` that uses mlfind-core.
    pub fn with_build_script(self, source: &str) -> Self {
        self.with_core_features(source, &[])
    }

    /// The same, with more of mlfind-core's features.
    pub fn with_core_features(self, source: &str, features: &[&str]) -> Self {
        fs::write(self.path("build.rs"), source).unwrap();
        let core = dependency("mlfind-core", &format!(", features = {features:?}"));
        self.with_dependency(&format!("[build-dependencies]\n{core}"))
    }

    /// Adds lines at the end of `Cargo.toml`.
    pub fn with_dependency(self, lines: &str) -> Self {
        let manifest = fs::read_to_string(self.path("Cargo.toml")).unwrap();
        fs::write(self.path("Cargo.toml"), manifest + lines).unwrap();
        self
    }

    /// A path in its folder.
    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    /// The name of the package and of its binary.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A path in the target folder that the last Cargo command used.
    pub fn in_target(&self, path: &str) -> PathBuf {
        self.last_target.lock().unwrap().join(path)
    }

    /// Runs Cargo there, with the words of `arguments`. A `CARGO_TARGET_DIR` among the variables
    /// replaces the leased target folder.
    pub fn cargo(&self, arguments: &str, variables: Variables<'_>) -> Outcome {
        self.tool(Command::new(env::var_os("CARGO").unwrap()).args(arguments.split(' ')), variables)
    }

    /// Runs Cargo, or a tool that starts it, in the same way.
    pub fn tool(&self, cargo: &mut Command, variables: Variables<'_>) -> Outcome {
        // The Cargo that runs this test has set these for it.
        for (name, _) in env::vars_os() {
            if name.to_str().is_some_and(|it| it.starts_with("MLFIND_") || it == "LD_LIBRARY_PATH")
            {
                cargo.env_remove(name);
            }
        }
        let named = variables.iter().rfind(|(name, _)| *name == "CARGO_TARGET_DIR");
        let target =
            named.map_or(self.leased.path(), |(_, it)| self.folder.path().join(it.as_ref()));
        cargo.env("CARGO_TARGET_DIR", &target).env("RUST_BACKTRACE", "1");
        *self.last_target.lock().unwrap() = target;
        cargo
            .env("CARGO_INCREMENTAL", "0")
            .env("CARGO_TERM_COLOR", "never")
            .envs(variables.iter().map(|(name, it)| (name, it.as_ref())));
        Outcome::of(cargo.current_dir(&self.folder))
    }

    /// Runs `cargo install` into the crate's folder, and returns the installed program.
    #[track_caller]
    pub fn install(&self, variables: Variables<'_>) -> PathBuf {
        self.cargo("install --debug --locked --path . --root installed", variables).success();
        self.path("installed/bin").join(&self.name)
    }

    /// The same, with the release profile's settings. They are applied to the dev profile, because
    /// Cargo would compile bindgen and the other build dependencies again for another profile.
    #[track_caller]
    pub fn install_optimized(&self, variables: Variables<'_>) -> PathBuf {
        let release: Variables<'_> = &[
            ("CARGO_PROFILE_DEV_OPT_LEVEL", &"3"),
            ("CARGO_PROFILE_DEV_DEBUG_ASSERTIONS", &"false"),
            ("CARGO_PROFILE_DEV_OVERFLOW_CHECKS", &"false"),
            ("CARGO_PROFILE_DEV_BUILD_OVERRIDE_DEBUG_ASSERTIONS", &"true"),
            ("CARGO_PROFILE_DEV_BUILD_OVERRIDE_OVERFLOW_CHECKS", &"true"),
        ];
        self.install(&[release, variables].concat())
    }

    /// Starts the last debug build directly, with these variables and no others.
    pub fn start(&self, variables: Variables<'_>) -> Outcome {
        start(&self.program(), variables)
    }

    /// Starts the last debug build on a machine that has nothing but the C library.
    pub fn start_on_a_bare_machine(&self) -> Outcome {
        let machine = BareMachine::new(self.path("machine"), &self.program());
        machine.add_program(&self.program(), "program");
        machine.start("/program", &[])
    }

    /// The last debug build.
    pub fn program(&self) -> PathBuf {
        self.in_target("debug").join(&self.name)
    }
}

impl Drop for UserCrate {
    fn drop(&mut self) {
        self.leased.remove_package(&self.name);
    }
}

/// Starts a program with these variables and no others.
pub fn start(program: &Path, variables: Variables<'_>) -> Outcome {
    let variables = variables.iter().map(|(name, value)| (name, value.as_ref()));
    Outcome::of(Command::new(program).current_dir("/").env_clear().envs(variables))
}

/// The line of `Cargo.toml` for one of the project's packages.
pub fn dependency(package: &str, options: &str) -> String {
    format!("{package} = {{ git = {:?}{options} }}\n", repository())
}
