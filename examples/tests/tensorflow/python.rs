//! A model that Python exports, run by the example.

use std::{fs, path::Path, process::Command};

use crate::{Inapplicable, Outcome, child, complaint, output};

crate::tests![
    a_keras_model_gives_pythons_numbers,
    a_missing_or_damaged_model_gives_tensorflows_message
];

/// `helper.py`, in the Python whose TensorFlow this is.
pub(crate) fn helper() -> Result<Command, Inapplicable> {
    let library = tensorflow_sys::load().unwrap().path();
    let is_wheel = library.with_file_name("__init__.py").is_file();
    let python =
        library.ancestors().map(|folder| folder.join("bin/python3")).find(|it| it.is_file());
    let mut command = Command::new(
        python.filter(|_| is_wheel).ok_or(Inapplicable("this TensorFlow has no Python"))?,
    );
    command.arg("-I").arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/tensorflow/helper.py"));
    Ok(command)
}

/// The numbers after the last colon.
pub(crate) fn numbers(printed: &str) -> Vec<f32> {
    printed.rsplit_once(": ").unwrap().1.split_whitespace().map(|it| it.parse().unwrap()).collect()
}

fn a_keras_model_gives_pythons_numbers() -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let model = folder.path().join("caf\u{e9} model");
    let expected = numbers(&output(helper()?.arg("export").arg(&model)));
    let printed = output(child("example").arg(&model));
    assert!(printed.contains("[2, 5]: 0 0.25 0.5") && printed.contains("[2, 3]: "), "{printed}");
    let found = numbers(&printed);
    assert_eq!((found.len(), expected.len()), (6, 6));
    assert!(
        found.iter().zip(&expected).all(|(a, b)| (a - b).abs() < 1e-5),
        "{found:?} {expected:?}"
    );

    let printed = complaint(child("example").arg(&model).arg("--signature=other"));
    assert!(
        printed.contains("no signature \"other\"") && printed.contains("serving_default"),
        "{printed}"
    );
    Ok(())
}

fn a_missing_or_damaged_model_gives_tensorflows_message() -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let printed = complaint(child("example").arg(folder.path()));
    assert!(printed.contains("error: Could not find SavedModel"), "{printed}");
    fs::write(folder.path().join("saved_model.pb"), [0xff; 64]).unwrap();
    let printed = complaint(child("example").arg(folder.path()));
    assert!(printed.contains("error: Can't parse"), "{printed}");
    Ok(())
}
