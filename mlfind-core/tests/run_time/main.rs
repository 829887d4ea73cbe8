//! The loader, on tiny C libraries. A process loads once, so each run is a child of this program.

#[cfg(target_os = "linux")]
mod hazards;
#[cfg(target_os = "linux")]
mod program;
#[cfg(target_os = "linux")]
mod rules;
#[cfg(target_os = "linux")]
mod situations;
#[cfg(target_os = "linux")]
mod world;

#[cfg(target_os = "linux")]
use program::LOADER;

fn main() {
    #[cfg(target_os = "linux")]
    let trials = {
        if std::env::args().nth(1).is_some_and(|first| first == "--program") {
            return program::main(std::env::args().skip(2));
        }
        [situations::trials(), rules::trials(), hazards::trials()].into_iter().flatten().collect()
    };
    #[cfg(not(target_os = "linux"))]
    let trials = Vec::new();
    libtest_mimic::run(&libtest_mimic::Arguments::from_args(), trials).exit()
}
