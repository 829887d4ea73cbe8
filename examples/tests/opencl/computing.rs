//! Real calls on a real device.

use std::{
    ffi::c_void,
    ptr::{null, null_mut},
    slice,
    sync::mpsc,
    time::Duration,
};

use opencl_sys::*;

use crate::{
    Inapplicable, Outcome, child, complaint, devices,
    matmul::{Queue, check, device, made, multiply_on},
    no_gpu, output,
};

crate::tests![
    the_examples_list_a_device_and_multiply_on_it,
    with_no_driver_the_examples_name_the_variable_that_hides_it,
    a_gpu_multiplies,
    a_bad_kernel_gives_the_compilers_log,
    an_event_calls_back,
    lists_of_properties_need_no_casts,
    shared_virtual_memory_is_seen_from_both_sides,
    an_extension_function_is_looked_up_and_called,
];

const RIGHT_NUMBERS: &str = "all 960 values match plain Rust";

fn any_device() -> cl_device_id {
    device(CL_DEVICE_TYPE_ALL).unwrap().expect("no OpenCL device")
}

/// # Safety
///
/// The answer has to be a `T`.
unsafe fn device_info<T: Default>(device: cl_device_id, name: cl_device_info) -> T {
    let mut value = T::default();
    // SAFETY: the caller's promise. A device that doesn't know the name leaves the default.
    unsafe { clGetDeviceInfo(device, name, size_of::<T>(), (&raw mut value).cast(), null_mut()) };
    value
}

fn the_examples_list_a_device_and_multiply_on_it() -> Outcome {
    let device = any_device();
    // SAFETY: the buffer has the size given.
    let name = devices::text(|size, value, needed| unsafe {
        clGetDeviceInfo(device, CL_DEVICE_NAME, size, value, needed)
    });
    assert!(output(&mut child("devices")).contains(&format!("  {} (", name.unwrap())));
    assert!(output(&mut child("matmul")).contains(RIGHT_NUMBERS));
    Ok(())
}

fn with_no_driver_the_examples_name_the_variable_that_hides_it() -> Outcome {
    if !cfg!(target_os = "linux") {
        return Err(Inapplicable("only Linux's loaders can be told to see no driver"));
    }
    let empty = tempfile::tempdir().unwrap();
    for example in ["devices", "matmul"] {
        let printed = complaint(
            child(example).env("OCL_ICD_VENDORS", empty.path()).env_remove("OCL_ICD_FILENAMES"),
        );
        assert!(
            printed.contains("(-1001)") && printed.contains("unset OCL_ICD_VENDORS"),
            "{printed}"
        );
    }
    Ok(())
}

fn a_gpu_multiplies() -> Outcome {
    let gpu = device(CL_DEVICE_TYPE_GPU).unwrap().ok_or_else(no_gpu)?;
    assert!(multiply_on(gpu).unwrap().starts_with(RIGHT_NUMBERS));
    Ok(())
}

fn a_bad_kernel_gives_the_compilers_log() -> Outcome {
    let source = c"kernel void bad(global int *x) { x[0] = unheard_of; }";
    let error = Queue::on(any_device()).unwrap().kernel(source, c"bad").err().unwrap();
    assert!(
        error.starts_with("CL_BUILD_PROGRAM_FAILURE (-11)\n") && error.contains("unheard_of"),
        "{error}"
    );
    Ok(())
}

fn an_event_calls_back() -> Outcome {
    unsafe extern "system" fn on_complete(event: cl_event, status: cl_int, sender: *mut c_void) {
        // SAFETY: it is the box given below, and this is called once.
        let sender = unsafe { Box::from_raw(sender.cast::<mpsc::Sender<(usize, cl_int)>>()) };
        sender.send((event.addr(), status)).unwrap();
    }
    let (queue, (sender, receiver)) =
        (Queue::on(any_device()).unwrap(), mpsc::channel::<(usize, cl_int)>());
    // SAFETY: the handles are live, and the callback takes its data for that sender.
    unsafe {
        let gate = made(clReleaseEvent, |code| clCreateUserEvent(queue.context.0, code)).unwrap();
        let mut marker = null_mut();
        check(clEnqueueMarkerWithWaitList(queue.queue.0, 1, &gate.0, &mut marker)).unwrap();
        let sender = Box::into_raw(Box::new(sender)).cast();
        check(clSetEventCallback(marker, CL_COMPLETE, Some(on_complete), sender)).unwrap();
        assert!(receiver.try_recv().is_err());

        check(clSetUserEventStatus(gate.0, CL_COMPLETE)).unwrap();
        check(clFinish(queue.queue.0)).unwrap();
        assert_eq!(
            receiver.recv_timeout(Duration::from_secs(60)),
            Ok((marker.addr(), CL_COMPLETE))
        );
        check(clReleaseEvent(marker)).unwrap();
    }
    Ok(())
}

