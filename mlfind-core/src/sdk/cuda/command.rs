//! CUDA in the `mlfind` command, and the test of NVIDIA's driver that other SDKs share.

use std::{ffi::c_int, mem::ManuallyDrop};

use super::{CUDA, Quirks};
use crate::{
    Environment, Target, Version,
    binary::{file_name, system_loader::SystemLoader},
    builtin::{Answer, Builtin, Failure, Problem, Provided},
    files::name_of,
    runtime::{Candidate, Identify},
    sdk::{Sdk, advice},
    search::Install,
    shell,
};

/// What every SDK that runs on NVIDIA's GPUs needs of the target machine.
pub(crate) const NVIDIA_DRIVER: &str = "NVIDIA's driver";

type WriteNumber = unsafe extern "system" fn(*mut c_int) -> c_int;

impl Builtin for Quirks {
    fn sdk(&self) -> &'static Sdk {
        &CUDA
    }

    fn package(&self) -> Option<String> {
        None
    }

    fn without_headers(&self, _: &Install, env: &Environment) -> Option<Problem> {
        Some(Problem::note("it has no headers to compile with", advice::install(&CUDA, env)))
    }

    fn provided(&self) -> &'static [Provided] {
        &[Provided {
            what: NVIDIA_DRIVER,
            prefixes: &["libcuda.", "libnvidia-", "nvcuda.", "nvml."],
        }]
    }

    fn driver(&self, _: &[&str]) -> Option<&'static str> {
        Some(NVIDIA_DRIVER)
    }

    fn identify(&self) -> Identify {
        |library| {
            let mut packed = 0;
            // SAFETY: this is the function's type, and it only writes the number.
            unsafe { library.get::<WriteNumber>(c"cudaRuntimeGetVersion")?(&mut packed) };
            // CUDA 13's DLL passes every call to the driver, so it reports no version if there is no driver.
            let name = file_name::parse(name_of(library.path()), "cudart", &Target::host());
            if let (0, Some((_, Some(version)))) = (packed, name) {
                return Ok(version);
            }
            let packed = packed.unsigned_abs();
            Version::from_parts(&[packed / 1000, packed % 1000 / 10]).ok_or_else(String::new)
        }
    }

    fn probe(&self, library: &Candidate<'_>, env: &Environment) -> Result<Answer, Failure> {
        const INSUFFICIENT_DRIVER: c_int = 35;
        let answer = match gpus(env) {
            Ok(answer) => answer,
            Err(problem) => return Ok(Answer::despite(problem, "serves for compiling")),
        };
        // SAFETY: this is the function's type, and it only writes the count.
        let message = match unsafe { library.get::<WriteNumber>(c"cudaGetDeviceCount")?(&mut 0) } {
            0 => return Ok(answer),
            INSUFFICIENT_DRIVER => "NVIDIA's driver is too old for it".to_owned(),
            code => format!("it gives the error {code}"),
        };
        Err(Problem::error(message, advice::nvidia_driver(env)).into())
    }
}

/// Counts the GPUs through NVIDIA's driver.
pub(crate) fn gpus(env: &Environment) -> Result<Answer, Problem> {
    const STUB_LIBRARY: c_int = 34;
    const DRIVER: &str = if cfg!(windows) { "nvcuda.dll" } else { "libcuda.so.1" };
    // Windows would also try a bare name in the current directory.
    let system = SystemLoader::new(env).default_dirs().into_iter().find(|_| cfg!(windows));
    let (driver, mut count) = (system.unwrap_or_default().join(DRIVER), 0);
    // SAFETY: this is NVIDIA's driver, which stays open, and these are the types of two of its functions.
    let status = unsafe {
        libloading::Library::new(&driver).ok().map(ManuallyDrop::new).and_then(
            |driver| match driver.get::<unsafe extern "system" fn(u32) -> c_int>(c"cuInit").ok()?(0)
            {
                0 => Some(driver.get::<WriteNumber>(c"cuDeviceGetCount").ok()?(&mut count)),
                failure => Some(failure),
            },
        )
    };
    let (cause, fix) = match status {
        Some(0) if count > 0 => return Ok(Answer::counted(count.unsigned_abs(), "GPU")),
        None => ("there is no NVIDIA driver".to_owned(), advice::nvidia_driver(env).to_owned()),
        Some(STUB_LIBRARY) => {
            let stub =
                env.paths("LD_LIBRARY_PATH").into_iter().find(|dir| dir.join(DRIVER).exists());
            match stub {
                Some(dir) => (
                    format!("{} is CUDA's stub, and not the driver", dir.join(DRIVER).display()),
                    format!("Remove {} from LD_LIBRARY_PATH.", dir.display()),
                ),
                None => (
                    format!("the system's {DRIVER} is CUDA's stub, and not the driver"),
                    format!(
                        "Remove the file that this lists, and run ldconfig:\n  ldconfig -p | grep {DRIVER}"
                    ),
                ),
            }
        }
        Some(code) => match env.raw("CUDA_VISIBLE_DEVICES") {
            Some(value) => (
                format!("CUDA_VISIBLE_DEVICES is {value:?}, which leaves no GPU (error {code})"),
                format!(
                    "Show every GPU with\n  {}",
                    shell::unset_variable(env, "CUDA_VISIBLE_DEVICES")
                ),
            ),
            None => (
                format!("NVIDIA's driver finds no GPU (error {code})"),
                advice::nvidia_driver(env).to_owned(),
            ),
        },
    };
    Err(Problem::error(format!("it loads, but {cause}"), fix))
}
