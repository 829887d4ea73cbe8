//! The Python extension example: built into a wheel, and installed into environments that are never activated.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use mlfind_outside::*;
use tempfile::TempDir;

const MANUAL: &str = include_str!("../../../docs/python.md");

/// What both sides do once both are imported.
const TOGETHER: &str = r#"
import numpy as np, pathlib, sys, tempfile
values = np.random.default_rng(1).normal(size=(3, 50)).astype("float32")
np.testing.assert_allclose(tf_rust.softmax(values[0].tolist()), tf.nn.softmax(values[0]), rtol=1e-5)
np.testing.assert_allclose(tf_rust.running_sum(values), values.cumsum(-1), atol=1e-5)
assert tf_rust.running_sum(tf.zeros([2, 0])).shape == (2, 0)
try:
    tf_rust.running_sum(1.0)
except tf.errors.InvalidArgumentError as error:
    print("refused:", "takes no scalar" in error.message)

model = tf.Module()
model.run = tf.function(lambda it: 2 * tf_rust.running_sum(it), [tf.TensorSpec([None, 50])], autograph=False)
assert model.run.get_concrete_function().output_shapes.as_list() == [None, 50]
with tempfile.TemporaryDirectory() as folder:
    tf.saved_model.save(model, folder)
    np.testing.assert_allclose(tf.saved_model.load(folder).run(values), 2 * values.cumsum(-1), atol=1e-4)

mapped = {it.split(None, 5)[-1] for it in open("/proc/self/maps") if "/libtensorflow_" in it}
print(tf_rust.library(), "copies:", len(mapped))
"#;

/// It is built where another TensorFlow is active, which it must never fall back on.
static WHEEL: LazyLock<PathBuf> = LazyLock::new(|| {
    let (user, out) = (UserCrate::empty(""), in_checkout("target/outside/wheel"));
    let example = in_checkout("examples/python_extension");
    let parts = [".cargo", "Cargo.toml", "pyproject.toml", "python", "src"];
    Outcome::of(Command::new("cp").arg("-R").args(parts).arg(user.path("")).current_dir(example))
        .success();
    fs::remove_file(user.path("src/main.rs")).unwrap();
    let manifest = fs::read_to_string(user.path("Cargo.toml")).unwrap();
    let by_url = format!("git = {:?}", repository());
    fs::write(
        user.path("Cargo.toml"),
        manifest.replace("path = \"../../tensorflow-sys\"", &by_url),
    )
    .unwrap();

    drop(fs::remove_dir_all(&out));
    let mut maturin = Command::new(sdk("maturin").join("bin/maturin"));
    maturin.args(["build", "--out"]).arg(&out);
    user.tool(&mut maturin, &[("VIRTUAL_ENV", &sdk("default"))]).success();
    fs::read_dir(out).unwrap().next().unwrap().unwrap().path()
});

/// A new environment, with the wheel.
struct Venv(TempDir);

impl Venv {
    /// It gets the packages of the environment `like`, as hard links: pip would take a minute.
    fn new(like: &str) -> Self {
        let like = sdk(like);
        let venv = Self(tempfile::Builder::new().prefix("new venv ").tempdir_in(sdk("")).unwrap());
        let run = |command: &mut Command| Outcome::of(command).success();
        let python = like.join("bin/python");
        run(Command::new(&python).args(["-m", "venv", "--without-pip"]).arg(venv.0.path()));
        let packages = |python: &Path| {
            let code = "import sysconfig; print(sysconfig.get_path('purelib'), end='/.')";
            run(Command::new(python).args(["-c", code]))
        };
        run(Command::new("cp").args(["-Rl", &packages(&python), &packages(&venv.python())]));
        let install = ["-m", "pip", "install", "--no-index", "--no-deps"];
        run(Command::new(venv.python()).args(install).arg(&*WHEEL));
        venv
    }

    fn python(&self) -> PathBuf {
        self.0.path().join("bin/python")
    }

    fn run(&self, code: &str) -> Outcome {
        Outcome::of(Command::new(self.python()).args(["-c", code]).env_clear().current_dir("/"))
    }
}

fn it_works_beside(install: &str, version: &str) {
    let venv = Venv::new(install);
    let found = format!("TensorFlow {version}, loaded from {}/", venv.0.path().display());
    let printed = venv.run(first_block(MANUAL, "python")).success();
    let numbers = ["[0.25, 0.25, 0.25, 0.25]", "tf.Tensor([1. 3. 6.], shape=(3,), dtype=float32)"];
    assert_has(&printed, &[&found, "the running Python's environment", numbers[0], numbers[1]]);

    for imports in [
        "import sys, tf_rust; tf_rust.softmax([1]); assert 'tensorflow' not in sys.modules; import tensorflow as tf",
        "import tensorflow as tf; tf.constant(1) + 1; import tf_rust",
    ] {
        let printed = venv.run(&format!("{imports}{TOGETHER}")).success();
        assert_has(&printed, &[&found, "refused: True", "copies: 2"]);
    }
}

#[test]
fn the_wheel_uses_the_newest_tensorflow_before_or_after_it_is_imported() {
    it_works_beside("default", "2.22.1");
}

#[test]
fn the_wheel_uses_the_release_before() {
    it_works_beside("tensorflow-2.21", "2.21.0");
}

#[cfg(feature = "slow")]
#[test]
fn the_wheel_uses_the_oldest_release() {
    it_works_beside("tensorflow-2.12", "2.12.1");
}

#[test]
fn with_no_tensorflow_the_import_fails_and_says_what_to_install() {
    let code = "try: import tf_rust\nexcept ImportError as error: print(error)";
    assert_has(&Venv::new("maturin").run(code).success(), &["pip install 'tensorflow>=2.12'"]);
}
