//! Downloads files, following Cargo's offline, proxy and timeout settings.

use std::{fs::File, io, path::Path, time::Duration};

use mlfind_core::build::Script;
use ureq::{
    Agent, Proxy,
    tls::{RootCerts, TlsConfig},
};

use super::archive::MAX_BYTES;

pub(super) struct Network {
    /// Cargo's `http.proxy`. ureq and git read the usual variables themselves.
    proxy: Option<String>,
    timeout: Duration,
}

impl Network {
    /// Fails if Cargo is offline.
    pub(super) fn new(script: &Script) -> Result<Self, String> {
        // Cargo doesn't tell a build script the user's working directory, but the target directory is
        // usually inside it.
        let config = cargo_config2::Config::load_with_cwd(script.out_dir());
        let config = config.map_err(|error| format!("Cargo's settings can't be read: {error}"))?;
        if config.net.offline == Some(true) || has_offline_flag() {
            return Err("Cargo is offline".to_owned());
        }
        let timeout = Duration::from_secs(config.http.timeout.unwrap_or(30).into());
        Ok(Self { proxy: config.http.proxy.filter(|it| !it.is_empty()), timeout })
    }

    pub(super) fn proxy(&self) -> Option<&str> {
        self.proxy.as_deref()
    }

    pub(super) fn get(&self, url: &str, file: &Path) -> Result<(), String> {
        self.try_get(url, file).map_err(|error| format!("the download failed: {error}"))
    }

    fn try_get(&self, url: &str, file: &Path) -> Result<(), ureq::Error> {
        let agent = Agent::config_builder()
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
            .proxy(self.proxy().map(Proxy::new).transpose()?.or_else(Proxy::try_from_env))
            .timeout_connect(Some(self.timeout))
            .timeout_per_read(Some(self.timeout));
        let body = agent.build().new_agent().get(url).call()?.into_body();
        io::copy(&mut body.into_with_config().limit(MAX_BYTES).reader(), &mut File::create(file)?)?;
        Ok(())
    }
}

/// Cargo doesn't pass its flags to a build script, but on Linux `/proc` has its command line.
#[cfg(target_os = "linux")]
fn has_offline_flag() -> bool {
    let cargo = std::os::unix::process::parent_id();
    let line = std::fs::read(format!("/proc/{cargo}/cmdline")).unwrap_or_default();
    let mut words = line.split(|byte| *byte == 0).take_while(|word| *word != b"--");
    words.any(|word| word == b"--offline" || word == b"--frozen")
}

#[cfg(not(target_os = "linux"))]
fn has_offline_flag() -> bool {
    false
}
