//! What a test may need of the flavour and the machine.

use std::sync::Arc;

use cudarc::driver::{CudaContext, sys::is_culib_present};
use tensorrt_sys::*;

use crate::{Inapplicable, Outcome};

pub(crate) fn is_rtx() -> bool {
    SDK_VERSION.major() == 1
}

pub(crate) fn has_gpu() -> bool {
    // SAFETY: this only tries to open the driver's library.
    (unsafe { is_culib_present() }) && CudaContext::device_count().is_ok_and(|count| count > 0)
}

pub(crate) fn gpu() -> Result<Arc<CudaContext>, Inapplicable> {
    if has_gpu() {
        return Ok(CudaContext::new(0).unwrap());
    }
    Err(crate::no_gpu())
}

pub(crate) fn builder() -> Outcome {
    if !is_available("createInferBuilder") {
        return Err(Inapplicable("this flavour has no builder"));
    }
    // Only RTX's works without one.
    if is_rtx() { Ok(()) } else { gpu().map(drop) }
}
