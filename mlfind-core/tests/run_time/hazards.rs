//! Files and paths that would crash, hang or mislead the system loader.

use std::{fs, process::Command};

use libtest_mimic::Trial;

use crate::world::{World, trials};

trials![
    a_damaged_dependency_is_named_wherever_the_system_loader_would_find_it,
    the_current_folder_is_the_last_place_for_a_dependency_and_is_checked,
    a_pipe_in_the_librarys_place_on_the_loaders_path_is_not_opened,
    a_truncated_plugin_is_named_before_the_library_can_open_it,
    a_copy_of_another_minor_version_does_not_block_the_right_one,
    a_failed_load_leaks_no_descriptor,
    a_library_with_its_own_rpath_is_opened_directly,
    a_path_with_a_loaders_token_is_refused_and_one_that_ends_in_a_blank_works,
    the_newest_cpp_library_is_taken_whoever_ships_it,
];

const MAIN: &str = "sdk/lib/libmlfind_acme.so.3";
const ACME: &str =
    "int acme_major(void) { return 3; } int acme_add(int a, int b) { return a + b; }";

fn truncate(world: &World, file: &str) {
    fs::File::options().write(true).open(world.path(file)).unwrap().set_len(9000).unwrap();
}

fn replace_with_pipe(world: &World, file: &str) {
    fs::remove_file(world.path(file)).unwrap();
    assert!(Command::new("mkfifo").arg(world.path(file)).status().unwrap().success());
}

fn a_damaged_dependency_is_named_wherever_the_system_loader_would_find_it(world: &World) {
    let near = "sdk/lib/libmlfind_near.so.1";
    for (dir, option) in [
        ("sdk/lib", "-s"),
        ("listed", "-s"),
        ("sdk/rpath", "-Wl,--disable-new-dtags,-rpath,$ORIGIN/../rpath"),
        ("sdk/runpath", "-Wl,--enable-new-dtags,-rpath,${ORIGIN}/../runpath"),
    ] {
        let far = &format!("{dir}/libmlfind_far.so.1");
        world.library(far, "char table[99999] = {2}; int far(void) { return table[0]; }", &[]);
        world.library(near, "int far(void); int near(void) { return far(); }", &[far, option]);
        world.library(
            MAIN,
            &format!("{ACME} int near(void); int f(void) {{ return near(); }}"),
            &[near],
        );
        let variables = [("ACME_ROOT", "@sdk"), ("LD_LIBRARY_PATH", "@listed")];
        assert_eq!(world.run(&variables, &["add"]), "42\n");
        for (damage, cause) in
            [(truncate as fn(_, _), "cut short"), (replace_with_pipe, "not a regular file")]
        {
            damage(world, far);
            let printed = world.run(&variables, &["load"]).replace("lib/../", "");
            assert!(
                printed.contains(&format!("its dependency @{far}: it is {cause}")),
                "{printed}"
            );
            assert!(printed.contains(&format!("Reinstall or remove @{far},")), "{printed}");
        }
        fs::remove_file(world.path(far)).unwrap();
    }
}

fn the_current_folder_is_the_last_place_for_a_dependency_and_is_checked(world: &World) {
    let (here, listed) = ("libmlfind_near.so.1", "listed/libmlfind_near.so.1");
    for file in [here, listed] {
        world.library(file, "char table[99999] = {2}; int near(void) { return table[0]; }", &[]);
    }
    world.library(MAIN, &format!("{ACME} int near(void); int f() {{ return near(); }}"), &[here]);
    for damage in [truncate, replace_with_pipe] {
        damage(world, here);
        let run = |list| world.run(&[("ACME_ROOT", "@sdk"), ("LD_LIBRARY_PATH", list)], &["load"]);
        for list in [":/none", "/none:", "."] {
            assert!(run(list).contains("libmlfind_near.so.1: it is "), "{}", run(list));
        }
        assert!(run(":@listed").starts_with("Acme 3.2.1, loaded from"), "{}", run(":@listed"));
    }
}

