//! The libraries that belong to the target machine, and not in a bundle.

use super::{Collector, libraries::key};
use crate::{
    binary::system_loader::{self, SystemLoader},
    builtin::Provided,
    sdk::advice,
};

pub(super) const C_LIBRARY: Provided = Provided {
    what: "the C library",
    prefixes: &[
        "ld-linux",
        "ld-musl",
        "ld64.so",
        "libanl.so",
        "libc.musl",
        "libc.so",
        "libdl.so",
        "libm.so",
        "libmvec.so",
        "libnsl.so.1",
        "libpthread.so",
        "libresolv.so",
        "librt.so",
        "libutil.so",
    ],
};

/// The system loader loads the unwinder before the program can open the bundle, so a copy would be
/// unused.
pub(super) const UNWINDER: Provided =
    Provided { what: "GCC's unwinder, as every Rust program does", prefixes: &["libgcc_s.so"] };

/// The label for the libraries of Windows or macOS.
pub(super) const SYSTEM: &str = "its operating system's own libraries";

/// The label for libraries of an unknown package.
pub(super) const OTHER: &str = "further libraries";

/// Windows' own DLLs that SDKs use. They are listed because a cross build has no Windows system to
/// inspect.
const WINDOWS: &str = "advapi32 bcrypt bcryptprimitives cfgmgr32 comctl32 comdlg32 crypt32 d3d11 d3d12 \
                       dbghelp dxcore dxgi gdi32 imagehlp iphlpapi kernel32 kernelbase msvcrt mswsock ncrypt \
                       normaliz ntdll ole32 oleaut32 pdh powrprof psapi rpcrt4 secur32 setupapi shell32 \
                       shlwapi ucrtbase user32 userenv version winhttp wininet winmm wintrust wldap32 \
                       ws2_32 wsock32";

const GCC_RUNTIME: Provided = Provided {
    what: "GCC's run-time libraries",
    prefixes: &["libatomic.so", "libgomp.so", "libstdc++.so"],
};

impl Provided {
    pub(super) fn has(&self, name: &str) -> bool {
        self.prefixes.iter().any(|prefix| name.starts_with(prefix))
    }
}

impl Collector<'_> {
    /// Returns what provides the library `name`, if the library must never be copied.
    pub(super) fn provider(&self, name: &str) -> Option<&'static str> {
        let target = self.env.target();
        let name = key(name, target);
        let is_of_windows = target.is_windows()
            && WINDOWS.split(' ').any(|it| name.strip_suffix(".dll") == Some(it));
        if is_of_windows || system_loader::is_built_in(&name, target) {
            return Some(SYSTEM);
        }
        let of_sdks = self.builtins.iter().flat_map(|it| it.provided());
        [C_LIBRARY, UNWINDER].iter().chain(of_sdks).find(|it| it.has(&name)).map(|it| it.what)
    }

    /// Returns what the target can install to get the library `name`, when this machine has no copy
    /// to bundle. In a cross build this machine may lack a compiler's run-time library, for which
    /// every target has a package.
    pub(super) fn installable(&self, name: &str) -> Option<&'static str> {
        let (env, name) = (self.env, key(name, self.env.target()));
        if advice::is_visual_cpp_runtime(&name) {
            Some("the Microsoft Visual C++ Redistributable")
        } else if env.target().is_windows() {
            SystemLoader::new(env).resolve(&name).map(|_| "what this machine has in System32")
        } else {
            (env.is_cross() && GCC_RUNTIME.has(&name)).then_some(GCC_RUNTIME.what)
        }
    }
}
