//! Turns an ONNX model into a TensorRT plan, and runs a plan.
//!
//! ```sh
//! cargo run --features tensorrt --example tensorrt_onnx -- build model.onnx model.plan
//! cargo run --features tensorrt --example tensorrt_onnx -- run model.plan
//! ```

mod build;
pub(crate) mod handles;
mod profile;
mod report;
mod run;

use std::{error::Error, path::PathBuf, process::ExitCode};

use clap::Parser;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Turns an ONNX model into a TensorRT plan, and runs a plan.
#[derive(Parser)]
enum Command {
    /// Builds a plan. With TensorRT-RTX this needs no GPU.
    Build {
        /// The ONNX file to read.
        model: PathBuf,
        /// The plan to write.
        plan: PathBuf,
        #[command(flatten)]
        ranges: profile::Ranges,
    },
    /// Runs a plan once on the first GPU, with every input set to one, and prints the outputs.
    Run {
        /// The plan to read.
        plan: PathBuf,
    },
}

pub(crate) fn main() -> ExitCode {
    let Err(error) = execute(Command::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

fn execute(command: Command) -> Result<()> {
    println!("{}", tensorrt_sys::load()?);
    match command {
        Command::Build { model, plan, ranges } => build::build(&model, &plan, &ranges),
        Command::Run { plan } => run::run(&plan),
    }
}
