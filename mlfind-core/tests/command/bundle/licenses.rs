//! The licences that go with each library.

use super::{ROOT, library, sources};
use crate::{machine::*, run};

fn licenses(machine: &Machine) -> Vec<String> {
    let sources = sources(&run(machine, "bundle onednn --to dist --json", ROOT));
    sources.iter().filter_map(|it| Some(it.strip_prefix("licenses/")?.to_owned())).collect()
}

#[test]
fn a_wheel_gives_the_licences_in_its_record_and_no_other_wheels() {
    let machine = Machine::new();
    library(&machine, "sdk/lib/libdnnl.so.3", &[]);
    let packages = "sdk/lib/python3.11/site-packages";
    let record = "../../libdnnl.so.3,sha256=x,1\r\n\"../../../share/doc/a, b/LICENSE\",,\r\n\
                  cpu-1.dist-info/licenses/LICENSE,,\r\ncpu/license.py,,\r\n";
    for (path, text) in [
        ("cpu-1.dist-info/RECORD", record),
        ("cpu-1.dist-info/licenses/LICENSE", "the wheel's"),
        ("cpu/license.py", ""),
        ("onednn_tools-1.dist-info/RECORD", "onednn_tools-1.dist-info/LICENSE,,\n"),
        ("onednn_tools-1.dist-info/LICENSE", "another's"),
    ] {
        machine.file(format!("{packages}/{path}"), text);
    }
    machine.file("sdk/share/doc/a, b/LICENSE", "the library's");
    let wheels = format!("cpu/2-LICENSE={packages}/cpu-1.dist-info/licenses/LICENSE");
    assert_eq!(licenses(&machine), [&wheels, "cpu/LICENSE=sdk/share/doc/a, b/LICENSE"]);
}

#[test]
fn conda_gives_those_in_its_cache_and_debian_the_texts_that_it_cites() {
    let machine = Machine::new();
    library(&machine, "sdk/lib/libdnnl.so.3", &["libgomp.so.1"]);
    let record = serde_json::json!({
        "files": ["lib/libdnnl.so.3"],
        "extracted_package_dir": machine.path("cache"),
    });
    machine.file("sdk/conda-meta/one-dnn-3.2-omp_0.json", record.to_string());
    machine.file("cache/info/licenses/doc/terms.rst", "").file("sdk/LICENSE", "another package's");

    library(&machine, &format!("{DEBIAN_LIB}/libgomp.so.1"), &[]);
    machine.file("var/lib/dpkg/info/libgomp1:amd64.list", format!("/{DEBIAN_LIB}/libgomp.so.1\n"));
    machine.file("usr/share/doc/gcc/copyright", "See /usr/share/common-licenses/GPL-3.");
    machine.link("usr/share/doc/libgomp1", "gcc");
    machine.file("usr/share/common-licenses/GPL-3", "").file("usr/share/common-licenses/BSD", "");
    let expected = [
        "libgomp1/GPL-3=usr/share/common-licenses/GPL-3",
        "libgomp1/copyright=usr/share/doc/libgomp1/copyright",
        "one-dnn/terms.rst=cache/info/licenses/doc/terms.rst",
    ];
    assert_eq!(licenses(&machine), expected);
}

#[test]
fn an_archive_gives_those_in_its_prefix_and_a_library_with_none_is_named() {
    let machine = Machine::new();
    library(&machine, "sdk/lib/libdnnl.so.3", &[]);
    run(&machine, "bundle onednn --to dist", ROOT)
        .is(0, &["warning: no licence file was found for libdnnl.so.3"]);
    machine.file("sdk/doc/Acknowledgements.txt", "").file("sdk/doc/guide.txt", "");
    assert_eq!(licenses(&machine), ["onednn/Acknowledgements.txt=sdk/doc/Acknowledgements.txt"]);
}
