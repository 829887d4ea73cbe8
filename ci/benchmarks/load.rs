//! Prints the nanoseconds that `load()` takes, or with `BARE` set, a `dlopen` of that file.
//! With `SHOW` set, it prints the file that `load()` chooses.

use std::{env, time::Instant};

fn main() {
    let (bare, start) = (env::var_os("BARE"), Instant::now());
    match bare {
        // SAFETY: it is the SDK's library. The flags are those that `load()` uses.
        Some(file) => unsafe {
            use libloading::os::unix::{Library, RTLD_LOCAL, RTLD_NOW};
            Library::open(Some(file), RTLD_NOW | RTLD_LOCAL).unwrap().into_raw();
        },
        None => drop(sys::load().unwrap()),
    }
    let took = start.elapsed();
    match env::var_os("SHOW") {
        Some(_) => println!("{}", sys::load().unwrap().path().display()),
        None => println!("{}", took.as_nanos()),
    }
}