fn shared_virtual_memory_is_seen_from_both_sides() -> Outcome {
    const LEN: usize = 100;
    let device = any_device();
    // SAFETY: that is its type.
    let abilities: cl_device_svm_capabilities =
        unsafe { device_info(device, CL_DEVICE_SVM_CAPABILITIES) };
    if abilities & CL_DEVICE_SVM_COARSE_GRAIN_BUFFER == 0 {
        return Err(Inapplicable("the device has no shared virtual memory"));
    }
    let owned = Queue::on(device).unwrap();
    let kernel = owned
        .kernel(
            c"kernel void square(global int *x) { x[get_global_id(0)] *= x[get_global_id(0)]; }",
            c"square",
        )
        .unwrap();
    let (queue, size) = (owned.queue.0, LEN * size_of::<i32>());
    // SAFETY: the memory has `LEN` numbers, and the host touches it only while it is mapped.
    unsafe {
        let memory = clSVMAlloc(owned.context.0, CL_MEM_READ_WRITE, size, 0);
        assert!(!memory.is_null());
        let mapped = |access: &dyn Fn(&mut [i32])| {
            let flags = CL_MAP_READ | CL_MAP_WRITE;
            check(clEnqueueSVMMap(queue, CL_BLOCKING, flags, memory, size, 0, null(), null_mut()))
                .unwrap();
            access(slice::from_raw_parts_mut(memory.cast(), LEN));
            check(clEnqueueSVMUnmap(queue, memory, 0, null(), null_mut())).unwrap();
        };
        mapped(&|values| values.iter_mut().zip(0..).for_each(|(value, n)| *value = n));
        check(clSetKernelArgSVMPointer(kernel.0, 0, memory)).unwrap();
        check(clEnqueueNDRangeKernel(
            queue,
            kernel.0,
            1,
            null(),
            &LEN,
            null(),
            0,
            null(),
            null_mut(),
        ))
        .unwrap();
        mapped(&|values| assert!(values.iter().zip(0..).all(|(&value, n)| value == n * n)));
        check(clFinish(queue)).unwrap();
        clSVMFree(owned.context.0, memory);
    }
    Ok(())
}

fn an_extension_function_is_looked_up_and_called() -> Outcome {
    // SAFETY: that is its type, the platform is the device's, and each buffer has the size given.
    unsafe {
        let platform: cl_platform_id = device_info(any_device(), CL_DEVICE_PLATFORM);
        let extensions = devices::text(|size, value, needed| {
            clGetPlatformInfo(platform, CL_PLATFORM_EXTENSIONS, size, value, needed)
        });
        if !extensions.unwrap().contains(CL_KHR_ICD_EXTENSION_NAME.to_str().unwrap()) {
            return Err(Inapplicable("the platform is no ICD driver"));
        }
        if let Some(drivers_own) = extension::clIcdGetPlatformIDsKHR(platform) {
            let platforms = devices::handles(|room, found, count| drivers_own(room, found, count));
            assert!(platforms.unwrap().contains(&platform));
        } else {
            // Intel's 3.1 loader keeps that function to itself.
            let (create, mut code) = (extension::clCreateProgramWithILKHR(platform).unwrap(), 0);
            assert!(create(null_mut(), null(), 0, &mut code).is_null());
            assert_eq!(code, CL_INVALID_CONTEXT);
        }
        assert!(extension::clSetPerfHintQCOM(platform).is_none() || cfg!(target_os = "android"));
    }
    Ok(())
}

fn lists_of_properties_need_no_casts() -> Outcome {
    let (device, mut flags) = (any_device(), cl_command_queue_properties::default());
    // SAFETY: the handles are live, both lists end in 0, and each answer has the type given.
    unsafe {
        let platform: cl_platform_id = device_info(device, CL_DEVICE_PLATFORM);
        let list = properties![CL_CONTEXT_PLATFORM, platform, 0];
        let context = made(clReleaseContext, |code| {
            clCreateContext(list.as_ptr(), 1, &device, None, null_mut(), code)
        })
        .unwrap();
        let list = properties![CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE, 0];
        let queue = made(clReleaseCommandQueue, |code| {
            clCreateCommandQueueWithProperties(context.0, device, list.as_ptr(), code)
        })
        .unwrap();
        let (size, answer) = (size_of_val(&flags), (&raw mut flags).cast());
        check(clGetCommandQueueInfo(queue.0, CL_QUEUE_PROPERTIES, size, answer, null_mut()))
            .unwrap();
    }
    assert_eq!(flags, CL_QUEUE_PROFILING_ENABLE);
    Ok(())
}
