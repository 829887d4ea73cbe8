//! Processes find each other, with or without a GPU. Without one, init then fails with a status.

use std::process::{Command, ExitCode};

use nvshmem_sys::*;

use crate::{Inapplicable, Outcome, has_gpu, job};

crate::tests![
    two_processes_meet_by_a_unique_id,
    two_processes_meet_under_mpirun_by_mpi,
    two_processes_meet_under_mpichs_launcher_by_pmi,
    tasks_that_slurm_does_not_introduce_are_refused,
    the_inline_functions_reach_the_host_library,
];

/// Its exit code, and all that it printed.
fn outcome(command: &mut Command) -> (Option<i32>, String) {
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into())
}

/// Older releases report success with no GPU, and try again at the first allocation.
fn defers_init() -> bool {
    load().unwrap().version().minor() < 5
}

fn two_meet(command: &mut Command) {
    let (code, printed) = outcome(command);
    for rank in 0..2 {
        assert!(
            printed.contains(&format!("process {rank} of 2 has found the others")),
            "{printed}"
        );
    }
    if has_gpu() {
        assert_eq!(code, Some(0), "{printed}");
        assert_eq!(printed.matches("and the sum 201, as expected").count(), 2, "{printed}");
    } else {
        assert_eq!(code, Some(1), "{printed}");
        let cause = if defers_init() { "is not initialised" } else { "_ERROR_INTERNAL (7)" };
        assert!(printed.contains(&format!("{cause}: there is no NVIDIA GPU")), "{printed}");
    }
}

fn two_processes_meet_by_a_unique_id() -> Outcome {
    two_meet(job(&[], "ring").arg("--processes=2"));
    Ok(())
}

fn mpirun() -> Result<Command, Inapplicable> {
    let version = Command::new("mpirun").arg("--version").output().map(|it| it.stdout);
    if !String::from_utf8_lossy(&version.unwrap_or_default()).contains("Open MPI") {
        return Err(Inapplicable("there is no Open MPI"));
    }
    let mut command = job(&["mpirun", "--allow-run-as-root", "--oversubscribe", "-n", "2"], "ring");
    command.env("OMPI_MCA_btl", "self,vader").env("OMPI_MCA_pml", "ob1");
    command.env("OMPI_MCA_oob_tcp_if_include", "lo");
    Ok(command)
}

fn two_processes_meet_under_mpirun_by_mpi() -> Outcome {
    two_meet(&mut mpirun()?);
    Ok(())
}

fn two_processes_meet_under_mpichs_launcher_by_pmi() -> Outcome {
    let is_there = Command::new("mpiexec.hydra").arg("--version").output();
    is_there.map_err(|_| Inapplicable("there is no MPICH"))?;
    // It would stop the second process as soon as the first has failed.
    two_meet(&mut job(
        &["mpiexec.hydra", "-disable-auto-cleanup", "-hosts", "localhost", "-n", "2"],
        "ring",
    ));
    Ok(())
}

fn tasks_that_slurm_does_not_introduce_are_refused() -> Outcome {
    assert!(
        crate::complaint(job(&[], "ring").env("SLURM_STEP_NUM_TASKS", "2")).contains("--mpi=pmi2")
    );
    Ok(())
}

/// A job of one, started by the function of this name.
pub(crate) fn call(inline: &str) -> ExitCode {
    let (mut id, mut provided) = (NVSHMEMX_UNIQUEID_INITIALIZER, -1);
    let _gpu = has_gpu().then(|| cudarc::driver::CudaContext::new(0).unwrap());
    // SAFETY: this is the only thread, and the attributes hold an id that outlives them.
    unsafe {
        let status = match inline {
            "nvshmem_init" => {
                nvshmem_init();
                NVSHMEMX_SUCCESS
            }
            "nvshmem_init_thread" => {
                let status = nvshmem_init_thread(NVSHMEM_THREAD_MULTIPLE, &mut provided);
                assert_eq!(provided, NVSHMEM_THREAD_SERIALIZED);
                status
            }
            _ => {
                let mut attributes = nvshmemx_init_attr_t::default();
                nvshmemx_get_uniqueid(&mut id);
                attributes.args.uid_args =
                    nvshmemx_uniqueid_args_t { version: 0, id: &mut id, myrank: 0, nranks: 1 };
                nvshmemx_init_attr(NVSHMEMX_INIT_WITH_UNIQUEID, &mut attributes)
            }
        };
        println!(
            "status {status}, stage {}, {} in the job",
            nvshmemx_init_status(),
            nvshmem_n_pes()
        );
        if nvshmemx_init_status() >= NVSHMEM_STATUS_IS_INITIALIZED {
            nvshmem_finalize();
        }
    }
    ExitCode::SUCCESS
}

fn the_inline_functions_reach_the_host_library() -> Outcome {
    for inline in ["nvshmem_init", "nvshmem_init_thread", "nvshmemx_init_attr"] {
        let (code, printed) = outcome(&mut job(&[], inline));
        let expected = match (has_gpu(), inline) {
            (true, _) => (0, "status 0, stage 2, 1 in the job"),
            (false, _) if defers_init() => (0, "status 0, stage 1, 1 in the job"),
            (false, "nvshmem_init") => (255, "nvshmem_init failed: NVSHMEMX_ERROR_INTERNAL (7)"),
            (false, _) => (0, "status 7, stage 1, 1 in the job"),
        };
        assert!(
            code == Some(expected.0) && printed.contains(expected.1),
            "{inline}: {code:?} {printed}"
        );
    }
    Ok(())
}
