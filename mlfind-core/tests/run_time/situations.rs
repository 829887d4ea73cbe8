//! Each function is one test.

use std::{fs, os::unix::fs::PermissionsExt};

use libtest_mimic::Trial;

use crate::world::{World, trials};

trials![
    each_rule_wins_over_all_later_ones,
    many_threads_may_make_the_first_call_at_once,
    with_nothing_installed_load_says_how_to_get_it_and_a_call_aborts_with_the_same,
    another_major_is_refused_with_both_versions_and_load_from_may_follow,
    a_named_place_has_no_fall_back,
    a_second_install_is_refused_with_both_paths,
    another_major_that_would_capture_its_calls_is_refused,
    a_function_that_the_library_lacks_is_reported_by_name,
    a_companion_is_loaded_only_for_its_own_functions,
    neighbours_load_without_an_rpath,
    a_file_that_the_library_opens_by_bare_name_is_found_beside_it,
    load_from_takes_the_very_file,
    an_older_neighbour_in_the_process_is_named_as_the_cause,
    nothing_is_loaded_from_the_current_folder,
    a_build_path_that_everyone_can_write_to_is_not_loaded,
];

fn each_rule_wins_over_all_later_ones(world: &World) {
    let rules = [
        ("ACME_ROOT", "@0", "ACME_ROOT"),
        ("LD_PRELOAD", "@1/lib/libmlfind_acme.so.3", "already in the process"),
        ("BUILD_PATH", "@2/lib/libmlfind_acme.so.3", "a rule, at build time"),
        ("MLFIND_PATH", "@3", "MLFIND_PATH"),
        ("VIRTUAL_ENV", "@4", "VIRTUAL_ENV"),
        ("CONDA_PREFIX", "@5", "CONDA_PREFIX"),
        ("LD_LIBRARY_PATH", "@6/lib", "LD_LIBRARY_PATH"),
        ("HOME", "@home", "HOME"),
    ];
    let prefixes = ["0", "1", "2", "3", "4", "5", "6", "home/.local"];
    prefixes.iter().for_each(|prefix| world.acme(prefix, 3));
    for (index, (_, _, origin)) in rules.iter().enumerate() {
        // A copy in the process and a variable that names another are an error, tested below.
        let later = rules[index..].iter().filter(|rule| index > 0 || rule.0 != "LD_PRELOAD");
        let variables: Vec<_> = later.map(|rule| (rule.0, rule.1)).collect();
        let expected = format!(
            "Acme 3.2.1, loaded from @{}/lib/libmlfind_acme.so.3 ({origin})\n42\n",
            prefixes[index]
        );
        assert_eq!(world.run(&variables, &["load", "add"]), expected);
    }
}

fn many_threads_may_make_the_first_call_at_once(world: &World) {
    world.acme("sdk", 3);
    for _ in 0..20 {
        assert_eq!(world.run(&[("ACME_ROOT", "@sdk")], &["race"]), format!("{}\n", 63 * 64));
    }
}

fn with_nothing_installed_load_says_how_to_get_it_and_a_call_aborts_with_the_same(world: &World) {
    let message = world.run(&[], &["load"]);
    assert!(
        message.starts_with("Acme can't be loaded\n")
            && message.contains("\n  libmlfind_acme.so.3 (system loader)"),
        "{message}"
    );
    assert!(
        message
            .ends_with("  get acme\nIf it is installed elsewhere, set ACME_ROOT to its folder.\n")
    );
    assert_eq!(world.last_words(&[], "add"), message);
    assert_eq!(world.run(&[], &["is_available=acme_add"]), "false\n");
}

fn another_major_is_refused_with_both_versions_and_load_from_may_follow(world: &World) {
    world.acme("old", 2);
    world.acme("new", 3);
    let printed = world.run(&[("ACME_ROOT", "@old")], &["load", "load_from=@new", "add"]);
    assert!(
        printed.contains("(ACME_ROOT): is version 2.2.1, and this program was built for 3.2.0"),
        "{printed}"
    );
    assert!(
        printed.contains("\n  export ACME_ROOT=@old/lib/libmlfind_acme.so.2; cargo build\n"),
        "{printed}"
    );
    assert!(
        printed.ends_with("loaded from @new/lib/libmlfind_acme.so.3 (given in code)\n42\n"),
        "{printed}"
    );

    let passed_over = world.run(&[("VIRTUAL_ENV", "@old"), ("CONDA_PREFIX", "@new")], &["load"]);
    assert!(passed_over.ends_with("(CONDA_PREFIX)\n"), "{passed_over}");
}

