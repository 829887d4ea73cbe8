//! The rules that only a running program has, and where it refuses to take another copy.

use std::{
    env,
    fs::{self, Permissions},
    os::unix::fs::{MetadataExt, PermissionsExt, chown},
    process::Command,
};

use libtest_mimic::Trial;

use crate::world::{World, trials};

trials![
    a_library_beside_the_program_beats_the_builds_and_its_prefix_comes_last,
    a_broken_copy_where_the_user_expects_one_is_an_error,
    another_abi_where_the_user_expects_one_is_passed_over_and_named,
    a_broken_copy_elsewhere_is_passed_over_and_named,
    an_untrusted_build_path_is_taken_where_a_variable_leads_to_it,
    a_venv_that_is_only_on_path_is_read_and_no_interpreter_is_started,
    a_missing_dependency_gets_its_own_advice,
];

const FILE: &str = "libmlfind_acme.so.3";

/// Runs a copy of this program that is at `app/bin/program`.
fn installed(world: &World, variables: &[(&str, &str)]) -> String {
    let program = world.path("app/bin/program");
    if !program.exists() {
        fs::create_dir_all(program.parent().unwrap()).unwrap();
        assert!(
            Command::new("cp")
                .arg(env::current_exe().unwrap())
                .arg(&program)
                .status()
                .unwrap()
                .success()
        );
    }
    world.run_program(&program, variables, &["load"])
}

fn a_library_beside_the_program_beats_the_builds_and_its_prefix_comes_last(world: &World) {
    ["app/bin", "built", "venv", "app"].iter().for_each(|prefix| world.acme(prefix, 3));
    fs::copy(world.path("app/lib").join(FILE), world.path("app/bin").join(FILE)).unwrap();
    let variables = [("BUILD_PATH", &*format!("@built/lib/{FILE}")), ("VIRTUAL_ENV", "@venv")];
    for (dir, rule) in [
        ("app/bin", "beside the program"),
        ("app/bin/lib", "beside the program"),
        ("built/lib", "a rule, at build time"),
        ("venv/lib", "VIRTUAL_ENV"),
        ("app/lib", "the program's prefix"),
    ] {
        assert_eq!(
            installed(world, &variables),
            format!("Acme 3.2.1, loaded from @{dir}/{FILE} ({rule})\n")
        );
        fs::remove_file(world.path(dir).join(FILE)).unwrap();
    }
}

fn a_broken_copy_where_the_user_expects_one_is_an_error(world: &World) {
    world.acme("other", 3);
    for prefix in ["built", "app/bin"] {
        let (file, built) = (format!("{prefix}/lib/{FILE}"), format!("@built/lib/{FILE}"));
        let refusal = |cause: &str| {
            let printed = installed(world, &[("BUILD_PATH", &built), ("VIRTUAL_ENV", "@other")]);
            assert!(
                printed.starts_with(&format!("Acme can't be loaded\n  @{file} (")),
                "{printed}"
            );
            assert!(printed.contains(cause) && printed.contains("ACME_ROOT"), "{printed}");
        };
        world.library(&file, "int gone(void); int acme_major(void) { return gone(); }", &[]);
        refusal("undefined symbol: gone");
        world.acme(prefix, 3);
        fs::set_permissions(world.path(&file), Permissions::from_mode(0o777)).unwrap();
        refusal("can be written by everyone");
        fs::File::options().write(true).open(world.path(&file)).unwrap().set_len(2000).unwrap();
        refusal("cut short");
        assert!(
            installed(world, &[("BUILD_PATH", &built), ("ACME_ROOT", "@other")])
                .ends_with("(ACME_ROOT)\n")
        );
    }
}

fn another_abi_where_the_user_expects_one_is_passed_over_and_named(world: &World) {
    world.acme("app/bin", 2);
    world.acme("venv", 3);
    let printed = installed(world, &[("VIRTUAL_ENV", "@venv")]);
    let named = "(VIRTUAL_ENV, in place of @app/bin/lib/libmlfind_acme.so.2, which is version 2,";
    assert!(
        printed.starts_with("Acme 3.2.1, loaded from @venv") && printed.contains(named),
        "{printed}"
    );
    fs::write(world.path("app/bin/lib/libmlfind_acme.so.2"), "").unwrap();
    assert_eq!(installed(world, &[("VIRTUAL_ENV", "@venv")]), printed);
}

