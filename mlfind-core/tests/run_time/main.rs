//! The loader, on tiny libraries. A process loads once, so each run is a child of this program.

// The libraries are made for Linux and for Windows on x86-64 only.
#![cfg_attr(not(target_os = "linux"), allow(unused))]

#[cfg(windows)]
#[path = "../support/dll.rs"]
mod dll;
#[cfg(all(windows, target_arch = "x86_64"))]
mod dlls;
#[cfg(target_os = "linux")]
mod hazards;
mod program;
#[cfg(target_os = "linux")]
mod rules;
#[cfg(target_os = "linux")]
mod situations;
mod world;

use program::LOADER;

fn main() {
    if std::env::args().nth(1).is_some_and(|first| first == "--program") {
        return program::main(std::env::args().skip(2));
    }
    let mut trials = Vec::new();
    #[cfg(target_os = "linux")]
    trials.extend([situations::trials(), rules::trials(), hazards::trials()].into_iter().flatten());
    #[cfg(all(windows, target_arch = "x86_64"))]
    trials.extend(dlls::trials());
    libtest_mimic::run(&libtest_mimic::Arguments::from_args(), trials).exit()
}
