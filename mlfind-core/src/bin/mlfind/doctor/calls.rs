//! One real call of each SDK. This runs in the child, whose end frees what the calls make.

use std::{
    ffi::{CStr, c_char, c_int, c_void},
    mem,
    path::Path,
    ptr::null_mut,
};

use mlfind_core::{
    Target,
    runtime::{self, Candidate},
    sdk::OPENCL_DRIVERS,
};

use super::{Problem, remedies, trial::Answer};
use crate::kind::Kind;

type Handle = *mut c_void;
type Outcome = Result<Answer, Problem>;

struct Library<'a>(Kind, Candidate<'a>);

impl Library<'_> {
    /// # Safety
    ///
    /// `F` has to be the pointer type of the function.
    unsafe fn get<F: Copy>(&self, name: &CStr) -> Result<F, Problem> {
        let address =
            self.1.address(name).map_err(|problem| self.broken(format!("it {problem}")))?;
        // SAFETY: the caller's promise.
        Ok(unsafe { mem::transmute_copy(&address) })
    }

    fn broken(&self, message: String) -> Problem {
        Problem::error(message, remedies::reinstall(self.0.sdk(), &Target::host()))
    }
}

/// Calls a function of the library, given with the types of its C prototype.
macro_rules! call {
    ($library:expr, $name:literal($($argument:expr => $type:ty),*) -> $result:ty) => {
        $library.get::<unsafe extern "system" fn($($type),*) -> $result>($name)?($($argument),*)
    };
}

pub(super) fn sdk(kind: Kind, path: &Path) -> Outcome {
    let opened = runtime::open_file(kind.sdk(), path);
    let library =
        Library(kind, opened.map_err(|reason| remedies::unloadable(kind.sdk(), &reason))?);
    match kind {
        Kind::Onednn => onednn(&library),
        Kind::Tensorrt => tensorrt(&library),
        Kind::Tensorflow => tensorflow(&library),
        Kind::Nvshmem => nvshmem(&library),
        Kind::Opencl => opencl(&library),
        Kind::Cuda => cuda(&library),
    }
}

fn answer(version: &[c_int], text: impl Into<String>) -> Outcome {
    let parts: Vec<_> = version.iter().map(c_int::to_string).collect();
    Ok(Answer { version: (!parts.is_empty()).then(|| parts.join(".")), text: text.into() })
}

fn onednn(library: &Library<'_>) -> Outcome {
    // SAFETY: `dnnl_version_t` starts with three numbers, and the engine is only written to.
    unsafe {
        let version = call!(library, c"dnnl_version"() -> *const [c_int; 3]);
        let version = version.as_ref().ok_or_else(|| library.broken("it has no version".into()))?;
        for (kind, name) in [(1, "CPU"), (2, "GPU")] {
            let mut engine = null_mut();
            if call!(library, c"dnnl_engine_create"(&mut engine => *mut Handle, kind => c_int, 0 => usize) -> c_int)
                == 0
            {
                return answer(version, format!("created a {name} engine"));
            }
        }
    }
    let message = "it can't create an engine".to_owned();
    // Intel's SYCL wheel brings a driver for the CPU, and doesn't register it.
    let driver = library.1.path().with_file_name("libintelocl.so");
    if driver.is_file() {
        let fix = remedies::set_variable("OCL_ICD_FILENAMES", &driver);
        return Err(Problem::error(message, format!("Name its CPU driver with\n  {fix}")));
    }
    Err(library.broken(message))
}

fn tensorrt(library: &Library<'_>) -> Outcome {
    // SAFETY: neither takes anything.
    let (packed, registry) = unsafe {
        (
            call!(library, c"getInferLibVersion"() -> c_int),
            call!(library, c"getPluginRegistry"() -> Handle),
        )
    };
    if registry.is_null() {
        return Err(library.broken("it has no plugin registry".into()));
    }
    answer(&[packed / 10000, packed / 100 % 100], format!("answers; {}", nvidia_gpus()?))
}

