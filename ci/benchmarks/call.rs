//! Prints the nanoseconds that a call of one of oneDNN's smallest functions takes.

use std::{hint::black_box, time::Instant};

use onednn_sys::*;

const CALLS: u32 = 1_000_000;

fn main() {
    let round = |_| {
        let start = Instant::now();
        // SAFETY: it takes any type.
        let sum: usize =
            (0..CALLS).map(|_| unsafe { dnnl_data_type_size(black_box(dnnl_f32)) }).sum();
        assert_eq!(sum, 4 * CALLS as usize);
        start.elapsed()
    };
    println!("{}", (0..20).map(round).min().unwrap().as_secs_f64() * 1e9 / f64::from(CALLS));
}
