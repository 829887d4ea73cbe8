//! Classifies a picture with a pretrained ResNet-18, on oneDNN 2.x or 3.x.
//!
//! ```sh
//! cargo run --release --features resnet --example dnnl_resnet18 -- picture.jpg
//! ```

mod api;
mod layers;
pub(crate) mod model;
pub(crate) mod network;
pub(crate) mod picture;

use std::{error::Error, path::PathBuf, process::ExitCode};

use clap::Parser;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Prints the five ImageNet classes that a picture most likely shows.
#[derive(Parser)]
struct Arguments {
    /// A JPEG or PNG file.
    image: PathBuf,
    /// The model.safetensors of timm/resnet18.a1_in1k. With it nothing is downloaded, and classes are
    /// given by number.
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

pub(crate) fn main() -> ExitCode {
    let Err(error) = run(Arguments::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

fn run(arguments: Arguments) -> Result<()> {
    println!("{}", onednn_sys::load()?);
    let pixels = picture::read(&arguments.image)?;
    let (weights, names) = match arguments.weights {
        Some(file) => (file, Default::default()),
        None => (model::download_weights()?, model::download_names()?),
    };
    let logits = network::logits(&model::Weights::read(&weights)?, &pixels)?;

    let mut ranked: Vec<_> = logits.iter().enumerate().collect();
    ranked.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let weight = |logit: &f32| (logit - ranked[0].1).exp();
    let total: f32 = logits.iter().map(weight).sum();
    for (class, logit) in &ranked[..5] {
        let name = names.get(class).map_or("", String::as_str);
        println!("{:5.1}%  class {class:<3}  {name}", 100.0 * weight(logit) / total);
    }
    Ok(())
}
