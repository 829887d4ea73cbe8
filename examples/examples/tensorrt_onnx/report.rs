//! A logger and a progress monitor, implemented in Rust.

use std::{
    collections::HashMap,
    ffi::{c_char, c_void},
    ptr,
    sync::{LazyLock, Mutex},
};

use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use tensorrt_sys::*;

use super::handles::{Owned, text};

/// The progress bars, which are drawn only on a terminal. Log messages also go through this, so that
/// they don't garble the bars.
static SCREEN: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Prints warnings and errors.
pub(crate) fn logger() -> Owned<ILogger> {
    unsafe extern "C" fn log(_: *mut c_void, severity: ILogger_Severity, message: *const c_char) {
        if severity.0 <= ILogger_Severity::kWARNING.0 {
            // SAFETY: TensorRT passes a C string.
            SCREEN.suspend(|| eprintln!("TensorRT: {}", unsafe { text(message) }));
        }
    }
    let methods = ILogger_Methods { log: Some(log), ..Default::default() };
    // SAFETY: `log` uses no data, and the logger is ours.
    unsafe { Owned::new(ILogger_new(&methods, ptr::null_mut()), ILogger_delete) }
        .expect("every required method is there")
}

/// The bar of each phase that is under way. TensorRT may call from several threads.
type Bars = Mutex<HashMap<String, ProgressBar>>;

/// Shows a bar for each phase of a build.
pub(crate) fn progress_monitor() -> Owned<IProgressMonitor> {
    let methods = IProgressMonitor_Methods {
        phaseStart: Some(phase_start),
        stepComplete: Some(step_complete),
        phaseFinish: Some(phase_finish),
        drop: Some(drop_bars),
        ..Default::default()
    };
    let bars = Box::into_raw(Box::<Bars>::default());
    // SAFETY: the four callbacks treat their user data as `Bars`, and we own the monitor.
    unsafe { Owned::new(IProgressMonitor_new(&methods, bars.cast()), IProgressMonitor_delete) }
        .expect("every required method is there")
}

unsafe extern "C" fn phase_start(
    bars: *mut c_void,
    phase: *const c_char,
    _: *const c_char,
    steps: i32,
) {
    // SAFETY: `bars` is the monitor's user data, and TensorRT passes a C string.
    let (bars, phase) = unsafe { (&*bars.cast::<Bars>(), text(phase).into_owned()) };
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}").unwrap();
    let bar = SCREEN.add(ProgressBar::new(steps.unsigned_abs().into()).with_style(style));
    bar.set_message(phase.clone());
    bars.lock().unwrap().insert(phase, bar);
}

unsafe extern "C" fn step_complete(bars: *mut c_void, phase: *const c_char, step: i32) -> bool {
    // SAFETY: as in `phase_start`.
    let (bars, phase) = unsafe { (&*bars.cast::<Bars>(), text(phase)) };
    if let Some(bar) = bars.lock().unwrap().get(&*phase) {
        bar.set_position(u64::from(step.unsigned_abs()) + 1);
    }
    // `false` would cancel the build.
    true
}

unsafe extern "C" fn phase_finish(bars: *mut c_void, phase: *const c_char) {
    // SAFETY: as in `phase_start`.
    let (bars, phase) = unsafe { (&*bars.cast::<Bars>(), text(phase)) };
    if let Some(bar) = bars.lock().unwrap().remove(&*phase) {
        bar.finish_and_clear();
    }
}

unsafe extern "C" fn drop_bars(bars: *mut c_void) {
    // SAFETY: `bars` is the box from `progress_monitor`, and this is the monitor's last call.
    drop(unsafe { Box::from_raw(bars.cast::<Bars>()) });
}