fn a_broken_copy_elsewhere_is_passed_over_and_named(world: &World) {
    world.acme("first", 3);
    let file = fs::File::options().write(true).open(world.path("first/lib").join(FILE)).unwrap();
    file.set_len(9000).unwrap();
    // The system loader would map this file, and the program would die of SIGBUS.
    let printed = world.run(&[("LD_LIBRARY_PATH", "@first/lib")], &["load"]);
    assert!(
        printed.starts_with("Acme can't be loaded") && printed.contains("cut short"),
        "{printed}"
    );
    world.acme("second", 3);
    let printed = world.run(&[("LD_LIBRARY_PATH", "@first/lib:@second/lib")], &["load"]);
    assert!(
        printed.ends_with(&format!("in place of the broken @first/lib/{FILE})\n")),
        "{printed}"
    );
}

/// As a cluster's software account owns its modules. Only root can give a file away.
fn an_untrusted_build_path_is_taken_where_a_variable_leads_to_it(world: &World) {
    world.acme("module", 3);
    let (dir, built) = (world.path("module"), ("BUILD_PATH", &*format!("@module/lib/{FILE}")));
    if dir.metadata().unwrap().uid() == 0 {
        chown(&dir, Some(65534), None).unwrap();
    } else {
        fs::set_permissions(&dir, Permissions::from_mode(0o777)).unwrap();
    }
    let printed = world.run(&[built], &["load"]);
    let (_, advised) =
        printed.split_once("\n  export ACME_ROOT=").unwrap_or_else(|| panic!("{printed}"));
    for dir in ["module/lib/pkgconfig", "module/lib/python3.12/site-packages", "module/bin"] {
        fs::create_dir_all(world.path(dir)).unwrap();
    }
    fs::write(world.path("module/bin/python3"), "").unwrap();
    for variable in [
        ("ACME_ROOT", advised),
        ("LIBRARY_PATH", "@module/lib"),
        ("CMAKE_PREFIX_PATH", "@module"),
        ("PKG_CONFIG_PATH", "@module/lib/pkgconfig/"),
        ("PATH", "@module/bin"),
    ] {
        assert_eq!(world.run(&[built, variable], &["add"]), "42\n");
    }
}

fn a_venv_that_is_only_on_path_is_read_and_no_interpreter_is_started(world: &World) {
    world.acme("project", 3);
    for dir in
        ["venv/bin", "venv/lib/python3.12/site-packages", "project/lib/python3.12/site-packages"]
    {
        fs::create_dir_all(world.path(dir)).unwrap();
    }
    fs::write(world.path("venv/pyvenv.cfg"), "").unwrap();
    fs::write(world.path("project/pyvenv.cfg"), "").unwrap();
    fs::write(world.path("venv/bin/python3"), "#!/bin/sh\n: >started").unwrap();
    fs::set_permissions(world.path("venv/bin/python3"), Permissions::from_mode(0o755)).unwrap();
    let below = world.path("project/lib/python3.12/site-packages");
    fs::write(world.path("venv/lib/python3.12/site-packages/layer.pth"), below.to_str().unwrap())
        .unwrap();
    let expected = format!("Acme 3.2.1, loaded from @project/lib/{FILE} (python3 on PATH)\n");
    assert_eq!(world.run(&[("PATH", "@venv/bin")], &["load"]), expected);
    fs::remove_file(world.path("venv/pyvenv.cfg")).unwrap();
    assert_eq!(world.run(&[("PATH", "@venv/bin")], &["load"]), expected);
    assert!(!world.path("started").exists());
}

fn a_missing_dependency_gets_its_own_advice(world: &World) {
    world.acme_with_neighbours();
    fs::create_dir(world.path("aside")).unwrap();
    fs::rename(world.path("sdk/lib/libmlfind_far.so.1"), world.path("aside/libmlfind_far.so.1"))
        .unwrap();
    fs::rename(world.path("sdk/lib/libmlfind_near.so.1"), world.path("aside/libmlfind_near.so.1"))
        .unwrap();
    for name in ["ACME_ROOT", "VIRTUAL_ENV"] {
        let printed = world.run(&[(name, "@sdk")], &["load"]);
        assert!(
            printed.starts_with(
                "Acme can't be loaded: its dependency libmlfind_near.so.1 is missing\n"
            ),
            "{printed}"
        );
        assert!(
            printed.contains("to LD_LIBRARY_PATH") && !printed.contains("get acme"),
            "{printed}"
        );
        assert_eq!(world.run(&[(name, "@sdk"), ("LD_LIBRARY_PATH", "@aside")], &["add"]), "42\n");
    }
}
