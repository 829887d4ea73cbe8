//! The manual's Dockerfile. No Docker engine is needed: each step runs in a root that debootstrap made.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use mlfind_outside::*;

/// What Rust's image adds to Debian's, besides the toolchain.
const BUILD_TOOLS: &str =
    "apt-get update && apt-get install -y --no-install-recommends ca-certificates gcc libc6-dev";

/// The files and variables through which this machine reaches its package registries.
const NETWORK_FILES: [&str; 3] =
    ["/etc/hosts", "/etc/resolv.conf", "/etc/ssl/certs/ca-certificates.crt"];
const NETWORK_VARIABLES: [&str; 6] =
    ["http_proxy", "https_proxy", "no_proxy", "PIP_CERT", "PIP_INDEX_URL", "SSL_CERT_FILE"];

/// One stage of the Dockerfile.
struct Stage {
    root: PathBuf,
    variables: Vec<String>,
}

impl Stage {
    fn new(root: PathBuf, image: &str) -> Self {
        fs::create_dir(&root).unwrap();
        let mut tar = as_root();
        tar.args(["tar", "--extract", "--file"]).arg(sdk("debian-root").join("root.tar"));
        Outcome::of(tar.arg("--directory").arg(&root)).success();
        let path = "PATH=/root/.cargo/bin:/rust/bin:/usr/sbin:/usr/bin:/sbin:/bin";
        let mut stage = Self { root, variables: vec![path.into(), "HOME=/root".into()] };
        match image {
            "debian:bookworm-slim" => {}
            "rust:1-bookworm" => stage.add_rust(),
            _ => panic!("there is no stand-in for the image {image}"),
        }
        stage
    }

    fn add_rust(&mut self) {
        let set =
            NETWORK_VARIABLES.iter().filter_map(|it| Some(format!("{it}={}", env::var(it).ok()?)));
        self.variables.extend(set);
        NETWORK_FILES[..2].iter().for_each(|file| self.copy(file.as_ref(), file));
        self.run(BUILD_TOOLS).success();
        self.copy(NETWORK_FILES[2].as_ref(), NETWORK_FILES[2]);
        let toolchain = Outcome::of(Command::new("rustc").args(["--print", "sysroot"])).success();
        for part in ["bin", "lib"] {
            self.copy(&Path::new(toolchain.trim()).join(part), &format!("/rust/{part}"));
        }
        let snapshot = repository().replace("file://", "");
        self.copy(snapshot.as_ref(), &snapshot);
    }

    fn path(&self, path: &str) -> PathBuf {
        self.root.join(path.trim_start_matches('/'))
    }

    fn copy(&self, from: &Path, to: &str) {
        let to = self.path(to);
        Outcome::of(as_root().args(["mkdir", "-p"]).arg(to.parent().unwrap())).success();
        Outcome::of(as_root().args(["cp", "-RHT"]).args([from, &to])).success();
    }

    /// `/proc` is mounted in a namespace that ends with the command.
    fn run(&self, line: &str) -> Outcome {
        let enter = r#"mount -t proc proc "$0/proc" && exec chroot "$0" sh -ec "$1""#;
        let mut command = as_root();
        command.arg("-i").args(&self.variables).args(["unshare", "--mount", "sh", "-c", enter]);
        Outcome::of(command.arg(&self.root).arg(line))
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        drop(as_root().args(["rm", "-rf", "--one-file-system"]).arg(&self.root).status());
    }
}

#[test]
fn the_dockerfiles_last_stage_computes_with_nothing_but_the_bundle() {
    let main = include_str!("../../../examples/examples/dnnl_cpu_engine.rs");
    let user = UserCrate::new("mlfind-onednn-sys", ", features = [\"dynamic-loading\"]", main);
    let manifest = fs::read_to_string(user.path("Cargo.toml")).unwrap();
    fs::write(user.path("Cargo.toml"), manifest.replace(user.name(), "app")).unwrap();

    // A temporary directory may be mounted without devices or programs.
    let roots = tempfile::tempdir_in(in_checkout("target")).unwrap();
    let (mut stages, mut printed) = (Vec::<Stage>::new(), String::new());
    let dockerfile = first_block(include_str!("../../../docs/shipping.md"), "dockerfile");
    for line in dockerfile.lines().filter(|line| !line.is_empty()) {
        let (words, last) = (Vec::from_iter(line.split(' ')), stages.len().saturating_sub(1));
        match words[..] {
            ["FROM", image, ..] => {
                stages.push(Stage::new(roots.path().join(stages.len().to_string()), image));
            }
            ["ARG", "MLFIND_URL"] => {
                stages[last].variables.push(format!("MLFIND_URL={}", repository()))
            }
            ["ENV", variable] => stages[last].variables.push(variable.into()),
            ["COPY", ".", to] => stages[last].copy(&user.path(""), to),
            ["COPY", "--from=build", from, to] => stages[last].copy(&stages[0].path(from), to),
            ["RUN", ..] => drop(stages[last].run(&line["RUN ".len()..]).success()),
            ["CMD", list] => printed = stages[last].run(list.trim_matches(['[', ']'])).success(),
            _ => panic!("this step isn't understood: {line}"),
        }
    }
    assert_has(&printed, &["loaded from /app/lib/libdnnl.so.3", "all 672 values match"]);
}