fn a_pipe_in_the_librarys_place_on_the_loaders_path_is_not_opened(world: &World) {
    world.acme("first", 3);
    replace_with_pipe(world, "first/lib/libmlfind_acme.so.3");
    let listed = ("LD_LIBRARY_PATH", "@first/lib");
    assert!(
        world
            .run(&[listed], &["load"])
            .contains("(LD_LIBRARY_PATH): can't be used: it is not a regular file")
    );
    world.acme("sdk", 3);
    assert_eq!(world.run(&[listed, ("VIRTUAL_ENV", "@sdk")], &["add"]), "42\n");
}

fn a_truncated_plugin_is_named_before_the_library_can_open_it(world: &World) {
    world.acme("sdk", 3);
    world.library("sdk/lib/libmlfind_resource.so.3", "char table[99999] = {2};", &[]);
    truncate(world, "sdk/lib/libmlfind_resource.so.3");
    let printed = world.run(&[("ACME_ROOT", "@sdk")], &["load"]);
    assert!(
        printed.contains("its plugin @sdk/lib/libmlfind_resource.so.3: it is cut short"),
        "{printed}"
    );
}

fn a_copy_of_another_minor_version_does_not_block_the_right_one(world: &World) {
    world.library("old/lib/libmlfind_acme.so.3", &format!("{ACME} int acme_version_3_1_0;"), &[]);
    world.acme("sdk", 3);
    for variables in [[("LD_LIBRARY_PATH", "@old/lib:@sdk/lib")], [("MLFIND_PATH", "@old:@sdk")]] {
        assert!(world.run(&variables, &["load"]).starts_with("Acme 3.2.1, loaded from @sdk/"));
    }
    for variable in [("ACME_ROOT", "@old"), ("LD_LIBRARY_PATH", "@old/lib")] {
        let printed = world.run(&[variable], &["load", "load_from=@sdk"]);
        assert!(
            printed.contains("is version 3.1.0, and") && printed.ends_with("(given in code)\n"),
            "{printed}"
        );
    }
}

fn a_failed_load_leaks_no_descriptor(world: &World) {
    world.library(MAIN, "int gone(void); int acme_major(void) { return gone(); }", &[]);
    world.library("sdk/lib/libmlfind_resource.so.3", "", &[]);
    let steps = ["descriptors", "is_available=acme_add", "is_available=acme_add", "descriptors"];
    let printed = world.run(&[("ACME_ROOT", "@sdk")], &steps);
    let count = printed.lines().next().unwrap();
    assert_eq!(printed, format!("{count}\nfalse\nfalse\n{count}\n"));
}

fn a_library_with_its_own_rpath_is_opened_directly(world: &World) {
    world.library("sdk/lib/libmlfind_resource.so.3", "", &[]);
    for (option, has_helper) in [("-s", true), ("-Wl,-rpath,$ORIGIN", false)] {
        world.library(MAIN, ACME, &[option]);
        let printed = world.run(&[("ACME_ROOT", "@sdk")], &["add", "maps"]);
        assert_eq!(printed.contains("memfd:mlfind"), has_helper, "{printed}");
    }
}

fn a_path_with_a_loaders_token_is_refused_and_one_that_ends_in_a_blank_works(world: &World) {
    for (prefix, expected) in [
        ("$ORIGIN", "would replace the `$ORIGIN` in its path"),
        ("a${LIB}b", "would replace the `$LIB` in its path"),
        ("$LIBRARY", "loaded from @$LIBRARY/lib"),
        ("sdk ", "loaded from @sdk /lib"),
    ] {
        world.acme(prefix, 3);
        for name in ["ACME_ROOT", "MLFIND_PATH"] {
            let printed = world.run(&[(name, &format!("@{prefix}"))], &["load"]);
            assert!(printed.contains(expected), "{printed}");
        }
    }
}

/// The system's real library defines some dozens of versions.
fn the_newest_cpp_library_is_taken_whoever_ships_it(world: &World) {
    let shipped = "sdk/lib/libstdc++.so.6";
    world.acme("sdk", 3);
    for (versions, is_taken) in [(1, false), (500, true)] {
        let script: String = (0..versions).map(|at| format!("V{at} {{ }};\n")).collect();
        fs::write(world.path("versions"), script).unwrap();
        world.library(shipped, "", &[]);
        let printed = world.run(&[("ACME_ROOT", "@sdk")], &["add", "maps"]);
        assert!(printed.contains("/libstdc++.so.6"), "{printed}");
        assert_eq!(printed.contains(shipped), is_taken, "{printed}");
    }
}
