//! What differs between releases, against the loaded library's own headers and behaviour.

use std::process::{Command, ExitCode};

use nvshmem_sys::*;

use crate::{Inapplicable, Outcome, job};

crate::tests![
    the_accessors_agree_with_the_librarys_headers,
    a_gpu_that_is_not_there_cannot_be_chosen,
];

fn the_accessors_agree_with_the_librarys_headers() -> Outcome {
    let folder = option_env!("DEP_MLFIND_NVSHMEM_INCLUDE");
    let folder = folder.ok_or(Inapplicable("NVSHMEM's headers are missing"))?;
    let mut grep = Command::new("grep");
    let lines = crate::output(grep.args(["-rhE", "NVSHMEM_TEAM.* = |int cuda_device_id", folder]));
    let stated = |name: &str| {
        let (_, rest) = lines.split_once(&format!(" {name} = "))?;
        rest.split(',').next()?.parse().ok()
    };
    assert_eq!(Some(teams_min()), stated("NVSHMEM_TEAMS_MIN"));
    assert_eq!(team_mc_shared(), stated("NVSHMEM_TEAM_MC_SHARED"));
    assert_eq!(team_cft_shared(), stated("NVSHMEM_TEAM_CFT_SHARED"));
    assert_eq!(team_cft_mc_shared(), stated("NVSHMEM_TEAM_CFT_MC_SHARED"));
    assert_eq!(reads_cuda_device_id(), lines.contains("cuda_device_id"));
    Ok(())
}

/// Initialises a job of one with this `cuda_device_id`, and gives the status.
pub(crate) fn init_on(device: i32) -> i32 {
    let (mut id, mut attributes) = (NVSHMEMX_UNIQUEID_INITIALIZER, NVSHMEMX_INIT_ATTR_INITIALIZER);
    attributes.args.cuda_device_id = device;
    // SAFETY: this is the only thread, and the id outlives the attributes.
    unsafe {
        assert_eq!(nvshmemx_get_uniqueid(&mut id), 0);
        assert_eq!(nvshmemx_set_attr_uniqueid_args(0, 1, &id, &mut attributes), 0);
        nvshmemx_init_attr(NVSHMEMX_INIT_WITH_UNIQUEID, &mut attributes)
    }
}

pub(crate) fn choose_an_absent_gpu() -> ExitCode {
    if init_on(1000) == NVSHMEMX_SUCCESS { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// By itself, a library that ignores the field reports success here.
fn a_gpu_that_is_not_there_cannot_be_chosen() -> Outcome {
    let printed = crate::complaint(&mut job(&[], "absent gpu"));
    assert_eq!(
        printed.contains("cuda_device_id is 1000, and"),
        !reads_cuda_device_id(),
        "{printed}"
    );
    Ok(())
}
