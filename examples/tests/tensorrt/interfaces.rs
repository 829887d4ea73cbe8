//! Interfaces implemented in Rust, called through their C++ vtables as TensorRT calls them.

use std::{
    cell::RefCell,
    ffi::{c_char, c_void},
    process::ExitCode,
    ptr,
};

use tensorrt_sys::*;

use crate::{
    Outcome,
    handles::{Owned, text},
    model::{as_data, data, dims},
};

crate::tests![
    a_profiler_gets_its_arguments_and_is_dropped_once,
    a_table_without_a_required_method_gives_null,
    the_missing_methods_are_named,
    an_allocator_falls_back_on_the_methods_of_its_cpp_base,
    an_output_allocator_gets_a_shape_by_reference,
    a_stream_reader_fills_the_buffer,
    a_panic_in_a_callback_aborts,
];

pub(crate) type Calls = RefCell<Vec<String>>;

/// # Safety
///
/// `calls` is a live [`Calls`].
pub(crate) unsafe fn note(calls: *mut c_void, call: String) {
    // SAFETY: the caller's promise.
    unsafe { data::<Calls>(calls) }.borrow_mut().push(call);
}

pub(crate) unsafe extern "C" fn note_drop(calls: *mut c_void) {
    // SAFETY: every test here gives `Calls` as the data.
    unsafe { note(calls, "drop".into()) }
}

fn a_profiler_gets_its_arguments_and_is_dropped_once() -> Outcome {
    unsafe extern "C" fn report(calls: *mut c_void, layer: *const c_char, ms: f32) {
        // SAFETY: it is the data given below, and a C string.
        unsafe { note(calls, format!("{} {ms}", text(layer))) }
    }
    let calls = Calls::default();
    // SAFETY: the data outlives the profiler. The table needn't.
    unsafe {
        let methods = IProfiler_Methods {
            reportLayerTime: Some(report),
            drop: Some(note_drop),
            ..Default::default()
        };
        let profiler = IProfiler_new(&*Box::new(methods), as_data(&calls));
        IProfiler_reportLayerTime(profiler, c"conv".as_ptr(), 1.5);
        IProfiler_delete(profiler);
        IProfiler_delete(ptr::null_mut());
    }
    assert_eq!(calls.take(), ["conv 1.5", "drop"]);
    Ok(())
}

fn a_table_without_a_required_method_gives_null() -> Outcome {
    let (calls, methods) =
        (Calls::default(), ILogger_Methods { drop: Some(note_drop), ..Default::default() });
    // SAFETY: nothing is made.
    unsafe {
        assert!(ILogger_new(&methods, as_data(&calls)).is_null());
        assert!(ILogger_new(ptr::null(), as_data(&calls)).is_null());
    }
    assert_eq!(calls.take(), [""; 0]);
    Ok(())
}

fn the_missing_methods_are_named() -> Outcome {
    let printed = crate::complaint(&mut crate::child("incomplete"));
    let expected = "IProgressMonitor_new gives null, because its table lacks the required phaseStart, stepComplete\n";
    assert_eq!(printed, expected);
    Ok(())
}

pub(crate) fn make_an_incomplete_monitor() -> ExitCode {
    extern "C" fn finish(_: *mut c_void, _: *const c_char) {}
    let methods = IProgressMonitor_Methods { phaseFinish: Some(finish), ..Default::default() };
    // SAFETY: `finish` uses no data.
    let monitor = unsafe { IProgressMonitor_new(&methods, ptr::null_mut()) };
    ExitCode::from(u8::from(monitor.is_null()))
}

fn an_allocator_falls_back_on_the_methods_of_its_cpp_base() -> Outcome {
    unsafe extern "C" fn allocate(
        calls: *mut c_void,
        size: u64,
        alignment: u64,
        flags: u32,
    ) -> *mut c_void {
        // SAFETY: it is the data given below.
        unsafe { note(calls, format!("allocate {size} {alignment} {flags}")) };
        ptr::without_provenance_mut(0x4000)
    }
    unsafe extern "C" fn deallocate(calls: *mut c_void, memory: *mut c_void) -> bool {
        // SAFETY: it is the data given below.
        unsafe { note(calls, format!("deallocate {memory:?}")) };
        true
    }
    let calls = Calls::default();
    let methods = IGpuAllocator_Methods {
        allocate: Some(allocate),
        deallocate: Some(deallocate),
        ..Default::default()
    };
    // SAFETY: the data outlives the allocator, and nothing reads the memory.
    unsafe {
        let allocator =
            Owned::new(IGpuAllocator_new(&methods, as_data(&calls)), IGpuAllocator_delete).unwrap();
        let memory = IGpuAllocator_allocateAsync(allocator.get(), 1 << 40, 256, 1, ptr::null_mut());
        assert!(IGpuAllocator_reallocate(allocator.get(), memory, 256, 8).is_null());
        assert!(IGpuAllocator_deallocateAsync(allocator.get(), memory, ptr::null_mut()));

        let info = IVersionedInterface_getInterfaceInfo(IGpuAllocator_as_IVersionedInterface(
            allocator.get(),
        ));
        assert_eq!((&*text(info.kind), info.major, info.minor), ("IGpuAllocator", 1, 0));
    }
    assert_eq!(calls.take(), ["allocate 1099511627776 256 1", "deallocate 0x4000"]);
    Ok(())
}

