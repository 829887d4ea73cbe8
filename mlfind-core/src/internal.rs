//! Internal API for this project's own crates and command. Any release may change it.

pub mod advice {
    pub use crate::sdk::advice::{install, libclang, reinstall};
}

#[cfg(feature = "cli")]
pub mod bundle {
    pub use crate::bundle::*;
}

pub mod shell {
    pub use crate::shell::{set_variable, unset_variable};
}

#[cfg(feature = "bindgen")]
pub use crate::build::generate::doxygen::to_markdown as doxygen_to_markdown;
#[cfg(all(feature = "runtime", target_os = "linux"))]
pub use crate::runtime::memory_file::memory_file;
#[cfg(feature = "runtime")]
pub use crate::runtime::{build::Build, functions::Symbol, registry::register};
#[cfg(feature = "cli")]
pub use crate::{
    build::cargo::cargo_flags,
    builtin::{Answer, Builtin, Problem, Severity, try_library},
    child::{Stderr, run as run_child},
    files::real as real_path,
    link::{Error as LinkError, LinkPlan},
    runtime::trial::find_as_shipped,
    search::project::{project_above, project_environments},
};

/// The SDKs that the command knows.
#[cfg(feature = "cli")]
pub static BUILTINS: [&dyn Builtin; 6] = {
    use crate::sdk::{cuda, nvshmem, onednn, opencl, tensorflow, tensorrt};
    [
        &onednn::Quirks,
        &tensorrt::Quirks,
        &tensorflow::Quirks,
        &nvshmem::Quirks,
        &opencl::Quirks,
        &cuda::Quirks,
    ]
};

pub mod nvshmem {
    #[cfg(feature = "runtime")]
    pub use crate::sdk::nvshmem::identify::identify;
}

pub mod onednn {
    pub use crate::sdk::onednn::ONEDNN_WITHOUT_DNNLROOT;
    #[cfg(feature = "runtime")]
    pub use crate::sdk::onednn::identify::identify;
    #[cfg(feature = "build")]
    pub use crate::sdk::onednn::{
        dependencies::{LLVM_OPENMP, SYCL, TBB},
        runtimes::Runtimes,
    };
}

pub mod opencl {
    #[cfg(feature = "runtime")]
    pub use crate::sdk::opencl::identify::identify;
    pub use crate::sdk::opencl::{CPP_HEADERS, drivers::advice as driver_advice};
}

pub mod tensorflow {
    pub use crate::sdk::tensorflow::WITH_C_API;
    #[cfg(feature = "runtime")]
    pub use crate::sdk::tensorflow::identify::identify;
}

pub mod tensorrt {
    #[cfg(feature = "runtime")]
    pub use crate::sdk::tensorrt::identify::identify;
    pub use crate::sdk::tensorrt::{
        FOR_RUST,
        advice::how_to_get_release,
        family::{is_bound, known_minors},
        headers::how_to_add_headers,
    };
}
