//! Prints the nanoseconds that a call of a small TensorRT method takes. `method.cc` does the same in C++.

use std::{
    env,
    ffi::{c_char, c_void},
    hint::black_box,
    ptr::null_mut,
    time::Instant,
};

use tensorrt_sys::*;

const CALLS: u32 = 1_000_000;

extern "C" fn log(_: *mut c_void, _: ILogger_Severity, _: *const c_char) {}

fn fastest(call: impl Fn() -> i32) -> f64 {
    let round = |_| {
        let start = Instant::now();
        assert_eq!((0..CALLS).map(|_| call()).sum::<i32>(), 0);
        start.elapsed()
    };
    (0..20).map(round).min().unwrap().as_secs_f64() * 1e9 / f64::from(CALLS)
}

fn main() {
    let methods = ILogger_Methods { log: Some(log), ..Default::default() };
    // SAFETY: every object lives until the program ends.
    unsafe {
        let builder = createInferBuilder(ILogger_new(&methods, null_mut()));
        let network = IBuilder_createNetworkV2(builder, 0);
        let profile = IBuilder_createOptimizationProfile(builder);
        let time = match env::var("METHOD").as_deref() {
            Ok("new") => {
                fastest(|| IOptimizationProfile_getProfileStream(black_box(profile)).addr() as i32)
            }
            _ => fastest(|| INetworkDefinition_getNbLayers(black_box(network))),
        };
        println!("{time}");
    }
}
