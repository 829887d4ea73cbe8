//! A V3 plugin and its creator, written in Rust. The plugin repeats its input `outputs` times.

use std::{
    ffi::{c_char, c_void},
    ptr, slice,
    sync::atomic::{AtomicUsize, Ordering},
};

use tensorrt_sys::*;

use crate::{
    Inapplicable, Outcome,
    handles::{Owned, text},
    model::{Log, data},
};

crate::tests![a_creator_is_registered_found_again_and_makes_its_plugin];

static DROPPED: AtomicUsize = AtomicUsize::new(0);

/// C++ has one class with several bases. Here each capability is an object that the plugin owns.
struct Plugin {
    core: Owned<IPluginV3OneCore>,
    build: Owned<IPluginV3OneBuild>,
    outputs: i32,
}

extern "C" fn name(_: *mut c_void) -> *const c_char {
    c"Repeat".as_ptr()
}

extern "C" fn version(_: *mut c_void) -> *const c_char {
    c"1".as_ptr()
}

extern "C" fn namespace(_: *mut c_void) -> *const c_char {
    c"mlfind".as_ptr()
}

/// The build capability's data is the number itself.
extern "C" fn outputs(count: *mut c_void) -> i32 {
    count.addr().try_into().unwrap()
}

extern "C" fn configure(
    _: *mut c_void,
    _: *const DynamicPluginTensorDesc,
    _: i32,
    _: *const DynamicPluginTensorDesc,
    _: i32,
) -> i32 {
    0
}

unsafe extern "C" fn types(
    _: *mut c_void,
    outputs: *mut DataType,
    count: i32,
    inputs: *const DataType,
    _: i32,
) -> i32 {
    // SAFETY: there are that many outputs, and one input.
    unsafe { slice::from_raw_parts_mut(outputs, count.try_into().unwrap()).fill(*inputs) };
    0
}

unsafe extern "C" fn shapes(
    _: *mut c_void,
    inputs: *const DimsExprs,
    _: i32,
    _: *const DimsExprs,
    _: i32,
    outputs: *mut DimsExprs,
    count: i32,
    _: *mut IExprBuilder,
) -> i32 {
    // SAFETY: there are that many outputs, and one input.
    unsafe { slice::from_raw_parts_mut(outputs, count.try_into().unwrap()).fill(*inputs) };
    0
}

unsafe extern "C" fn supports(
    _: *mut c_void,
    position: i32,
    tensors: *const DynamicPluginTensorDesc,
    _: i32,
    _: i32,
) -> bool {
    // SAFETY: the position is within the array.
    unsafe { (*tensors.offset(position as isize)).desc.format == TensorFormat::kLINEAR }
}

unsafe extern "C" fn capability(
    plugin: *mut c_void,
    kind: PluginCapabilityType,
) -> *mut IPluginCapability {
    // SAFETY: it is the data that `new_plugin` gave, and its capabilities are live.
    unsafe {
        let plugin = data::<Plugin>(plugin);
        match kind {
            PluginCapabilityType::kCORE => IPluginV3OneCore_as_IPluginCapability(plugin.core.get()),
            PluginCapabilityType::kBUILD => {
                IPluginV3OneBuild_as_IPluginCapability(plugin.build.get())
            }
            _ => ptr::null_mut(),
        }
    }
}

unsafe extern "C" fn clone(plugin: *mut c_void) -> *mut IPluginV3 {
    // SAFETY: it is the data that `new_plugin` gave.
    new_plugin(unsafe { data::<Plugin>(plugin) }.outputs)
}

unsafe extern "C" fn drop_plugin(plugin: *mut c_void) {
    // SAFETY: it is the box that `new_plugin` gave, and this is its last use.
    drop(unsafe { Box::from_raw(plugin.cast::<Plugin>()) });
    DROPPED.fetch_add(1, Ordering::Relaxed);
}

fn new_plugin(count: i32) -> *mut IPluginV3 {
    let core = IPluginV3OneCore_Methods {
        getPluginName: Some(name),
        getPluginVersion: Some(version),
        getPluginNamespace: Some(namespace),
        ..Default::default()
    };
    let build = IPluginV3OneBuild_Methods {
        configurePlugin: Some(configure),
        getOutputDataTypes: Some(types),
        getOutputShapes: Some(shapes),
        supportsFormatCombination: Some(supports),
        getNbOutputs: Some(outputs),
        ..Default::default()
    };
    let methods = IPluginV3_Methods {
        getCapabilityInterface: Some(capability),
        clone: Some(clone),
        drop: Some(drop_plugin),
        ..Default::default()
    };
    let count_as_data = ptr::without_provenance_mut(count.try_into().unwrap());
    // SAFETY: each object gets the data that its functions take.
    unsafe {
        let plugin = Plugin {
            core: Owned::new(IPluginV3OneCore_new(&core, ptr::null_mut()), IPluginV3OneCore_delete)
                .unwrap(),
            build: Owned::new(
                IPluginV3OneBuild_new(&build, count_as_data),
                IPluginV3OneBuild_delete,
            )
            .unwrap(),
            outputs: count,
        };
        IPluginV3_new(&methods, Box::into_raw(Box::new(plugin)).cast())
    }
}

