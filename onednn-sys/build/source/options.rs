//! The build options, read from environment variables.

use std::ffi::OsString;

use mlfind_core::{
    build::{Error, Script, SysCrate},
    sdk::ONEDNN,
};

pub(super) struct Options {
    pub(super) cpu: &'static str,
    pub(super) gpu: &'static str,
    pub(super) build_type: &'static str,
    is_static: bool,
    more: Vec<String>,
}

impl Options {
    pub(super) fn read(script: &Script) -> Result<Self, Error> {
        let cpu = ["seq", "omp", "tbb", "threadpool", "dpcpp", "none"];
        let cpu = choice(script, "ONEDNN_CPU_RUNTIME", &cpu)?;
        let gpu = choice(script, "ONEDNN_GPU_RUNTIME", &["none", "ocl", "dpcpp", "ze"])?;
        let needed = match (cpu, gpu) {
            ("none", "none") => Some("ocl, dpcpp or ze"),
            ("dpcpp", "none" | "ocl" | "ze") => Some("dpcpp"),
            _ => None,
        };
        if let Some(needed) = needed {
            return Err(Error::Other(format!(
                "ONEDNN_CPU_RUNTIME={cpu} can't go with ONEDNN_GPU_RUNTIME={gpu}\n\
                 Set ONEDNN_GPU_RUNTIME to {needed}."
            )));
        }
        let build_type =
            choice(script, "ONEDNN_BUILD_TYPE", &["Release", "Debug", "RelWithDebInfo"])?;

        const MORE: &str = "ONEDNN_CMAKE_ARGS";
        let more = script.env().target_var(MORE).map(|(_, it)| it.to_string_lossy());
        let more = shlex::split(&more.unwrap_or_default());
        let more = more.ok_or_else(|| script.bad_variable(MORE, "quoted as for a shell"))?;
        Ok(Self {
            cpu,
            gpu,
            build_type,
            is_static: SysCrate::needs_archive(script, &ONEDNN)?,
            more,
        })
    }

    pub(super) fn uses(&self, runtime: &str) -> bool {
        self.cpu == runtime || self.gpu == runtime
    }

    /// The `DNNL_` option names work in every release. The user's arguments come last, so they take
    /// precedence.
    pub(super) fn cmake_arguments(&self) -> Vec<OsString> {
        let own = [
            ("DNNL_CPU_RUNTIME", self.cpu.to_ascii_uppercase().as_str()),
            ("DNNL_GPU_RUNTIME", &self.gpu.to_ascii_uppercase()),
            ("DNNL_LIBRARY_TYPE", if self.is_static { "STATIC" } else { "SHARED" }),
            ("DNNL_BUILD_TESTS", "OFF"),
            ("DNNL_BUILD_EXAMPLES", "OFF"),
            ("CMAKE_INSTALL_LIBDIR", "lib"),
            // The rpath lets the library find a TBB outside the system directories.
            ("CMAKE_INSTALL_RPATH_USE_LINK_PATH", "ON"),
            // CMake 4 refuses the minimum version that sources up to 3.6 state.
            ("CMAKE_POLICY_VERSION_MINIMUM", "3.5"),
        ]
        .map(|(name, value)| format!("-D{name}={value}"));
        // oneDNN's CMake files refuse the graph API together with Level Zero.
        let graph = (self.gpu == "ze").then(|| "-DONEDNN_BUILD_GRAPH=OFF".to_owned());
        own.iter().chain(&graph).chain(&self.more).map(OsString::from).collect()
    }
}

/// Reads a variable that must be one of `values`. The first value is the default.
fn choice(script: &Script, name: &str, values: &[&'static str]) -> Result<&'static str, Error> {
    let Some((name, given)) = script.env().target_var(name) else { return Ok(values[0]) };
    // oneDNN accepts both `sycl` and `dpcpp`, and `DEP_*` reports `dpcpp`.
    let value = if given.eq_ignore_ascii_case("sycl") { "dpcpp".as_ref() } else { given };
    values.iter().copied().find(|it| value.eq_ignore_ascii_case(it)).ok_or_else(|| {
        Error::Other(format!("{name} is {given:?}, and has to be one of {}", values.join(", ")))
    })
}
