//! Each process puts a value to its neighbour, and then all of them add up what they got.
//!
//! ```sh
//! cargo run --features nvshmem --example nvshmem_ring -- --processes 2
//! mpirun -n 2 target/debug/examples/nvshmem_ring
//! srun -n 2 --mpi=pmi2 target/debug/examples/nvshmem_ring
//! ```

mod job;
mod ring;

use std::{error::Error, process::ExitCode};

use clap::Parser;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Passes values round a ring of GPUs, and checks them.
#[derive(Parser)]
struct Arguments {
    /// How many processes to start, without a launcher. By default, one for each GPU.
    #[arg(long, value_parser = clap::value_parser!(i32).range(1..=1024))]
    processes: Option<i32>,
    /// The rank of a process that this program started.
    #[arg(long, hide = true, requires = "processes")]
    rank: Option<i32>,
}

pub(crate) fn main() -> ExitCode {
    let Err(error) = run(&Arguments::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

fn run(arguments: &Arguments) -> Result<()> {
    // SAFETY: no other thread has been started.
    let launcher = unsafe { job::Launcher::detect() };
    let library = nvshmem_sys::load()?;
    let member = match (arguments.rank, arguments.processes, launcher) {
        (Some(rank), Some(count), _) => job::join_started(rank, count)?,
        (_, None, Some(launcher)) => launcher.join()?,
        (_, None, None) if job::is_one_of_slurms_tasks() => {
            return Err("srun gave the tasks no way to meet: run it with --mpi=pmi2".into());
        }
        (_, count, _) => {
            println!("{library}");
            return job::start(count.unwrap_or(job::gpu_count().max(1)));
        }
    };
    ring::run(&member)?;
    // SAFETY: NVSHMEM is initialised, and every process that did its part gets here.
    unsafe { nvshmem_sys::nvshmem_finalize() };
    Ok(())
}