fn an_output_allocator_gets_a_shape_by_reference() -> Outcome {
    unsafe extern "C" fn notify(calls: *mut c_void, tensor: *const c_char, shape: *const Dims) {
        // SAFETY: it is the data given below, a C string, and a reference.
        unsafe { note(calls, format!("{} {:?}", text(tensor), (*shape).as_slice())) }
    }
    let (calls, methods) = (
        Calls::default(),
        IOutputAllocator_Methods { notifyShape: Some(notify), ..Default::default() },
    );
    // SAFETY: the data outlives the allocator.
    unsafe {
        let allocator =
            Owned::new(IOutputAllocator_new(&methods, as_data(&calls)), IOutputAllocator_delete)
                .unwrap();
        IOutputAllocator_notifyShape(allocator.get(), c"y".as_ptr(), &dims(&[3, 1 << 33]));
    }
    assert_eq!(calls.take(), ["y Some([3, 8589934592])"]);
    Ok(())
}

fn a_stream_reader_fills_the_buffer() -> Outcome {
    use std::io::{Cursor, Read, Seek, SeekFrom};

    type Source = RefCell<Cursor<&'static [u8]>>;
    unsafe extern "C" fn read(
        source: *mut c_void,
        buffer: *mut c_void,
        len: i64,
        _: cudaStream_t,
    ) -> i64 {
        // SAFETY: it is the data given below, and that many bytes on the host.
        unsafe {
            let buffer = std::slice::from_raw_parts_mut(buffer.cast(), len.try_into().unwrap());
            data::<Source>(source).borrow_mut().read(buffer).unwrap().try_into().unwrap()
        }
    }
    unsafe extern "C" fn seek(source: *mut c_void, offset: i64, from: SeekPosition) -> bool {
        // SAFETY: it is the data given below.
        from == SeekPosition::kEND
            && unsafe { data::<Source>(source) }.borrow_mut().seek(SeekFrom::End(offset)).is_ok()
    }
    let (source, mut buffer) = (Source::new(Cursor::new(b"a whole plan")), [0_u8; 6]);
    let methods =
        IStreamReaderV2_Methods { read: Some(read), seek: Some(seek), ..Default::default() };
    // SAFETY: the data outlives the reader, and the buffer has that many bytes.
    unsafe {
        let reader =
            Owned::new(IStreamReaderV2_new(&methods, as_data(&source)), IStreamReaderV2_delete)
                .unwrap();
        assert!(IStreamReaderV2_seek(reader.get(), -4, SeekPosition::kEND));
        assert_eq!(
            IStreamReaderV2_read(reader.get(), buffer.as_mut_ptr().cast(), 6, ptr::null_mut()),
            4
        );
    }
    assert_eq!(&buffer, b"plan\0\0");
    Ok(())
}

fn a_panic_in_a_callback_aborts() -> Outcome {
    let output = crate::child("panic").output().unwrap();
    let printed = String::from_utf8_lossy(&output.stderr);
    assert!(printed.contains("in the logger") && printed.contains("aborting"), "{printed}");
    assert!(!output.status.success() && output.stdout.is_empty());
    Ok(())
}

pub(crate) fn panic_in_a_callback() -> ExitCode {
    extern "C" fn log(_: *mut c_void, _: ILogger_Severity, _: *const c_char) {
        panic!("in the logger");
    }
    let methods = ILogger_Methods { log: Some(log), ..Default::default() };
    // SAFETY: `log` uses no data.
    let caught = std::panic::catch_unwind(|| unsafe {
        ILogger_log(ILogger_new(&methods, ptr::null_mut()), ILogger_Severity::kINFO, c"".as_ptr());
    });
    println!("it came back: {caught:?}");
    ExitCode::SUCCESS
}