fn a_named_place_has_no_fall_back(world: &World) {
    world.acme("sdk", 3);
    let printed = world.run(&[("ACME_LIB_DIR", "@gone"), ("VIRTUAL_ENV", "@sdk")], &["load"]);
    let expected = "ACME_LIB_DIR names a place without a usable Acme\n  @gone (ACME_LIB_DIR): does not exist\n";
    assert!(printed.starts_with(expected), "{printed}");
}

fn a_second_install_is_refused_with_both_paths(world: &World) {
    world.acme("first", 3);
    world.acme("second", 3);
    for (variables, steps) in [
        (&[("ACME_ROOT", "@second")][..], ["open=@first/lib/libmlfind_acme.so.3", "load"]),
        (&[], ["load_from=@first", "load_from=@second"]),
    ] {
        let printed = world.run(variables, &steps);
        assert!(printed.contains("\n  @second/lib/libmlfind_acme.so.3 ("), "{printed}");
        assert!(
            printed.contains("this process already uses, @first/lib/libmlfind_acme.so.3\n"),
            "{printed}"
        );
    }
}

fn another_major_that_would_capture_its_calls_is_refused(world: &World) {
    world.acme("old", 2);
    world.acme("new", 3);
    let old = "@old/lib/libmlfind_acme.so.2";
    let global = world.run(&[("ACME_ROOT", "@new"), ("LD_PRELOAD", old)], &["load"]);
    assert!(global.contains("its own calls would go to that one"), "{global}");
    assert_eq!(world.run(&[("VIRTUAL_ENV", "@new")], &[&format!("open={old}"), "add"]), "42\n");
}

fn a_function_that_the_library_lacks_is_reported_by_name(world: &World) {
    world.acme("sdk", 3);
    let variables = [("ACME_ROOT", "@sdk")];
    assert_eq!(
        world.run(&variables, &["is_available=acme_add", "is_available=acme_future"]),
        "true\nfalse\n"
    );
    assert!(world.last_words(&variables, "future").starts_with("acme_future is not in Acme 3.2.1"));
}

fn a_companion_is_loaded_only_for_its_own_functions(world: &World) {
    world.acme("sdk", 3);
    let (variables, extra) = ([("ACME_ROOT", "@sdk")], "sdk/lib/libmlfind_extra.so.3");
    world.library(extra, "int gone(void); int acme_extra(void) { return gone(); }", &[]);
    assert_eq!(world.run(&variables, &["add"]), "42\n");
    assert!(world.last_words(&variables, "extra").contains("undefined symbol: gone"));

    let source = "int acme_add(int, int); int acme_extra(void) { return acme_add(3, 4); }";
    world.library(extra, source, &["sdk/lib/libmlfind_acme.so.3"]);
    assert_eq!(world.run(&variables, &["extra"]), "7\n");
}

fn neighbours_load_without_an_rpath(world: &World) {
    world.acme_with_neighbours();
    assert_eq!(world.run(&[("ACME_ROOT", "@sdk")], &["add"]), "42\n");

    let file = "libmlfind_acme.so.3";
    std::os::unix::fs::symlink(world.path("sdk/lib").join(file), world.path(file)).unwrap();
    assert_eq!(world.run(&[("ACME_LIB_DIR", "@")], &["add"]), "42\n");
}

