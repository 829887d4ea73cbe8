//! How DLLs and their dependencies are found on Windows.

use std::{env, fs};

use libtest_mimic::Trial;

use crate::{
    dll::{AMD64, Code, dll},
    world::{World, trials},
};

trials![
    each_rule_wins_over_all_later_ones,
    many_threads_may_make_the_first_call_at_once,
    dependencies_come_from_the_install_and_then_from_path,
    nothing_is_loaded_from_the_current_folder,
    a_missing_dependency_is_named_with_its_remedy,
    a_truncated_dll_is_reported_as_damaged,
    a_second_install_is_refused_and_a_copy_of_the_first_is_not,
];

const MAIN: &str = "sdk/bin/mlfind_acme_3.dll";

fn write(world: &World, path: &str, imports: &[(&str, &str)], exports: &[(&str, Code)]) {
    fs::create_dir_all(world.path(path).parent().unwrap()).unwrap();
    fs::write(world.path(path), dll(AMD64, imports, exports)).unwrap();
}

/// An Acme whose `acme_add` gives `sum`.
fn acme(world: &World, path: &str, sum: i32) {
    write(world, path, &[], &[("acme_major", Code::Return(3)), ("acme_add", Code::Return(sum))]);
}

/// An Acme whose `acme_add` is the function `sum` of another DLL.
fn acme_that_needs(world: &World, dependency: &str) {
    let exports = [("acme_major", Code::Return(3)), ("acme_add", Code::Call(0))];
    write(world, MAIN, &[(dependency, "sum")], &exports);
}

fn each_rule_wins_over_all_later_ones(world: &World) {
    let rules = [
        ("ACME_ROOT", "@0", "0/bin"),
        ("BUILD_PATH", "@1/bin/mlfind_acme_3.dll", "1/bin"),
        ("MLFIND_PATH", "@2", "2/bin"),
        ("CONDA_PREFIX", "@3", "3/Library/bin"),
        ("Path", "@4", "4"),
    ];
    for (index, (_, _, dir)) in (0..).zip(rules) {
        acme(world, &format!("{dir}/mlfind_acme_3.dll"), index);
    }
    for index in 0..rules.len() {
        let variables: Vec<_> = rules[index..].iter().map(|rule| (rule.0, rule.1)).collect();
        assert_eq!(world.run(&variables, &["add"]), format!("{index}\n"));
    }

    let program = world.path("app/program.exe");
    acme(world, "app/mlfind_acme_3.dll", 9);
    fs::copy(env::current_exe().unwrap(), &program).unwrap();
    let printed = world.run_program(&program, &[(rules[1].0, rules[1].1)], &["load"]);
    assert_eq!(printed, "Acme 3.2.1, loaded from @app/mlfind_acme_3.dll (beside the program)\n");
}

fn many_threads_may_make_the_first_call_at_once(world: &World) {
    acme(world, MAIN, 2);
    assert_eq!(world.run(&[("ACME_ROOT", "@sdk")], &["race"]), "128\n");
}

fn dependencies_come_from_the_install_and_then_from_path(world: &World) {
    acme_that_needs(world, "NEAR.DLL");
    write(world, "first/near.dll", &[("far.dll", "sum")], &[("sum", Code::Call(0))]);
    let variables = [("ACME_ROOT", "@sdk"), ("PATH", "@first;@second")];
    for (sum, dir) in (0..).zip(["second", "first", "sdk/bin"]) {
        write(world, &format!("{dir}/far.dll"), &[], &[("sum", Code::Return(sum))]);
        assert_eq!(world.run(&variables, &["add"]), format!("{sum}\n"));
    }
}

fn nothing_is_loaded_from_the_current_folder(world: &World) {
    acme(world, "mlfind_acme.dll", 1);
    acme_that_needs(world, "near.dll");
    for file in ["near.dll", "below/near.dll"] {
        write(world, file, &[], &[("sum", Code::Return(1))]);
    }
    for path in ["", ".", ";", "below", "C:"] {
        assert_eq!(world.run(&[("PATH", path)], &["is_available=acme_add"]), "false\n");
        let printed = world.run(&[("ACME_ROOT", "@sdk"), ("PATH", path)], &["load"]);
        assert!(printed.contains("its dependency near.dll is missing"), "{printed}");
    }
}

fn a_missing_dependency_is_named_with_its_remedy(world: &World) {
    for (file, remedy) in [
        ("near.dll", "Copy near.dll beside the library, or add its folder to PATH."),
        ("MSVCP140_9.dll", "\n  winget install Microsoft.VCRedist.2015+.x64"),
        ("libiomp5md.dll", "\n  pip install intel-openmp"),
    ] {
        acme_that_needs(world, "between.dll");
        write(world, "sdk/bin/between.dll", &[(file, "sum")], &[("sum", Code::Call(0))]);
        let printed = world.run(&[("ACME_ROOT", "@sdk")], &["load"]);
        let headline = format!("Acme can't be loaded: its dependency {file} is missing\n");
        assert!(printed.starts_with(&headline) && printed.contains(remedy), "{printed}");
    }
}

fn a_truncated_dll_is_reported_as_damaged(world: &World) {
    acme_that_needs(world, "near.dll");
    write(world, "sdk/bin/near.dll", &[], &[("sum", Code::Return(1))]);
    for (file, cause) in [
        ("sdk/bin/near.dll", "its dependency @sdk/bin/near.dll: it is cut short"),
        (MAIN, "mlfind_acme_3.dll (ACME_ROOT): can't be used: it is cut short"),
    ] {
        fs::File::options().write(true).open(world.path(file)).unwrap().set_len(600).unwrap();
        let printed = world.run(&[("ACME_ROOT", "@sdk")], &["load"]);
        assert!(printed.contains(cause), "{printed}");
    }
}

fn a_second_install_is_refused_and_a_copy_of_the_first_is_not(world: &World) {
    acme(world, MAIN, 1);
    acme(world, "copy/mlfind_acme_3.dll", 1);
    acme(world, "other/mlfind_acme_3.dll", 2);
    let printed = world.run(&[], &["load_from=@sdk", "load_from=@copy", "load_from=@other"]);
    assert_eq!(printed.matches("loaded from @sdk/bin/").count(), 2, "{printed}");
    assert!(printed.contains(&format!("this process already uses, @{MAIN}\n")), "{printed}");
}
