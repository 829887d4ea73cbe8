//! Getting the source.

use std::{fs, os::unix::fs::symlink, process::Command};

use mlfind_outside::*;

use crate::{
    cargo, mock,
    server::{Server, answer},
    user,
};

const BUILT: &[&str] = &["oneDNN 3.9.0, loaded from", "(built from source, at build time)"];
const ARCHIVE: &str = "ONEDNN_SOURCE_ARCHIVE";
const SHA256: &str = "ONEDNN_SOURCE_SHA256";

#[test]
fn a_missing_truncated_or_wrong_download_is_never_reused_and_a_good_one_is() {
    let user = user();
    let (file, hash) = mock::archive(&user, &[]);
    let good = answer("200 OK", &fs::read(file).unwrap());
    let truncated = good[..good.len() - 50].to_vec();
    let server = Server::new(vec![
        answer("404 Not Found", b""),
        truncated,
        answer("200 OK", b"<html>"),
        good,
    ]);
    let (url, hash) = (server.url(), hash.to_uppercase());
    let run = |build_type| {
        cargo(&user, "run", &[(ARCHIVE, &url), (SHA256, &hash), ("ONEDNN_BUILD_TYPE", &build_type)])
    };
    for cause in ["404", "the download failed", "its SHA-256 is "] {
        let printed = run("").failure();
        assert_has(&printed, &[cause, &server.address]);
        assert!(!printed.contains("secret"), "{printed}");
    }
    assert_has(&run("").success(), BUILT);
    assert_has(&user.start(&[]).success(), BUILT);
    assert_has(&run("debug").success(), BUILT);
    assert_eq!(server.requests().len(), 4);
}

#[test]
fn a_file_url_is_decoded_and_a_token_in_a_git_url_is_not_printed() {
    let user = user();
    let (file, hash) = mock::archive(&user, &[]);
    let url = format!("file://{}", file.display()).replace(' ', "%20");
    assert_has(&cargo(&user, "run", &[(ARCHIVE, &url), (SHA256, &hash)]).success(), BUILT);

    let server = Server::new(vec![answer("404 Not Found", b"")]);
    let url = format!("http://{}/source.git?token=secret", server.address);
    let printed =
        cargo(&user, "build", &[("ONEDNN_SOURCE_GIT", &url), ("ONEDNN_SOURCE_REV", &"v1")])
            .failure();
    assert!(printed.contains("git failed") && !printed.contains("secret"), "{printed}");
}

#[test]
fn a_proxy_from_a_variable_or_from_cargos_settings_is_used() {
    for variable in ["ALL_PROXY", "CARGO_HTTP_PROXY"] {
        let user = user();
        let (file, hash) = mock::archive(&user, &[]);
        let server = Server::new(vec![answer("404 Not Found", b"")]);
        let proxy = Server::new(vec![answer("200 OK", &fs::read(file).unwrap())]);
        let (url, proxy_url) = (server.url(), format!("http://{}", proxy.address));
        cargo(&user, "fetch", &[]).success();
        let variables: Variables<'_> =
            &[(ARCHIVE, &url), (SHA256, &hash), (variable, &proxy_url), ("NO_PROXY", &"")];
        assert_has(&cargo(&user, "run", variables).success(), BUILT);
        assert_has(&proxy.requests()[0], &[&server.address]);
        assert_eq!(server.requests(), [""; 0]);
    }
}

#[test]
fn offline_nothing_is_downloaded_and_a_file_still_serves() {
    let (user, server) = (user(), Server::new(vec![answer("404 Not Found", b"")]));
    let ((file, hash), url) = (mock::archive(&user, &[]), server.url());
    cargo(&user, "fetch", &[]).success();
    for (arguments, offline) in [("run", "true"), ("run --offline", "false")] {
        let variables: Variables<'_> =
            &[(ARCHIVE, &url), (SHA256, &hash), ("CARGO_NET_OFFLINE", &offline)];
        assert_has(&cargo(&user, arguments, variables).failure(), &["Cargo is offline"]);
    }
    assert_eq!(server.requests(), [""; 0]);
    assert_has(
        &cargo(&user, "run --offline", &[(ARCHIVE, &file), (SHA256, &hash)]).success(),
        BUILT,
    );
}

#[test]
fn the_newest_pinned_release_that_fits_is_the_default() {
    let user = user();
    cargo(&user, "fetch", &[]).success();
    for (required, said) in [
        ("", "tags/v3.13.4.tar.gz: Cargo is offline"),
        ("=2.5.4", "tags/v2.5.4.tar.gz: Cargo is offline"),
        ("3.10.2", "tags/v3.10.2.tar.gz: Cargo is offline"),
        ("<3.12", "tags/v3.11.tar.gz: Cargo is offline"),
        ("=3.1", "none of the releases whose source is pinned: 3.13.4, "),
    ] {
        let printed = cargo(&user, "build --offline", &[("ONEDNN_VERSION", &required)]).failure();
        assert_has(&printed, &[said]);
    }
}

