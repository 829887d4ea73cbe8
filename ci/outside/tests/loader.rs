//! Real SDKs that share a process, and programs under debuggers and package managers.

use std::{collections::BTreeSet, fs, path::Path, process::Command};

use mlfind_outside::*;

const LEAN: &str = ", default-features = false";
const LOADING: &str = ", default-features = false, features = [\"dynamic-loading\"]";

/// Loads the SDKs whose numbers are in `ORDER`, or all of them from 64 threads at once. Then it prints
/// what they are, the number of OpenCL platforms, and the shared libraries that SDKs compete for.
fn program(sdks: &[&str], options: &str) -> UserCrate {
    let loads: String =
        sdks.iter().map(|sdk| format!("|| {sdk}_sys::load().map(|it| it.to_string()),")).collect();
    let main = r#"
    static LOADS: &[fn() -> Result<String, opencl_sys::LoadError>] = &[/* loads */];

    fn first_call(index: usize) -> Result<String, opencl_sys::LoadError> {
        let library = LOADS[index]()?;
        let mut count = 0;
        if library.starts_with("OpenCL") {
            unsafe { opencl_sys::clGetPlatformIDs(0, std::ptr::null_mut(), &mut count) };
        }
        Ok(format!("{library}, {count} platforms"))
    }

    fn main() -> Result<(), opencl_sys::LoadError> {
        match std::env::var("ORDER") {
            Ok(order) => order.bytes().try_for_each(|digit| first_call((digit - b'0').into()).map(drop))?,
            Err(_) => {
                let start = &std::sync::Barrier::new(64);
                std::thread::scope(|scope| for thread in 0..64 {
                    scope.spawn(move || { start.wait(); first_call(thread % LOADS.len()).unwrap() });
                });
            }
        }
        (0..LOADS.len()).try_for_each(|index| first_call(index).map(|it| println!("{it}")))?;
        let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
        let files = maps.lines().filter_map(|line| Some(&line[line.find('/')?..]));
        let shared = files.filter(|it| ["libstdc++", "libgomp", "libOpenCL"].iter().any(|name| it.contains(name)));
        println!("{:#?}", shared.collect::<std::collections::BTreeSet<_>>());
        Ok(())
    }"#;
    let dependencies: String =
        sdks.iter().map(|sdk| dependency(&format!("mlfind-{sdk}-sys"), options)).collect();
    UserCrate::empty(&main.replace("/* loads */", &loads)).with_dependency(&dependencies)
}

fn orders(digits: &str) -> Vec<String> {
    let starting_with = |first| {
        orders(&digits.replace(first, "")).into_iter().map(move |rest| format!("{first}{rest}"))
    };
    if digits.is_empty() {
        vec![String::new()]
    } else {
        digits.chars().flat_map(starting_with).collect()
    }
}

/// What the program prints, given that it prints the same in every order and from many threads.
fn in_every_order(user: &UserCrate, digits: &str, variables: Variables<'_>) -> String {
    let ordered = orders(digits)
        .into_iter()
        .map(|order| user.start(&[variables, &[("ORDER", &order)]].concat()));
    let outputs: BTreeSet<_> =
        ordered.chain((0..10).map(|_| user.start(variables))).map(Outcome::success).collect();
    assert_eq!(outputs.len(), 1, "{outputs:#?}");
    outputs.into_iter().collect()
}

#[test]
fn all_five_sdks_load_the_same_libraries_in_every_order_and_from_64_threads() {
    assert_eq!(orders("01234").len(), 120);
    let user = program(&["nvshmem", "onednn", "opencl", "tensorflow", "tensorrt"], LEAN);
    let conda = sdk("onednn-conda");
    let built_with: Variables<'_> = &[
        ("ONEDNN_ROOT", &conda),
        ("TENSORRT_ROOT", &sdk("tensorrt-rtx")),
        ("VIRTUAL_ENV", &sdk("default")),
    ];
    user.cargo("build", built_with).success();
    let cpp_library = format!("{}/lib/libstdc++", conda.canonicalize().unwrap().display());
    let versions =
        ["NVSHMEM 3.9.1", "oneDNN 3.13.4", "1 platforms", "TensorFlow 2.22.1", "TensorRT 1.7.1"];
    // Otherwise TensorFlow prints a notice with the time in it.
    let printed = in_every_order(&user, "01234", &[("TF_ENABLE_ONEDNN_OPTS", &"0")]);
    assert_has(&printed, &[&versions[..], &[&cpp_library]].concat());
}

