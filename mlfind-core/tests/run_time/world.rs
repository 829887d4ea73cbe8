//! Builds Acme's libraries, and runs the program on them.

use std::{
    env, fs,
    path::{MAIN_SEPARATOR, Path, PathBuf},
    process::{Command, Output},
};

use tempfile::TempDir;

/// Defines `trials()`, with a test for each of these functions.
macro_rules! trials {
    ($($name:ident),* $(,)?) => {
        pub(crate) fn trials() -> Vec<Trial> {
            vec![$(Trial::test(stringify!($name), || Ok($name(&World::new())))),*]
        }
    };
}
pub(crate) use trials;

/// A folder of libraries. `@` stands for it in what goes to the program and in what comes back.
pub(crate) struct World(TempDir);

impl World {
    pub(crate) fn new() -> Self {
        let world = Self(tempfile::tempdir().unwrap());
        fs::write(world.path("versions"), "NEW { global: *; };").unwrap();
        world
    }

    pub(crate) fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub(crate) fn library(&self, path: &str, source: &str, needs: &[&str]) {
        let file = self.path(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(self.path("source.c"), source).unwrap();
        let soname = format!("-Wl,-soname,{}", file.file_name().unwrap().display());
        let mut cc = Command::new("cc");
        cc.current_dir(&self.0).args([
            "-shared",
            "-fPIC",
            "-Wl,--version-script=versions",
            &soname,
            "source.c",
        ]);
        assert!(cc.args(needs).args(["-o", path]).status().unwrap().success());
    }

    pub(crate) fn acme(&self, prefix: &str, major: u32) {
        let source = format!(
            "int acme_major(void) {{ return {major}; }} int acme_add(int a, int b) {{ return a + b; }}"
        );
        self.library(&format!("{prefix}/lib/libmlfind_acme.so.{major}"), &source, &[]);
    }

    pub(crate) fn acme_with_neighbours(&self) {
        let (far, near) = ("sdk/lib/libmlfind_far.so.1", "sdk/lib/libmlfind_near.so.1");
        self.library(far, "int far(void) { return 2; }", &[]);
        self.library(near, "int far(void); int near(void) { return far(); }", &[far]);
        let source = "int near(void); int acme_major(void) { return 3; } int acme_add(int a, int b) { return a + near(); }";
        self.library("sdk/lib/libmlfind_acme.so.3", source, &[near]);
    }

    pub(crate) fn run(&self, variables: &[(&str, &str)], steps: &[&str]) -> String {
        self.run_program(&env::current_exe().unwrap(), variables, steps)
    }

    pub(crate) fn run_program(
        &self,
        program: &Path,
        variables: &[(&str, &str)],
        steps: &[&str],
    ) -> String {
        let output = self.start(program, variables, steps);
        assert!(output.status.success(), "{}", self.shorten(&output.stderr));
        self.shorten(&output.stdout)
    }

    #[cfg(unix)]
    pub(crate) fn last_words(&self, variables: &[(&str, &str)], step: &str) -> String {
        use std::os::unix::process::ExitStatusExt;
        const SIGABRT: i32 = 6;

        let output = self.start(&env::current_exe().unwrap(), variables, &[step]);
        assert_eq!(output.status.signal(), Some(SIGABRT));
        self.shorten(&output.stderr)
    }

    fn start(&self, program: &Path, variables: &[(&str, &str)], steps: &[&str]) -> Output {
        let spelled = |text: &str| text.replace('@', &self.root());
        let mut program = Command::new(program);
        program
            .current_dir(&self.0)
            .env_clear()
            .envs(env::var_os("SystemRoot").map(|value| ("SystemRoot", value)))
            .envs(variables.iter().map(|(name, it)| (name, spelled(it))));
        program.arg("--program").args(steps.iter().map(|step| spelled(step))).output().unwrap()
    }

    fn shorten(&self, printed: &[u8]) -> String {
        String::from_utf8_lossy(printed).replace(MAIN_SEPARATOR, "/").replace(&self.root(), "@")
    }

    fn root(&self) -> String {
        format!("{}/", self.0.path().display()).replace(MAIN_SEPARATOR, "/")
    }
}