#[test]
fn nothing_is_unpacked_outside_its_folder() {
    let user = user();
    fs::create_dir(user.path("victim")).unwrap();
    fs::write(user.path("file"), "").unwrap();
    symlink(user.path("victim"), user.path("link")).unwrap();
    let absolute = format!("--transform=s|^file|{}|", user.path("victim/file").display());
    for (arguments, cause) in [
        (&["--transform=s|^file|../file|", "file"][..], "a file outside its folder"),
        (&[&absolute, "file"], "a file outside its folder"),
        (&["--transform=s|^file|link/file|", "link", "file"], "can't be unpacked"),
    ] {
        let (file, hash) = mock::archive(&user, arguments);
        assert_has(
            &cargo(&user, "build", &[(ARCHIVE, &file), (SHA256, &hash)]).failure(),
            &[cause],
        );
        assert!(!user.path("victim/file").exists());
    }
}

#[test]
fn a_repository_gives_the_revision_named() {
    let user = user();
    let source = mock::source(&user);
    let git = |arguments: &str| {
        let mut git = Command::new("git");
        git.env("GIT_CONFIG_GLOBAL", "/dev/null").current_dir(&source);
        git.args(["-c", "user.name=test", "-c", "user.email=test@localhost"]);
        Outcome::of(git.args(arguments.split(' '))).success()
    };
    for arguments in ["init", "add .", "commit -m one", "tag v1", "checkout -b next"] {
        git(arguments);
    }
    mock::set_minor(&source, 10);
    git("commit -am two");
    let hash = git("rev-parse --short HEAD");
    git("checkout v1");

    let run = |revision: &str| {
        cargo(&user, "run", &[("ONEDNN_SOURCE_GIT", &source), ("ONEDNN_SOURCE_REV", &revision)])
    };
    for (revision, version) in [("v1", "3.9.0"), ("next", "3.10.0"), (&hash, "3.10.0")] {
        assert_has(&run(revision).success(), &[&format!("oneDNN {version}, loaded")]);
    }
    assert_has(&run("unheard-of").failure(), &["git failed", "unheard-of"]);
    for revision in ["", "--orphan=x"] {
        assert_has(&run(revision).failure(), &["ONEDNN_SOURCE_REV is", "a commit, tag or branch"]);
    }
}

#[test]
fn what_cant_be_built_is_refused_with_its_cause() {
    let user = user();
    let (source, brackets) = (mock::source(&user), user.path("[1]"));
    symlink(&source, &brackets).unwrap();
    let (dir, text) = ("ONEDNN_SOURCE_DIR", user.path("Cargo.toml"));
    let (empty, hash) = (sdk("empty"), mock::sha256(&text));
    let cases: [(Variables<'_>, &str); 16] = [
        (&[("ONEDNN_CPU_RUNTIME", &"openmp")], "one of seq, omp, tbb, threadpool, dpcpp, none"),
        (&[("ONEDNN_GPU_RUNTIME", &"cuda")], "one of none, ocl, dpcpp"),
        (&[("ONEDNN_CPU_RUNTIME", &"none")], "Set ONEDNN_GPU_RUNTIME to ocl, dpcpp or ze"),
        (&[("ONEDNN_CPU_RUNTIME", &"DPCPP")], "Set ONEDNN_GPU_RUNTIME to dpcpp"),
        (&[("ONEDNN_GPU_RUNTIME", &"dpcpp"), ("MLFIND_SYSROOT", &empty)], "DPC++ compiler"),
        (&[("ONEDNN_GPU_RUNTIME", &"dpcpp"), ("CXX", &"g++")], "the one in CXX is none"),
        (&[("ONEDNN_CPU_RUNTIME", &"tbb"), ("MLFIND_SYSROOT", &empty)], "apt install libtbb-dev"),
        (&[("CMAKE", &"unheard-of")], "apt install cmake"),
        (&[("ONEDNN_CMAKE_ARGS", &"-DA='b")], "quoted as for a shell"),
        (&[("ONEDNN_VERSION", &"2")], "it is version 3.9.0, and ONEDNN_VERSION requires"),
        (&[(dir, &empty)], "it is not the source of oneDNN"),
        (&[(dir, &"../oneDNN")], "has to be an absolute path"),
        (&[(dir, &brackets)], "Set ONEDNN_SOURCE_DIR to a path without them"),
        (
            &[(dir, &""), ("ONEDNN_SOURCE_REV", &"v3.7"), ("CARGO_NET_OFFLINE", &"true")],
            "needs ONEDNN_SOURCE_GIT",
        ),
        (&[(dir, &""), (ARCHIVE, &text)], "sha256sum"),
        (&[(dir, &""), (ARCHIVE, &text), (SHA256, &hash)], "can't be unpacked as a .tar.gz"),
    ];
    for (variables, cause) in cases {
        let variables = [&[(dir, &source as _)], variables].concat();
        assert_has(&cargo(&user, "build", &variables).failure(), &[cause]);
    }
}
