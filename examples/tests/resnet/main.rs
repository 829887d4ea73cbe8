//! The example `dnnl_resnet18` against timm on PyTorch, which `ci/test --full` installs.

#[path = "../support/harness.rs"]
mod harness;

#[path = "../../examples/dnnl_resnet18/main.rs"]
mod example;

use std::{
    fs,
    path::Path,
    process::{Command, ExitCode},
};

use example::{model, network, picture};

use crate::harness::*;

tests![the_logits_are_timms, a_wrong_picture_or_wrong_weights_are_named];

fn main() -> ExitCode {
    match child_name() {
        Some(_) => example::main(),
        None => run(&[TESTS], |_| onednn_sys::load().map(drop)),
    }
}

/// Rings on two gradients. Its shorter side needs no scaling, which no two libraries do alike.
fn draw(path: &Path) {
    let pixel = |x: u32, y: u32| {
        let rings = (x.abs_diff(150).pow(2) + y.abs_diff(100).pow(2)).isqrt() * 16;
        image::Rgb([x * 255 / 300, y, rings].map(|it| it as u8))
    };
    image::RgbImage::from_fn(235 + 64, 235, pixel).save(path).unwrap();
}

fn the_logits_are_timms() -> Outcome {
    let (folder, weights) = (tempfile::tempdir().unwrap(), model::download_weights().unwrap());
    let (image, package) =
        (folder.path().join("caf\u{e9} 1.PNG"), Path::new(env!("CARGO_MANIFEST_DIR")));
    draw(&image);
    let mut python = Command::new(package.join("../.sdks/timm/bin/python"));
    assert!(Path::new(python.get_program()).exists(), "timm is missing: run ci/test --full");
    let printed = output(
        python.arg("-I").arg(package.join("tests/resnet/reference.py")).args([&image, &weights]),
    );
    let expected: Vec<f32> = printed.split_whitespace().map(|it| it.parse().unwrap()).collect();

    let found =
        network::logits(&model::Weights::read(&weights).unwrap(), &picture::read(&image).unwrap())
            .unwrap();
    let worst =
        found.iter().zip(&expected).map(|(a, b)| (a - b).abs()).max_by(f32::total_cmp).unwrap();
    eprintln!("the largest difference is {worst:e}");
    assert_eq!((found.len(), expected.len(), worst < 1e-3), (1000, 1000, true));

    let mut classes: Vec<_> = (0..1000).collect();
    classes.sort_by(|&a, &b| expected[b].total_cmp(&expected[a]));
    let named = output(child("example").arg(&image));
    let numbered = output(child("example").arg(&image).arg("--weights").arg(&weights));
    for (printed, has_names) in [(named, true), (numbered, false)] {
        let rows: Vec<Vec<_>> =
            printed.lines().skip(1).map(|it| it.split_whitespace().collect()).collect();
        assert_eq!(
            rows.iter().map(|row| row[2].parse().unwrap()).collect::<Vec<usize>>(),
            classes[..5]
        );
        assert!(rows.iter().all(|row| (row.len() > 3) == has_names), "{printed}");
    }
    Ok(())
}

fn a_wrong_picture_or_wrong_weights_are_named() -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let [image, text, empty] = ["a.png", "text", "empty"].map(|name| folder.path().join(name));
    draw(&image);
    fs::write(&text, "text").unwrap();
    fs::write(&empty, b"\x02\0\0\0\0\0\0\0{}").unwrap();
    for (image, weights, cause) in [
        (&text, &empty, format!("can't read {}", text.display())),
        (&image, &text, format!("can't read {}", text.display())),
        (&image, &empty, "the weights aren't ResNet-18's".to_owned()),
    ] {
        let printed = complaint(child("example").arg(image).arg("--weights").arg(weights));
        assert!(printed.contains(&cause), "{printed}");
    }
    Ok(())
}