#[test]
fn an_old_conda_environment_does_not_make_the_systems_driver_vanish() {
    let user = program(&["onednn", "opencl"], LEAN);
    user.cargo("build", &[("CONDA_PREFIX", &sdk("onednn-old-conda"))]).success();
    assert_has(
        &in_every_order(&user, "01", &[]),
        &["oneDNN 2.3", "1 platforms", "\"/usr/lib/x86_64-linux-gnu/libstdc++"],
    );
}

/// Debian's oneDNN depends on `libOpenCL.so.1`.
#[test]
fn an_sdk_that_pins_anothers_copy_is_named_and_loading_both_avoids_it() {
    let (user, wheel) = (program(&["onednn", "opencl"], LEAN), sdk("opencl-nvidia"));
    let named: Variables<'_> = &[("OPENCL_ROOT", &wheel), ("ORDER", &"01")];
    user.cargo("build", named).success();
    let advice = [
        "oneDNN (/",
        "libdnnl.so.",
        "brought that copy in. Build the program with ONEDNN_LINK=load",
    ];
    assert_has(&user.start(named).failure(), &advice);
    assert_has(
        &user.start(&named[1..]).success(),
        &["(already in the process for /", "in place of /"],
    );

    user.cargo("build", &[named, &[("ONEDNN_LINK", &"load")]].concat()).success();
    let printed = in_every_order(&user, "01", &[]);
    assert_has(&printed, &[&format!("OpenCL 3.0, loaded from {}", wheel.display()), "1 platforms"]);
    assert_eq!(printed.matches("libOpenCL").count(), 2, "{printed}");
}

#[test]
fn a_linked_older_cpp_library_is_named_with_a_fix_that_works() {
    let user = program(&["onednn", "opencl"], LOADING).with_build_script(
        r#"fn main() { println!("cargo::rustc-link-arg=-Wl,--no-as-needed,-l:libstdc++.so.6") }"#,
    );
    user.cargo("build", &[("CONDA_PREFIX", &sdk("onednn-conda"))]).success();
    let order: Variables<'_> = &[("ORDER", &"01")];
    let outcome = user.start(order);
    // Whether it loads depends on the age of the system's library.
    let printed = if outcome.has_succeeded() {
        outcome.success()
    } else {
        let message = outcome.failure();
        assert_has(
            &message,
            &["had loaded the older /", &format!("{} brought that copy in", user.name())],
        );
        let preload = message.split_once("LD_PRELOAD=").unwrap().1.lines().next().unwrap();
        user.start(&[order, &[("LD_PRELOAD", &preload)]].concat()).success()
    };
    assert_has(&printed, &["oneDNN 3.13.4", "1 platforms"]);
}

#[test]
fn the_first_call_of_an_automatically_linked_program_makes_loads_checks() {
    let main =
        "fn main() { println!(\"major {}\", unsafe { (*onednn_sys::dnnl_version()).major }) }";
    let user = UserCrate::new("mlfind-onednn-sys", LEAN, main);
    user.cargo("build", &[]).success();
    assert_has(&Outcome::of(Command::new("ldd").arg(user.program())).success(), &["libdnnl.so."]);
    assert_has(&user.start(&[]).success(), &["major "]);
    let printed = user.start(&[("ONEDNN_ROOT", &sdk("onednn-2"))]).failure();
    assert_has(&printed, &["is not the copy that this process already uses", "ONEDNN_LINK=load"]);
}

#[test]
fn a_library_on_the_programs_rpath_beats_the_systems_and_is_checked() {
    let main = first_program(include_str!("../../../README.md"));
    let user = UserCrate::new("mlfind-onednn-sys", LOADING, main).with_build_script(
        r#"fn main() { println!("cargo::rustc-link-arg=-Wl,-rpath,$ORIGIN/../vendor") }"#,
    );
    let wheel = sdk("default");
    user.cargo("build", &[("VIRTUAL_ENV", &wheel), ("MLFIND_BUILD_PATHS", &"omit")]).success();
    let (program, library) = (user.path("app/bin/program"), user.path("app/vendor/libdnnl.so.3"));
    for (from, to) in [(user.program(), &program), (wheel.join("lib/libdnnl.so.3"), &library)] {
        Outcome::of(Command::new("install").arg("-D").args([&from, to])).success();
    }
    assert_has(&start(&program, &[]).success(), &["oneDNN 3.2.0", "(the program's rpath)"]);

    fs::File::options().write(true).open(&library).unwrap().set_len(9000).unwrap();
    let named = "(the program's rpath): can't be used: it is cut short";
    assert_has(&start(&program, &[]).failure(), &[named]);
    fs::remove_file(&library).unwrap();
    Outcome::of(Command::new("mkfifo").arg(&library)).success();
    assert_has(&start(&program, &[("ONEDNN_ROOT", &wheel)]).success(), &["oneDNN 3.2.0"]);
}

