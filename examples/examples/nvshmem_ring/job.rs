//! Bootstraps the processes, with a unique id or through a launcher. The `nvshmem_kernel` example also
//! uses this module.

use std::{
    env,
    error::Error,
    ffi::{CStr, c_uint},
    io::{self, Read, Write},
    mem,
    process::{Child, Command, ExitCode, Stdio},
    ptr::null_mut,
    sync::Arc,
    thread,
    time::Duration,
};

use clap::Parser;
use cudarc::driver::{CudaContext, sys::is_culib_present};
use nvshmem_sys::*;

pub(super) type Result<T> = std::result::Result<T, Box<dyn Error>>;
type IdBytes = [u8; size_of::<nvshmemx_uniqueid_t>()];

/// A process in which NVSHMEM is initialised.
pub(super) struct Member {
    pub(super) gpu: Arc<CudaContext>,
}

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

/// Calls `prepare`, starts or joins a job, and has each of its processes do `work`.
pub(super) fn main(prepare: fn() -> Result<()>, work: fn(&Member) -> Result<()>) -> ExitCode {
    let Err(error) = run(prepare, work) else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

fn run(prepare: fn() -> Result<()>, work: fn(&Member) -> Result<()>) -> Result<()> {
    let arguments = Arguments::parse();
    // SAFETY: no other thread has been started.
    let launcher = unsafe { Launcher::detect() };
    let library = load()?;
    prepare()?;
    let member = match (arguments.rank, arguments.processes, launcher) {
        (Some(rank), Some(count), _) => join_started(rank, count)?,
        (_, None, Some(launcher)) => launcher.join()?,
        (_, None, None) if is_one_of_slurms_tasks() => {
            return Err("srun gave the tasks no way to meet: run it with --mpi=pmi2".into());
        }
        (_, count, _) => {
            println!("{library}");
            return start(count.unwrap_or(gpu_count().max(1)));
        }
    };
    work(&member)?;
    // SAFETY: NVSHMEM is initialised, and every process that did its part gets here.
    unsafe { nvshmem_finalize() };
    Ok(())
}

fn gpu_count() -> i32 {
    // SAFETY: this only tries to open the driver's library. Without it `cudarc` would panic.
    if unsafe { is_culib_present() } { CudaContext::device_count().unwrap_or(0) } else { 0 }
}

/// Starts `count` copies of this program, and gives each the job's id on its standard input.
fn start(count: i32) -> Result<()> {
    let mut id = NVSHMEMX_UNIQUEID_INITIALIZER;
    // SAFETY: `id` is live. The id refers to a thread of this process, which connects the other
    // processes.
    check("nvshmemx_get_uniqueid", unsafe { nvshmemx_get_uniqueid(&mut id) })?;
    // SAFETY: the id has no padding.
    let id = unsafe { mem::transmute::<nvshmemx_uniqueid_t, IdBytes>(id) };

    let mut children = Children(Vec::new());
    for rank in 0..count {
        let mut command = Command::new(env::current_exe()?);
        command.args([format!("--rank={rank}"), format!("--processes={count}")]);
        let mut child = command.stdin(Stdio::piped()).spawn()?;
        let sent = child.stdin.take().map_or(Ok(()), |mut input| input.write_all(&id));
        children.0.push(child);
        sent?;
    }
    children.wait()
}

struct Children(Vec<Child>);

impl Children {
    /// Waits for the children. Once a child fails, the rest get only a few seconds, since they might
    /// wait for that child for ever.
    fn wait(mut self) -> Result<()> {
        let (mut failed, mut patience) = (0, 100);
        while !self.0.is_empty() && patience > 0 {
            thread::sleep(Duration::from_millis(50));
            self.0.retain_mut(|child| {
                let ended = child.try_wait().ok().flatten();
                failed += i32::from(ended.is_some_and(|status| !status.success()));
                ended.is_none()
            });
            patience -= failed.min(1);
        }
        if failed == 0 { Ok(()) } else { Err(format!("{failed} of the processes failed").into()) }
    }
}

impl Drop for Children {
    fn drop(&mut self) {
        self.0.iter_mut().for_each(|child| drop(child.kill().and_then(|()| child.wait())));
    }
}

fn join_started(rank: i32, count: i32) -> Result<Member> {
    let (mut id, mut attributes) = ([0; size_of::<IdBytes>()], NVSHMEMX_INIT_ATTR_INITIALIZER);
    io::stdin().read_exact(&mut id)?;
    // SAFETY: any bytes are an id, and it outlives the attributes' use.
    unsafe {
        let id = mem::transmute::<IdBytes, nvshmemx_uniqueid_t>(id);
        let status = nvshmemx_set_attr_uniqueid_args(rank, count, &id, &mut attributes);
        check("nvshmemx_set_attr_uniqueid_args", status)?;
        join(rank, NVSHMEMX_INIT_WITH_UNIQUEID, &mut attributes)
    }
}

fn is_one_of_slurms_tasks() -> bool {
    env::var_os("SLURM_STEP_NUM_TASKS").is_some_and(|count| count != "1")
}

struct Launcher {
    local_rank: i32,
}

impl Launcher {
    /// Selects the bootstrap that matches the launcher, unless the user has chosen a bootstrap. With
    /// the wrong one, each process would run as a single-process job.
    ///
    /// # Safety
    ///
    /// This function sets an environment variable, so no other thread may be running.
    unsafe fn detect() -> Option<Self> {
        let is_set = |name| env::var_os(name).is_some();
        let (variable, value) = match () {
            () if is_set("OMPI_COMM_WORLD_RANK") => ("NVSHMEM_BOOTSTRAP", "MPI"),
            () if is_set("PMIX_RANK") => ("NVSHMEM_BOOTSTRAP_PMI", "PMIX"),
            () if is_set("PMI_RANK") && is_set("MPI_LOCALRANKID") => {
                ("NVSHMEM_BOOTSTRAP_PMI", "PMI")
            }
            () if is_set("PMI_RANK") => ("NVSHMEM_BOOTSTRAP_PMI", "PMI-2"),
            () => return None,
        };
        if !is_set("NVSHMEM_BOOTSTRAP") && !is_set("NVSHMEM_BOOTSTRAP_PMI") {
            // SAFETY: the caller's promise.
            unsafe { env::set_var(variable, value) };
        }
        let local_ranks = ["OMPI_COMM_WORLD_LOCAL_RANK", "MPI_LOCALRANKID", "SLURM_LOCALID"];
        let local_rank = local_ranks.iter().find_map(|name| env::var(name).ok()?.parse().ok());
        Some(Self { local_rank: local_rank.unwrap_or(0) })
    }

    fn join(self) -> Result<Member> {
        // SAFETY: with no flags there are no attributes.
        unsafe { join(self.local_rank, 0, null_mut()) }
    }
}

/// # Safety
///
/// As for `nvshmemx_init_attr`.
unsafe fn join(
    local_rank: i32,
    flags: c_uint,
    attributes: *mut nvshmemx_init_attr_t,
) -> Result<Member> {
    // NVSHMEM takes the GPU whose context is current.
    let index = local_rank.checked_rem(gpu_count());
    let gpu = index.map(|index| CudaContext::new(index as usize)).transpose()?;
    // SAFETY: the caller's promise. The rank and the count are known once it is bootstrapped.
    let (status, stage) = unsafe {
        let (status, stage) = (nvshmemx_init_attr(flags, attributes), nvshmemx_init_status());
        if stage >= NVSHMEM_STATUS_IS_BOOTSTRAPPED {
            println!("process {} of {} has found the others", nvshmem_my_pe(), nvshmem_n_pes());
        }
        (status, stage)
    };
    let is_ready = check("nvshmemx_init_attr", status).and_then(|()| match stage {
        NVSHMEM_STATUS_IS_INITIALIZED.. => Ok(()),
        _ => Err("NVSHMEM is not initialised".into()),
    });
    match (is_ready, gpu) {
        (Ok(()), Some(gpu)) => Ok(Member { gpu }),
        (Err(error), Some(_)) => Err(format!("{error}; NVSHMEM_DEBUG=INFO shows why").into()),
        (result, None) => {
            let cause = result.err().map(|error| format!("{error}: ")).unwrap_or_default();
            Err(format!("{cause}there is no NVIDIA GPU, or no driver for it").into())
        }
    }
}

pub(super) fn check(function: &str, status: i32) -> Result<()> {
    // SAFETY: it gives a static C string.
    let name = unsafe { CStr::from_ptr(nvshmemx_status_string(status)) }.to_string_lossy();
    if status == NVSHMEMX_SUCCESS {
        return Ok(());
    }
    Err(format!("{function} gave {name} ({status})").into())
}
