//! C++ code that is compiled against NVIDIA's headers calls, casts and deletes objects made in Rust.

use std::{
    env,
    ffi::{c_char, c_void},
    mem,
    process::Command,
    ptr,
    sync::OnceLock,
};

use libloading::Library;
use tensorrt_sys::*;

use crate::{
    Inapplicable, Outcome,
    handles::text,
    headers::{built, include_dirs},
    interfaces::{Calls, note, note_drop},
    model::as_data,
    output,
};

crate::tests![
    a_logger_is_called_and_deleted,
    an_allocator_is_cast_and_falls_back_on_a_sibling,
    a_plugins_capability_is_cast_and_destroyed_in_place,
    an_old_plugin_has_the_methods_that_cpp_seals,
];

/// A function of `client.cc`, which panics if one of that function's checks fails.
fn client(name: &'static str) -> Result<impl Fn(*mut c_void), Inapplicable> {
    static CLIENT: OnceLock<Library> = OnceLock::new();
    if cfg!(windows) {
        return Err(Inapplicable("it compiles C++ with GCC's options"));
    }
    let folders = include_dirs()?;
    let library = CLIENT.get_or_init(|| {
        let folder = tempfile::tempdir().unwrap();
        let [source, library] = ["client.cc", "client.so"].map(|name| folder.path().join(name));
        std::fs::write(&source, include_str!("client.cc")).unwrap();
        let mut compiler = Command::new(env::var_os("CXX").unwrap_or("c++".into()));
        for folder in folders.iter().chain([&built("include")]) {
            compiler.arg("-iquote").arg(folder).arg("-I").arg(folder);
        }
        output(
            compiler.args(["-std=c++17", "-w", "-shared", "-fPIC", "-o"]).args([&library, &source]),
        );
        // SAFETY: it has no initializer.
        unsafe { Library::new(&library) }.unwrap()
    });
    // SAFETY: each of its functions has this type.
    let function =
        unsafe { library.get::<extern "C" fn(*mut c_void) -> *const c_char>(name) }.unwrap();
    Ok(move |object: *mut c_void| {
        assert!(!object.is_null());
        let failed = function(object);
        // SAFETY: a result that isn't null is a C string.
        assert!(failed.is_null(), "{}", unsafe { text(failed) });
    })
}

/// The table, with a function that panics in each of these fields.
macro_rules! with_uncalled {
    ($table:expr, $($field:ident),*) => {{
        extern "C" fn uncalled() {
            panic!("C++ has called the wrong method");
        }
        let mut table = $table;
        // SAFETY: the function reads no argument, and doesn't return.
        $(table.$field = unsafe { mem::transmute_copy(&(uncalled as extern "C" fn())) };)*
        table
    }};
}

extern "C" fn three(_: *mut c_void) -> i32 {
    3
}

fn a_logger_is_called_and_deleted() -> Outcome {
    unsafe extern "C" fn log(
        calls: *mut c_void,
        severity: ILogger_Severity,
        message: *const c_char,
    ) {
        // SAFETY: it is the data given below, and a C string.
        unsafe { note(calls, format!("{} {}", severity.0, text(message))) }
    }
    let (client, calls) = (client("use_logger")?, Calls::default());
    let methods = ILogger_Methods { log: Some(log), drop: Some(note_drop), ..Default::default() };
    // SAFETY: the data outlives the logger, which C++ deletes.
    client(unsafe { ILogger_new(&methods, as_data(&calls)) }.cast());
    assert_eq!(calls.take(), ["2 from C++", "drop"]);
    Ok(())
}

fn an_allocator_is_cast_and_falls_back_on_a_sibling() -> Outcome {
    unsafe extern "C" fn allocate(
        calls: *mut c_void,
        size: u64,
        alignment: u64,
        flags: u32,
        stream: cudaStream_t,
    ) -> *mut c_void {
        // SAFETY: it is the data given below.
        unsafe { note(calls, format!("{size} {alignment} {flags} {stream:?}")) };
        ptr::without_provenance_mut(0x4000)
    }
    let (client, calls) = (client("use_allocator")?, Calls::default());
    let methods = IGpuAsyncAllocator_Methods {
        allocateAsync: Some(allocate),
        drop: Some(note_drop),
        ..Default::default()
    };
    let methods = with_uncalled!(methods, deallocateAsync);
    // SAFETY: the data outlives the allocator, which C++ deletes.
    client(unsafe { IGpuAsyncAllocator_new(&methods, as_data(&calls)) }.cast());
    assert_eq!(calls.take(), ["1099511627776 256 1 0x0", "drop"]);
    Ok(())
}

fn a_plugins_capability_is_cast_and_destroyed_in_place() -> Outcome {
    let (client, calls) = (client("use_capability")?, Calls::default());
    let methods = IPluginV3OneBuild_Methods {
        getNbOutputs: Some(three),
        drop: Some(note_drop),
        ..Default::default()
    };
    let methods = with_uncalled! { methods, configurePlugin, getOutputDataTypes, getOutputShapes, supportsFormatCombination };
    // SAFETY: the data outlives the capability, which C++ destroys.
    client(unsafe { IPluginV3OneBuild_new(&methods, as_data(&calls)) }.cast());
    assert_eq!(calls.take(), ["drop"]);
    Ok(())
}

fn an_old_plugin_has_the_methods_that_cpp_seals() -> Outcome {
    let (client, calls) = (client("use_old_plugin")?, Calls::default());
    let methods = IPluginV2DynamicExt_Methods {
        getNbOutputs: Some(three),
        drop: Some(note_drop),
        ..Default::default()
    };
    let methods = with_uncalled! {
        methods, clone, getOutputDimensions, supportsFormatCombination, configurePlugin, getWorkspaceSize,
        enqueue, getOutputDataType, getPluginType, getPluginVersion, initialize, terminate,
        getSerializationSize, serialize, destroy, setPluginNamespace, getPluginNamespace
    };
    // SAFETY: the data outlives the plugin, whose destructor C++ can't call.
    unsafe {
        let plugin = IPluginV2DynamicExt_new(&methods, as_data(&calls));
        client(plugin.cast());
        IPluginV2DynamicExt_delete(plugin);
    }
    assert_eq!(calls.take(), ["drop"]);
    Ok(())
}