#[test]
fn debuggers_run_a_program_with_plugins_and_show_its_symbols_and_paths() {
    const FUNCTION: &str = "nvshmemx_vendor_get_version_info";
    let user = UserCrate::new(
        "mlfind-nvshmem-sys",
        LEAN,
        "fn main() { println!(\"{}\", nvshmem_sys::load().unwrap()) }",
    );
    user.cargo("build", &[("VIRTUAL_ENV", &sdk("nvshmem-3.4"))]).success();
    let wheel = user.start(&[]).success();
    let wheel = Path::new(wheel.split_once("loaded from ").unwrap().1.split_once(" (").unwrap().0);

    // Without an rpath, as in NVIDIA's packages, the library is loaded through a helper in memory.
    let bare = user.path("lib/libnvshmem_host.so.3");
    fs::create_dir(user.path("lib")).unwrap();
    fs::copy(
        wheel.with_file_name("nvshmem_bootstrap_uid.so.3"),
        user.path("lib/nvshmem_bootstrap_uid.so.3"),
    )
    .unwrap();
    Outcome::of(Command::new("patchelf").args(["--remove-rpath", "--output"]).args([&bare, wheel]))
        .success();

    let (stop, lldb_stop) =
        (format!("break {FUNCTION}"), format!("breakpoint set --name {FUNCTION}"));
    for library in [wheel, &bare] {
        let path = library.to_str().unwrap();
        for (tool, arguments, expected) in [
            (
                "gdb",
                &[
                    "-batch",
                    "-ex",
                    "set breakpoint pending on",
                    "-ex",
                    &stop,
                    "-ex",
                    "run",
                    "-ex",
                    "continue",
                ][..],
                &format!("{FUNCTION} () from {path}")[..],
            ),
            (
                "lldb",
                &[
                    "--batch",
                    "-o",
                    "settings set target.disable-aslr false",
                    "-o",
                    &lldb_stop,
                    "-o",
                    "run",
                    "-o",
                    "continue",
                ],
                &format!("libnvshmem_host.so.3`{FUNCTION}"),
            ),
            (
                "valgrind",
                &["-v"],
                &format!("Reading syms from {}", library.canonicalize().unwrap().display()),
            ),
        ] {
            let mut command = Command::new("timeout");
            command.args(["--signal=KILL", "120", tool]).args(arguments).arg(user.program());
            let printed = Outcome::of(command.env("NVSHMEM_ROOT", library)).success();
            assert_has(&printed, &[expected, &format!("NVSHMEM 3.4.5, loaded from {path}")]);
        }
    }
}

/// conda replaces the prefix in each C string that has it, and pads the string with NULs.
#[test]
fn a_program_that_conda_has_relocated_loads_from_its_new_prefix() {
    let user = UserCrate::new(
        "mlfind-onednn-sys",
        LEAN,
        first_program(include_str!("../../../README.md")),
    );
    let (old, new) = (user.path(&"placeholder_".repeat(12)), user.path("env"));
    std::os::unix::fs::symlink(sdk("default"), &old).unwrap();
    user.cargo("build", &[("CMAKE_PREFIX_PATH", &old)]).success();
    fs::rename(&old, &new).unwrap();

    let (old, mut program) = (old.to_str().unwrap().as_bytes(), fs::read(user.program()).unwrap());
    while let Some(start) = program.windows(old.len()).position(|it| it == old) {
        let end = start + program[start..].iter().position(|byte| *byte == 0).unwrap();
        let mut text =
            [new.to_str().unwrap().as_bytes(), &program[start + old.len()..end]].concat();
        text.resize(end - start, 0);
        program[start..end].copy_from_slice(&text);
    }
    fs::write(user.path("relocated"), program).unwrap();
    Outcome::of(Command::new("install").args([user.path("relocated"), user.path("program")]))
        .success();
    let library = new.join("lib/libdnnl.so.3");
    let expected = format!(
        "oneDNN 3.2.0, loaded from {} (CMAKE_PREFIX_PATH, at build time)\n[19.0, 22.0, 43.0, 50.0]\n",
        library.display()
    );
    assert_eq!(start(&user.path("program"), &[]).success(), expected);
}
