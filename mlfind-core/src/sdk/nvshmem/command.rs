//! NVSHMEM in the `mlfind` command.

use serde_json::{Value, json};

use super::{NVSHMEM, Quirks, identify::identify, install::Nvshmem};
use crate::{
    Environment,
    builtin::{Answer, Builtin, Failure, Provided},
    runtime::{Candidate, Identify},
    sdk::{Sdk, cuda},
    search::{Install, Search},
};

impl Builtin for Quirks {
    fn sdk(&self) -> &'static Sdk {
        &NVSHMEM
    }

    fn details(&self, install: &Install) -> Vec<(&'static str, Value)> {
        let plugins = Nvshmem::new(install.clone()).plugins();
        let plugins = plugins.iter().map(|path| path.to_string_lossy()).collect();
        vec![("plugins", plugins), ("cuda_major", json!(install.built_for()))]
    }

    fn included_sdk(&self, install: &Install) -> Option<Search> {
        Some(cuda::search_for(install))
    }

    /// The plugins talk to the cluster's launcher and network through that cluster's own libraries.
    fn provided(&self) -> &'static [Provided] {
        &[
            Provided { what: "MPI", prefixes: &["libmpi.", "libmpi_"] },
            Provided { what: "OpenSHMEM", prefixes: &["liboshmem."] },
            Provided { what: "the launcher's PMI", prefixes: &["libpmi.", "libpmi2.", "libpmix."] },
            Provided { what: "UCX", prefixes: &["libucm.", "libucp.", "libucs.", "libuct."] },
            Provided { what: "libfabric", prefixes: &["libfabric."] },
            Provided {
                what: "the network adapter's driver",
                prefixes: &["libgdrapi.", "libibverbs.", "libmlx5."],
            },
        ]
    }

    fn driver(&self, _: &[&str]) -> Option<&'static str> {
        Some(cuda::command::NVIDIA_DRIVER)
    }

    fn identify(&self) -> Identify {
        identify
    }

    fn probe(&self, _: &Candidate<'_>, env: &Environment) -> Result<Answer, Failure> {
        Ok(Answer::new(format!("answers; {}", cuda::command::gpus(env)?.text)))
    }
}