/// As TensorRT's builder resources are: with a soname that isn't their file's, and no rpath to them.
fn a_file_that_the_library_opens_by_bare_name_is_found_beside_it(world: &World) {
    let source = r#"
        #include <dlfcn.h>
        int acme_major(void) { return 3; }
        int acme_add(int a, int b) {
            void *resource = dlopen("libmlfind_resource.so.3.2", RTLD_NOW);
            return resource ? a + ((int (*)(void)) dlsym(resource, "two"))() : -1;
        }"#;
    for (prefix, expected) in [("the sdk", "42\n"), ("x:.", "-1\n")] {
        world.library(&format!("{prefix}/lib/libmlfind_acme.so.3"), source, &["-ldl"]);
        world.library("lib/do_not_link", "int two(void) { return 2; }", &[]);
        // In an rpath, the second folder's name would lead to `./lib`.
        for folder in [prefix, "."] {
            let resource = world.path(folder).join("lib/libmlfind_resource.so.3.2");
            fs::copy(world.path("lib/do_not_link"), resource).unwrap();
        }
        assert_eq!(world.run(&[("ACME_ROOT", &format!("@{prefix}"))], &["add"]), expected);
    }

    let file = "libmlfind_acme.so.3";
    std::os::unix::fs::symlink(world.path("the sdk/lib").join(file), world.path(file)).unwrap();
    assert_eq!(world.run(&[("ACME_LIB_DIR", "@")], &["add"]), "42\n");
}

fn load_from_takes_the_very_file(world: &World) {
    world.acme("sdk", 3);
    fs::rename(world.path("sdk/lib/libmlfind_acme.so.3"), world.path("sdk/lib/mine.so")).unwrap();
    world.acme_with_neighbours();
    let printed = world.run(&[], &["load_from=@sdk/lib/mine.so", "load_from=@sdk"]);
    assert!(printed.starts_with("Acme 3.2.1, loaded from @sdk/lib/mine.so"), "{printed}");
    assert!(printed.contains("this process already uses, @sdk/lib/mine.so"), "{printed}");
}

fn an_older_neighbour_in_the_process_is_named_as_the_cause(world: &World) {
    world.acme_with_neighbours();
    fs::write(world.path("versions"), "OLD { global: *; };").unwrap();
    world.library("system/libmlfind_near.so.1", "int near(void) { return 0; }", &[]);
    let printed =
        world.run(&[("ACME_ROOT", "@sdk")], &["open=@system/libmlfind_near.so.1", "load"]);
    assert!(printed.contains("had loaded the older @system/libmlfind_near.so.1"), "{printed}");
    assert!(printed.ends_with("LD_PRELOAD=@sdk/lib/libmlfind_near.so.1\n"), "{printed}");
}

fn nothing_is_loaded_from_the_current_folder(world: &World) {
    world.acme(".", 3);
    fs::copy(world.path("lib/libmlfind_acme.so.3"), world.path("libmlfind_acme.so.3")).unwrap();
    for variable in [
        ("LD_LIBRARY_PATH", ":/nowhere"),
        ("LD_LIBRARY_PATH", "/nowhere;lib"),
        ("MLFIND_PATH", ":."),
        ("VIRTUAL_ENV", "."),
        ("ACME_ROOT", "."),
        ("ACME_LIB_DIR", "lib"),
    ] {
        assert_eq!(world.run(&[variable], &["is_available=acme_add"]), "false\n", "{variable:?}");
    }
    assert!(world.run(&[], &["load_from=libmlfind_acme.so.3"]).contains("is a relative path"));
    assert_eq!(world.run(&[("LD_LIBRARY_PATH", ":@lib")], &["add"]), "42\n");
}

fn a_build_path_that_everyone_can_write_to_is_not_loaded(world: &World) {
    world.acme("sdk", 3);
    let variables = [("BUILD_PATH", "@sdk/lib/libmlfind_acme.so.3")];
    for path in ["sdk", "sdk/lib", "sdk/lib/libmlfind_acme.so.3"] {
        fs::set_permissions(world.path(path), fs::Permissions::from_mode(0o777)).unwrap();
        let printed = world.run(&variables, &["load"]);
        assert!(
            printed.contains(&format!("is not trusted: @{path} can be written by everyone")),
            "{printed}"
        );
        fs::set_permissions(world.path(path), fs::Permissions::from_mode(0o755)).unwrap();
    }
    assert_eq!(world.run(&variables, &["add"]), "42\n");
}
