//! NVSHMEM in the `mlfind` command.

use serde_json::{Value, json};

use super::{NVSHMEM, Quirks, identify::identify, install::Nvshmem};
use crate::{
    Environment,
    builtin::{Answer, Builtin, Failure},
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

    fn identify(&self) -> Identify {
        identify
    }

    fn probe(&self, _: &Candidate<'_>, env: &Environment) -> Result<Answer, Failure> {
        Ok(Answer::new(format!("answers; {}", cuda::command::gpus(env)?.text)))
    }
}
