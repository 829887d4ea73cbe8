//! Each kind of C declaration in each link mode, on a small library that the test compiles.

use std::{fs, process::Command};

use mlfind_outside::*;

const HEADER: &str = "#define DEMO_MAJOR 1
#define DEMO_TWICE(x) (2 * (x))
#define DEMO_NOWHERE ((void *)0)
typedef enum { demo_red, demo_green, demo_last } demo_colour;
#define DEMO_FAVOURITE demo_red
extern int demo_count;
extern const int demo_limit;
int demo_sum(int count, ...);
__attribute__((deprecated)) int demo_old(void);
int demo_absent(void);
static inline int demo_inline(void) { return 0; }
";

const SOURCE: &str = "#include <stdarg.h>
#include \"include/demo.h\"
int demo_count = 7, demo_undeclared = 11;
const int demo_limit = 9;
int demo_old(void) { return demo_count; }
int demo_sum(int count, ...) {
    va_list list;
    va_start(list, count);
    int sum = 0;
    while (count--) sum += va_arg(list, int);
    va_end(list);
    return sum;
}
";

const SDK: &str = r#"static DEMO: mlfind_core::sdk::Sdk = mlfind_core::sdk::Sdk {
    headers: &["demo.h"],
    libraries: &["demo"],
    version: &[mlfind_core::sdk::VersionSource::Macros { header: "demo.h", names: &["DEMO_MAJOR"] }],
    ..mlfind_core::sdk::Sdk::new("demo", "Demo")
};"#;

const SCRIPT: &str = r#"fn main() {
    use mlfind_core::build::*;
    run(|script| {
        let sys = SysCrate::locate(script, &DEMO)?;
        let bindings = sys.bindings(script, &Api::new(&["demo.h"], &["demo_.*", "DEMO_.*"]), &[])?;
        sys.finish(script, &bindings)
    })
}"#;

const MAIN: &str = r#"include!(concat!(env!("OUT_DIR"), "/sys.rs"));
static LOADER: mlfind_core::runtime::Loader = mlfind_core::runtime::Loader::new(&DEMO, BUILD, |_| Ok(SDK_VERSION));
mlfind_core::entry_points!("Demo", "DEMO");
fn main() { unsafe {
    let (count, limit): (*mut i32, *const i32) = (demo_count(), demo_limit());
    *count += demo_sum()(3, 10, 20, 30);
    println!("{} {} {demo_green:?} {DEMO_FAVOURITE:?}", demo_old(), *limit);
    println!("{:?}", load().unwrap().symbol("demo_undeclared").map(|it| it.cast::<i32>().read()));
    println!("{} {UNBOUND:?}", is_available("demo_count"));
} }"#;

#[test]
fn variables_and_variadic_functions_work_in_every_mode_and_the_rest_is_listed() {
    let user = UserCrate::new(
        "mlfind-core",
        ", default-features = false, features = [\"runtime\"]",
        &format!("{SDK}{MAIN}"),
    )
    .with_core_features(&format!("{SDK}{SCRIPT}"), &["bindgen"])
    .with_dependency("[features]\ndefault = [\"bindgen\"]\nbindgen = []\n");
    let root = user.path("demo");
    for folder in ["include", "lib"] {
        fs::create_dir_all(root.join(folder)).unwrap();
    }
    fs::write(root.join("include/demo.h"), HEADER)
        .and(fs::write(root.join("demo.c"), SOURCE))
        .unwrap();
    let compile = "cc -fPIC -c demo.c && ar rc lib/libdemo.a demo.o && cc -shared -Wl,-soname,libdemo.so -o lib/libdemo.so demo.o";
    Outcome::of(Command::new("sh").args(["-c", compile]).current_dir(&root)).success();

    for (mode, symbol) in [("load", "Some(11)"), ("link", "Some(11)"), ("static", "None")] {
        let printed = user.cargo("run", &[("DEMO_ROOT", &root), ("DEMO_LINK", &mode)]).success();
        assert_has(
            &printed,
            &[
                "use of deprecated function `bindings::demo_old`",
                &format!("67 9 demo_green DEMO_FAVOURITE\n{symbol}\ntrue ["),
                r#"("DEMO_TWICE", "it is a macro with parameters")"#,
                r#"("DEMO_NOWHERE", "it is a macro that bindgen can't evaluate")"#,
                r#"("demo_inline", "the header defines it"#,
                r#"("demo_absent", "the library doesn't export it")"#,
            ],
        );
    }
}
