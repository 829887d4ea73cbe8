//! OpenCL in the `mlfind` command.

use std::{ffi::c_void, ptr::null_mut};

use serde_json::{Value, json};

use super::{CPP_HEADERS, OPENCL, Quirks, drivers, identify::identify};
use crate::{
    Environment,
    builtin::{Answer, Builtin, Failure, Problem, Provided},
    runtime::{Candidate, Identify},
    sdk::Sdk,
    search::Install,
};

const DRIVER: &str = "an OpenCL driver";

type Handle = *mut c_void;
type GetPlatforms = unsafe extern "system" fn(u32, *mut Handle, *mut u32) -> i32;
type GetDevices = unsafe extern "system" fn(Handle, u64, u32, *mut Handle, *mut u32) -> i32;

impl Builtin for Quirks {
    fn sdk(&self) -> &'static Sdk {
        &OPENCL
    }

    fn details(&self, install: &Install) -> Vec<(&'static str, Value)> {
        let header = CPP_HEADERS.iter().find_map(|name| install.header(name));
        vec![("cpp_header", json!(header.as_ref().map(|path| path.to_string_lossy())))]
    }

    /// On Windows the driver's installer brings the loader.
    fn provided(&self) -> &'static [Provided] {
        &[Provided { what: DRIVER, prefixes: &["opencl.dll"] }]
    }

    fn driver(&self, _: &[&str]) -> Option<&'static str> {
        Some(DRIVER)
    }

    fn identify(&self) -> Identify {
        identify
    }

    fn probe(&self, library: &Candidate<'_>, env: &Environment) -> Result<Answer, Failure> {
        const EVERY_TYPE: u64 = 0xffff_ffff;
        let (mut platforms, mut devices) = ([null_mut(); 64], 0);
        // SAFETY: these are the functions' types. There is room for 64 platforms, and the other call only counts.
        unsafe {
            library.get::<GetPlatforms>(c"clGetPlatformIDs")?(
                64,
                platforms.as_mut_ptr(),
                null_mut(),
            );
            for platform in platforms.into_iter().filter(|it| !it.is_null()) {
                let mut count = 0;
                library.get::<GetDevices>(c"clGetDeviceIDs")?(
                    platform,
                    EVERY_TYPE,
                    0,
                    null_mut(),
                    &mut count,
                );
                devices += count;
            }
        }
        if devices == 0 {
            let fix = drivers::advice(Some(library.path()), env);
            return Err(Problem::error("its loader finds no driver with a device", fix).into());
        }
        Ok(Answer::counted(devices, "device"))
    }
}