unsafe extern "C" fn create(
    _: *mut c_void,
    _: *const c_char,
    fields: *const PluginFieldCollection,
    _: TensorRTPhase,
) -> *mut IPluginV3 {
    // SAFETY: the one field is the one that `field_names` declares.
    new_plugin(unsafe { *(*(*fields).fields).data.cast() })
}

/// The creator's data is the collection.
extern "C" fn field_names(fields: *mut c_void) -> *const PluginFieldCollection {
    fields.cast()
}

fn a_creator_is_registered_found_again_and_makes_its_plugin() -> Outcome {
    let count = 3;
    let field = PluginField {
        name: c"outputs".as_ptr(),
        data: (&raw const count).cast(),
        type_: PluginFieldType::kINT32,
        length: 1,
    };
    let mut fields = PluginFieldCollection { nbFields: 1, fields: &field };
    let methods = IPluginCreatorV3One_Methods {
        createPlugin: Some(create),
        getFieldNames: Some(field_names),
        getPluginName: Some(name),
        getPluginVersion: Some(version),
        getPluginNamespace: Some(namespace),
        ..Default::default()
    };
    // SAFETY: the creator is deregistered before it and its data are dropped. A downcast is checked
    // before its use, and each array has the length that is given with it.
    unsafe {
        let registry = getPluginRegistry();
        if registry.is_null() {
            let file = load().unwrap().path().to_string_lossy();
            assert!(file.contains("dispatch"), "{}", Log::shared().errors());
            return Err(Inapplicable("the dispatch library has no registry of its own"));
        }
        let creator = IPluginCreatorV3One_new(&methods, (&raw mut fields).cast());
        let creator = Owned::new(creator, IPluginCreatorV3One_delete).unwrap();
        let ours = IPluginCreatorV3One_as_IPluginCreatorInterface(creator.get());
        let find = || {
            IPluginRegistry_getCreator(
                registry,
                c"Repeat".as_ptr(),
                c"1".as_ptr(),
                c"mlfind".as_ptr(),
            )
        };
        assert!(IPluginRegistry_registerCreator(registry, ours, c"mlfind".as_ptr()));
        let found = find();
        assert!(IPluginRegistry_deregisterCreator(registry, ours));
        assert_eq!((found, find()), (ours, ptr::null_mut()));

        assert!(IPluginCreatorInterface_as_IPluginCreator(found).is_null());
        let found = IPluginCreatorInterface_as_IPluginCreatorV3One(found);
        assert_eq!(found, creator.get());
        let fields = IPluginCreatorV3One_getFieldNames(found);
        let made = IPluginCreatorV3One_createPlugin(
            found,
            c"layer".as_ptr(),
            fields,
            TensorRTPhase::kBUILD,
        );
        let plugin = Owned::new(IPluginV3_clone(made), IPluginV3_delete).unwrap();
        IPluginV3_delete(made);

        let core = IPluginV3_getCapabilityInterface(plugin.get(), PluginCapabilityType::kCORE);
        assert!(IPluginCapability_as_IPluginV3OneBuild(core).is_null());
        assert_eq!(
            text(IPluginV3OneCore_getPluginName(IPluginCapability_as_IPluginV3OneCore(core))),
            "Repeat"
        );
        let build = IPluginV3_getCapabilityInterface(plugin.get(), PluginCapabilityType::kBUILD);
        let build = IPluginCapability_as_IPluginV3OneBuild(build);
        assert_eq!(IPluginV3OneBuild_getNbOutputs(build), count);
        let mut types = [DataType::kFLOAT; 3];
        assert_eq!(
            IPluginV3OneBuild_getOutputDataTypes(build, types.as_mut_ptr(), 3, &DataType::kBF16, 1),
            0
        );
        assert_eq!(types, [DataType::kBF16; 3]);
        assert_eq!(
            IPluginV3OneBuild_getFormatCombinationLimit(build),
            IPluginV3OneBuild_kDEFAULT_FORMAT_COMBINATION_LIMIT
        );
    }
    assert_eq!(DROPPED.load(Ordering::Relaxed), 2);
    Ok(())
}