fn tensorflow(library: &Library<'_>) -> Outcome {
    // SAFETY: each handle is one that the library has just given, and both texts are C strings.
    unsafe {
        let status = call!(library, c"TF_NewStatus"() -> Handle);
        let options = call!(library, c"TFE_NewContextOptions"() -> Handle);
        if call!(library, c"TFE_NewContext"(options => Handle, status => Handle) -> Handle)
            .is_null()
        {
            let message =
                CStr::from_ptr(call!(library, c"TF_Message"(status => Handle) -> *const c_char));
            return Err(
                library.broken(format!("it can't create a context: {}", message.to_string_lossy()))
            );
        }
        let version = CStr::from_ptr(call!(library, c"TF_Version"() -> *const c_char));
        let version = Some(version.to_string_lossy().into_owned());
        Ok(Answer { version, text: "created an eager context".to_owned() })
    }
}

fn nvshmem(library: &Library<'_>) -> Outcome {
    let mut version = [0; 3];
    let [major, minor, patch] = &mut version;
    // SAFETY: it writes the three numbers.
    unsafe {
        call!(library, c"nvshmemx_vendor_get_version_info"(major => *mut c_int, minor => *mut c_int, patch => *mut c_int) -> ());
    }
    answer(&version, format!("answers; {}", nvidia_gpus()?))
}

fn opencl(library: &Library<'_>) -> Outcome {
    const EVERY_TYPE: u64 = 0xffff_ffff;
    let (mut platforms, mut devices) = ([null_mut(); 64], 0);
    // SAFETY: there is room for 64 platforms, and the other call only counts.
    unsafe {
        call!(library, c"clGetPlatformIDs"(64 => u32, platforms.as_mut_ptr() => *mut Handle, null_mut() => *mut u32) -> i32);
        for platform in platforms.into_iter().filter(|it| !it.is_null()) {
            let mut count = 0;
            call!(library, c"clGetDeviceIDs"(platform => Handle, EVERY_TYPE => u64, 0 => u32, null_mut() => *mut Handle, &mut count => *mut u32) -> i32);
            devices += count;
        }
    }
    if devices == 0 {
        return Err(Problem::error("its loader finds no driver with a device", OPENCL_DRIVERS));
    }
    answer(&[], counted(devices, "device"))
}

fn cuda(library: &Library<'_>) -> Outcome {
    let (gpus, mut count) = (nvidia_gpus()?, 0);
    // SAFETY: it only writes the count.
    match unsafe { call!(library, c"cudaGetDeviceCount"(&mut count => *mut c_int) -> c_int) } {
        0 => answer(&[], gpus),
        35 => Err(Problem::error("NVIDIA's driver is too old for it", remedies::nvidia_driver())),
        code => {
            Err(Problem::error(format!("it gives the error {code}"), remedies::nvidia_driver()))
        }
    }
}

fn nvidia_gpus() -> Result<String, Problem> {
    let mut count = 0;
    // SAFETY: this is NVIDIA's driver, and these are the types of two of its functions.
    let status = unsafe {
        let ask = |driver: libloading::Library| {
            let driver = mem::ManuallyDrop::new(driver);
            let init = driver.get::<unsafe extern "system" fn(u32) -> c_int>(c"cuInit").ok()?;
            let get =
                driver.get::<unsafe extern "system" fn(*mut u32) -> c_int>(c"cuDeviceGetCount");
            Some(init(0).max(get.ok()?(&mut count)))
        };
        libloading::Library::new(if cfg!(windows) { "nvcuda.dll" } else { "libcuda.so.1" })
            .ok()
            .and_then(ask)
    };
    let message = match status {
        None => "it loads, but there is no NVIDIA driver".to_owned(),
        Some(0) if count > 0 => return Ok(counted(count, "GPU")),
        Some(code) => format!("it loads, but NVIDIA's driver finds no GPU (error {code})"),
    };
    Err(Problem::error(message, remedies::nvidia_driver()))
}

pub(super) fn libclang() -> Outcome {
    let library = clang_sys::load_manually().map_err(|_| Problem::error("it was not found", ""))?;
    if library.version().is_none_or(|version| version < clang_sys::Version::V9_0) {
        return Err(Problem::error("it is older than 9", ""));
    }
    answer(&[], library.path().to_string_lossy())
}

fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
