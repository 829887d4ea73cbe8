//! Loads and launches the kernels that `mlfind_core::nvshmem::Kernels` compiles in a build script.
//!
//! [`include_kernels!`](crate::include_kernels) embeds an [`Image`]. Once NVSHMEM is initialised,
//! [`Image::load`] returns a [`Module`], whose [`Kernel`]s can be launched on any NVSHMEM 3.
//!
//! ```no_run
//! use nvshmem_sys::{dim3, kernels::{Error, Image, Launch}};
//!
//! /// Runs `extern "C" __global__ void fill(int *numbers)` on the default stream.
//! unsafe fn fill(image: &Image, mut numbers: *mut i32) -> Result<(), Error> {
//!     let module = unsafe { image.load() }?;
//!     let launch = Launch::new(dim3 { x: 1, y: 1, z: 1 }, dim3 { x: 128, y: 1, z: 1 });
//!     unsafe { module.kernel(c"fill")?.launch_collective(&launch, &mut [(&raw mut numbers).cast()]) }
//! }
//! ```

mod launch;
mod module;

use std::{error, fmt};

pub use launch::{Kernel, Launch};
pub use module::Module;

use crate::{LoadError, Version};

/// Embeds, as an [`Image`], the module that the package's build script compiled under this name.
///
/// ```text
/// static RING: nvshmem_sys::kernels::Image = nvshmem_sys::include_kernels!("ring");
/// ```
#[macro_export]
macro_rules! include_kernels {
    ($name:literal) => {
        $crate::kernels::Image::embedded(
            $name,
            &const {
                $crate::kernels::Aligned(*::core::include_bytes!(::core::concat!(
                    ::core::env!("OUT_DIR"),
                    "/",
                    $name,
                    "_kernels/module.fatbin"
                )))
            },
            ::core::include!(::core::concat!(
                ::core::env!("OUT_DIR"),
                "/",
                $name,
                "_kernels/facts.rs"
            )),
        )
    };
}

/// Aligns the embedded bytes, because the driver reads a fat binary's headers in place.
#[doc(hidden)]
#[derive(Debug)]
#[repr(C, align(16))]
pub struct Aligned<Bytes: ?Sized>(pub Bytes);

/// A compiled module that is embedded in the program.
#[derive(Clone, Copy)]
pub struct Image {
    name: &'static str,
    bytes: &'static [u8],
    version: Version,
    architectures: &'static str,
}

impl Image {
    #[doc(hidden)]
    pub const fn embedded(
        name: &'static str,
        bytes: &'static Aligned<[u8]>,
        ([major, minor, patch], architectures): ([u32; 3], &'static str),
    ) -> Self {
        Self { name, bytes: &bytes.0, version: Version::new(major, minor, patch), architectures }
    }

    /// The fat binary, for `cuModuleLoadData` or `cuLibraryLoadData`. Call [`check`](Self::check) first.
    pub fn bytes(&self) -> &'static [u8] {
        self.bytes
    }

    /// Returns the NVSHMEM version that the module was built with.
    pub fn version(&self) -> Version {
        self.version
    }

    /// Checks that the host library is compatible with this module. The check needs no GPU and no
    /// initialisation, so a program can fail before it starts a job. [`load`](Self::load) also runs it.
    ///
    /// # Errors
    ///
    /// Fails if NVSHMEM can't be loaded, or if it has a different major version or an earlier minor
    /// version than the module was built with.
    pub fn check(&self) -> Result<(), Error> {
        let (library, Self { name, version, .. }) = (crate::load()?, self);
        let (host, major, minor) = (library.version(), version.major(), version.minor());
        if host.major() == major && host.minor() >= minor {
            return Ok(());
        }
        Err(Error(format!(
            "the module {name} was built with NVSHMEM {version}, and NVSHMEM {host} refuses it\n  \
             the host library is {library}\n\
             Install NVSHMEM {major}.{minor} or a later {major}.x, or build the program with NVSHMEM_HOME set to \
             an install of {host}."
        )))
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, version, architectures, .. } = self;
        write!(f, "the module {name}, built with NVSHMEM {version} for {architectures}")
    }
}

/// Why a module can't be loaded, or a kernel launched.
#[derive(Clone)]
pub struct Error(pub(crate) String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Writes the plain message, because `unwrap` and a `main` that returns an error both print `Debug`.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl error::Error for Error {}

impl From<LoadError> for Error {
    fn from(error: LoadError) -> Self {
        Self(error.to_string())
    }
}
