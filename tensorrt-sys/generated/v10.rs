// Written by `ci/generate`. Don't edit.
// SDK version: 10.16.0.72

/// The C++ class `nvinfer1::v_1_0::IErrorRecorder`. Declared in `NvInferRuntimeBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_error_recorder.html).
///
/// After a cast, it also has the methods of [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IErrorRecorder_getInterfaceInfo`]
/// - [`IErrorRecorder_getNbErrors`]
/// - [`IErrorRecorder_getErrorCode`]
/// - [`IErrorRecorder_getErrorDesc`]
/// - [`IErrorRecorder_hasOverflowed`]
/// - [`IErrorRecorder_clear`]
/// - [`IErrorRecorder_reportError`]
/// - [`IErrorRecorder_incRefCount`]
/// - [`IErrorRecorder_decRefCount`]
/// - [`IErrorRecorder_delete`]
/// - [`IErrorRecorder_new`]
///
/// # Casts
///
/// - [`IErrorRecorder_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
pub struct IErrorRecorder {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IVersionedInterface`. Declared in `NvInferRuntimeBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_versioned_interface.html).
///
/// # Methods
///
/// - [`IVersionedInterface_getAPILanguage`]
/// - [`IVersionedInterface_getInterfaceInfo`]
/// - [`IVersionedInterface_delete`]
#[repr(C)]
#[derive(Debug)]
pub struct IVersionedInterface {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IPluginCapability`. Declared in `NvInferPluginBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_capability.html).
///
/// After a cast, it also has the methods of [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IPluginCapability_delete`]
///
/// # Casts
///
/// - [`IPluginCapability_as_IVersionedInterface`]
/// - [`IPluginCapability_as_IPluginV3OneCore`]
/// - [`IPluginCapability_as_IPluginV3OneBuild`]
/// - [`IPluginCapability_as_IPluginV3OneRuntime`]
/// - [`IPluginCapability_as_IPluginV3OneBuildV2`]
#[repr(C)]
#[derive(Debug)]
pub struct IPluginCapability {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IPluginResource`. Declared in `NvInferPluginBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_resource.html).
///
/// After a cast, it also has the methods of [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IPluginResource_getInterfaceInfo`]
/// - [`IPluginResource_release`]
/// - [`IPluginResource_clone`]
/// - [`IPluginResource_delete`]
/// - [`IPluginResource_new`]
///
/// # Casts
///
/// - [`IPluginResource_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
pub struct IPluginResource {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IPluginCreatorInterface`. Declared in `NvInferPluginBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator_interface.html).
///
/// After a cast, it also has the methods of [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IPluginCreatorInterface_delete`]
///
/// # Casts
///
/// - [`IPluginCreatorInterface_as_IVersionedInterface`]
/// - [`IPluginCreatorInterface_as_IPluginCreator`]
/// - [`IPluginCreatorInterface_as_IPluginCreatorV3One`]
#[repr(C)]
#[derive(Debug)]
pub struct IPluginCreatorInterface {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IPluginV3`. Declared in `NvInferPluginBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3.html).
///
/// After a cast, it also has the methods of [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IPluginV3_getInterfaceInfo`]
/// - [`IPluginV3_getCapabilityInterface`]
/// - [`IPluginV3_clone`]
/// - [`IPluginV3_delete`]
/// - [`IPluginV3_new`]
///
/// # Casts
///
/// - [`IPluginV3_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
pub struct IPluginV3 {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IGpuAllocator`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_gpu_allocator.html).
///
/// After a cast, it also has the methods of [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IGpuAllocator_allocate`]
/// - [`IGpuAllocator_reallocate`]
/// - [`IGpuAllocator_deallocate`]
/// - [`IGpuAllocator_allocateAsync`]
/// - [`IGpuAllocator_deallocateAsync`]
/// - [`IGpuAllocator_getInterfaceInfo`]
/// - [`IGpuAllocator_delete`]
/// - [`IGpuAllocator_new`]
///
/// # Casts
///
/// - [`IGpuAllocator_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
pub struct IGpuAllocator {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IPluginV2`. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2.html).
///
/// # Methods
///
/// - [`IPluginV2_getTensorRTVersion`]
/// - [`IPluginV2_getPluginType`]
/// - [`IPluginV2_getPluginVersion`]
/// - [`IPluginV2_getNbOutputs`]
/// - [`IPluginV2_getOutputDimensions`]
/// - [`IPluginV2_supportsFormat`]
/// - [`IPluginV2_configureWithFormat`]
/// - [`IPluginV2_initialize`]
/// - [`IPluginV2_terminate`]
/// - [`IPluginV2_getWorkspaceSize`]
/// - [`IPluginV2_enqueue`]
/// - [`IPluginV2_getSerializationSize`]
/// - [`IPluginV2_serialize`]
/// - [`IPluginV2_destroy`]
/// - [`IPluginV2_clone`]
/// - [`IPluginV2_setPluginNamespace`]
/// - [`IPluginV2_getPluginNamespace`]
/// - [`IPluginV2_delete`]
/// - [`IPluginV2_new`]
#[repr(C)]
#[derive(Debug)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct IPluginV2 {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct CUstream_st {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IPluginV2Ext`. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_ext.html).
///
/// After a cast, it also has the methods of [`IPluginV2`].
///
/// # Methods
///
/// - [`IPluginV2Ext_getOutputDataType`]
/// - [`IPluginV2Ext_isOutputBroadcastAcrossBatch`]
/// - [`IPluginV2Ext_canBroadcastInputAcrossBatch`]
/// - [`IPluginV2Ext_configurePlugin`]
/// - [`IPluginV2Ext_attachToContext`]
/// - [`IPluginV2Ext_detachFromContext`]
/// - [`IPluginV2Ext_clone`]
/// - [`IPluginV2Ext_delete`]
/// - [`IPluginV2Ext_new`]
///
/// # Casts
///
/// - [`IPluginV2Ext_as_IPluginV2`]
#[repr(C)]
#[derive(Debug)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct IPluginV2Ext {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct cudnnContext {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct cublasContext {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IPluginV2IOExt`. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_i_o_ext.html).
///
/// After a cast, it also has the methods of [`IPluginV2Ext`] and [`IPluginV2`].
///
/// # Methods
///
/// - [`IPluginV2IOExt_configurePlugin`]
/// - [`IPluginV2IOExt_supportsFormatCombination`]
/// - [`IPluginV2IOExt_delete`]
/// - [`IPluginV2IOExt_new`]
///
/// # Casts
///
/// - [`IPluginV2IOExt_as_IPluginV2Ext`]
/// - [`IPluginV2IOExt_as_IPluginV2`]
#[repr(C)]
#[derive(Debug)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct IPluginV2IOExt {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IPluginCreator`. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator.html).
///
/// After a cast, it also has the methods of [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IPluginCreator_getPluginName`]
/// - [`IPluginCreator_getPluginVersion`]
/// - [`IPluginCreator_getFieldNames`]
/// - [`IPluginCreator_createPlugin`]
/// - [`IPluginCreator_deserializePlugin`]
/// - [`IPluginCreator_setPluginNamespace`]
/// - [`IPluginCreator_getPluginNamespace`]
/// - [`IPluginCreator_getInterfaceInfo`]
/// - [`IPluginCreator_delete`]
/// - [`IPluginCreator_new`]
///
/// # Casts
///
/// - [`IPluginCreator_as_IPluginCreatorInterface`]
/// - [`IPluginCreator_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct IPluginCreator {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IPluginRegistry`. Declared in `NvInferRuntimeCommon.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_registry.html).
///
/// # Methods
///
/// - [`IPluginRegistry_registerCreator_IPluginCreator`]
/// - [`IPluginRegistry_getPluginCreatorList`]
/// - [`IPluginRegistry_getPluginCreator`]
/// - [`IPluginRegistry_setErrorRecorder`]
/// - [`IPluginRegistry_getErrorRecorder`]
/// - [`IPluginRegistry_deregisterCreator_IPluginCreator`]
/// - [`IPluginRegistry_isParentSearchEnabled`]
/// - [`IPluginRegistry_setParentSearchEnabled`]
/// - [`IPluginRegistry_loadLibrary`]
/// - [`IPluginRegistry_deregisterLibrary`]
/// - [`IPluginRegistry_registerCreator`]
/// - [`IPluginRegistry_getAllCreators`]
/// - [`IPluginRegistry_getCreator`]
/// - [`IPluginRegistry_deregisterCreator`]
/// - [`IPluginRegistry_acquirePluginResource`]
/// - [`IPluginRegistry_releasePluginResource`]
/// - [`IPluginRegistry_getAllCreatorsRecursive`]
#[repr(C)]
#[derive(Debug)]
pub struct IPluginRegistry {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IProgressMonitor`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_progress_monitor.html).
///
/// After a cast, it also has the methods of [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IProgressMonitor_getInterfaceInfo`]
/// - [`IProgressMonitor_phaseStart`]
/// - [`IProgressMonitor_stepComplete`]
/// - [`IProgressMonitor_phaseFinish`]
/// - [`IProgressMonitor_delete`]
/// - [`IProgressMonitor_new`]
///
/// # Casts
///
/// - [`IProgressMonitor_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
pub struct IProgressMonitor {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IAlgorithmSelector`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_algorithm_selector.html).
///
/// After a cast, it also has the methods of [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IAlgorithmSelector_getInterfaceInfo`]
/// - [`IAlgorithmSelector_selectAlgorithms`]
/// - [`IAlgorithmSelector_reportAlgorithms`]
/// - [`IAlgorithmSelector_delete`]
/// - [`IAlgorithmSelector_new`]
///
/// # Casts
///
/// - [`IAlgorithmSelector_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct IAlgorithmSelector {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IProfiler`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_profiler.html).
///
/// # Methods
///
/// - [`IProfiler_reportLayerTime`]
/// - [`IProfiler_delete`]
/// - [`IProfiler_new`]
#[repr(C)]
#[derive(Debug)]
pub struct IProfiler {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IOutputAllocator`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_output_allocator.html).
///
/// After a cast, it also has the methods of [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IOutputAllocator_getInterfaceInfo`]
/// - [`IOutputAllocator_reallocateOutput`]
/// - [`IOutputAllocator_reallocateOutputAsync`]
/// - [`IOutputAllocator_notifyShape`]
/// - [`IOutputAllocator_delete`]
/// - [`IOutputAllocator_new`]
///
/// # Casts
///
/// - [`IOutputAllocator_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
pub struct IOutputAllocator {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IDebugListener`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_debug_listener.html).
///
/// After a cast, it also has the methods of [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IDebugListener_getInterfaceInfo`]
/// - [`IDebugListener_processDebugTensor`]
/// - [`IDebugListener_delete`]
/// - [`IDebugListener_new`]
///
/// # Casts
///
/// - [`IDebugListener_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
pub struct IDebugListener {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IStreamReader`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_stream_reader.html).
///
/// After a cast, it also has the methods of [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IStreamReader_getInterfaceInfo`]
/// - [`IStreamReader_read`]
/// - [`IStreamReader_delete`]
/// - [`IStreamReader_new`]
///
/// # Casts
///
/// - [`IStreamReader_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
pub struct IStreamReader {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IStreamWriter`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_stream_writer.html).
///
/// After a cast, it also has the methods of [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IStreamWriter_getInterfaceInfo`]
/// - [`IStreamWriter_write`]
/// - [`IStreamWriter_delete`]
/// - [`IStreamWriter_new`]
///
/// # Casts
///
/// - [`IStreamWriter_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
pub struct IStreamWriter {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IStreamReaderV2`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_stream_reader_v2.html).
///
/// After a cast, it also has the methods of [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IStreamReaderV2_getInterfaceInfo`]
/// - [`IStreamReaderV2_read`]
/// - [`IStreamReaderV2_seek`]
/// - [`IStreamReaderV2_delete`]
/// - [`IStreamReaderV2_new`]
///
/// # Casts
///
/// - [`IStreamReaderV2_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
pub struct IStreamReaderV2 {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::INoCopy`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_no_copy.html).
#[repr(C)]
#[derive(Debug)]
pub struct INoCopy {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IHostMemory`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_host_memory.html).
///
/// # Methods
///
/// - [`IHostMemory_data`]
/// - [`IHostMemory_size`]
/// - [`IHostMemory_type`]
/// - [`IHostMemory_delete`]
#[repr(C)]
#[derive(Debug)]
pub struct IHostMemory {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IDimensionExpr`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dimension_expr.html).
///
/// # Methods
///
/// - [`IDimensionExpr_isConstant`]
/// - [`IDimensionExpr_getConstantValue`]
/// - [`IDimensionExpr_isSizeTensor`]
#[repr(C)]
#[derive(Debug)]
pub struct IDimensionExpr {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IExprBuilder`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_expr_builder.html).
///
/// # Methods
///
/// - [`IExprBuilder_constant`]
/// - [`IExprBuilder_operation`]
/// - [`IExprBuilder_declareSizeTensor`]
#[repr(C)]
#[derive(Debug)]
pub struct IExprBuilder {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IPluginV2DynamicExt`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_dynamic_ext.html).
///
/// After a cast, it also has the methods of [`IPluginV2Ext`] and [`IPluginV2`].
///
/// # Methods
///
/// - [`IPluginV2DynamicExt_clone`]
/// - [`IPluginV2DynamicExt_getOutputDimensions`]
/// - [`IPluginV2DynamicExt_supportsFormatCombination`]
/// - [`IPluginV2DynamicExt_configurePlugin`]
/// - [`IPluginV2DynamicExt_getWorkspaceSize`]
/// - [`IPluginV2DynamicExt_enqueue`]
/// - [`IPluginV2DynamicExt_delete`]
/// - [`IPluginV2DynamicExt_new`]
///
/// # Casts
///
/// - [`IPluginV2DynamicExt_as_IPluginV2Ext`]
/// - [`IPluginV2DynamicExt_as_IPluginV2`]
#[repr(C)]
#[derive(Debug)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct IPluginV2DynamicExt {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IPluginResourceContext`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_resource_context.html).
///
/// # Methods
///
/// - [`IPluginResourceContext_getGpuAllocator`]
/// - [`IPluginResourceContext_getErrorRecorder`]
/// - [`IPluginResourceContext_delete`]
/// - [`IPluginResourceContext_new`]
#[repr(C)]
#[derive(Debug)]
pub struct IPluginResourceContext {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IPluginV3OneCore`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_core.html).
///
/// After a cast, it also has the methods of [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IPluginV3OneCore_getInterfaceInfo`]
/// - [`IPluginV3OneCore_getPluginName`]
/// - [`IPluginV3OneCore_getPluginVersion`]
/// - [`IPluginV3OneCore_getPluginNamespace`]
/// - [`IPluginV3OneCore_delete`]
/// - [`IPluginV3OneCore_new`]
///
/// # Casts
///
/// - [`IPluginV3OneCore_as_IPluginCapability`]
/// - [`IPluginV3OneCore_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
pub struct IPluginV3OneCore {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IPluginV3OneBuild`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_build.html).
///
/// After a cast, it also has the methods of [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IPluginV3OneBuild_getInterfaceInfo`]
/// - [`IPluginV3OneBuild_configurePlugin`]
/// - [`IPluginV3OneBuild_getOutputDataTypes`]
/// - [`IPluginV3OneBuild_getOutputShapes`]
/// - [`IPluginV3OneBuild_supportsFormatCombination`]
/// - [`IPluginV3OneBuild_getNbOutputs`]
/// - [`IPluginV3OneBuild_getWorkspaceSize`]
/// - [`IPluginV3OneBuild_getValidTactics`]
/// - [`IPluginV3OneBuild_getNbTactics`]
/// - [`IPluginV3OneBuild_getTimingCacheID`]
/// - [`IPluginV3OneBuild_getFormatCombinationLimit`]
/// - [`IPluginV3OneBuild_getMetadataString`]
/// - [`IPluginV3OneBuild_delete`]
/// - [`IPluginV3OneBuild_new`]
///
/// # Casts
///
/// - [`IPluginV3OneBuild_as_IPluginCapability`]
/// - [`IPluginV3OneBuild_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
pub struct IPluginV3OneBuild {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IPluginV3OneRuntime`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_runtime.html).
///
/// After a cast, it also has the methods of [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IPluginV3OneRuntime_getInterfaceInfo`]
/// - [`IPluginV3OneRuntime_setTactic`]
/// - [`IPluginV3OneRuntime_onShapeChange`]
/// - [`IPluginV3OneRuntime_enqueue`]
/// - [`IPluginV3OneRuntime_attachToContext`]
/// - [`IPluginV3OneRuntime_getFieldsToSerialize`]
/// - [`IPluginV3OneRuntime_delete`]
/// - [`IPluginV3OneRuntime_new`]
///
/// # Casts
///
/// - [`IPluginV3OneRuntime_as_IPluginCapability`]
/// - [`IPluginV3OneRuntime_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
pub struct IPluginV3OneRuntime {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_2_0::IPluginV3OneBuild`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__2__0_1_1_i_plugin_v3_one_build.html).
///
/// After a cast, it also has the methods of [`IPluginV3OneBuild`] and [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IPluginV3OneBuildV2_getInterfaceInfo`]
/// - [`IPluginV3OneBuildV2_getAliasedInput`]
/// - [`IPluginV3OneBuildV2_delete`]
/// - [`IPluginV3OneBuildV2_new`]
///
/// # Casts
///
/// - [`IPluginV3OneBuildV2_as_IPluginV3OneBuild`]
/// - [`IPluginV3OneBuildV2_as_IPluginCapability`]
/// - [`IPluginV3OneBuildV2_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
pub struct IPluginV3OneBuildV2 {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::ILogger`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_logger.html).
///
/// # Methods
///
/// - [`ILogger_log`]
/// - [`ILogger_delete`]
/// - [`ILogger_new`]
#[repr(C)]
#[derive(Debug)]
pub struct ILogger {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IRuntime`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
///
/// # Methods
///
/// - [`IRuntime_setDLACore`]
/// - [`IRuntime_getDLACore`]
/// - [`IRuntime_getNbDLACores`]
/// - [`IRuntime_setGpuAllocator`]
/// - [`IRuntime_setErrorRecorder`]
/// - [`IRuntime_getErrorRecorder`]
/// - [`IRuntime_deserializeCudaEngine`]
/// - [`IRuntime_deserializeCudaEngine_IStreamReader`]
/// - [`IRuntime_deserializeCudaEngine_IStreamReaderV2`]
/// - [`IRuntime_getLogger`]
/// - [`IRuntime_setMaxThreads`]
/// - [`IRuntime_getMaxThreads`]
/// - [`IRuntime_setTemporaryDirectory`]
/// - [`IRuntime_getTemporaryDirectory`]
/// - [`IRuntime_setTempfileControlFlags`]
/// - [`IRuntime_getTempfileControlFlags`]
/// - [`IRuntime_getPluginRegistry`]
/// - [`IRuntime_loadRuntime`]
/// - [`IRuntime_setEngineHostCodeAllowed`]
/// - [`IRuntime_getEngineHostCodeAllowed`]
/// - [`IRuntime_delete`]
#[repr(C)]
#[derive(Debug)]
pub struct IRuntime {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::ICudaEngine`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
///
/// # Methods
///
/// - [`ICudaEngine_getTensorShape`]
/// - [`ICudaEngine_getTensorDataType`]
/// - [`ICudaEngine_getNbLayers`]
/// - [`ICudaEngine_serialize`]
/// - [`ICudaEngine_createExecutionContext`]
/// - [`ICudaEngine_getTensorLocation`]
/// - [`ICudaEngine_isShapeInferenceIO`]
/// - [`ICudaEngine_getTensorIOMode`]
/// - [`ICudaEngine_getAliasedInputTensor`]
/// - [`ICudaEngine_createExecutionContextWithoutDeviceMemory`]
/// - [`ICudaEngine_createExecutionContext_IRuntimeConfig`]
/// - [`ICudaEngine_createRuntimeConfig`]
/// - [`ICudaEngine_getDeviceMemorySize`]
/// - [`ICudaEngine_getDeviceMemorySizeForProfile`]
/// - [`ICudaEngine_getDeviceMemorySizeV2`]
/// - [`ICudaEngine_getDeviceMemorySizeForProfileV2`]
/// - [`ICudaEngine_isRefittable`]
/// - [`ICudaEngine_getTensorBytesPerComponent`]
/// - [`ICudaEngine_getTensorBytesPerComponent_profileIndex`]
/// - [`ICudaEngine_getTensorComponentsPerElement`]
/// - [`ICudaEngine_getTensorComponentsPerElement_profileIndex`]
/// - [`ICudaEngine_getTensorFormat`]
/// - [`ICudaEngine_getTensorFormat_profileIndex`]
/// - [`ICudaEngine_getTensorFormatDesc`]
/// - [`ICudaEngine_getTensorFormatDesc_profileIndex`]
/// - [`ICudaEngine_getTensorVectorizedDim`]
/// - [`ICudaEngine_getTensorVectorizedDim_profileIndex`]
/// - [`ICudaEngine_getName`]
/// - [`ICudaEngine_getNbOptimizationProfiles`]
/// - [`ICudaEngine_getProfileShape`]
/// - [`ICudaEngine_getProfileTensorValues`]
/// - [`ICudaEngine_getEngineCapability`]
/// - [`ICudaEngine_setErrorRecorder`]
/// - [`ICudaEngine_getErrorRecorder`]
/// - [`ICudaEngine_hasImplicitBatchDimension`]
/// - [`ICudaEngine_getTacticSources`]
/// - [`ICudaEngine_getProfilingVerbosity`]
/// - [`ICudaEngine_createEngineInspector`]
/// - [`ICudaEngine_getNbIOTensors`]
/// - [`ICudaEngine_getIOTensorName`]
/// - [`ICudaEngine_getHardwareCompatibilityLevel`]
/// - [`ICudaEngine_getNbAuxStreams`]
/// - [`ICudaEngine_createSerializationConfig`]
/// - [`ICudaEngine_serializeWithConfig`]
/// - [`ICudaEngine_setWeightStreamingBudget`]
/// - [`ICudaEngine_getWeightStreamingBudget`]
/// - [`ICudaEngine_getMinimumWeightStreamingBudget`]
/// - [`ICudaEngine_getStreamableWeightsSize`]
/// - [`ICudaEngine_setWeightStreamingBudgetV2`]
/// - [`ICudaEngine_getWeightStreamingBudgetV2`]
/// - [`ICudaEngine_getWeightStreamingAutomaticBudget`]
/// - [`ICudaEngine_getWeightStreamingScratchMemorySize`]
/// - [`ICudaEngine_isDebugTensor`]
/// - [`ICudaEngine_getProfileTensorValuesV2`]
/// - [`ICudaEngine_getEngineStat`]
/// - [`ICudaEngine_delete`]
#[repr(C)]
#[derive(Debug)]
pub struct ICudaEngine {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IRefitter`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
///
/// # Methods
///
/// - [`IRefitter_setWeights`]
/// - [`IRefitter_refitCudaEngine`]
/// - [`IRefitter_getMissing`]
/// - [`IRefitter_getAll`]
/// - [`IRefitter_setDynamicRange`]
/// - [`IRefitter_getDynamicRangeMin`]
/// - [`IRefitter_getDynamicRangeMax`]
/// - [`IRefitter_getTensorsWithDynamicRange`]
/// - [`IRefitter_setErrorRecorder`]
/// - [`IRefitter_getErrorRecorder`]
/// - [`IRefitter_setNamedWeights`]
/// - [`IRefitter_getMissingWeights`]
/// - [`IRefitter_getAllWeights`]
/// - [`IRefitter_getLogger`]
/// - [`IRefitter_setMaxThreads`]
/// - [`IRefitter_getMaxThreads`]
/// - [`IRefitter_setNamedWeights_location`]
/// - [`IRefitter_getNamedWeights`]
/// - [`IRefitter_getWeightsLocation`]
/// - [`IRefitter_unsetNamedWeights`]
/// - [`IRefitter_setWeightsValidation`]
/// - [`IRefitter_getWeightsValidation`]
/// - [`IRefitter_refitCudaEngineAsync`]
/// - [`IRefitter_getWeightsPrototype`]
/// - [`IRefitter_delete`]
#[repr(C)]
#[derive(Debug)]
pub struct IRefitter {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IOptimizationProfile`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_optimization_profile.html).
///
/// # Methods
///
/// - [`IOptimizationProfile_setDimensions`]
/// - [`IOptimizationProfile_getDimensions`]
/// - [`IOptimizationProfile_setShapeValues`]
/// - [`IOptimizationProfile_getNbShapeValues`]
/// - [`IOptimizationProfile_getShapeValues`]
/// - [`IOptimizationProfile_setExtraMemoryTarget`]
/// - [`IOptimizationProfile_getExtraMemoryTarget`]
/// - [`IOptimizationProfile_isValid`]
/// - [`IOptimizationProfile_setShapeValuesV2`]
/// - [`IOptimizationProfile_getShapeValuesV2`]
#[repr(C)]
#[derive(Debug)]
pub struct IOptimizationProfile {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::ISerializationConfig`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_serialization_config.html).
///
/// # Methods
///
/// - [`ISerializationConfig_setFlags`]
/// - [`ISerializationConfig_getFlags`]
/// - [`ISerializationConfig_clearFlag`]
/// - [`ISerializationConfig_setFlag`]
/// - [`ISerializationConfig_getFlag`]
/// - [`ISerializationConfig_delete`]
#[repr(C)]
#[derive(Debug)]
pub struct ISerializationConfig {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IRuntimeConfig`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime_config.html).
///
/// # Methods
///
/// - [`IRuntimeConfig_setExecutionContextAllocationStrategy`]
/// - [`IRuntimeConfig_getExecutionContextAllocationStrategy`]
/// - [`IRuntimeConfig_delete`]
#[repr(C)]
#[derive(Debug)]
pub struct IRuntimeConfig {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IExecutionContext`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
///
/// # Methods
///
/// - [`IExecutionContext_setDebugSync`]
/// - [`IExecutionContext_getDebugSync`]
/// - [`IExecutionContext_setProfiler`]
/// - [`IExecutionContext_getProfiler`]
/// - [`IExecutionContext_getEngine`]
/// - [`IExecutionContext_setName`]
/// - [`IExecutionContext_getName`]
/// - [`IExecutionContext_setDeviceMemory`]
/// - [`IExecutionContext_setDeviceMemoryV2`]
/// - [`IExecutionContext_getTensorStrides`]
/// - [`IExecutionContext_getOptimizationProfile`]
/// - [`IExecutionContext_setInputShape`]
/// - [`IExecutionContext_getTensorShape`]
/// - [`IExecutionContext_allInputDimensionsSpecified`]
/// - [`IExecutionContext_allInputShapesSpecified`]
/// - [`IExecutionContext_setErrorRecorder`]
/// - [`IExecutionContext_getErrorRecorder`]
/// - [`IExecutionContext_executeV2`]
/// - [`IExecutionContext_setOptimizationProfileAsync`]
/// - [`IExecutionContext_setEnqueueEmitsProfile`]
/// - [`IExecutionContext_getEnqueueEmitsProfile`]
/// - [`IExecutionContext_reportToProfiler`]
/// - [`IExecutionContext_setTensorAddress`]
/// - [`IExecutionContext_getTensorAddress`]
/// - [`IExecutionContext_setOutputTensorAddress`]
/// - [`IExecutionContext_setInputTensorAddress`]
/// - [`IExecutionContext_getOutputTensorAddress`]
/// - [`IExecutionContext_inferShapes`]
/// - [`IExecutionContext_updateDeviceMemorySizeForShapes`]
/// - [`IExecutionContext_setInputConsumedEvent`]
/// - [`IExecutionContext_getInputConsumedEvent`]
/// - [`IExecutionContext_setOutputAllocator`]
/// - [`IExecutionContext_getOutputAllocator`]
/// - [`IExecutionContext_getMaxOutputSize`]
/// - [`IExecutionContext_setTemporaryStorageAllocator`]
/// - [`IExecutionContext_getTemporaryStorageAllocator`]
/// - [`IExecutionContext_enqueueV3`]
/// - [`IExecutionContext_setPersistentCacheLimit`]
/// - [`IExecutionContext_getPersistentCacheLimit`]
/// - [`IExecutionContext_setNvtxVerbosity`]
/// - [`IExecutionContext_getNvtxVerbosity`]
/// - [`IExecutionContext_setAuxStreams`]
/// - [`IExecutionContext_setDebugListener`]
/// - [`IExecutionContext_getDebugListener`]
/// - [`IExecutionContext_setTensorDebugState`]
/// - [`IExecutionContext_getDebugState`]
/// - [`IExecutionContext_getRuntimeConfig`]
/// - [`IExecutionContext_setAllTensorsDebugState`]
/// - [`IExecutionContext_setUnfusedTensorsDebugState`]
/// - [`IExecutionContext_getUnfusedTensorsDebugState`]
/// - [`IExecutionContext_setCommunicator`]
/// - [`IExecutionContext_delete`]
#[repr(C)]
#[derive(Debug)]
pub struct IExecutionContext {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IEngineInspector`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_engine_inspector.html).
///
/// # Methods
///
/// - [`IEngineInspector_setExecutionContext`]
/// - [`IEngineInspector_getExecutionContext`]
/// - [`IEngineInspector_getLayerInformation`]
/// - [`IEngineInspector_getEngineInformation`]
/// - [`IEngineInspector_setErrorRecorder`]
/// - [`IEngineInspector_getErrorRecorder`]
/// - [`IEngineInspector_delete`]
#[repr(C)]
#[derive(Debug)]
pub struct IEngineInspector {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct CUevent_st {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::ILoggerFinder`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_logger_finder.html).
///
/// # Methods
///
/// - [`ILoggerFinder_findLogger`]
/// - [`ILoggerFinder_delete`]
/// - [`ILoggerFinder_new`]
#[repr(C)]
#[derive(Debug)]
pub struct ILoggerFinder {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IGpuAsyncAllocator`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_gpu_async_allocator.html).
///
/// After a cast, it also has the methods of [`IGpuAllocator`] and [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IGpuAsyncAllocator_allocateAsync`]
/// - [`IGpuAsyncAllocator_deallocateAsync`]
/// - [`IGpuAsyncAllocator_allocate`]
/// - [`IGpuAsyncAllocator_deallocate`]
/// - [`IGpuAsyncAllocator_getInterfaceInfo`]
/// - [`IGpuAsyncAllocator_delete`]
/// - [`IGpuAsyncAllocator_new`]
///
/// # Casts
///
/// - [`IGpuAsyncAllocator_as_IGpuAllocator`]
/// - [`IGpuAsyncAllocator_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
pub struct IGpuAsyncAllocator {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IPluginCreatorV3One`. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator_v3_one.html).
///
/// After a cast, it also has the methods of [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IPluginCreatorV3One_getInterfaceInfo`]
/// - [`IPluginCreatorV3One_createPlugin`]
/// - [`IPluginCreatorV3One_getFieldNames`]
/// - [`IPluginCreatorV3One_getPluginName`]
/// - [`IPluginCreatorV3One_getPluginVersion`]
/// - [`IPluginCreatorV3One_getPluginNamespace`]
/// - [`IPluginCreatorV3One_delete`]
/// - [`IPluginCreatorV3One_new`]
///
/// # Casts
///
/// - [`IPluginCreatorV3One_as_IPluginCreatorInterface`]
/// - [`IPluginCreatorV3One_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
pub struct IPluginCreatorV3One {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::ITensor`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
///
/// # Methods
///
/// - [`ITensor_setName`]
/// - [`ITensor_getName`]
/// - [`ITensor_setDimensions`]
/// - [`ITensor_getDimensions`]
/// - [`ITensor_setType`]
/// - [`ITensor_getType`]
/// - [`ITensor_setDynamicRange`]
/// - [`ITensor_isNetworkInput`]
/// - [`ITensor_isNetworkOutput`]
/// - [`ITensor_setBroadcastAcrossBatch`]
/// - [`ITensor_getBroadcastAcrossBatch`]
/// - [`ITensor_getLocation`]
/// - [`ITensor_setLocation`]
/// - [`ITensor_dynamicRangeIsSet`]
/// - [`ITensor_resetDynamicRange`]
/// - [`ITensor_getDynamicRangeMin`]
/// - [`ITensor_getDynamicRangeMax`]
/// - [`ITensor_setAllowedFormats`]
/// - [`ITensor_getAllowedFormats`]
/// - [`ITensor_isShapeTensor`]
/// - [`ITensor_isExecutionTensor`]
/// - [`ITensor_setDimensionName`]
/// - [`ITensor_getDimensionName`]
#[repr(C)]
#[derive(Debug)]
pub struct ITensor {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::ILayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
///
/// # Methods
///
/// - [`ILayer_getType`]
/// - [`ILayer_setName`]
/// - [`ILayer_getName`]
/// - [`ILayer_getNbInputs`]
/// - [`ILayer_getInput`]
/// - [`ILayer_getNbOutputs`]
/// - [`ILayer_getOutput`]
/// - [`ILayer_setInput`]
/// - [`ILayer_setPrecision`]
/// - [`ILayer_getPrecision`]
/// - [`ILayer_precisionIsSet`]
/// - [`ILayer_resetPrecision`]
/// - [`ILayer_setOutputType`]
/// - [`ILayer_getOutputType`]
/// - [`ILayer_outputTypeIsSet`]
/// - [`ILayer_resetOutputType`]
/// - [`ILayer_setMetadata`]
/// - [`ILayer_getMetadata`]
/// - [`ILayer_setNbRanks`]
/// - [`ILayer_getNbRanks`]
///
/// # Casts
///
/// - [`ILayer_as_IConvolutionLayer`]
/// - [`ILayer_as_IActivationLayer`]
/// - [`ILayer_as_IPoolingLayer`]
/// - [`ILayer_as_ILRNLayer`]
/// - [`ILayer_as_IScaleLayer`]
/// - [`ILayer_as_ISoftMaxLayer`]
/// - [`ILayer_as_IConcatenationLayer`]
/// - [`ILayer_as_IDeconvolutionLayer`]
/// - [`ILayer_as_IElementWiseLayer`]
/// - [`ILayer_as_IGatherLayer`]
/// - [`ILayer_as_IPluginV2Layer`]
/// - [`ILayer_as_IPluginV3Layer`]
/// - [`ILayer_as_IUnaryLayer`]
/// - [`ILayer_as_IReduceLayer`]
/// - [`ILayer_as_IPaddingLayer`]
/// - [`ILayer_as_IShuffleLayer`]
/// - [`ILayer_as_ISliceLayer`]
/// - [`ILayer_as_IShapeLayer`]
/// - [`ILayer_as_ITopKLayer`]
/// - [`ILayer_as_IMatrixMultiplyLayer`]
/// - [`ILayer_as_INonZeroLayer`]
/// - [`ILayer_as_IRaggedSoftMaxLayer`]
/// - [`ILayer_as_IIdentityLayer`]
/// - [`ILayer_as_ICastLayer`]
/// - [`ILayer_as_IConstantLayer`]
/// - [`ILayer_as_IParametricReLULayer`]
/// - [`ILayer_as_IResizeLayer`]
/// - [`ILayer_as_ILoopBoundaryLayer`]
/// - [`ILayer_as_IIfConditionalBoundaryLayer`]
/// - [`ILayer_as_IConditionLayer`]
/// - [`ILayer_as_IIfConditionalOutputLayer`]
/// - [`ILayer_as_IIfConditionalInputLayer`]
/// - [`ILayer_as_IRecurrenceLayer`]
/// - [`ILayer_as_ILoopOutputLayer`]
/// - [`ILayer_as_ITripLimitLayer`]
/// - [`ILayer_as_IIteratorLayer`]
/// - [`ILayer_as_ISelectLayer`]
/// - [`ILayer_as_IAssertionLayer`]
/// - [`ILayer_as_IFillLayer`]
/// - [`ILayer_as_IQuantizeLayer`]
/// - [`ILayer_as_IDequantizeLayer`]
/// - [`ILayer_as_IDynamicQuantizeLayer`]
/// - [`ILayer_as_IEinsumLayer`]
/// - [`ILayer_as_IScatterLayer`]
/// - [`ILayer_as_IOneHotLayer`]
/// - [`ILayer_as_IGridSampleLayer`]
/// - [`ILayer_as_INMSLayer`]
/// - [`ILayer_as_IReverseSequenceLayer`]
/// - [`ILayer_as_INormalizationLayer`]
/// - [`ILayer_as_ISqueezeLayer`]
/// - [`ILayer_as_IUnsqueezeLayer`]
/// - [`ILayer_as_ICumulativeLayer`]
/// - [`ILayer_as_IAttentionBoundaryLayer`]
/// - [`ILayer_as_IAttentionInputLayer`]
/// - [`ILayer_as_IAttentionOutputLayer`]
/// - [`ILayer_as_IRotaryEmbeddingLayer`]
/// - [`ILayer_as_IKVCacheUpdateLayer`]
/// - [`ILayer_as_IMoELayer`]
/// - [`ILayer_as_IDistCollectiveLayer`]
#[repr(C)]
#[derive(Debug)]
pub struct ILayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IConvolutionLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IConvolutionLayer_setNbOutputMaps`]
/// - [`IConvolutionLayer_getNbOutputMaps`]
/// - [`IConvolutionLayer_setNbGroups`]
/// - [`IConvolutionLayer_getNbGroups`]
/// - [`IConvolutionLayer_setKernelWeights`]
/// - [`IConvolutionLayer_getKernelWeights`]
/// - [`IConvolutionLayer_setBiasWeights`]
/// - [`IConvolutionLayer_getBiasWeights`]
/// - [`IConvolutionLayer_setPrePadding`]
/// - [`IConvolutionLayer_getPrePadding`]
/// - [`IConvolutionLayer_setPostPadding`]
/// - [`IConvolutionLayer_getPostPadding`]
/// - [`IConvolutionLayer_setPaddingMode`]
/// - [`IConvolutionLayer_getPaddingMode`]
/// - [`IConvolutionLayer_setKernelSizeNd`]
/// - [`IConvolutionLayer_getKernelSizeNd`]
/// - [`IConvolutionLayer_setStrideNd`]
/// - [`IConvolutionLayer_getStrideNd`]
/// - [`IConvolutionLayer_setPaddingNd`]
/// - [`IConvolutionLayer_getPaddingNd`]
/// - [`IConvolutionLayer_setDilationNd`]
/// - [`IConvolutionLayer_getDilationNd`]
///
/// # Casts
///
/// - [`IConvolutionLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IConvolutionLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IActivationLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_activation_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IActivationLayer_setActivationType`]
/// - [`IActivationLayer_getActivationType`]
/// - [`IActivationLayer_setAlpha`]
/// - [`IActivationLayer_setBeta`]
/// - [`IActivationLayer_getAlpha`]
/// - [`IActivationLayer_getBeta`]
///
/// # Casts
///
/// - [`IActivationLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IActivationLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IPoolingLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IPoolingLayer_setPoolingType`]
/// - [`IPoolingLayer_getPoolingType`]
/// - [`IPoolingLayer_setBlendFactor`]
/// - [`IPoolingLayer_getBlendFactor`]
/// - [`IPoolingLayer_setAverageCountExcludesPadding`]
/// - [`IPoolingLayer_getAverageCountExcludesPadding`]
/// - [`IPoolingLayer_setPrePadding`]
/// - [`IPoolingLayer_getPrePadding`]
/// - [`IPoolingLayer_setPostPadding`]
/// - [`IPoolingLayer_getPostPadding`]
/// - [`IPoolingLayer_setPaddingMode`]
/// - [`IPoolingLayer_getPaddingMode`]
/// - [`IPoolingLayer_setWindowSizeNd`]
/// - [`IPoolingLayer_getWindowSizeNd`]
/// - [`IPoolingLayer_setStrideNd`]
/// - [`IPoolingLayer_getStrideNd`]
/// - [`IPoolingLayer_setPaddingNd`]
/// - [`IPoolingLayer_getPaddingNd`]
///
/// # Casts
///
/// - [`IPoolingLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IPoolingLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::ILRNLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_l_r_n_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`ILRNLayer_setWindowSize`]
/// - [`ILRNLayer_getWindowSize`]
/// - [`ILRNLayer_setAlpha`]
/// - [`ILRNLayer_getAlpha`]
/// - [`ILRNLayer_setBeta`]
/// - [`ILRNLayer_getBeta`]
/// - [`ILRNLayer_setK`]
/// - [`ILRNLayer_getK`]
///
/// # Casts
///
/// - [`ILRNLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct ILRNLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IScaleLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_scale_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IScaleLayer_setMode`]
/// - [`IScaleLayer_getMode`]
/// - [`IScaleLayer_setShift`]
/// - [`IScaleLayer_getShift`]
/// - [`IScaleLayer_setScale`]
/// - [`IScaleLayer_getScale`]
/// - [`IScaleLayer_setPower`]
/// - [`IScaleLayer_getPower`]
/// - [`IScaleLayer_getChannelAxis`]
/// - [`IScaleLayer_setChannelAxis`]
///
/// # Casts
///
/// - [`IScaleLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IScaleLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::ISoftMaxLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_soft_max_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`ISoftMaxLayer_setAxes`]
/// - [`ISoftMaxLayer_getAxes`]
///
/// # Casts
///
/// - [`ISoftMaxLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct ISoftMaxLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IConcatenationLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_concatenation_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IConcatenationLayer_setAxis`]
/// - [`IConcatenationLayer_getAxis`]
///
/// # Casts
///
/// - [`IConcatenationLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IConcatenationLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IDeconvolutionLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IDeconvolutionLayer_setNbOutputMaps`]
/// - [`IDeconvolutionLayer_getNbOutputMaps`]
/// - [`IDeconvolutionLayer_setNbGroups`]
/// - [`IDeconvolutionLayer_getNbGroups`]
/// - [`IDeconvolutionLayer_setKernelWeights`]
/// - [`IDeconvolutionLayer_getKernelWeights`]
/// - [`IDeconvolutionLayer_setBiasWeights`]
/// - [`IDeconvolutionLayer_getBiasWeights`]
/// - [`IDeconvolutionLayer_setPrePadding`]
/// - [`IDeconvolutionLayer_getPrePadding`]
/// - [`IDeconvolutionLayer_setPostPadding`]
/// - [`IDeconvolutionLayer_getPostPadding`]
/// - [`IDeconvolutionLayer_setPaddingMode`]
/// - [`IDeconvolutionLayer_getPaddingMode`]
/// - [`IDeconvolutionLayer_setKernelSizeNd`]
/// - [`IDeconvolutionLayer_getKernelSizeNd`]
/// - [`IDeconvolutionLayer_setStrideNd`]
/// - [`IDeconvolutionLayer_getStrideNd`]
/// - [`IDeconvolutionLayer_setPaddingNd`]
/// - [`IDeconvolutionLayer_getPaddingNd`]
/// - [`IDeconvolutionLayer_setDilationNd`]
/// - [`IDeconvolutionLayer_getDilationNd`]
///
/// # Casts
///
/// - [`IDeconvolutionLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IDeconvolutionLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IElementWiseLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_element_wise_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IElementWiseLayer_setOperation`]
/// - [`IElementWiseLayer_getOperation`]
///
/// # Casts
///
/// - [`IElementWiseLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IElementWiseLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IGatherLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_gather_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IGatherLayer_setGatherAxis`]
/// - [`IGatherLayer_getGatherAxis`]
/// - [`IGatherLayer_setNbElementWiseDims`]
/// - [`IGatherLayer_getNbElementWiseDims`]
/// - [`IGatherLayer_setMode`]
/// - [`IGatherLayer_getMode`]
///
/// # Casts
///
/// - [`IGatherLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IGatherLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IPluginV2Layer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IPluginV2Layer_getPlugin`]
///
/// # Casts
///
/// - [`IPluginV2Layer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct IPluginV2Layer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IPluginV3Layer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v3_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IPluginV3Layer_getPlugin`]
///
/// # Casts
///
/// - [`IPluginV3Layer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IPluginV3Layer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IUnaryLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_unary_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IUnaryLayer_setOperation`]
/// - [`IUnaryLayer_getOperation`]
///
/// # Casts
///
/// - [`IUnaryLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IUnaryLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IReduceLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_reduce_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IReduceLayer_setOperation`]
/// - [`IReduceLayer_getOperation`]
/// - [`IReduceLayer_setReduceAxes`]
/// - [`IReduceLayer_getReduceAxes`]
/// - [`IReduceLayer_setKeepDimensions`]
/// - [`IReduceLayer_getKeepDimensions`]
///
/// # Casts
///
/// - [`IReduceLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IReduceLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IPaddingLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_padding_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IPaddingLayer_setPrePaddingNd`]
/// - [`IPaddingLayer_getPrePaddingNd`]
/// - [`IPaddingLayer_setPostPaddingNd`]
/// - [`IPaddingLayer_getPostPaddingNd`]
///
/// # Casts
///
/// - [`IPaddingLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IPaddingLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IShuffleLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_shuffle_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IShuffleLayer_setFirstTranspose`]
/// - [`IShuffleLayer_getFirstTranspose`]
/// - [`IShuffleLayer_setReshapeDimensions`]
/// - [`IShuffleLayer_getReshapeDimensions`]
/// - [`IShuffleLayer_setSecondTranspose`]
/// - [`IShuffleLayer_getSecondTranspose`]
/// - [`IShuffleLayer_setZeroIsPlaceholder`]
/// - [`IShuffleLayer_getZeroIsPlaceholder`]
///
/// # Casts
///
/// - [`IShuffleLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IShuffleLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::ISliceLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_slice_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`ISliceLayer_setStart`]
/// - [`ISliceLayer_getStart`]
/// - [`ISliceLayer_setSize`]
/// - [`ISliceLayer_getSize`]
/// - [`ISliceLayer_setStride`]
/// - [`ISliceLayer_getStride`]
/// - [`ISliceLayer_setMode`]
/// - [`ISliceLayer_getMode`]
/// - [`ISliceLayer_setAxes`]
/// - [`ISliceLayer_getAxes`]
///
/// # Casts
///
/// - [`ISliceLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct ISliceLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IShapeLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_shape_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Casts
///
/// - [`IShapeLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IShapeLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::ITopKLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_top_k_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`ITopKLayer_setOperation`]
/// - [`ITopKLayer_getOperation`]
/// - [`ITopKLayer_setK`]
/// - [`ITopKLayer_getK`]
/// - [`ITopKLayer_setReduceAxes`]
/// - [`ITopKLayer_getReduceAxes`]
/// - [`ITopKLayer_setIndicesType`]
/// - [`ITopKLayer_getIndicesType`]
///
/// # Casts
///
/// - [`ITopKLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct ITopKLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IMatrixMultiplyLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_matrix_multiply_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IMatrixMultiplyLayer_setOperation`]
/// - [`IMatrixMultiplyLayer_getOperation`]
///
/// # Casts
///
/// - [`IMatrixMultiplyLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IMatrixMultiplyLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::INonZeroLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_non_zero_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`INonZeroLayer_setIndicesType`]
/// - [`INonZeroLayer_getIndicesType`]
///
/// # Casts
///
/// - [`INonZeroLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct INonZeroLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IRaggedSoftMaxLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_ragged_soft_max_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Casts
///
/// - [`IRaggedSoftMaxLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IRaggedSoftMaxLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IIdentityLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_identity_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Casts
///
/// - [`IIdentityLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IIdentityLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::ICastLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cast_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`ICastLayer_setToType`]
/// - [`ICastLayer_getToType`]
///
/// # Casts
///
/// - [`ICastLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct ICastLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IConstantLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_constant_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IConstantLayer_setWeights`]
/// - [`IConstantLayer_getWeights`]
/// - [`IConstantLayer_setDimensions`]
/// - [`IConstantLayer_getDimensions`]
///
/// # Casts
///
/// - [`IConstantLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IConstantLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IParametricReLULayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_parametric_re_l_u_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Casts
///
/// - [`IParametricReLULayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IParametricReLULayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IResizeLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_resize_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IResizeLayer_setOutputDimensions`]
/// - [`IResizeLayer_getOutputDimensions`]
/// - [`IResizeLayer_setScales`]
/// - [`IResizeLayer_getScales`]
/// - [`IResizeLayer_setResizeMode`]
/// - [`IResizeLayer_getResizeMode`]
/// - [`IResizeLayer_setCoordinateTransformation`]
/// - [`IResizeLayer_getCoordinateTransformation`]
/// - [`IResizeLayer_setSelectorForSinglePixel`]
/// - [`IResizeLayer_getSelectorForSinglePixel`]
/// - [`IResizeLayer_setNearestRounding`]
/// - [`IResizeLayer_getNearestRounding`]
/// - [`IResizeLayer_setCubicCoeff`]
/// - [`IResizeLayer_getCubicCoeff`]
/// - [`IResizeLayer_setExcludeOutside`]
/// - [`IResizeLayer_getExcludeOutside`]
///
/// # Casts
///
/// - [`IResizeLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IResizeLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::ILoopBoundaryLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_loop_boundary_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`ILoopBoundaryLayer_getLoop`]
///
/// # Casts
///
/// - [`ILoopBoundaryLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct ILoopBoundaryLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::ILoop`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_loop.html).
///
/// # Methods
///
/// - [`ILoop_addRecurrence`]
/// - [`ILoop_addTripLimit`]
/// - [`ILoop_addIterator`]
/// - [`ILoop_addLoopOutput`]
/// - [`ILoop_setName`]
/// - [`ILoop_getName`]
#[repr(C)]
#[derive(Debug)]
pub struct ILoop {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IIfConditionalBoundaryLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_if_conditional_boundary_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IIfConditionalBoundaryLayer_getConditional`]
///
/// # Casts
///
/// - [`IIfConditionalBoundaryLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IIfConditionalBoundaryLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IIfConditional`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_if_conditional.html).
///
/// # Methods
///
/// - [`IIfConditional_setCondition`]
/// - [`IIfConditional_addOutput`]
/// - [`IIfConditional_addInput`]
/// - [`IIfConditional_setName`]
/// - [`IIfConditional_getName`]
#[repr(C)]
#[derive(Debug)]
pub struct IIfConditional {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IConditionLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_condition_layer.html).
///
/// After a cast, it also has the methods of [`IIfConditionalBoundaryLayer`] and [`ILayer`].
///
/// # Casts
///
/// - [`IConditionLayer_as_IIfConditionalBoundaryLayer`]
/// - [`IConditionLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IConditionLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IIfConditionalOutputLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_if_conditional_output_layer.html).
///
/// After a cast, it also has the methods of [`IIfConditionalBoundaryLayer`] and [`ILayer`].
///
/// # Casts
///
/// - [`IIfConditionalOutputLayer_as_IIfConditionalBoundaryLayer`]
/// - [`IIfConditionalOutputLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IIfConditionalOutputLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IIfConditionalInputLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_if_conditional_input_layer.html).
///
/// After a cast, it also has the methods of [`IIfConditionalBoundaryLayer`] and [`ILayer`].
///
/// # Casts
///
/// - [`IIfConditionalInputLayer_as_IIfConditionalBoundaryLayer`]
/// - [`IIfConditionalInputLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IIfConditionalInputLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IRecurrenceLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_recurrence_layer.html).
///
/// After a cast, it also has the methods of [`ILoopBoundaryLayer`] and [`ILayer`].
///
/// # Casts
///
/// - [`IRecurrenceLayer_as_ILoopBoundaryLayer`]
/// - [`IRecurrenceLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IRecurrenceLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::ILoopOutputLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_loop_output_layer.html).
///
/// After a cast, it also has the methods of [`ILoopBoundaryLayer`] and [`ILayer`].
///
/// # Methods
///
/// - [`ILoopOutputLayer_getLoopOutput`]
/// - [`ILoopOutputLayer_setAxis`]
/// - [`ILoopOutputLayer_getAxis`]
///
/// # Casts
///
/// - [`ILoopOutputLayer_as_ILoopBoundaryLayer`]
/// - [`ILoopOutputLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct ILoopOutputLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::ITripLimitLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_trip_limit_layer.html).
///
/// After a cast, it also has the methods of [`ILoopBoundaryLayer`] and [`ILayer`].
///
/// # Methods
///
/// - [`ITripLimitLayer_getTripLimit`]
///
/// # Casts
///
/// - [`ITripLimitLayer_as_ILoopBoundaryLayer`]
/// - [`ITripLimitLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct ITripLimitLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IIteratorLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_iterator_layer.html).
///
/// After a cast, it also has the methods of [`ILoopBoundaryLayer`] and [`ILayer`].
///
/// # Methods
///
/// - [`IIteratorLayer_setAxis`]
/// - [`IIteratorLayer_getAxis`]
/// - [`IIteratorLayer_setReverse`]
/// - [`IIteratorLayer_getReverse`]
///
/// # Casts
///
/// - [`IIteratorLayer_as_ILoopBoundaryLayer`]
/// - [`IIteratorLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IIteratorLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::ISelectLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_select_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Casts
///
/// - [`ISelectLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct ISelectLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IAssertionLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_assertion_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IAssertionLayer_setMessage`]
/// - [`IAssertionLayer_getMessage`]
///
/// # Casts
///
/// - [`IAssertionLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IAssertionLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IFillLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_fill_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IFillLayer_setDimensions`]
/// - [`IFillLayer_getDimensions`]
/// - [`IFillLayer_setOperation`]
/// - [`IFillLayer_getOperation`]
/// - [`IFillLayer_setAlpha`]
/// - [`IFillLayer_getAlpha`]
/// - [`IFillLayer_setBeta`]
/// - [`IFillLayer_getBeta`]
/// - [`IFillLayer_setAlphaInt64`]
/// - [`IFillLayer_getAlphaInt64`]
/// - [`IFillLayer_setBetaInt64`]
/// - [`IFillLayer_getBetaInt64`]
/// - [`IFillLayer_isAlphaBetaInt64`]
/// - [`IFillLayer_setToType`]
/// - [`IFillLayer_getToType`]
///
/// # Casts
///
/// - [`IFillLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IFillLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IQuantizeLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_quantize_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IQuantizeLayer_getAxis`]
/// - [`IQuantizeLayer_setAxis`]
/// - [`IQuantizeLayer_setBlockShape`]
/// - [`IQuantizeLayer_getBlockShape`]
/// - [`IQuantizeLayer_setToType`]
/// - [`IQuantizeLayer_getToType`]
///
/// # Casts
///
/// - [`IQuantizeLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IQuantizeLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IDequantizeLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dequantize_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IDequantizeLayer_getAxis`]
/// - [`IDequantizeLayer_setAxis`]
/// - [`IDequantizeLayer_setBlockShape`]
/// - [`IDequantizeLayer_getBlockShape`]
/// - [`IDequantizeLayer_setToType`]
/// - [`IDequantizeLayer_getToType`]
///
/// # Casts
///
/// - [`IDequantizeLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IDequantizeLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IDynamicQuantizeLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dynamic_quantize_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IDynamicQuantizeLayer_setToType`]
/// - [`IDynamicQuantizeLayer_getToType`]
/// - [`IDynamicQuantizeLayer_setScaleType`]
/// - [`IDynamicQuantizeLayer_getScaleType`]
/// - [`IDynamicQuantizeLayer_setAxis`]
/// - [`IDynamicQuantizeLayer_getAxis`]
/// - [`IDynamicQuantizeLayer_setBlockSize`]
/// - [`IDynamicQuantizeLayer_getBlockSize`]
/// - [`IDynamicQuantizeLayer_setBlockShape`]
/// - [`IDynamicQuantizeLayer_getBlockShape`]
///
/// # Casts
///
/// - [`IDynamicQuantizeLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IDynamicQuantizeLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IEinsumLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_einsum_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IEinsumLayer_setEquation`]
/// - [`IEinsumLayer_getEquation`]
///
/// # Casts
///
/// - [`IEinsumLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IEinsumLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IScatterLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_scatter_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IScatterLayer_setMode`]
/// - [`IScatterLayer_getMode`]
/// - [`IScatterLayer_setAxis`]
/// - [`IScatterLayer_getAxis`]
///
/// # Casts
///
/// - [`IScatterLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IScatterLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IOneHotLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_one_hot_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IOneHotLayer_setAxis`]
/// - [`IOneHotLayer_getAxis`]
///
/// # Casts
///
/// - [`IOneHotLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IOneHotLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IGridSampleLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_grid_sample_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IGridSampleLayer_setInterpolationMode`]
/// - [`IGridSampleLayer_getInterpolationMode`]
/// - [`IGridSampleLayer_setAlignCorners`]
/// - [`IGridSampleLayer_getAlignCorners`]
/// - [`IGridSampleLayer_setSampleMode`]
/// - [`IGridSampleLayer_getSampleMode`]
///
/// # Casts
///
/// - [`IGridSampleLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IGridSampleLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::INMSLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_n_m_s_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`INMSLayer_setBoundingBoxFormat`]
/// - [`INMSLayer_getBoundingBoxFormat`]
/// - [`INMSLayer_setTopKBoxLimit`]
/// - [`INMSLayer_getTopKBoxLimit`]
/// - [`INMSLayer_setIndicesType`]
/// - [`INMSLayer_getIndicesType`]
///
/// # Casts
///
/// - [`INMSLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct INMSLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IReverseSequenceLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_reverse_sequence_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IReverseSequenceLayer_setBatchAxis`]
/// - [`IReverseSequenceLayer_getBatchAxis`]
/// - [`IReverseSequenceLayer_setSequenceAxis`]
/// - [`IReverseSequenceLayer_getSequenceAxis`]
///
/// # Casts
///
/// - [`IReverseSequenceLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IReverseSequenceLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::INormalizationLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_normalization_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`INormalizationLayer_setEpsilon`]
/// - [`INormalizationLayer_getEpsilon`]
/// - [`INormalizationLayer_setAxes`]
/// - [`INormalizationLayer_getAxes`]
/// - [`INormalizationLayer_setNbGroups`]
/// - [`INormalizationLayer_getNbGroups`]
/// - [`INormalizationLayer_setComputePrecision`]
/// - [`INormalizationLayer_getComputePrecision`]
/// - [`INormalizationLayer_isV2`]
///
/// # Casts
///
/// - [`INormalizationLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct INormalizationLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::ISqueezeLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_squeeze_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Casts
///
/// - [`ISqueezeLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct ISqueezeLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IUnsqueezeLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_unsqueeze_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Casts
///
/// - [`IUnsqueezeLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IUnsqueezeLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::ICumulativeLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cumulative_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`ICumulativeLayer_setOperation`]
/// - [`ICumulativeLayer_getOperation`]
/// - [`ICumulativeLayer_setExclusive`]
/// - [`ICumulativeLayer_getExclusive`]
/// - [`ICumulativeLayer_setReverse`]
/// - [`ICumulativeLayer_getReverse`]
///
/// # Casts
///
/// - [`ICumulativeLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct ICumulativeLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IAttentionBoundaryLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention_boundary_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IAttentionBoundaryLayer_getAttention`]
///
/// # Casts
///
/// - [`IAttentionBoundaryLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IAttentionBoundaryLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IAttention`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
///
/// # Methods
///
/// - [`IAttention_setNormalizationOperation`]
/// - [`IAttention_getNormalizationOperation`]
/// - [`IAttention_setMask`]
/// - [`IAttention_getMask`]
/// - [`IAttention_setCausal`]
/// - [`IAttention_getCausal`]
/// - [`IAttention_setDecomposable`]
/// - [`IAttention_getDecomposable`]
/// - [`IAttention_setInput`]
/// - [`IAttention_getNbInputs`]
/// - [`IAttention_getInput`]
/// - [`IAttention_getNbOutputs`]
/// - [`IAttention_getOutput`]
/// - [`IAttention_setName`]
/// - [`IAttention_getName`]
/// - [`IAttention_setNormalizationQuantizeScale`]
/// - [`IAttention_getNormalizationQuantizeScale`]
/// - [`IAttention_setNormalizationQuantizeToType`]
/// - [`IAttention_getNormalizationQuantizeToType`]
/// - [`IAttention_setMetadata`]
/// - [`IAttention_getMetadata`]
/// - [`IAttention_setNbRanks`]
/// - [`IAttention_getNbRanks`]
#[repr(C)]
#[derive(Debug)]
pub struct IAttention {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IAttentionInputLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention_input_layer.html).
///
/// After a cast, it also has the methods of [`IAttentionBoundaryLayer`] and [`ILayer`].
///
/// # Casts
///
/// - [`IAttentionInputLayer_as_IAttentionBoundaryLayer`]
/// - [`IAttentionInputLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IAttentionInputLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IAttentionOutputLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention_output_layer.html).
///
/// After a cast, it also has the methods of [`IAttentionBoundaryLayer`] and [`ILayer`].
///
/// # Casts
///
/// - [`IAttentionOutputLayer_as_IAttentionBoundaryLayer`]
/// - [`IAttentionOutputLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IAttentionOutputLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IRotaryEmbeddingLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_rotary_embedding_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IRotaryEmbeddingLayer_setInterleaved`]
/// - [`IRotaryEmbeddingLayer_getInterleaved`]
/// - [`IRotaryEmbeddingLayer_setRotaryEmbeddingDim`]
/// - [`IRotaryEmbeddingLayer_getRotaryEmbeddingDim`]
///
/// # Casts
///
/// - [`IRotaryEmbeddingLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IRotaryEmbeddingLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IKVCacheUpdateLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_k_v_cache_update_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IKVCacheUpdateLayer_setCacheMode`]
/// - [`IKVCacheUpdateLayer_getCacheMode`]
///
/// # Casts
///
/// - [`IKVCacheUpdateLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IKVCacheUpdateLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IMoELayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Methods
///
/// - [`IMoELayer_setGatedWeights`]
/// - [`IMoELayer_setGatedBiases`]
/// - [`IMoELayer_setActivationType`]
/// - [`IMoELayer_getActivationType`]
/// - [`IMoELayer_setQuantizationStatic`]
/// - [`IMoELayer_setQuantizationDynamicDblQ`]
/// - [`IMoELayer_setQuantizationToType`]
/// - [`IMoELayer_getQuantizationToType`]
/// - [`IMoELayer_setQuantizationBlockShape`]
/// - [`IMoELayer_getQuantizationBlockShape`]
/// - [`IMoELayer_setDynQOutputScaleType`]
/// - [`IMoELayer_getDynQOutputScaleType`]
/// - [`IMoELayer_setSwigluParams`]
/// - [`IMoELayer_setSwigluParamLimit`]
/// - [`IMoELayer_getSwigluParamLimit`]
/// - [`IMoELayer_setSwigluParamAlpha`]
/// - [`IMoELayer_getSwigluParamAlpha`]
/// - [`IMoELayer_setSwigluParamBeta`]
/// - [`IMoELayer_getSwigluParamBeta`]
/// - [`IMoELayer_setInput`]
///
/// # Casts
///
/// - [`IMoELayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IMoELayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IDistCollectiveLayer`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dist_collective_layer.html).
///
/// After a cast, it also has the methods of [`ILayer`].
///
/// # Casts
///
/// - [`IDistCollectiveLayer_as_ILayer`]
#[repr(C)]
#[derive(Debug)]
pub struct IDistCollectiveLayer {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::INetworkDefinition`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
///
/// # Methods
///
/// - [`INetworkDefinition_addInput`]
/// - [`INetworkDefinition_markOutput`]
/// - [`INetworkDefinition_markDebug`]
/// - [`INetworkDefinition_unmarkDebug`]
/// - [`INetworkDefinition_isDebugTensor`]
/// - [`INetworkDefinition_markUnfusedTensorsAsDebugTensors`]
/// - [`INetworkDefinition_unmarkUnfusedTensorsAsDebugTensors`]
/// - [`INetworkDefinition_addActivation`]
/// - [`INetworkDefinition_addLRN`]
/// - [`INetworkDefinition_addScale`]
/// - [`INetworkDefinition_addSoftMax`]
/// - [`INetworkDefinition_addConcatenation`]
/// - [`INetworkDefinition_addElementWise`]
/// - [`INetworkDefinition_addUnary`]
/// - [`INetworkDefinition_addShuffle`]
/// - [`INetworkDefinition_addOneHot`]
/// - [`INetworkDefinition_getNbLayers`]
/// - [`INetworkDefinition_getLayer`]
/// - [`INetworkDefinition_getNbInputs`]
/// - [`INetworkDefinition_getInput`]
/// - [`INetworkDefinition_getNbOutputs`]
/// - [`INetworkDefinition_getOutput`]
/// - [`INetworkDefinition_addReduce`]
/// - [`INetworkDefinition_addTopK`]
/// - [`INetworkDefinition_addTopK_indicesType`]
/// - [`INetworkDefinition_addGather`]
/// - [`INetworkDefinition_addGatherV2`]
/// - [`INetworkDefinition_addRaggedSoftMax`]
/// - [`INetworkDefinition_addMatrixMultiply`]
/// - [`INetworkDefinition_addNonZero`]
/// - [`INetworkDefinition_addNonZero_indicesType`]
/// - [`INetworkDefinition_addConstant`]
/// - [`INetworkDefinition_addIdentity`]
/// - [`INetworkDefinition_addCast`]
/// - [`INetworkDefinition_removeTensor`]
/// - [`INetworkDefinition_unmarkOutput`]
/// - [`INetworkDefinition_addPluginV2`]
/// - [`INetworkDefinition_addPluginV3`]
/// - [`INetworkDefinition_addSlice`]
/// - [`INetworkDefinition_setName`]
/// - [`INetworkDefinition_getName`]
/// - [`INetworkDefinition_addShape`]
/// - [`INetworkDefinition_hasImplicitBatchDimension`]
/// - [`INetworkDefinition_getFlags`]
/// - [`INetworkDefinition_getFlag`]
/// - [`INetworkDefinition_markOutputForShapes`]
/// - [`INetworkDefinition_unmarkOutputForShapes`]
/// - [`INetworkDefinition_addParametricReLU`]
/// - [`INetworkDefinition_addConvolutionNd`]
/// - [`INetworkDefinition_addPoolingNd`]
/// - [`INetworkDefinition_addDeconvolutionNd`]
/// - [`INetworkDefinition_addScaleNd`]
/// - [`INetworkDefinition_addResize`]
/// - [`INetworkDefinition_addLoop`]
/// - [`INetworkDefinition_addIfConditional`]
/// - [`INetworkDefinition_addSelect`]
/// - [`INetworkDefinition_addAssertion`]
/// - [`INetworkDefinition_addFill`]
/// - [`INetworkDefinition_addFill_outputType`]
/// - [`INetworkDefinition_addPaddingNd`]
/// - [`INetworkDefinition_setWeightsName`]
/// - [`INetworkDefinition_setErrorRecorder`]
/// - [`INetworkDefinition_getErrorRecorder`]
/// - [`INetworkDefinition_addDequantize`]
/// - [`INetworkDefinition_addDequantize_outputType`]
/// - [`INetworkDefinition_addScatter`]
/// - [`INetworkDefinition_addQuantize`]
/// - [`INetworkDefinition_addQuantize_outputType`]
/// - [`INetworkDefinition_addDynamicQuantize`]
/// - [`INetworkDefinition_addDynamicQuantizeV2`]
/// - [`INetworkDefinition_addEinsum`]
/// - [`INetworkDefinition_addGridSample`]
/// - [`INetworkDefinition_addNMS`]
/// - [`INetworkDefinition_addNMS_indicesType`]
/// - [`INetworkDefinition_addReverseSequence`]
/// - [`INetworkDefinition_addNormalization`]
/// - [`INetworkDefinition_addCumulative`]
/// - [`INetworkDefinition_addAttention`]
/// - [`INetworkDefinition_addRotaryEmbedding`]
/// - [`INetworkDefinition_addKVCacheUpdate`]
/// - [`INetworkDefinition_addMoE`]
/// - [`INetworkDefinition_addDistCollective`]
/// - [`INetworkDefinition_getBuilder`]
/// - [`INetworkDefinition_markWeightsRefittable`]
/// - [`INetworkDefinition_unmarkWeightsRefittable`]
/// - [`INetworkDefinition_areWeightsMarkedRefittable`]
/// - [`INetworkDefinition_addSqueeze`]
/// - [`INetworkDefinition_addUnsqueeze`]
/// - [`INetworkDefinition_addNormalizationV2`]
/// - [`INetworkDefinition_delete`]
#[repr(C)]
#[derive(Debug)]
pub struct INetworkDefinition {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IBuilder`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
///
/// # Methods
///
/// - [`IBuilder_platformHasFastFp16`]
/// - [`IBuilder_platformHasFastInt8`]
/// - [`IBuilder_getMaxDLABatchSize`]
/// - [`IBuilder_getNbDLACores`]
/// - [`IBuilder_setGpuAllocator`]
/// - [`IBuilder_createBuilderConfig`]
/// - [`IBuilder_createNetworkV2`]
/// - [`IBuilder_createOptimizationProfile`]
/// - [`IBuilder_setErrorRecorder`]
/// - [`IBuilder_getErrorRecorder`]
/// - [`IBuilder_reset`]
/// - [`IBuilder_platformHasTf32`]
/// - [`IBuilder_buildSerializedNetwork`]
/// - [`IBuilder_buildSerializedNetworkToStream`]
/// - [`IBuilder_buildSerializedNetwork_kernelText`]
/// - [`IBuilder_buildEngineWithConfig`]
/// - [`IBuilder_isNetworkSupported`]
/// - [`IBuilder_getLogger`]
/// - [`IBuilder_setMaxThreads`]
/// - [`IBuilder_getMaxThreads`]
/// - [`IBuilder_getPluginRegistry`]
/// - [`IBuilder_delete`]
#[repr(C)]
#[derive(Debug)]
pub struct IBuilder {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IInt8Calibrator`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_int8_calibrator.html).
///
/// After a cast, it also has the methods of [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IInt8Calibrator_getBatchSize`]
/// - [`IInt8Calibrator_getBatch`]
/// - [`IInt8Calibrator_readCalibrationCache`]
/// - [`IInt8Calibrator_writeCalibrationCache`]
/// - [`IInt8Calibrator_getAlgorithm`]
/// - [`IInt8Calibrator_delete`]
/// - [`IInt8Calibrator_new`]
///
/// # Casts
///
/// - [`IInt8Calibrator_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct IInt8Calibrator {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IInt8EntropyCalibrator`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_entropy_calibrator.html).
///
/// After a cast, it also has the methods of [`IInt8Calibrator`] and [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IInt8EntropyCalibrator_getInterfaceInfo`]
/// - [`IInt8EntropyCalibrator_getAlgorithm`]
/// - [`IInt8EntropyCalibrator_delete`]
/// - [`IInt8EntropyCalibrator_new`]
///
/// # Casts
///
/// - [`IInt8EntropyCalibrator_as_IInt8Calibrator`]
/// - [`IInt8EntropyCalibrator_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct IInt8EntropyCalibrator {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IInt8EntropyCalibrator2`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_entropy_calibrator2.html).
///
/// After a cast, it also has the methods of [`IInt8Calibrator`] and [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IInt8EntropyCalibrator2_getInterfaceInfo`]
/// - [`IInt8EntropyCalibrator2_getAlgorithm`]
/// - [`IInt8EntropyCalibrator2_delete`]
/// - [`IInt8EntropyCalibrator2_new`]
///
/// # Casts
///
/// - [`IInt8EntropyCalibrator2_as_IInt8Calibrator`]
/// - [`IInt8EntropyCalibrator2_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct IInt8EntropyCalibrator2 {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IInt8MinMaxCalibrator`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_min_max_calibrator.html).
///
/// After a cast, it also has the methods of [`IInt8Calibrator`] and [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IInt8MinMaxCalibrator_getInterfaceInfo`]
/// - [`IInt8MinMaxCalibrator_getAlgorithm`]
/// - [`IInt8MinMaxCalibrator_delete`]
/// - [`IInt8MinMaxCalibrator_new`]
///
/// # Casts
///
/// - [`IInt8MinMaxCalibrator_as_IInt8Calibrator`]
/// - [`IInt8MinMaxCalibrator_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct IInt8MinMaxCalibrator {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::v_1_0::IInt8LegacyCalibrator`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_legacy_calibrator.html).
///
/// After a cast, it also has the methods of [`IInt8Calibrator`] and [`IVersionedInterface`].
///
/// # Methods
///
/// - [`IInt8LegacyCalibrator_getInterfaceInfo`]
/// - [`IInt8LegacyCalibrator_getAlgorithm`]
/// - [`IInt8LegacyCalibrator_getQuantile`]
/// - [`IInt8LegacyCalibrator_getRegressionCutoff`]
/// - [`IInt8LegacyCalibrator_readHistogramCache`]
/// - [`IInt8LegacyCalibrator_writeHistogramCache`]
/// - [`IInt8LegacyCalibrator_delete`]
/// - [`IInt8LegacyCalibrator_new`]
///
/// # Casts
///
/// - [`IInt8LegacyCalibrator_as_IInt8Calibrator`]
/// - [`IInt8LegacyCalibrator_as_IVersionedInterface`]
#[repr(C)]
#[derive(Debug)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct IInt8LegacyCalibrator {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IAlgorithmIOInfo`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_algorithm_i_o_info.html).
///
/// # Methods
///
/// - [`IAlgorithmIOInfo_getDataType`]
/// - [`IAlgorithmIOInfo_getStrides`]
/// - [`IAlgorithmIOInfo_getVectorizedDim`]
/// - [`IAlgorithmIOInfo_getComponentsPerElement`]
#[repr(C)]
#[derive(Debug)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct IAlgorithmIOInfo {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IAlgorithmVariant`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_algorithm_variant.html).
///
/// # Methods
///
/// - [`IAlgorithmVariant_getImplementation`]
/// - [`IAlgorithmVariant_getTactic`]
#[repr(C)]
#[derive(Debug)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct IAlgorithmVariant {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IAlgorithmContext`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_algorithm_context.html).
///
/// # Methods
///
/// - [`IAlgorithmContext_getName`]
/// - [`IAlgorithmContext_getDimensions`]
/// - [`IAlgorithmContext_getNbInputs`]
/// - [`IAlgorithmContext_getNbOutputs`]
#[repr(C)]
#[derive(Debug)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct IAlgorithmContext {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IAlgorithm`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_algorithm.html).
///
/// # Methods
///
/// - [`IAlgorithm_getAlgorithmVariant`]
/// - [`IAlgorithm_getTimingMSec`]
/// - [`IAlgorithm_getWorkspaceSize`]
/// - [`IAlgorithm_getAlgorithmIOInfoByIndex`]
#[repr(C)]
#[derive(Debug)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct IAlgorithm {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::ITimingCache`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_timing_cache.html).
///
/// # Methods
///
/// - [`ITimingCache_serialize`]
/// - [`ITimingCache_combine`]
/// - [`ITimingCache_reset`]
/// - [`ITimingCache_queryKeys`]
/// - [`ITimingCache_query`]
/// - [`ITimingCache_update`]
/// - [`ITimingCache_delete`]
#[repr(C)]
#[derive(Debug)]
pub struct ITimingCache {
    _unused: [u8; 0],
}
/// The C++ class `nvinfer1::IBuilderConfig`. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
///
/// # Methods
///
/// - [`IBuilderConfig_setAvgTimingIterations`]
/// - [`IBuilderConfig_getAvgTimingIterations`]
/// - [`IBuilderConfig_setEngineCapability`]
/// - [`IBuilderConfig_getEngineCapability`]
/// - [`IBuilderConfig_setInt8Calibrator`]
/// - [`IBuilderConfig_getInt8Calibrator`]
/// - [`IBuilderConfig_setFlags`]
/// - [`IBuilderConfig_getFlags`]
/// - [`IBuilderConfig_clearFlag`]
/// - [`IBuilderConfig_setFlag`]
/// - [`IBuilderConfig_getFlag`]
/// - [`IBuilderConfig_setDeviceType`]
/// - [`IBuilderConfig_getDeviceType`]
/// - [`IBuilderConfig_isDeviceTypeSet`]
/// - [`IBuilderConfig_resetDeviceType`]
/// - [`IBuilderConfig_canRunOnDLA`]
/// - [`IBuilderConfig_setDLACore`]
/// - [`IBuilderConfig_getDLACore`]
/// - [`IBuilderConfig_setDefaultDeviceType`]
/// - [`IBuilderConfig_getDefaultDeviceType`]
/// - [`IBuilderConfig_reset`]
/// - [`IBuilderConfig_setProfileStream`]
/// - [`IBuilderConfig_getProfileStream`]
/// - [`IBuilderConfig_addOptimizationProfile`]
/// - [`IBuilderConfig_getNbOptimizationProfiles`]
/// - [`IBuilderConfig_setProfilingVerbosity`]
/// - [`IBuilderConfig_getProfilingVerbosity`]
/// - [`IBuilderConfig_setAlgorithmSelector`]
/// - [`IBuilderConfig_getAlgorithmSelector`]
/// - [`IBuilderConfig_setCalibrationProfile`]
/// - [`IBuilderConfig_getCalibrationProfile`]
/// - [`IBuilderConfig_setQuantizationFlags`]
/// - [`IBuilderConfig_getQuantizationFlags`]
/// - [`IBuilderConfig_clearQuantizationFlag`]
/// - [`IBuilderConfig_setQuantizationFlag`]
/// - [`IBuilderConfig_getQuantizationFlag`]
/// - [`IBuilderConfig_setTacticSources`]
/// - [`IBuilderConfig_getTacticSources`]
/// - [`IBuilderConfig_createTimingCache`]
/// - [`IBuilderConfig_setTimingCache`]
/// - [`IBuilderConfig_getTimingCache`]
/// - [`IBuilderConfig_setMemoryPoolLimit`]
/// - [`IBuilderConfig_getMemoryPoolLimit`]
/// - [`IBuilderConfig_setPreviewFeature`]
/// - [`IBuilderConfig_getPreviewFeature`]
/// - [`IBuilderConfig_setBuilderOptimizationLevel`]
/// - [`IBuilderConfig_getBuilderOptimizationLevel`]
/// - [`IBuilderConfig_setHardwareCompatibilityLevel`]
/// - [`IBuilderConfig_getHardwareCompatibilityLevel`]
/// - [`IBuilderConfig_setPluginsToSerialize`]
/// - [`IBuilderConfig_getPluginToSerialize`]
/// - [`IBuilderConfig_getNbPluginsToSerialize`]
/// - [`IBuilderConfig_setMaxAuxStreams`]
/// - [`IBuilderConfig_getMaxAuxStreams`]
/// - [`IBuilderConfig_setProgressMonitor`]
/// - [`IBuilderConfig_getProgressMonitor`]
/// - [`IBuilderConfig_setRuntimePlatform`]
/// - [`IBuilderConfig_getRuntimePlatform`]
/// - [`IBuilderConfig_setMaxNbTactics`]
/// - [`IBuilderConfig_getMaxNbTactics`]
/// - [`IBuilderConfig_setTilingOptimizationLevel`]
/// - [`IBuilderConfig_getTilingOptimizationLevel`]
/// - [`IBuilderConfig_setL2LimitForTiling`]
/// - [`IBuilderConfig_getL2LimitForTiling`]
/// - [`IBuilderConfig_setRemoteAutoTuningConfig`]
/// - [`IBuilderConfig_getRemoteAutoTuningConfig`]
/// - [`IBuilderConfig_delete`]
#[repr(C)]
#[derive(Debug)]
pub struct IBuilderConfig {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct safe_IPluginRegistry {
    _unused: [u8; 0],
}
/// The C++ class `nvonnxparser::IParserError`. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_error.html).
///
/// # Methods
///
/// - [`IParserError_code`]
/// - [`IParserError_desc`]
/// - [`IParserError_file`]
/// - [`IParserError_line`]
/// - [`IParserError_func`]
/// - [`IParserError_node`]
/// - [`IParserError_nodeName`]
/// - [`IParserError_nodeOperator`]
/// - [`IParserError_localFunctionStack`]
/// - [`IParserError_localFunctionStackSize`]
#[repr(C)]
#[derive(Debug)]
pub struct IParserError {
    _unused: [u8; 0],
}
/// The C++ class `nvonnxparser::IParser`. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
///
/// # Methods
///
/// - [`IParser_parse`]
/// - [`IParser_parseFromFile`]
/// - [`IParser_parseWithWeightDescriptors`]
/// - [`IParser_supportsOperator`]
/// - [`IParser_getNbErrors`]
/// - [`IParser_getError`]
/// - [`IParser_clearErrors`]
/// - [`IParser_getUsedVCPluginLibraries`]
/// - [`IParser_setFlags`]
/// - [`IParser_getFlags`]
/// - [`IParser_clearFlag`]
/// - [`IParser_setFlag`]
/// - [`IParser_getFlag`]
/// - [`IParser_getLayerOutputTensor`]
/// - [`IParser_supportsModelV2`]
/// - [`IParser_getNbSubgraphs`]
/// - [`IParser_isSubgraphSupported`]
/// - [`IParser_getSubgraphNodes`]
/// - [`IParser_loadModelProto`]
/// - [`IParser_loadInitializer`]
/// - [`IParser_parseModelProto`]
/// - [`IParser_setBuilderConfig`]
/// - [`IParser_delete`]
#[repr(C)]
#[derive(Debug)]
pub struct IParser {
    _unused: [u8; 0],
}
/// The C++ class `nvonnxparser::IParserRefitter`. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_refitter.html).
///
/// # Methods
///
/// - [`IParserRefitter_refitFromBytes`]
/// - [`IParserRefitter_refitFromFile`]
/// - [`IParserRefitter_getNbErrors`]
/// - [`IParserRefitter_getError`]
/// - [`IParserRefitter_clearErrors`]
/// - [`IParserRefitter_loadModelProto`]
/// - [`IParserRefitter_loadInitializer`]
/// - [`IParserRefitter_refitModelProto`]
/// - [`IParserRefitter_delete`]
#[repr(C)]
#[derive(Debug)]
pub struct IParserRefitter {
    _unused: [u8; 0],
}
/// The C++ class `nvonnxparser::IOnnxConfig`. Declared in `NvOnnxConfig.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_onnx_config.html).
///
/// # Methods
///
/// - [`IOnnxConfig_setModelDtype`]
/// - [`IOnnxConfig_getModelDtype`]
/// - [`IOnnxConfig_getModelFileName`]
/// - [`IOnnxConfig_setModelFileName`]
/// - [`IOnnxConfig_getVerbosityLevel`]
/// - [`IOnnxConfig_addVerbosity`]
/// - [`IOnnxConfig_reduceVerbosity`]
/// - [`IOnnxConfig_setVerbosityLevel`]
/// - [`IOnnxConfig_getTextFileName`]
/// - [`IOnnxConfig_setTextFileName`]
/// - [`IOnnxConfig_getFullTextFileName`]
/// - [`IOnnxConfig_setFullTextFileName`]
/// - [`IOnnxConfig_getPrintLayerInfo`]
/// - [`IOnnxConfig_setPrintLayerInfo`]
/// - [`IOnnxConfig_delete`]
/// - [`IOnnxConfig_new`]
#[repr(C)]
#[derive(Debug)]
pub struct IOnnxConfig {
    _unused: [u8; 0],
}
pub type char_t = ::core::ffi::c_char;
pub type AsciiChar = char_t;
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct DataType(pub i32);
impl DataType {
    pub const kFLOAT: DataType = DataType(0);
    pub const kHALF: DataType = DataType(1);
    pub const kINT8: DataType = DataType(2);
    pub const kINT32: DataType = DataType(3);
    pub const kBOOL: DataType = DataType(4);
    pub const kUINT8: DataType = DataType(5);
    pub const kFP8: DataType = DataType(6);
    pub const kBF16: DataType = DataType(7);
    pub const kINT64: DataType = DataType(8);
    pub const kINT4: DataType = DataType(9);
    pub const kFP4: DataType = DataType(10);
    pub const kE8M0: DataType = DataType(11);
}
impl ::core::fmt::Debug for DataType {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kFLOAT",
                1 => "kHALF",
                2 => "kINT8",
                3 => "kINT32",
                4 => "kBOOL",
                5 => "kUINT8",
                6 => "kFP8",
                7 => "kBF16",
                8 => "kINT64",
                9 => "kINT4",
                10 => "kFP4",
                11 => "kE8M0",
                other => return write!(f, "DataType({other})"),
            },
        )
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct Dims64 {
    pub nbDims: i32,
    pub d: [i64; 8usize],
}
pub type Dims = Dims64;
pub type InterfaceKind = *const ::core::ffi::c_char;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct InterfaceInfo {
    pub kind: InterfaceKind,
    pub major: i32,
    pub minor: i32,
}
impl Default for InterfaceInfo {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct APILanguage(pub i32);
impl APILanguage {
    pub const kCPP: APILanguage = APILanguage(0);
    pub const kPYTHON: APILanguage = APILanguage(1);
}
impl ::core::fmt::Debug for APILanguage {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kCPP",
                1 => "kPYTHON",
                other => return write!(f, "APILanguage({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct ErrorCode(pub i32);
impl ErrorCode {
    pub const kSUCCESS: ErrorCode = ErrorCode(0);
    pub const kUNSPECIFIED_ERROR: ErrorCode = ErrorCode(1);
    pub const kINTERNAL_ERROR: ErrorCode = ErrorCode(2);
    pub const kINVALID_ARGUMENT: ErrorCode = ErrorCode(3);
    pub const kINVALID_CONFIG: ErrorCode = ErrorCode(4);
    pub const kFAILED_ALLOCATION: ErrorCode = ErrorCode(5);
    pub const kFAILED_INITIALIZATION: ErrorCode = ErrorCode(6);
    pub const kFAILED_EXECUTION: ErrorCode = ErrorCode(7);
    pub const kFAILED_COMPUTATION: ErrorCode = ErrorCode(8);
    pub const kINVALID_STATE: ErrorCode = ErrorCode(9);
    pub const kUNSUPPORTED_STATE: ErrorCode = ErrorCode(10);
}
impl ::core::fmt::Debug for ErrorCode {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kSUCCESS",
                1 => "kUNSPECIFIED_ERROR",
                2 => "kINTERNAL_ERROR",
                3 => "kINVALID_ARGUMENT",
                4 => "kINVALID_CONFIG",
                5 => "kFAILED_ALLOCATION",
                6 => "kFAILED_INITIALIZATION",
                7 => "kFAILED_EXECUTION",
                8 => "kFAILED_COMPUTATION",
                9 => "kINVALID_STATE",
                10 => "kUNSUPPORTED_STATE",
                other => return write!(f, "ErrorCode({other})"),
            },
        )
    }
}
pub type IErrorRecorder_ErrorDesc = *const ::core::ffi::c_char;
pub type IErrorRecorder_RefCount = i32;
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct TensorIOMode(pub i32);
impl TensorIOMode {
    pub const kNONE: TensorIOMode = TensorIOMode(0);
    pub const kINPUT: TensorIOMode = TensorIOMode(1);
    pub const kOUTPUT: TensorIOMode = TensorIOMode(2);
}
impl ::core::fmt::Debug for TensorIOMode {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kNONE",
                1 => "kINPUT",
                2 => "kOUTPUT",
                other => return write!(f, "TensorIOMode({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct PluginFieldType(pub i32);
impl PluginFieldType {
    pub const kFLOAT16: PluginFieldType = PluginFieldType(0);
    pub const kFLOAT32: PluginFieldType = PluginFieldType(1);
    pub const kFLOAT64: PluginFieldType = PluginFieldType(2);
    pub const kINT8: PluginFieldType = PluginFieldType(3);
    pub const kINT16: PluginFieldType = PluginFieldType(4);
    pub const kINT32: PluginFieldType = PluginFieldType(5);
    pub const kCHAR: PluginFieldType = PluginFieldType(6);
    pub const kDIMS: PluginFieldType = PluginFieldType(7);
    pub const kUNKNOWN: PluginFieldType = PluginFieldType(8);
    pub const kBF16: PluginFieldType = PluginFieldType(9);
    pub const kINT64: PluginFieldType = PluginFieldType(10);
    pub const kFP8: PluginFieldType = PluginFieldType(11);
    pub const kINT4: PluginFieldType = PluginFieldType(12);
    pub const kFP4: PluginFieldType = PluginFieldType(13);
}
impl ::core::fmt::Debug for PluginFieldType {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kFLOAT16",
                1 => "kFLOAT32",
                2 => "kFLOAT64",
                3 => "kINT8",
                4 => "kINT16",
                5 => "kINT32",
                6 => "kCHAR",
                7 => "kDIMS",
                8 => "kUNKNOWN",
                9 => "kBF16",
                10 => "kINT64",
                11 => "kFP8",
                12 => "kINT4",
                13 => "kFP4",
                other => return write!(f, "PluginFieldType({other})"),
            },
        )
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PluginField {
    pub name: *const AsciiChar,
    pub data: *const ::core::ffi::c_void,
    pub type_: PluginFieldType,
    pub length: i32,
}
impl Default for PluginField {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PluginFieldCollection {
    pub nbFields: i32,
    pub fields: *const PluginField,
}
impl Default for PluginFieldCollection {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct TensorRTPhase(pub i32);
impl TensorRTPhase {
    pub const kBUILD: TensorRTPhase = TensorRTPhase(0);
    pub const kRUNTIME: TensorRTPhase = TensorRTPhase(1);
}
impl ::core::fmt::Debug for TensorRTPhase {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kBUILD",
                1 => "kRUNTIME",
                other => return write!(f, "TensorRTPhase({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct PluginCapabilityType(pub i32);
impl PluginCapabilityType {
    pub const kCORE: PluginCapabilityType = PluginCapabilityType(0);
    pub const kBUILD: PluginCapabilityType = PluginCapabilityType(1);
    pub const kRUNTIME: PluginCapabilityType = PluginCapabilityType(2);
}
impl ::core::fmt::Debug for PluginCapabilityType {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kCORE",
                1 => "kBUILD",
                2 => "kRUNTIME",
                other => return write!(f, "PluginCapabilityType({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct TensorFormat(pub i32);
impl TensorFormat {
    pub const kLINEAR: TensorFormat = TensorFormat(0);
    pub const kCHW2: TensorFormat = TensorFormat(1);
    pub const kHWC8: TensorFormat = TensorFormat(2);
    pub const kCHW4: TensorFormat = TensorFormat(3);
    pub const kCHW16: TensorFormat = TensorFormat(4);
    pub const kCHW32: TensorFormat = TensorFormat(5);
    pub const kDHWC8: TensorFormat = TensorFormat(6);
    pub const kCDHW32: TensorFormat = TensorFormat(7);
    pub const kHWC: TensorFormat = TensorFormat(8);
    pub const kDLA_LINEAR: TensorFormat = TensorFormat(9);
    pub const kDLA_HWC4: TensorFormat = TensorFormat(10);
    pub const kHWC16: TensorFormat = TensorFormat(11);
    pub const kDHWC: TensorFormat = TensorFormat(12);
}
impl ::core::fmt::Debug for TensorFormat {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kLINEAR",
                1 => "kCHW2",
                2 => "kHWC8",
                3 => "kCHW4",
                4 => "kCHW16",
                5 => "kCHW32",
                6 => "kDHWC8",
                7 => "kCDHW32",
                8 => "kHWC",
                9 => "kDLA_LINEAR",
                10 => "kDLA_HWC4",
                11 => "kHWC16",
                12 => "kDHWC",
                other => return write!(f, "TensorFormat({other})"),
            },
        )
    }
}
pub use self::TensorFormat as PluginFormat;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PluginTensorDesc {
    pub dims: Dims,
    pub type_: DataType,
    pub format: TensorFormat,
    pub scale: f32,
}
impl Default for PluginTensorDesc {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct PluginVersion(pub u8);
impl PluginVersion {
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kV2: PluginVersion = PluginVersion(0);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kV2_EXT: PluginVersion = PluginVersion(1);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kV2_IOEXT: PluginVersion = PluginVersion(2);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kV2_DYNAMICEXT: PluginVersion = PluginVersion(3);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kV2_DYNAMICEXT_PYTHON: PluginVersion = PluginVersion(67);
}
impl ::core::fmt::Debug for PluginVersion {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kV2",
                1 => "kV2_EXT",
                2 => "kV2_IOEXT",
                3 => "kV2_DYNAMICEXT",
                67 => "kV2_DYNAMICEXT_PYTHON",
                other => return write!(f, "PluginVersion({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct PluginCreatorVersion(pub i32);
impl PluginCreatorVersion {
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kV1: PluginCreatorVersion = PluginCreatorVersion(0);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kV1_PYTHON: PluginCreatorVersion = PluginCreatorVersion(64);
}
impl ::core::fmt::Debug for PluginCreatorVersion {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kV1",
                64 => "kV1_PYTHON",
                other => return write!(f, "PluginCreatorVersion({other})"),
            },
        )
    }
}
pub type cudaStream_t = *mut CUstream_st;
pub type IPluginRegistry_PluginLibraryHandle = *mut ::core::ffi::c_void;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct TimingCacheKey {
    pub data: [u8; 16usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct TimingCacheValue {
    pub tacticHash: u64,
    pub timingMSec: f32,
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct ActivationType(pub i32);
impl ActivationType {
    pub const kRELU: ActivationType = ActivationType(0);
    pub const kSIGMOID: ActivationType = ActivationType(1);
    pub const kTANH: ActivationType = ActivationType(2);
    pub const kLEAKY_RELU: ActivationType = ActivationType(3);
    pub const kELU: ActivationType = ActivationType(4);
    pub const kSELU: ActivationType = ActivationType(5);
    pub const kSOFTSIGN: ActivationType = ActivationType(6);
    pub const kSOFTPLUS: ActivationType = ActivationType(7);
    pub const kCLIP: ActivationType = ActivationType(8);
    pub const kHARD_SIGMOID: ActivationType = ActivationType(9);
    pub const kSCALED_TANH: ActivationType = ActivationType(10);
    pub const kTHRESHOLDED_RELU: ActivationType = ActivationType(11);
    pub const kGELU_ERF: ActivationType = ActivationType(12);
    pub const kGELU_TANH: ActivationType = ActivationType(13);
}
impl ::core::fmt::Debug for ActivationType {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kRELU",
                1 => "kSIGMOID",
                2 => "kTANH",
                3 => "kLEAKY_RELU",
                4 => "kELU",
                5 => "kSELU",
                6 => "kSOFTSIGN",
                7 => "kSOFTPLUS",
                8 => "kCLIP",
                9 => "kHARD_SIGMOID",
                10 => "kSCALED_TANH",
                11 => "kTHRESHOLDED_RELU",
                12 => "kGELU_ERF",
                13 => "kGELU_TANH",
                other => return write!(f, "ActivationType({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct AttentionNormalizationOp(pub i32);
impl AttentionNormalizationOp {
    pub const kNONE: AttentionNormalizationOp = AttentionNormalizationOp(0);
    pub const kSOFTMAX: AttentionNormalizationOp = AttentionNormalizationOp(1);
}
impl ::core::fmt::Debug for AttentionNormalizationOp {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kNONE",
                1 => "kSOFTMAX",
                other => return write!(f, "AttentionNormalizationOp({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct BoundingBoxFormat(pub i32);
impl BoundingBoxFormat {
    pub const kCORNER_PAIRS: BoundingBoxFormat = BoundingBoxFormat(0);
    pub const kCENTER_SIZES: BoundingBoxFormat = BoundingBoxFormat(1);
}
impl ::core::fmt::Debug for BoundingBoxFormat {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kCORNER_PAIRS",
                1 => "kCENTER_SIZES",
                other => return write!(f, "BoundingBoxFormat({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct BuilderFlag(pub i32);
impl BuilderFlag {
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kFP16: BuilderFlag = BuilderFlag(0);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kINT8: BuilderFlag = BuilderFlag(1);
    pub const kDEBUG: BuilderFlag = BuilderFlag(2);
    pub const kGPU_FALLBACK: BuilderFlag = BuilderFlag(3);
    pub const kREFIT: BuilderFlag = BuilderFlag(4);
    pub const kDISABLE_TIMING_CACHE: BuilderFlag = BuilderFlag(5);
    pub const kTF32: BuilderFlag = BuilderFlag(6);
    pub const kSPARSE_WEIGHTS: BuilderFlag = BuilderFlag(7);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kSAFETY_SCOPE: BuilderFlag = BuilderFlag(8);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kOBEY_PRECISION_CONSTRAINTS: BuilderFlag = BuilderFlag(9);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kPREFER_PRECISION_CONSTRAINTS: BuilderFlag = BuilderFlag(10);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kDIRECT_IO: BuilderFlag = BuilderFlag(11);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kREJECT_EMPTY_ALGORITHMS: BuilderFlag = BuilderFlag(12);
    pub const kVERSION_COMPATIBLE: BuilderFlag = BuilderFlag(13);
    pub const kEXCLUDE_LEAN_RUNTIME: BuilderFlag = BuilderFlag(14);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kFP8: BuilderFlag = BuilderFlag(15);
    pub const kERROR_ON_TIMING_CACHE_MISS: BuilderFlag = BuilderFlag(16);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kBF16: BuilderFlag = BuilderFlag(17);
    pub const kDISABLE_COMPILATION_CACHE: BuilderFlag = BuilderFlag(18);
    pub const kSTRIP_PLAN: BuilderFlag = BuilderFlag(19);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kWEIGHTLESS: BuilderFlag = BuilderFlag(19);
    pub const kREFIT_IDENTICAL: BuilderFlag = BuilderFlag(20);
    pub const kWEIGHT_STREAMING: BuilderFlag = BuilderFlag(21);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kINT4: BuilderFlag = BuilderFlag(22);
    pub const kREFIT_INDIVIDUAL: BuilderFlag = BuilderFlag(23);
    pub const kSTRICT_NANS: BuilderFlag = BuilderFlag(24);
    pub const kMONITOR_MEMORY: BuilderFlag = BuilderFlag(25);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kFP4: BuilderFlag = BuilderFlag(26);
    pub const kEDITABLE_TIMING_CACHE: BuilderFlag = BuilderFlag(27);
    pub const kDISTRIBUTIVE_INDEPENDENCE: BuilderFlag = BuilderFlag(28);
}
impl ::core::fmt::Debug for BuilderFlag {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kFP16",
                1 => "kINT8",
                2 => "kDEBUG",
                3 => "kGPU_FALLBACK",
                4 => "kREFIT",
                5 => "kDISABLE_TIMING_CACHE",
                6 => "kTF32",
                7 => "kSPARSE_WEIGHTS",
                8 => "kSAFETY_SCOPE",
                9 => "kOBEY_PRECISION_CONSTRAINTS",
                10 => "kPREFER_PRECISION_CONSTRAINTS",
                11 => "kDIRECT_IO",
                12 => "kREJECT_EMPTY_ALGORITHMS",
                13 => "kVERSION_COMPATIBLE",
                14 => "kEXCLUDE_LEAN_RUNTIME",
                15 => "kFP8",
                16 => "kERROR_ON_TIMING_CACHE_MISS",
                17 => "kBF16",
                18 => "kDISABLE_COMPILATION_CACHE",
                19 => "kSTRIP_PLAN",
                20 => "kREFIT_IDENTICAL",
                21 => "kWEIGHT_STREAMING",
                22 => "kINT4",
                23 => "kREFIT_INDIVIDUAL",
                24 => "kSTRICT_NANS",
                25 => "kMONITOR_MEMORY",
                26 => "kFP4",
                27 => "kEDITABLE_TIMING_CACHE",
                28 => "kDISTRIBUTIVE_INDEPENDENCE",
                other => return write!(f, "BuilderFlag({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct CalibrationAlgoType(pub i32);
impl CalibrationAlgoType {
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kLEGACY_CALIBRATION: CalibrationAlgoType = CalibrationAlgoType(0);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kENTROPY_CALIBRATION: CalibrationAlgoType = CalibrationAlgoType(1);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kENTROPY_CALIBRATION_2: CalibrationAlgoType = CalibrationAlgoType(2);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kMINMAX_CALIBRATION: CalibrationAlgoType = CalibrationAlgoType(3);
}
impl ::core::fmt::Debug for CalibrationAlgoType {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kLEGACY_CALIBRATION",
                1 => "kENTROPY_CALIBRATION",
                2 => "kENTROPY_CALIBRATION_2",
                3 => "kMINMAX_CALIBRATION",
                other => return write!(f, "CalibrationAlgoType({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct CumulativeOperation(pub i32);
impl CumulativeOperation {
    pub const kSUM: CumulativeOperation = CumulativeOperation(0);
}
impl ::core::fmt::Debug for CumulativeOperation {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kSUM",
                other => return write!(f, "CumulativeOperation({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct DeviceType(pub i32);
impl DeviceType {
    pub const kGPU: DeviceType = DeviceType(0);
    pub const kDLA: DeviceType = DeviceType(1);
}
impl ::core::fmt::Debug for DeviceType {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kGPU",
                1 => "kDLA",
                other => return write!(f, "DeviceType({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct DimensionOperation(pub i32);
impl DimensionOperation {
    pub const kSUM: DimensionOperation = DimensionOperation(0);
    pub const kPROD: DimensionOperation = DimensionOperation(1);
    pub const kMAX: DimensionOperation = DimensionOperation(2);
    pub const kMIN: DimensionOperation = DimensionOperation(3);
    pub const kSUB: DimensionOperation = DimensionOperation(4);
    pub const kEQUAL: DimensionOperation = DimensionOperation(5);
    pub const kLESS: DimensionOperation = DimensionOperation(6);
    pub const kFLOOR_DIV: DimensionOperation = DimensionOperation(7);
    pub const kCEIL_DIV: DimensionOperation = DimensionOperation(8);
}
impl ::core::fmt::Debug for DimensionOperation {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kSUM",
                1 => "kPROD",
                2 => "kMAX",
                3 => "kMIN",
                4 => "kSUB",
                5 => "kEQUAL",
                6 => "kLESS",
                7 => "kFLOOR_DIV",
                8 => "kCEIL_DIV",
                other => return write!(f, "DimensionOperation({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct ElementWiseOperation(pub i32);
impl ElementWiseOperation {
    pub const kSUM: ElementWiseOperation = ElementWiseOperation(0);
    pub const kPROD: ElementWiseOperation = ElementWiseOperation(1);
    pub const kMAX: ElementWiseOperation = ElementWiseOperation(2);
    pub const kMIN: ElementWiseOperation = ElementWiseOperation(3);
    pub const kSUB: ElementWiseOperation = ElementWiseOperation(4);
    pub const kDIV: ElementWiseOperation = ElementWiseOperation(5);
    pub const kPOW: ElementWiseOperation = ElementWiseOperation(6);
    pub const kFLOOR_DIV: ElementWiseOperation = ElementWiseOperation(7);
    pub const kAND: ElementWiseOperation = ElementWiseOperation(8);
    pub const kOR: ElementWiseOperation = ElementWiseOperation(9);
    pub const kXOR: ElementWiseOperation = ElementWiseOperation(10);
    pub const kEQUAL: ElementWiseOperation = ElementWiseOperation(11);
    pub const kGREATER: ElementWiseOperation = ElementWiseOperation(12);
    pub const kLESS: ElementWiseOperation = ElementWiseOperation(13);
}
impl ::core::fmt::Debug for ElementWiseOperation {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kSUM",
                1 => "kPROD",
                2 => "kMAX",
                3 => "kMIN",
                4 => "kSUB",
                5 => "kDIV",
                6 => "kPOW",
                7 => "kFLOOR_DIV",
                8 => "kAND",
                9 => "kOR",
                10 => "kXOR",
                11 => "kEQUAL",
                12 => "kGREATER",
                13 => "kLESS",
                other => return write!(f, "ElementWiseOperation({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct EngineCapability(pub i32);
impl EngineCapability {
    pub const kSTANDARD: EngineCapability = EngineCapability(0);
    pub const kSAFETY: EngineCapability = EngineCapability(1);
    pub const kDLA_STANDALONE: EngineCapability = EngineCapability(2);
}
impl ::core::fmt::Debug for EngineCapability {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kSTANDARD",
                1 => "kSAFETY",
                2 => "kDLA_STANDALONE",
                other => return write!(f, "EngineCapability({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct FillOperation(pub i32);
impl FillOperation {
    pub const kLINSPACE: FillOperation = FillOperation(0);
    pub const kRANDOM_UNIFORM: FillOperation = FillOperation(1);
    pub const kRANDOM_NORMAL: FillOperation = FillOperation(2);
}
impl ::core::fmt::Debug for FillOperation {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kLINSPACE",
                1 => "kRANDOM_UNIFORM",
                2 => "kRANDOM_NORMAL",
                other => return write!(f, "FillOperation({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct GatherMode(pub i32);
impl GatherMode {
    pub const kDEFAULT: GatherMode = GatherMode(0);
    pub const kELEMENT: GatherMode = GatherMode(1);
    pub const kND: GatherMode = GatherMode(2);
}
impl ::core::fmt::Debug for GatherMode {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kDEFAULT",
                1 => "kELEMENT",
                2 => "kND",
                other => return write!(f, "GatherMode({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct KVCacheMode(pub i32);
impl KVCacheMode {
    pub const kLINEAR: KVCacheMode = KVCacheMode(0);
}
impl ::core::fmt::Debug for KVCacheMode {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kLINEAR",
                other => return write!(f, "KVCacheMode({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct LayerInformationFormat(pub i32);
impl LayerInformationFormat {
    pub const kONELINE: LayerInformationFormat = LayerInformationFormat(0);
    pub const kJSON: LayerInformationFormat = LayerInformationFormat(1);
}
impl ::core::fmt::Debug for LayerInformationFormat {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kONELINE",
                1 => "kJSON",
                other => return write!(f, "LayerInformationFormat({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct LayerType(pub i32);
impl LayerType {
    pub const kCONVOLUTION: LayerType = LayerType(0);
    pub const kCAST: LayerType = LayerType(1);
    pub const kACTIVATION: LayerType = LayerType(2);
    pub const kPOOLING: LayerType = LayerType(3);
    pub const kLRN: LayerType = LayerType(4);
    pub const kSCALE: LayerType = LayerType(5);
    pub const kSOFTMAX: LayerType = LayerType(6);
    pub const kDECONVOLUTION: LayerType = LayerType(7);
    pub const kCONCATENATION: LayerType = LayerType(8);
    pub const kELEMENTWISE: LayerType = LayerType(9);
    pub const kPLUGIN: LayerType = LayerType(10);
    pub const kUNARY: LayerType = LayerType(11);
    pub const kPADDING: LayerType = LayerType(12);
    pub const kSHUFFLE: LayerType = LayerType(13);
    pub const kREDUCE: LayerType = LayerType(14);
    pub const kTOPK: LayerType = LayerType(15);
    pub const kGATHER: LayerType = LayerType(16);
    pub const kMATRIX_MULTIPLY: LayerType = LayerType(17);
    pub const kRAGGED_SOFTMAX: LayerType = LayerType(18);
    pub const kCONSTANT: LayerType = LayerType(19);
    pub const kIDENTITY: LayerType = LayerType(20);
    pub const kPLUGIN_V2: LayerType = LayerType(21);
    pub const kSLICE: LayerType = LayerType(22);
    pub const kSHAPE: LayerType = LayerType(23);
    pub const kPARAMETRIC_RELU: LayerType = LayerType(24);
    pub const kRESIZE: LayerType = LayerType(25);
    pub const kTRIP_LIMIT: LayerType = LayerType(26);
    pub const kRECURRENCE: LayerType = LayerType(27);
    pub const kITERATOR: LayerType = LayerType(28);
    pub const kLOOP_OUTPUT: LayerType = LayerType(29);
    pub const kSELECT: LayerType = LayerType(30);
    pub const kFILL: LayerType = LayerType(31);
    pub const kQUANTIZE: LayerType = LayerType(32);
    pub const kDEQUANTIZE: LayerType = LayerType(33);
    pub const kCONDITION: LayerType = LayerType(34);
    pub const kCONDITIONAL_INPUT: LayerType = LayerType(35);
    pub const kCONDITIONAL_OUTPUT: LayerType = LayerType(36);
    pub const kSCATTER: LayerType = LayerType(37);
    pub const kEINSUM: LayerType = LayerType(38);
    pub const kASSERTION: LayerType = LayerType(39);
    pub const kONE_HOT: LayerType = LayerType(40);
    pub const kNON_ZERO: LayerType = LayerType(41);
    pub const kGRID_SAMPLE: LayerType = LayerType(42);
    pub const kNMS: LayerType = LayerType(43);
    pub const kREVERSE_SEQUENCE: LayerType = LayerType(44);
    pub const kNORMALIZATION: LayerType = LayerType(45);
    pub const kPLUGIN_V3: LayerType = LayerType(46);
    pub const kSQUEEZE: LayerType = LayerType(47);
    pub const kUNSQUEEZE: LayerType = LayerType(48);
    pub const kCUMULATIVE: LayerType = LayerType(49);
    pub const kDYNAMIC_QUANTIZE: LayerType = LayerType(50);
    pub const kATTENTION_INPUT: LayerType = LayerType(51);
    pub const kATTENTION_OUTPUT: LayerType = LayerType(52);
    pub const kROTARY_EMBEDDING: LayerType = LayerType(53);
    pub const kKVCACHE_UPDATE: LayerType = LayerType(54);
    pub const kMOE: LayerType = LayerType(55);
    pub const kDIST_COLLECTIVE: LayerType = LayerType(56);
}
impl ::core::fmt::Debug for LayerType {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kCONVOLUTION",
                1 => "kCAST",
                2 => "kACTIVATION",
                3 => "kPOOLING",
                4 => "kLRN",
                5 => "kSCALE",
                6 => "kSOFTMAX",
                7 => "kDECONVOLUTION",
                8 => "kCONCATENATION",
                9 => "kELEMENTWISE",
                10 => "kPLUGIN",
                11 => "kUNARY",
                12 => "kPADDING",
                13 => "kSHUFFLE",
                14 => "kREDUCE",
                15 => "kTOPK",
                16 => "kGATHER",
                17 => "kMATRIX_MULTIPLY",
                18 => "kRAGGED_SOFTMAX",
                19 => "kCONSTANT",
                20 => "kIDENTITY",
                21 => "kPLUGIN_V2",
                22 => "kSLICE",
                23 => "kSHAPE",
                24 => "kPARAMETRIC_RELU",
                25 => "kRESIZE",
                26 => "kTRIP_LIMIT",
                27 => "kRECURRENCE",
                28 => "kITERATOR",
                29 => "kLOOP_OUTPUT",
                30 => "kSELECT",
                31 => "kFILL",
                32 => "kQUANTIZE",
                33 => "kDEQUANTIZE",
                34 => "kCONDITION",
                35 => "kCONDITIONAL_INPUT",
                36 => "kCONDITIONAL_OUTPUT",
                37 => "kSCATTER",
                38 => "kEINSUM",
                39 => "kASSERTION",
                40 => "kONE_HOT",
                41 => "kNON_ZERO",
                42 => "kGRID_SAMPLE",
                43 => "kNMS",
                44 => "kREVERSE_SEQUENCE",
                45 => "kNORMALIZATION",
                46 => "kPLUGIN_V3",
                47 => "kSQUEEZE",
                48 => "kUNSQUEEZE",
                49 => "kCUMULATIVE",
                50 => "kDYNAMIC_QUANTIZE",
                51 => "kATTENTION_INPUT",
                52 => "kATTENTION_OUTPUT",
                53 => "kROTARY_EMBEDDING",
                54 => "kKVCACHE_UPDATE",
                55 => "kMOE",
                56 => "kDIST_COLLECTIVE",
                other => return write!(f, "LayerType({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct LoopOutput(pub i32);
impl LoopOutput {
    pub const kLAST_VALUE: LoopOutput = LoopOutput(0);
    pub const kCONCATENATE: LoopOutput = LoopOutput(1);
    pub const kREVERSE: LoopOutput = LoopOutput(2);
}
impl ::core::fmt::Debug for LoopOutput {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kLAST_VALUE",
                1 => "kCONCATENATE",
                2 => "kREVERSE",
                other => return write!(f, "LoopOutput({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct MatrixOperation(pub i32);
impl MatrixOperation {
    pub const kNONE: MatrixOperation = MatrixOperation(0);
    pub const kTRANSPOSE: MatrixOperation = MatrixOperation(1);
    pub const kVECTOR: MatrixOperation = MatrixOperation(2);
}
impl ::core::fmt::Debug for MatrixOperation {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kNONE",
                1 => "kTRANSPOSE",
                2 => "kVECTOR",
                other => return write!(f, "MatrixOperation({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct MemoryPoolType(pub i32);
impl MemoryPoolType {
    pub const kWORKSPACE: MemoryPoolType = MemoryPoolType(0);
    pub const kDLA_MANAGED_SRAM: MemoryPoolType = MemoryPoolType(1);
    pub const kDLA_LOCAL_DRAM: MemoryPoolType = MemoryPoolType(2);
    pub const kDLA_GLOBAL_DRAM: MemoryPoolType = MemoryPoolType(3);
    pub const kTACTIC_DRAM: MemoryPoolType = MemoryPoolType(4);
    pub const kTACTIC_SHARED_MEMORY: MemoryPoolType = MemoryPoolType(5);
}
impl ::core::fmt::Debug for MemoryPoolType {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kWORKSPACE",
                1 => "kDLA_MANAGED_SRAM",
                2 => "kDLA_LOCAL_DRAM",
                3 => "kDLA_GLOBAL_DRAM",
                4 => "kTACTIC_DRAM",
                5 => "kTACTIC_SHARED_MEMORY",
                other => return write!(f, "MemoryPoolType({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct MoEActType(pub i32);
impl MoEActType {
    pub const kNONE: MoEActType = MoEActType(0);
    pub const kSILU: MoEActType = MoEActType(1);
}
impl ::core::fmt::Debug for MoEActType {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kNONE",
                1 => "kSILU",
                other => return write!(f, "MoEActType({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct NetworkDefinitionCreationFlag(pub i32);
impl NetworkDefinitionCreationFlag {
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kEXPLICIT_BATCH: NetworkDefinitionCreationFlag = NetworkDefinitionCreationFlag(
        0,
    );
    pub const kSTRONGLY_TYPED: NetworkDefinitionCreationFlag = NetworkDefinitionCreationFlag(
        1,
    );
    pub const kPREFER_JIT_PYTHON_PLUGINS: NetworkDefinitionCreationFlag = NetworkDefinitionCreationFlag(
        2,
    );
    pub const kPREFER_AOT_PYTHON_PLUGINS: NetworkDefinitionCreationFlag = NetworkDefinitionCreationFlag(
        3,
    );
}
impl ::core::fmt::Debug for NetworkDefinitionCreationFlag {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kEXPLICIT_BATCH",
                1 => "kSTRONGLY_TYPED",
                2 => "kPREFER_JIT_PYTHON_PLUGINS",
                3 => "kPREFER_AOT_PYTHON_PLUGINS",
                other => return write!(f, "NetworkDefinitionCreationFlag({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct OptProfileSelector(pub i32);
impl OptProfileSelector {
    pub const kMIN: OptProfileSelector = OptProfileSelector(0);
    pub const kOPT: OptProfileSelector = OptProfileSelector(1);
    pub const kMAX: OptProfileSelector = OptProfileSelector(2);
}
impl ::core::fmt::Debug for OptProfileSelector {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kMIN",
                1 => "kOPT",
                2 => "kMAX",
                other => return write!(f, "OptProfileSelector({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct PaddingMode(pub i32);
impl PaddingMode {
    pub const kEXPLICIT_ROUND_DOWN: PaddingMode = PaddingMode(0);
    pub const kEXPLICIT_ROUND_UP: PaddingMode = PaddingMode(1);
    pub const kSAME_UPPER: PaddingMode = PaddingMode(2);
    pub const kSAME_LOWER: PaddingMode = PaddingMode(3);
}
impl ::core::fmt::Debug for PaddingMode {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kEXPLICIT_ROUND_DOWN",
                1 => "kEXPLICIT_ROUND_UP",
                2 => "kSAME_UPPER",
                3 => "kSAME_LOWER",
                other => return write!(f, "PaddingMode({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct PoolingType(pub i32);
impl PoolingType {
    pub const kMAX: PoolingType = PoolingType(0);
    pub const kAVERAGE: PoolingType = PoolingType(1);
    pub const kMAX_AVERAGE_BLEND: PoolingType = PoolingType(2);
}
impl ::core::fmt::Debug for PoolingType {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kMAX",
                1 => "kAVERAGE",
                2 => "kMAX_AVERAGE_BLEND",
                other => return write!(f, "PoolingType({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct ProfilingVerbosity(pub i32);
impl ProfilingVerbosity {
    pub const kLAYER_NAMES_ONLY: ProfilingVerbosity = ProfilingVerbosity(0);
    pub const kNONE: ProfilingVerbosity = ProfilingVerbosity(1);
    pub const kDETAILED: ProfilingVerbosity = ProfilingVerbosity(2);
}
impl ::core::fmt::Debug for ProfilingVerbosity {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kLAYER_NAMES_ONLY",
                1 => "kNONE",
                2 => "kDETAILED",
                other => return write!(f, "ProfilingVerbosity({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct QuantizationFlag(pub i32);
impl QuantizationFlag {
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kCALIBRATE_BEFORE_FUSION: QuantizationFlag = QuantizationFlag(0);
}
impl ::core::fmt::Debug for QuantizationFlag {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kCALIBRATE_BEFORE_FUSION",
                other => return write!(f, "QuantizationFlag({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct ReduceOperation(pub i32);
impl ReduceOperation {
    pub const kSUM: ReduceOperation = ReduceOperation(0);
    pub const kPROD: ReduceOperation = ReduceOperation(1);
    pub const kMAX: ReduceOperation = ReduceOperation(2);
    pub const kMIN: ReduceOperation = ReduceOperation(3);
    pub const kAVG: ReduceOperation = ReduceOperation(4);
    pub const kNONE: ReduceOperation = ReduceOperation(5);
}
impl ::core::fmt::Debug for ReduceOperation {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kSUM",
                1 => "kPROD",
                2 => "kMAX",
                3 => "kMIN",
                4 => "kAVG",
                5 => "kNONE",
                other => return write!(f, "ReduceOperation({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct CollectiveOperation(pub i32);
impl CollectiveOperation {
    pub const kALL_REDUCE: CollectiveOperation = CollectiveOperation(0);
    pub const kALL_GATHER: CollectiveOperation = CollectiveOperation(1);
    pub const kBROADCAST: CollectiveOperation = CollectiveOperation(2);
    pub const kREDUCE: CollectiveOperation = CollectiveOperation(3);
    pub const kREDUCE_SCATTER: CollectiveOperation = CollectiveOperation(4);
}
impl ::core::fmt::Debug for CollectiveOperation {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kALL_REDUCE",
                1 => "kALL_GATHER",
                2 => "kBROADCAST",
                3 => "kREDUCE",
                4 => "kREDUCE_SCATTER",
                other => return write!(f, "CollectiveOperation({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct ResizeCoordinateTransformation(pub i32);
impl ResizeCoordinateTransformation {
    pub const kALIGN_CORNERS: ResizeCoordinateTransformation = ResizeCoordinateTransformation(
        0,
    );
    pub const kASYMMETRIC: ResizeCoordinateTransformation = ResizeCoordinateTransformation(
        1,
    );
    pub const kHALF_PIXEL: ResizeCoordinateTransformation = ResizeCoordinateTransformation(
        2,
    );
}
impl ::core::fmt::Debug for ResizeCoordinateTransformation {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kALIGN_CORNERS",
                1 => "kASYMMETRIC",
                2 => "kHALF_PIXEL",
                other => return write!(f, "ResizeCoordinateTransformation({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct InterpolationMode(pub i32);
impl InterpolationMode {
    pub const kNEAREST: InterpolationMode = InterpolationMode(0);
    pub const kLINEAR: InterpolationMode = InterpolationMode(1);
    pub const kCUBIC: InterpolationMode = InterpolationMode(2);
}
impl ::core::fmt::Debug for InterpolationMode {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kNEAREST",
                1 => "kLINEAR",
                2 => "kCUBIC",
                other => return write!(f, "InterpolationMode({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct ResizeRoundMode(pub i32);
impl ResizeRoundMode {
    pub const kHALF_UP: ResizeRoundMode = ResizeRoundMode(0);
    pub const kHALF_DOWN: ResizeRoundMode = ResizeRoundMode(1);
    pub const kFLOOR: ResizeRoundMode = ResizeRoundMode(2);
    pub const kCEIL: ResizeRoundMode = ResizeRoundMode(3);
}
impl ::core::fmt::Debug for ResizeRoundMode {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kHALF_UP",
                1 => "kHALF_DOWN",
                2 => "kFLOOR",
                3 => "kCEIL",
                other => return write!(f, "ResizeRoundMode({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct ResizeSelector(pub i32);
impl ResizeSelector {
    pub const kFORMULA: ResizeSelector = ResizeSelector(0);
    pub const kUPPER: ResizeSelector = ResizeSelector(1);
}
impl ::core::fmt::Debug for ResizeSelector {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kFORMULA",
                1 => "kUPPER",
                other => return write!(f, "ResizeSelector({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct ScaleMode(pub i32);
impl ScaleMode {
    pub const kUNIFORM: ScaleMode = ScaleMode(0);
    pub const kCHANNEL: ScaleMode = ScaleMode(1);
    pub const kELEMENTWISE: ScaleMode = ScaleMode(2);
}
impl ::core::fmt::Debug for ScaleMode {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kUNIFORM",
                1 => "kCHANNEL",
                2 => "kELEMENTWISE",
                other => return write!(f, "ScaleMode({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct ScatterMode(pub i32);
impl ScatterMode {
    pub const kELEMENT: ScatterMode = ScatterMode(0);
    pub const kND: ScatterMode = ScatterMode(1);
}
impl ::core::fmt::Debug for ScatterMode {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kELEMENT",
                1 => "kND",
                other => return write!(f, "ScatterMode({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct SampleMode(pub i32);
impl SampleMode {
    pub const kSTRICT_BOUNDS: SampleMode = SampleMode(0);
    pub const kWRAP: SampleMode = SampleMode(1);
    pub const kCLAMP: SampleMode = SampleMode(2);
    pub const kFILL: SampleMode = SampleMode(3);
    pub const kREFLECT: SampleMode = SampleMode(4);
}
impl ::core::fmt::Debug for SampleMode {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kSTRICT_BOUNDS",
                1 => "kWRAP",
                2 => "kCLAMP",
                3 => "kFILL",
                4 => "kREFLECT",
                other => return write!(f, "SampleMode({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct SerializationFlag(pub i32);
impl SerializationFlag {
    pub const kEXCLUDE_WEIGHTS: SerializationFlag = SerializationFlag(0);
    pub const kEXCLUDE_LEAN_RUNTIME: SerializationFlag = SerializationFlag(1);
    pub const kINCLUDE_REFIT: SerializationFlag = SerializationFlag(2);
}
impl ::core::fmt::Debug for SerializationFlag {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kEXCLUDE_WEIGHTS",
                1 => "kEXCLUDE_LEAN_RUNTIME",
                2 => "kINCLUDE_REFIT",
                other => return write!(f, "SerializationFlag({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct TensorLocation(pub i32);
impl TensorLocation {
    pub const kDEVICE: TensorLocation = TensorLocation(0);
    pub const kHOST: TensorLocation = TensorLocation(1);
}
impl ::core::fmt::Debug for TensorLocation {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kDEVICE",
                1 => "kHOST",
                other => return write!(f, "TensorLocation({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct TopKOperation(pub i32);
impl TopKOperation {
    pub const kMAX: TopKOperation = TopKOperation(0);
    pub const kMIN: TopKOperation = TopKOperation(1);
}
impl ::core::fmt::Debug for TopKOperation {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kMAX",
                1 => "kMIN",
                other => return write!(f, "TopKOperation({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct TripLimit(pub i32);
impl TripLimit {
    pub const kCOUNT: TripLimit = TripLimit(0);
    pub const kWHILE: TripLimit = TripLimit(1);
}
impl ::core::fmt::Debug for TripLimit {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kCOUNT",
                1 => "kWHILE",
                other => return write!(f, "TripLimit({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct UnaryOperation(pub i32);
impl UnaryOperation {
    pub const kEXP: UnaryOperation = UnaryOperation(0);
    pub const kLOG: UnaryOperation = UnaryOperation(1);
    pub const kSQRT: UnaryOperation = UnaryOperation(2);
    pub const kRECIP: UnaryOperation = UnaryOperation(3);
    pub const kABS: UnaryOperation = UnaryOperation(4);
    pub const kNEG: UnaryOperation = UnaryOperation(5);
    pub const kSIN: UnaryOperation = UnaryOperation(6);
    pub const kCOS: UnaryOperation = UnaryOperation(7);
    pub const kTAN: UnaryOperation = UnaryOperation(8);
    pub const kSINH: UnaryOperation = UnaryOperation(9);
    pub const kCOSH: UnaryOperation = UnaryOperation(10);
    pub const kASIN: UnaryOperation = UnaryOperation(11);
    pub const kACOS: UnaryOperation = UnaryOperation(12);
    pub const kATAN: UnaryOperation = UnaryOperation(13);
    pub const kASINH: UnaryOperation = UnaryOperation(14);
    pub const kACOSH: UnaryOperation = UnaryOperation(15);
    pub const kATANH: UnaryOperation = UnaryOperation(16);
    pub const kCEIL: UnaryOperation = UnaryOperation(17);
    pub const kFLOOR: UnaryOperation = UnaryOperation(18);
    pub const kERF: UnaryOperation = UnaryOperation(19);
    pub const kNOT: UnaryOperation = UnaryOperation(20);
    pub const kSIGN: UnaryOperation = UnaryOperation(21);
    pub const kROUND: UnaryOperation = UnaryOperation(22);
    pub const kISINF: UnaryOperation = UnaryOperation(23);
    pub const kISNAN: UnaryOperation = UnaryOperation(24);
}
impl ::core::fmt::Debug for UnaryOperation {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kEXP",
                1 => "kLOG",
                2 => "kSQRT",
                3 => "kRECIP",
                4 => "kABS",
                5 => "kNEG",
                6 => "kSIN",
                7 => "kCOS",
                8 => "kTAN",
                9 => "kSINH",
                10 => "kCOSH",
                11 => "kASIN",
                12 => "kACOS",
                13 => "kATAN",
                14 => "kASINH",
                15 => "kACOSH",
                16 => "kATANH",
                17 => "kCEIL",
                18 => "kFLOOR",
                19 => "kERF",
                20 => "kNOT",
                21 => "kSIGN",
                22 => "kROUND",
                23 => "kISINF",
                24 => "kISNAN",
                other => return write!(f, "UnaryOperation({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct WeightsRole(pub i32);
impl WeightsRole {
    pub const kKERNEL: WeightsRole = WeightsRole(0);
    pub const kBIAS: WeightsRole = WeightsRole(1);
    pub const kSHIFT: WeightsRole = WeightsRole(2);
    pub const kSCALE: WeightsRole = WeightsRole(3);
    pub const kCONSTANT: WeightsRole = WeightsRole(4);
    pub const kANY: WeightsRole = WeightsRole(5);
}
impl ::core::fmt::Debug for WeightsRole {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kKERNEL",
                1 => "kBIAS",
                2 => "kSHIFT",
                3 => "kSCALE",
                4 => "kCONSTANT",
                5 => "kANY",
                other => return write!(f, "WeightsRole({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct PreviewFeature(pub i32);
impl PreviewFeature {
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kPROFILE_SHARING_0806: PreviewFeature = PreviewFeature(0);
    pub const kALIASED_PLUGIN_IO_10_03: PreviewFeature = PreviewFeature(1);
    pub const kRUNTIME_ACTIVATION_RESIZE_10_10: PreviewFeature = PreviewFeature(2);
    pub const kMULTIDEVICE_RUNTIME_10_16: PreviewFeature = PreviewFeature(3);
}
impl ::core::fmt::Debug for PreviewFeature {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kPROFILE_SHARING_0806",
                1 => "kALIASED_PLUGIN_IO_10_03",
                2 => "kRUNTIME_ACTIVATION_RESIZE_10_10",
                3 => "kMULTIDEVICE_RUNTIME_10_16",
                other => return write!(f, "PreviewFeature({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct HardwareCompatibilityLevel(pub i32);
impl HardwareCompatibilityLevel {
    pub const kNONE: HardwareCompatibilityLevel = HardwareCompatibilityLevel(0);
    pub const kAMPERE_PLUS: HardwareCompatibilityLevel = HardwareCompatibilityLevel(1);
    pub const kSAME_COMPUTE_CAPABILITY: HardwareCompatibilityLevel = HardwareCompatibilityLevel(
        2,
    );
}
impl ::core::fmt::Debug for HardwareCompatibilityLevel {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kNONE",
                1 => "kAMPERE_PLUS",
                2 => "kSAME_COMPUTE_CAPABILITY",
                other => return write!(f, "HardwareCompatibilityLevel({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct ExecutionContextAllocationStrategy(pub i32);
impl ExecutionContextAllocationStrategy {
    pub const kSTATIC: ExecutionContextAllocationStrategy = ExecutionContextAllocationStrategy(
        0,
    );
    pub const kON_PROFILE_CHANGE: ExecutionContextAllocationStrategy = ExecutionContextAllocationStrategy(
        1,
    );
    pub const kUSER_MANAGED: ExecutionContextAllocationStrategy = ExecutionContextAllocationStrategy(
        2,
    );
}
impl ::core::fmt::Debug for ExecutionContextAllocationStrategy {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kSTATIC",
                1 => "kON_PROFILE_CHANGE",
                2 => "kUSER_MANAGED",
                other => return write!(f, "ExecutionContextAllocationStrategy({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct RuntimePlatform(pub i32);
impl RuntimePlatform {
    pub const kSAME_AS_BUILD: RuntimePlatform = RuntimePlatform(0);
    pub const kWINDOWS_AMD64: RuntimePlatform = RuntimePlatform(1);
}
impl ::core::fmt::Debug for RuntimePlatform {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kSAME_AS_BUILD",
                1 => "kWINDOWS_AMD64",
                other => return write!(f, "RuntimePlatform({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct TilingOptimizationLevel(pub i32);
impl TilingOptimizationLevel {
    pub const kNONE: TilingOptimizationLevel = TilingOptimizationLevel(0);
    pub const kFAST: TilingOptimizationLevel = TilingOptimizationLevel(1);
    pub const kMODERATE: TilingOptimizationLevel = TilingOptimizationLevel(2);
    pub const kFULL: TilingOptimizationLevel = TilingOptimizationLevel(3);
}
impl ::core::fmt::Debug for TilingOptimizationLevel {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kNONE",
                1 => "kFAST",
                2 => "kMODERATE",
                3 => "kFULL",
                other => return write!(f, "TilingOptimizationLevel({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct EngineStat(pub i32);
impl EngineStat {
    pub const kTOTAL_WEIGHTS_SIZE: EngineStat = EngineStat(0);
    pub const kSTRIPPED_WEIGHTS_SIZE: EngineStat = EngineStat(1);
}
impl ::core::fmt::Debug for EngineStat {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kTOTAL_WEIGHTS_SIZE",
                1 => "kSTRIPPED_WEIGHTS_SIZE",
                other => return write!(f, "EngineStat({other})"),
            },
        )
    }
}
pub type TacticSources = u32;
pub type TensorFormats = u32;
pub type BuilderFlags = u32;
pub type NetworkDefinitionCreationFlags = u32;
pub type QuantizationFlags = u32;
pub type TempfileControlFlags = u32;
pub type SerializationFlags = u32;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct Weights {
    pub type_: DataType,
    pub values: *const ::core::ffi::c_void,
    pub count: i64,
}
impl Default for Weights {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct DimsExprs {
    pub nbDims: i32,
    pub d: [*const IDimensionExpr; 8usize],
}
impl Default for DimsExprs {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct DynamicPluginTensorDesc {
    pub desc: PluginTensorDesc,
    pub min: Dims,
    pub max: Dims,
    pub opt: Dims,
}
impl Default for DynamicPluginTensorDesc {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct SeekPosition(pub i32);
impl SeekPosition {
    pub const kSET: SeekPosition = SeekPosition(0);
    pub const kCUR: SeekPosition = SeekPosition(1);
    pub const kEND: SeekPosition = SeekPosition(2);
}
impl ::core::fmt::Debug for SeekPosition {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kSET",
                1 => "kCUR",
                2 => "kEND",
                other => return write!(f, "SeekPosition({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct TempfileControlFlag(pub i32);
impl TempfileControlFlag {
    pub const kALLOW_IN_MEMORY_FILES: TempfileControlFlag = TempfileControlFlag(0);
    pub const kALLOW_TEMPORARY_FILES: TempfileControlFlag = TempfileControlFlag(1);
}
impl ::core::fmt::Debug for TempfileControlFlag {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kALLOW_IN_MEMORY_FILES",
                1 => "kALLOW_TEMPORARY_FILES",
                other => return write!(f, "TempfileControlFlag({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct AllocatorFlag(pub i32);
impl AllocatorFlag {
    pub const kRESIZABLE: AllocatorFlag = AllocatorFlag(0);
}
impl ::core::fmt::Debug for AllocatorFlag {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kRESIZABLE",
                other => return write!(f, "AllocatorFlag({other})"),
            },
        )
    }
}
pub type AllocatorFlags = u32;
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct ILogger_Severity(pub i32);
impl ILogger_Severity {
    pub const kINTERNAL_ERROR: ILogger_Severity = ILogger_Severity(0);
    pub const kERROR: ILogger_Severity = ILogger_Severity(1);
    pub const kWARNING: ILogger_Severity = ILogger_Severity(2);
    pub const kINFO: ILogger_Severity = ILogger_Severity(3);
    pub const kVERBOSE: ILogger_Severity = ILogger_Severity(4);
}
impl ::core::fmt::Debug for ILogger_Severity {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kINTERNAL_ERROR",
                1 => "kERROR",
                2 => "kWARNING",
                3 => "kINFO",
                4 => "kVERBOSE",
                other => return write!(f, "ILogger_Severity({other})"),
            },
        )
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct TacticSource(pub i32);
impl TacticSource {
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kCUBLAS: TacticSource = TacticSource(0);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kCUBLAS_LT: TacticSource = TacticSource(1);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const kCUDNN: TacticSource = TacticSource(2);
    pub const kEDGE_MASK_CONVOLUTIONS: TacticSource = TacticSource(3);
    pub const kJIT_CONVOLUTIONS: TacticSource = TacticSource(4);
}
impl ::core::fmt::Debug for TacticSource {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kCUBLAS",
                1 => "kCUBLAS_LT",
                2 => "kCUDNN",
                3 => "kEDGE_MASK_CONVOLUTIONS",
                4 => "kJIT_CONVOLUTIONS",
                other => return write!(f, "TacticSource({other})"),
            },
        )
    }
}
pub type cudaEvent_t = *mut CUevent_st;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct Permutation {
    pub order: [i32; 8usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PriorBoxParameters {
    pub minSize: *mut f32,
    pub maxSize: *mut f32,
    pub aspectRatios: *mut f32,
    pub numMinSize: i32,
    pub numMaxSize: i32,
    pub numAspectRatios: i32,
    pub flip: bool,
    pub clip: bool,
    pub variance: [f32; 4usize],
    pub imgH: i32,
    pub imgW: i32,
    pub stepH: f32,
    pub stepW: f32,
    pub offset: f32,
}
impl Default for PriorBoxParameters {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct RPROIParams {
    pub poolingH: i32,
    pub poolingW: i32,
    pub featureStride: i32,
    pub preNmsTop: i32,
    pub nmsMaxOut: i32,
    pub anchorsRatioCount: i32,
    pub anchorsScaleCount: i32,
    pub iouThreshold: f32,
    pub minBoxSize: f32,
    pub spatialScale: f32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct GridAnchorParameters {
    pub minSize: f32,
    pub maxSize: f32,
    pub aspectRatios: *mut f32,
    pub numAspectRatios: i32,
    pub H: i32,
    pub W: i32,
    pub variance: [f32; 4usize],
}
impl Default for GridAnchorParameters {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct CodeTypeSSD(pub i32);
impl CodeTypeSSD {
    #[deprecated = "the SDK's headers deprecate it"]
    pub const CORNER: CodeTypeSSD = CodeTypeSSD(0);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const CENTER_SIZE: CodeTypeSSD = CodeTypeSSD(1);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const CORNER_SIZE: CodeTypeSSD = CodeTypeSSD(2);
    #[deprecated = "the SDK's headers deprecate it"]
    pub const TF_CENTER: CodeTypeSSD = CodeTypeSSD(3);
}
impl ::core::fmt::Debug for CodeTypeSSD {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "CORNER",
                1 => "CENTER_SIZE",
                2 => "CORNER_SIZE",
                3 => "TF_CENTER",
                other => return write!(f, "CodeTypeSSD({other})"),
            },
        )
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct DetectionOutputParameters {
    pub shareLocation: bool,
    pub varianceEncodedInTarget: bool,
    pub backgroundLabelId: i32,
    pub numClasses: i32,
    pub topK: i32,
    pub keepTopK: i32,
    pub confidenceThreshold: f32,
    pub nmsThreshold: f32,
    pub codeType: CodeTypeSSD,
    pub inputOrder: [i32; 3usize],
    pub confSigmoid: bool,
    pub isNormalized: bool,
    pub isBatchAgnostic: bool,
}
impl Default for DetectionOutputParameters {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct softmaxTree {
    pub leaf: *mut i32,
    pub n: i32,
    pub parent: *mut i32,
    pub child: *mut i32,
    pub group: *mut i32,
    pub name: *mut *mut ::core::ffi::c_char,
    pub groups: i32,
    pub groupSize: *mut i32,
    pub groupOffset: *mut i32,
}
impl Default for softmaxTree {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct RegionParameters {
    pub num: i32,
    pub coords: i32,
    pub classes: i32,
    pub smTree: *mut softmaxTree,
}
impl Default for RegionParameters {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
#[deprecated = "the SDK's headers deprecate it"]
pub struct NMSParameters {
    pub shareLocation: bool,
    pub backgroundLabelId: i32,
    pub numClasses: i32,
    pub topK: i32,
    pub keepTopK: i32,
    pub scoreThreshold: f32,
    pub iouThreshold: f32,
    pub isNormalized: bool,
}
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct nvonnxparser_ErrorCode(pub i32);
impl nvonnxparser_ErrorCode {
    pub const kSUCCESS: nvonnxparser_ErrorCode = nvonnxparser_ErrorCode(0);
    pub const kINTERNAL_ERROR: nvonnxparser_ErrorCode = nvonnxparser_ErrorCode(1);
    pub const kMEM_ALLOC_FAILED: nvonnxparser_ErrorCode = nvonnxparser_ErrorCode(2);
    pub const kMODEL_DESERIALIZE_FAILED: nvonnxparser_ErrorCode = nvonnxparser_ErrorCode(
        3,
    );
    pub const kINVALID_VALUE: nvonnxparser_ErrorCode = nvonnxparser_ErrorCode(4);
    pub const kINVALID_GRAPH: nvonnxparser_ErrorCode = nvonnxparser_ErrorCode(5);
    pub const kINVALID_NODE: nvonnxparser_ErrorCode = nvonnxparser_ErrorCode(6);
    pub const kUNSUPPORTED_GRAPH: nvonnxparser_ErrorCode = nvonnxparser_ErrorCode(7);
    pub const kUNSUPPORTED_NODE: nvonnxparser_ErrorCode = nvonnxparser_ErrorCode(8);
    pub const kUNSUPPORTED_NODE_ATTR: nvonnxparser_ErrorCode = nvonnxparser_ErrorCode(9);
    pub const kUNSUPPORTED_NODE_INPUT: nvonnxparser_ErrorCode = nvonnxparser_ErrorCode(
        10,
    );
    pub const kUNSUPPORTED_NODE_DATATYPE: nvonnxparser_ErrorCode = nvonnxparser_ErrorCode(
        11,
    );
    pub const kUNSUPPORTED_NODE_DYNAMIC: nvonnxparser_ErrorCode = nvonnxparser_ErrorCode(
        12,
    );
    pub const kUNSUPPORTED_NODE_SHAPE: nvonnxparser_ErrorCode = nvonnxparser_ErrorCode(
        13,
    );
    pub const kREFIT_FAILED: nvonnxparser_ErrorCode = nvonnxparser_ErrorCode(14);
}
impl ::core::fmt::Debug for nvonnxparser_ErrorCode {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kSUCCESS",
                1 => "kINTERNAL_ERROR",
                2 => "kMEM_ALLOC_FAILED",
                3 => "kMODEL_DESERIALIZE_FAILED",
                4 => "kINVALID_VALUE",
                5 => "kINVALID_GRAPH",
                6 => "kINVALID_NODE",
                7 => "kUNSUPPORTED_GRAPH",
                8 => "kUNSUPPORTED_NODE",
                9 => "kUNSUPPORTED_NODE_ATTR",
                10 => "kUNSUPPORTED_NODE_INPUT",
                11 => "kUNSUPPORTED_NODE_DATATYPE",
                12 => "kUNSUPPORTED_NODE_DYNAMIC",
                13 => "kUNSUPPORTED_NODE_SHAPE",
                14 => "kREFIT_FAILED",
                other => return write!(f, "nvonnxparser_ErrorCode({other})"),
            },
        )
    }
}
pub type OnnxParserFlags = u32;
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct OnnxParserFlag(pub i32);
impl OnnxParserFlag {
    pub const kNATIVE_INSTANCENORM: OnnxParserFlag = OnnxParserFlag(0);
    pub const kENABLE_UINT8_AND_ASYMMETRIC_QUANTIZATION_DLA: OnnxParserFlag = OnnxParserFlag(
        1,
    );
    pub const kREPORT_CAPABILITY_DLA: OnnxParserFlag = OnnxParserFlag(2);
    pub const kENABLE_PLUGIN_OVERRIDE: OnnxParserFlag = OnnxParserFlag(3);
    pub const kADJUST_FOR_DLA: OnnxParserFlag = OnnxParserFlag(4);
}
impl ::core::fmt::Debug for OnnxParserFlag {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "kNATIVE_INSTANCENORM",
                1 => "kENABLE_UINT8_AND_ASYMMETRIC_QUANTIZATION_DLA",
                2 => "kREPORT_CAPABILITY_DLA",
                3 => "kENABLE_PLUGIN_OVERRIDE",
                4 => "kADJUST_FOR_DLA",
                other => return write!(f, "OnnxParserFlag({other})"),
            },
        )
    }
}
pub type IOnnxConfig_Verbosity = i32;
pub const Dims64_MAX_DIMS: i32 = 8;
pub const IErrorRecorder_kMAX_DESC_LENGTH: usize = 127;
pub const kPLUGIN_VERSION_PYTHON_BIT: i32 = 64;
pub const IPluginV2DynamicExt_kFORMAT_COMBINATION_LIMIT: i32 = 100;
pub const IPluginV3OneBuild_kDEFAULT_FORMAT_COMBINATION_LIMIT: i32 = 100;
pub const TimingCacheValue_kINVALID_TACTIC_HASH: u64 = 18446744073709551615;
pub const NV_ONNX_PARSER_VERSION: i32 = 100;
pub const NV_TENSORRT_VERSION: i32 = 101600;
pub const NV_TENSORRT_MAJOR: i32 = 10;
pub const NV_TENSORRT_MINOR: i32 = 16;
pub const NV_TENSORRT_PATCH: i32 = 0;
pub const NV_TENSORRT_BUILD: i32 = 72;
/// The methods of an [`IErrorRecorder`] that is implemented in Rust, for [`IErrorRecorder_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IErrorRecorder_Methods {
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// **Required.**
    pub getNbErrors: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// **Required.**
    pub getErrorCode: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            errorIdx: i32,
        ) -> ErrorCode,
    >,
    /// **Required.**
    pub getErrorDesc: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            errorIdx: i32,
        ) -> IErrorRecorder_ErrorDesc,
    >,
    /// **Required.**
    pub hasOverflowed: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> bool,
    >,
    /// **Required.**
    pub clear: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
    /// **Required.**
    pub reportError: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            val: ErrorCode,
            desc: IErrorRecorder_ErrorDesc,
        ) -> bool,
    >,
    /// **Required.**
    pub incRefCount: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
        ) -> IErrorRecorder_RefCount,
    >,
    /// **Required.**
    pub decRefCount: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
        ) -> IErrorRecorder_RefCount,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IPluginResource`] that is implemented in Rust, for [`IPluginResource_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IPluginResource_Methods {
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// **Required.**
    pub release: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// **Required.**
    pub clone: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *mut IPluginResource,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IPluginV3`] that is implemented in Rust, for [`IPluginV3_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IPluginV3_Methods {
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// **Required.**
    pub getCapabilityInterface: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            type_: PluginCapabilityType,
        ) -> *mut IPluginCapability,
    >,
    /// **Required.**
    pub clone: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *mut IPluginV3,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IPluginV2`] that is implemented in Rust, for [`IPluginV2_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IPluginV2_Methods {
    /// Optional: `None` keeps the C++ default.
    pub getTensorRTVersion: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// **Required.**
    pub getPluginType: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// **Required.**
    pub getPluginVersion: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// **Required.**
    pub getNbOutputs: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// **Required.**
    pub getOutputDimensions: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            index: i32,
            inputs: *const Dims,
            nbInputDims: i32,
        ) -> Dims,
    >,
    /// **Required.**
    pub supportsFormat: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            type_: DataType,
            format: PluginFormat,
        ) -> bool,
    >,
    /// **Required.**
    pub configureWithFormat: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            inputDims: *const Dims,
            nbInputs: i32,
            outputDims: *const Dims,
            nbOutputs: i32,
            type_: DataType,
            format: PluginFormat,
            maxBatchSize: i32,
        ),
    >,
    /// **Required.**
    pub initialize: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// **Required.**
    pub terminate: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
    /// **Required.**
    pub getWorkspaceSize: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            maxBatchSize: i32,
        ) -> usize,
    >,
    /// **Required.**
    pub enqueue: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            batchSize: i32,
            inputs: *const *const ::core::ffi::c_void,
            outputs: *const *mut ::core::ffi::c_void,
            workspace: *mut ::core::ffi::c_void,
            stream: cudaStream_t,
        ) -> i32,
    >,
    /// **Required.**
    pub getSerializationSize: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> usize,
    >,
    /// **Required.**
    pub serialize: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            buffer: *mut ::core::ffi::c_void,
        ),
    >,
    /// **Required.**
    pub destroy: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
    /// **Required.**
    pub clone: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *mut IPluginV2,
    >,
    /// **Required.**
    pub setPluginNamespace: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            pluginNamespace: *const AsciiChar,
        ),
    >,
    /// **Required.**
    pub getPluginNamespace: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IPluginV2Ext`] that is implemented in Rust, for [`IPluginV2Ext_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IPluginV2Ext_Methods {
    /// **Required.**
    pub getOutputDataType: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            index: i32,
            inputTypes: *const DataType,
            nbInputs: i32,
        ) -> DataType,
    >,
    /// **Required.**
    pub isOutputBroadcastAcrossBatch: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            outputIndex: i32,
            inputIsBroadcasted: *const bool,
            nbInputs: i32,
        ) -> bool,
    >,
    /// **Required.**
    pub canBroadcastInputAcrossBatch: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            inputIndex: i32,
        ) -> bool,
    >,
    /// **Required.**
    pub configurePlugin: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            inputDims: *const Dims,
            nbInputs: i32,
            outputDims: *const Dims,
            nbOutputs: i32,
            inputTypes: *const DataType,
            outputTypes: *const DataType,
            inputIsBroadcast: *const bool,
            outputIsBroadcast: *const bool,
            floatFormat: PluginFormat,
            maxBatchSize: i32,
        ),
    >,
    /// Optional: `None` keeps the C++ default.
    pub attachToContext: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            arg0: *mut cudnnContext,
            arg1: *mut cublasContext,
            arg2: *mut IGpuAllocator,
        ),
    >,
    /// Optional: `None` keeps the C++ default.
    pub detachFromContext: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
    /// **Required.**
    pub clone: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *mut IPluginV2Ext,
    >,
    /// **Required.**
    pub getPluginType: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// **Required.**
    pub getPluginVersion: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// **Required.**
    pub getNbOutputs: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// **Required.**
    pub getOutputDimensions: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            index: i32,
            inputs: *const Dims,
            nbInputDims: i32,
        ) -> Dims,
    >,
    /// **Required.**
    pub supportsFormat: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            type_: DataType,
            format: PluginFormat,
        ) -> bool,
    >,
    /// **Required.**
    pub initialize: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// **Required.**
    pub terminate: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
    /// **Required.**
    pub getWorkspaceSize: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            maxBatchSize: i32,
        ) -> usize,
    >,
    /// **Required.**
    pub enqueue: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            batchSize: i32,
            inputs: *const *const ::core::ffi::c_void,
            outputs: *const *mut ::core::ffi::c_void,
            workspace: *mut ::core::ffi::c_void,
            stream: cudaStream_t,
        ) -> i32,
    >,
    /// **Required.**
    pub getSerializationSize: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> usize,
    >,
    /// **Required.**
    pub serialize: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            buffer: *mut ::core::ffi::c_void,
        ),
    >,
    /// **Required.**
    pub destroy: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
    /// **Required.**
    pub setPluginNamespace: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            pluginNamespace: *const AsciiChar,
        ),
    >,
    /// **Required.**
    pub getPluginNamespace: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IPluginV2IOExt`] that is implemented in Rust, for [`IPluginV2IOExt_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IPluginV2IOExt_Methods {
    /// **Required.**
    pub configurePlugin: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            in_: *const PluginTensorDesc,
            nbInput: i32,
            out: *const PluginTensorDesc,
            nbOutput: i32,
        ),
    >,
    /// **Required.**
    pub supportsFormatCombination: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            pos: i32,
            inOut: *const PluginTensorDesc,
            nbInputs: i32,
            nbOutputs: i32,
        ) -> bool,
    >,
    /// **Required.**
    pub getOutputDataType: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            index: i32,
            inputTypes: *const DataType,
            nbInputs: i32,
        ) -> DataType,
    >,
    /// **Required.**
    pub isOutputBroadcastAcrossBatch: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            outputIndex: i32,
            inputIsBroadcasted: *const bool,
            nbInputs: i32,
        ) -> bool,
    >,
    /// **Required.**
    pub canBroadcastInputAcrossBatch: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            inputIndex: i32,
        ) -> bool,
    >,
    /// Optional: `None` keeps the C++ default.
    pub attachToContext: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            arg0: *mut cudnnContext,
            arg1: *mut cublasContext,
            arg2: *mut IGpuAllocator,
        ),
    >,
    /// Optional: `None` keeps the C++ default.
    pub detachFromContext: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
    /// **Required.**
    pub clone: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *mut IPluginV2Ext,
    >,
    /// **Required.**
    pub getPluginType: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// **Required.**
    pub getPluginVersion: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// **Required.**
    pub getNbOutputs: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// **Required.**
    pub getOutputDimensions: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            index: i32,
            inputs: *const Dims,
            nbInputDims: i32,
        ) -> Dims,
    >,
    /// **Required.**
    pub initialize: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// **Required.**
    pub terminate: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
    /// **Required.**
    pub getWorkspaceSize: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            maxBatchSize: i32,
        ) -> usize,
    >,
    /// **Required.**
    pub enqueue: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            batchSize: i32,
            inputs: *const *const ::core::ffi::c_void,
            outputs: *const *mut ::core::ffi::c_void,
            workspace: *mut ::core::ffi::c_void,
            stream: cudaStream_t,
        ) -> i32,
    >,
    /// **Required.**
    pub getSerializationSize: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> usize,
    >,
    /// **Required.**
    pub serialize: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            buffer: *mut ::core::ffi::c_void,
        ),
    >,
    /// **Required.**
    pub destroy: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
    /// **Required.**
    pub setPluginNamespace: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            pluginNamespace: *const AsciiChar,
        ),
    >,
    /// **Required.**
    pub getPluginNamespace: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IPluginCreator`] that is implemented in Rust, for [`IPluginCreator_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IPluginCreator_Methods {
    /// **Required.**
    pub getPluginName: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// **Required.**
    pub getPluginVersion: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// **Required.**
    pub getFieldNames: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
        ) -> *const PluginFieldCollection,
    >,
    /// **Required.**
    pub createPlugin: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            name: *const AsciiChar,
            fc: *const PluginFieldCollection,
        ) -> *mut IPluginV2,
    >,
    /// **Required.**
    pub deserializePlugin: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            name: *const AsciiChar,
            serialData: *const ::core::ffi::c_void,
            serialLength: usize,
        ) -> *mut IPluginV2,
    >,
    /// **Required.**
    pub setPluginNamespace: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            pluginNamespace: *const AsciiChar,
        ),
    >,
    /// **Required.**
    pub getPluginNamespace: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IPluginV2DynamicExt`] that is implemented in Rust, for [`IPluginV2DynamicExt_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IPluginV2DynamicExt_Methods {
    /// **Required.**
    pub clone: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
        ) -> *mut IPluginV2DynamicExt,
    >,
    /// **Required.**
    pub getOutputDimensions: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            outputIndex: i32,
            inputs: *const DimsExprs,
            nbInputs: i32,
            exprBuilder: *mut IExprBuilder,
        ) -> DimsExprs,
    >,
    /// **Required.**
    pub supportsFormatCombination: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            pos: i32,
            inOut: *const PluginTensorDesc,
            nbInputs: i32,
            nbOutputs: i32,
        ) -> bool,
    >,
    /// **Required.**
    pub configurePlugin: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            in_: *const DynamicPluginTensorDesc,
            nbInputs: i32,
            out: *const DynamicPluginTensorDesc,
            nbOutputs: i32,
        ),
    >,
    /// **Required.**
    pub getWorkspaceSize: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            inputs: *const PluginTensorDesc,
            nbInputs: i32,
            outputs: *const PluginTensorDesc,
            nbOutputs: i32,
        ) -> usize,
    >,
    /// **Required.**
    pub enqueue: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            inputDesc: *const PluginTensorDesc,
            outputDesc: *const PluginTensorDesc,
            inputs: *const *const ::core::ffi::c_void,
            outputs: *const *mut ::core::ffi::c_void,
            workspace: *mut ::core::ffi::c_void,
            stream: cudaStream_t,
        ) -> i32,
    >,
    /// **Required.**
    pub getOutputDataType: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            index: i32,
            inputTypes: *const DataType,
            nbInputs: i32,
        ) -> DataType,
    >,
    /// Optional: `None` keeps the C++ default.
    pub attachToContext: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            arg0: *mut cudnnContext,
            arg1: *mut cublasContext,
            arg2: *mut IGpuAllocator,
        ),
    >,
    /// Optional: `None` keeps the C++ default.
    pub detachFromContext: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
    /// **Required.**
    pub getPluginType: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// **Required.**
    pub getPluginVersion: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// **Required.**
    pub getNbOutputs: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// **Required.**
    pub initialize: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// **Required.**
    pub terminate: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
    /// **Required.**
    pub getSerializationSize: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> usize,
    >,
    /// **Required.**
    pub serialize: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            buffer: *mut ::core::ffi::c_void,
        ),
    >,
    /// **Required.**
    pub destroy: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
    /// **Required.**
    pub setPluginNamespace: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            pluginNamespace: *const AsciiChar,
        ),
    >,
    /// **Required.**
    pub getPluginNamespace: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IStreamReader`] that is implemented in Rust, for [`IStreamReader_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IStreamReader_Methods {
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// **Required.**
    pub read: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            destination: *mut ::core::ffi::c_void,
            nbBytes: i64,
        ) -> i64,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IStreamWriter`] that is implemented in Rust, for [`IStreamWriter_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IStreamWriter_Methods {
    /// **Required.**
    pub write: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            data: *const ::core::ffi::c_void,
            nbBytes: i64,
        ) -> i64,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IStreamReaderV2`] that is implemented in Rust, for [`IStreamReaderV2_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IStreamReaderV2_Methods {
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// **Required.**
    pub read: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            destination: *mut ::core::ffi::c_void,
            nbBytes: i64,
            stream: cudaStream_t,
        ) -> i64,
    >,
    /// **Required.**
    pub seek: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            offset: i64,
            where_: SeekPosition,
        ) -> bool,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IPluginResourceContext`] that is implemented in Rust, for [`IPluginResourceContext_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IPluginResourceContext_Methods {
    /// **Required.**
    pub getGpuAllocator: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *mut IGpuAllocator,
    >,
    /// **Required.**
    pub getErrorRecorder: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *mut IErrorRecorder,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IPluginV3OneCore`] that is implemented in Rust, for [`IPluginV3OneCore_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IPluginV3OneCore_Methods {
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// **Required.**
    pub getPluginName: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// **Required.**
    pub getPluginVersion: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// **Required.**
    pub getPluginNamespace: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IPluginV3OneBuild`] that is implemented in Rust, for [`IPluginV3OneBuild_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IPluginV3OneBuild_Methods {
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// **Required.**
    pub configurePlugin: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            in_: *const DynamicPluginTensorDesc,
            nbInputs: i32,
            out: *const DynamicPluginTensorDesc,
            nbOutputs: i32,
        ) -> i32,
    >,
    /// **Required.**
    pub getOutputDataTypes: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            outputTypes: *mut DataType,
            nbOutputs: i32,
            inputTypes: *const DataType,
            nbInputs: i32,
        ) -> i32,
    >,
    /// **Required.**
    pub getOutputShapes: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            inputs: *const DimsExprs,
            nbInputs: i32,
            shapeInputs: *const DimsExprs,
            nbShapeInputs: i32,
            outputs: *mut DimsExprs,
            nbOutputs: i32,
            exprBuilder: *mut IExprBuilder,
        ) -> i32,
    >,
    /// **Required.**
    pub supportsFormatCombination: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            pos: i32,
            inOut: *const DynamicPluginTensorDesc,
            nbInputs: i32,
            nbOutputs: i32,
        ) -> bool,
    >,
    /// **Required.**
    pub getNbOutputs: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getWorkspaceSize: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            inputs: *const DynamicPluginTensorDesc,
            nbInputs: i32,
            outputs: *const DynamicPluginTensorDesc,
            nbOutputs: i32,
        ) -> usize,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getValidTactics: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            tactics: *mut i32,
            nbTactics: i32,
        ) -> i32,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getNbTactics: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getTimingCacheID: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
        ) -> *const ::core::ffi::c_char,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getFormatCombinationLimit: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getMetadataString: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
        ) -> *const ::core::ffi::c_char,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IPluginV3OneRuntime`] that is implemented in Rust, for [`IPluginV3OneRuntime_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IPluginV3OneRuntime_Methods {
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// Optional: `None` keeps the C++ default.
    pub setTactic: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void, tactic: i32) -> i32,
    >,
    /// **Required.**
    pub onShapeChange: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            in_: *const PluginTensorDesc,
            nbInputs: i32,
            out: *const PluginTensorDesc,
            nbOutputs: i32,
        ) -> i32,
    >,
    /// **Required.**
    pub enqueue: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            inputDesc: *const PluginTensorDesc,
            outputDesc: *const PluginTensorDesc,
            inputs: *const *const ::core::ffi::c_void,
            outputs: *const *mut ::core::ffi::c_void,
            workspace: *mut ::core::ffi::c_void,
            stream: cudaStream_t,
        ) -> i32,
    >,
    /// **Required.**
    pub attachToContext: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            context: *mut IPluginResourceContext,
        ) -> *mut IPluginV3,
    >,
    /// **Required.**
    pub getFieldsToSerialize: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
        ) -> *const PluginFieldCollection,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IPluginV3OneBuildV2`] that is implemented in Rust, for [`IPluginV3OneBuildV2_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IPluginV3OneBuildV2_Methods {
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAliasedInput: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            outputIndex: i32,
        ) -> i32,
    >,
    /// **Required.**
    pub configurePlugin: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            in_: *const DynamicPluginTensorDesc,
            nbInputs: i32,
            out: *const DynamicPluginTensorDesc,
            nbOutputs: i32,
        ) -> i32,
    >,
    /// **Required.**
    pub getOutputDataTypes: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            outputTypes: *mut DataType,
            nbOutputs: i32,
            inputTypes: *const DataType,
            nbInputs: i32,
        ) -> i32,
    >,
    /// **Required.**
    pub getOutputShapes: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            inputs: *const DimsExprs,
            nbInputs: i32,
            shapeInputs: *const DimsExprs,
            nbShapeInputs: i32,
            outputs: *mut DimsExprs,
            nbOutputs: i32,
            exprBuilder: *mut IExprBuilder,
        ) -> i32,
    >,
    /// **Required.**
    pub supportsFormatCombination: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            pos: i32,
            inOut: *const DynamicPluginTensorDesc,
            nbInputs: i32,
            nbOutputs: i32,
        ) -> bool,
    >,
    /// **Required.**
    pub getNbOutputs: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getWorkspaceSize: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            inputs: *const DynamicPluginTensorDesc,
            nbInputs: i32,
            outputs: *const DynamicPluginTensorDesc,
            nbOutputs: i32,
        ) -> usize,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getValidTactics: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            tactics: *mut i32,
            nbTactics: i32,
        ) -> i32,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getNbTactics: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getTimingCacheID: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
        ) -> *const ::core::ffi::c_char,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getFormatCombinationLimit: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getMetadataString: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
        ) -> *const ::core::ffi::c_char,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IProfiler`] that is implemented in Rust, for [`IProfiler_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IProfiler_Methods {
    /// **Required.**
    pub reportLayerTime: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            layerName: *const ::core::ffi::c_char,
            ms: f32,
        ),
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`ILogger`] that is implemented in Rust, for [`ILogger_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ILogger_Methods {
    /// **Required.**
    pub log: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            severity: ILogger_Severity,
            msg: *const AsciiChar,
        ),
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IGpuAllocator`] that is implemented in Rust, for [`IGpuAllocator_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IGpuAllocator_Methods {
    /// **Required.**
    pub allocate: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            size: u64,
            alignment: u64,
            flags: AllocatorFlags,
        ) -> *mut ::core::ffi::c_void,
    >,
    /// Optional: `None` keeps the C++ default.
    pub reallocate: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            arg0: *mut ::core::ffi::c_void,
            arg1: u64,
            arg2: u64,
        ) -> *mut ::core::ffi::c_void,
    >,
    /// **Required.**
    pub deallocate: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            memory: *mut ::core::ffi::c_void,
        ) -> bool,
    >,
    /// Optional: `None` keeps the C++ default.
    pub allocateAsync: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            size: u64,
            alignment: u64,
            flags: AllocatorFlags,
            arg3: cudaStream_t,
        ) -> *mut ::core::ffi::c_void,
    >,
    /// Optional: `None` keeps the C++ default.
    pub deallocateAsync: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            memory: *mut ::core::ffi::c_void,
            arg1: cudaStream_t,
        ) -> bool,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IOutputAllocator`] that is implemented in Rust, for [`IOutputAllocator_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IOutputAllocator_Methods {
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// Optional: `None` keeps the C++ default.
    pub reallocateOutput: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            tensorName: *const ::core::ffi::c_char,
            currentMemory: *mut ::core::ffi::c_void,
            size: u64,
            alignment: u64,
        ) -> *mut ::core::ffi::c_void,
    >,
    /// Optional: `None` keeps the C++ default.
    pub reallocateOutputAsync: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            tensorName: *const ::core::ffi::c_char,
            currentMemory: *mut ::core::ffi::c_void,
            size: u64,
            alignment: u64,
            arg4: cudaStream_t,
        ) -> *mut ::core::ffi::c_void,
    >,
    /// **Required.**
    pub notifyShape: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            tensorName: *const ::core::ffi::c_char,
            dims: *const Dims,
        ),
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IDebugListener`] that is implemented in Rust, for [`IDebugListener_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IDebugListener_Methods {
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// **Required.**
    pub processDebugTensor: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            addr: *const ::core::ffi::c_void,
            location: TensorLocation,
            type_: DataType,
            shape: *const Dims,
            name: *const ::core::ffi::c_char,
            stream: cudaStream_t,
        ) -> bool,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`ILoggerFinder`] that is implemented in Rust, for [`ILoggerFinder_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ILoggerFinder_Methods {
    /// **Required.**
    pub findLogger: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *mut ILogger,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IGpuAsyncAllocator`] that is implemented in Rust, for [`IGpuAsyncAllocator_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IGpuAsyncAllocator_Methods {
    /// **Required.**
    pub allocateAsync: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            size: u64,
            alignment: u64,
            flags: AllocatorFlags,
            arg3: cudaStream_t,
        ) -> *mut ::core::ffi::c_void,
    >,
    /// **Required.**
    pub deallocateAsync: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            memory: *mut ::core::ffi::c_void,
            arg1: cudaStream_t,
        ) -> bool,
    >,
    /// Optional: `None` keeps the C++ default.
    pub allocate: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            size: u64,
            alignment: u64,
            flags: AllocatorFlags,
        ) -> *mut ::core::ffi::c_void,
    >,
    /// Optional: `None` keeps the C++ default.
    pub deallocate: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            memory: *mut ::core::ffi::c_void,
        ) -> bool,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// Optional: `None` keeps the C++ default.
    pub reallocate: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            arg0: *mut ::core::ffi::c_void,
            arg1: u64,
            arg2: u64,
        ) -> *mut ::core::ffi::c_void,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IPluginCreatorV3One`] that is implemented in Rust, for [`IPluginCreatorV3One_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IPluginCreatorV3One_Methods {
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// **Required.**
    pub createPlugin: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            name: *const AsciiChar,
            fc: *const PluginFieldCollection,
            phase: TensorRTPhase,
        ) -> *mut IPluginV3,
    >,
    /// **Required.**
    pub getFieldNames: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
        ) -> *const PluginFieldCollection,
    >,
    /// **Required.**
    pub getPluginName: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// **Required.**
    pub getPluginVersion: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// **Required.**
    pub getPluginNamespace: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> *const AsciiChar,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IInt8Calibrator`] that is implemented in Rust, for [`IInt8Calibrator_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IInt8Calibrator_Methods {
    /// **Required.**
    pub getBatchSize: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// **Required.**
    pub getBatch: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            bindings: *mut *mut ::core::ffi::c_void,
            names: *mut *const ::core::ffi::c_char,
            nbBindings: i32,
        ) -> bool,
    >,
    /// **Required.**
    pub readCalibrationCache: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            length: *mut usize,
        ) -> *const ::core::ffi::c_void,
    >,
    /// **Required.**
    pub writeCalibrationCache: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            ptr: *const ::core::ffi::c_void,
            length: usize,
        ),
    >,
    /// **Required.**
    pub getAlgorithm: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> CalibrationAlgoType,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// **Required.**
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IInt8EntropyCalibrator`] that is implemented in Rust, for [`IInt8EntropyCalibrator_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IInt8EntropyCalibrator_Methods {
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAlgorithm: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> CalibrationAlgoType,
    >,
    /// **Required.**
    pub getBatchSize: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// **Required.**
    pub getBatch: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            bindings: *mut *mut ::core::ffi::c_void,
            names: *mut *const ::core::ffi::c_char,
            nbBindings: i32,
        ) -> bool,
    >,
    /// **Required.**
    pub readCalibrationCache: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            length: *mut usize,
        ) -> *const ::core::ffi::c_void,
    >,
    /// **Required.**
    pub writeCalibrationCache: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            ptr: *const ::core::ffi::c_void,
            length: usize,
        ),
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IInt8EntropyCalibrator2`] that is implemented in Rust, for [`IInt8EntropyCalibrator2_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IInt8EntropyCalibrator2_Methods {
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAlgorithm: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> CalibrationAlgoType,
    >,
    /// **Required.**
    pub getBatchSize: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// **Required.**
    pub getBatch: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            bindings: *mut *mut ::core::ffi::c_void,
            names: *mut *const ::core::ffi::c_char,
            nbBindings: i32,
        ) -> bool,
    >,
    /// **Required.**
    pub readCalibrationCache: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            length: *mut usize,
        ) -> *const ::core::ffi::c_void,
    >,
    /// **Required.**
    pub writeCalibrationCache: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            ptr: *const ::core::ffi::c_void,
            length: usize,
        ),
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IInt8MinMaxCalibrator`] that is implemented in Rust, for [`IInt8MinMaxCalibrator_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IInt8MinMaxCalibrator_Methods {
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAlgorithm: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> CalibrationAlgoType,
    >,
    /// **Required.**
    pub getBatchSize: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// **Required.**
    pub getBatch: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            bindings: *mut *mut ::core::ffi::c_void,
            names: *mut *const ::core::ffi::c_char,
            nbBindings: i32,
        ) -> bool,
    >,
    /// **Required.**
    pub readCalibrationCache: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            length: *mut usize,
        ) -> *const ::core::ffi::c_void,
    >,
    /// **Required.**
    pub writeCalibrationCache: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            ptr: *const ::core::ffi::c_void,
            length: usize,
        ),
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IInt8LegacyCalibrator`] that is implemented in Rust, for [`IInt8LegacyCalibrator_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IInt8LegacyCalibrator_Methods {
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAlgorithm: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> CalibrationAlgoType,
    >,
    /// **Required.**
    pub getQuantile: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> f64,
    >,
    /// **Required.**
    pub getRegressionCutoff: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> f64,
    >,
    /// **Required.**
    pub readHistogramCache: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            length: *mut usize,
        ) -> *const ::core::ffi::c_void,
    >,
    /// **Required.**
    pub writeHistogramCache: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            ptr: *const ::core::ffi::c_void,
            length: usize,
        ),
    >,
    /// **Required.**
    pub getBatchSize: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> i32,
    >,
    /// **Required.**
    pub getBatch: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            bindings: *mut *mut ::core::ffi::c_void,
            names: *mut *const ::core::ffi::c_char,
            nbBindings: i32,
        ) -> bool,
    >,
    /// **Required.**
    pub readCalibrationCache: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            length: *mut usize,
        ) -> *const ::core::ffi::c_void,
    >,
    /// **Required.**
    pub writeCalibrationCache: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            ptr: *const ::core::ffi::c_void,
            length: usize,
        ),
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IAlgorithmSelector`] that is implemented in Rust, for [`IAlgorithmSelector_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IAlgorithmSelector_Methods {
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// **Required.**
    pub selectAlgorithms: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            context: *const IAlgorithmContext,
            choices: *const *const IAlgorithm,
            nbChoices: i32,
            selection: *mut i32,
        ) -> i32,
    >,
    /// **Required.**
    pub reportAlgorithms: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            algoContexts: *const *const IAlgorithmContext,
            algoChoices: *const *const IAlgorithm,
            nbAlgorithms: i32,
        ),
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IProgressMonitor`] that is implemented in Rust, for [`IProgressMonitor_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IProgressMonitor_Methods {
    /// Optional: `None` keeps the C++ default.
    pub getInterfaceInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> InterfaceInfo,
    >,
    /// **Required.**
    pub phaseStart: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            phaseName: *const ::core::ffi::c_char,
            parentPhase: *const ::core::ffi::c_char,
            nbSteps: i32,
        ),
    >,
    /// **Required.**
    pub stepComplete: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            phaseName: *const ::core::ffi::c_char,
            step: i32,
        ) -> bool,
    >,
    /// **Required.**
    pub phaseFinish: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            phaseName: *const ::core::ffi::c_char,
        ),
    >,
    /// Optional: `None` keeps the C++ default.
    pub getAPILanguage: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> APILanguage,
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The methods of an [`IOnnxConfig`] that is implemented in Rust, for [`IOnnxConfig_new`].
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct IOnnxConfig_Methods {
    /// **Required.**
    pub setModelDtype: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void, arg0: DataType),
    >,
    /// **Required.**
    pub getModelDtype: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> DataType,
    >,
    /// **Required.**
    pub getModelFileName: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
        ) -> *const ::core::ffi::c_char,
    >,
    /// **Required.**
    pub setModelFileName: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            onnxFilename: *const ::core::ffi::c_char,
        ),
    >,
    /// **Required.**
    pub getVerbosityLevel: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
        ) -> IOnnxConfig_Verbosity,
    >,
    /// **Required.**
    pub addVerbosity: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
    /// **Required.**
    pub reduceVerbosity: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
    /// **Required.**
    pub setVerbosityLevel: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            arg0: IOnnxConfig_Verbosity,
        ),
    >,
    /// **Required.**
    pub getTextFileName: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
        ) -> *const ::core::ffi::c_char,
    >,
    /// **Required.**
    pub setTextFileName: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            textFileName: *const ::core::ffi::c_char,
        ),
    >,
    /// **Required.**
    pub getFullTextFileName: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
        ) -> *const ::core::ffi::c_char,
    >,
    /// **Required.**
    pub setFullTextFileName: ::core::option::Option<
        unsafe extern "C" fn(
            user_data: *mut ::core::ffi::c_void,
            fullTextFileName: *const ::core::ffi::c_char,
        ),
    >,
    /// **Required.**
    pub getPrintLayerInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void) -> bool,
    >,
    /// **Required.**
    pub setPrintLayerInfo: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void, arg0: bool),
    >,
    /// Optional. Called when the object is destroyed.
    pub drop: ::core::option::Option<
        unsafe extern "C" fn(user_data: *mut ::core::ffi::c_void),
    >,
}
/// The names in the headers that these bindings leave out, each with the reason.
pub const UNBOUND: &[(&str, &str)] = &[
    ("IParser::supportsModel", "C has no vector"),
    ("createONNXConfig", "it has C++ linkage"),
];
/// The methods that the family's first release lacks, each with the minor version that added it.
pub(crate) const SINCE: &[(&str, u32)] = &[
    ("IPluginRegistry_getAllCreatorsRecursive", 10),
    ("IRuntime_deserializeCudaEngine_IStreamReaderV2", 7),
    ("IOptimizationProfile_setShapeValuesV2", 11),
    ("IOptimizationProfile_getShapeValuesV2", 11),
    ("IRuntimeConfig_setExecutionContextAllocationStrategy", 11),
    ("IRuntimeConfig_getExecutionContextAllocationStrategy", 11),
    ("ICudaEngine_getAliasedInputTensor", 15),
    ("ICudaEngine_createExecutionContext_IRuntimeConfig", 11),
    ("ICudaEngine_createRuntimeConfig", 11),
    ("ICudaEngine_getDeviceMemorySizeV2", 1),
    ("ICudaEngine_getDeviceMemorySizeForProfileV2", 1),
    ("ICudaEngine_setWeightStreamingBudgetV2", 1),
    ("ICudaEngine_getWeightStreamingBudgetV2", 1),
    ("ICudaEngine_getWeightStreamingAutomaticBudget", 1),
    ("ICudaEngine_getWeightStreamingScratchMemorySize", 1),
    ("ICudaEngine_getProfileTensorValuesV2", 11),
    ("ICudaEngine_getEngineStat", 14),
    ("IExecutionContext_setDeviceMemoryV2", 1),
    ("IExecutionContext_getRuntimeConfig", 11),
    ("IExecutionContext_setUnfusedTensorsDebugState", 12),
    ("IExecutionContext_getUnfusedTensorsDebugState", 12),
    ("IExecutionContext_setCommunicator", 16),
    ("ILayer_setNbRanks", 16),
    ("ILayer_getNbRanks", 16),
    ("ISliceLayer_setAxes", 3),
    ("ISliceLayer_getAxes", 3),
    ("ITopKLayer_setIndicesType", 14),
    ("ITopKLayer_getIndicesType", 14),
    ("INonZeroLayer_setIndicesType", 14),
    ("INonZeroLayer_getIndicesType", 14),
    ("IQuantizeLayer_setBlockShape", 15),
    ("IQuantizeLayer_getBlockShape", 15),
    ("IDequantizeLayer_setBlockShape", 15),
    ("IDequantizeLayer_getBlockShape", 15),
    ("IDynamicQuantizeLayer_setToType", 8),
    ("IDynamicQuantizeLayer_getToType", 8),
    ("IDynamicQuantizeLayer_setScaleType", 8),
    ("IDynamicQuantizeLayer_getScaleType", 8),
    ("IDynamicQuantizeLayer_setAxis", 8),
    ("IDynamicQuantizeLayer_getAxis", 8),
    ("IDynamicQuantizeLayer_setBlockSize", 8),
    ("IDynamicQuantizeLayer_getBlockSize", 8),
    ("IDynamicQuantizeLayer_setBlockShape", 15),
    ("IDynamicQuantizeLayer_getBlockShape", 15),
    ("INMSLayer_setIndicesType", 14),
    ("INMSLayer_getIndicesType", 14),
    ("INormalizationLayer_isV2", 15),
    ("ICumulativeLayer_setOperation", 8),
    ("ICumulativeLayer_getOperation", 8),
    ("ICumulativeLayer_setExclusive", 8),
    ("ICumulativeLayer_getExclusive", 8),
    ("ICumulativeLayer_setReverse", 8),
    ("ICumulativeLayer_getReverse", 8),
    ("IAttentionBoundaryLayer_getAttention", 14),
    ("IAttention_setNormalizationOperation", 14),
    ("IAttention_getNormalizationOperation", 14),
    ("IAttention_setMask", 14),
    ("IAttention_getMask", 14),
    ("IAttention_setCausal", 14),
    ("IAttention_getCausal", 14),
    ("IAttention_setDecomposable", 14),
    ("IAttention_getDecomposable", 14),
    ("IAttention_setInput", 14),
    ("IAttention_getNbInputs", 14),
    ("IAttention_getInput", 14),
    ("IAttention_getNbOutputs", 14),
    ("IAttention_getOutput", 14),
    ("IAttention_setName", 14),
    ("IAttention_getName", 14),
    ("IAttention_setNormalizationQuantizeScale", 14),
    ("IAttention_getNormalizationQuantizeScale", 14),
    ("IAttention_setNormalizationQuantizeToType", 14),
    ("IAttention_getNormalizationQuantizeToType", 14),
    ("IAttention_setMetadata", 15),
    ("IAttention_getMetadata", 15),
    ("IAttention_setNbRanks", 16),
    ("IAttention_getNbRanks", 16),
    ("IRotaryEmbeddingLayer_setInterleaved", 15),
    ("IRotaryEmbeddingLayer_getInterleaved", 15),
    ("IRotaryEmbeddingLayer_setRotaryEmbeddingDim", 15),
    ("IRotaryEmbeddingLayer_getRotaryEmbeddingDim", 15),
    ("IKVCacheUpdateLayer_setCacheMode", 15),
    ("IKVCacheUpdateLayer_getCacheMode", 15),
    ("IMoELayer_setGatedWeights", 16),
    ("IMoELayer_setGatedBiases", 16),
    ("IMoELayer_setActivationType", 16),
    ("IMoELayer_getActivationType", 16),
    ("IMoELayer_setQuantizationStatic", 16),
    ("IMoELayer_setQuantizationDynamicDblQ", 16),
    ("IMoELayer_setQuantizationToType", 16),
    ("IMoELayer_getQuantizationToType", 16),
    ("IMoELayer_setQuantizationBlockShape", 16),
    ("IMoELayer_getQuantizationBlockShape", 16),
    ("IMoELayer_setDynQOutputScaleType", 16),
    ("IMoELayer_getDynQOutputScaleType", 16),
    ("IMoELayer_setSwigluParams", 16),
    ("IMoELayer_setSwigluParamLimit", 16),
    ("IMoELayer_getSwigluParamLimit", 16),
    ("IMoELayer_setSwigluParamAlpha", 16),
    ("IMoELayer_getSwigluParamAlpha", 16),
    ("IMoELayer_setSwigluParamBeta", 16),
    ("IMoELayer_getSwigluParamBeta", 16),
    ("IMoELayer_setInput", 16),
    ("INetworkDefinition_markUnfusedTensorsAsDebugTensors", 12),
    ("INetworkDefinition_unmarkUnfusedTensorsAsDebugTensors", 12),
    ("INetworkDefinition_addTopK_indicesType", 14),
    ("INetworkDefinition_addNonZero_indicesType", 14),
    ("INetworkDefinition_addDynamicQuantize", 8),
    ("INetworkDefinition_addDynamicQuantizeV2", 15),
    ("INetworkDefinition_addNMS_indicesType", 14),
    ("INetworkDefinition_addCumulative", 8),
    ("INetworkDefinition_addAttention", 14),
    ("INetworkDefinition_addRotaryEmbedding", 15),
    ("INetworkDefinition_addKVCacheUpdate", 15),
    ("INetworkDefinition_addMoE", 16),
    ("INetworkDefinition_addDistCollective", 16),
    ("INetworkDefinition_markWeightsRefittable", 2),
    ("INetworkDefinition_unmarkWeightsRefittable", 2),
    ("INetworkDefinition_areWeightsMarkedRefittable", 2),
    ("INetworkDefinition_addSqueeze", 7),
    ("INetworkDefinition_addUnsqueeze", 7),
    ("INetworkDefinition_addNormalizationV2", 15),
    ("ITimingCache_queryKeys", 8),
    ("ITimingCache_query", 8),
    ("ITimingCache_update", 8),
    ("IBuilderConfig_setRuntimePlatform", 2),
    ("IBuilderConfig_getRuntimePlatform", 2),
    ("IBuilderConfig_setMaxNbTactics", 4),
    ("IBuilderConfig_getMaxNbTactics", 4),
    ("IBuilderConfig_setTilingOptimizationLevel", 8),
    ("IBuilderConfig_getTilingOptimizationLevel", 8),
    ("IBuilderConfig_setL2LimitForTiling", 8),
    ("IBuilderConfig_getL2LimitForTiling", 8),
    ("IBuilderConfig_setRemoteAutoTuningConfig", 13),
    ("IBuilderConfig_getRemoteAutoTuningConfig", 13),
    ("IBuilder_buildSerializedNetworkToStream", 13),
    ("IBuilder_buildSerializedNetwork_kernelText", 13),
    ("IBuilder_buildEngineWithConfig", 6),
    ("IParser_supportsModelV2", 1),
    ("IParser_getNbSubgraphs", 1),
    ("IParser_isSubgraphSupported", 1),
    ("IParser_getSubgraphNodes", 1),
    ("IParser_loadModelProto", 14),
    ("IParser_loadInitializer", 14),
    ("IParser_parseModelProto", 14),
    ("IParser_setBuilderConfig", 15),
    ("IParserRefitter_loadModelProto", 14),
    ("IParserRefitter_loadInitializer", 14),
    ("IParserRefitter_refitModelProto", 14),
];

functions! {

    /// Declared in `NvInferRuntimeBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/_nv_infer_runtime_base_8h.html).
    pub fn getInferLibVersion() -> i32
        = export!("C", value);

    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/_nv_infer_runtime_8h.html).
    pub fn createInferRuntime_INTERNAL(logger: *mut ::core::ffi::c_void, version: i32) -> *mut ::core::ffi::c_void
        = export!("C", pointer);

    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/_nv_infer_runtime_8h.html).
    pub fn createInferRefitter_INTERNAL(engine: *mut ::core::ffi::c_void, logger: *mut ::core::ffi::c_void, version: i32) -> *mut ::core::ffi::c_void
        = export!("C", pointer);

    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/_nv_infer_runtime_8h.html).
    pub fn getPluginRegistry() -> *mut IPluginRegistry
        = export!("C", pointer);

    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/_nv_infer_runtime_8h.html).
    pub fn getLogger() -> *mut ILogger
        = export!("C", pointer);

    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/_nv_infer_runtime_8h.html).
    pub fn getInferLibMajorVersion() -> i32
        = export!("C", value);

    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/_nv_infer_runtime_8h.html).
    pub fn getInferLibMinorVersion() -> i32
        = export!("C", value);

    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/_nv_infer_runtime_8h.html).
    pub fn getInferLibPatchVersion() -> i32
        = export!("C", value);

    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/_nv_infer_runtime_8h.html).
    pub fn getInferLibBuildVersion() -> i32
        = export!("C", value);

    /// Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/_nv_infer_8h.html).
    pub fn createInferBuilder_INTERNAL(logger: *mut ::core::ffi::c_void, version: i32) -> *mut ::core::ffi::c_void
        = export!("C", pointer);

    /// Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/_nv_infer_8h.html).
    pub fn getBuilderPluginRegistry(capability: EngineCapability) -> *mut IPluginRegistry
        = export!("C", pointer);

    /// Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/_nv_infer_8h.html).
    pub fn setInternalLibraryPath(path: *const AsciiChar) -> bool
        = export!("C", value);

    /// Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/_nv_infer_8h.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn getBuilderSafePluginRegistry(capability: EngineCapability) -> *mut safe_IPluginRegistry
        = export!("C", pointer);

    /// Declared in `NvInferPlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/_nv_infer_plugin_8h.html).
    pub fn initLibNvInferPlugins(logger: *mut ::core::ffi::c_void, libNamespace: *const ::core::ffi::c_char) -> bool
        = export!("C-unwind", value);

    /// Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/_nv_onnx_parser_8h.html).
    pub fn createNvOnnxParser_INTERNAL(network: *mut ::core::ffi::c_void, logger: *mut ::core::ffi::c_void, version: ::core::ffi::c_int) -> *mut ::core::ffi::c_void
        = export!("C-unwind", pointer);

    /// Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/_nv_onnx_parser_8h.html).
    pub fn createNvOnnxParserRefitter_INTERNAL(refitter: *mut ::core::ffi::c_void, logger: *mut ::core::ffi::c_void, version: i32) -> *mut ::core::ffi::c_void
        = export!("C-unwind", pointer);

    /// Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/_nv_onnx_parser_8h.html).
    pub fn getNvOnnxParserVersion() -> ::core::ffi::c_int
        = export!("C-unwind", value);

    /// Calls the method `getAPILanguage` of [`IVersionedInterface`]. Declared in `NvInferRuntimeBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_versioned_interface.html).
    pub fn IVersionedInterface_getAPILanguage(self_: *const IVersionedInterface) -> APILanguage
        = method!("C", scalar, 0, [(0, [0, 0])]);

    /// Calls the method `getInterfaceInfo` of [`IVersionedInterface`]. Declared in `NvInferRuntimeBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_versioned_interface.html).
    pub fn IVersionedInterface_getInterfaceInfo(self_: *const IVersionedInterface) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntimeBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_versioned_interface.html).
    pub fn IVersionedInterface_delete(self_: *mut IVersionedInterface)
        = delete!([2, 2]);

    /// Calls the method `getInterfaceInfo` of [`IErrorRecorder`]. Declared in `NvInferRuntimeBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_error_recorder.html).
    pub fn IErrorRecorder_getInterfaceInfo(self_: *const IErrorRecorder) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Calls the method `getNbErrors` of [`IErrorRecorder`]. Declared in `NvInferRuntimeBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_error_recorder.html).
    pub fn IErrorRecorder_getNbErrors(self_: *const IErrorRecorder) -> i32
        = method!("C", scalar, 0, [(0, [4, 3])]);

    /// Calls the method `getErrorCode` of [`IErrorRecorder`]. Declared in `NvInferRuntimeBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_error_recorder.html).
    pub fn IErrorRecorder_getErrorCode(self_: *const IErrorRecorder, errorIdx: i32) -> ErrorCode
        = method!("C", scalar, 0, [(0, [5, 4])]);

    /// Calls the method `getErrorDesc` of [`IErrorRecorder`]. Declared in `NvInferRuntimeBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_error_recorder.html).
    pub fn IErrorRecorder_getErrorDesc(self_: *const IErrorRecorder, errorIdx: i32) -> IErrorRecorder_ErrorDesc
        = method!("C", scalar, 0, [(0, [6, 5])]);

    /// Calls the method `hasOverflowed` of [`IErrorRecorder`]. Declared in `NvInferRuntimeBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_error_recorder.html).
    pub fn IErrorRecorder_hasOverflowed(self_: *const IErrorRecorder) -> bool
        = method!("C", scalar, 0, [(0, [7, 6])]);

    /// Calls the method `clear` of [`IErrorRecorder`]. Declared in `NvInferRuntimeBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_error_recorder.html).
    pub fn IErrorRecorder_clear(self_: *mut IErrorRecorder)
        = method!("C", scalar, 0, [(0, [8, 7])]);

    /// Calls the method `reportError` of [`IErrorRecorder`]. Declared in `NvInferRuntimeBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_error_recorder.html).
    pub fn IErrorRecorder_reportError(self_: *mut IErrorRecorder, val: ErrorCode, desc: IErrorRecorder_ErrorDesc) -> bool
        = method!("C", scalar, 0, [(0, [9, 8])]);

    /// Calls the method `incRefCount` of [`IErrorRecorder`]. Declared in `NvInferRuntimeBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_error_recorder.html).
    pub fn IErrorRecorder_incRefCount(self_: *mut IErrorRecorder) -> IErrorRecorder_RefCount
        = method!("C", scalar, 0, [(0, [10, 9])]);

    /// Calls the method `decRefCount` of [`IErrorRecorder`]. Declared in `NvInferRuntimeBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_error_recorder.html).
    pub fn IErrorRecorder_decRefCount(self_: *mut IErrorRecorder) -> IErrorRecorder_RefCount
        = method!("C", scalar, 0, [(0, [11, 10])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntimeBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_error_recorder.html).
    pub fn IErrorRecorder_delete(self_: *mut IErrorRecorder)
        = delete!([2, 2]);

    /// Destroys the object. Null is allowed. Declared in `NvInferPluginBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_capability.html).
    pub fn IPluginCapability_delete(self_: *mut IPluginCapability)
        = delete!([2, 2]);

    /// Calls the method `getInterfaceInfo` of [`IPluginResource`]. Declared in `NvInferPluginBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_resource.html).
    pub fn IPluginResource_getInterfaceInfo(self_: *const IPluginResource) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Calls the method `release` of [`IPluginResource`]. Declared in `NvInferPluginBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_resource.html).
    pub fn IPluginResource_release(self_: *mut IPluginResource) -> i32
        = method!("C", scalar, 0, [(0, [4, 3])]);

    /// Calls the method `clone` of [`IPluginResource`]. Declared in `NvInferPluginBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_resource.html).
    pub fn IPluginResource_clone(self_: *mut IPluginResource) -> *mut IPluginResource
        = method!("C", scalar, 0, [(0, [5, 4])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferPluginBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_resource.html).
    pub fn IPluginResource_delete(self_: *mut IPluginResource)
        = delete!([2, 2]);

    /// Destroys the object. Null is allowed. Declared in `NvInferPluginBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator_interface.html).
    pub fn IPluginCreatorInterface_delete(self_: *mut IPluginCreatorInterface)
        = delete!([2, 2]);

    /// Calls the method `getInterfaceInfo` of [`IPluginV3`]. Declared in `NvInferPluginBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3.html).
    pub fn IPluginV3_getInterfaceInfo(self_: *const IPluginV3) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Calls the method `getCapabilityInterface` of [`IPluginV3`]. Declared in `NvInferPluginBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3.html).
    pub fn IPluginV3_getCapabilityInterface(self_: *mut IPluginV3, type_: PluginCapabilityType) -> *mut IPluginCapability
        = method!("C", scalar, 0, [(0, [4, 3])]);

    /// Calls the method `clone` of [`IPluginV3`]. Declared in `NvInferPluginBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3.html).
    pub fn IPluginV3_clone(self_: *mut IPluginV3) -> *mut IPluginV3
        = method!("C", scalar, 0, [(0, [5, 4])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferPluginBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3.html).
    pub fn IPluginV3_delete(self_: *mut IPluginV3)
        = delete!([2, 2]);

    /// Calls the method `getTensorRTVersion` of [`IPluginV2`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2.html).
    pub fn IPluginV2_getTensorRTVersion(self_: *const IPluginV2) -> i32
        = method!("C", scalar, 0, [(0, [0, 0])]);

    /// Calls the method `getPluginType` of [`IPluginV2`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2.html).
    pub fn IPluginV2_getPluginType(self_: *const IPluginV2) -> *const AsciiChar
        = method!("C", scalar, 0, [(0, [1, 1])]);

    /// Calls the method `getPluginVersion` of [`IPluginV2`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2.html).
    pub fn IPluginV2_getPluginVersion(self_: *const IPluginV2) -> *const AsciiChar
        = method!("C", scalar, 0, [(0, [2, 2])]);

    /// Calls the method `getNbOutputs` of [`IPluginV2`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2.html).
    pub fn IPluginV2_getNbOutputs(self_: *const IPluginV2) -> i32
        = method!("C", scalar, 0, [(0, [3, 3])]);

    /// Calls the method `getOutputDimensions` of [`IPluginV2`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2.html).
    pub fn IPluginV2_getOutputDimensions(self_: *mut IPluginV2, index: i32, inputs: *const Dims, nbInputDims: i32) -> Dims
        = method!("C", record, 0, [(0, [4, 4])]);

    /// Calls the method `supportsFormat` of [`IPluginV2`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2.html).
    pub fn IPluginV2_supportsFormat(self_: *const IPluginV2, type_: DataType, format: PluginFormat) -> bool
        = method!("C", scalar, 0, [(0, [5, 5])]);

    /// Calls the method `configureWithFormat` of [`IPluginV2`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2.html).
    pub fn IPluginV2_configureWithFormat(self_: *mut IPluginV2, inputDims: *const Dims, nbInputs: i32, outputDims: *const Dims, nbOutputs: i32, type_: DataType, format: PluginFormat, maxBatchSize: i32)
        = method!("C", scalar, 0, [(0, [6, 6])]);

    /// Calls the method `initialize` of [`IPluginV2`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2.html).
    pub fn IPluginV2_initialize(self_: *mut IPluginV2) -> i32
        = method!("C", scalar, 0, [(0, [7, 7])]);

    /// Calls the method `terminate` of [`IPluginV2`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2.html).
    pub fn IPluginV2_terminate(self_: *mut IPluginV2)
        = method!("C", scalar, 0, [(0, [8, 8])]);

    /// Calls the method `getWorkspaceSize` of [`IPluginV2`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2.html).
    pub fn IPluginV2_getWorkspaceSize(self_: *const IPluginV2, maxBatchSize: i32) -> usize
        = method!("C", scalar, 0, [(0, [9, 9])]);

    /// Calls the method `enqueue` of [`IPluginV2`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2.html).
    pub fn IPluginV2_enqueue(self_: *mut IPluginV2, batchSize: i32, inputs: *const *const ::core::ffi::c_void, outputs: *const *mut ::core::ffi::c_void, workspace: *mut ::core::ffi::c_void, stream: cudaStream_t) -> i32
        = method!("C", scalar, 0, [(0, [10, 10])]);

    /// Calls the method `getSerializationSize` of [`IPluginV2`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2.html).
    pub fn IPluginV2_getSerializationSize(self_: *const IPluginV2) -> usize
        = method!("C", scalar, 0, [(0, [11, 11])]);

    /// Calls the method `serialize` of [`IPluginV2`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2.html).
    pub fn IPluginV2_serialize(self_: *const IPluginV2, buffer: *mut ::core::ffi::c_void)
        = method!("C", scalar, 0, [(0, [12, 12])]);

    /// Calls the method `destroy` of [`IPluginV2`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2.html).
    pub fn IPluginV2_destroy(self_: *mut IPluginV2)
        = method!("C", scalar, 0, [(0, [13, 13])]);

    /// Calls the method `clone` of [`IPluginV2`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2.html).
    pub fn IPluginV2_clone(self_: *const IPluginV2) -> *mut IPluginV2
        = method!("C", scalar, 0, [(0, [14, 14])]);

    /// Calls the method `setPluginNamespace` of [`IPluginV2`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2.html).
    pub fn IPluginV2_setPluginNamespace(self_: *mut IPluginV2, pluginNamespace: *const AsciiChar)
        = method!("C", scalar, 0, [(0, [15, 15])]);

    /// Calls the method `getPluginNamespace` of [`IPluginV2`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2.html).
    pub fn IPluginV2_getPluginNamespace(self_: *const IPluginV2) -> *const AsciiChar
        = method!("C", scalar, 0, [(0, [16, 16])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2.html).
    pub fn IPluginV2_delete(self_: *mut IPluginV2)
        = delete!([17, 17]);

    /// Calls the method `getOutputDataType` of [`IPluginV2Ext`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_ext.html).
    pub fn IPluginV2Ext_getOutputDataType(self_: *const IPluginV2Ext, index: i32, inputTypes: *const DataType, nbInputs: i32) -> DataType
        = method!("C", scalar, 0, [(0, [19, 18])]);

    /// Calls the method `isOutputBroadcastAcrossBatch` of [`IPluginV2Ext`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_ext.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IPluginV2Ext_isOutputBroadcastAcrossBatch(self_: *const IPluginV2Ext, outputIndex: i32, inputIsBroadcasted: *const bool, nbInputs: i32) -> bool
        = method!("C", scalar, 0, [(0, [20, 19])]);

    /// Calls the method `canBroadcastInputAcrossBatch` of [`IPluginV2Ext`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_ext.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IPluginV2Ext_canBroadcastInputAcrossBatch(self_: *const IPluginV2Ext, inputIndex: i32) -> bool
        = method!("C", scalar, 0, [(0, [21, 20])]);

    /// Calls the method `configurePlugin` of [`IPluginV2Ext`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_ext.html).
    pub fn IPluginV2Ext_configurePlugin(self_: *mut IPluginV2Ext, inputDims: *const Dims, nbInputs: i32, outputDims: *const Dims, nbOutputs: i32, inputTypes: *const DataType, outputTypes: *const DataType, inputIsBroadcast: *const bool, outputIsBroadcast: *const bool, floatFormat: PluginFormat, maxBatchSize: i32)
        = method!("C", scalar, 0, [(0, [22, 21])]);

    /// Calls the method `attachToContext` of [`IPluginV2Ext`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_ext.html).
    pub fn IPluginV2Ext_attachToContext(self_: *mut IPluginV2Ext, arg0: *mut cudnnContext, arg1: *mut cublasContext, arg2: *mut IGpuAllocator)
        = method!("C", scalar, 0, [(0, [23, 22])]);

    /// Calls the method `detachFromContext` of [`IPluginV2Ext`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_ext.html).
    pub fn IPluginV2Ext_detachFromContext(self_: *mut IPluginV2Ext)
        = method!("C", scalar, 0, [(0, [24, 23])]);

    /// Calls the method `clone` of [`IPluginV2Ext`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_ext.html).
    pub fn IPluginV2Ext_clone(self_: *const IPluginV2Ext) -> *mut IPluginV2Ext
        = method!("C", scalar, 0, [(0, [14, 14])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_ext.html).
    pub fn IPluginV2Ext_delete(self_: *mut IPluginV2Ext)
        = delete!([17, 17]);

    /// Calls the method `configurePlugin` of [`IPluginV2IOExt`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_i_o_ext.html).
    pub fn IPluginV2IOExt_configurePlugin(self_: *mut IPluginV2IOExt, in_: *const PluginTensorDesc, nbInput: i32, out: *const PluginTensorDesc, nbOutput: i32)
        = method!("C", scalar, 0, [(0, [25, 24])]);

    /// Calls the method `supportsFormatCombination` of [`IPluginV2IOExt`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_i_o_ext.html).
    pub fn IPluginV2IOExt_supportsFormatCombination(self_: *const IPluginV2IOExt, pos: i32, inOut: *const PluginTensorDesc, nbInputs: i32, nbOutputs: i32) -> bool
        = method!("C", scalar, 0, [(0, [26, 25])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_i_o_ext.html).
    pub fn IPluginV2IOExt_delete(self_: *mut IPluginV2IOExt)
        = delete!([17, 17]);

    /// Calls the method `getPluginName` of [`IPluginCreator`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator.html).
    pub fn IPluginCreator_getPluginName(self_: *const IPluginCreator) -> *const AsciiChar
        = method!("C", scalar, 0, [(0, [4, 3])]);

    /// Calls the method `getPluginVersion` of [`IPluginCreator`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator.html).
    pub fn IPluginCreator_getPluginVersion(self_: *const IPluginCreator) -> *const AsciiChar
        = method!("C", scalar, 0, [(0, [5, 4])]);

    /// Calls the method `getFieldNames` of [`IPluginCreator`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator.html).
    pub fn IPluginCreator_getFieldNames(self_: *mut IPluginCreator) -> *const PluginFieldCollection
        = method!("C", scalar, 0, [(0, [6, 5])]);

    /// Calls the method `createPlugin` of [`IPluginCreator`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator.html).
    pub fn IPluginCreator_createPlugin(self_: *mut IPluginCreator, name: *const AsciiChar, fc: *const PluginFieldCollection) -> *mut IPluginV2
        = method!("C", scalar, 0, [(0, [7, 6])]);

    /// Calls the method `deserializePlugin` of [`IPluginCreator`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator.html).
    pub fn IPluginCreator_deserializePlugin(self_: *mut IPluginCreator, name: *const AsciiChar, serialData: *const ::core::ffi::c_void, serialLength: usize) -> *mut IPluginV2
        = method!("C", scalar, 0, [(0, [8, 7])]);

    /// Calls the method `setPluginNamespace` of [`IPluginCreator`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator.html).
    pub fn IPluginCreator_setPluginNamespace(self_: *mut IPluginCreator, pluginNamespace: *const AsciiChar)
        = method!("C", scalar, 0, [(0, [9, 8])]);

    /// Calls the method `getPluginNamespace` of [`IPluginCreator`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator.html).
    pub fn IPluginCreator_getPluginNamespace(self_: *const IPluginCreator) -> *const AsciiChar
        = method!("C", scalar, 0, [(0, [10, 9])]);

    /// Calls the method `getInterfaceInfo` of [`IPluginCreator`]. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator.html).
    pub fn IPluginCreator_getInterfaceInfo(self_: *const IPluginCreator) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator.html).
    pub fn IPluginCreator_delete(self_: *mut IPluginCreator)
        = delete!([2, 2]);

    /// Calls the method `registerCreator` of [`IPluginRegistry`]. Declared in `NvInferRuntimeCommon.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_registry.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IPluginRegistry_registerCreator_IPluginCreator(self_: *mut IPluginRegistry, creator: *mut IPluginCreator, pluginNamespace: *const AsciiChar) -> bool
        = method!("C", scalar, 0, [(0, [0, 1])]);

    /// Calls the method `getPluginCreatorList` of [`IPluginRegistry`]. Declared in `NvInferRuntimeCommon.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_registry.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IPluginRegistry_getPluginCreatorList(self_: *const IPluginRegistry, numCreators: *mut i32) -> *const *mut IPluginCreator
        = method!("C", scalar, 0, [(0, [1, 2])]);

    /// Calls the method `getPluginCreator` of [`IPluginRegistry`]. Declared in `NvInferRuntimeCommon.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_registry.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IPluginRegistry_getPluginCreator(self_: *mut IPluginRegistry, pluginName: *const AsciiChar, pluginVersion: *const AsciiChar, pluginNamespace: *const AsciiChar) -> *mut IPluginCreator
        = method!("C", scalar, 0, [(0, [2, 3])]);

    /// Calls the method `setErrorRecorder` of [`IPluginRegistry`]. Declared in `NvInferRuntimeCommon.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_registry.html).
    pub fn IPluginRegistry_setErrorRecorder(self_: *mut IPluginRegistry, recorder: *mut IErrorRecorder)
        = method!("C", scalar, 0, [(0, [5, 5])]);

    /// Calls the method `getErrorRecorder` of [`IPluginRegistry`]. Declared in `NvInferRuntimeCommon.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_registry.html).
    pub fn IPluginRegistry_getErrorRecorder(self_: *const IPluginRegistry) -> *mut IErrorRecorder
        = method!("C", scalar, 0, [(0, [6, 6])]);

    /// Calls the method `deregisterCreator` of [`IPluginRegistry`]. Declared in `NvInferRuntimeCommon.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_registry.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IPluginRegistry_deregisterCreator_IPluginCreator(self_: *mut IPluginRegistry, creator: *const IPluginCreator) -> bool
        = method!("C", scalar, 0, [(0, [7, 8])]);

    /// Calls the method `isParentSearchEnabled` of [`IPluginRegistry`]. Declared in `NvInferRuntimeCommon.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_registry.html).
    pub fn IPluginRegistry_isParentSearchEnabled(self_: *const IPluginRegistry) -> bool
        = method!("C-unwind", scalar, 0, [(0, [8, 9])]);

    /// Calls the method `setParentSearchEnabled` of [`IPluginRegistry`]. Declared in `NvInferRuntimeCommon.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_registry.html).
    pub fn IPluginRegistry_setParentSearchEnabled(self_: *mut IPluginRegistry, enabled: bool)
        = method!("C-unwind", scalar, 0, [(0, [9, 10])]);

    /// Calls the method `loadLibrary` of [`IPluginRegistry`]. Declared in `NvInferRuntimeCommon.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_registry.html).
    pub fn IPluginRegistry_loadLibrary(self_: *mut IPluginRegistry, pluginPath: *const AsciiChar) -> IPluginRegistry_PluginLibraryHandle
        = method!("C", scalar, 0, [(0, [10, 11])]);

    /// Calls the method `deregisterLibrary` of [`IPluginRegistry`]. Declared in `NvInferRuntimeCommon.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_registry.html).
    pub fn IPluginRegistry_deregisterLibrary(self_: *mut IPluginRegistry, handle: IPluginRegistry_PluginLibraryHandle)
        = method!("C", scalar, 0, [(0, [11, 12])]);

    /// Calls the method `registerCreator` of [`IPluginRegistry`]. Declared in `NvInferRuntimeCommon.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_registry.html).
    pub fn IPluginRegistry_registerCreator(self_: *mut IPluginRegistry, creator: *mut IPluginCreatorInterface, pluginNamespace: *const AsciiChar) -> bool
        = method!("C", scalar, 0, [(0, [12, 0])]);

    /// Calls the method `getAllCreators` of [`IPluginRegistry`]. Declared in `NvInferRuntimeCommon.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_registry.html).
    pub fn IPluginRegistry_getAllCreators(self_: *const IPluginRegistry, numCreators: *mut i32) -> *const *mut IPluginCreatorInterface
        = method!("C", scalar, 0, [(0, [13, 13])]);

    /// Calls the method `getCreator` of [`IPluginRegistry`]. Declared in `NvInferRuntimeCommon.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_registry.html).
    pub fn IPluginRegistry_getCreator(self_: *mut IPluginRegistry, pluginName: *const AsciiChar, pluginVersion: *const AsciiChar, pluginNamespace: *const AsciiChar) -> *mut IPluginCreatorInterface
        = method!("C", scalar, 0, [(0, [14, 14])]);

    /// Calls the method `deregisterCreator` of [`IPluginRegistry`]. Declared in `NvInferRuntimeCommon.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_registry.html).
    pub fn IPluginRegistry_deregisterCreator(self_: *mut IPluginRegistry, creator: *const IPluginCreatorInterface) -> bool
        = method!("C", scalar, 0, [(0, [15, 7])]);

    /// Calls the method `acquirePluginResource` of [`IPluginRegistry`]. Declared in `NvInferRuntimeCommon.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_registry.html).
    pub fn IPluginRegistry_acquirePluginResource(self_: *mut IPluginRegistry, key: *const AsciiChar, resource: *mut IPluginResource) -> *mut IPluginResource
        = method!("C", scalar, 0, [(0, [16, 15])]);

    /// Calls the method `releasePluginResource` of [`IPluginRegistry`]. Declared in `NvInferRuntimeCommon.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_registry.html).
    pub fn IPluginRegistry_releasePluginResource(self_: *mut IPluginRegistry, key: *const AsciiChar) -> i32
        = method!("C", scalar, 0, [(0, [17, 16])]);

    /// Calls the method `getAllCreatorsRecursive` of [`IPluginRegistry`]. Added in release 10.10. Declared in `NvInferRuntimeCommon.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_registry.html).
    pub fn IPluginRegistry_getAllCreatorsRecursive(self_: *mut IPluginRegistry, numCreators: *mut i32) -> *const *mut IPluginCreatorInterface
        = method!("C", scalar, 0, [(10, [18, 17])]);

    /// Calls the method `data` of [`IHostMemory`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_host_memory.html).
    pub fn IHostMemory_data(self_: *const IHostMemory) -> *mut ::core::ffi::c_void
        = method!("C", scalar, 1, [(0, [2, 1])]);

    /// Calls the method `size` of [`IHostMemory`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_host_memory.html).
    pub fn IHostMemory_size(self_: *const IHostMemory) -> usize
        = method!("C", scalar, 1, [(0, [3, 2])]);

    /// Calls the method `type` of [`IHostMemory`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_host_memory.html).
    pub fn IHostMemory_type(self_: *const IHostMemory) -> DataType
        = method!("C", scalar, 1, [(0, [4, 3])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_host_memory.html).
    pub fn IHostMemory_delete(self_: *mut IHostMemory)
        = delete!([0, 0]);

    /// Calls the method `isConstant` of [`IDimensionExpr`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dimension_expr.html).
    pub fn IDimensionExpr_isConstant(self_: *const IDimensionExpr) -> bool
        = method!("C-unwind", scalar, 1, [(0, [2, 1])]);

    /// Calls the method `getConstantValue` of [`IDimensionExpr`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dimension_expr.html).
    pub fn IDimensionExpr_getConstantValue(self_: *const IDimensionExpr) -> i64
        = method!("C-unwind", scalar, 1, [(0, [3, 2])]);

    /// Calls the method `isSizeTensor` of [`IDimensionExpr`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dimension_expr.html).
    pub fn IDimensionExpr_isSizeTensor(self_: *const IDimensionExpr) -> bool
        = method!("C-unwind", scalar, 1, [(0, [4, 3])]);

    /// Calls the method `constant` of [`IExprBuilder`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_expr_builder.html).
    pub fn IExprBuilder_constant(self_: *mut IExprBuilder, value: i64) -> *const IDimensionExpr
        = method!("C-unwind", scalar, 1, [(0, [2, 1])]);

    /// Calls the method `operation` of [`IExprBuilder`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_expr_builder.html).
    pub fn IExprBuilder_operation(self_: *mut IExprBuilder, op: DimensionOperation, first: *const IDimensionExpr, second: *const IDimensionExpr) -> *const IDimensionExpr
        = method!("C-unwind", scalar, 1, [(0, [3, 2])]);

    /// Calls the method `declareSizeTensor` of [`IExprBuilder`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_expr_builder.html).
    pub fn IExprBuilder_declareSizeTensor(self_: *mut IExprBuilder, outputIndex: i32, opt: *const IDimensionExpr, upper: *const IDimensionExpr) -> *const IDimensionExpr
        = method!("C-unwind", scalar, 1, [(0, [4, 3])]);

    /// Calls the method `clone` of [`IPluginV2DynamicExt`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_dynamic_ext.html).
    pub fn IPluginV2DynamicExt_clone(self_: *const IPluginV2DynamicExt) -> *mut IPluginV2DynamicExt
        = method!("C", scalar, 0, [(0, [14, 14])]);

    /// Calls the method `getOutputDimensions` of [`IPluginV2DynamicExt`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_dynamic_ext.html).
    pub fn IPluginV2DynamicExt_getOutputDimensions(self_: *mut IPluginV2DynamicExt, outputIndex: i32, inputs: *const DimsExprs, nbInputs: i32, exprBuilder: *mut IExprBuilder) -> DimsExprs
        = method!("C", record, 0, [(0, [25, 24])]);

    /// Calls the method `supportsFormatCombination` of [`IPluginV2DynamicExt`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_dynamic_ext.html).
    pub fn IPluginV2DynamicExt_supportsFormatCombination(self_: *mut IPluginV2DynamicExt, pos: i32, inOut: *const PluginTensorDesc, nbInputs: i32, nbOutputs: i32) -> bool
        = method!("C", scalar, 0, [(0, [26, 25])]);

    /// Calls the method `configurePlugin` of [`IPluginV2DynamicExt`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_dynamic_ext.html).
    pub fn IPluginV2DynamicExt_configurePlugin(self_: *mut IPluginV2DynamicExt, in_: *const DynamicPluginTensorDesc, nbInputs: i32, out: *const DynamicPluginTensorDesc, nbOutputs: i32)
        = method!("C", scalar, 0, [(0, [27, 26])]);

    /// Calls the method `getWorkspaceSize` of [`IPluginV2DynamicExt`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_dynamic_ext.html).
    pub fn IPluginV2DynamicExt_getWorkspaceSize(self_: *const IPluginV2DynamicExt, inputs: *const PluginTensorDesc, nbInputs: i32, outputs: *const PluginTensorDesc, nbOutputs: i32) -> usize
        = method!("C", scalar, 0, [(0, [28, 27])]);

    /// Calls the method `enqueue` of [`IPluginV2DynamicExt`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_dynamic_ext.html).
    pub fn IPluginV2DynamicExt_enqueue(self_: *mut IPluginV2DynamicExt, inputDesc: *const PluginTensorDesc, outputDesc: *const PluginTensorDesc, inputs: *const *const ::core::ffi::c_void, outputs: *const *mut ::core::ffi::c_void, workspace: *mut ::core::ffi::c_void, stream: cudaStream_t) -> i32
        = method!("C", scalar, 0, [(0, [29, 28])]);

    /// Destroys an object that `IPluginV2DynamicExt_new` made. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_dynamic_ext.html).
    pub fn IPluginV2DynamicExt_delete(self_: *mut IPluginV2DynamicExt)
        = free!(IPluginV2DynamicExt_Methods);

    /// Calls the method `getInterfaceInfo` of [`IStreamReader`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_stream_reader.html).
    pub fn IStreamReader_getInterfaceInfo(self_: *const IStreamReader) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Calls the method `read` of [`IStreamReader`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_stream_reader.html).
    pub fn IStreamReader_read(self_: *mut IStreamReader, destination: *mut ::core::ffi::c_void, nbBytes: i64) -> i64
        = method!("C-unwind", scalar, 0, [(0, [4, 3])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_stream_reader.html).
    pub fn IStreamReader_delete(self_: *mut IStreamReader)
        = delete!([2, 2]);

    /// Calls the method `getInterfaceInfo` of [`IStreamWriter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_stream_writer.html).
    pub fn IStreamWriter_getInterfaceInfo(self_: *const IStreamWriter) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Calls the method `write` of [`IStreamWriter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_stream_writer.html).
    pub fn IStreamWriter_write(self_: *mut IStreamWriter, data: *const ::core::ffi::c_void, nbBytes: i64) -> i64
        = method!("C-unwind", scalar, 0, [(0, [4, 3])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_stream_writer.html).
    pub fn IStreamWriter_delete(self_: *mut IStreamWriter)
        = delete!([2, 2]);

    /// Calls the method `getInterfaceInfo` of [`IStreamReaderV2`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_stream_reader_v2.html).
    pub fn IStreamReaderV2_getInterfaceInfo(self_: *const IStreamReaderV2) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Calls the method `read` of [`IStreamReaderV2`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_stream_reader_v2.html).
    pub fn IStreamReaderV2_read(self_: *mut IStreamReaderV2, destination: *mut ::core::ffi::c_void, nbBytes: i64, stream: cudaStream_t) -> i64
        = method!("C", scalar, 0, [(0, [4, 3])]);

    /// Calls the method `seek` of [`IStreamReaderV2`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_stream_reader_v2.html).
    pub fn IStreamReaderV2_seek(self_: *mut IStreamReaderV2, offset: i64, where_: SeekPosition) -> bool
        = method!("C", scalar, 0, [(0, [5, 4])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_stream_reader_v2.html).
    pub fn IStreamReaderV2_delete(self_: *mut IStreamReaderV2)
        = delete!([2, 2]);

    /// Calls the method `getGpuAllocator` of [`IPluginResourceContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_resource_context.html).
    pub fn IPluginResourceContext_getGpuAllocator(self_: *const IPluginResourceContext) -> *mut IGpuAllocator
        = method!("C", scalar, 0, [(0, [0, 0])]);

    /// Calls the method `getErrorRecorder` of [`IPluginResourceContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_resource_context.html).
    pub fn IPluginResourceContext_getErrorRecorder(self_: *const IPluginResourceContext) -> *mut IErrorRecorder
        = method!("C", scalar, 0, [(0, [1, 1])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_resource_context.html).
    pub fn IPluginResourceContext_delete(self_: *mut IPluginResourceContext)
        = delete!([2, 2]);

    /// Calls the method `getInterfaceInfo` of [`IPluginV3OneCore`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_core.html).
    pub fn IPluginV3OneCore_getInterfaceInfo(self_: *const IPluginV3OneCore) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Calls the method `getPluginName` of [`IPluginV3OneCore`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_core.html).
    pub fn IPluginV3OneCore_getPluginName(self_: *const IPluginV3OneCore) -> *const AsciiChar
        = method!("C", scalar, 0, [(0, [4, 3])]);

    /// Calls the method `getPluginVersion` of [`IPluginV3OneCore`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_core.html).
    pub fn IPluginV3OneCore_getPluginVersion(self_: *const IPluginV3OneCore) -> *const AsciiChar
        = method!("C", scalar, 0, [(0, [5, 4])]);

    /// Calls the method `getPluginNamespace` of [`IPluginV3OneCore`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_core.html).
    pub fn IPluginV3OneCore_getPluginNamespace(self_: *const IPluginV3OneCore) -> *const AsciiChar
        = method!("C", scalar, 0, [(0, [6, 5])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_core.html).
    pub fn IPluginV3OneCore_delete(self_: *mut IPluginV3OneCore)
        = delete!([2, 2]);

    /// Calls the method `getInterfaceInfo` of [`IPluginV3OneBuild`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuild_getInterfaceInfo(self_: *const IPluginV3OneBuild) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Calls the method `configurePlugin` of [`IPluginV3OneBuild`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuild_configurePlugin(self_: *mut IPluginV3OneBuild, in_: *const DynamicPluginTensorDesc, nbInputs: i32, out: *const DynamicPluginTensorDesc, nbOutputs: i32) -> i32
        = method!("C", scalar, 0, [(0, [4, 3])]);

    /// Calls the method `getOutputDataTypes` of [`IPluginV3OneBuild`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuild_getOutputDataTypes(self_: *const IPluginV3OneBuild, outputTypes: *mut DataType, nbOutputs: i32, inputTypes: *const DataType, nbInputs: i32) -> i32
        = method!("C", scalar, 0, [(0, [5, 4])]);

    /// Calls the method `getOutputShapes` of [`IPluginV3OneBuild`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuild_getOutputShapes(self_: *mut IPluginV3OneBuild, inputs: *const DimsExprs, nbInputs: i32, shapeInputs: *const DimsExprs, nbShapeInputs: i32, outputs: *mut DimsExprs, nbOutputs: i32, exprBuilder: *mut IExprBuilder) -> i32
        = method!("C", scalar, 0, [(0, [6, 5])]);

    /// Calls the method `supportsFormatCombination` of [`IPluginV3OneBuild`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuild_supportsFormatCombination(self_: *mut IPluginV3OneBuild, pos: i32, inOut: *const DynamicPluginTensorDesc, nbInputs: i32, nbOutputs: i32) -> bool
        = method!("C", scalar, 0, [(0, [7, 6])]);

    /// Calls the method `getNbOutputs` of [`IPluginV3OneBuild`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuild_getNbOutputs(self_: *const IPluginV3OneBuild) -> i32
        = method!("C", scalar, 0, [(0, [8, 7])]);

    /// Calls the method `getWorkspaceSize` of [`IPluginV3OneBuild`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuild_getWorkspaceSize(self_: *const IPluginV3OneBuild, inputs: *const DynamicPluginTensorDesc, nbInputs: i32, outputs: *const DynamicPluginTensorDesc, nbOutputs: i32) -> usize
        = method!("C", scalar, 0, [(0, [9, 8])]);

    /// Calls the method `getValidTactics` of [`IPluginV3OneBuild`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuild_getValidTactics(self_: *mut IPluginV3OneBuild, tactics: *mut i32, nbTactics: i32) -> i32
        = method!("C", scalar, 0, [(0, [10, 9])]);

    /// Calls the method `getNbTactics` of [`IPluginV3OneBuild`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuild_getNbTactics(self_: *mut IPluginV3OneBuild) -> i32
        = method!("C", scalar, 0, [(0, [11, 10])]);

    /// Calls the method `getTimingCacheID` of [`IPluginV3OneBuild`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuild_getTimingCacheID(self_: *mut IPluginV3OneBuild) -> *const ::core::ffi::c_char
        = method!("C", scalar, 0, [(0, [12, 11])]);

    /// Calls the method `getFormatCombinationLimit` of [`IPluginV3OneBuild`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuild_getFormatCombinationLimit(self_: *mut IPluginV3OneBuild) -> i32
        = method!("C", scalar, 0, [(0, [13, 12])]);

    /// Calls the method `getMetadataString` of [`IPluginV3OneBuild`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuild_getMetadataString(self_: *mut IPluginV3OneBuild) -> *const ::core::ffi::c_char
        = method!("C", scalar, 0, [(0, [14, 13])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuild_delete(self_: *mut IPluginV3OneBuild)
        = delete!([2, 2]);

    /// Calls the method `getInterfaceInfo` of [`IPluginV3OneRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_runtime.html).
    pub fn IPluginV3OneRuntime_getInterfaceInfo(self_: *const IPluginV3OneRuntime) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Calls the method `setTactic` of [`IPluginV3OneRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_runtime.html).
    pub fn IPluginV3OneRuntime_setTactic(self_: *mut IPluginV3OneRuntime, tactic: i32) -> i32
        = method!("C", scalar, 0, [(0, [4, 3])]);

    /// Calls the method `onShapeChange` of [`IPluginV3OneRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_runtime.html).
    pub fn IPluginV3OneRuntime_onShapeChange(self_: *mut IPluginV3OneRuntime, in_: *const PluginTensorDesc, nbInputs: i32, out: *const PluginTensorDesc, nbOutputs: i32) -> i32
        = method!("C", scalar, 0, [(0, [5, 4])]);

    /// Calls the method `enqueue` of [`IPluginV3OneRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_runtime.html).
    pub fn IPluginV3OneRuntime_enqueue(self_: *mut IPluginV3OneRuntime, inputDesc: *const PluginTensorDesc, outputDesc: *const PluginTensorDesc, inputs: *const *const ::core::ffi::c_void, outputs: *const *mut ::core::ffi::c_void, workspace: *mut ::core::ffi::c_void, stream: cudaStream_t) -> i32
        = method!("C", scalar, 0, [(0, [6, 5])]);

    /// Calls the method `attachToContext` of [`IPluginV3OneRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_runtime.html).
    pub fn IPluginV3OneRuntime_attachToContext(self_: *mut IPluginV3OneRuntime, context: *mut IPluginResourceContext) -> *mut IPluginV3
        = method!("C", scalar, 0, [(0, [7, 6])]);

    /// Calls the method `getFieldsToSerialize` of [`IPluginV3OneRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_runtime.html).
    pub fn IPluginV3OneRuntime_getFieldsToSerialize(self_: *mut IPluginV3OneRuntime) -> *const PluginFieldCollection
        = method!("C", scalar, 0, [(0, [8, 7])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_runtime.html).
    pub fn IPluginV3OneRuntime_delete(self_: *mut IPluginV3OneRuntime)
        = delete!([2, 2]);

    /// Calls the method `getInterfaceInfo` of [`IPluginV3OneBuildV2`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__2__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuildV2_getInterfaceInfo(self_: *const IPluginV3OneBuildV2) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Calls the method `getAliasedInput` of [`IPluginV3OneBuildV2`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__2__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuildV2_getAliasedInput(self_: *mut IPluginV3OneBuildV2, outputIndex: i32) -> i32
        = method!("C", scalar, 0, [(0, [15, 14])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__2__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuildV2_delete(self_: *mut IPluginV3OneBuildV2)
        = delete!([2, 2]);

    /// Calls the method `reportLayerTime` of [`IProfiler`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_profiler.html).
    pub fn IProfiler_reportLayerTime(self_: *mut IProfiler, layerName: *const ::core::ffi::c_char, ms: f32)
        = method!("C", scalar, 0, [(0, [0, 0])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_profiler.html).
    pub fn IProfiler_delete(self_: *mut IProfiler)
        = delete!([1, 1]);

    /// Calls the method `log` of [`ILogger`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_logger.html).
    pub fn ILogger_log(self_: *mut ILogger, severity: ILogger_Severity, msg: *const AsciiChar)
        = method!("C", scalar, 0, [(0, [0, 0])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_logger.html).
    pub fn ILogger_delete(self_: *mut ILogger)
        = delete!([1, 1]);

    /// Calls the method `allocate` of [`IGpuAllocator`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_gpu_allocator.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IGpuAllocator_allocate(self_: *mut IGpuAllocator, size: u64, alignment: u64, flags: AllocatorFlags) -> *mut ::core::ffi::c_void
        = method!("C", scalar, 0, [(0, [4, 3])]);

    /// Calls the method `reallocate` of [`IGpuAllocator`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_gpu_allocator.html).
    pub fn IGpuAllocator_reallocate(self_: *mut IGpuAllocator, arg0: *mut ::core::ffi::c_void, arg1: u64, arg2: u64) -> *mut ::core::ffi::c_void
        = method!("C", scalar, 0, [(0, [5, 4])]);

    /// Calls the method `deallocate` of [`IGpuAllocator`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_gpu_allocator.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IGpuAllocator_deallocate(self_: *mut IGpuAllocator, memory: *mut ::core::ffi::c_void) -> bool
        = method!("C", scalar, 0, [(0, [6, 5])]);

    /// Calls the method `allocateAsync` of [`IGpuAllocator`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_gpu_allocator.html).
    pub fn IGpuAllocator_allocateAsync(self_: *mut IGpuAllocator, size: u64, alignment: u64, flags: AllocatorFlags, arg3: cudaStream_t) -> *mut ::core::ffi::c_void
        = method!("C", scalar, 0, [(0, [7, 6])]);

    /// Calls the method `deallocateAsync` of [`IGpuAllocator`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_gpu_allocator.html).
    pub fn IGpuAllocator_deallocateAsync(self_: *mut IGpuAllocator, memory: *mut ::core::ffi::c_void, arg1: cudaStream_t) -> bool
        = method!("C", scalar, 0, [(0, [8, 7])]);

    /// Calls the method `getInterfaceInfo` of [`IGpuAllocator`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_gpu_allocator.html).
    pub fn IGpuAllocator_getInterfaceInfo(self_: *const IGpuAllocator) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_gpu_allocator.html).
    pub fn IGpuAllocator_delete(self_: *mut IGpuAllocator)
        = delete!([2, 2]);

    /// Calls the method `setDLACore` of [`IRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    pub fn IRuntime_setDLACore(self_: *mut IRuntime, dlaCore: i32)
        = method!("C", scalar, 1, [(0, [5, 4])]);

    /// Calls the method `getDLACore` of [`IRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    pub fn IRuntime_getDLACore(self_: *const IRuntime) -> i32
        = method!("C", scalar, 1, [(0, [6, 5])]);

    /// Calls the method `getNbDLACores` of [`IRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    pub fn IRuntime_getNbDLACores(self_: *const IRuntime) -> i32
        = method!("C", scalar, 1, [(0, [7, 6])]);

    /// Calls the method `setGpuAllocator` of [`IRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    pub fn IRuntime_setGpuAllocator(self_: *mut IRuntime, allocator: *mut IGpuAllocator)
        = method!("C", scalar, 1, [(0, [8, 7])]);

    /// Calls the method `setErrorRecorder` of [`IRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    pub fn IRuntime_setErrorRecorder(self_: *mut IRuntime, recorder: *mut IErrorRecorder)
        = method!("C", scalar, 1, [(0, [9, 8])]);

    /// Calls the method `getErrorRecorder` of [`IRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    pub fn IRuntime_getErrorRecorder(self_: *const IRuntime) -> *mut IErrorRecorder
        = method!("C", scalar, 1, [(0, [10, 9])]);

    /// Calls the method `deserializeCudaEngine` of [`IRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    pub fn IRuntime_deserializeCudaEngine(self_: *mut IRuntime, blob: *const ::core::ffi::c_void, size: usize) -> *mut ICudaEngine
        = method!("C", scalar, 1, [(0, [3, 3])]);

    /// Calls the method `deserializeCudaEngine` of [`IRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IRuntime_deserializeCudaEngine_IStreamReader(self_: *mut IRuntime, streamReader: *mut IStreamReader) -> *mut ICudaEngine
        = method!("C", scalar, 1, [(0, [4, 2])]);

    /// Calls the method `deserializeCudaEngine` of [`IRuntime`]. Added in release 10.7. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    pub fn IRuntime_deserializeCudaEngine_IStreamReaderV2(self_: *mut IRuntime, streamReader: *mut IStreamReaderV2) -> *mut ICudaEngine
        = method!("C", scalar, 1, [(7, [23, 22])]);

    /// Calls the method `getLogger` of [`IRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    pub fn IRuntime_getLogger(self_: *const IRuntime) -> *mut ILogger
        = method!("C", scalar, 1, [(0, [11, 10])]);

    /// Calls the method `setMaxThreads` of [`IRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    pub fn IRuntime_setMaxThreads(self_: *mut IRuntime, maxThreads: i32) -> bool
        = method!("C", scalar, 1, [(0, [12, 11])]);

    /// Calls the method `getMaxThreads` of [`IRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    pub fn IRuntime_getMaxThreads(self_: *const IRuntime) -> i32
        = method!("C", scalar, 1, [(0, [13, 12])]);

    /// Calls the method `setTemporaryDirectory` of [`IRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    pub fn IRuntime_setTemporaryDirectory(self_: *mut IRuntime, path: *const ::core::ffi::c_char)
        = method!("C", scalar, 1, [(0, [14, 13])]);

    /// Calls the method `getTemporaryDirectory` of [`IRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    pub fn IRuntime_getTemporaryDirectory(self_: *const IRuntime) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(0, [15, 14])]);

    /// Calls the method `setTempfileControlFlags` of [`IRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    pub fn IRuntime_setTempfileControlFlags(self_: *mut IRuntime, flags: TempfileControlFlags)
        = method!("C", scalar, 1, [(0, [16, 15])]);

    /// Calls the method `getTempfileControlFlags` of [`IRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    pub fn IRuntime_getTempfileControlFlags(self_: *const IRuntime) -> TempfileControlFlags
        = method!("C", scalar, 1, [(0, [17, 16])]);

    /// Calls the method `getPluginRegistry` of [`IRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    pub fn IRuntime_getPluginRegistry(self_: *mut IRuntime) -> *mut IPluginRegistry
        = method!("C", scalar, 1, [(0, [18, 17])]);

    /// Calls the method `loadRuntime` of [`IRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    pub fn IRuntime_loadRuntime(self_: *mut IRuntime, path: *const ::core::ffi::c_char) -> *mut IRuntime
        = method!("C", scalar, 1, [(0, [20, 19])]);

    /// Calls the method `setEngineHostCodeAllowed` of [`IRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    pub fn IRuntime_setEngineHostCodeAllowed(self_: *mut IRuntime, allowed: bool)
        = method!("C", scalar, 1, [(0, [21, 20])]);

    /// Calls the method `getEngineHostCodeAllowed` of [`IRuntime`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    pub fn IRuntime_getEngineHostCodeAllowed(self_: *const IRuntime) -> bool
        = method!("C", scalar, 1, [(0, [22, 21])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime.html).
    pub fn IRuntime_delete(self_: *mut IRuntime)
        = delete!([0, 0]);

    /// Calls the method `setWeights` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_setWeights(self_: *mut IRefitter, layerName: *const ::core::ffi::c_char, role: WeightsRole, weights: Weights) -> bool
        = method!("C", scalar, 1, [(0, [3, 2])]);

    /// Calls the method `refitCudaEngine` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_refitCudaEngine(self_: *mut IRefitter) -> bool
        = method!("C", scalar, 1, [(0, [4, 3])]);

    /// Calls the method `getMissing` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_getMissing(self_: *mut IRefitter, size: i32, layerNames: *mut *const ::core::ffi::c_char, roles: *mut WeightsRole) -> i32
        = method!("C", scalar, 1, [(0, [5, 4])]);

    /// Calls the method `getAll` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_getAll(self_: *mut IRefitter, size: i32, layerNames: *mut *const ::core::ffi::c_char, roles: *mut WeightsRole) -> i32
        = method!("C", scalar, 1, [(0, [6, 5])]);

    /// Calls the method `setDynamicRange` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IRefitter_setDynamicRange(self_: *mut IRefitter, tensorName: *const ::core::ffi::c_char, min: f32, max: f32) -> bool
        = method!("C", scalar, 1, [(0, [7, 6])]);

    /// Calls the method `getDynamicRangeMin` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IRefitter_getDynamicRangeMin(self_: *const IRefitter, tensorName: *const ::core::ffi::c_char) -> f32
        = method!("C", scalar, 1, [(0, [8, 7])]);

    /// Calls the method `getDynamicRangeMax` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IRefitter_getDynamicRangeMax(self_: *const IRefitter, tensorName: *const ::core::ffi::c_char) -> f32
        = method!("C", scalar, 1, [(0, [9, 8])]);

    /// Calls the method `getTensorsWithDynamicRange` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IRefitter_getTensorsWithDynamicRange(self_: *const IRefitter, size: i32, tensorNames: *mut *const ::core::ffi::c_char) -> i32
        = method!("C", scalar, 1, [(0, [10, 9])]);

    /// Calls the method `setErrorRecorder` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_setErrorRecorder(self_: *mut IRefitter, recorder: *mut IErrorRecorder)
        = method!("C", scalar, 1, [(0, [11, 10])]);

    /// Calls the method `getErrorRecorder` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_getErrorRecorder(self_: *const IRefitter) -> *mut IErrorRecorder
        = method!("C", scalar, 1, [(0, [12, 11])]);

    /// Calls the method `setNamedWeights` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_setNamedWeights(self_: *mut IRefitter, name: *const ::core::ffi::c_char, weights: Weights) -> bool
        = method!("C", scalar, 1, [(0, [13, 12])]);

    /// Calls the method `getMissingWeights` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_getMissingWeights(self_: *mut IRefitter, size: i32, weightsNames: *mut *const ::core::ffi::c_char) -> i32
        = method!("C", scalar, 1, [(0, [14, 13])]);

    /// Calls the method `getAllWeights` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_getAllWeights(self_: *mut IRefitter, size: i32, weightsNames: *mut *const ::core::ffi::c_char) -> i32
        = method!("C", scalar, 1, [(0, [15, 14])]);

    /// Calls the method `getLogger` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_getLogger(self_: *const IRefitter) -> *mut ILogger
        = method!("C", scalar, 1, [(0, [16, 15])]);

    /// Calls the method `setMaxThreads` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_setMaxThreads(self_: *mut IRefitter, maxThreads: i32) -> bool
        = method!("C", scalar, 1, [(0, [17, 16])]);

    /// Calls the method `getMaxThreads` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_getMaxThreads(self_: *const IRefitter) -> i32
        = method!("C", scalar, 1, [(0, [18, 17])]);

    /// Calls the method `setNamedWeights` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_setNamedWeights_location(self_: *mut IRefitter, name: *const ::core::ffi::c_char, weights: Weights, location: TensorLocation) -> bool
        = method!("C", scalar, 1, [(0, [19, 18])]);

    /// Calls the method `getNamedWeights` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_getNamedWeights(self_: *const IRefitter, weightsName: *const ::core::ffi::c_char) -> Weights
        = method!("C", record, 1, [(0, [20, 19])]);

    /// Calls the method `getWeightsLocation` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_getWeightsLocation(self_: *const IRefitter, weightsName: *const ::core::ffi::c_char) -> TensorLocation
        = method!("C", scalar, 1, [(0, [21, 20])]);

    /// Calls the method `unsetNamedWeights` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_unsetNamedWeights(self_: *mut IRefitter, weightsName: *const ::core::ffi::c_char) -> bool
        = method!("C", scalar, 1, [(0, [22, 21])]);

    /// Calls the method `setWeightsValidation` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_setWeightsValidation(self_: *mut IRefitter, weightsValidation: bool)
        = method!("C", scalar, 1, [(0, [23, 22])]);

    /// Calls the method `getWeightsValidation` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_getWeightsValidation(self_: *const IRefitter) -> bool
        = method!("C", scalar, 1, [(0, [24, 23])]);

    /// Calls the method `refitCudaEngineAsync` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_refitCudaEngineAsync(self_: *mut IRefitter, stream: cudaStream_t) -> bool
        = method!("C", scalar, 1, [(0, [25, 24])]);

    /// Calls the method `getWeightsPrototype` of [`IRefitter`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_getWeightsPrototype(self_: *const IRefitter, weightsName: *const ::core::ffi::c_char) -> Weights
        = method!("C", record, 1, [(0, [26, 25])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_refitter.html).
    pub fn IRefitter_delete(self_: *mut IRefitter)
        = delete!([0, 0]);

    /// Calls the method `setDimensions` of [`IOptimizationProfile`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_optimization_profile.html).
    pub fn IOptimizationProfile_setDimensions(self_: *mut IOptimizationProfile, inputName: *const ::core::ffi::c_char, select: OptProfileSelector, dims: *const Dims) -> bool
        = method!("C", scalar, 1, [(0, [2, 1])]);

    /// Calls the method `getDimensions` of [`IOptimizationProfile`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_optimization_profile.html).
    pub fn IOptimizationProfile_getDimensions(self_: *const IOptimizationProfile, inputName: *const ::core::ffi::c_char, select: OptProfileSelector) -> Dims
        = method!("C", record, 1, [(0, [3, 2])]);

    /// Calls the method `setShapeValues` of [`IOptimizationProfile`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_optimization_profile.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IOptimizationProfile_setShapeValues(self_: *mut IOptimizationProfile, inputName: *const ::core::ffi::c_char, select: OptProfileSelector, values: *const i32, nbValues: i32) -> bool
        = method!("C", scalar, 1, [(0, [4, 3])]);

    /// Calls the method `getNbShapeValues` of [`IOptimizationProfile`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_optimization_profile.html).
    pub fn IOptimizationProfile_getNbShapeValues(self_: *const IOptimizationProfile, inputName: *const ::core::ffi::c_char) -> i32
        = method!("C", scalar, 1, [(0, [5, 4])]);

    /// Calls the method `getShapeValues` of [`IOptimizationProfile`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_optimization_profile.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IOptimizationProfile_getShapeValues(self_: *const IOptimizationProfile, inputName: *const ::core::ffi::c_char, select: OptProfileSelector) -> *const i32
        = method!("C", scalar, 1, [(0, [6, 5])]);

    /// Calls the method `setExtraMemoryTarget` of [`IOptimizationProfile`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_optimization_profile.html).
    pub fn IOptimizationProfile_setExtraMemoryTarget(self_: *mut IOptimizationProfile, target: f32) -> bool
        = method!("C", scalar, 1, [(0, [7, 6])]);

    /// Calls the method `getExtraMemoryTarget` of [`IOptimizationProfile`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_optimization_profile.html).
    pub fn IOptimizationProfile_getExtraMemoryTarget(self_: *const IOptimizationProfile) -> f32
        = method!("C", scalar, 1, [(0, [8, 7])]);

    /// Calls the method `isValid` of [`IOptimizationProfile`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_optimization_profile.html).
    pub fn IOptimizationProfile_isValid(self_: *const IOptimizationProfile) -> bool
        = method!("C", scalar, 1, [(0, [9, 8])]);

    /// Calls the method `setShapeValuesV2` of [`IOptimizationProfile`]. Added in release 10.11. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_optimization_profile.html).
    pub fn IOptimizationProfile_setShapeValuesV2(self_: *mut IOptimizationProfile, inputName: *const ::core::ffi::c_char, select: OptProfileSelector, values: *const i64, nbValues: i32) -> bool
        = method!("C", scalar, 1, [(11, [10, 9])]);

    /// Calls the method `getShapeValuesV2` of [`IOptimizationProfile`]. Added in release 10.11. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_optimization_profile.html).
    pub fn IOptimizationProfile_getShapeValuesV2(self_: *const IOptimizationProfile, inputName: *const ::core::ffi::c_char, select: OptProfileSelector) -> *const i64
        = method!("C", scalar, 1, [(11, [11, 10])]);

    /// Calls the method `setFlags` of [`ISerializationConfig`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_serialization_config.html).
    pub fn ISerializationConfig_setFlags(self_: *mut ISerializationConfig, serializationFlags: SerializationFlags) -> bool
        = method!("C", scalar, 1, [(0, [2, 1])]);

    /// Calls the method `getFlags` of [`ISerializationConfig`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_serialization_config.html).
    pub fn ISerializationConfig_getFlags(self_: *const ISerializationConfig) -> SerializationFlags
        = method!("C", scalar, 1, [(0, [3, 2])]);

    /// Calls the method `clearFlag` of [`ISerializationConfig`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_serialization_config.html).
    pub fn ISerializationConfig_clearFlag(self_: *mut ISerializationConfig, serializationFlag: SerializationFlag) -> bool
        = method!("C", scalar, 1, [(0, [4, 3])]);

    /// Calls the method `setFlag` of [`ISerializationConfig`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_serialization_config.html).
    pub fn ISerializationConfig_setFlag(self_: *mut ISerializationConfig, serializationFlag: SerializationFlag) -> bool
        = method!("C", scalar, 1, [(0, [5, 4])]);

    /// Calls the method `getFlag` of [`ISerializationConfig`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_serialization_config.html).
    pub fn ISerializationConfig_getFlag(self_: *const ISerializationConfig, serializationFlag: SerializationFlag) -> bool
        = method!("C", scalar, 1, [(0, [6, 5])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_serialization_config.html).
    pub fn ISerializationConfig_delete(self_: *mut ISerializationConfig)
        = delete!([0, 0]);

    /// Calls the method `setExecutionContextAllocationStrategy` of [`IRuntimeConfig`]. Added in release 10.11. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime_config.html).
    pub fn IRuntimeConfig_setExecutionContextAllocationStrategy(self_: *mut IRuntimeConfig, strategy: ExecutionContextAllocationStrategy)
        = method!("C", scalar, 1, [(11, [3, 2])]);

    /// Calls the method `getExecutionContextAllocationStrategy` of [`IRuntimeConfig`]. Added in release 10.11. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime_config.html).
    pub fn IRuntimeConfig_getExecutionContextAllocationStrategy(self_: *const IRuntimeConfig) -> ExecutionContextAllocationStrategy
        = method!("C", scalar, 1, [(11, [4, 3])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_runtime_config.html).
    pub fn IRuntimeConfig_delete(self_: *mut IRuntimeConfig)
        = delete!([0, 0]);

    /// Calls the method `getTensorShape` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getTensorShape(self_: *const ICudaEngine, tensorName: *const ::core::ffi::c_char) -> Dims
        = method!("C", record, 1, [(0, [19, 18])]);

    /// Calls the method `getTensorDataType` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getTensorDataType(self_: *const ICudaEngine, tensorName: *const ::core::ffi::c_char) -> DataType
        = method!("C", scalar, 1, [(0, [20, 19])]);

    /// Calls the method `getNbLayers` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getNbLayers(self_: *const ICudaEngine) -> i32
        = method!("C", scalar, 1, [(0, [3, 2])]);

    /// Calls the method `serialize` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_serialize(self_: *const ICudaEngine) -> *mut IHostMemory
        = method!("C", scalar, 1, [(0, [4, 3])]);

    /// Calls the method `createExecutionContext` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_createExecutionContext(self_: *mut ICudaEngine, strategy: ExecutionContextAllocationStrategy) -> *mut IExecutionContext
        = method!("C", scalar, 1, [(0, [5, 4])]);

    /// Calls the method `getTensorLocation` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getTensorLocation(self_: *const ICudaEngine, tensorName: *const ::core::ffi::c_char) -> TensorLocation
        = method!("C", scalar, 1, [(0, [21, 20])]);

    /// Calls the method `isShapeInferenceIO` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_isShapeInferenceIO(self_: *const ICudaEngine, tensorName: *const ::core::ffi::c_char) -> bool
        = method!("C", scalar, 1, [(0, [22, 21])]);

    /// Calls the method `getTensorIOMode` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getTensorIOMode(self_: *const ICudaEngine, tensorName: *const ::core::ffi::c_char) -> TensorIOMode
        = method!("C", scalar, 1, [(0, [23, 22])]);

    /// Calls the method `getAliasedInputTensor` of [`ICudaEngine`]. Added in release 10.15. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getAliasedInputTensor(self_: *const ICudaEngine, tensorName: *const ::core::ffi::c_char) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(15, [58, 57])]);

    /// Calls the method `createExecutionContextWithoutDeviceMemory` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn ICudaEngine_createExecutionContextWithoutDeviceMemory(self_: *mut ICudaEngine) -> *mut IExecutionContext
        = method!("C", scalar, 1, [(0, [6, 5])]);

    /// Calls the method `createExecutionContext` of [`ICudaEngine`]. Added in release 10.11. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_createExecutionContext_IRuntimeConfig(self_: *mut ICudaEngine, runtimeConfig: *mut IRuntimeConfig) -> *mut IExecutionContext
        = method!("C", scalar, 1, [(11, [55, 54])]);

    /// Calls the method `createRuntimeConfig` of [`ICudaEngine`]. Added in release 10.11. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_createRuntimeConfig(self_: *mut ICudaEngine) -> *mut IRuntimeConfig
        = method!("C", scalar, 1, [(11, [56, 55])]);

    /// Calls the method `getDeviceMemorySize` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn ICudaEngine_getDeviceMemorySize(self_: *const ICudaEngine) -> usize
        = method!("C", scalar, 1, [(0, [7, 6])]);

    /// Calls the method `getDeviceMemorySizeForProfile` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn ICudaEngine_getDeviceMemorySizeForProfile(self_: *const ICudaEngine, profileIndex: i32) -> usize
        = method!("C", scalar, 1, [(0, [41, 40])]);

    /// Calls the method `getDeviceMemorySizeV2` of [`ICudaEngine`]. Added in release 10.1. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getDeviceMemorySizeV2(self_: *const ICudaEngine) -> i64
        = method!("C", scalar, 1, [(1, [52, 51])]);

    /// Calls the method `getDeviceMemorySizeForProfileV2` of [`ICudaEngine`]. Added in release 10.1. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getDeviceMemorySizeForProfileV2(self_: *const ICudaEngine, profileIndex: i32) -> i64
        = method!("C", scalar, 1, [(1, [53, 52])]);

    /// Calls the method `isRefittable` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_isRefittable(self_: *const ICudaEngine) -> bool
        = method!("C", scalar, 1, [(0, [8, 7])]);

    /// Calls the method `getTensorBytesPerComponent` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getTensorBytesPerComponent(self_: *const ICudaEngine, tensorName: *const ::core::ffi::c_char) -> i32
        = method!("C", scalar, 1, [(0, [24, 23])]);

    /// Calls the method `getTensorBytesPerComponent` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getTensorBytesPerComponent_profileIndex(self_: *const ICudaEngine, tensorName: *const ::core::ffi::c_char, profileIndex: i32) -> i32
        = method!("C", scalar, 1, [(0, [34, 33])]);

    /// Calls the method `getTensorComponentsPerElement` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getTensorComponentsPerElement(self_: *const ICudaEngine, tensorName: *const ::core::ffi::c_char) -> i32
        = method!("C", scalar, 1, [(0, [25, 24])]);

    /// Calls the method `getTensorComponentsPerElement` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getTensorComponentsPerElement_profileIndex(self_: *const ICudaEngine, tensorName: *const ::core::ffi::c_char, profileIndex: i32) -> i32
        = method!("C", scalar, 1, [(0, [35, 34])]);

    /// Calls the method `getTensorFormat` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getTensorFormat(self_: *const ICudaEngine, tensorName: *const ::core::ffi::c_char) -> TensorFormat
        = method!("C", scalar, 1, [(0, [26, 25])]);

    /// Calls the method `getTensorFormat` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getTensorFormat_profileIndex(self_: *const ICudaEngine, tensorName: *const ::core::ffi::c_char, profileIndex: i32) -> TensorFormat
        = method!("C", scalar, 1, [(0, [36, 35])]);

    /// Calls the method `getTensorFormatDesc` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getTensorFormatDesc(self_: *const ICudaEngine, tensorName: *const ::core::ffi::c_char) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(0, [27, 26])]);

    /// Calls the method `getTensorFormatDesc` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getTensorFormatDesc_profileIndex(self_: *const ICudaEngine, tensorName: *const ::core::ffi::c_char, profileIndex: i32) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(0, [37, 36])]);

    /// Calls the method `getTensorVectorizedDim` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getTensorVectorizedDim(self_: *const ICudaEngine, tensorName: *const ::core::ffi::c_char) -> i32
        = method!("C", scalar, 1, [(0, [28, 27])]);

    /// Calls the method `getTensorVectorizedDim` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getTensorVectorizedDim_profileIndex(self_: *const ICudaEngine, tensorName: *const ::core::ffi::c_char, profileIndex: i32) -> i32
        = method!("C", scalar, 1, [(0, [38, 37])]);

    /// Calls the method `getName` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getName(self_: *const ICudaEngine) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(0, [9, 8])]);

    /// Calls the method `getNbOptimizationProfiles` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getNbOptimizationProfiles(self_: *const ICudaEngine) -> i32
        = method!("C", scalar, 1, [(0, [10, 9])]);

    /// Calls the method `getProfileShape` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getProfileShape(self_: *const ICudaEngine, tensorName: *const ::core::ffi::c_char, profileIndex: i32, select: OptProfileSelector) -> Dims
        = method!("C", record, 1, [(0, [29, 28])]);

    /// Calls the method `getProfileTensorValues` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn ICudaEngine_getProfileTensorValues(self_: *const ICudaEngine, tensorName: *const ::core::ffi::c_char, profileIndex: i32, select: OptProfileSelector) -> *const i32
        = method!("C", scalar, 1, [(0, [11, 10])]);

    /// Calls the method `getEngineCapability` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getEngineCapability(self_: *const ICudaEngine) -> EngineCapability
        = method!("C", scalar, 1, [(0, [12, 11])]);

    /// Calls the method `setErrorRecorder` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_setErrorRecorder(self_: *mut ICudaEngine, recorder: *mut IErrorRecorder)
        = method!("C", scalar, 1, [(0, [13, 12])]);

    /// Calls the method `getErrorRecorder` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getErrorRecorder(self_: *const ICudaEngine) -> *mut IErrorRecorder
        = method!("C", scalar, 1, [(0, [14, 13])]);

    /// Calls the method `hasImplicitBatchDimension` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn ICudaEngine_hasImplicitBatchDimension(self_: *const ICudaEngine) -> bool
        = method!("C", scalar, 1, [(0, [15, 14])]);

    /// Calls the method `getTacticSources` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getTacticSources(self_: *const ICudaEngine) -> TacticSources
        = method!("C", scalar, 1, [(0, [16, 15])]);

    /// Calls the method `getProfilingVerbosity` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getProfilingVerbosity(self_: *const ICudaEngine) -> ProfilingVerbosity
        = method!("C", scalar, 1, [(0, [17, 16])]);

    /// Calls the method `createEngineInspector` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_createEngineInspector(self_: *const ICudaEngine) -> *mut IEngineInspector
        = method!("C", scalar, 1, [(0, [18, 17])]);

    /// Calls the method `getNbIOTensors` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getNbIOTensors(self_: *const ICudaEngine) -> i32
        = method!("C", scalar, 1, [(0, [30, 29])]);

    /// Calls the method `getIOTensorName` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getIOTensorName(self_: *const ICudaEngine, index: i32) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(0, [31, 30])]);

    /// Calls the method `getHardwareCompatibilityLevel` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getHardwareCompatibilityLevel(self_: *const ICudaEngine) -> HardwareCompatibilityLevel
        = method!("C", scalar, 1, [(0, [32, 31])]);

    /// Calls the method `getNbAuxStreams` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getNbAuxStreams(self_: *const ICudaEngine) -> i32
        = method!("C", scalar, 1, [(0, [33, 32])]);

    /// Calls the method `createSerializationConfig` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_createSerializationConfig(self_: *mut ICudaEngine) -> *mut ISerializationConfig
        = method!("C", scalar, 1, [(0, [39, 38])]);

    /// Calls the method `serializeWithConfig` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_serializeWithConfig(self_: *const ICudaEngine, config: *mut ISerializationConfig) -> *mut IHostMemory
        = method!("C", scalar, 1, [(0, [40, 39])]);

    /// Calls the method `setWeightStreamingBudget` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn ICudaEngine_setWeightStreamingBudget(self_: *mut ICudaEngine, gpuMemoryBudget: i64) -> bool
        = method!("C", scalar, 1, [(0, [43, 42])]);

    /// Calls the method `getWeightStreamingBudget` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn ICudaEngine_getWeightStreamingBudget(self_: *const ICudaEngine) -> i64
        = method!("C", scalar, 1, [(0, [44, 43])]);

    /// Calls the method `getMinimumWeightStreamingBudget` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn ICudaEngine_getMinimumWeightStreamingBudget(self_: *const ICudaEngine) -> i64
        = method!("C", scalar, 1, [(0, [45, 44])]);

    /// Calls the method `getStreamableWeightsSize` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getStreamableWeightsSize(self_: *const ICudaEngine) -> i64
        = method!("C", scalar, 1, [(0, [46, 45])]);

    /// Calls the method `setWeightStreamingBudgetV2` of [`ICudaEngine`]. Added in release 10.1. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_setWeightStreamingBudgetV2(self_: *mut ICudaEngine, gpuMemoryBudget: i64) -> bool
        = method!("C", scalar, 1, [(1, [48, 47])]);

    /// Calls the method `getWeightStreamingBudgetV2` of [`ICudaEngine`]. Added in release 10.1. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getWeightStreamingBudgetV2(self_: *const ICudaEngine) -> i64
        = method!("C", scalar, 1, [(1, [49, 48])]);

    /// Calls the method `getWeightStreamingAutomaticBudget` of [`ICudaEngine`]. Added in release 10.1. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getWeightStreamingAutomaticBudget(self_: *const ICudaEngine) -> i64
        = method!("C", scalar, 1, [(1, [50, 49])]);

    /// Calls the method `getWeightStreamingScratchMemorySize` of [`ICudaEngine`]. Added in release 10.1. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getWeightStreamingScratchMemorySize(self_: *const ICudaEngine) -> i64
        = method!("C", scalar, 1, [(1, [51, 50])]);

    /// Calls the method `isDebugTensor` of [`ICudaEngine`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_isDebugTensor(self_: *const ICudaEngine, name: *const ::core::ffi::c_char) -> bool
        = method!("C", scalar, 1, [(0, [47, 46])]);

    /// Calls the method `getProfileTensorValuesV2` of [`ICudaEngine`]. Added in release 10.11. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getProfileTensorValuesV2(self_: *const ICudaEngine, tensorName: *const ::core::ffi::c_char, profileIndex: i32, select: OptProfileSelector) -> *const i64
        = method!("C", scalar, 1, [(11, [54, 53])]);

    /// Calls the method `getEngineStat` of [`ICudaEngine`]. Added in release 10.14. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_getEngineStat(self_: *const ICudaEngine, stat: EngineStat) -> i64
        = method!("C", scalar, 1, [(14, [57, 56])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cuda_engine.html).
    pub fn ICudaEngine_delete(self_: *mut ICudaEngine)
        = delete!([0, 0]);

    /// Calls the method `getInterfaceInfo` of [`IOutputAllocator`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_output_allocator.html).
    pub fn IOutputAllocator_getInterfaceInfo(self_: *const IOutputAllocator) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Calls the method `reallocateOutput` of [`IOutputAllocator`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_output_allocator.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IOutputAllocator_reallocateOutput(self_: *mut IOutputAllocator, tensorName: *const ::core::ffi::c_char, currentMemory: *mut ::core::ffi::c_void, size: u64, alignment: u64) -> *mut ::core::ffi::c_void
        = method!("C", scalar, 0, [(0, [4, 3])]);

    /// Calls the method `reallocateOutputAsync` of [`IOutputAllocator`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_output_allocator.html).
    pub fn IOutputAllocator_reallocateOutputAsync(self_: *mut IOutputAllocator, tensorName: *const ::core::ffi::c_char, currentMemory: *mut ::core::ffi::c_void, size: u64, alignment: u64, arg4: cudaStream_t) -> *mut ::core::ffi::c_void
        = method!("C-unwind", scalar, 0, [(0, [5, 4])]);

    /// Calls the method `notifyShape` of [`IOutputAllocator`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_output_allocator.html).
    pub fn IOutputAllocator_notifyShape(self_: *mut IOutputAllocator, tensorName: *const ::core::ffi::c_char, dims: *const Dims)
        = method!("C", scalar, 0, [(0, [6, 5])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_output_allocator.html).
    pub fn IOutputAllocator_delete(self_: *mut IOutputAllocator)
        = delete!([2, 2]);

    /// Calls the method `getInterfaceInfo` of [`IDebugListener`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_debug_listener.html).
    pub fn IDebugListener_getInterfaceInfo(self_: *const IDebugListener) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Calls the method `processDebugTensor` of [`IDebugListener`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_debug_listener.html).
    pub fn IDebugListener_processDebugTensor(self_: *mut IDebugListener, addr: *const ::core::ffi::c_void, location: TensorLocation, type_: DataType, shape: *const Dims, name: *const ::core::ffi::c_char, stream: cudaStream_t) -> bool
        = method!("C-unwind", scalar, 0, [(0, [4, 3])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_debug_listener.html).
    pub fn IDebugListener_delete(self_: *mut IDebugListener)
        = delete!([2, 2]);

    /// Calls the method `setDebugSync` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setDebugSync(self_: *mut IExecutionContext, sync: bool)
        = method!("C", scalar, 1, [(0, [3, 2])]);

    /// Calls the method `getDebugSync` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getDebugSync(self_: *const IExecutionContext) -> bool
        = method!("C", scalar, 1, [(0, [4, 3])]);

    /// Calls the method `setProfiler` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setProfiler(self_: *mut IExecutionContext, profiler: *mut IProfiler)
        = method!("C", scalar, 1, [(0, [5, 4])]);

    /// Calls the method `getProfiler` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getProfiler(self_: *const IExecutionContext) -> *mut IProfiler
        = method!("C", scalar, 1, [(0, [6, 5])]);

    /// Calls the method `getEngine` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getEngine(self_: *const IExecutionContext) -> *const ICudaEngine
        = method!("C", scalar, 1, [(0, [7, 6])]);

    /// Calls the method `setName` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setName(self_: *mut IExecutionContext, name: *const ::core::ffi::c_char)
        = method!("C", scalar, 1, [(0, [8, 7])]);

    /// Calls the method `getName` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getName(self_: *const IExecutionContext) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(0, [9, 8])]);

    /// Calls the method `setDeviceMemory` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IExecutionContext_setDeviceMemory(self_: *mut IExecutionContext, memory: *mut ::core::ffi::c_void)
        = method!("C", scalar, 1, [(0, [10, 9])]);

    /// Calls the method `setDeviceMemoryV2` of [`IExecutionContext`]. Added in release 10.1. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setDeviceMemoryV2(self_: *mut IExecutionContext, memory: *mut ::core::ffi::c_void, size: i64)
        = method!("C", scalar, 1, [(1, [49, 48])]);

    /// Calls the method `getTensorStrides` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getTensorStrides(self_: *const IExecutionContext, tensorName: *const ::core::ffi::c_char) -> Dims
        = method!("C", record, 1, [(0, [23, 22])]);

    /// Calls the method `getOptimizationProfile` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getOptimizationProfile(self_: *const IExecutionContext) -> i32
        = method!("C", scalar, 1, [(0, [11, 10])]);

    /// Calls the method `setInputShape` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setInputShape(self_: *mut IExecutionContext, tensorName: *const ::core::ffi::c_char, dims: *const Dims) -> bool
        = method!("C", scalar, 1, [(0, [21, 20])]);

    /// Calls the method `getTensorShape` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getTensorShape(self_: *const IExecutionContext, tensorName: *const ::core::ffi::c_char) -> Dims
        = method!("C", record, 1, [(0, [22, 21])]);

    /// Calls the method `allInputDimensionsSpecified` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_allInputDimensionsSpecified(self_: *const IExecutionContext) -> bool
        = method!("C", scalar, 1, [(0, [12, 11])]);

    /// Calls the method `allInputShapesSpecified` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IExecutionContext_allInputShapesSpecified(self_: *const IExecutionContext) -> bool
        = method!("C", scalar, 1, [(0, [13, 12])]);

    /// Calls the method `setErrorRecorder` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setErrorRecorder(self_: *mut IExecutionContext, recorder: *mut IErrorRecorder)
        = method!("C", scalar, 1, [(0, [14, 13])]);

    /// Calls the method `getErrorRecorder` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getErrorRecorder(self_: *const IExecutionContext) -> *mut IErrorRecorder
        = method!("C", scalar, 1, [(0, [15, 14])]);

    /// Calls the method `executeV2` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_executeV2(self_: *mut IExecutionContext, bindings: *const *mut ::core::ffi::c_void) -> bool
        = method!("C", scalar, 1, [(0, [16, 15])]);

    /// Calls the method `setOptimizationProfileAsync` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setOptimizationProfileAsync(self_: *mut IExecutionContext, profileIndex: i32, stream: cudaStream_t) -> bool
        = method!("C", scalar, 1, [(0, [17, 16])]);

    /// Calls the method `setEnqueueEmitsProfile` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setEnqueueEmitsProfile(self_: *mut IExecutionContext, enqueueEmitsProfile: bool)
        = method!("C", scalar, 1, [(0, [18, 17])]);

    /// Calls the method `getEnqueueEmitsProfile` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getEnqueueEmitsProfile(self_: *const IExecutionContext) -> bool
        = method!("C", scalar, 1, [(0, [19, 18])]);

    /// Calls the method `reportToProfiler` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_reportToProfiler(self_: *const IExecutionContext) -> bool
        = method!("C", scalar, 1, [(0, [20, 19])]);

    /// Calls the method `setTensorAddress` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setTensorAddress(self_: *mut IExecutionContext, tensorName: *const ::core::ffi::c_char, data: *mut ::core::ffi::c_void) -> bool
        = method!("C", scalar, 1, [(0, [24, 23])]);

    /// Calls the method `getTensorAddress` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getTensorAddress(self_: *const IExecutionContext, tensorName: *const ::core::ffi::c_char) -> *const ::core::ffi::c_void
        = method!("C", scalar, 1, [(0, [25, 24])]);

    /// Calls the method `setOutputTensorAddress` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setOutputTensorAddress(self_: *mut IExecutionContext, tensorName: *const ::core::ffi::c_char, data: *mut ::core::ffi::c_void) -> bool
        = method!("C", scalar, 1, [(0, [27, 26])]);

    /// Calls the method `setInputTensorAddress` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setInputTensorAddress(self_: *mut IExecutionContext, tensorName: *const ::core::ffi::c_char, data: *const ::core::ffi::c_void) -> bool
        = method!("C", scalar, 1, [(0, [26, 25])]);

    /// Calls the method `getOutputTensorAddress` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getOutputTensorAddress(self_: *const IExecutionContext, tensorName: *const ::core::ffi::c_char) -> *mut ::core::ffi::c_void
        = method!("C", scalar, 1, [(0, [31, 30])]);

    /// Calls the method `inferShapes` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_inferShapes(self_: *mut IExecutionContext, nbMaxNames: i32, tensorNames: *mut *const ::core::ffi::c_char) -> i32
        = method!("C", scalar, 1, [(0, [28, 27])]);

    /// Calls the method `updateDeviceMemorySizeForShapes` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_updateDeviceMemorySizeForShapes(self_: *mut IExecutionContext) -> usize
        = method!("C", scalar, 1, [(0, [48, 47])]);

    /// Calls the method `setInputConsumedEvent` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setInputConsumedEvent(self_: *mut IExecutionContext, event: cudaEvent_t) -> bool
        = method!("C", scalar, 1, [(0, [29, 28])]);

    /// Calls the method `getInputConsumedEvent` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getInputConsumedEvent(self_: *const IExecutionContext) -> cudaEvent_t
        = method!("C", scalar, 1, [(0, [30, 29])]);

    /// Calls the method `setOutputAllocator` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setOutputAllocator(self_: *mut IExecutionContext, tensorName: *const ::core::ffi::c_char, outputAllocator: *mut IOutputAllocator) -> bool
        = method!("C", scalar, 1, [(0, [32, 31])]);

    /// Calls the method `getOutputAllocator` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getOutputAllocator(self_: *const IExecutionContext, tensorName: *const ::core::ffi::c_char) -> *mut IOutputAllocator
        = method!("C", scalar, 1, [(0, [33, 32])]);

    /// Calls the method `getMaxOutputSize` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getMaxOutputSize(self_: *const IExecutionContext, tensorName: *const ::core::ffi::c_char) -> i64
        = method!("C", scalar, 1, [(0, [34, 33])]);

    /// Calls the method `setTemporaryStorageAllocator` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setTemporaryStorageAllocator(self_: *mut IExecutionContext, allocator: *mut IGpuAllocator) -> bool
        = method!("C", scalar, 1, [(0, [35, 34])]);

    /// Calls the method `getTemporaryStorageAllocator` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getTemporaryStorageAllocator(self_: *const IExecutionContext) -> *mut IGpuAllocator
        = method!("C", scalar, 1, [(0, [36, 35])]);

    /// Calls the method `enqueueV3` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_enqueueV3(self_: *mut IExecutionContext, stream: cudaStream_t) -> bool
        = method!("C", scalar, 1, [(0, [37, 36])]);

    /// Calls the method `setPersistentCacheLimit` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setPersistentCacheLimit(self_: *mut IExecutionContext, size: usize)
        = method!("C", scalar, 1, [(0, [38, 37])]);

    /// Calls the method `getPersistentCacheLimit` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getPersistentCacheLimit(self_: *const IExecutionContext) -> usize
        = method!("C", scalar, 1, [(0, [39, 38])]);

    /// Calls the method `setNvtxVerbosity` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setNvtxVerbosity(self_: *mut IExecutionContext, verbosity: ProfilingVerbosity) -> bool
        = method!("C", scalar, 1, [(0, [40, 39])]);

    /// Calls the method `getNvtxVerbosity` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getNvtxVerbosity(self_: *const IExecutionContext) -> ProfilingVerbosity
        = method!("C", scalar, 1, [(0, [41, 40])]);

    /// Calls the method `setAuxStreams` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setAuxStreams(self_: *mut IExecutionContext, auxStreams: *mut cudaStream_t, nbStreams: i32)
        = method!("C", scalar, 1, [(0, [42, 41])]);

    /// Calls the method `setDebugListener` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setDebugListener(self_: *mut IExecutionContext, listener: *mut IDebugListener) -> bool
        = method!("C", scalar, 1, [(0, [43, 42])]);

    /// Calls the method `getDebugListener` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getDebugListener(self_: *mut IExecutionContext) -> *mut IDebugListener
        = method!("C", scalar, 1, [(0, [44, 43])]);

    /// Calls the method `setTensorDebugState` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setTensorDebugState(self_: *mut IExecutionContext, name: *const ::core::ffi::c_char, flag: bool) -> bool
        = method!("C", scalar, 1, [(0, [45, 44])]);

    /// Calls the method `getDebugState` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getDebugState(self_: *const IExecutionContext, name: *const ::core::ffi::c_char) -> bool
        = method!("C", scalar, 1, [(0, [46, 45])]);

    /// Calls the method `getRuntimeConfig` of [`IExecutionContext`]. Added in release 10.11. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getRuntimeConfig(self_: *const IExecutionContext) -> *mut IRuntimeConfig
        = method!("C", scalar, 1, [(11, [50, 49])]);

    /// Calls the method `setAllTensorsDebugState` of [`IExecutionContext`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setAllTensorsDebugState(self_: *mut IExecutionContext, flag: bool) -> bool
        = method!("C", scalar, 1, [(0, [47, 46])]);

    /// Calls the method `setUnfusedTensorsDebugState` of [`IExecutionContext`]. Added in release 10.12. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setUnfusedTensorsDebugState(self_: *mut IExecutionContext, flag: bool) -> bool
        = method!("C", scalar, 1, [(12, [51, 50])]);

    /// Calls the method `getUnfusedTensorsDebugState` of [`IExecutionContext`]. Added in release 10.12. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_getUnfusedTensorsDebugState(self_: *const IExecutionContext) -> bool
        = method!("C", scalar, 1, [(12, [52, 51])]);

    /// Calls the method `setCommunicator` of [`IExecutionContext`]. Added in release 10.16. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_setCommunicator(self_: *mut IExecutionContext, communicator: *mut ::core::ffi::c_void) -> bool
        = method!("C", scalar, 1, [(16, [53, 52])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_execution_context.html).
    pub fn IExecutionContext_delete(self_: *mut IExecutionContext)
        = delete!([0, 0]);

    /// Calls the method `setExecutionContext` of [`IEngineInspector`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_engine_inspector.html).
    pub fn IEngineInspector_setExecutionContext(self_: *mut IEngineInspector, context: *const IExecutionContext) -> bool
        = method!("C", scalar, 1, [(0, [3, 2])]);

    /// Calls the method `getExecutionContext` of [`IEngineInspector`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_engine_inspector.html).
    pub fn IEngineInspector_getExecutionContext(self_: *const IEngineInspector) -> *const IExecutionContext
        = method!("C", scalar, 1, [(0, [4, 3])]);

    /// Calls the method `getLayerInformation` of [`IEngineInspector`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_engine_inspector.html).
    pub fn IEngineInspector_getLayerInformation(self_: *const IEngineInspector, layerIndex: i32, format: LayerInformationFormat) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(0, [5, 4])]);

    /// Calls the method `getEngineInformation` of [`IEngineInspector`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_engine_inspector.html).
    pub fn IEngineInspector_getEngineInformation(self_: *const IEngineInspector, format: LayerInformationFormat) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(0, [6, 5])]);

    /// Calls the method `setErrorRecorder` of [`IEngineInspector`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_engine_inspector.html).
    pub fn IEngineInspector_setErrorRecorder(self_: *mut IEngineInspector, recorder: *mut IErrorRecorder)
        = method!("C", scalar, 1, [(0, [7, 6])]);

    /// Calls the method `getErrorRecorder` of [`IEngineInspector`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_engine_inspector.html).
    pub fn IEngineInspector_getErrorRecorder(self_: *const IEngineInspector) -> *mut IErrorRecorder
        = method!("C", scalar, 1, [(0, [8, 7])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_engine_inspector.html).
    pub fn IEngineInspector_delete(self_: *mut IEngineInspector)
        = delete!([0, 0]);

    /// Calls the method `findLogger` of [`ILoggerFinder`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_logger_finder.html).
    pub fn ILoggerFinder_findLogger(self_: *mut ILoggerFinder) -> *mut ILogger
        = method!("C-unwind", scalar, 0, [(0, [0, 0])]);

    /// Destroys an object that `ILoggerFinder_new` made. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_logger_finder.html).
    pub fn ILoggerFinder_delete(self_: *mut ILoggerFinder)
        = free!(ILoggerFinder_Methods);

    /// Calls the method `allocateAsync` of [`IGpuAsyncAllocator`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_gpu_async_allocator.html).
    pub fn IGpuAsyncAllocator_allocateAsync(self_: *mut IGpuAsyncAllocator, size: u64, alignment: u64, flags: AllocatorFlags, arg3: cudaStream_t) -> *mut ::core::ffi::c_void
        = method!("C", scalar, 0, [(0, [7, 6])]);

    /// Calls the method `deallocateAsync` of [`IGpuAsyncAllocator`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_gpu_async_allocator.html).
    pub fn IGpuAsyncAllocator_deallocateAsync(self_: *mut IGpuAsyncAllocator, memory: *mut ::core::ffi::c_void, arg1: cudaStream_t) -> bool
        = method!("C", scalar, 0, [(0, [8, 7])]);

    /// Calls the method `allocate` of [`IGpuAsyncAllocator`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_gpu_async_allocator.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IGpuAsyncAllocator_allocate(self_: *mut IGpuAsyncAllocator, size: u64, alignment: u64, flags: AllocatorFlags) -> *mut ::core::ffi::c_void
        = method!("C", scalar, 0, [(0, [4, 3])]);

    /// Calls the method `deallocate` of [`IGpuAsyncAllocator`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_gpu_async_allocator.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IGpuAsyncAllocator_deallocate(self_: *mut IGpuAsyncAllocator, memory: *mut ::core::ffi::c_void) -> bool
        = method!("C", scalar, 0, [(0, [6, 5])]);

    /// Calls the method `getInterfaceInfo` of [`IGpuAsyncAllocator`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_gpu_async_allocator.html).
    pub fn IGpuAsyncAllocator_getInterfaceInfo(self_: *const IGpuAsyncAllocator) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_gpu_async_allocator.html).
    pub fn IGpuAsyncAllocator_delete(self_: *mut IGpuAsyncAllocator)
        = delete!([2, 2]);

    /// Calls the method `getInterfaceInfo` of [`IPluginCreatorV3One`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator_v3_one.html).
    pub fn IPluginCreatorV3One_getInterfaceInfo(self_: *const IPluginCreatorV3One) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Calls the method `createPlugin` of [`IPluginCreatorV3One`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator_v3_one.html).
    pub fn IPluginCreatorV3One_createPlugin(self_: *mut IPluginCreatorV3One, name: *const AsciiChar, fc: *const PluginFieldCollection, phase: TensorRTPhase) -> *mut IPluginV3
        = method!("C", scalar, 0, [(0, [4, 3])]);

    /// Calls the method `getFieldNames` of [`IPluginCreatorV3One`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator_v3_one.html).
    pub fn IPluginCreatorV3One_getFieldNames(self_: *mut IPluginCreatorV3One) -> *const PluginFieldCollection
        = method!("C", scalar, 0, [(0, [5, 4])]);

    /// Calls the method `getPluginName` of [`IPluginCreatorV3One`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator_v3_one.html).
    pub fn IPluginCreatorV3One_getPluginName(self_: *const IPluginCreatorV3One) -> *const AsciiChar
        = method!("C", scalar, 0, [(0, [6, 5])]);

    /// Calls the method `getPluginVersion` of [`IPluginCreatorV3One`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator_v3_one.html).
    pub fn IPluginCreatorV3One_getPluginVersion(self_: *const IPluginCreatorV3One) -> *const AsciiChar
        = method!("C", scalar, 0, [(0, [7, 6])]);

    /// Calls the method `getPluginNamespace` of [`IPluginCreatorV3One`]. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator_v3_one.html).
    pub fn IPluginCreatorV3One_getPluginNamespace(self_: *const IPluginCreatorV3One) -> *const AsciiChar
        = method!("C", scalar, 0, [(0, [8, 7])]);

    /// Destroys the object. Null is allowed. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator_v3_one.html).
    pub fn IPluginCreatorV3One_delete(self_: *mut IPluginCreatorV3One)
        = delete!([2, 2]);

    /// Calls the method `setName` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    pub fn ITensor_setName(self_: *mut ITensor, name: *const ::core::ffi::c_char)
        = method!("C", scalar, 1, [(0, [2, 1])]);

    /// Calls the method `getName` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    pub fn ITensor_getName(self_: *const ITensor) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(0, [3, 2])]);

    /// Calls the method `setDimensions` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    pub fn ITensor_setDimensions(self_: *mut ITensor, dimensions: *const Dims)
        = method!("C", scalar, 1, [(0, [4, 3])]);

    /// Calls the method `getDimensions` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    pub fn ITensor_getDimensions(self_: *const ITensor) -> Dims
        = method!("C", record, 1, [(0, [5, 4])]);

    /// Calls the method `setType` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn ITensor_setType(self_: *mut ITensor, type_: DataType)
        = method!("C", scalar, 1, [(0, [6, 5])]);

    /// Calls the method `getType` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    pub fn ITensor_getType(self_: *const ITensor) -> DataType
        = method!("C", scalar, 1, [(0, [7, 6])]);

    /// Calls the method `setDynamicRange` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn ITensor_setDynamicRange(self_: *mut ITensor, min: f32, max: f32) -> bool
        = method!("C", scalar, 1, [(0, [8, 7])]);

    /// Calls the method `isNetworkInput` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    pub fn ITensor_isNetworkInput(self_: *const ITensor) -> bool
        = method!("C", scalar, 1, [(0, [9, 8])]);

    /// Calls the method `isNetworkOutput` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    pub fn ITensor_isNetworkOutput(self_: *const ITensor) -> bool
        = method!("C", scalar, 1, [(0, [10, 9])]);

    /// Calls the method `setBroadcastAcrossBatch` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn ITensor_setBroadcastAcrossBatch(self_: *mut ITensor, broadcastAcrossBatch: bool)
        = method!("C", scalar, 1, [(0, [11, 10])]);

    /// Calls the method `getBroadcastAcrossBatch` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn ITensor_getBroadcastAcrossBatch(self_: *const ITensor) -> bool
        = method!("C", scalar, 1, [(0, [12, 11])]);

    /// Calls the method `getLocation` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    pub fn ITensor_getLocation(self_: *const ITensor) -> TensorLocation
        = method!("C", scalar, 1, [(0, [13, 12])]);

    /// Calls the method `setLocation` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn ITensor_setLocation(self_: *mut ITensor, location: TensorLocation)
        = method!("C", scalar, 1, [(0, [14, 13])]);

    /// Calls the method `dynamicRangeIsSet` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn ITensor_dynamicRangeIsSet(self_: *const ITensor) -> bool
        = method!("C", scalar, 1, [(0, [15, 14])]);

    /// Calls the method `resetDynamicRange` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    pub fn ITensor_resetDynamicRange(self_: *mut ITensor)
        = method!("C", scalar, 1, [(0, [16, 15])]);

    /// Calls the method `getDynamicRangeMin` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    pub fn ITensor_getDynamicRangeMin(self_: *const ITensor) -> f32
        = method!("C", scalar, 1, [(0, [17, 16])]);

    /// Calls the method `getDynamicRangeMax` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    pub fn ITensor_getDynamicRangeMax(self_: *const ITensor) -> f32
        = method!("C", scalar, 1, [(0, [18, 17])]);

    /// Calls the method `setAllowedFormats` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    pub fn ITensor_setAllowedFormats(self_: *mut ITensor, formats: TensorFormats)
        = method!("C", scalar, 1, [(0, [19, 18])]);

    /// Calls the method `getAllowedFormats` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    pub fn ITensor_getAllowedFormats(self_: *const ITensor) -> TensorFormats
        = method!("C", scalar, 1, [(0, [20, 19])]);

    /// Calls the method `isShapeTensor` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    pub fn ITensor_isShapeTensor(self_: *const ITensor) -> bool
        = method!("C", scalar, 1, [(0, [21, 20])]);

    /// Calls the method `isExecutionTensor` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    pub fn ITensor_isExecutionTensor(self_: *const ITensor) -> bool
        = method!("C", scalar, 1, [(0, [22, 21])]);

    /// Calls the method `setDimensionName` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    pub fn ITensor_setDimensionName(self_: *mut ITensor, index: i32, name: *const ::core::ffi::c_char)
        = method!("C", scalar, 1, [(0, [23, 22])]);

    /// Calls the method `getDimensionName` of [`ITensor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_tensor.html).
    pub fn ITensor_getDimensionName(self_: *const ITensor, index: i32) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(0, [24, 23])]);

    /// Calls the method `getType` of [`ILayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
    pub fn ILayer_getType(self_: *const ILayer) -> LayerType
        = method!("C", scalar, 1, [(0, [2, 1])]);

    /// Calls the method `setName` of [`ILayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
    pub fn ILayer_setName(self_: *mut ILayer, name: *const ::core::ffi::c_char)
        = method!("C", scalar, 1, [(0, [3, 2])]);

    /// Calls the method `getName` of [`ILayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
    pub fn ILayer_getName(self_: *const ILayer) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(0, [4, 3])]);

    /// Calls the method `getNbInputs` of [`ILayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
    pub fn ILayer_getNbInputs(self_: *const ILayer) -> i32
        = method!("C", scalar, 1, [(0, [5, 4])]);

    /// Calls the method `getInput` of [`ILayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
    pub fn ILayer_getInput(self_: *const ILayer, index: i32) -> *mut ITensor
        = method!("C", scalar, 1, [(0, [6, 5])]);

    /// Calls the method `getNbOutputs` of [`ILayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
    pub fn ILayer_getNbOutputs(self_: *const ILayer) -> i32
        = method!("C", scalar, 1, [(0, [7, 6])]);

    /// Calls the method `getOutput` of [`ILayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
    pub fn ILayer_getOutput(self_: *const ILayer, index: i32) -> *mut ITensor
        = method!("C", scalar, 1, [(0, [8, 7])]);

    /// Calls the method `setInput` of [`ILayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
    pub fn ILayer_setInput(self_: *mut ILayer, index: i32, tensor: *mut ITensor)
        = method!("C", scalar, 1, [(0, [9, 8])]);

    /// Calls the method `setPrecision` of [`ILayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn ILayer_setPrecision(self_: *mut ILayer, dataType: DataType)
        = method!("C", scalar, 1, [(0, [10, 9])]);

    /// Calls the method `getPrecision` of [`ILayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
    pub fn ILayer_getPrecision(self_: *const ILayer) -> DataType
        = method!("C", scalar, 1, [(0, [11, 10])]);

    /// Calls the method `precisionIsSet` of [`ILayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn ILayer_precisionIsSet(self_: *const ILayer) -> bool
        = method!("C", scalar, 1, [(0, [12, 11])]);

    /// Calls the method `resetPrecision` of [`ILayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn ILayer_resetPrecision(self_: *mut ILayer)
        = method!("C", scalar, 1, [(0, [13, 12])]);

    /// Calls the method `setOutputType` of [`ILayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn ILayer_setOutputType(self_: *mut ILayer, index: i32, dataType: DataType)
        = method!("C", scalar, 1, [(0, [14, 13])]);

    /// Calls the method `getOutputType` of [`ILayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
    pub fn ILayer_getOutputType(self_: *const ILayer, index: i32) -> DataType
        = method!("C", scalar, 1, [(0, [15, 14])]);

    /// Calls the method `outputTypeIsSet` of [`ILayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn ILayer_outputTypeIsSet(self_: *const ILayer, index: i32) -> bool
        = method!("C", scalar, 1, [(0, [16, 15])]);

    /// Calls the method `resetOutputType` of [`ILayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn ILayer_resetOutputType(self_: *mut ILayer, index: i32)
        = method!("C", scalar, 1, [(0, [17, 16])]);

    /// Calls the method `setMetadata` of [`ILayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
    pub fn ILayer_setMetadata(self_: *mut ILayer, metadata: *const ::core::ffi::c_char)
        = method!("C", scalar, 1, [(0, [18, 17])]);

    /// Calls the method `getMetadata` of [`ILayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
    pub fn ILayer_getMetadata(self_: *const ILayer) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(0, [19, 18])]);

    /// Calls the method `setNbRanks` of [`ILayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
    pub fn ILayer_setNbRanks(self_: *mut ILayer, nbRanks: i32) -> bool
        = method!("C", scalar, 1, [(16, [20, 19])]);

    /// Calls the method `getNbRanks` of [`ILayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_layer.html).
    pub fn ILayer_getNbRanks(self_: *const ILayer) -> i32
        = method!("C", scalar, 1, [(16, [21, 20])]);

    /// Calls the method `setNbOutputMaps` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_setNbOutputMaps(self_: *mut IConvolutionLayer, nbOutputMaps: i64)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getNbOutputMaps` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_getNbOutputMaps(self_: *const IConvolutionLayer) -> i64
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setNbGroups` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_setNbGroups(self_: *mut IConvolutionLayer, nbGroups: i64)
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `getNbGroups` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_getNbGroups(self_: *const IConvolutionLayer) -> i64
        = method!("C", scalar, 2, [(0, [5, 4])]);

    /// Calls the method `setKernelWeights` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_setKernelWeights(self_: *mut IConvolutionLayer, weights: Weights)
        = method!("C", scalar, 2, [(0, [6, 5])]);

    /// Calls the method `getKernelWeights` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_getKernelWeights(self_: *const IConvolutionLayer) -> Weights
        = method!("C", record, 2, [(0, [7, 6])]);

    /// Calls the method `setBiasWeights` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_setBiasWeights(self_: *mut IConvolutionLayer, weights: Weights)
        = method!("C", scalar, 2, [(0, [8, 7])]);

    /// Calls the method `getBiasWeights` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_getBiasWeights(self_: *const IConvolutionLayer) -> Weights
        = method!("C", record, 2, [(0, [9, 8])]);

    /// Calls the method `setPrePadding` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_setPrePadding(self_: *mut IConvolutionLayer, padding: *const Dims)
        = method!("C", scalar, 2, [(0, [10, 9])]);

    /// Calls the method `getPrePadding` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_getPrePadding(self_: *const IConvolutionLayer) -> Dims
        = method!("C", record, 2, [(0, [11, 10])]);

    /// Calls the method `setPostPadding` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_setPostPadding(self_: *mut IConvolutionLayer, padding: *const Dims)
        = method!("C", scalar, 2, [(0, [12, 11])]);

    /// Calls the method `getPostPadding` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_getPostPadding(self_: *const IConvolutionLayer) -> Dims
        = method!("C", record, 2, [(0, [13, 12])]);

    /// Calls the method `setPaddingMode` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_setPaddingMode(self_: *mut IConvolutionLayer, paddingMode: PaddingMode)
        = method!("C", scalar, 2, [(0, [14, 13])]);

    /// Calls the method `getPaddingMode` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_getPaddingMode(self_: *const IConvolutionLayer) -> PaddingMode
        = method!("C", scalar, 2, [(0, [15, 14])]);

    /// Calls the method `setKernelSizeNd` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_setKernelSizeNd(self_: *mut IConvolutionLayer, kernelSize: *const Dims)
        = method!("C", scalar, 2, [(0, [16, 15])]);

    /// Calls the method `getKernelSizeNd` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_getKernelSizeNd(self_: *const IConvolutionLayer) -> Dims
        = method!("C", record, 2, [(0, [17, 16])]);

    /// Calls the method `setStrideNd` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_setStrideNd(self_: *mut IConvolutionLayer, stride: *const Dims)
        = method!("C", scalar, 2, [(0, [18, 17])]);

    /// Calls the method `getStrideNd` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_getStrideNd(self_: *const IConvolutionLayer) -> Dims
        = method!("C", record, 2, [(0, [19, 18])]);

    /// Calls the method `setPaddingNd` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_setPaddingNd(self_: *mut IConvolutionLayer, padding: *const Dims)
        = method!("C", scalar, 2, [(0, [20, 19])]);

    /// Calls the method `getPaddingNd` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_getPaddingNd(self_: *const IConvolutionLayer) -> Dims
        = method!("C", record, 2, [(0, [21, 20])]);

    /// Calls the method `setDilationNd` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_setDilationNd(self_: *mut IConvolutionLayer, dilation: *const Dims)
        = method!("C", scalar, 2, [(0, [22, 21])]);

    /// Calls the method `getDilationNd` of [`IConvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_getDilationNd(self_: *const IConvolutionLayer) -> Dims
        = method!("C", record, 2, [(0, [23, 22])]);

    /// Calls the method `setActivationType` of [`IActivationLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_activation_layer.html).
    pub fn IActivationLayer_setActivationType(self_: *mut IActivationLayer, type_: ActivationType)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getActivationType` of [`IActivationLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_activation_layer.html).
    pub fn IActivationLayer_getActivationType(self_: *const IActivationLayer) -> ActivationType
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setAlpha` of [`IActivationLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_activation_layer.html).
    pub fn IActivationLayer_setAlpha(self_: *mut IActivationLayer, alpha: f32)
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `setBeta` of [`IActivationLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_activation_layer.html).
    pub fn IActivationLayer_setBeta(self_: *mut IActivationLayer, beta: f32)
        = method!("C", scalar, 2, [(0, [5, 4])]);

    /// Calls the method `getAlpha` of [`IActivationLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_activation_layer.html).
    pub fn IActivationLayer_getAlpha(self_: *const IActivationLayer) -> f32
        = method!("C", scalar, 2, [(0, [6, 5])]);

    /// Calls the method `getBeta` of [`IActivationLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_activation_layer.html).
    pub fn IActivationLayer_getBeta(self_: *const IActivationLayer) -> f32
        = method!("C", scalar, 2, [(0, [7, 6])]);

    /// Calls the method `setPoolingType` of [`IPoolingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
    pub fn IPoolingLayer_setPoolingType(self_: *mut IPoolingLayer, type_: PoolingType)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getPoolingType` of [`IPoolingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
    pub fn IPoolingLayer_getPoolingType(self_: *const IPoolingLayer) -> PoolingType
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setBlendFactor` of [`IPoolingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
    pub fn IPoolingLayer_setBlendFactor(self_: *mut IPoolingLayer, blendFactor: f32)
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `getBlendFactor` of [`IPoolingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
    pub fn IPoolingLayer_getBlendFactor(self_: *const IPoolingLayer) -> f32
        = method!("C", scalar, 2, [(0, [5, 4])]);

    /// Calls the method `setAverageCountExcludesPadding` of [`IPoolingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
    pub fn IPoolingLayer_setAverageCountExcludesPadding(self_: *mut IPoolingLayer, exclusive: bool)
        = method!("C", scalar, 2, [(0, [6, 5])]);

    /// Calls the method `getAverageCountExcludesPadding` of [`IPoolingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
    pub fn IPoolingLayer_getAverageCountExcludesPadding(self_: *const IPoolingLayer) -> bool
        = method!("C", scalar, 2, [(0, [7, 6])]);

    /// Calls the method `setPrePadding` of [`IPoolingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
    pub fn IPoolingLayer_setPrePadding(self_: *mut IPoolingLayer, padding: *const Dims)
        = method!("C", scalar, 2, [(0, [8, 7])]);

    /// Calls the method `getPrePadding` of [`IPoolingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
    pub fn IPoolingLayer_getPrePadding(self_: *const IPoolingLayer) -> Dims
        = method!("C", record, 2, [(0, [9, 8])]);

    /// Calls the method `setPostPadding` of [`IPoolingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
    pub fn IPoolingLayer_setPostPadding(self_: *mut IPoolingLayer, padding: *const Dims)
        = method!("C", scalar, 2, [(0, [10, 9])]);

    /// Calls the method `getPostPadding` of [`IPoolingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
    pub fn IPoolingLayer_getPostPadding(self_: *const IPoolingLayer) -> Dims
        = method!("C", record, 2, [(0, [11, 10])]);

    /// Calls the method `setPaddingMode` of [`IPoolingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
    pub fn IPoolingLayer_setPaddingMode(self_: *mut IPoolingLayer, paddingMode: PaddingMode)
        = method!("C", scalar, 2, [(0, [12, 11])]);

    /// Calls the method `getPaddingMode` of [`IPoolingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
    pub fn IPoolingLayer_getPaddingMode(self_: *const IPoolingLayer) -> PaddingMode
        = method!("C", scalar, 2, [(0, [13, 12])]);

    /// Calls the method `setWindowSizeNd` of [`IPoolingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
    pub fn IPoolingLayer_setWindowSizeNd(self_: *mut IPoolingLayer, windowSize: *const Dims)
        = method!("C", scalar, 2, [(0, [14, 13])]);

    /// Calls the method `getWindowSizeNd` of [`IPoolingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
    pub fn IPoolingLayer_getWindowSizeNd(self_: *const IPoolingLayer) -> Dims
        = method!("C", record, 2, [(0, [15, 14])]);

    /// Calls the method `setStrideNd` of [`IPoolingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
    pub fn IPoolingLayer_setStrideNd(self_: *mut IPoolingLayer, stride: *const Dims)
        = method!("C", scalar, 2, [(0, [16, 15])]);

    /// Calls the method `getStrideNd` of [`IPoolingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
    pub fn IPoolingLayer_getStrideNd(self_: *const IPoolingLayer) -> Dims
        = method!("C", record, 2, [(0, [17, 16])]);

    /// Calls the method `setPaddingNd` of [`IPoolingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
    pub fn IPoolingLayer_setPaddingNd(self_: *mut IPoolingLayer, padding: *const Dims)
        = method!("C", scalar, 2, [(0, [18, 17])]);

    /// Calls the method `getPaddingNd` of [`IPoolingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
    pub fn IPoolingLayer_getPaddingNd(self_: *const IPoolingLayer) -> Dims
        = method!("C", record, 2, [(0, [19, 18])]);

    /// Calls the method `setWindowSize` of [`ILRNLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_l_r_n_layer.html).
    pub fn ILRNLayer_setWindowSize(self_: *mut ILRNLayer, windowSize: i64)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getWindowSize` of [`ILRNLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_l_r_n_layer.html).
    pub fn ILRNLayer_getWindowSize(self_: *const ILRNLayer) -> i64
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setAlpha` of [`ILRNLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_l_r_n_layer.html).
    pub fn ILRNLayer_setAlpha(self_: *mut ILRNLayer, alpha: f32)
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `getAlpha` of [`ILRNLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_l_r_n_layer.html).
    pub fn ILRNLayer_getAlpha(self_: *const ILRNLayer) -> f32
        = method!("C", scalar, 2, [(0, [5, 4])]);

    /// Calls the method `setBeta` of [`ILRNLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_l_r_n_layer.html).
    pub fn ILRNLayer_setBeta(self_: *mut ILRNLayer, beta: f32)
        = method!("C", scalar, 2, [(0, [6, 5])]);

    /// Calls the method `getBeta` of [`ILRNLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_l_r_n_layer.html).
    pub fn ILRNLayer_getBeta(self_: *const ILRNLayer) -> f32
        = method!("C", scalar, 2, [(0, [7, 6])]);

    /// Calls the method `setK` of [`ILRNLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_l_r_n_layer.html).
    pub fn ILRNLayer_setK(self_: *mut ILRNLayer, k: f32)
        = method!("C", scalar, 2, [(0, [8, 7])]);

    /// Calls the method `getK` of [`ILRNLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_l_r_n_layer.html).
    pub fn ILRNLayer_getK(self_: *const ILRNLayer) -> f32
        = method!("C", scalar, 2, [(0, [9, 8])]);

    /// Calls the method `setMode` of [`IScaleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_scale_layer.html).
    pub fn IScaleLayer_setMode(self_: *mut IScaleLayer, mode: ScaleMode)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getMode` of [`IScaleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_scale_layer.html).
    pub fn IScaleLayer_getMode(self_: *const IScaleLayer) -> ScaleMode
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setShift` of [`IScaleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_scale_layer.html).
    pub fn IScaleLayer_setShift(self_: *mut IScaleLayer, shift: Weights)
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `getShift` of [`IScaleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_scale_layer.html).
    pub fn IScaleLayer_getShift(self_: *const IScaleLayer) -> Weights
        = method!("C", record, 2, [(0, [5, 4])]);

    /// Calls the method `setScale` of [`IScaleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_scale_layer.html).
    pub fn IScaleLayer_setScale(self_: *mut IScaleLayer, scale: Weights)
        = method!("C", scalar, 2, [(0, [6, 5])]);

    /// Calls the method `getScale` of [`IScaleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_scale_layer.html).
    pub fn IScaleLayer_getScale(self_: *const IScaleLayer) -> Weights
        = method!("C", record, 2, [(0, [7, 6])]);

    /// Calls the method `setPower` of [`IScaleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_scale_layer.html).
    pub fn IScaleLayer_setPower(self_: *mut IScaleLayer, power: Weights)
        = method!("C", scalar, 2, [(0, [8, 7])]);

    /// Calls the method `getPower` of [`IScaleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_scale_layer.html).
    pub fn IScaleLayer_getPower(self_: *const IScaleLayer) -> Weights
        = method!("C", record, 2, [(0, [9, 8])]);

    /// Calls the method `getChannelAxis` of [`IScaleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_scale_layer.html).
    pub fn IScaleLayer_getChannelAxis(self_: *const IScaleLayer) -> i32
        = method!("C", scalar, 2, [(0, [10, 9])]);

    /// Calls the method `setChannelAxis` of [`IScaleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_scale_layer.html).
    pub fn IScaleLayer_setChannelAxis(self_: *mut IScaleLayer, channelAxis: i32)
        = method!("C", scalar, 2, [(0, [11, 10])]);

    /// Calls the method `setAxes` of [`ISoftMaxLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_soft_max_layer.html).
    pub fn ISoftMaxLayer_setAxes(self_: *mut ISoftMaxLayer, axes: u32)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getAxes` of [`ISoftMaxLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_soft_max_layer.html).
    pub fn ISoftMaxLayer_getAxes(self_: *const ISoftMaxLayer) -> u32
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setAxis` of [`IConcatenationLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_concatenation_layer.html).
    pub fn IConcatenationLayer_setAxis(self_: *mut IConcatenationLayer, axis: i32)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getAxis` of [`IConcatenationLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_concatenation_layer.html).
    pub fn IConcatenationLayer_getAxis(self_: *const IConcatenationLayer) -> i32
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setNbOutputMaps` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_setNbOutputMaps(self_: *mut IDeconvolutionLayer, nbOutputMaps: i64)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getNbOutputMaps` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_getNbOutputMaps(self_: *const IDeconvolutionLayer) -> i64
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setNbGroups` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_setNbGroups(self_: *mut IDeconvolutionLayer, nbGroups: i64)
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `getNbGroups` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_getNbGroups(self_: *const IDeconvolutionLayer) -> i64
        = method!("C", scalar, 2, [(0, [5, 4])]);

    /// Calls the method `setKernelWeights` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_setKernelWeights(self_: *mut IDeconvolutionLayer, weights: Weights)
        = method!("C", scalar, 2, [(0, [6, 5])]);

    /// Calls the method `getKernelWeights` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_getKernelWeights(self_: *const IDeconvolutionLayer) -> Weights
        = method!("C", record, 2, [(0, [7, 6])]);

    /// Calls the method `setBiasWeights` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_setBiasWeights(self_: *mut IDeconvolutionLayer, weights: Weights)
        = method!("C", scalar, 2, [(0, [8, 7])]);

    /// Calls the method `getBiasWeights` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_getBiasWeights(self_: *const IDeconvolutionLayer) -> Weights
        = method!("C", record, 2, [(0, [9, 8])]);

    /// Calls the method `setPrePadding` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_setPrePadding(self_: *mut IDeconvolutionLayer, padding: *const Dims)
        = method!("C", scalar, 2, [(0, [10, 9])]);

    /// Calls the method `getPrePadding` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_getPrePadding(self_: *const IDeconvolutionLayer) -> Dims
        = method!("C", record, 2, [(0, [11, 10])]);

    /// Calls the method `setPostPadding` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_setPostPadding(self_: *mut IDeconvolutionLayer, padding: *const Dims)
        = method!("C", scalar, 2, [(0, [12, 11])]);

    /// Calls the method `getPostPadding` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_getPostPadding(self_: *const IDeconvolutionLayer) -> Dims
        = method!("C", record, 2, [(0, [13, 12])]);

    /// Calls the method `setPaddingMode` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_setPaddingMode(self_: *mut IDeconvolutionLayer, paddingMode: PaddingMode)
        = method!("C", scalar, 2, [(0, [14, 13])]);

    /// Calls the method `getPaddingMode` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_getPaddingMode(self_: *const IDeconvolutionLayer) -> PaddingMode
        = method!("C", scalar, 2, [(0, [15, 14])]);

    /// Calls the method `setKernelSizeNd` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_setKernelSizeNd(self_: *mut IDeconvolutionLayer, kernelSize: *const Dims)
        = method!("C", scalar, 2, [(0, [16, 15])]);

    /// Calls the method `getKernelSizeNd` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_getKernelSizeNd(self_: *const IDeconvolutionLayer) -> Dims
        = method!("C", record, 2, [(0, [17, 16])]);

    /// Calls the method `setStrideNd` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_setStrideNd(self_: *mut IDeconvolutionLayer, stride: *const Dims)
        = method!("C", scalar, 2, [(0, [18, 17])]);

    /// Calls the method `getStrideNd` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_getStrideNd(self_: *const IDeconvolutionLayer) -> Dims
        = method!("C", record, 2, [(0, [19, 18])]);

    /// Calls the method `setPaddingNd` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_setPaddingNd(self_: *mut IDeconvolutionLayer, padding: *const Dims)
        = method!("C", scalar, 2, [(0, [20, 19])]);

    /// Calls the method `getPaddingNd` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_getPaddingNd(self_: *const IDeconvolutionLayer) -> Dims
        = method!("C", record, 2, [(0, [21, 20])]);

    /// Calls the method `setDilationNd` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_setDilationNd(self_: *mut IDeconvolutionLayer, dilation: *const Dims)
        = method!("C", scalar, 2, [(0, [22, 21])]);

    /// Calls the method `getDilationNd` of [`IDeconvolutionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_getDilationNd(self_: *const IDeconvolutionLayer) -> Dims
        = method!("C", record, 2, [(0, [23, 22])]);

    /// Calls the method `setOperation` of [`IElementWiseLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_element_wise_layer.html).
    pub fn IElementWiseLayer_setOperation(self_: *mut IElementWiseLayer, op: ElementWiseOperation)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getOperation` of [`IElementWiseLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_element_wise_layer.html).
    pub fn IElementWiseLayer_getOperation(self_: *const IElementWiseLayer) -> ElementWiseOperation
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setGatherAxis` of [`IGatherLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_gather_layer.html).
    pub fn IGatherLayer_setGatherAxis(self_: *mut IGatherLayer, axis: i32)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getGatherAxis` of [`IGatherLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_gather_layer.html).
    pub fn IGatherLayer_getGatherAxis(self_: *const IGatherLayer) -> i32
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setNbElementWiseDims` of [`IGatherLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_gather_layer.html).
    pub fn IGatherLayer_setNbElementWiseDims(self_: *mut IGatherLayer, elementWiseDims: i32)
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `getNbElementWiseDims` of [`IGatherLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_gather_layer.html).
    pub fn IGatherLayer_getNbElementWiseDims(self_: *const IGatherLayer) -> i32
        = method!("C", scalar, 2, [(0, [5, 4])]);

    /// Calls the method `setMode` of [`IGatherLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_gather_layer.html).
    pub fn IGatherLayer_setMode(self_: *mut IGatherLayer, mode: GatherMode)
        = method!("C", scalar, 2, [(0, [6, 5])]);

    /// Calls the method `getMode` of [`IGatherLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_gather_layer.html).
    pub fn IGatherLayer_getMode(self_: *const IGatherLayer) -> GatherMode
        = method!("C", scalar, 2, [(0, [7, 6])]);

    /// Calls the method `getPlugin` of [`IPluginV2Layer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_layer.html).
    pub fn IPluginV2Layer_getPlugin(self_: *mut IPluginV2Layer) -> *mut IPluginV2
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getPlugin` of [`IPluginV3Layer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v3_layer.html).
    pub fn IPluginV3Layer_getPlugin(self_: *mut IPluginV3Layer) -> *mut IPluginV3
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `setOperation` of [`IUnaryLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_unary_layer.html).
    pub fn IUnaryLayer_setOperation(self_: *mut IUnaryLayer, op: UnaryOperation)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getOperation` of [`IUnaryLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_unary_layer.html).
    pub fn IUnaryLayer_getOperation(self_: *const IUnaryLayer) -> UnaryOperation
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setOperation` of [`IReduceLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_reduce_layer.html).
    pub fn IReduceLayer_setOperation(self_: *mut IReduceLayer, op: ReduceOperation)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getOperation` of [`IReduceLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_reduce_layer.html).
    pub fn IReduceLayer_getOperation(self_: *const IReduceLayer) -> ReduceOperation
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setReduceAxes` of [`IReduceLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_reduce_layer.html).
    pub fn IReduceLayer_setReduceAxes(self_: *mut IReduceLayer, reduceAxes: u32)
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `getReduceAxes` of [`IReduceLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_reduce_layer.html).
    pub fn IReduceLayer_getReduceAxes(self_: *const IReduceLayer) -> u32
        = method!("C", scalar, 2, [(0, [5, 4])]);

    /// Calls the method `setKeepDimensions` of [`IReduceLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_reduce_layer.html).
    pub fn IReduceLayer_setKeepDimensions(self_: *mut IReduceLayer, keepDimensions: bool)
        = method!("C", scalar, 2, [(0, [6, 5])]);

    /// Calls the method `getKeepDimensions` of [`IReduceLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_reduce_layer.html).
    pub fn IReduceLayer_getKeepDimensions(self_: *const IReduceLayer) -> bool
        = method!("C", scalar, 2, [(0, [7, 6])]);

    /// Calls the method `setPrePaddingNd` of [`IPaddingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_padding_layer.html).
    pub fn IPaddingLayer_setPrePaddingNd(self_: *mut IPaddingLayer, padding: *const Dims)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getPrePaddingNd` of [`IPaddingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_padding_layer.html).
    pub fn IPaddingLayer_getPrePaddingNd(self_: *const IPaddingLayer) -> Dims
        = method!("C", record, 2, [(0, [3, 2])]);

    /// Calls the method `setPostPaddingNd` of [`IPaddingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_padding_layer.html).
    pub fn IPaddingLayer_setPostPaddingNd(self_: *mut IPaddingLayer, padding: *const Dims)
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `getPostPaddingNd` of [`IPaddingLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_padding_layer.html).
    pub fn IPaddingLayer_getPostPaddingNd(self_: *const IPaddingLayer) -> Dims
        = method!("C", record, 2, [(0, [5, 4])]);

    /// Calls the method `setFirstTranspose` of [`IShuffleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_shuffle_layer.html).
    pub fn IShuffleLayer_setFirstTranspose(self_: *mut IShuffleLayer, permutation: Permutation)
        = method!("C", scalar, 2, [(0, [2, 1])], &permutation);

    /// Calls the method `getFirstTranspose` of [`IShuffleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_shuffle_layer.html).
    pub fn IShuffleLayer_getFirstTranspose(self_: *const IShuffleLayer) -> Permutation
        = method!("C", referenced, 2, [(0, [3, 2])]);

    /// Calls the method `setReshapeDimensions` of [`IShuffleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_shuffle_layer.html).
    pub fn IShuffleLayer_setReshapeDimensions(self_: *mut IShuffleLayer, dimensions: *const Dims)
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `getReshapeDimensions` of [`IShuffleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_shuffle_layer.html).
    pub fn IShuffleLayer_getReshapeDimensions(self_: *const IShuffleLayer) -> Dims
        = method!("C", record, 2, [(0, [5, 4])]);

    /// Calls the method `setSecondTranspose` of [`IShuffleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_shuffle_layer.html).
    pub fn IShuffleLayer_setSecondTranspose(self_: *mut IShuffleLayer, permutation: Permutation)
        = method!("C", scalar, 2, [(0, [6, 5])], &permutation);

    /// Calls the method `getSecondTranspose` of [`IShuffleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_shuffle_layer.html).
    pub fn IShuffleLayer_getSecondTranspose(self_: *const IShuffleLayer) -> Permutation
        = method!("C", referenced, 2, [(0, [7, 6])]);

    /// Calls the method `setZeroIsPlaceholder` of [`IShuffleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_shuffle_layer.html).
    pub fn IShuffleLayer_setZeroIsPlaceholder(self_: *mut IShuffleLayer, zeroIsPlaceholder: bool)
        = method!("C", scalar, 2, [(0, [8, 7])]);

    /// Calls the method `getZeroIsPlaceholder` of [`IShuffleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_shuffle_layer.html).
    pub fn IShuffleLayer_getZeroIsPlaceholder(self_: *const IShuffleLayer) -> bool
        = method!("C", scalar, 2, [(0, [9, 8])]);

    /// Calls the method `setStart` of [`ISliceLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_slice_layer.html).
    pub fn ISliceLayer_setStart(self_: *mut ISliceLayer, start: *const Dims)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getStart` of [`ISliceLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_slice_layer.html).
    pub fn ISliceLayer_getStart(self_: *const ISliceLayer) -> Dims
        = method!("C", record, 2, [(0, [3, 2])]);

    /// Calls the method `setSize` of [`ISliceLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_slice_layer.html).
    pub fn ISliceLayer_setSize(self_: *mut ISliceLayer, size: *const Dims)
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `getSize` of [`ISliceLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_slice_layer.html).
    pub fn ISliceLayer_getSize(self_: *const ISliceLayer) -> Dims
        = method!("C", record, 2, [(0, [5, 4])]);

    /// Calls the method `setStride` of [`ISliceLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_slice_layer.html).
    pub fn ISliceLayer_setStride(self_: *mut ISliceLayer, stride: *const Dims)
        = method!("C", scalar, 2, [(0, [6, 5])]);

    /// Calls the method `getStride` of [`ISliceLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_slice_layer.html).
    pub fn ISliceLayer_getStride(self_: *const ISliceLayer) -> Dims
        = method!("C", record, 2, [(0, [7, 6])]);

    /// Calls the method `setMode` of [`ISliceLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_slice_layer.html).
    pub fn ISliceLayer_setMode(self_: *mut ISliceLayer, mode: SampleMode)
        = method!("C", scalar, 2, [(0, [8, 7])]);

    /// Calls the method `getMode` of [`ISliceLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_slice_layer.html).
    pub fn ISliceLayer_getMode(self_: *const ISliceLayer) -> SampleMode
        = method!("C", scalar, 2, [(0, [9, 8])]);

    /// Calls the method `setAxes` of [`ISliceLayer`]. Added in release 10.3. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_slice_layer.html).
    pub fn ISliceLayer_setAxes(self_: *mut ISliceLayer, axes: *const Dims)
        = method!("C", scalar, 2, [(3, [10, 9])]);

    /// Calls the method `getAxes` of [`ISliceLayer`]. Added in release 10.3. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_slice_layer.html).
    pub fn ISliceLayer_getAxes(self_: *const ISliceLayer) -> Dims
        = method!("C", record, 2, [(3, [11, 10])]);

    /// Calls the method `setOperation` of [`ITopKLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_top_k_layer.html).
    pub fn ITopKLayer_setOperation(self_: *mut ITopKLayer, op: TopKOperation)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getOperation` of [`ITopKLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_top_k_layer.html).
    pub fn ITopKLayer_getOperation(self_: *const ITopKLayer) -> TopKOperation
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setK` of [`ITopKLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_top_k_layer.html).
    pub fn ITopKLayer_setK(self_: *mut ITopKLayer, k: i32)
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `getK` of [`ITopKLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_top_k_layer.html).
    pub fn ITopKLayer_getK(self_: *const ITopKLayer) -> i32
        = method!("C", scalar, 2, [(0, [5, 4])]);

    /// Calls the method `setReduceAxes` of [`ITopKLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_top_k_layer.html).
    pub fn ITopKLayer_setReduceAxes(self_: *mut ITopKLayer, reduceAxes: u32)
        = method!("C", scalar, 2, [(0, [6, 5])]);

    /// Calls the method `getReduceAxes` of [`ITopKLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_top_k_layer.html).
    pub fn ITopKLayer_getReduceAxes(self_: *const ITopKLayer) -> u32
        = method!("C", scalar, 2, [(0, [7, 6])]);

    /// Calls the method `setIndicesType` of [`ITopKLayer`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_top_k_layer.html).
    pub fn ITopKLayer_setIndicesType(self_: *mut ITopKLayer, type_: DataType) -> bool
        = method!("C", scalar, 2, [(14, [8, 7])]);

    /// Calls the method `getIndicesType` of [`ITopKLayer`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_top_k_layer.html).
    pub fn ITopKLayer_getIndicesType(self_: *const ITopKLayer) -> DataType
        = method!("C", scalar, 2, [(14, [9, 8])]);

    /// Calls the method `setOperation` of [`IMatrixMultiplyLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_matrix_multiply_layer.html).
    pub fn IMatrixMultiplyLayer_setOperation(self_: *mut IMatrixMultiplyLayer, index: i32, op: MatrixOperation)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getOperation` of [`IMatrixMultiplyLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_matrix_multiply_layer.html).
    pub fn IMatrixMultiplyLayer_getOperation(self_: *const IMatrixMultiplyLayer, index: i32) -> MatrixOperation
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setIndicesType` of [`INonZeroLayer`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_non_zero_layer.html).
    pub fn INonZeroLayer_setIndicesType(self_: *mut INonZeroLayer, type_: DataType) -> bool
        = method!("C", scalar, 2, [(14, [2, 1])]);

    /// Calls the method `getIndicesType` of [`INonZeroLayer`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_non_zero_layer.html).
    pub fn INonZeroLayer_getIndicesType(self_: *const INonZeroLayer) -> DataType
        = method!("C", scalar, 2, [(14, [3, 2])]);

    /// Calls the method `setToType` of [`ICastLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cast_layer.html).
    pub fn ICastLayer_setToType(self_: *mut ICastLayer, toType: DataType)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getToType` of [`ICastLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cast_layer.html).
    pub fn ICastLayer_getToType(self_: *const ICastLayer) -> DataType
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setWeights` of [`IConstantLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_constant_layer.html).
    pub fn IConstantLayer_setWeights(self_: *mut IConstantLayer, weights: Weights)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getWeights` of [`IConstantLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_constant_layer.html).
    pub fn IConstantLayer_getWeights(self_: *const IConstantLayer) -> Weights
        = method!("C", record, 2, [(0, [3, 2])]);

    /// Calls the method `setDimensions` of [`IConstantLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_constant_layer.html).
    pub fn IConstantLayer_setDimensions(self_: *mut IConstantLayer, dimensions: *const Dims)
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `getDimensions` of [`IConstantLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_constant_layer.html).
    pub fn IConstantLayer_getDimensions(self_: *const IConstantLayer) -> Dims
        = method!("C", record, 2, [(0, [5, 4])]);

    /// Calls the method `setOutputDimensions` of [`IResizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_resize_layer.html).
    pub fn IResizeLayer_setOutputDimensions(self_: *mut IResizeLayer, dimensions: *const Dims)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getOutputDimensions` of [`IResizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_resize_layer.html).
    pub fn IResizeLayer_getOutputDimensions(self_: *const IResizeLayer) -> Dims
        = method!("C", record, 2, [(0, [3, 2])]);

    /// Calls the method `setScales` of [`IResizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_resize_layer.html).
    pub fn IResizeLayer_setScales(self_: *mut IResizeLayer, scales: *const f32, nbScales: i32)
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `getScales` of [`IResizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_resize_layer.html).
    pub fn IResizeLayer_getScales(self_: *const IResizeLayer, size: i32, scales: *mut f32) -> i32
        = method!("C", scalar, 2, [(0, [5, 4])]);

    /// Calls the method `setResizeMode` of [`IResizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_resize_layer.html).
    pub fn IResizeLayer_setResizeMode(self_: *mut IResizeLayer, interpolationMode: InterpolationMode)
        = method!("C", scalar, 2, [(0, [6, 5])]);

    /// Calls the method `getResizeMode` of [`IResizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_resize_layer.html).
    pub fn IResizeLayer_getResizeMode(self_: *const IResizeLayer) -> InterpolationMode
        = method!("C", scalar, 2, [(0, [7, 6])]);

    /// Calls the method `setCoordinateTransformation` of [`IResizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_resize_layer.html).
    pub fn IResizeLayer_setCoordinateTransformation(self_: *mut IResizeLayer, coordTransform: ResizeCoordinateTransformation)
        = method!("C", scalar, 2, [(0, [8, 7])]);

    /// Calls the method `getCoordinateTransformation` of [`IResizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_resize_layer.html).
    pub fn IResizeLayer_getCoordinateTransformation(self_: *const IResizeLayer) -> ResizeCoordinateTransformation
        = method!("C", scalar, 2, [(0, [9, 8])]);

    /// Calls the method `setSelectorForSinglePixel` of [`IResizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_resize_layer.html).
    pub fn IResizeLayer_setSelectorForSinglePixel(self_: *mut IResizeLayer, selector: ResizeSelector)
        = method!("C", scalar, 2, [(0, [10, 9])]);

    /// Calls the method `getSelectorForSinglePixel` of [`IResizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_resize_layer.html).
    pub fn IResizeLayer_getSelectorForSinglePixel(self_: *const IResizeLayer) -> ResizeSelector
        = method!("C", scalar, 2, [(0, [11, 10])]);

    /// Calls the method `setNearestRounding` of [`IResizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_resize_layer.html).
    pub fn IResizeLayer_setNearestRounding(self_: *mut IResizeLayer, value: ResizeRoundMode)
        = method!("C", scalar, 2, [(0, [12, 11])]);

    /// Calls the method `getNearestRounding` of [`IResizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_resize_layer.html).
    pub fn IResizeLayer_getNearestRounding(self_: *const IResizeLayer) -> ResizeRoundMode
        = method!("C", scalar, 2, [(0, [13, 12])]);

    /// Calls the method `setCubicCoeff` of [`IResizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_resize_layer.html).
    pub fn IResizeLayer_setCubicCoeff(self_: *mut IResizeLayer, A: f32)
        = method!("C", scalar, 2, [(0, [14, 13])]);

    /// Calls the method `getCubicCoeff` of [`IResizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_resize_layer.html).
    pub fn IResizeLayer_getCubicCoeff(self_: *const IResizeLayer) -> f32
        = method!("C", scalar, 2, [(0, [15, 14])]);

    /// Calls the method `setExcludeOutside` of [`IResizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_resize_layer.html).
    pub fn IResizeLayer_setExcludeOutside(self_: *mut IResizeLayer, excludeFlag: bool)
        = method!("C", scalar, 2, [(0, [16, 15])]);

    /// Calls the method `getExcludeOutside` of [`IResizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_resize_layer.html).
    pub fn IResizeLayer_getExcludeOutside(self_: *const IResizeLayer) -> bool
        = method!("C", scalar, 2, [(0, [17, 16])]);

    /// Calls the method `getLoop` of [`ILoopBoundaryLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_loop_boundary_layer.html).
    pub fn ILoopBoundaryLayer_getLoop(self_: *const ILoopBoundaryLayer) -> *mut ILoop
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getConditional` of [`IIfConditionalBoundaryLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_if_conditional_boundary_layer.html).
    pub fn IIfConditionalBoundaryLayer_getConditional(self_: *const IIfConditionalBoundaryLayer) -> *mut IIfConditional
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `setCondition` of [`IIfConditional`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_if_conditional.html).
    pub fn IIfConditional_setCondition(self_: *mut IIfConditional, condition: *mut ITensor) -> *mut IConditionLayer
        = method!("C", scalar, 1, [(0, [2, 1])]);

    /// Calls the method `addOutput` of [`IIfConditional`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_if_conditional.html).
    pub fn IIfConditional_addOutput(self_: *mut IIfConditional, trueSubgraphOutput: *mut ITensor, falseSubgraphOutput: *mut ITensor) -> *mut IIfConditionalOutputLayer
        = method!("C", scalar, 1, [(0, [4, 3])]);

    /// Calls the method `addInput` of [`IIfConditional`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_if_conditional.html).
    pub fn IIfConditional_addInput(self_: *mut IIfConditional, input: *mut ITensor) -> *mut IIfConditionalInputLayer
        = method!("C", scalar, 1, [(0, [3, 2])]);

    /// Calls the method `setName` of [`IIfConditional`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_if_conditional.html).
    pub fn IIfConditional_setName(self_: *mut IIfConditional, name: *const ::core::ffi::c_char)
        = method!("C", scalar, 1, [(0, [5, 4])]);

    /// Calls the method `getName` of [`IIfConditional`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_if_conditional.html).
    pub fn IIfConditional_getName(self_: *const IIfConditional) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(0, [6, 5])]);

    /// Calls the method `getLoopOutput` of [`ILoopOutputLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_loop_output_layer.html).
    pub fn ILoopOutputLayer_getLoopOutput(self_: *const ILoopOutputLayer) -> LoopOutput
        = method!("C", scalar, 3, [(0, [2, 1])]);

    /// Calls the method `setAxis` of [`ILoopOutputLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_loop_output_layer.html).
    pub fn ILoopOutputLayer_setAxis(self_: *mut ILoopOutputLayer, axis: i32)
        = method!("C", scalar, 3, [(0, [3, 2])]);

    /// Calls the method `getAxis` of [`ILoopOutputLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_loop_output_layer.html).
    pub fn ILoopOutputLayer_getAxis(self_: *const ILoopOutputLayer) -> i32
        = method!("C", scalar, 3, [(0, [4, 3])]);

    /// Calls the method `getTripLimit` of [`ITripLimitLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_trip_limit_layer.html).
    pub fn ITripLimitLayer_getTripLimit(self_: *const ITripLimitLayer) -> TripLimit
        = method!("C", scalar, 3, [(0, [2, 1])]);

    /// Calls the method `setAxis` of [`IIteratorLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_iterator_layer.html).
    pub fn IIteratorLayer_setAxis(self_: *mut IIteratorLayer, axis: i32)
        = method!("C", scalar, 3, [(0, [2, 1])]);

    /// Calls the method `getAxis` of [`IIteratorLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_iterator_layer.html).
    pub fn IIteratorLayer_getAxis(self_: *const IIteratorLayer) -> i32
        = method!("C", scalar, 3, [(0, [3, 2])]);

    /// Calls the method `setReverse` of [`IIteratorLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_iterator_layer.html).
    pub fn IIteratorLayer_setReverse(self_: *mut IIteratorLayer, reverse: bool)
        = method!("C", scalar, 3, [(0, [4, 3])]);

    /// Calls the method `getReverse` of [`IIteratorLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_iterator_layer.html).
    pub fn IIteratorLayer_getReverse(self_: *const IIteratorLayer) -> bool
        = method!("C", scalar, 3, [(0, [5, 4])]);

    /// Calls the method `addRecurrence` of [`ILoop`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_loop.html).
    pub fn ILoop_addRecurrence(self_: *mut ILoop, initialValue: *mut ITensor) -> *mut IRecurrenceLayer
        = method!("C", scalar, 1, [(0, [2, 1])]);

    /// Calls the method `addTripLimit` of [`ILoop`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_loop.html).
    pub fn ILoop_addTripLimit(self_: *mut ILoop, tensor: *mut ITensor, limit: TripLimit) -> *mut ITripLimitLayer
        = method!("C", scalar, 1, [(0, [3, 2])]);

    /// Calls the method `addIterator` of [`ILoop`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_loop.html).
    pub fn ILoop_addIterator(self_: *mut ILoop, tensor: *mut ITensor, axis: i32, reverse: bool) -> *mut IIteratorLayer
        = method!("C", scalar, 1, [(0, [4, 3])]);

    /// Calls the method `addLoopOutput` of [`ILoop`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_loop.html).
    pub fn ILoop_addLoopOutput(self_: *mut ILoop, tensor: *mut ITensor, outputKind: LoopOutput, axis: i32) -> *mut ILoopOutputLayer
        = method!("C", scalar, 1, [(0, [5, 4])]);

    /// Calls the method `setName` of [`ILoop`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_loop.html).
    pub fn ILoop_setName(self_: *mut ILoop, name: *const ::core::ffi::c_char)
        = method!("C", scalar, 1, [(0, [6, 5])]);

    /// Calls the method `getName` of [`ILoop`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_loop.html).
    pub fn ILoop_getName(self_: *const ILoop) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(0, [7, 6])]);

    /// Calls the method `setMessage` of [`IAssertionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_assertion_layer.html).
    pub fn IAssertionLayer_setMessage(self_: *mut IAssertionLayer, message: *const ::core::ffi::c_char)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getMessage` of [`IAssertionLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_assertion_layer.html).
    pub fn IAssertionLayer_getMessage(self_: *const IAssertionLayer) -> *const ::core::ffi::c_char
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setDimensions` of [`IFillLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_fill_layer.html).
    pub fn IFillLayer_setDimensions(self_: *mut IFillLayer, dimensions: *const Dims)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getDimensions` of [`IFillLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_fill_layer.html).
    pub fn IFillLayer_getDimensions(self_: *const IFillLayer) -> Dims
        = method!("C", record, 2, [(0, [3, 2])]);

    /// Calls the method `setOperation` of [`IFillLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_fill_layer.html).
    pub fn IFillLayer_setOperation(self_: *mut IFillLayer, op: FillOperation)
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `getOperation` of [`IFillLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_fill_layer.html).
    pub fn IFillLayer_getOperation(self_: *const IFillLayer) -> FillOperation
        = method!("C", scalar, 2, [(0, [5, 4])]);

    /// Calls the method `setAlpha` of [`IFillLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_fill_layer.html).
    pub fn IFillLayer_setAlpha(self_: *mut IFillLayer, alpha: f64)
        = method!("C", scalar, 2, [(0, [6, 5])]);

    /// Calls the method `getAlpha` of [`IFillLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_fill_layer.html).
    pub fn IFillLayer_getAlpha(self_: *const IFillLayer) -> f64
        = method!("C", scalar, 2, [(0, [7, 6])]);

    /// Calls the method `setBeta` of [`IFillLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_fill_layer.html).
    pub fn IFillLayer_setBeta(self_: *mut IFillLayer, beta: f64)
        = method!("C", scalar, 2, [(0, [8, 7])]);

    /// Calls the method `getBeta` of [`IFillLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_fill_layer.html).
    pub fn IFillLayer_getBeta(self_: *const IFillLayer) -> f64
        = method!("C", scalar, 2, [(0, [9, 8])]);

    /// Calls the method `setAlphaInt64` of [`IFillLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_fill_layer.html).
    pub fn IFillLayer_setAlphaInt64(self_: *mut IFillLayer, alpha: i64)
        = method!("C", scalar, 2, [(0, [10, 9])]);

    /// Calls the method `getAlphaInt64` of [`IFillLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_fill_layer.html).
    pub fn IFillLayer_getAlphaInt64(self_: *const IFillLayer) -> i64
        = method!("C", scalar, 2, [(0, [11, 10])]);

    /// Calls the method `setBetaInt64` of [`IFillLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_fill_layer.html).
    pub fn IFillLayer_setBetaInt64(self_: *mut IFillLayer, beta: i64)
        = method!("C", scalar, 2, [(0, [12, 11])]);

    /// Calls the method `getBetaInt64` of [`IFillLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_fill_layer.html).
    pub fn IFillLayer_getBetaInt64(self_: *const IFillLayer) -> i64
        = method!("C", scalar, 2, [(0, [13, 12])]);

    /// Calls the method `isAlphaBetaInt64` of [`IFillLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_fill_layer.html).
    pub fn IFillLayer_isAlphaBetaInt64(self_: *const IFillLayer) -> bool
        = method!("C", scalar, 2, [(0, [14, 13])]);

    /// Calls the method `setToType` of [`IFillLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_fill_layer.html).
    pub fn IFillLayer_setToType(self_: *mut IFillLayer, toType: DataType)
        = method!("C", scalar, 2, [(0, [16, 15])]);

    /// Calls the method `getToType` of [`IFillLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_fill_layer.html).
    pub fn IFillLayer_getToType(self_: *const IFillLayer) -> DataType
        = method!("C", scalar, 2, [(0, [15, 14])]);

    /// Calls the method `getAxis` of [`IQuantizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_quantize_layer.html).
    pub fn IQuantizeLayer_getAxis(self_: *const IQuantizeLayer) -> i32
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `setAxis` of [`IQuantizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_quantize_layer.html).
    pub fn IQuantizeLayer_setAxis(self_: *mut IQuantizeLayer, axis: i32)
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setBlockShape` of [`IQuantizeLayer`]. Added in release 10.15. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_quantize_layer.html).
    pub fn IQuantizeLayer_setBlockShape(self_: *mut IQuantizeLayer, blockShape: *const Dims) -> bool
        = method!("C", scalar, 2, [(15, [7, 6])]);

    /// Calls the method `getBlockShape` of [`IQuantizeLayer`]. Added in release 10.15. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_quantize_layer.html).
    pub fn IQuantizeLayer_getBlockShape(self_: *const IQuantizeLayer) -> Dims
        = method!("C", record, 2, [(15, [6, 5])]);

    /// Calls the method `setToType` of [`IQuantizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_quantize_layer.html).
    pub fn IQuantizeLayer_setToType(self_: *mut IQuantizeLayer, toType: DataType)
        = method!("C", scalar, 2, [(0, [5, 4])]);

    /// Calls the method `getToType` of [`IQuantizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_quantize_layer.html).
    pub fn IQuantizeLayer_getToType(self_: *const IQuantizeLayer) -> DataType
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `getAxis` of [`IDequantizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dequantize_layer.html).
    pub fn IDequantizeLayer_getAxis(self_: *const IDequantizeLayer) -> i32
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `setAxis` of [`IDequantizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dequantize_layer.html).
    pub fn IDequantizeLayer_setAxis(self_: *mut IDequantizeLayer, axis: i32)
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setBlockShape` of [`IDequantizeLayer`]. Added in release 10.15. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dequantize_layer.html).
    pub fn IDequantizeLayer_setBlockShape(self_: *mut IDequantizeLayer, blockShape: *const Dims) -> bool
        = method!("C", scalar, 2, [(15, [7, 6])]);

    /// Calls the method `getBlockShape` of [`IDequantizeLayer`]. Added in release 10.15. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dequantize_layer.html).
    pub fn IDequantizeLayer_getBlockShape(self_: *const IDequantizeLayer) -> Dims
        = method!("C", record, 2, [(15, [6, 5])]);

    /// Calls the method `setToType` of [`IDequantizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dequantize_layer.html).
    pub fn IDequantizeLayer_setToType(self_: *mut IDequantizeLayer, toType: DataType)
        = method!("C", scalar, 2, [(0, [5, 4])]);

    /// Calls the method `getToType` of [`IDequantizeLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dequantize_layer.html).
    pub fn IDequantizeLayer_getToType(self_: *const IDequantizeLayer) -> DataType
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `setToType` of [`IDynamicQuantizeLayer`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dynamic_quantize_layer.html).
    pub fn IDynamicQuantizeLayer_setToType(self_: *mut IDynamicQuantizeLayer, toType: DataType)
        = method!("C", scalar, 2, [(8, [9, 8])]);

    /// Calls the method `getToType` of [`IDynamicQuantizeLayer`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dynamic_quantize_layer.html).
    pub fn IDynamicQuantizeLayer_getToType(self_: *const IDynamicQuantizeLayer) -> DataType
        = method!("C", scalar, 2, [(8, [8, 7])]);

    /// Calls the method `setScaleType` of [`IDynamicQuantizeLayer`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dynamic_quantize_layer.html).
    pub fn IDynamicQuantizeLayer_setScaleType(self_: *mut IDynamicQuantizeLayer, scaleType: DataType)
        = method!("C", scalar, 2, [(8, [7, 6])]);

    /// Calls the method `getScaleType` of [`IDynamicQuantizeLayer`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dynamic_quantize_layer.html).
    pub fn IDynamicQuantizeLayer_getScaleType(self_: *const IDynamicQuantizeLayer) -> DataType
        = method!("C", scalar, 2, [(8, [6, 5])]);

    /// Calls the method `setAxis` of [`IDynamicQuantizeLayer`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dynamic_quantize_layer.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IDynamicQuantizeLayer_setAxis(self_: *mut IDynamicQuantizeLayer, axis: i32)
        = method!("C", scalar, 2, [(8, [3, 2])]);

    /// Calls the method `getAxis` of [`IDynamicQuantizeLayer`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dynamic_quantize_layer.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IDynamicQuantizeLayer_getAxis(self_: *const IDynamicQuantizeLayer) -> i32
        = method!("C", scalar, 2, [(8, [2, 1])]);

    /// Calls the method `setBlockSize` of [`IDynamicQuantizeLayer`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dynamic_quantize_layer.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IDynamicQuantizeLayer_setBlockSize(self_: *mut IDynamicQuantizeLayer, size: i32)
        = method!("C", scalar, 2, [(8, [5, 4])]);

    /// Calls the method `getBlockSize` of [`IDynamicQuantizeLayer`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dynamic_quantize_layer.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IDynamicQuantizeLayer_getBlockSize(self_: *const IDynamicQuantizeLayer) -> i32
        = method!("C", scalar, 2, [(8, [4, 3])]);

    /// Calls the method `setBlockShape` of [`IDynamicQuantizeLayer`]. Added in release 10.15. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dynamic_quantize_layer.html).
    pub fn IDynamicQuantizeLayer_setBlockShape(self_: *mut IDynamicQuantizeLayer, blockShape: *const Dims)
        = method!("C", scalar, 2, [(15, [11, 10])]);

    /// Calls the method `getBlockShape` of [`IDynamicQuantizeLayer`]. Added in release 10.15. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dynamic_quantize_layer.html).
    pub fn IDynamicQuantizeLayer_getBlockShape(self_: *const IDynamicQuantizeLayer) -> Dims
        = method!("C", record, 2, [(15, [10, 9])]);

    /// Calls the method `setEquation` of [`IEinsumLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_einsum_layer.html).
    pub fn IEinsumLayer_setEquation(self_: *mut IEinsumLayer, equation: *const ::core::ffi::c_char) -> bool
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getEquation` of [`IEinsumLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_einsum_layer.html).
    pub fn IEinsumLayer_getEquation(self_: *const IEinsumLayer) -> *const ::core::ffi::c_char
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setMode` of [`IScatterLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_scatter_layer.html).
    pub fn IScatterLayer_setMode(self_: *mut IScatterLayer, mode: ScatterMode)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getMode` of [`IScatterLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_scatter_layer.html).
    pub fn IScatterLayer_getMode(self_: *const IScatterLayer) -> ScatterMode
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setAxis` of [`IScatterLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_scatter_layer.html).
    pub fn IScatterLayer_setAxis(self_: *mut IScatterLayer, axis: i32)
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `getAxis` of [`IScatterLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_scatter_layer.html).
    pub fn IScatterLayer_getAxis(self_: *const IScatterLayer) -> i32
        = method!("C", scalar, 2, [(0, [5, 4])]);

    /// Calls the method `setAxis` of [`IOneHotLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_one_hot_layer.html).
    pub fn IOneHotLayer_setAxis(self_: *mut IOneHotLayer, axis: i32)
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `getAxis` of [`IOneHotLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_one_hot_layer.html).
    pub fn IOneHotLayer_getAxis(self_: *const IOneHotLayer) -> i32
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `setInterpolationMode` of [`IGridSampleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_grid_sample_layer.html).
    pub fn IGridSampleLayer_setInterpolationMode(self_: *mut IGridSampleLayer, mode: InterpolationMode)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getInterpolationMode` of [`IGridSampleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_grid_sample_layer.html).
    pub fn IGridSampleLayer_getInterpolationMode(self_: *const IGridSampleLayer) -> InterpolationMode
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setAlignCorners` of [`IGridSampleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_grid_sample_layer.html).
    pub fn IGridSampleLayer_setAlignCorners(self_: *mut IGridSampleLayer, alignCorners: bool)
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `getAlignCorners` of [`IGridSampleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_grid_sample_layer.html).
    pub fn IGridSampleLayer_getAlignCorners(self_: *const IGridSampleLayer) -> bool
        = method!("C", scalar, 2, [(0, [5, 4])]);

    /// Calls the method `setSampleMode` of [`IGridSampleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_grid_sample_layer.html).
    pub fn IGridSampleLayer_setSampleMode(self_: *mut IGridSampleLayer, mode: SampleMode) -> bool
        = method!("C", scalar, 2, [(0, [6, 5])]);

    /// Calls the method `getSampleMode` of [`IGridSampleLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_grid_sample_layer.html).
    pub fn IGridSampleLayer_getSampleMode(self_: *const IGridSampleLayer) -> SampleMode
        = method!("C", scalar, 2, [(0, [7, 6])]);

    /// Calls the method `setBoundingBoxFormat` of [`INMSLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_n_m_s_layer.html).
    pub fn INMSLayer_setBoundingBoxFormat(self_: *mut INMSLayer, fmt: BoundingBoxFormat)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getBoundingBoxFormat` of [`INMSLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_n_m_s_layer.html).
    pub fn INMSLayer_getBoundingBoxFormat(self_: *const INMSLayer) -> BoundingBoxFormat
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setTopKBoxLimit` of [`INMSLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_n_m_s_layer.html).
    pub fn INMSLayer_setTopKBoxLimit(self_: *mut INMSLayer, limit: i32)
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `getTopKBoxLimit` of [`INMSLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_n_m_s_layer.html).
    pub fn INMSLayer_getTopKBoxLimit(self_: *const INMSLayer) -> i32
        = method!("C", scalar, 2, [(0, [5, 4])]);

    /// Calls the method `setIndicesType` of [`INMSLayer`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_n_m_s_layer.html).
    pub fn INMSLayer_setIndicesType(self_: *mut INMSLayer, type_: DataType) -> bool
        = method!("C", scalar, 2, [(14, [6, 5])]);

    /// Calls the method `getIndicesType` of [`INMSLayer`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_n_m_s_layer.html).
    pub fn INMSLayer_getIndicesType(self_: *const INMSLayer) -> DataType
        = method!("C", scalar, 2, [(14, [7, 6])]);

    /// Calls the method `setBatchAxis` of [`IReverseSequenceLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_reverse_sequence_layer.html).
    pub fn IReverseSequenceLayer_setBatchAxis(self_: *mut IReverseSequenceLayer, batchAxis: i32)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getBatchAxis` of [`IReverseSequenceLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_reverse_sequence_layer.html).
    pub fn IReverseSequenceLayer_getBatchAxis(self_: *const IReverseSequenceLayer) -> i32
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setSequenceAxis` of [`IReverseSequenceLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_reverse_sequence_layer.html).
    pub fn IReverseSequenceLayer_setSequenceAxis(self_: *mut IReverseSequenceLayer, sequenceAxis: i32)
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `getSequenceAxis` of [`IReverseSequenceLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_reverse_sequence_layer.html).
    pub fn IReverseSequenceLayer_getSequenceAxis(self_: *const IReverseSequenceLayer) -> i32
        = method!("C", scalar, 2, [(0, [5, 4])]);

    /// Calls the method `setEpsilon` of [`INormalizationLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_normalization_layer.html).
    pub fn INormalizationLayer_setEpsilon(self_: *mut INormalizationLayer, eps: f32)
        = method!("C", scalar, 2, [(0, [2, 1])]);

    /// Calls the method `getEpsilon` of [`INormalizationLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_normalization_layer.html).
    pub fn INormalizationLayer_getEpsilon(self_: *const INormalizationLayer) -> f32
        = method!("C", scalar, 2, [(0, [3, 2])]);

    /// Calls the method `setAxes` of [`INormalizationLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_normalization_layer.html).
    pub fn INormalizationLayer_setAxes(self_: *mut INormalizationLayer, axesMask: u32)
        = method!("C", scalar, 2, [(0, [4, 3])]);

    /// Calls the method `getAxes` of [`INormalizationLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_normalization_layer.html).
    pub fn INormalizationLayer_getAxes(self_: *const INormalizationLayer) -> u32
        = method!("C", scalar, 2, [(0, [5, 4])]);

    /// Calls the method `setNbGroups` of [`INormalizationLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_normalization_layer.html).
    pub fn INormalizationLayer_setNbGroups(self_: *mut INormalizationLayer, nbGroups: i64)
        = method!("C", scalar, 2, [(0, [6, 5])]);

    /// Calls the method `getNbGroups` of [`INormalizationLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_normalization_layer.html).
    pub fn INormalizationLayer_getNbGroups(self_: *const INormalizationLayer) -> i64
        = method!("C", scalar, 2, [(0, [7, 6])]);

    /// Calls the method `setComputePrecision` of [`INormalizationLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_normalization_layer.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn INormalizationLayer_setComputePrecision(self_: *mut INormalizationLayer, type_: DataType)
        = method!("C", scalar, 2, [(0, [8, 7])]);

    /// Calls the method `getComputePrecision` of [`INormalizationLayer`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_normalization_layer.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn INormalizationLayer_getComputePrecision(self_: *const INormalizationLayer) -> DataType
        = method!("C", scalar, 2, [(0, [9, 8])]);

    /// Calls the method `isV2` of [`INormalizationLayer`]. Added in release 10.15. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_normalization_layer.html).
    pub fn INormalizationLayer_isV2(self_: *const INormalizationLayer) -> bool
        = method!("C", scalar, 2, [(15, [10, 9])]);

    /// Calls the method `setOperation` of [`ICumulativeLayer`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cumulative_layer.html).
    pub fn ICumulativeLayer_setOperation(self_: *mut ICumulativeLayer, op: CumulativeOperation) -> bool
        = method!("C", scalar, 2, [(8, [2, 1])]);

    /// Calls the method `getOperation` of [`ICumulativeLayer`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cumulative_layer.html).
    pub fn ICumulativeLayer_getOperation(self_: *const ICumulativeLayer) -> CumulativeOperation
        = method!("C", scalar, 2, [(8, [3, 2])]);

    /// Calls the method `setExclusive` of [`ICumulativeLayer`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cumulative_layer.html).
    pub fn ICumulativeLayer_setExclusive(self_: *mut ICumulativeLayer, exclusive: bool)
        = method!("C", scalar, 2, [(8, [4, 3])]);

    /// Calls the method `getExclusive` of [`ICumulativeLayer`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cumulative_layer.html).
    pub fn ICumulativeLayer_getExclusive(self_: *const ICumulativeLayer) -> bool
        = method!("C", scalar, 2, [(8, [5, 4])]);

    /// Calls the method `setReverse` of [`ICumulativeLayer`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cumulative_layer.html).
    pub fn ICumulativeLayer_setReverse(self_: *mut ICumulativeLayer, reverse: bool)
        = method!("C", scalar, 2, [(8, [6, 5])]);

    /// Calls the method `getReverse` of [`ICumulativeLayer`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cumulative_layer.html).
    pub fn ICumulativeLayer_getReverse(self_: *const ICumulativeLayer) -> bool
        = method!("C", scalar, 2, [(8, [7, 6])]);

    /// Calls the method `getAttention` of [`IAttentionBoundaryLayer`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention_boundary_layer.html).
    pub fn IAttentionBoundaryLayer_getAttention(self_: *const IAttentionBoundaryLayer) -> *mut IAttention
        = method!("C", scalar, 2, [(14, [2, 1])]);

    /// Calls the method `setNormalizationOperation` of [`IAttention`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_setNormalizationOperation(self_: *mut IAttention, op: AttentionNormalizationOp) -> bool
        = method!("C", scalar, 1, [(14, [9, 8])]);

    /// Calls the method `getNormalizationOperation` of [`IAttention`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_getNormalizationOperation(self_: *const IAttention) -> AttentionNormalizationOp
        = method!("C", scalar, 1, [(14, [10, 9])]);

    /// Calls the method `setMask` of [`IAttention`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_setMask(self_: *mut IAttention, mask: *mut ITensor) -> bool
        = method!("C", scalar, 1, [(14, [13, 12])]);

    /// Calls the method `getMask` of [`IAttention`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_getMask(self_: *mut IAttention) -> *mut ITensor
        = method!("C", scalar, 1, [(14, [14, 13])]);

    /// Calls the method `setCausal` of [`IAttention`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_setCausal(self_: *mut IAttention, isCausal: bool) -> bool
        = method!("C", scalar, 1, [(14, [11, 10])]);

    /// Calls the method `getCausal` of [`IAttention`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_getCausal(self_: *const IAttention) -> bool
        = method!("C", scalar, 1, [(14, [12, 11])]);

    /// Calls the method `setDecomposable` of [`IAttention`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_setDecomposable(self_: *mut IAttention, decomposable: bool) -> bool
        = method!("C", scalar, 1, [(14, [15, 14])]);

    /// Calls the method `getDecomposable` of [`IAttention`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_getDecomposable(self_: *const IAttention) -> bool
        = method!("C", scalar, 1, [(14, [16, 15])]);

    /// Calls the method `setInput` of [`IAttention`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_setInput(self_: *mut IAttention, index: i32, input: *mut ITensor) -> bool
        = method!("C", scalar, 1, [(14, [2, 1])]);

    /// Calls the method `getNbInputs` of [`IAttention`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_getNbInputs(self_: *const IAttention) -> i32
        = method!("C", scalar, 1, [(14, [3, 2])]);

    /// Calls the method `getInput` of [`IAttention`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_getInput(self_: *const IAttention, index: i32) -> *mut ITensor
        = method!("C", scalar, 1, [(14, [4, 3])]);

    /// Calls the method `getNbOutputs` of [`IAttention`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_getNbOutputs(self_: *const IAttention) -> i32
        = method!("C", scalar, 1, [(14, [5, 4])]);

    /// Calls the method `getOutput` of [`IAttention`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_getOutput(self_: *const IAttention, index: i32) -> *mut ITensor
        = method!("C", scalar, 1, [(14, [6, 5])]);

    /// Calls the method `setName` of [`IAttention`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_setName(self_: *mut IAttention, name: *const ::core::ffi::c_char) -> bool
        = method!("C", scalar, 1, [(14, [7, 6])]);

    /// Calls the method `getName` of [`IAttention`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_getName(self_: *const IAttention) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(14, [8, 7])]);

    /// Calls the method `setNormalizationQuantizeScale` of [`IAttention`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_setNormalizationQuantizeScale(self_: *mut IAttention, tensor: *mut ITensor) -> bool
        = method!("C", scalar, 1, [(14, [17, 16])]);

    /// Calls the method `getNormalizationQuantizeScale` of [`IAttention`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_getNormalizationQuantizeScale(self_: *const IAttention) -> *mut ITensor
        = method!("C", scalar, 1, [(14, [18, 17])]);

    /// Calls the method `setNormalizationQuantizeToType` of [`IAttention`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_setNormalizationQuantizeToType(self_: *mut IAttention, type_: DataType) -> bool
        = method!("C", scalar, 1, [(14, [19, 18])]);

    /// Calls the method `getNormalizationQuantizeToType` of [`IAttention`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_getNormalizationQuantizeToType(self_: *const IAttention) -> DataType
        = method!("C", scalar, 1, [(14, [20, 19])]);

    /// Calls the method `setMetadata` of [`IAttention`]. Added in release 10.15. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_setMetadata(self_: *mut IAttention, metadata: *const ::core::ffi::c_char) -> bool
        = method!("C", scalar, 1, [(15, [21, 20])]);

    /// Calls the method `getMetadata` of [`IAttention`]. Added in release 10.15. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_getMetadata(self_: *const IAttention) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(15, [22, 21])]);

    /// Calls the method `setNbRanks` of [`IAttention`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_setNbRanks(self_: *mut IAttention, nbRanks: i32) -> bool
        = method!("C", scalar, 1, [(16, [23, 22])]);

    /// Calls the method `getNbRanks` of [`IAttention`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention.html).
    pub fn IAttention_getNbRanks(self_: *const IAttention) -> i32
        = method!("C", scalar, 1, [(16, [24, 23])]);

    /// Calls the method `setInterleaved` of [`IRotaryEmbeddingLayer`]. Added in release 10.15. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_rotary_embedding_layer.html).
    pub fn IRotaryEmbeddingLayer_setInterleaved(self_: *mut IRotaryEmbeddingLayer, interleaved: bool)
        = method!("C", scalar, 2, [(15, [2, 1])]);

    /// Calls the method `getInterleaved` of [`IRotaryEmbeddingLayer`]. Added in release 10.15. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_rotary_embedding_layer.html).
    pub fn IRotaryEmbeddingLayer_getInterleaved(self_: *const IRotaryEmbeddingLayer) -> bool
        = method!("C", scalar, 2, [(15, [3, 2])]);

    /// Calls the method `setRotaryEmbeddingDim` of [`IRotaryEmbeddingLayer`]. Added in release 10.15. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_rotary_embedding_layer.html).
    pub fn IRotaryEmbeddingLayer_setRotaryEmbeddingDim(self_: *mut IRotaryEmbeddingLayer, rotaryEmbeddingDim: i32) -> bool
        = method!("C", scalar, 2, [(15, [4, 3])]);

    /// Calls the method `getRotaryEmbeddingDim` of [`IRotaryEmbeddingLayer`]. Added in release 10.15. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_rotary_embedding_layer.html).
    pub fn IRotaryEmbeddingLayer_getRotaryEmbeddingDim(self_: *const IRotaryEmbeddingLayer) -> i32
        = method!("C", scalar, 2, [(15, [5, 4])]);

    /// Calls the method `setCacheMode` of [`IKVCacheUpdateLayer`]. Added in release 10.15. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_k_v_cache_update_layer.html).
    pub fn IKVCacheUpdateLayer_setCacheMode(self_: *mut IKVCacheUpdateLayer, cacheMode: KVCacheMode) -> bool
        = method!("C", scalar, 2, [(15, [2, 1])]);

    /// Calls the method `getCacheMode` of [`IKVCacheUpdateLayer`]. Added in release 10.15. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_k_v_cache_update_layer.html).
    pub fn IKVCacheUpdateLayer_getCacheMode(self_: *const IKVCacheUpdateLayer) -> KVCacheMode
        = method!("C", scalar, 2, [(15, [3, 2])]);

    /// Calls the method `setGatedWeights` of [`IMoELayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_setGatedWeights(self_: *mut IMoELayer, fcGateWeights: *mut ITensor, fcUpWeights: *mut ITensor, fcDownWeights: *mut ITensor, activationType: MoEActType)
        = method!("C", scalar, 2, [(16, [2, 1])]);

    /// Calls the method `setGatedBiases` of [`IMoELayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_setGatedBiases(self_: *mut IMoELayer, fcGateBiases: *mut ITensor, fcUpBiases: *mut ITensor, fcDownBiases: *mut ITensor)
        = method!("C", scalar, 2, [(16, [3, 2])]);

    /// Calls the method `setActivationType` of [`IMoELayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_setActivationType(self_: *mut IMoELayer, activationType: MoEActType)
        = method!("C", scalar, 2, [(16, [4, 3])]);

    /// Calls the method `getActivationType` of [`IMoELayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_getActivationType(self_: *const IMoELayer) -> MoEActType
        = method!("C", scalar, 2, [(16, [5, 4])]);

    /// Calls the method `setQuantizationStatic` of [`IMoELayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_setQuantizationStatic(self_: *mut IMoELayer, fcDownActivationScale: *mut ITensor, dataType: DataType)
        = method!("C", scalar, 2, [(16, [6, 5])]);

    /// Calls the method `setQuantizationDynamicDblQ` of [`IMoELayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_setQuantizationDynamicDblQ(self_: *mut IMoELayer, fcDownActivationDblQScale: *mut ITensor, dataType: DataType, blockShape: *const Dims, dynQOutputScaleType: DataType)
        = method!("C", scalar, 2, [(16, [7, 6])]);

    /// Calls the method `setQuantizationToType` of [`IMoELayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_setQuantizationToType(self_: *mut IMoELayer, type_: DataType)
        = method!("C", scalar, 2, [(16, [8, 7])]);

    /// Calls the method `getQuantizationToType` of [`IMoELayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_getQuantizationToType(self_: *const IMoELayer) -> DataType
        = method!("C", scalar, 2, [(16, [9, 8])]);

    /// Calls the method `setQuantizationBlockShape` of [`IMoELayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_setQuantizationBlockShape(self_: *mut IMoELayer, blockShape: *const Dims)
        = method!("C", scalar, 2, [(16, [10, 9])]);

    /// Calls the method `getQuantizationBlockShape` of [`IMoELayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_getQuantizationBlockShape(self_: *const IMoELayer) -> Dims
        = method!("C", record, 2, [(16, [11, 10])]);

    /// Calls the method `setDynQOutputScaleType` of [`IMoELayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_setDynQOutputScaleType(self_: *mut IMoELayer, type_: DataType)
        = method!("C", scalar, 2, [(16, [12, 11])]);

    /// Calls the method `getDynQOutputScaleType` of [`IMoELayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_getDynQOutputScaleType(self_: *const IMoELayer) -> DataType
        = method!("C", scalar, 2, [(16, [13, 12])]);

    /// Calls the method `setSwigluParams` of [`IMoELayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_setSwigluParams(self_: *mut IMoELayer, limit: f32, alpha: f32, beta: f32)
        = method!("C", scalar, 2, [(16, [14, 13])]);

    /// Calls the method `setSwigluParamLimit` of [`IMoELayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_setSwigluParamLimit(self_: *mut IMoELayer, limit: f32)
        = method!("C", scalar, 2, [(16, [15, 14])]);

    /// Calls the method `getSwigluParamLimit` of [`IMoELayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_getSwigluParamLimit(self_: *const IMoELayer) -> f32
        = method!("C", scalar, 2, [(16, [16, 15])]);

    /// Calls the method `setSwigluParamAlpha` of [`IMoELayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_setSwigluParamAlpha(self_: *mut IMoELayer, alpha: f32)
        = method!("C", scalar, 2, [(16, [17, 16])]);

    /// Calls the method `getSwigluParamAlpha` of [`IMoELayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_getSwigluParamAlpha(self_: *const IMoELayer) -> f32
        = method!("C", scalar, 2, [(16, [18, 17])]);

    /// Calls the method `setSwigluParamBeta` of [`IMoELayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_setSwigluParamBeta(self_: *mut IMoELayer, beta: f32)
        = method!("C", scalar, 2, [(16, [19, 18])]);

    /// Calls the method `getSwigluParamBeta` of [`IMoELayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_getSwigluParamBeta(self_: *const IMoELayer) -> f32
        = method!("C", scalar, 2, [(16, [20, 19])]);

    /// Calls the method `setInput` of [`IMoELayer`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_setInput(self_: *mut IMoELayer, index: i32, tensor: *mut ITensor)
        = method!("C", scalar, 2, [(16, [21, 20])]);

    /// Calls the method `addInput` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addInput(self_: *mut INetworkDefinition, name: *const ::core::ffi::c_char, type_: DataType, dimensions: *const Dims) -> *mut ITensor
        = method!("C", scalar, 1, [(0, [2, 1])]);

    /// Calls the method `markOutput` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_markOutput(self_: *mut INetworkDefinition, tensor: *mut ITensor)
        = method!("C", scalar, 1, [(0, [3, 2])]);

    /// Calls the method `markDebug` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_markDebug(self_: *mut INetworkDefinition, tensor: *mut ITensor) -> bool
        = method!("C", scalar, 1, [(0, [69, 68]), (8, [70, 69]), (9, [69, 68])]);

    /// Calls the method `unmarkDebug` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_unmarkDebug(self_: *mut INetworkDefinition, tensor: *mut ITensor) -> bool
        = method!("C", scalar, 1, [(0, [70, 69]), (8, [71, 70]), (9, [70, 69])]);

    /// Calls the method `isDebugTensor` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_isDebugTensor(self_: *const INetworkDefinition, tensor: *const ITensor) -> bool
        = method!("C", scalar, 1, [(0, [71, 70]), (8, [72, 71]), (9, [71, 70])]);

    /// Calls the method `markUnfusedTensorsAsDebugTensors` of [`INetworkDefinition`]. Added in release 10.12. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_markUnfusedTensorsAsDebugTensors(self_: *mut INetworkDefinition) -> bool
        = method!("C", scalar, 1, [(12, [79, 78])]);

    /// Calls the method `unmarkUnfusedTensorsAsDebugTensors` of [`INetworkDefinition`]. Added in release 10.12. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_unmarkUnfusedTensorsAsDebugTensors(self_: *mut INetworkDefinition) -> bool
        = method!("C", scalar, 1, [(12, [80, 79])]);

    /// Calls the method `addActivation` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addActivation(self_: *mut INetworkDefinition, input: *mut ITensor, type_: ActivationType) -> *mut IActivationLayer
        = method!("C", scalar, 1, [(0, [4, 3])]);

    /// Calls the method `addLRN` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addLRN(self_: *mut INetworkDefinition, input: *mut ITensor, window: i64, alpha: f32, beta: f32, k: f32) -> *mut ILRNLayer
        = method!("C", scalar, 1, [(0, [5, 4])]);

    /// Calls the method `addScale` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addScale(self_: *mut INetworkDefinition, input: *mut ITensor, mode: ScaleMode, shift: Weights, scale: Weights, power: Weights) -> *mut IScaleLayer
        = method!("C", scalar, 1, [(0, [6, 5])]);

    /// Calls the method `addSoftMax` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addSoftMax(self_: *mut INetworkDefinition, input: *mut ITensor) -> *mut ISoftMaxLayer
        = method!("C", scalar, 1, [(0, [7, 6])]);

    /// Calls the method `addConcatenation` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addConcatenation(self_: *mut INetworkDefinition, inputs: *const *mut ITensor, nbInputs: i32) -> *mut IConcatenationLayer
        = method!("C", scalar, 1, [(0, [8, 7])]);

    /// Calls the method `addElementWise` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addElementWise(self_: *mut INetworkDefinition, input1: *mut ITensor, input2: *mut ITensor, op: ElementWiseOperation) -> *mut IElementWiseLayer
        = method!("C", scalar, 1, [(0, [9, 8])]);

    /// Calls the method `addUnary` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addUnary(self_: *mut INetworkDefinition, input: *mut ITensor, operation: UnaryOperation) -> *mut IUnaryLayer
        = method!("C", scalar, 1, [(0, [10, 9])]);

    /// Calls the method `addShuffle` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addShuffle(self_: *mut INetworkDefinition, input: *mut ITensor) -> *mut IShuffleLayer
        = method!("C", scalar, 1, [(0, [11, 10])]);

    /// Calls the method `addOneHot` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addOneHot(self_: *mut INetworkDefinition, indices: *mut ITensor, values: *mut ITensor, depth: *mut ITensor, axis: i32) -> *mut IOneHotLayer
        = method!("C", scalar, 1, [(0, [56, 55])]);

    /// Calls the method `getNbLayers` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_getNbLayers(self_: *const INetworkDefinition) -> i32
        = method!("C", scalar, 1, [(0, [12, 11])]);

    /// Calls the method `getLayer` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_getLayer(self_: *const INetworkDefinition, index: i32) -> *mut ILayer
        = method!("C", scalar, 1, [(0, [13, 12])]);

    /// Calls the method `getNbInputs` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_getNbInputs(self_: *const INetworkDefinition) -> i32
        = method!("C", scalar, 1, [(0, [14, 13])]);

    /// Calls the method `getInput` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_getInput(self_: *const INetworkDefinition, index: i32) -> *mut ITensor
        = method!("C", scalar, 1, [(0, [15, 14])]);

    /// Calls the method `getNbOutputs` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_getNbOutputs(self_: *const INetworkDefinition) -> i32
        = method!("C", scalar, 1, [(0, [16, 15])]);

    /// Calls the method `getOutput` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_getOutput(self_: *const INetworkDefinition, index: i32) -> *mut ITensor
        = method!("C", scalar, 1, [(0, [17, 16])]);

    /// Calls the method `addReduce` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addReduce(self_: *mut INetworkDefinition, input: *mut ITensor, operation: ReduceOperation, reduceAxes: u32, keepDimensions: bool) -> *mut IReduceLayer
        = method!("C", scalar, 1, [(0, [18, 17])]);

    /// Calls the method `addTopK` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn INetworkDefinition_addTopK(self_: *mut INetworkDefinition, input: *mut ITensor, op: TopKOperation, k: i32, reduceAxes: u32) -> *mut ITopKLayer
        = method!("C", scalar, 1, [(0, [19, 18])]);

    /// Calls the method `addTopK` of [`INetworkDefinition`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addTopK_indicesType(self_: *mut INetworkDefinition, input: *mut ITensor, op: TopKOperation, k: i32, reduceAxes: u32, indicesType: DataType) -> *mut ITopKLayer
        = method!("C", scalar, 1, [(14, [81, 80])]);

    /// Calls the method `addGather` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addGather(self_: *mut INetworkDefinition, data: *mut ITensor, indices: *mut ITensor, axis: i32) -> *mut IGatherLayer
        = method!("C", scalar, 1, [(0, [20, 19])]);

    /// Calls the method `addGatherV2` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addGatherV2(self_: *mut INetworkDefinition, data: *mut ITensor, indices: *mut ITensor, mode: GatherMode) -> *mut IGatherLayer
        = method!("C", scalar, 1, [(0, [51, 50])]);

    /// Calls the method `addRaggedSoftMax` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addRaggedSoftMax(self_: *mut INetworkDefinition, input: *mut ITensor, bounds: *mut ITensor) -> *mut IRaggedSoftMaxLayer
        = method!("C", scalar, 1, [(0, [21, 20])]);

    /// Calls the method `addMatrixMultiply` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addMatrixMultiply(self_: *mut INetworkDefinition, input0: *mut ITensor, op0: MatrixOperation, input1: *mut ITensor, op1: MatrixOperation) -> *mut IMatrixMultiplyLayer
        = method!("C", scalar, 1, [(0, [22, 21])]);

    /// Calls the method `addNonZero` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn INetworkDefinition_addNonZero(self_: *mut INetworkDefinition, input: *mut ITensor) -> *mut INonZeroLayer
        = method!("C", scalar, 1, [(0, [57, 56])]);

    /// Calls the method `addNonZero` of [`INetworkDefinition`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addNonZero_indicesType(self_: *mut INetworkDefinition, input: *mut ITensor, indicesType: DataType) -> *mut INonZeroLayer
        = method!("C", scalar, 1, [(14, [82, 81])]);

    /// Calls the method `addConstant` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addConstant(self_: *mut INetworkDefinition, dimensions: *const Dims, weights: Weights) -> *mut IConstantLayer
        = method!("C", scalar, 1, [(0, [23, 22])]);

    /// Calls the method `addIdentity` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addIdentity(self_: *mut INetworkDefinition, input: *mut ITensor) -> *mut IIdentityLayer
        = method!("C", scalar, 1, [(0, [24, 23])]);

    /// Calls the method `addCast` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addCast(self_: *mut INetworkDefinition, input: *mut ITensor, toType: DataType) -> *mut ICastLayer
        = method!("C", scalar, 1, [(0, [62, 61])]);

    /// Calls the method `removeTensor` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_removeTensor(self_: *mut INetworkDefinition, tensor: *mut ITensor)
        = method!("C", scalar, 1, [(0, [25, 24])]);

    /// Calls the method `unmarkOutput` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_unmarkOutput(self_: *mut INetworkDefinition, tensor: *mut ITensor)
        = method!("C", scalar, 1, [(0, [26, 25])]);

    /// Calls the method `addPluginV2` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn INetworkDefinition_addPluginV2(self_: *mut INetworkDefinition, inputs: *const *mut ITensor, nbInputs: i32, plugin: *mut IPluginV2) -> *mut IPluginV2Layer
        = method!("C", scalar, 1, [(0, [27, 26])]);

    /// Calls the method `addPluginV3` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addPluginV3(self_: *mut INetworkDefinition, inputs: *const *mut ITensor, nbInputs: i32, shapeInputs: *const *mut ITensor, nbShapeInputs: i32, plugin: *mut IPluginV3) -> *mut IPluginV3Layer
        = method!("C", scalar, 1, [(0, [28, 27])]);

    /// Calls the method `addSlice` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addSlice(self_: *mut INetworkDefinition, input: *mut ITensor, start: *const Dims, size: *const Dims, stride: *const Dims) -> *mut ISliceLayer
        = method!("C", scalar, 1, [(0, [29, 28])]);

    /// Calls the method `setName` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_setName(self_: *mut INetworkDefinition, name: *const ::core::ffi::c_char)
        = method!("C", scalar, 1, [(0, [30, 29])]);

    /// Calls the method `getName` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_getName(self_: *const INetworkDefinition) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(0, [31, 30])]);

    /// Calls the method `addShape` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addShape(self_: *mut INetworkDefinition, input: *mut ITensor) -> *mut IShapeLayer
        = method!("C", scalar, 1, [(0, [32, 31])]);

    /// Calls the method `hasImplicitBatchDimension` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn INetworkDefinition_hasImplicitBatchDimension(self_: *const INetworkDefinition) -> bool
        = method!("C", scalar, 1, [(0, [33, 32])]);

    /// Calls the method `getFlags` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_getFlags(self_: *const INetworkDefinition) -> NetworkDefinitionCreationFlags
        = method!("C", scalar, 1, [(0, [64, 63]), (8, [65, 64]), (9, [64, 63])]);

    /// Calls the method `getFlag` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_getFlag(self_: *const INetworkDefinition, networkDefinitionCreationFlag: NetworkDefinitionCreationFlag) -> bool
        = method!("C", scalar, 1, [(0, [65, 64]), (8, [66, 65]), (9, [65, 64])]);

    /// Calls the method `markOutputForShapes` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_markOutputForShapes(self_: *mut INetworkDefinition, tensor: *mut ITensor) -> bool
        = method!("C", scalar, 1, [(0, [34, 33])]);

    /// Calls the method `unmarkOutputForShapes` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_unmarkOutputForShapes(self_: *mut INetworkDefinition, tensor: *mut ITensor) -> bool
        = method!("C", scalar, 1, [(0, [35, 34])]);

    /// Calls the method `addParametricReLU` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addParametricReLU(self_: *mut INetworkDefinition, input: *mut ITensor, slope: *mut ITensor) -> *mut IParametricReLULayer
        = method!("C", scalar, 1, [(0, [36, 35])]);

    /// Calls the method `addConvolutionNd` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addConvolutionNd(self_: *mut INetworkDefinition, input: *mut ITensor, nbOutputMaps: i64, kernelSize: *const Dims, kernelWeights: Weights, biasWeights: Weights) -> *mut IConvolutionLayer
        = method!("C", scalar, 1, [(0, [37, 36])]);

    /// Calls the method `addPoolingNd` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addPoolingNd(self_: *mut INetworkDefinition, input: *mut ITensor, type_: PoolingType, windowSize: *const Dims) -> *mut IPoolingLayer
        = method!("C", scalar, 1, [(0, [38, 37])]);

    /// Calls the method `addDeconvolutionNd` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addDeconvolutionNd(self_: *mut INetworkDefinition, input: *mut ITensor, nbOutputMaps: i64, kernelSize: Dims, kernelWeights: Weights, biasWeights: Weights) -> *mut IDeconvolutionLayer
        = method!("C", scalar, 1, [(0, [39, 38])], &kernelSize);

    /// Calls the method `addScaleNd` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addScaleNd(self_: *mut INetworkDefinition, input: *mut ITensor, mode: ScaleMode, shift: Weights, scale: Weights, power: Weights, channelAxis: i32) -> *mut IScaleLayer
        = method!("C", scalar, 1, [(0, [40, 39])]);

    /// Calls the method `addResize` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addResize(self_: *mut INetworkDefinition, input: *mut ITensor) -> *mut IResizeLayer
        = method!("C", scalar, 1, [(0, [41, 40])]);

    /// Calls the method `addLoop` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addLoop(self_: *mut INetworkDefinition) -> *mut ILoop
        = method!("C", scalar, 1, [(0, [42, 41])]);

    /// Calls the method `addIfConditional` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addIfConditional(self_: *mut INetworkDefinition) -> *mut IIfConditional
        = method!("C", scalar, 1, [(0, [52, 51])]);

    /// Calls the method `addSelect` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addSelect(self_: *mut INetworkDefinition, condition: *mut ITensor, thenInput: *mut ITensor, elseInput: *mut ITensor) -> *mut ISelectLayer
        = method!("C", scalar, 1, [(0, [43, 42])]);

    /// Calls the method `addAssertion` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addAssertion(self_: *mut INetworkDefinition, condition: *mut ITensor, message: *const ::core::ffi::c_char) -> *mut IAssertionLayer
        = method!("C", scalar, 1, [(0, [55, 54])]);

    /// Calls the method `addFill` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn INetworkDefinition_addFill(self_: *mut INetworkDefinition, dimensions: *const Dims, op: FillOperation) -> *mut IFillLayer
        = method!("C", scalar, 1, [(0, [44, 43])]);

    /// Calls the method `addFill` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addFill_outputType(self_: *mut INetworkDefinition, dimensions: *const Dims, op: FillOperation, outputType: DataType) -> *mut IFillLayer
        = method!("C", scalar, 1, [(0, [68, 67]), (8, [69, 68]), (9, [68, 67])]);

    /// Calls the method `addPaddingNd` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addPaddingNd(self_: *mut INetworkDefinition, input: *mut ITensor, prePadding: *const Dims, postPadding: *const Dims) -> *mut IPaddingLayer
        = method!("C", scalar, 1, [(0, [45, 44])]);

    /// Calls the method `setWeightsName` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_setWeightsName(self_: *mut INetworkDefinition, weights: Weights, name: *const ::core::ffi::c_char) -> bool
        = method!("C", scalar, 1, [(0, [46, 45])]);

    /// Calls the method `setErrorRecorder` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_setErrorRecorder(self_: *mut INetworkDefinition, recorder: *mut IErrorRecorder)
        = method!("C", scalar, 1, [(0, [47, 46])]);

    /// Calls the method `getErrorRecorder` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_getErrorRecorder(self_: *const INetworkDefinition) -> *mut IErrorRecorder
        = method!("C", scalar, 1, [(0, [48, 47])]);

    /// Calls the method `addDequantize` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn INetworkDefinition_addDequantize(self_: *mut INetworkDefinition, input: *mut ITensor, scale: *mut ITensor) -> *mut IDequantizeLayer
        = method!("C", scalar, 1, [(0, [49, 48])]);

    /// Calls the method `addDequantize` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addDequantize_outputType(self_: *mut INetworkDefinition, input: *mut ITensor, scale: *mut ITensor, outputType: DataType) -> *mut IDequantizeLayer
        = method!("C", scalar, 1, [(0, [67, 66]), (8, [68, 67]), (9, [67, 66])]);

    /// Calls the method `addScatter` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addScatter(self_: *mut INetworkDefinition, data: *mut ITensor, indices: *mut ITensor, updates: *mut ITensor, mode: ScatterMode) -> *mut IScatterLayer
        = method!("C", scalar, 1, [(0, [53, 52])]);

    /// Calls the method `addQuantize` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn INetworkDefinition_addQuantize(self_: *mut INetworkDefinition, input: *mut ITensor, scale: *mut ITensor) -> *mut IQuantizeLayer
        = method!("C", scalar, 1, [(0, [50, 49])]);

    /// Calls the method `addQuantize` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addQuantize_outputType(self_: *mut INetworkDefinition, input: *mut ITensor, scale: *mut ITensor, outputType: DataType) -> *mut IQuantizeLayer
        = method!("C", scalar, 1, [(0, [66, 65]), (8, [67, 66]), (9, [66, 65])]);

    /// Calls the method `addDynamicQuantize` of [`INetworkDefinition`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn INetworkDefinition_addDynamicQuantize(self_: *mut INetworkDefinition, input: *mut ITensor, axis: i32, blockSize: i32, outputType: DataType, scaleType: DataType) -> *mut IDynamicQuantizeLayer
        = method!("C", scalar, 1, [(8, [78, 77]), (9, [77, 76])]);

    /// Calls the method `addDynamicQuantizeV2` of [`INetworkDefinition`]. Added in release 10.15. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addDynamicQuantizeV2(self_: *mut INetworkDefinition, input: *mut ITensor, blockShape: *const Dims, outputType: DataType, scaleType: DataType) -> *mut IDynamicQuantizeLayer
        = method!("C", scalar, 1, [(15, [86, 85])]);

    /// Calls the method `addEinsum` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addEinsum(self_: *mut INetworkDefinition, inputs: *const *mut ITensor, nbInputs: i32, equation: *const ::core::ffi::c_char) -> *mut IEinsumLayer
        = method!("C", scalar, 1, [(0, [54, 53])]);

    /// Calls the method `addGridSample` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addGridSample(self_: *mut INetworkDefinition, input: *mut ITensor, grid: *mut ITensor) -> *mut IGridSampleLayer
        = method!("C", scalar, 1, [(0, [58, 57])]);

    /// Calls the method `addNMS` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn INetworkDefinition_addNMS(self_: *mut INetworkDefinition, boxes: *mut ITensor, scores: *mut ITensor, maxOutputBoxesPerClass: *mut ITensor) -> *mut INMSLayer
        = method!("C", scalar, 1, [(0, [59, 58])]);

    /// Calls the method `addNMS` of [`INetworkDefinition`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addNMS_indicesType(self_: *mut INetworkDefinition, boxes: *mut ITensor, scores: *mut ITensor, maxOutputBoxesPerClass: *mut ITensor, indicesType: DataType) -> *mut INMSLayer
        = method!("C", scalar, 1, [(14, [83, 82])]);

    /// Calls the method `addReverseSequence` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addReverseSequence(self_: *mut INetworkDefinition, input: *mut ITensor, sequenceLens: *mut ITensor) -> *mut IReverseSequenceLayer
        = method!("C", scalar, 1, [(0, [60, 59])]);

    /// Calls the method `addNormalization` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn INetworkDefinition_addNormalization(self_: *mut INetworkDefinition, input: *mut ITensor, scale: *mut ITensor, bias: *mut ITensor, axesMask: u32) -> *mut INormalizationLayer
        = method!("C", scalar, 1, [(0, [61, 60])]);

    /// Calls the method `addCumulative` of [`INetworkDefinition`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addCumulative(self_: *mut INetworkDefinition, input: *mut ITensor, axis: *mut ITensor, operation: CumulativeOperation, exclusive: bool, reverse: bool) -> *mut ICumulativeLayer
        = method!("C", scalar, 1, [(8, [63, 62]), (9, [78, 77])]);

    /// Calls the method `addAttention` of [`INetworkDefinition`]. Added in release 10.14. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addAttention(self_: *mut INetworkDefinition, query: *mut ITensor, key: *mut ITensor, value: *mut ITensor, normOp: AttentionNormalizationOp, causal: bool) -> *mut IAttention
        = method!("C", scalar, 1, [(14, [84, 83])]);

    /// Calls the method `addRotaryEmbedding` of [`INetworkDefinition`]. Added in release 10.15. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addRotaryEmbedding(self_: *mut INetworkDefinition, input: *mut ITensor, cosCache: *mut ITensor, sinCache: *mut ITensor, interleaved: bool, rotaryEmbeddingDim: i32) -> *mut IRotaryEmbeddingLayer
        = method!("C", scalar, 1, [(15, [85, 84])]);

    /// Calls the method `addKVCacheUpdate` of [`INetworkDefinition`]. Added in release 10.15. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addKVCacheUpdate(self_: *mut INetworkDefinition, cache: *mut ITensor, update: *mut ITensor, writeIndices: *mut ITensor, cacheMode: KVCacheMode) -> *mut IKVCacheUpdateLayer
        = method!("C", scalar, 1, [(15, [87, 86])]);

    /// Calls the method `addMoE` of [`INetworkDefinition`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addMoE(self_: *mut INetworkDefinition, hiddenStates: *mut ITensor, selectedExpertsForTokens: *mut ITensor, scoresForSelectedExperts: *mut ITensor) -> *mut IMoELayer
        = method!("C", scalar, 1, [(16, [89, 88])]);

    /// Calls the method `addDistCollective` of [`INetworkDefinition`]. Added in release 10.16. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addDistCollective(self_: *mut INetworkDefinition, input: *mut ITensor, distCollectiveOp: CollectiveOperation, reduceOp: ReduceOperation, root: i64, groups: *mut i64, groupSize: i64) -> *mut IDistCollectiveLayer
        = method!("C", scalar, 1, [(16, [90, 89])]);

    /// Calls the method `getBuilder` of [`INetworkDefinition`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_getBuilder(self_: *const INetworkDefinition) -> *mut IBuilder
        = method!("C", scalar, 0, [(0, [2, 1])]);

    /// Calls the method `markWeightsRefittable` of [`INetworkDefinition`]. Added in release 10.2. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_markWeightsRefittable(self_: *mut INetworkDefinition, name: *const ::core::ffi::c_char) -> bool
        = method!("C", scalar, 1, [(2, [72, 71]), (8, [73, 72]), (9, [72, 71])]);

    /// Calls the method `unmarkWeightsRefittable` of [`INetworkDefinition`]. Added in release 10.2. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_unmarkWeightsRefittable(self_: *mut INetworkDefinition, name: *const ::core::ffi::c_char) -> bool
        = method!("C", scalar, 1, [(2, [73, 72]), (8, [74, 73]), (9, [73, 72])]);

    /// Calls the method `areWeightsMarkedRefittable` of [`INetworkDefinition`]. Added in release 10.2. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_areWeightsMarkedRefittable(self_: *const INetworkDefinition, name: *const ::core::ffi::c_char) -> bool
        = method!("C", scalar, 1, [(2, [74, 73]), (8, [75, 74]), (9, [74, 73])]);

    /// Calls the method `addSqueeze` of [`INetworkDefinition`]. Added in release 10.7. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addSqueeze(self_: *mut INetworkDefinition, input: *mut ITensor, axes: *mut ITensor) -> *mut ISqueezeLayer
        = method!("C", scalar, 1, [(7, [75, 74]), (8, [76, 75]), (9, [75, 74])]);

    /// Calls the method `addUnsqueeze` of [`INetworkDefinition`]. Added in release 10.7. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addUnsqueeze(self_: *mut INetworkDefinition, input: *mut ITensor, axes: *mut ITensor) -> *mut IUnsqueezeLayer
        = method!("C", scalar, 1, [(7, [76, 75]), (8, [77, 76]), (9, [76, 75])]);

    /// Calls the method `addNormalizationV2` of [`INetworkDefinition`]. Added in release 10.15. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_addNormalizationV2(self_: *mut INetworkDefinition, input: *mut ITensor, scale: *mut ITensor, bias: *mut ITensor, axesMask: u32) -> *mut INormalizationLayer
        = method!("C", scalar, 1, [(15, [88, 87])]);

    /// Destroys the object. Null is allowed. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_network_definition.html).
    pub fn INetworkDefinition_delete(self_: *mut INetworkDefinition)
        = delete!([0, 0]);

    /// Calls the method `getBatchSize` of [`IInt8Calibrator`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_int8_calibrator.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IInt8Calibrator_getBatchSize(self_: *const IInt8Calibrator) -> i32
        = method!("C", scalar, 0, [(0, [4, 3])]);

    /// Calls the method `getBatch` of [`IInt8Calibrator`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_int8_calibrator.html).
    pub fn IInt8Calibrator_getBatch(self_: *mut IInt8Calibrator, bindings: *mut *mut ::core::ffi::c_void, names: *mut *const ::core::ffi::c_char, nbBindings: i32) -> bool
        = method!("C", scalar, 0, [(0, [5, 4])]);

    /// Calls the method `readCalibrationCache` of [`IInt8Calibrator`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_int8_calibrator.html).
    pub fn IInt8Calibrator_readCalibrationCache(self_: *mut IInt8Calibrator, length: *mut usize) -> *const ::core::ffi::c_void
        = method!("C", scalar, 0, [(0, [6, 5])]);

    /// Calls the method `writeCalibrationCache` of [`IInt8Calibrator`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_int8_calibrator.html).
    pub fn IInt8Calibrator_writeCalibrationCache(self_: *mut IInt8Calibrator, ptr: *const ::core::ffi::c_void, length: usize)
        = method!("C", scalar, 0, [(0, [7, 6])]);

    /// Calls the method `getAlgorithm` of [`IInt8Calibrator`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_int8_calibrator.html).
    pub fn IInt8Calibrator_getAlgorithm(self_: *mut IInt8Calibrator) -> CalibrationAlgoType
        = method!("C", scalar, 0, [(0, [8, 7])]);

    /// Destroys the object. Null is allowed. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_int8_calibrator.html).
    pub fn IInt8Calibrator_delete(self_: *mut IInt8Calibrator)
        = delete!([2, 2]);

    /// Calls the method `getInterfaceInfo` of [`IInt8EntropyCalibrator`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_entropy_calibrator.html).
    pub fn IInt8EntropyCalibrator_getInterfaceInfo(self_: *const IInt8EntropyCalibrator) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Calls the method `getAlgorithm` of [`IInt8EntropyCalibrator`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_entropy_calibrator.html).
    pub fn IInt8EntropyCalibrator_getAlgorithm(self_: *mut IInt8EntropyCalibrator) -> CalibrationAlgoType
        = method!("C", scalar, 0, [(0, [8, 7])]);

    /// Destroys the object. Null is allowed. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_entropy_calibrator.html).
    pub fn IInt8EntropyCalibrator_delete(self_: *mut IInt8EntropyCalibrator)
        = delete!([2, 2]);

    /// Calls the method `getInterfaceInfo` of [`IInt8EntropyCalibrator2`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_entropy_calibrator2.html).
    pub fn IInt8EntropyCalibrator2_getInterfaceInfo(self_: *const IInt8EntropyCalibrator2) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Calls the method `getAlgorithm` of [`IInt8EntropyCalibrator2`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_entropy_calibrator2.html).
    pub fn IInt8EntropyCalibrator2_getAlgorithm(self_: *mut IInt8EntropyCalibrator2) -> CalibrationAlgoType
        = method!("C", scalar, 0, [(0, [8, 7])]);

    /// Destroys the object. Null is allowed. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_entropy_calibrator2.html).
    pub fn IInt8EntropyCalibrator2_delete(self_: *mut IInt8EntropyCalibrator2)
        = delete!([2, 2]);

    /// Calls the method `getInterfaceInfo` of [`IInt8MinMaxCalibrator`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_min_max_calibrator.html).
    pub fn IInt8MinMaxCalibrator_getInterfaceInfo(self_: *const IInt8MinMaxCalibrator) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Calls the method `getAlgorithm` of [`IInt8MinMaxCalibrator`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_min_max_calibrator.html).
    pub fn IInt8MinMaxCalibrator_getAlgorithm(self_: *mut IInt8MinMaxCalibrator) -> CalibrationAlgoType
        = method!("C", scalar, 0, [(0, [8, 7])]);

    /// Destroys the object. Null is allowed. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_min_max_calibrator.html).
    pub fn IInt8MinMaxCalibrator_delete(self_: *mut IInt8MinMaxCalibrator)
        = delete!([2, 2]);

    /// Calls the method `getInterfaceInfo` of [`IInt8LegacyCalibrator`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_legacy_calibrator.html).
    pub fn IInt8LegacyCalibrator_getInterfaceInfo(self_: *const IInt8LegacyCalibrator) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Calls the method `getAlgorithm` of [`IInt8LegacyCalibrator`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_legacy_calibrator.html).
    pub fn IInt8LegacyCalibrator_getAlgorithm(self_: *mut IInt8LegacyCalibrator) -> CalibrationAlgoType
        = method!("C", scalar, 0, [(0, [8, 7])]);

    /// Calls the method `getQuantile` of [`IInt8LegacyCalibrator`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_legacy_calibrator.html).
    pub fn IInt8LegacyCalibrator_getQuantile(self_: *const IInt8LegacyCalibrator) -> f64
        = method!("C", scalar, 0, [(0, [9, 8])]);

    /// Calls the method `getRegressionCutoff` of [`IInt8LegacyCalibrator`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_legacy_calibrator.html).
    pub fn IInt8LegacyCalibrator_getRegressionCutoff(self_: *const IInt8LegacyCalibrator) -> f64
        = method!("C", scalar, 0, [(0, [10, 9])]);

    /// Calls the method `readHistogramCache` of [`IInt8LegacyCalibrator`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_legacy_calibrator.html).
    pub fn IInt8LegacyCalibrator_readHistogramCache(self_: *mut IInt8LegacyCalibrator, length: *mut usize) -> *const ::core::ffi::c_void
        = method!("C", scalar, 0, [(0, [11, 10])]);

    /// Calls the method `writeHistogramCache` of [`IInt8LegacyCalibrator`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_legacy_calibrator.html).
    pub fn IInt8LegacyCalibrator_writeHistogramCache(self_: *mut IInt8LegacyCalibrator, ptr: *const ::core::ffi::c_void, length: usize)
        = method!("C", scalar, 0, [(0, [12, 11])]);

    /// Destroys the object. Null is allowed. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_legacy_calibrator.html).
    pub fn IInt8LegacyCalibrator_delete(self_: *mut IInt8LegacyCalibrator)
        = delete!([2, 2]);

    /// Calls the method `getDataType` of [`IAlgorithmIOInfo`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_algorithm_i_o_info.html).
    pub fn IAlgorithmIOInfo_getDataType(self_: *const IAlgorithmIOInfo) -> DataType
        = method!("C", scalar, 1, [(0, [2, 1])]);

    /// Calls the method `getStrides` of [`IAlgorithmIOInfo`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_algorithm_i_o_info.html).
    pub fn IAlgorithmIOInfo_getStrides(self_: *const IAlgorithmIOInfo) -> Dims
        = method!("C", record, 1, [(0, [3, 2])]);

    /// Calls the method `getVectorizedDim` of [`IAlgorithmIOInfo`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_algorithm_i_o_info.html).
    pub fn IAlgorithmIOInfo_getVectorizedDim(self_: *const IAlgorithmIOInfo) -> i64
        = method!("C", scalar, 1, [(0, [4, 3])]);

    /// Calls the method `getComponentsPerElement` of [`IAlgorithmIOInfo`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_algorithm_i_o_info.html).
    pub fn IAlgorithmIOInfo_getComponentsPerElement(self_: *const IAlgorithmIOInfo) -> i64
        = method!("C", scalar, 1, [(0, [5, 4])]);

    /// Calls the method `getImplementation` of [`IAlgorithmVariant`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_algorithm_variant.html).
    pub fn IAlgorithmVariant_getImplementation(self_: *const IAlgorithmVariant) -> i64
        = method!("C", scalar, 1, [(0, [2, 1])]);

    /// Calls the method `getTactic` of [`IAlgorithmVariant`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_algorithm_variant.html).
    pub fn IAlgorithmVariant_getTactic(self_: *const IAlgorithmVariant) -> i64
        = method!("C", scalar, 1, [(0, [3, 2])]);

    /// Calls the method `getName` of [`IAlgorithmContext`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_algorithm_context.html).
    pub fn IAlgorithmContext_getName(self_: *const IAlgorithmContext) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(0, [2, 1])]);

    /// Calls the method `getDimensions` of [`IAlgorithmContext`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_algorithm_context.html).
    pub fn IAlgorithmContext_getDimensions(self_: *const IAlgorithmContext, index: i32, select: OptProfileSelector) -> Dims
        = method!("C", record, 1, [(0, [3, 2])]);

    /// Calls the method `getNbInputs` of [`IAlgorithmContext`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_algorithm_context.html).
    pub fn IAlgorithmContext_getNbInputs(self_: *const IAlgorithmContext) -> i32
        = method!("C", scalar, 1, [(0, [4, 3])]);

    /// Calls the method `getNbOutputs` of [`IAlgorithmContext`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_algorithm_context.html).
    pub fn IAlgorithmContext_getNbOutputs(self_: *const IAlgorithmContext) -> i32
        = method!("C", scalar, 1, [(0, [5, 4])]);

    /// Calls the method `getAlgorithmVariant` of [`IAlgorithm`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_algorithm.html).
    pub fn IAlgorithm_getAlgorithmVariant(self_: *const IAlgorithm) -> *const IAlgorithmVariant
        = method!("C", scalar, 1, [(0, [2, 1])]);

    /// Calls the method `getTimingMSec` of [`IAlgorithm`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_algorithm.html).
    pub fn IAlgorithm_getTimingMSec(self_: *const IAlgorithm) -> f32
        = method!("C", scalar, 1, [(0, [3, 2])]);

    /// Calls the method `getWorkspaceSize` of [`IAlgorithm`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_algorithm.html).
    pub fn IAlgorithm_getWorkspaceSize(self_: *const IAlgorithm) -> usize
        = method!("C", scalar, 1, [(0, [4, 3])]);

    /// Calls the method `getAlgorithmIOInfoByIndex` of [`IAlgorithm`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_algorithm.html).
    pub fn IAlgorithm_getAlgorithmIOInfoByIndex(self_: *const IAlgorithm, index: i32) -> *const IAlgorithmIOInfo
        = method!("C", scalar, 1, [(0, [5, 4])]);

    /// Calls the method `getInterfaceInfo` of [`IAlgorithmSelector`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_algorithm_selector.html).
    pub fn IAlgorithmSelector_getInterfaceInfo(self_: *const IAlgorithmSelector) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Calls the method `selectAlgorithms` of [`IAlgorithmSelector`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_algorithm_selector.html).
    pub fn IAlgorithmSelector_selectAlgorithms(self_: *mut IAlgorithmSelector, context: *const IAlgorithmContext, choices: *const *const IAlgorithm, nbChoices: i32, selection: *mut i32) -> i32
        = method!("C", scalar, 0, [(0, [4, 3])]);

    /// Calls the method `reportAlgorithms` of [`IAlgorithmSelector`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_algorithm_selector.html).
    pub fn IAlgorithmSelector_reportAlgorithms(self_: *mut IAlgorithmSelector, algoContexts: *const *const IAlgorithmContext, algoChoices: *const *const IAlgorithm, nbAlgorithms: i32)
        = method!("C", scalar, 0, [(0, [5, 4])]);

    /// Destroys the object. Null is allowed. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_algorithm_selector.html).
    pub fn IAlgorithmSelector_delete(self_: *mut IAlgorithmSelector)
        = delete!([2, 2]);

    /// Calls the method `serialize` of [`ITimingCache`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_timing_cache.html).
    pub fn ITimingCache_serialize(self_: *const ITimingCache) -> *mut IHostMemory
        = method!("C", scalar, 1, [(0, [2, 1])]);

    /// Calls the method `combine` of [`ITimingCache`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_timing_cache.html).
    pub fn ITimingCache_combine(self_: *mut ITimingCache, inputCache: *const ITimingCache, ignoreMismatch: bool) -> bool
        = method!("C", scalar, 1, [(0, [3, 2])]);

    /// Calls the method `reset` of [`ITimingCache`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_timing_cache.html).
    pub fn ITimingCache_reset(self_: *mut ITimingCache) -> bool
        = method!("C", scalar, 1, [(0, [4, 3])]);

    /// Calls the method `queryKeys` of [`ITimingCache`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_timing_cache.html).
    pub fn ITimingCache_queryKeys(self_: *const ITimingCache, keyBuffer: *mut TimingCacheKey, capacity: i64) -> i64
        = method!("C", scalar, 1, [(8, [5, 4])]);

    /// Calls the method `query` of [`ITimingCache`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_timing_cache.html).
    pub fn ITimingCache_query(self_: *const ITimingCache, key: *const TimingCacheKey) -> TimingCacheValue
        = method!("C", record, 1, [(8, [6, 5])]);

    /// Calls the method `update` of [`ITimingCache`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_timing_cache.html).
    pub fn ITimingCache_update(self_: *mut ITimingCache, key: *const TimingCacheKey, value: *const TimingCacheValue) -> bool
        = method!("C", scalar, 1, [(8, [7, 6])]);

    /// Destroys the object. Null is allowed. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_timing_cache.html).
    pub fn ITimingCache_delete(self_: *mut ITimingCache)
        = delete!([0, 0]);

    /// Calls the method `getInterfaceInfo` of [`IProgressMonitor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_progress_monitor.html).
    pub fn IProgressMonitor_getInterfaceInfo(self_: *const IProgressMonitor) -> InterfaceInfo
        = method!("C", record, 0, [(0, [1, 1])]);

    /// Calls the method `phaseStart` of [`IProgressMonitor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_progress_monitor.html).
    pub fn IProgressMonitor_phaseStart(self_: *mut IProgressMonitor, phaseName: *const ::core::ffi::c_char, parentPhase: *const ::core::ffi::c_char, nbSteps: i32)
        = method!("C", scalar, 0, [(0, [4, 3])]);

    /// Calls the method `stepComplete` of [`IProgressMonitor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_progress_monitor.html).
    pub fn IProgressMonitor_stepComplete(self_: *mut IProgressMonitor, phaseName: *const ::core::ffi::c_char, step: i32) -> bool
        = method!("C", scalar, 0, [(0, [5, 4])]);

    /// Calls the method `phaseFinish` of [`IProgressMonitor`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_progress_monitor.html).
    pub fn IProgressMonitor_phaseFinish(self_: *mut IProgressMonitor, phaseName: *const ::core::ffi::c_char)
        = method!("C", scalar, 0, [(0, [6, 5])]);

    /// Destroys the object. Null is allowed. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_progress_monitor.html).
    pub fn IProgressMonitor_delete(self_: *mut IProgressMonitor)
        = delete!([2, 2]);

    /// Calls the method `setAvgTimingIterations` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setAvgTimingIterations(self_: *mut IBuilderConfig, avgTiming: i32)
        = method!("C", scalar, 0, [(0, [2, 1])]);

    /// Calls the method `getAvgTimingIterations` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getAvgTimingIterations(self_: *const IBuilderConfig) -> i32
        = method!("C", scalar, 1, [(0, [3, 2])]);

    /// Calls the method `setEngineCapability` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setEngineCapability(self_: *mut IBuilderConfig, capability: EngineCapability)
        = method!("C", scalar, 1, [(0, [4, 3])]);

    /// Calls the method `getEngineCapability` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getEngineCapability(self_: *const IBuilderConfig) -> EngineCapability
        = method!("C", scalar, 1, [(0, [5, 4])]);

    /// Calls the method `setInt8Calibrator` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IBuilderConfig_setInt8Calibrator(self_: *mut IBuilderConfig, calibrator: *mut IInt8Calibrator)
        = method!("C", scalar, 1, [(0, [6, 5])]);

    /// Calls the method `getInt8Calibrator` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IBuilderConfig_getInt8Calibrator(self_: *const IBuilderConfig) -> *mut IInt8Calibrator
        = method!("C", scalar, 1, [(0, [7, 6])]);

    /// Calls the method `setFlags` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setFlags(self_: *mut IBuilderConfig, builderFlags: BuilderFlags)
        = method!("C", scalar, 1, [(0, [8, 7])]);

    /// Calls the method `getFlags` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getFlags(self_: *const IBuilderConfig) -> BuilderFlags
        = method!("C", scalar, 1, [(0, [9, 8])]);

    /// Calls the method `clearFlag` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_clearFlag(self_: *mut IBuilderConfig, builderFlag: BuilderFlag)
        = method!("C", scalar, 1, [(0, [10, 9])]);

    /// Calls the method `setFlag` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setFlag(self_: *mut IBuilderConfig, builderFlag: BuilderFlag)
        = method!("C", scalar, 1, [(0, [11, 10])]);

    /// Calls the method `getFlag` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getFlag(self_: *const IBuilderConfig, builderFlag: BuilderFlag) -> bool
        = method!("C", scalar, 1, [(0, [12, 11])]);

    /// Calls the method `setDeviceType` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setDeviceType(self_: *mut IBuilderConfig, layer: *const ILayer, deviceType: DeviceType)
        = method!("C", scalar, 1, [(0, [13, 12])]);

    /// Calls the method `getDeviceType` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getDeviceType(self_: *const IBuilderConfig, layer: *const ILayer) -> DeviceType
        = method!("C", scalar, 1, [(0, [14, 13])]);

    /// Calls the method `isDeviceTypeSet` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_isDeviceTypeSet(self_: *const IBuilderConfig, layer: *const ILayer) -> bool
        = method!("C", scalar, 1, [(0, [15, 14])]);

    /// Calls the method `resetDeviceType` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_resetDeviceType(self_: *mut IBuilderConfig, layer: *const ILayer)
        = method!("C", scalar, 1, [(0, [16, 15])]);

    /// Calls the method `canRunOnDLA` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_canRunOnDLA(self_: *const IBuilderConfig, layer: *const ILayer) -> bool
        = method!("C", scalar, 1, [(0, [17, 16])]);

    /// Calls the method `setDLACore` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setDLACore(self_: *mut IBuilderConfig, dlaCore: i32)
        = method!("C", scalar, 1, [(0, [18, 17])]);

    /// Calls the method `getDLACore` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getDLACore(self_: *const IBuilderConfig) -> i32
        = method!("C", scalar, 1, [(0, [19, 18])]);

    /// Calls the method `setDefaultDeviceType` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setDefaultDeviceType(self_: *mut IBuilderConfig, deviceType: DeviceType)
        = method!("C", scalar, 1, [(0, [20, 19])]);

    /// Calls the method `getDefaultDeviceType` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getDefaultDeviceType(self_: *const IBuilderConfig) -> DeviceType
        = method!("C", scalar, 1, [(0, [21, 20])]);

    /// Calls the method `reset` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_reset(self_: *mut IBuilderConfig)
        = method!("C", scalar, 1, [(0, [22, 21])]);

    /// Calls the method `setProfileStream` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setProfileStream(self_: *mut IBuilderConfig, stream: cudaStream_t)
        = method!("C", scalar, 1, [(0, [23, 22])]);

    /// Calls the method `getProfileStream` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getProfileStream(self_: *const IBuilderConfig) -> cudaStream_t
        = method!("C", scalar, 1, [(0, [24, 23])]);

    /// Calls the method `addOptimizationProfile` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_addOptimizationProfile(self_: *mut IBuilderConfig, profile: *const IOptimizationProfile) -> i32
        = method!("C", scalar, 1, [(0, [25, 24])]);

    /// Calls the method `getNbOptimizationProfiles` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getNbOptimizationProfiles(self_: *const IBuilderConfig) -> i32
        = method!("C", scalar, 1, [(0, [26, 25])]);

    /// Calls the method `setProfilingVerbosity` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setProfilingVerbosity(self_: *mut IBuilderConfig, verbosity: ProfilingVerbosity)
        = method!("C", scalar, 1, [(0, [27, 26])]);

    /// Calls the method `getProfilingVerbosity` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getProfilingVerbosity(self_: *const IBuilderConfig) -> ProfilingVerbosity
        = method!("C", scalar, 1, [(0, [28, 27])]);

    /// Calls the method `setAlgorithmSelector` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IBuilderConfig_setAlgorithmSelector(self_: *mut IBuilderConfig, selector: *mut IAlgorithmSelector)
        = method!("C", scalar, 1, [(0, [29, 28])]);

    /// Calls the method `getAlgorithmSelector` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IBuilderConfig_getAlgorithmSelector(self_: *const IBuilderConfig) -> *mut IAlgorithmSelector
        = method!("C", scalar, 1, [(0, [30, 29])]);

    /// Calls the method `setCalibrationProfile` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IBuilderConfig_setCalibrationProfile(self_: *mut IBuilderConfig, profile: *const IOptimizationProfile) -> bool
        = method!("C", scalar, 1, [(0, [31, 30])]);

    /// Calls the method `getCalibrationProfile` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IBuilderConfig_getCalibrationProfile(self_: *mut IBuilderConfig) -> *const IOptimizationProfile
        = method!("C", scalar, 1, [(0, [32, 31])]);

    /// Calls the method `setQuantizationFlags` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IBuilderConfig_setQuantizationFlags(self_: *mut IBuilderConfig, flags: QuantizationFlags)
        = method!("C", scalar, 1, [(0, [33, 32])]);

    /// Calls the method `getQuantizationFlags` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IBuilderConfig_getQuantizationFlags(self_: *const IBuilderConfig) -> QuantizationFlags
        = method!("C", scalar, 1, [(0, [34, 33])]);

    /// Calls the method `clearQuantizationFlag` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IBuilderConfig_clearQuantizationFlag(self_: *mut IBuilderConfig, flag: QuantizationFlag)
        = method!("C", scalar, 1, [(0, [35, 34])]);

    /// Calls the method `setQuantizationFlag` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IBuilderConfig_setQuantizationFlag(self_: *mut IBuilderConfig, flag: QuantizationFlag)
        = method!("C", scalar, 1, [(0, [36, 35])]);

    /// Calls the method `getQuantizationFlag` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IBuilderConfig_getQuantizationFlag(self_: *const IBuilderConfig, flag: QuantizationFlag) -> bool
        = method!("C", scalar, 1, [(0, [37, 36])]);

    /// Calls the method `setTacticSources` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setTacticSources(self_: *mut IBuilderConfig, tacticSources: TacticSources) -> bool
        = method!("C", scalar, 1, [(0, [38, 37])]);

    /// Calls the method `getTacticSources` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getTacticSources(self_: *const IBuilderConfig) -> TacticSources
        = method!("C", scalar, 1, [(0, [39, 38])]);

    /// Calls the method `createTimingCache` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_createTimingCache(self_: *const IBuilderConfig, blob: *const ::core::ffi::c_void, size: usize) -> *mut ITimingCache
        = method!("C", scalar, 1, [(0, [40, 39])]);

    /// Calls the method `setTimingCache` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setTimingCache(self_: *mut IBuilderConfig, cache: *const ITimingCache, ignoreMismatch: bool) -> bool
        = method!("C", scalar, 1, [(0, [41, 40])]);

    /// Calls the method `getTimingCache` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getTimingCache(self_: *const IBuilderConfig) -> *const ITimingCache
        = method!("C", scalar, 1, [(0, [42, 41])]);

    /// Calls the method `setMemoryPoolLimit` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setMemoryPoolLimit(self_: *mut IBuilderConfig, pool: MemoryPoolType, poolSize: usize)
        = method!("C", scalar, 1, [(0, [43, 42])]);

    /// Calls the method `getMemoryPoolLimit` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getMemoryPoolLimit(self_: *const IBuilderConfig, pool: MemoryPoolType) -> usize
        = method!("C", scalar, 1, [(0, [44, 43])]);

    /// Calls the method `setPreviewFeature` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setPreviewFeature(self_: *mut IBuilderConfig, feature: PreviewFeature, enable: bool)
        = method!("C", scalar, 1, [(0, [45, 44])]);

    /// Calls the method `getPreviewFeature` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getPreviewFeature(self_: *const IBuilderConfig, feature: PreviewFeature) -> bool
        = method!("C", scalar, 1, [(0, [46, 45])]);

    /// Calls the method `setBuilderOptimizationLevel` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setBuilderOptimizationLevel(self_: *mut IBuilderConfig, level: i32)
        = method!("C", scalar, 1, [(0, [47, 46])]);

    /// Calls the method `getBuilderOptimizationLevel` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getBuilderOptimizationLevel(self_: *mut IBuilderConfig) -> i32
        = method!("C", scalar, 1, [(0, [48, 47])]);

    /// Calls the method `setHardwareCompatibilityLevel` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setHardwareCompatibilityLevel(self_: *mut IBuilderConfig, hardwareCompatibilityLevel: HardwareCompatibilityLevel)
        = method!("C", scalar, 1, [(0, [49, 48])]);

    /// Calls the method `getHardwareCompatibilityLevel` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getHardwareCompatibilityLevel(self_: *const IBuilderConfig) -> HardwareCompatibilityLevel
        = method!("C", scalar, 1, [(0, [50, 49])]);

    /// Calls the method `setPluginsToSerialize` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setPluginsToSerialize(self_: *mut IBuilderConfig, paths: *const *const ::core::ffi::c_char, nbPaths: i32)
        = method!("C", scalar, 1, [(0, [51, 50])]);

    /// Calls the method `getPluginToSerialize` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getPluginToSerialize(self_: *const IBuilderConfig, index: i32) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(0, [52, 51])]);

    /// Calls the method `getNbPluginsToSerialize` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getNbPluginsToSerialize(self_: *const IBuilderConfig) -> i32
        = method!("C", scalar, 1, [(0, [53, 52])]);

    /// Calls the method `setMaxAuxStreams` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setMaxAuxStreams(self_: *mut IBuilderConfig, nbStreams: i32)
        = method!("C", scalar, 1, [(0, [54, 53])]);

    /// Calls the method `getMaxAuxStreams` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getMaxAuxStreams(self_: *const IBuilderConfig) -> i32
        = method!("C", scalar, 1, [(0, [55, 54])]);

    /// Calls the method `setProgressMonitor` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setProgressMonitor(self_: *mut IBuilderConfig, monitor: *mut IProgressMonitor)
        = method!("C", scalar, 1, [(0, [56, 55])]);

    /// Calls the method `getProgressMonitor` of [`IBuilderConfig`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getProgressMonitor(self_: *const IBuilderConfig) -> *mut IProgressMonitor
        = method!("C", scalar, 1, [(0, [57, 56])]);

    /// Calls the method `setRuntimePlatform` of [`IBuilderConfig`]. Added in release 10.2. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setRuntimePlatform(self_: *mut IBuilderConfig, runtimePlatform: RuntimePlatform)
        = method!("C", scalar, 1, [(2, [58, 57])]);

    /// Calls the method `getRuntimePlatform` of [`IBuilderConfig`]. Added in release 10.2. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getRuntimePlatform(self_: *const IBuilderConfig) -> RuntimePlatform
        = method!("C", scalar, 1, [(2, [59, 58])]);

    /// Calls the method `setMaxNbTactics` of [`IBuilderConfig`]. Added in release 10.4. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setMaxNbTactics(self_: *mut IBuilderConfig, maxNbTactics: i32)
        = method!("C", scalar, 1, [(4, [60, 59])]);

    /// Calls the method `getMaxNbTactics` of [`IBuilderConfig`]. Added in release 10.4. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getMaxNbTactics(self_: *const IBuilderConfig) -> i32
        = method!("C", scalar, 1, [(4, [61, 60])]);

    /// Calls the method `setTilingOptimizationLevel` of [`IBuilderConfig`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setTilingOptimizationLevel(self_: *mut IBuilderConfig, level: TilingOptimizationLevel) -> bool
        = method!("C", scalar, 1, [(8, [62, 61])]);

    /// Calls the method `getTilingOptimizationLevel` of [`IBuilderConfig`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getTilingOptimizationLevel(self_: *const IBuilderConfig) -> TilingOptimizationLevel
        = method!("C", scalar, 1, [(8, [63, 62])]);

    /// Calls the method `setL2LimitForTiling` of [`IBuilderConfig`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setL2LimitForTiling(self_: *mut IBuilderConfig, size: i64) -> bool
        = method!("C", scalar, 1, [(8, [64, 63])]);

    /// Calls the method `getL2LimitForTiling` of [`IBuilderConfig`]. Added in release 10.8. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getL2LimitForTiling(self_: *const IBuilderConfig) -> i64
        = method!("C", scalar, 1, [(8, [65, 64])]);

    /// Calls the method `setRemoteAutoTuningConfig` of [`IBuilderConfig`]. Added in release 10.13. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_setRemoteAutoTuningConfig(self_: *mut IBuilderConfig, config: *const ::core::ffi::c_char) -> bool
        = method!("C", scalar, 1, [(13, [66, 65])]);

    /// Calls the method `getRemoteAutoTuningConfig` of [`IBuilderConfig`]. Added in release 10.13. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_getRemoteAutoTuningConfig(self_: *const IBuilderConfig) -> *const ::core::ffi::c_char
        = method!("C", scalar, 1, [(13, [67, 66])]);

    /// Destroys the object. Null is allowed. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder_config.html).
    pub fn IBuilderConfig_delete(self_: *mut IBuilderConfig)
        = delete!([0, 0]);

    /// Calls the method `platformHasFastFp16` of [`IBuilder`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IBuilder_platformHasFastFp16(self_: *const IBuilder) -> bool
        = method!("C", scalar, 1, [(0, [2, 1])]);

    /// Calls the method `platformHasFastInt8` of [`IBuilder`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IBuilder_platformHasFastInt8(self_: *const IBuilder) -> bool
        = method!("C", scalar, 1, [(0, [3, 2])]);

    /// Calls the method `getMaxDLABatchSize` of [`IBuilder`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    pub fn IBuilder_getMaxDLABatchSize(self_: *const IBuilder) -> i32
        = method!("C", scalar, 1, [(0, [4, 3])]);

    /// Calls the method `getNbDLACores` of [`IBuilder`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    pub fn IBuilder_getNbDLACores(self_: *const IBuilder) -> i32
        = method!("C", scalar, 1, [(0, [5, 4])]);

    /// Calls the method `setGpuAllocator` of [`IBuilder`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    pub fn IBuilder_setGpuAllocator(self_: *mut IBuilder, allocator: *mut IGpuAllocator)
        = method!("C", scalar, 1, [(0, [6, 5])]);

    /// Calls the method `createBuilderConfig` of [`IBuilder`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    pub fn IBuilder_createBuilderConfig(self_: *mut IBuilder) -> *mut IBuilderConfig
        = method!("C", scalar, 1, [(0, [7, 6])]);

    /// Calls the method `createNetworkV2` of [`IBuilder`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    pub fn IBuilder_createNetworkV2(self_: *mut IBuilder, flags: NetworkDefinitionCreationFlags) -> *mut INetworkDefinition
        = method!("C", scalar, 1, [(0, [8, 7])]);

    /// Calls the method `createOptimizationProfile` of [`IBuilder`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    pub fn IBuilder_createOptimizationProfile(self_: *mut IBuilder) -> *mut IOptimizationProfile
        = method!("C", scalar, 1, [(0, [9, 8])]);

    /// Calls the method `setErrorRecorder` of [`IBuilder`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    pub fn IBuilder_setErrorRecorder(self_: *mut IBuilder, recorder: *mut IErrorRecorder)
        = method!("C", scalar, 1, [(0, [10, 9])]);

    /// Calls the method `getErrorRecorder` of [`IBuilder`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    pub fn IBuilder_getErrorRecorder(self_: *const IBuilder) -> *mut IErrorRecorder
        = method!("C", scalar, 1, [(0, [11, 10])]);

    /// Calls the method `reset` of [`IBuilder`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    pub fn IBuilder_reset(self_: *mut IBuilder)
        = method!("C", scalar, 1, [(0, [12, 11])]);

    /// Calls the method `platformHasTf32` of [`IBuilder`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IBuilder_platformHasTf32(self_: *const IBuilder) -> bool
        = method!("C", scalar, 1, [(0, [13, 12])]);

    /// Calls the method `buildSerializedNetwork` of [`IBuilder`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    pub fn IBuilder_buildSerializedNetwork(self_: *mut IBuilder, network: *mut INetworkDefinition, config: *mut IBuilderConfig) -> *mut IHostMemory
        = method!("C", scalar, 1, [(0, [14, 13])]);

    /// Calls the method `buildSerializedNetworkToStream` of [`IBuilder`]. Added in release 10.13. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    pub fn IBuilder_buildSerializedNetworkToStream(self_: *mut IBuilder, network: *mut INetworkDefinition, config: *mut IBuilderConfig, writer: *mut IStreamWriter) -> bool
        = method!("C", scalar, 1, [(13, [21, 20])]);

    /// Calls the method `buildSerializedNetwork` of [`IBuilder`]. Added in release 10.13. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    pub fn IBuilder_buildSerializedNetwork_kernelText(self_: *mut IBuilder, network: *mut INetworkDefinition, config: *mut IBuilderConfig, kernelText: *mut *mut IHostMemory) -> *mut IHostMemory
        = method!("C", scalar, 1, [(13, [22, 21])]);

    /// Calls the method `buildEngineWithConfig` of [`IBuilder`]. Added in release 10.6. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    pub fn IBuilder_buildEngineWithConfig(self_: *mut IBuilder, network: *mut INetworkDefinition, config: *mut IBuilderConfig) -> *mut ICudaEngine
        = method!("C", scalar, 1, [(6, [20, 19])]);

    /// Calls the method `isNetworkSupported` of [`IBuilder`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    pub fn IBuilder_isNetworkSupported(self_: *const IBuilder, network: *const INetworkDefinition, config: *const IBuilderConfig) -> bool
        = method!("C", scalar, 1, [(0, [15, 14])]);

    /// Calls the method `getLogger` of [`IBuilder`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    pub fn IBuilder_getLogger(self_: *const IBuilder) -> *mut ILogger
        = method!("C", scalar, 1, [(0, [16, 15])]);

    /// Calls the method `setMaxThreads` of [`IBuilder`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    pub fn IBuilder_setMaxThreads(self_: *mut IBuilder, maxThreads: i32) -> bool
        = method!("C", scalar, 1, [(0, [17, 16])]);

    /// Calls the method `getMaxThreads` of [`IBuilder`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    pub fn IBuilder_getMaxThreads(self_: *const IBuilder) -> i32
        = method!("C", scalar, 1, [(0, [18, 17])]);

    /// Calls the method `getPluginRegistry` of [`IBuilder`]. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    pub fn IBuilder_getPluginRegistry(self_: *mut IBuilder) -> *mut IPluginRegistry
        = method!("C", scalar, 1, [(0, [19, 18])]);

    /// Destroys the object. Null is allowed. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_builder.html).
    pub fn IBuilder_delete(self_: *mut IBuilder)
        = delete!([0, 0]);

    /// Calls the method `code` of [`IParserError`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_error.html).
    pub fn IParserError_code(self_: *const IParserError) -> nvonnxparser_ErrorCode
        = method!("C-unwind", scalar, 0, [(0, [0, 0])]);

    /// Calls the method `desc` of [`IParserError`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_error.html).
    pub fn IParserError_desc(self_: *const IParserError) -> *const ::core::ffi::c_char
        = method!("C-unwind", scalar, 0, [(0, [1, 1])]);

    /// Calls the method `file` of [`IParserError`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_error.html).
    pub fn IParserError_file(self_: *const IParserError) -> *const ::core::ffi::c_char
        = method!("C-unwind", scalar, 0, [(0, [2, 2])]);

    /// Calls the method `line` of [`IParserError`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_error.html).
    pub fn IParserError_line(self_: *const IParserError) -> ::core::ffi::c_int
        = method!("C-unwind", scalar, 0, [(0, [3, 3])]);

    /// Calls the method `func` of [`IParserError`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_error.html).
    pub fn IParserError_func(self_: *const IParserError) -> *const ::core::ffi::c_char
        = method!("C-unwind", scalar, 0, [(0, [4, 4])]);

    /// Calls the method `node` of [`IParserError`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_error.html).
    pub fn IParserError_node(self_: *const IParserError) -> ::core::ffi::c_int
        = method!("C-unwind", scalar, 0, [(0, [5, 5])]);

    /// Calls the method `nodeName` of [`IParserError`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_error.html).
    pub fn IParserError_nodeName(self_: *const IParserError) -> *const ::core::ffi::c_char
        = method!("C-unwind", scalar, 0, [(0, [6, 6])]);

    /// Calls the method `nodeOperator` of [`IParserError`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_error.html).
    pub fn IParserError_nodeOperator(self_: *const IParserError) -> *const ::core::ffi::c_char
        = method!("C-unwind", scalar, 0, [(0, [7, 7])]);

    /// Calls the method `localFunctionStack` of [`IParserError`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_error.html).
    pub fn IParserError_localFunctionStack(self_: *const IParserError) -> *const *const ::core::ffi::c_char
        = method!("C-unwind", scalar, 0, [(0, [8, 8])]);

    /// Calls the method `localFunctionStackSize` of [`IParserError`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_error.html).
    pub fn IParserError_localFunctionStackSize(self_: *const IParserError) -> i32
        = method!("C-unwind", scalar, 0, [(0, [9, 9])]);

    /// Calls the method `parse` of [`IParser`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_parse(self_: *mut IParser, serialized_onnx_model: *const ::core::ffi::c_void, serialized_onnx_model_size: usize, model_path: *const ::core::ffi::c_char) -> bool
        = method!("C-unwind", scalar, 0, [(0, [0, 0])]);

    /// Calls the method `parseFromFile` of [`IParser`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_parseFromFile(self_: *mut IParser, onnxModelFile: *const ::core::ffi::c_char, verbosity: ::core::ffi::c_int) -> bool
        = method!("C-unwind", scalar, 0, [(0, [1, 1])]);

    /// Calls the method `parseWithWeightDescriptors` of [`IParser`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn IParser_parseWithWeightDescriptors(self_: *mut IParser, serialized_onnx_model: *const ::core::ffi::c_void, serialized_onnx_model_size: usize) -> bool
        = method!("C-unwind", scalar, 0, [(0, [3, 3])]);

    /// Calls the method `supportsOperator` of [`IParser`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_supportsOperator(self_: *const IParser, op_name: *const ::core::ffi::c_char) -> bool
        = method!("C-unwind", scalar, 0, [(0, [4, 4])]);

    /// Calls the method `getNbErrors` of [`IParser`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_getNbErrors(self_: *const IParser) -> ::core::ffi::c_int
        = method!("C-unwind", scalar, 0, [(0, [5, 5])]);

    /// Calls the method `getError` of [`IParser`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_getError(self_: *const IParser, index: ::core::ffi::c_int) -> *const IParserError
        = method!("C-unwind", scalar, 0, [(0, [6, 6])]);

    /// Calls the method `clearErrors` of [`IParser`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_clearErrors(self_: *mut IParser)
        = method!("C-unwind", scalar, 0, [(0, [7, 7])]);

    /// Calls the method `getUsedVCPluginLibraries` of [`IParser`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_getUsedVCPluginLibraries(self_: *const IParser, nbPluginLibs: *mut i64) -> *const *const ::core::ffi::c_char
        = method!("C-unwind", scalar, 0, [(0, [10, 9])]);

    /// Calls the method `setFlags` of [`IParser`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_setFlags(self_: *mut IParser, onnxParserFlags: OnnxParserFlags)
        = method!("C-unwind", scalar, 0, [(0, [11, 10])]);

    /// Calls the method `getFlags` of [`IParser`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_getFlags(self_: *const IParser) -> OnnxParserFlags
        = method!("C-unwind", scalar, 0, [(0, [12, 11])]);

    /// Calls the method `clearFlag` of [`IParser`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_clearFlag(self_: *mut IParser, onnxParserFlag: OnnxParserFlag)
        = method!("C-unwind", scalar, 0, [(0, [13, 12])]);

    /// Calls the method `setFlag` of [`IParser`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_setFlag(self_: *mut IParser, onnxParserFlag: OnnxParserFlag)
        = method!("C-unwind", scalar, 0, [(0, [14, 13])]);

    /// Calls the method `getFlag` of [`IParser`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_getFlag(self_: *const IParser, onnxParserFlag: OnnxParserFlag) -> bool
        = method!("C-unwind", scalar, 0, [(0, [15, 14])]);

    /// Calls the method `getLayerOutputTensor` of [`IParser`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_getLayerOutputTensor(self_: *mut IParser, name: *const ::core::ffi::c_char, i: i64) -> *const ITensor
        = method!("C-unwind", scalar, 0, [(0, [16, 15])]);

    /// Calls the method `supportsModelV2` of [`IParser`]. Added in release 10.1. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_supportsModelV2(self_: *mut IParser, serializedOnnxModel: *const ::core::ffi::c_void, serializedOnnxModelSize: usize, modelPath: *const ::core::ffi::c_char) -> bool
        = method!("C-unwind", scalar, 0, [(1, [17, 16])]);

    /// Calls the method `getNbSubgraphs` of [`IParser`]. Added in release 10.1. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_getNbSubgraphs(self_: *mut IParser) -> i64
        = method!("C-unwind", scalar, 0, [(1, [18, 17])]);

    /// Calls the method `isSubgraphSupported` of [`IParser`]. Added in release 10.1. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_isSubgraphSupported(self_: *mut IParser, index: i64) -> bool
        = method!("C-unwind", scalar, 0, [(1, [19, 18])]);

    /// Calls the method `getSubgraphNodes` of [`IParser`]. Added in release 10.1. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_getSubgraphNodes(self_: *mut IParser, index: i64, subgraphLength: *mut i64) -> *mut i64
        = method!("C-unwind", scalar, 0, [(1, [20, 19])]);

    /// Calls the method `loadModelProto` of [`IParser`]. Added in release 10.14. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_loadModelProto(self_: *mut IParser, serializedOnnxModel: *const ::core::ffi::c_void, serializedOnnxModelSize: usize, modelPath: *const ::core::ffi::c_char) -> bool
        = method!("C-unwind", scalar, 0, [(14, [21, 20])]);

    /// Calls the method `loadInitializer` of [`IParser`]. Added in release 10.14. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_loadInitializer(self_: *mut IParser, name: *const ::core::ffi::c_char, data: *const ::core::ffi::c_void, size: usize) -> bool
        = method!("C-unwind", scalar, 0, [(14, [22, 21])]);

    /// Calls the method `parseModelProto` of [`IParser`]. Added in release 10.14. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_parseModelProto(self_: *mut IParser) -> bool
        = method!("C-unwind", scalar, 0, [(14, [23, 22])]);

    /// Calls the method `setBuilderConfig` of [`IParser`]. Added in release 10.15. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_setBuilderConfig(self_: *mut IParser, builderConfig: *const IBuilderConfig) -> bool
        = method!("C-unwind", scalar, 0, [(15, [24, 23])]);

    /// Destroys the object. Null is allowed. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser.html).
    pub fn IParser_delete(self_: *mut IParser)
        = delete!([8, 8]);

    /// Calls the method `refitFromBytes` of [`IParserRefitter`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_refitter.html).
    pub fn IParserRefitter_refitFromBytes(self_: *mut IParserRefitter, serializedOnnxModel: *const ::core::ffi::c_void, serializedOnnxModelSize: usize, modelPath: *const ::core::ffi::c_char) -> bool
        = method!("C-unwind", scalar, 0, [(0, [0, 0])]);

    /// Calls the method `refitFromFile` of [`IParserRefitter`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_refitter.html).
    pub fn IParserRefitter_refitFromFile(self_: *mut IParserRefitter, onnxModelFile: *const ::core::ffi::c_char) -> bool
        = method!("C-unwind", scalar, 0, [(0, [1, 1])]);

    /// Calls the method `getNbErrors` of [`IParserRefitter`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_refitter.html).
    pub fn IParserRefitter_getNbErrors(self_: *const IParserRefitter) -> i32
        = method!("C-unwind", scalar, 0, [(0, [2, 2])]);

    /// Calls the method `getError` of [`IParserRefitter`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_refitter.html).
    pub fn IParserRefitter_getError(self_: *const IParserRefitter, index: i32) -> *const IParserError
        = method!("C-unwind", scalar, 0, [(0, [3, 3])]);

    /// Calls the method `clearErrors` of [`IParserRefitter`]. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_refitter.html).
    pub fn IParserRefitter_clearErrors(self_: *mut IParserRefitter)
        = method!("C-unwind", scalar, 0, [(0, [4, 4])]);

    /// Calls the method `loadModelProto` of [`IParserRefitter`]. Added in release 10.14. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_refitter.html).
    pub fn IParserRefitter_loadModelProto(self_: *mut IParserRefitter, serializedOnnxModel: *const ::core::ffi::c_void, serializedOnnxModelSize: usize, modelPath: *const ::core::ffi::c_char) -> bool
        = method!("C-unwind", scalar, 0, [(14, [7, 6])]);

    /// Calls the method `loadInitializer` of [`IParserRefitter`]. Added in release 10.14. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_refitter.html).
    pub fn IParserRefitter_loadInitializer(self_: *mut IParserRefitter, name: *const ::core::ffi::c_char, data: *const ::core::ffi::c_void, size: usize) -> bool
        = method!("C-unwind", scalar, 0, [(14, [8, 7])]);

    /// Calls the method `refitModelProto` of [`IParserRefitter`]. Added in release 10.14. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_refitter.html).
    pub fn IParserRefitter_refitModelProto(self_: *mut IParserRefitter) -> bool
        = method!("C-unwind", scalar, 0, [(14, [9, 8])]);

    /// Destroys the object. Null is allowed. Declared in `NvOnnxParser.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_parser_refitter.html).
    pub fn IParserRefitter_delete(self_: *mut IParserRefitter)
        = delete!([5, 5]);

    /// Calls the method `setModelDtype` of [`IOnnxConfig`]. Declared in `NvOnnxConfig.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_onnx_config.html).
    pub fn IOnnxConfig_setModelDtype(self_: *mut IOnnxConfig, arg0: DataType)
        = method!("C-unwind", scalar, 0, [(0, [2, 1])]);

    /// Calls the method `getModelDtype` of [`IOnnxConfig`]. Declared in `NvOnnxConfig.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_onnx_config.html).
    pub fn IOnnxConfig_getModelDtype(self_: *const IOnnxConfig) -> DataType
        = method!("C-unwind", scalar, 0, [(0, [3, 2])]);

    /// Calls the method `getModelFileName` of [`IOnnxConfig`]. Declared in `NvOnnxConfig.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_onnx_config.html).
    pub fn IOnnxConfig_getModelFileName(self_: *const IOnnxConfig) -> *const ::core::ffi::c_char
        = method!("C-unwind", scalar, 0, [(0, [4, 3])]);

    /// Calls the method `setModelFileName` of [`IOnnxConfig`]. Declared in `NvOnnxConfig.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_onnx_config.html).
    pub fn IOnnxConfig_setModelFileName(self_: *mut IOnnxConfig, onnxFilename: *const ::core::ffi::c_char)
        = method!("C-unwind", scalar, 0, [(0, [5, 4])]);

    /// Calls the method `getVerbosityLevel` of [`IOnnxConfig`]. Declared in `NvOnnxConfig.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_onnx_config.html).
    pub fn IOnnxConfig_getVerbosityLevel(self_: *const IOnnxConfig) -> IOnnxConfig_Verbosity
        = method!("C-unwind", scalar, 0, [(0, [6, 5])]);

    /// Calls the method `addVerbosity` of [`IOnnxConfig`]. Declared in `NvOnnxConfig.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_onnx_config.html).
    pub fn IOnnxConfig_addVerbosity(self_: *mut IOnnxConfig)
        = method!("C-unwind", scalar, 0, [(0, [7, 6])]);

    /// Calls the method `reduceVerbosity` of [`IOnnxConfig`]. Declared in `NvOnnxConfig.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_onnx_config.html).
    pub fn IOnnxConfig_reduceVerbosity(self_: *mut IOnnxConfig)
        = method!("C-unwind", scalar, 0, [(0, [8, 7])]);

    /// Calls the method `setVerbosityLevel` of [`IOnnxConfig`]. Declared in `NvOnnxConfig.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_onnx_config.html).
    pub fn IOnnxConfig_setVerbosityLevel(self_: *mut IOnnxConfig, arg0: IOnnxConfig_Verbosity)
        = method!("C-unwind", scalar, 0, [(0, [9, 8])]);

    /// Calls the method `getTextFileName` of [`IOnnxConfig`]. Declared in `NvOnnxConfig.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_onnx_config.html).
    pub fn IOnnxConfig_getTextFileName(self_: *const IOnnxConfig) -> *const ::core::ffi::c_char
        = method!("C-unwind", scalar, 0, [(0, [10, 9])]);

    /// Calls the method `setTextFileName` of [`IOnnxConfig`]. Declared in `NvOnnxConfig.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_onnx_config.html).
    pub fn IOnnxConfig_setTextFileName(self_: *mut IOnnxConfig, textFileName: *const ::core::ffi::c_char)
        = method!("C-unwind", scalar, 0, [(0, [11, 10])]);

    /// Calls the method `getFullTextFileName` of [`IOnnxConfig`]. Declared in `NvOnnxConfig.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_onnx_config.html).
    pub fn IOnnxConfig_getFullTextFileName(self_: *const IOnnxConfig) -> *const ::core::ffi::c_char
        = method!("C-unwind", scalar, 0, [(0, [12, 11])]);

    /// Calls the method `setFullTextFileName` of [`IOnnxConfig`]. Declared in `NvOnnxConfig.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_onnx_config.html).
    pub fn IOnnxConfig_setFullTextFileName(self_: *mut IOnnxConfig, fullTextFileName: *const ::core::ffi::c_char)
        = method!("C-unwind", scalar, 0, [(0, [13, 12])]);

    /// Calls the method `getPrintLayerInfo` of [`IOnnxConfig`]. Declared in `NvOnnxConfig.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_onnx_config.html).
    pub fn IOnnxConfig_getPrintLayerInfo(self_: *const IOnnxConfig) -> bool
        = method!("C-unwind", scalar, 0, [(0, [14, 13])]);

    /// Calls the method `setPrintLayerInfo` of [`IOnnxConfig`]. Declared in `NvOnnxConfig.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_onnx_config.html).
    pub fn IOnnxConfig_setPrintLayerInfo(self_: *mut IOnnxConfig, arg0: bool)
        = method!("C-unwind", scalar, 0, [(0, [15, 14])]);

    /// Destroys the object. Null is allowed. Declared in `NvOnnxConfig.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_onnx_config.html).
    pub fn IOnnxConfig_delete(self_: *mut IOnnxConfig)
        = delete!([0, 0]);

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntimeBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_error_recorder.html).
    pub fn IErrorRecorder_as_IVersionedInterface(self_: *mut IErrorRecorder) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferPluginBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_capability.html).
    pub fn IPluginCapability_as_IVersionedInterface(self_: *mut IPluginCapability) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferPluginBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_resource.html).
    pub fn IPluginResource_as_IVersionedInterface(self_: *mut IPluginResource) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferPluginBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator_interface.html).
    pub fn IPluginCreatorInterface_as_IVersionedInterface(self_: *mut IPluginCreatorInterface) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferPluginBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3.html).
    pub fn IPluginV3_as_IVersionedInterface(self_: *mut IPluginV3) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_ext.html).
    pub fn IPluginV2Ext_as_IPluginV2(self_: *mut IPluginV2Ext) -> *mut IPluginV2
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_i_o_ext.html).
    pub fn IPluginV2IOExt_as_IPluginV2Ext(self_: *mut IPluginV2IOExt) -> *mut IPluginV2Ext
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_i_o_ext.html).
    pub fn IPluginV2IOExt_as_IPluginV2(self_: *mut IPluginV2IOExt) -> *mut IPluginV2
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator.html).
    pub fn IPluginCreator_as_IPluginCreatorInterface(self_: *mut IPluginCreator) -> *mut IPluginCreatorInterface
        = upcast!();

    /// Casts the object to [`IPluginCreator`], or returns null if it is null or of another class. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator.html).
    pub fn IPluginCreatorInterface_as_IPluginCreator(self_: *mut IPluginCreatorInterface) -> *mut IPluginCreator
        = interface!(c"PLUGIN CREATOR_V1", 1);

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator.html).
    pub fn IPluginCreator_as_IVersionedInterface(self_: *mut IPluginCreator) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_dynamic_ext.html).
    pub fn IPluginV2DynamicExt_as_IPluginV2Ext(self_: *mut IPluginV2DynamicExt) -> *mut IPluginV2Ext
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_dynamic_ext.html).
    pub fn IPluginV2DynamicExt_as_IPluginV2(self_: *mut IPluginV2DynamicExt) -> *mut IPluginV2
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_stream_reader.html).
    pub fn IStreamReader_as_IVersionedInterface(self_: *mut IStreamReader) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_stream_writer.html).
    pub fn IStreamWriter_as_IVersionedInterface(self_: *mut IStreamWriter) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_stream_reader_v2.html).
    pub fn IStreamReaderV2_as_IVersionedInterface(self_: *mut IStreamReaderV2) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_core.html).
    pub fn IPluginV3OneCore_as_IPluginCapability(self_: *mut IPluginV3OneCore) -> *mut IPluginCapability
        = upcast!();

    /// Casts the object to [`IPluginV3OneCore`], or returns null if it is null or of another class. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_core.html).
    pub fn IPluginCapability_as_IPluginV3OneCore(self_: *mut IPluginCapability) -> *mut IPluginV3OneCore
        = interface!(c"PLUGIN_V3ONE_CORE", 1);

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_core.html).
    pub fn IPluginV3OneCore_as_IVersionedInterface(self_: *mut IPluginV3OneCore) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuild_as_IPluginCapability(self_: *mut IPluginV3OneBuild) -> *mut IPluginCapability
        = upcast!();

    /// Casts the object to [`IPluginV3OneBuild`], or returns null if it is null or of another class. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginCapability_as_IPluginV3OneBuild(self_: *mut IPluginCapability) -> *mut IPluginV3OneBuild
        = interface!(c"PLUGIN_V3ONE_BUILD", 1);

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuild_as_IVersionedInterface(self_: *mut IPluginV3OneBuild) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_runtime.html).
    pub fn IPluginV3OneRuntime_as_IPluginCapability(self_: *mut IPluginV3OneRuntime) -> *mut IPluginCapability
        = upcast!();

    /// Casts the object to [`IPluginV3OneRuntime`], or returns null if it is null or of another class. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_runtime.html).
    pub fn IPluginCapability_as_IPluginV3OneRuntime(self_: *mut IPluginCapability) -> *mut IPluginV3OneRuntime
        = interface!(c"PLUGIN_V3ONE_RUNTIME", 1);

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_runtime.html).
    pub fn IPluginV3OneRuntime_as_IVersionedInterface(self_: *mut IPluginV3OneRuntime) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__2__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuildV2_as_IPluginV3OneBuild(self_: *mut IPluginV3OneBuildV2) -> *mut IPluginV3OneBuild
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__2__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuildV2_as_IPluginCapability(self_: *mut IPluginV3OneBuildV2) -> *mut IPluginCapability
        = upcast!();

    /// Casts the object to [`IPluginV3OneBuildV2`], or returns null if it is null or of another class. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__2__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginCapability_as_IPluginV3OneBuildV2(self_: *mut IPluginCapability) -> *mut IPluginV3OneBuildV2
        = interface!(c"PLUGIN_V3ONE_BUILD", 2);

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__2__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuildV2_as_IVersionedInterface(self_: *mut IPluginV3OneBuildV2) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_gpu_allocator.html).
    pub fn IGpuAllocator_as_IVersionedInterface(self_: *mut IGpuAllocator) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_output_allocator.html).
    pub fn IOutputAllocator_as_IVersionedInterface(self_: *mut IOutputAllocator) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_debug_listener.html).
    pub fn IDebugListener_as_IVersionedInterface(self_: *mut IDebugListener) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_gpu_async_allocator.html).
    pub fn IGpuAsyncAllocator_as_IGpuAllocator(self_: *mut IGpuAsyncAllocator) -> *mut IGpuAllocator
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_gpu_async_allocator.html).
    pub fn IGpuAsyncAllocator_as_IVersionedInterface(self_: *mut IGpuAsyncAllocator) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator_v3_one.html).
    pub fn IPluginCreatorV3One_as_IPluginCreatorInterface(self_: *mut IPluginCreatorV3One) -> *mut IPluginCreatorInterface
        = upcast!();

    /// Casts the object to [`IPluginCreatorV3One`], or returns null if it is null or of another class. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator_v3_one.html).
    pub fn IPluginCreatorInterface_as_IPluginCreatorV3One(self_: *mut IPluginCreatorInterface) -> *mut IPluginCreatorV3One
        = interface!(c"PLUGIN CREATOR_V3ONE", 1);

    /// Casts the object to its base class. Null gives null. Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator_v3_one.html).
    pub fn IPluginCreatorV3One_as_IVersionedInterface(self_: *mut IPluginCreatorV3One) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn IConvolutionLayer_as_ILayer(self_: *mut IConvolutionLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IConvolutionLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_convolution_layer.html).
    pub fn ILayer_as_IConvolutionLayer(self_: *mut ILayer) -> *mut IConvolutionLayer
        = layer!(kCONVOLUTION);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_activation_layer.html).
    pub fn IActivationLayer_as_ILayer(self_: *mut IActivationLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IActivationLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_activation_layer.html).
    pub fn ILayer_as_IActivationLayer(self_: *mut ILayer) -> *mut IActivationLayer
        = layer!(kACTIVATION);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
    pub fn IPoolingLayer_as_ILayer(self_: *mut IPoolingLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IPoolingLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_pooling_layer.html).
    pub fn ILayer_as_IPoolingLayer(self_: *mut ILayer) -> *mut IPoolingLayer
        = layer!(kPOOLING);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_l_r_n_layer.html).
    pub fn ILRNLayer_as_ILayer(self_: *mut ILRNLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`ILRNLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_l_r_n_layer.html).
    pub fn ILayer_as_ILRNLayer(self_: *mut ILayer) -> *mut ILRNLayer
        = layer!(kLRN);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_scale_layer.html).
    pub fn IScaleLayer_as_ILayer(self_: *mut IScaleLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IScaleLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_scale_layer.html).
    pub fn ILayer_as_IScaleLayer(self_: *mut ILayer) -> *mut IScaleLayer
        = layer!(kSCALE);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_soft_max_layer.html).
    pub fn ISoftMaxLayer_as_ILayer(self_: *mut ISoftMaxLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`ISoftMaxLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_soft_max_layer.html).
    pub fn ILayer_as_ISoftMaxLayer(self_: *mut ILayer) -> *mut ISoftMaxLayer
        = layer!(kSOFTMAX);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_concatenation_layer.html).
    pub fn IConcatenationLayer_as_ILayer(self_: *mut IConcatenationLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IConcatenationLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_concatenation_layer.html).
    pub fn ILayer_as_IConcatenationLayer(self_: *mut ILayer) -> *mut IConcatenationLayer
        = layer!(kCONCATENATION);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn IDeconvolutionLayer_as_ILayer(self_: *mut IDeconvolutionLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IDeconvolutionLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_deconvolution_layer.html).
    pub fn ILayer_as_IDeconvolutionLayer(self_: *mut ILayer) -> *mut IDeconvolutionLayer
        = layer!(kDECONVOLUTION);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_element_wise_layer.html).
    pub fn IElementWiseLayer_as_ILayer(self_: *mut IElementWiseLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IElementWiseLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_element_wise_layer.html).
    pub fn ILayer_as_IElementWiseLayer(self_: *mut ILayer) -> *mut IElementWiseLayer
        = layer!(kELEMENTWISE);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_gather_layer.html).
    pub fn IGatherLayer_as_ILayer(self_: *mut IGatherLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IGatherLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_gather_layer.html).
    pub fn ILayer_as_IGatherLayer(self_: *mut ILayer) -> *mut IGatherLayer
        = layer!(kGATHER);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_layer.html).
    pub fn IPluginV2Layer_as_ILayer(self_: *mut IPluginV2Layer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IPluginV2Layer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_layer.html).
    pub fn ILayer_as_IPluginV2Layer(self_: *mut ILayer) -> *mut IPluginV2Layer
        = layer!(kPLUGIN_V2);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v3_layer.html).
    pub fn IPluginV3Layer_as_ILayer(self_: *mut IPluginV3Layer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IPluginV3Layer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v3_layer.html).
    pub fn ILayer_as_IPluginV3Layer(self_: *mut ILayer) -> *mut IPluginV3Layer
        = layer!(kPLUGIN_V3);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_unary_layer.html).
    pub fn IUnaryLayer_as_ILayer(self_: *mut IUnaryLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IUnaryLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_unary_layer.html).
    pub fn ILayer_as_IUnaryLayer(self_: *mut ILayer) -> *mut IUnaryLayer
        = layer!(kUNARY);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_reduce_layer.html).
    pub fn IReduceLayer_as_ILayer(self_: *mut IReduceLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IReduceLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_reduce_layer.html).
    pub fn ILayer_as_IReduceLayer(self_: *mut ILayer) -> *mut IReduceLayer
        = layer!(kREDUCE);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_padding_layer.html).
    pub fn IPaddingLayer_as_ILayer(self_: *mut IPaddingLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IPaddingLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_padding_layer.html).
    pub fn ILayer_as_IPaddingLayer(self_: *mut ILayer) -> *mut IPaddingLayer
        = layer!(kPADDING);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_shuffle_layer.html).
    pub fn IShuffleLayer_as_ILayer(self_: *mut IShuffleLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IShuffleLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_shuffle_layer.html).
    pub fn ILayer_as_IShuffleLayer(self_: *mut ILayer) -> *mut IShuffleLayer
        = layer!(kSHUFFLE);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_slice_layer.html).
    pub fn ISliceLayer_as_ILayer(self_: *mut ISliceLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`ISliceLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_slice_layer.html).
    pub fn ILayer_as_ISliceLayer(self_: *mut ILayer) -> *mut ISliceLayer
        = layer!(kSLICE);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_shape_layer.html).
    pub fn IShapeLayer_as_ILayer(self_: *mut IShapeLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IShapeLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_shape_layer.html).
    pub fn ILayer_as_IShapeLayer(self_: *mut ILayer) -> *mut IShapeLayer
        = layer!(kSHAPE);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_top_k_layer.html).
    pub fn ITopKLayer_as_ILayer(self_: *mut ITopKLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`ITopKLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_top_k_layer.html).
    pub fn ILayer_as_ITopKLayer(self_: *mut ILayer) -> *mut ITopKLayer
        = layer!(kTOPK);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_matrix_multiply_layer.html).
    pub fn IMatrixMultiplyLayer_as_ILayer(self_: *mut IMatrixMultiplyLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IMatrixMultiplyLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_matrix_multiply_layer.html).
    pub fn ILayer_as_IMatrixMultiplyLayer(self_: *mut ILayer) -> *mut IMatrixMultiplyLayer
        = layer!(kMATRIX_MULTIPLY);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_non_zero_layer.html).
    pub fn INonZeroLayer_as_ILayer(self_: *mut INonZeroLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`INonZeroLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_non_zero_layer.html).
    pub fn ILayer_as_INonZeroLayer(self_: *mut ILayer) -> *mut INonZeroLayer
        = layer!(kNON_ZERO);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_ragged_soft_max_layer.html).
    pub fn IRaggedSoftMaxLayer_as_ILayer(self_: *mut IRaggedSoftMaxLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IRaggedSoftMaxLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_ragged_soft_max_layer.html).
    pub fn ILayer_as_IRaggedSoftMaxLayer(self_: *mut ILayer) -> *mut IRaggedSoftMaxLayer
        = layer!(kRAGGED_SOFTMAX);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_identity_layer.html).
    pub fn IIdentityLayer_as_ILayer(self_: *mut IIdentityLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IIdentityLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_identity_layer.html).
    pub fn ILayer_as_IIdentityLayer(self_: *mut ILayer) -> *mut IIdentityLayer
        = layer!(kIDENTITY);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cast_layer.html).
    pub fn ICastLayer_as_ILayer(self_: *mut ICastLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`ICastLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cast_layer.html).
    pub fn ILayer_as_ICastLayer(self_: *mut ILayer) -> *mut ICastLayer
        = layer!(kCAST);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_constant_layer.html).
    pub fn IConstantLayer_as_ILayer(self_: *mut IConstantLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IConstantLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_constant_layer.html).
    pub fn ILayer_as_IConstantLayer(self_: *mut ILayer) -> *mut IConstantLayer
        = layer!(kCONSTANT);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_parametric_re_l_u_layer.html).
    pub fn IParametricReLULayer_as_ILayer(self_: *mut IParametricReLULayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IParametricReLULayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_parametric_re_l_u_layer.html).
    pub fn ILayer_as_IParametricReLULayer(self_: *mut ILayer) -> *mut IParametricReLULayer
        = layer!(kPARAMETRIC_RELU);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_resize_layer.html).
    pub fn IResizeLayer_as_ILayer(self_: *mut IResizeLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IResizeLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_resize_layer.html).
    pub fn ILayer_as_IResizeLayer(self_: *mut ILayer) -> *mut IResizeLayer
        = layer!(kRESIZE);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_loop_boundary_layer.html).
    pub fn ILoopBoundaryLayer_as_ILayer(self_: *mut ILoopBoundaryLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`ILoopBoundaryLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_loop_boundary_layer.html).
    pub fn ILayer_as_ILoopBoundaryLayer(self_: *mut ILayer) -> *mut ILoopBoundaryLayer
        = layer!(kRECURRENCE, kLOOP_OUTPUT, kTRIP_LIMIT, kITERATOR);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_if_conditional_boundary_layer.html).
    pub fn IIfConditionalBoundaryLayer_as_ILayer(self_: *mut IIfConditionalBoundaryLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IIfConditionalBoundaryLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_if_conditional_boundary_layer.html).
    pub fn ILayer_as_IIfConditionalBoundaryLayer(self_: *mut ILayer) -> *mut IIfConditionalBoundaryLayer
        = layer!(kCONDITION, kCONDITIONAL_OUTPUT, kCONDITIONAL_INPUT);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_condition_layer.html).
    pub fn IConditionLayer_as_IIfConditionalBoundaryLayer(self_: *mut IConditionLayer) -> *mut IIfConditionalBoundaryLayer
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_condition_layer.html).
    pub fn IConditionLayer_as_ILayer(self_: *mut IConditionLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IConditionLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_condition_layer.html).
    pub fn ILayer_as_IConditionLayer(self_: *mut ILayer) -> *mut IConditionLayer
        = layer!(kCONDITION);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_if_conditional_output_layer.html).
    pub fn IIfConditionalOutputLayer_as_IIfConditionalBoundaryLayer(self_: *mut IIfConditionalOutputLayer) -> *mut IIfConditionalBoundaryLayer
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_if_conditional_output_layer.html).
    pub fn IIfConditionalOutputLayer_as_ILayer(self_: *mut IIfConditionalOutputLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IIfConditionalOutputLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_if_conditional_output_layer.html).
    pub fn ILayer_as_IIfConditionalOutputLayer(self_: *mut ILayer) -> *mut IIfConditionalOutputLayer
        = layer!(kCONDITIONAL_OUTPUT);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_if_conditional_input_layer.html).
    pub fn IIfConditionalInputLayer_as_IIfConditionalBoundaryLayer(self_: *mut IIfConditionalInputLayer) -> *mut IIfConditionalBoundaryLayer
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_if_conditional_input_layer.html).
    pub fn IIfConditionalInputLayer_as_ILayer(self_: *mut IIfConditionalInputLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IIfConditionalInputLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_if_conditional_input_layer.html).
    pub fn ILayer_as_IIfConditionalInputLayer(self_: *mut ILayer) -> *mut IIfConditionalInputLayer
        = layer!(kCONDITIONAL_INPUT);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_recurrence_layer.html).
    pub fn IRecurrenceLayer_as_ILoopBoundaryLayer(self_: *mut IRecurrenceLayer) -> *mut ILoopBoundaryLayer
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_recurrence_layer.html).
    pub fn IRecurrenceLayer_as_ILayer(self_: *mut IRecurrenceLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IRecurrenceLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_recurrence_layer.html).
    pub fn ILayer_as_IRecurrenceLayer(self_: *mut ILayer) -> *mut IRecurrenceLayer
        = layer!(kRECURRENCE);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_loop_output_layer.html).
    pub fn ILoopOutputLayer_as_ILoopBoundaryLayer(self_: *mut ILoopOutputLayer) -> *mut ILoopBoundaryLayer
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_loop_output_layer.html).
    pub fn ILoopOutputLayer_as_ILayer(self_: *mut ILoopOutputLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`ILoopOutputLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_loop_output_layer.html).
    pub fn ILayer_as_ILoopOutputLayer(self_: *mut ILayer) -> *mut ILoopOutputLayer
        = layer!(kLOOP_OUTPUT);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_trip_limit_layer.html).
    pub fn ITripLimitLayer_as_ILoopBoundaryLayer(self_: *mut ITripLimitLayer) -> *mut ILoopBoundaryLayer
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_trip_limit_layer.html).
    pub fn ITripLimitLayer_as_ILayer(self_: *mut ITripLimitLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`ITripLimitLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_trip_limit_layer.html).
    pub fn ILayer_as_ITripLimitLayer(self_: *mut ILayer) -> *mut ITripLimitLayer
        = layer!(kTRIP_LIMIT);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_iterator_layer.html).
    pub fn IIteratorLayer_as_ILoopBoundaryLayer(self_: *mut IIteratorLayer) -> *mut ILoopBoundaryLayer
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_iterator_layer.html).
    pub fn IIteratorLayer_as_ILayer(self_: *mut IIteratorLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IIteratorLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_iterator_layer.html).
    pub fn ILayer_as_IIteratorLayer(self_: *mut ILayer) -> *mut IIteratorLayer
        = layer!(kITERATOR);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_select_layer.html).
    pub fn ISelectLayer_as_ILayer(self_: *mut ISelectLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`ISelectLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_select_layer.html).
    pub fn ILayer_as_ISelectLayer(self_: *mut ILayer) -> *mut ISelectLayer
        = layer!(kSELECT);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_assertion_layer.html).
    pub fn IAssertionLayer_as_ILayer(self_: *mut IAssertionLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IAssertionLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_assertion_layer.html).
    pub fn ILayer_as_IAssertionLayer(self_: *mut ILayer) -> *mut IAssertionLayer
        = layer!(kASSERTION);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_fill_layer.html).
    pub fn IFillLayer_as_ILayer(self_: *mut IFillLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IFillLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_fill_layer.html).
    pub fn ILayer_as_IFillLayer(self_: *mut ILayer) -> *mut IFillLayer
        = layer!(kFILL);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_quantize_layer.html).
    pub fn IQuantizeLayer_as_ILayer(self_: *mut IQuantizeLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IQuantizeLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_quantize_layer.html).
    pub fn ILayer_as_IQuantizeLayer(self_: *mut ILayer) -> *mut IQuantizeLayer
        = layer!(kQUANTIZE);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dequantize_layer.html).
    pub fn IDequantizeLayer_as_ILayer(self_: *mut IDequantizeLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IDequantizeLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dequantize_layer.html).
    pub fn ILayer_as_IDequantizeLayer(self_: *mut ILayer) -> *mut IDequantizeLayer
        = layer!(kDEQUANTIZE);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dynamic_quantize_layer.html).
    pub fn IDynamicQuantizeLayer_as_ILayer(self_: *mut IDynamicQuantizeLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IDynamicQuantizeLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dynamic_quantize_layer.html).
    pub fn ILayer_as_IDynamicQuantizeLayer(self_: *mut ILayer) -> *mut IDynamicQuantizeLayer
        = layer!(kDYNAMIC_QUANTIZE);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_einsum_layer.html).
    pub fn IEinsumLayer_as_ILayer(self_: *mut IEinsumLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IEinsumLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_einsum_layer.html).
    pub fn ILayer_as_IEinsumLayer(self_: *mut ILayer) -> *mut IEinsumLayer
        = layer!(kEINSUM);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_scatter_layer.html).
    pub fn IScatterLayer_as_ILayer(self_: *mut IScatterLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IScatterLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_scatter_layer.html).
    pub fn ILayer_as_IScatterLayer(self_: *mut ILayer) -> *mut IScatterLayer
        = layer!(kSCATTER);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_one_hot_layer.html).
    pub fn IOneHotLayer_as_ILayer(self_: *mut IOneHotLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IOneHotLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_one_hot_layer.html).
    pub fn ILayer_as_IOneHotLayer(self_: *mut ILayer) -> *mut IOneHotLayer
        = layer!(kONE_HOT);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_grid_sample_layer.html).
    pub fn IGridSampleLayer_as_ILayer(self_: *mut IGridSampleLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IGridSampleLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_grid_sample_layer.html).
    pub fn ILayer_as_IGridSampleLayer(self_: *mut ILayer) -> *mut IGridSampleLayer
        = layer!(kGRID_SAMPLE);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_n_m_s_layer.html).
    pub fn INMSLayer_as_ILayer(self_: *mut INMSLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`INMSLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_n_m_s_layer.html).
    pub fn ILayer_as_INMSLayer(self_: *mut ILayer) -> *mut INMSLayer
        = layer!(kNMS);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_reverse_sequence_layer.html).
    pub fn IReverseSequenceLayer_as_ILayer(self_: *mut IReverseSequenceLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IReverseSequenceLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_reverse_sequence_layer.html).
    pub fn ILayer_as_IReverseSequenceLayer(self_: *mut ILayer) -> *mut IReverseSequenceLayer
        = layer!(kREVERSE_SEQUENCE);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_normalization_layer.html).
    pub fn INormalizationLayer_as_ILayer(self_: *mut INormalizationLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`INormalizationLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_normalization_layer.html).
    pub fn ILayer_as_INormalizationLayer(self_: *mut ILayer) -> *mut INormalizationLayer
        = layer!(kNORMALIZATION);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_squeeze_layer.html).
    pub fn ISqueezeLayer_as_ILayer(self_: *mut ISqueezeLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`ISqueezeLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_squeeze_layer.html).
    pub fn ILayer_as_ISqueezeLayer(self_: *mut ILayer) -> *mut ISqueezeLayer
        = layer!(kSQUEEZE);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_unsqueeze_layer.html).
    pub fn IUnsqueezeLayer_as_ILayer(self_: *mut IUnsqueezeLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IUnsqueezeLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_unsqueeze_layer.html).
    pub fn ILayer_as_IUnsqueezeLayer(self_: *mut ILayer) -> *mut IUnsqueezeLayer
        = layer!(kUNSQUEEZE);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cumulative_layer.html).
    pub fn ICumulativeLayer_as_ILayer(self_: *mut ICumulativeLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`ICumulativeLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_cumulative_layer.html).
    pub fn ILayer_as_ICumulativeLayer(self_: *mut ILayer) -> *mut ICumulativeLayer
        = layer!(kCUMULATIVE);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention_boundary_layer.html).
    pub fn IAttentionBoundaryLayer_as_ILayer(self_: *mut IAttentionBoundaryLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IAttentionBoundaryLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention_boundary_layer.html).
    pub fn ILayer_as_IAttentionBoundaryLayer(self_: *mut ILayer) -> *mut IAttentionBoundaryLayer
        = layer!(kATTENTION_INPUT, kATTENTION_OUTPUT);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention_input_layer.html).
    pub fn IAttentionInputLayer_as_IAttentionBoundaryLayer(self_: *mut IAttentionInputLayer) -> *mut IAttentionBoundaryLayer
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention_input_layer.html).
    pub fn IAttentionInputLayer_as_ILayer(self_: *mut IAttentionInputLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IAttentionInputLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention_input_layer.html).
    pub fn ILayer_as_IAttentionInputLayer(self_: *mut ILayer) -> *mut IAttentionInputLayer
        = layer!(kATTENTION_INPUT);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention_output_layer.html).
    pub fn IAttentionOutputLayer_as_IAttentionBoundaryLayer(self_: *mut IAttentionOutputLayer) -> *mut IAttentionBoundaryLayer
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention_output_layer.html).
    pub fn IAttentionOutputLayer_as_ILayer(self_: *mut IAttentionOutputLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IAttentionOutputLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_attention_output_layer.html).
    pub fn ILayer_as_IAttentionOutputLayer(self_: *mut ILayer) -> *mut IAttentionOutputLayer
        = layer!(kATTENTION_OUTPUT);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_rotary_embedding_layer.html).
    pub fn IRotaryEmbeddingLayer_as_ILayer(self_: *mut IRotaryEmbeddingLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IRotaryEmbeddingLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_rotary_embedding_layer.html).
    pub fn ILayer_as_IRotaryEmbeddingLayer(self_: *mut ILayer) -> *mut IRotaryEmbeddingLayer
        = layer!(kROTARY_EMBEDDING);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_k_v_cache_update_layer.html).
    pub fn IKVCacheUpdateLayer_as_ILayer(self_: *mut IKVCacheUpdateLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IKVCacheUpdateLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_k_v_cache_update_layer.html).
    pub fn ILayer_as_IKVCacheUpdateLayer(self_: *mut ILayer) -> *mut IKVCacheUpdateLayer
        = layer!(kKVCACHE_UPDATE);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn IMoELayer_as_ILayer(self_: *mut IMoELayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IMoELayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_mo_e_layer.html).
    pub fn ILayer_as_IMoELayer(self_: *mut ILayer) -> *mut IMoELayer
        = layer!(kMOE);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dist_collective_layer.html).
    pub fn IDistCollectiveLayer_as_ILayer(self_: *mut IDistCollectiveLayer) -> *mut ILayer
        = upcast!();

    /// Casts the object to [`IDistCollectiveLayer`], or returns null if it is null or of another class. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_dist_collective_layer.html).
    pub fn ILayer_as_IDistCollectiveLayer(self_: *mut ILayer) -> *mut IDistCollectiveLayer
        = layer!(kDIST_COLLECTIVE);

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_int8_calibrator.html).
    pub fn IInt8Calibrator_as_IVersionedInterface(self_: *mut IInt8Calibrator) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_entropy_calibrator.html).
    pub fn IInt8EntropyCalibrator_as_IInt8Calibrator(self_: *mut IInt8EntropyCalibrator) -> *mut IInt8Calibrator
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_entropy_calibrator.html).
    pub fn IInt8EntropyCalibrator_as_IVersionedInterface(self_: *mut IInt8EntropyCalibrator) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_entropy_calibrator2.html).
    pub fn IInt8EntropyCalibrator2_as_IInt8Calibrator(self_: *mut IInt8EntropyCalibrator2) -> *mut IInt8Calibrator
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_entropy_calibrator2.html).
    pub fn IInt8EntropyCalibrator2_as_IVersionedInterface(self_: *mut IInt8EntropyCalibrator2) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_min_max_calibrator.html).
    pub fn IInt8MinMaxCalibrator_as_IInt8Calibrator(self_: *mut IInt8MinMaxCalibrator) -> *mut IInt8Calibrator
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_min_max_calibrator.html).
    pub fn IInt8MinMaxCalibrator_as_IVersionedInterface(self_: *mut IInt8MinMaxCalibrator) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_legacy_calibrator.html).
    pub fn IInt8LegacyCalibrator_as_IInt8Calibrator(self_: *mut IInt8LegacyCalibrator) -> *mut IInt8Calibrator
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_legacy_calibrator.html).
    pub fn IInt8LegacyCalibrator_as_IVersionedInterface(self_: *mut IInt8LegacyCalibrator) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_algorithm_selector.html).
    pub fn IAlgorithmSelector_as_IVersionedInterface(self_: *mut IAlgorithmSelector) -> *mut IVersionedInterface
        = upcast!();

    /// Casts the object to its base class. Null gives null. Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_progress_monitor.html).
    pub fn IProgressMonitor_as_IVersionedInterface(self_: *mut IProgressMonitor) -> *mut IVersionedInterface
        = upcast!();

    /// Makes an `IErrorRecorder` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntimeBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_error_recorder.html).
    pub fn IErrorRecorder_new(methods: *const IErrorRecorder_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IErrorRecorder
        = new!(
            IErrorRecorder_Methods, this, required [getNbErrors, getErrorCode, getErrorDesc, hasOverflowed, clear, reportError, incRefCount, decRefCount],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_014IErrorRecorderE", ".?AVIErrorRecorder@v_1_0@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"IErrorRecorder".as_ptr(), major: 1, minor: 0 });
            [4, 3] scalar fn getNbErrors() -> i32 = required();
            [5, 4] scalar fn getErrorCode(errorIdx: i32) -> ErrorCode = required();
            [6, 5] scalar fn getErrorDesc(errorIdx: i32) -> IErrorRecorder_ErrorDesc = required();
            [7, 6] scalar fn hasOverflowed() -> bool = required();
            [8, 7] scalar fn clear() = required();
            [9, 8] scalar fn reportError(val: ErrorCode, desc: IErrorRecorder_ErrorDesc) -> bool = required();
            [10, 9] scalar fn incRefCount() -> IErrorRecorder_RefCount = required();
            [11, 10] scalar fn decRefCount() -> IErrorRecorder_RefCount = required();
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IPluginResource` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferPluginBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_resource.html).
    pub fn IPluginResource_new(methods: *const IPluginResource_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IPluginResource
        = new!(
            IPluginResource_Methods, this, required [release, clone],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_015IPluginResourceE", ".?AVIPluginResource@v_1_0@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"IPluginResource".as_ptr(), major: 1, minor: 0 });
            [4, 3] scalar fn release() -> i32 = required();
            [5, 4] scalar fn clone() -> *mut IPluginResource = required();
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IPluginV3` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferPluginBase.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3.html).
    pub fn IPluginV3_new(methods: *const IPluginV3_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IPluginV3
        = new!(
            IPluginV3_Methods, this, required [getCapabilityInterface, clone],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_09IPluginV3E", ".?AVIPluginV3@v_1_0@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"PLUGIN".as_ptr(), major: 1, minor: 0 });
            [4, 3] scalar fn getCapabilityInterface(type_: PluginCapabilityType) -> *mut IPluginCapability = required();
            [5, 4] scalar fn clone() -> *mut IPluginV3 = required();
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IPluginV2` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2.html).
    pub fn IPluginV2_new(methods: *const IPluginV2_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IPluginV2
        = new!(
            IPluginV2_Methods, this, required [getPluginType, getPluginVersion, getNbOutputs, getOutputDimensions, supportsFormat, configureWithFormat, initialize, terminate, getWorkspaceSize, enqueue, getSerializationSize, serialize, destroy, clone, setPluginNamespace, getPluginNamespace],
            destructor [[17, 17]],
            class ["N8nvinfer19IPluginV2E", ".?AVIPluginV2@nvinfer1@@"],
            [0, 0] scalar fn getTensorRTVersion() -> i32 = optional(101600);
            [1, 1] scalar fn getPluginType() -> *const AsciiChar = required();
            [2, 2] scalar fn getPluginVersion() -> *const AsciiChar = required();
            [3, 3] scalar fn getNbOutputs() -> i32 = required();
            [4, 4] record fn getOutputDimensions(index: i32, inputs: *const Dims, nbInputDims: i32) -> Dims = required();
            [5, 5] scalar fn supportsFormat(type_: DataType, format: PluginFormat) -> bool = required();
            [6, 6] scalar fn configureWithFormat(inputDims: *const Dims, nbInputs: i32, outputDims: *const Dims, nbOutputs: i32, type_: DataType, format: PluginFormat, maxBatchSize: i32) = required();
            [7, 7] scalar fn initialize() -> i32 = required();
            [8, 8] scalar fn terminate() = required();
            [9, 9] scalar fn getWorkspaceSize(maxBatchSize: i32) -> usize = required();
            [10, 10] scalar fn enqueue(batchSize: i32, inputs: *const *const ::core::ffi::c_void, outputs: *const *mut ::core::ffi::c_void, workspace: *mut ::core::ffi::c_void, stream: cudaStream_t) -> i32 = required();
            [11, 11] scalar fn getSerializationSize() -> usize = required();
            [12, 12] scalar fn serialize(buffer: *mut ::core::ffi::c_void) = required();
            [13, 13] scalar fn destroy() = required();
            [14, 14] scalar fn clone() -> *mut IPluginV2 = required();
            [15, 15] scalar fn setPluginNamespace(pluginNamespace: *const AsciiChar) = required();
            [16, 16] scalar fn getPluginNamespace() -> *const AsciiChar = required();
        );

    /// Makes an `IPluginV2Ext` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_ext.html).
    pub fn IPluginV2Ext_new(methods: *const IPluginV2Ext_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IPluginV2Ext
        = new!(
            IPluginV2Ext_Methods, this, required [getOutputDataType, isOutputBroadcastAcrossBatch, canBroadcastInputAcrossBatch, configurePlugin, clone, getPluginType, getPluginVersion, getNbOutputs, getOutputDimensions, supportsFormat, initialize, terminate, getWorkspaceSize, enqueue, getSerializationSize, serialize, destroy, setPluginNamespace, getPluginNamespace],
            destructor [[17, 17]],
            class ["N8nvinfer112IPluginV2ExtE", ".?AVIPluginV2Ext@nvinfer1@@"],
            class ["N8nvinfer19IPluginV2E", ".?AVIPluginV2@nvinfer1@@"],
            [19, 18] scalar fn getOutputDataType(index: i32, inputTypes: *const DataType, nbInputs: i32) -> DataType = required();
            [20, 19] scalar fn isOutputBroadcastAcrossBatch(outputIndex: i32, inputIsBroadcasted: *const bool, nbInputs: i32) -> bool = required();
            [21, 20] scalar fn canBroadcastInputAcrossBatch(inputIndex: i32) -> bool = required();
            [22, 21] scalar fn configurePlugin(inputDims: *const Dims, nbInputs: i32, outputDims: *const Dims, nbOutputs: i32, inputTypes: *const DataType, outputTypes: *const DataType, inputIsBroadcast: *const bool, outputIsBroadcast: *const bool, floatFormat: PluginFormat, maxBatchSize: i32) = required();
            [23, 22] scalar fn attachToContext(arg0: *mut cudnnContext, arg1: *mut cublasContext, arg2: *mut IGpuAllocator) = optional(());
            [24, 23] scalar fn detachFromContext() = optional(());
            [14, 14] scalar fn clone() -> *mut IPluginV2Ext = required();
            [0, 0] scalar fn sealed_getTensorRTVersion() -> i32 = sealed(16878816);
            [6, 6] scalar fn sealed_configureWithFormat(arg0: *const Dims, arg1: i32, arg2: *const Dims, arg3: i32, arg4: DataType, arg5: PluginFormat, arg6: i32) = sealed(());
            [1, 1] scalar fn getPluginType() -> *const AsciiChar = required();
            [2, 2] scalar fn getPluginVersion() -> *const AsciiChar = required();
            [3, 3] scalar fn getNbOutputs() -> i32 = required();
            [4, 4] record fn getOutputDimensions(index: i32, inputs: *const Dims, nbInputDims: i32) -> Dims = required();
            [5, 5] scalar fn supportsFormat(type_: DataType, format: PluginFormat) -> bool = required();
            [7, 7] scalar fn initialize() -> i32 = required();
            [8, 8] scalar fn terminate() = required();
            [9, 9] scalar fn getWorkspaceSize(maxBatchSize: i32) -> usize = required();
            [10, 10] scalar fn enqueue(batchSize: i32, inputs: *const *const ::core::ffi::c_void, outputs: *const *mut ::core::ffi::c_void, workspace: *mut ::core::ffi::c_void, stream: cudaStream_t) -> i32 = required();
            [11, 11] scalar fn getSerializationSize() -> usize = required();
            [12, 12] scalar fn serialize(buffer: *mut ::core::ffi::c_void) = required();
            [13, 13] scalar fn destroy() = required();
            [15, 15] scalar fn setPluginNamespace(pluginNamespace: *const AsciiChar) = required();
            [16, 16] scalar fn getPluginNamespace() -> *const AsciiChar = required();
        );

    /// Makes an `IPluginV2IOExt` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_i_o_ext.html).
    pub fn IPluginV2IOExt_new(methods: *const IPluginV2IOExt_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IPluginV2IOExt
        = new!(
            IPluginV2IOExt_Methods, this, required [configurePlugin, supportsFormatCombination, getOutputDataType, isOutputBroadcastAcrossBatch, canBroadcastInputAcrossBatch, clone, getPluginType, getPluginVersion, getNbOutputs, getOutputDimensions, initialize, terminate, getWorkspaceSize, enqueue, getSerializationSize, serialize, destroy, setPluginNamespace, getPluginNamespace],
            destructor [[17, 17]],
            class ["N8nvinfer114IPluginV2IOExtE", ".?AVIPluginV2IOExt@nvinfer1@@"],
            class ["N8nvinfer112IPluginV2ExtE", ".?AVIPluginV2Ext@nvinfer1@@"],
            class ["N8nvinfer19IPluginV2E", ".?AVIPluginV2@nvinfer1@@"],
            [25, 24] scalar fn configurePlugin(in_: *const PluginTensorDesc, nbInput: i32, out: *const PluginTensorDesc, nbOutput: i32) = required();
            [26, 25] scalar fn supportsFormatCombination(pos: i32, inOut: *const PluginTensorDesc, nbInputs: i32, nbOutputs: i32) -> bool = required();
            [0, 0] scalar fn sealed_getTensorRTVersion() -> i32 = sealed(33656032);
            [22, 21] scalar fn sealed_configurePlugin(arg0: *const Dims, arg1: i32, arg2: *const Dims, arg3: i32, arg4: *const DataType, arg5: *const DataType, arg6: *const bool, arg7: *const bool, arg8: PluginFormat, arg9: i32) = sealed(());
            [5, 5] scalar fn sealed_supportsFormat(arg0: DataType, arg1: PluginFormat) -> bool = sealed(false);
            [19, 18] scalar fn getOutputDataType(index: i32, inputTypes: *const DataType, nbInputs: i32) -> DataType = required();
            [20, 19] scalar fn isOutputBroadcastAcrossBatch(outputIndex: i32, inputIsBroadcasted: *const bool, nbInputs: i32) -> bool = required();
            [21, 20] scalar fn canBroadcastInputAcrossBatch(inputIndex: i32) -> bool = required();
            [23, 22] scalar fn attachToContext(arg0: *mut cudnnContext, arg1: *mut cublasContext, arg2: *mut IGpuAllocator) = optional(());
            [24, 23] scalar fn detachFromContext() = optional(());
            [14, 14] scalar fn clone() -> *mut IPluginV2Ext = required();
            [6, 6] scalar fn sealed_configureWithFormat(arg0: *const Dims, arg1: i32, arg2: *const Dims, arg3: i32, arg4: DataType, arg5: PluginFormat, arg6: i32) = sealed(());
            [1, 1] scalar fn getPluginType() -> *const AsciiChar = required();
            [2, 2] scalar fn getPluginVersion() -> *const AsciiChar = required();
            [3, 3] scalar fn getNbOutputs() -> i32 = required();
            [4, 4] record fn getOutputDimensions(index: i32, inputs: *const Dims, nbInputDims: i32) -> Dims = required();
            [7, 7] scalar fn initialize() -> i32 = required();
            [8, 8] scalar fn terminate() = required();
            [9, 9] scalar fn getWorkspaceSize(maxBatchSize: i32) -> usize = required();
            [10, 10] scalar fn enqueue(batchSize: i32, inputs: *const *const ::core::ffi::c_void, outputs: *const *mut ::core::ffi::c_void, workspace: *mut ::core::ffi::c_void, stream: cudaStream_t) -> i32 = required();
            [11, 11] scalar fn getSerializationSize() -> usize = required();
            [12, 12] scalar fn serialize(buffer: *mut ::core::ffi::c_void) = required();
            [13, 13] scalar fn destroy() = required();
            [15, 15] scalar fn setPluginNamespace(pluginNamespace: *const AsciiChar) = required();
            [16, 16] scalar fn getPluginNamespace() -> *const AsciiChar = required();
        );

    /// Makes an `IPluginCreator` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntimePlugin.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator.html).
    pub fn IPluginCreator_new(methods: *const IPluginCreator_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IPluginCreator
        = new!(
            IPluginCreator_Methods, this, required [getPluginName, getPluginVersion, getFieldNames, createPlugin, deserializePlugin, setPluginNamespace, getPluginNamespace],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_014IPluginCreatorE", ".?AVIPluginCreator@v_1_0@nvinfer1@@"],
            class ["N8nvinfer15v_1_023IPluginCreatorInterfaceE", ".?AVIPluginCreatorInterface@v_1_0@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [4, 3] scalar fn getPluginName() -> *const AsciiChar = required();
            [5, 4] scalar fn getPluginVersion() -> *const AsciiChar = required();
            [6, 5] scalar fn getFieldNames() -> *const PluginFieldCollection = required();
            [7, 6] scalar fn createPlugin(name: *const AsciiChar, fc: *const PluginFieldCollection) -> *mut IPluginV2 = required();
            [8, 7] scalar fn deserializePlugin(name: *const AsciiChar, serialData: *const ::core::ffi::c_void, serialLength: usize) -> *mut IPluginV2 = required();
            [9, 8] scalar fn setPluginNamespace(pluginNamespace: *const AsciiChar) = required();
            [10, 9] scalar fn getPluginNamespace() -> *const AsciiChar = required();
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"PLUGIN CREATOR_V1".as_ptr(), major: 1, minor: 0 });
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IPluginV2DynamicExt` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_v2_dynamic_ext.html).
    pub fn IPluginV2DynamicExt_new(methods: *const IPluginV2DynamicExt_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IPluginV2DynamicExt
        = new!(
            IPluginV2DynamicExt_Methods, this, required [clone, getOutputDimensions, supportsFormatCombination, configurePlugin, getWorkspaceSize, enqueue, getOutputDataType, getPluginType, getPluginVersion, getNbOutputs, initialize, terminate, getSerializationSize, serialize, destroy, setPluginNamespace, getPluginNamespace],
            destructor [[17, 17]],
            class ["N8nvinfer119IPluginV2DynamicExtE", ".?AVIPluginV2DynamicExt@nvinfer1@@"],
            class ["N8nvinfer112IPluginV2ExtE", ".?AVIPluginV2Ext@nvinfer1@@"],
            class ["N8nvinfer19IPluginV2E", ".?AVIPluginV2@nvinfer1@@"],
            [14, 14] scalar fn clone() -> *mut IPluginV2DynamicExt = required();
            [25, 24] record fn getOutputDimensions(outputIndex: i32, inputs: *const DimsExprs, nbInputs: i32, exprBuilder: *mut IExprBuilder) -> DimsExprs = required();
            [26, 25] scalar fn supportsFormatCombination(pos: i32, inOut: *const PluginTensorDesc, nbInputs: i32, nbOutputs: i32) -> bool = required();
            [27, 26] scalar fn configurePlugin(in_: *const DynamicPluginTensorDesc, nbInputs: i32, out: *const DynamicPluginTensorDesc, nbOutputs: i32) = required();
            [28, 27] scalar fn getWorkspaceSize(inputs: *const PluginTensorDesc, nbInputs: i32, outputs: *const PluginTensorDesc, nbOutputs: i32) -> usize = required();
            [29, 28] scalar fn enqueue(inputDesc: *const PluginTensorDesc, outputDesc: *const PluginTensorDesc, inputs: *const *const ::core::ffi::c_void, outputs: *const *mut ::core::ffi::c_void, workspace: *mut ::core::ffi::c_void, stream: cudaStream_t) -> i32 = required();
            [0, 0] scalar fn sealed_getTensorRTVersion() -> i32 = sealed(50433248);
            [22, 21] scalar fn sealed_configurePlugin(arg0: *const Dims, arg1: i32, arg2: *const Dims, arg3: i32, arg4: *const DataType, arg5: *const DataType, arg6: *const bool, arg7: *const bool, arg8: PluginFormat, arg9: i32) = sealed(());
            [5, 5] scalar fn sealed_supportsFormat(arg0: DataType, arg1: PluginFormat) -> bool = sealed(false);
            [4, 4] record fn sealed_getOutputDimensions(arg0: i32, arg1: *const Dims, arg2: i32) -> Dims = sealed(Dims64 { nbDims: -1, d: Default::default() });
            [20, 19] scalar fn sealed_isOutputBroadcastAcrossBatch(arg0: i32, arg1: *const bool, arg2: i32) -> bool = sealed(false);
            [21, 20] scalar fn sealed_canBroadcastInputAcrossBatch(arg0: i32) -> bool = sealed(true);
            [9, 9] scalar fn sealed_getWorkspaceSize(arg0: i32) -> usize = sealed(0);
            [10, 10] scalar fn sealed_enqueue(arg0: i32, arg1: *const *const ::core::ffi::c_void, arg2: *const *mut ::core::ffi::c_void, arg3: *mut ::core::ffi::c_void, arg4: cudaStream_t) -> i32 = sealed(1);
            [19, 18] scalar fn getOutputDataType(index: i32, inputTypes: *const DataType, nbInputs: i32) -> DataType = required();
            [23, 22] scalar fn attachToContext(arg0: *mut cudnnContext, arg1: *mut cublasContext, arg2: *mut IGpuAllocator) = optional(());
            [24, 23] scalar fn detachFromContext() = optional(());
            [6, 6] scalar fn sealed_configureWithFormat(arg0: *const Dims, arg1: i32, arg2: *const Dims, arg3: i32, arg4: DataType, arg5: PluginFormat, arg6: i32) = sealed(());
            [1, 1] scalar fn getPluginType() -> *const AsciiChar = required();
            [2, 2] scalar fn getPluginVersion() -> *const AsciiChar = required();
            [3, 3] scalar fn getNbOutputs() -> i32 = required();
            [7, 7] scalar fn initialize() -> i32 = required();
            [8, 8] scalar fn terminate() = required();
            [11, 11] scalar fn getSerializationSize() -> usize = required();
            [12, 12] scalar fn serialize(buffer: *mut ::core::ffi::c_void) = required();
            [13, 13] scalar fn destroy() = required();
            [15, 15] scalar fn setPluginNamespace(pluginNamespace: *const AsciiChar) = required();
            [16, 16] scalar fn getPluginNamespace() -> *const AsciiChar = required();
        );

    /// Makes an `IStreamReader` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_stream_reader.html).
    pub fn IStreamReader_new(methods: *const IStreamReader_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IStreamReader
        = new!(
            IStreamReader_Methods, this, required [read],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_013IStreamReaderE", ".?AVIStreamReader@v_1_0@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"IStreamReader".as_ptr(), major: 1, minor: 0 });
            [4, 3] scalar fn read(destination: *mut ::core::ffi::c_void, nbBytes: i64) -> i64 = required();
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IStreamWriter` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_stream_writer.html).
    pub fn IStreamWriter_new(methods: *const IStreamWriter_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IStreamWriter
        = new!(
            IStreamWriter_Methods, this, required [write],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_013IStreamWriterE", ".?AVIStreamWriter@v_1_0@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [1, 1] record fn sealed_getInterfaceInfo() -> InterfaceInfo = sealed(InterfaceInfo { kind: c"IStreamWriter".as_ptr(), major: 1, minor: 0 });
            [4, 3] scalar fn write(data: *const ::core::ffi::c_void, nbBytes: i64) -> i64 = required();
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IStreamReaderV2` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_stream_reader_v2.html).
    pub fn IStreamReaderV2_new(methods: *const IStreamReaderV2_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IStreamReaderV2
        = new!(
            IStreamReaderV2_Methods, this, required [read, seek],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_015IStreamReaderV2E", ".?AVIStreamReaderV2@v_1_0@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"IStreamReaderV2".as_ptr(), major: 1, minor: 0 });
            [4, 3] scalar fn read(destination: *mut ::core::ffi::c_void, nbBytes: i64, stream: cudaStream_t) -> i64 = required();
            [5, 4] scalar fn seek(offset: i64, where_: SeekPosition) -> bool = required();
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IPluginResourceContext` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_plugin_resource_context.html).
    pub fn IPluginResourceContext_new(methods: *const IPluginResourceContext_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IPluginResourceContext
        = new!(
            IPluginResourceContext_Methods, this, required [getGpuAllocator, getErrorRecorder],
            destructor [[2, 2]],
            class ["N8nvinfer122IPluginResourceContextE", ".?AVIPluginResourceContext@nvinfer1@@"],
            [0, 0] scalar fn getGpuAllocator() -> *mut IGpuAllocator = required();
            [1, 1] scalar fn getErrorRecorder() -> *mut IErrorRecorder = required();
        );

    /// Makes an `IPluginV3OneCore` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_core.html).
    pub fn IPluginV3OneCore_new(methods: *const IPluginV3OneCore_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IPluginV3OneCore
        = new!(
            IPluginV3OneCore_Methods, this, required [getPluginName, getPluginVersion, getPluginNamespace],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_016IPluginV3OneCoreE", ".?AVIPluginV3OneCore@v_1_0@nvinfer1@@"],
            class ["N8nvinfer15v_1_017IPluginCapabilityE", ".?AVIPluginCapability@v_1_0@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"PLUGIN_V3ONE_CORE".as_ptr(), major: 1, minor: 0 });
            [4, 3] scalar fn getPluginName() -> *const AsciiChar = required();
            [5, 4] scalar fn getPluginVersion() -> *const AsciiChar = required();
            [6, 5] scalar fn getPluginNamespace() -> *const AsciiChar = required();
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IPluginV3OneBuild` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuild_new(methods: *const IPluginV3OneBuild_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IPluginV3OneBuild
        = new!(
            IPluginV3OneBuild_Methods, this, required [configurePlugin, getOutputDataTypes, getOutputShapes, supportsFormatCombination, getNbOutputs],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_017IPluginV3OneBuildE", ".?AVIPluginV3OneBuild@v_1_0@nvinfer1@@"],
            class ["N8nvinfer15v_1_017IPluginCapabilityE", ".?AVIPluginCapability@v_1_0@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"PLUGIN_V3ONE_BUILD".as_ptr(), major: 1, minor: 0 });
            [4, 3] scalar fn configurePlugin(in_: *const DynamicPluginTensorDesc, nbInputs: i32, out: *const DynamicPluginTensorDesc, nbOutputs: i32) -> i32 = required();
            [5, 4] scalar fn getOutputDataTypes(outputTypes: *mut DataType, nbOutputs: i32, inputTypes: *const DataType, nbInputs: i32) -> i32 = required();
            [6, 5] scalar fn getOutputShapes(inputs: *const DimsExprs, nbInputs: i32, shapeInputs: *const DimsExprs, nbShapeInputs: i32, outputs: *mut DimsExprs, nbOutputs: i32, exprBuilder: *mut IExprBuilder) -> i32 = required();
            [7, 6] scalar fn supportsFormatCombination(pos: i32, inOut: *const DynamicPluginTensorDesc, nbInputs: i32, nbOutputs: i32) -> bool = required();
            [8, 7] scalar fn getNbOutputs() -> i32 = required();
            [9, 8] scalar fn getWorkspaceSize(inputs: *const DynamicPluginTensorDesc, nbInputs: i32, outputs: *const DynamicPluginTensorDesc, nbOutputs: i32) -> usize = optional(0);
            [10, 9] scalar fn getValidTactics(tactics: *mut i32, nbTactics: i32) -> i32 = optional(0);
            [11, 10] scalar fn getNbTactics() -> i32 = optional(0);
            [12, 11] scalar fn getTimingCacheID() -> *const ::core::ffi::c_char = optional(::core::ptr::null_mut());
            [13, 12] scalar fn getFormatCombinationLimit() -> i32 = optional(100);
            [14, 13] scalar fn getMetadataString() -> *const ::core::ffi::c_char = optional(::core::ptr::null_mut());
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IPluginV3OneRuntime` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_v3_one_runtime.html).
    pub fn IPluginV3OneRuntime_new(methods: *const IPluginV3OneRuntime_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IPluginV3OneRuntime
        = new!(
            IPluginV3OneRuntime_Methods, this, required [onShapeChange, enqueue, attachToContext, getFieldsToSerialize],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_019IPluginV3OneRuntimeE", ".?AVIPluginV3OneRuntime@v_1_0@nvinfer1@@"],
            class ["N8nvinfer15v_1_017IPluginCapabilityE", ".?AVIPluginCapability@v_1_0@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"PLUGIN_V3ONE_RUNTIME".as_ptr(), major: 1, minor: 0 });
            [4, 3] scalar fn setTactic(tactic: i32) -> i32 = optional(0);
            [5, 4] scalar fn onShapeChange(in_: *const PluginTensorDesc, nbInputs: i32, out: *const PluginTensorDesc, nbOutputs: i32) -> i32 = required();
            [6, 5] scalar fn enqueue(inputDesc: *const PluginTensorDesc, outputDesc: *const PluginTensorDesc, inputs: *const *const ::core::ffi::c_void, outputs: *const *mut ::core::ffi::c_void, workspace: *mut ::core::ffi::c_void, stream: cudaStream_t) -> i32 = required();
            [7, 6] scalar fn attachToContext(context: *mut IPluginResourceContext) -> *mut IPluginV3 = required();
            [8, 7] scalar fn getFieldsToSerialize() -> *const PluginFieldCollection = required();
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IPluginV3OneBuildV2` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__2__0_1_1_i_plugin_v3_one_build.html).
    pub fn IPluginV3OneBuildV2_new(methods: *const IPluginV3OneBuildV2_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IPluginV3OneBuildV2
        = new!(
            IPluginV3OneBuildV2_Methods, this, required [configurePlugin, getOutputDataTypes, getOutputShapes, supportsFormatCombination, getNbOutputs],
            destructor [[2, 2]],
            class ["N8nvinfer15v_2_017IPluginV3OneBuildE", ".?AVIPluginV3OneBuild@v_2_0@nvinfer1@@"],
            class ["N8nvinfer15v_1_017IPluginV3OneBuildE", ".?AVIPluginV3OneBuild@v_1_0@nvinfer1@@"],
            class ["N8nvinfer15v_1_017IPluginCapabilityE", ".?AVIPluginCapability@v_1_0@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"PLUGIN_V3ONE_BUILD".as_ptr(), major: 2, minor: 0 });
            [15, 14] scalar fn getAliasedInput(outputIndex: i32) -> i32 = optional(-1);
            [4, 3] scalar fn configurePlugin(in_: *const DynamicPluginTensorDesc, nbInputs: i32, out: *const DynamicPluginTensorDesc, nbOutputs: i32) -> i32 = required();
            [5, 4] scalar fn getOutputDataTypes(outputTypes: *mut DataType, nbOutputs: i32, inputTypes: *const DataType, nbInputs: i32) -> i32 = required();
            [6, 5] scalar fn getOutputShapes(inputs: *const DimsExprs, nbInputs: i32, shapeInputs: *const DimsExprs, nbShapeInputs: i32, outputs: *mut DimsExprs, nbOutputs: i32, exprBuilder: *mut IExprBuilder) -> i32 = required();
            [7, 6] scalar fn supportsFormatCombination(pos: i32, inOut: *const DynamicPluginTensorDesc, nbInputs: i32, nbOutputs: i32) -> bool = required();
            [8, 7] scalar fn getNbOutputs() -> i32 = required();
            [9, 8] scalar fn getWorkspaceSize(inputs: *const DynamicPluginTensorDesc, nbInputs: i32, outputs: *const DynamicPluginTensorDesc, nbOutputs: i32) -> usize = optional(0);
            [10, 9] scalar fn getValidTactics(tactics: *mut i32, nbTactics: i32) -> i32 = optional(0);
            [11, 10] scalar fn getNbTactics() -> i32 = optional(0);
            [12, 11] scalar fn getTimingCacheID() -> *const ::core::ffi::c_char = optional(::core::ptr::null_mut());
            [13, 12] scalar fn getFormatCombinationLimit() -> i32 = optional(100);
            [14, 13] scalar fn getMetadataString() -> *const ::core::ffi::c_char = optional(::core::ptr::null_mut());
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IProfiler` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_profiler.html).
    pub fn IProfiler_new(methods: *const IProfiler_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IProfiler
        = new!(
            IProfiler_Methods, this, required [reportLayerTime],
            destructor [[1, 1]],
            class ["N8nvinfer15v_1_09IProfilerE", ".?AVIProfiler@v_1_0@nvinfer1@@"],
            [0, 0] scalar fn reportLayerTime(layerName: *const ::core::ffi::c_char, ms: f32) = required();
        );

    /// Makes an `ILogger` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_logger.html).
    pub fn ILogger_new(methods: *const ILogger_Methods, user_data: *mut ::core::ffi::c_void) -> *mut ILogger
        = new!(
            ILogger_Methods, this, required [log],
            destructor [[1, 1]],
            class ["N8nvinfer17ILoggerE", ".?AVILogger@nvinfer1@@"],
            [0, 0] scalar fn log(severity: ILogger_Severity, msg: *const AsciiChar) = required();
        );

    /// Makes an `IGpuAllocator` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_gpu_allocator.html).
    pub fn IGpuAllocator_new(methods: *const IGpuAllocator_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IGpuAllocator
        = new!(
            IGpuAllocator_Methods, this, required [allocate, deallocate],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_013IGpuAllocatorE", ".?AVIGpuAllocator@v_1_0@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [4, 3] scalar fn allocate(size: u64, alignment: u64, flags: AllocatorFlags) -> *mut ::core::ffi::c_void = required();
            [5, 4] scalar fn reallocate(arg0: *mut ::core::ffi::c_void, arg1: u64, arg2: u64) -> *mut ::core::ffi::c_void = optional(::core::ptr::null_mut());
            [6, 5] scalar fn deallocate(memory: *mut ::core::ffi::c_void) -> bool = required();
            [7, 6] scalar fn allocateAsync(size: u64, alignment: u64, flags: AllocatorFlags, arg3: cudaStream_t) -> *mut ::core::ffi::c_void = optional(IGpuAllocator_allocate(this.cast(), size, alignment, flags));
            [8, 7] scalar fn deallocateAsync(memory: *mut ::core::ffi::c_void, arg1: cudaStream_t) -> bool = optional(IGpuAllocator_deallocate(this.cast(), memory));
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"IGpuAllocator".as_ptr(), major: 1, minor: 0 });
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IOutputAllocator` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_output_allocator.html).
    pub fn IOutputAllocator_new(methods: *const IOutputAllocator_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IOutputAllocator
        = new!(
            IOutputAllocator_Methods, this, required [notifyShape],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_016IOutputAllocatorE", ".?AVIOutputAllocator@v_1_0@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"IOutputAllocator".as_ptr(), major: 1, minor: 0 });
            [4, 3] scalar fn reallocateOutput(tensorName: *const ::core::ffi::c_char, currentMemory: *mut ::core::ffi::c_void, size: u64, alignment: u64) -> *mut ::core::ffi::c_void = optional(::core::ptr::null_mut());
            [5, 4] scalar fn reallocateOutputAsync(tensorName: *const ::core::ffi::c_char, currentMemory: *mut ::core::ffi::c_void, size: u64, alignment: u64, arg4: cudaStream_t) -> *mut ::core::ffi::c_void = optional(IOutputAllocator_reallocateOutput(this.cast(), tensorName, currentMemory, size, alignment));
            [6, 5] scalar fn notifyShape(tensorName: *const ::core::ffi::c_char, dims: *const Dims) = required();
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IDebugListener` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_debug_listener.html).
    pub fn IDebugListener_new(methods: *const IDebugListener_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IDebugListener
        = new!(
            IDebugListener_Methods, this, required [processDebugTensor],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_014IDebugListenerE", ".?AVIDebugListener@v_1_0@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"IDebugListener".as_ptr(), major: 1, minor: 0 });
            [4, 3] scalar fn processDebugTensor(addr: *const ::core::ffi::c_void, location: TensorLocation, type_: DataType, shape: *const Dims, name: *const ::core::ffi::c_char, stream: cudaStream_t) -> bool = required();
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `ILoggerFinder` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_logger_finder.html).
    pub fn ILoggerFinder_new(methods: *const ILoggerFinder_Methods, user_data: *mut ::core::ffi::c_void) -> *mut ILoggerFinder
        = new!(
            ILoggerFinder_Methods, this, required [findLogger],
            destructor [[1, 1]],
            class ["N8nvinfer113ILoggerFinderE", ".?AVILoggerFinder@nvinfer1@@"],
            [0, 0] scalar fn findLogger() -> *mut ILogger = required();
        );

    /// Makes an `IGpuAsyncAllocator` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_gpu_async_allocator.html).
    pub fn IGpuAsyncAllocator_new(methods: *const IGpuAsyncAllocator_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IGpuAsyncAllocator
        = new!(
            IGpuAsyncAllocator_Methods, this, required [allocateAsync, deallocateAsync],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_018IGpuAsyncAllocatorE", ".?AVIGpuAsyncAllocator@v_1_0@nvinfer1@@"],
            class ["N8nvinfer15v_1_013IGpuAllocatorE", ".?AVIGpuAllocator@v_1_0@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [7, 6] scalar fn allocateAsync(size: u64, alignment: u64, flags: AllocatorFlags, arg3: cudaStream_t) -> *mut ::core::ffi::c_void = required();
            [8, 7] scalar fn deallocateAsync(memory: *mut ::core::ffi::c_void, arg1: cudaStream_t) -> bool = required();
            [4, 3] scalar fn allocate(size: u64, alignment: u64, flags: AllocatorFlags) -> *mut ::core::ffi::c_void = optional(IGpuAsyncAllocator_allocateAsync(this.cast(), size, alignment, flags, ::core::ptr::null_mut()));
            [6, 5] scalar fn deallocate(memory: *mut ::core::ffi::c_void) -> bool = optional(IGpuAsyncAllocator_deallocateAsync(this.cast(), memory, ::core::ptr::null_mut()));
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"IGpuAllocator".as_ptr(), major: 1, minor: 0 });
            [5, 4] scalar fn reallocate(arg0: *mut ::core::ffi::c_void, arg1: u64, arg2: u64) -> *mut ::core::ffi::c_void = optional(::core::ptr::null_mut());
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IPluginCreatorV3One` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInferRuntime.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_plugin_creator_v3_one.html).
    pub fn IPluginCreatorV3One_new(methods: *const IPluginCreatorV3One_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IPluginCreatorV3One
        = new!(
            IPluginCreatorV3One_Methods, this, required [createPlugin, getFieldNames, getPluginName, getPluginVersion, getPluginNamespace],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_019IPluginCreatorV3OneE", ".?AVIPluginCreatorV3One@v_1_0@nvinfer1@@"],
            class ["N8nvinfer15v_1_023IPluginCreatorInterfaceE", ".?AVIPluginCreatorInterface@v_1_0@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"PLUGIN CREATOR_V3ONE".as_ptr(), major: 1, minor: 0 });
            [4, 3] scalar fn createPlugin(name: *const AsciiChar, fc: *const PluginFieldCollection, phase: TensorRTPhase) -> *mut IPluginV3 = required();
            [5, 4] scalar fn getFieldNames() -> *const PluginFieldCollection = required();
            [6, 5] scalar fn getPluginName() -> *const AsciiChar = required();
            [7, 6] scalar fn getPluginVersion() -> *const AsciiChar = required();
            [8, 7] scalar fn getPluginNamespace() -> *const AsciiChar = required();
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IInt8Calibrator` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1_i_int8_calibrator.html).
    pub fn IInt8Calibrator_new(methods: *const IInt8Calibrator_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IInt8Calibrator
        = new!(
            IInt8Calibrator_Methods, this, required [getBatchSize, getBatch, readCalibrationCache, writeCalibrationCache, getAlgorithm, getInterfaceInfo],
            destructor [[2, 2]],
            class ["N8nvinfer115IInt8CalibratorE", ".?AVIInt8Calibrator@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [4, 3] scalar fn getBatchSize() -> i32 = required();
            [5, 4] scalar fn getBatch(bindings: *mut *mut ::core::ffi::c_void, names: *mut *const ::core::ffi::c_char, nbBindings: i32) -> bool = required();
            [6, 5] scalar fn readCalibrationCache(length: *mut usize) -> *const ::core::ffi::c_void = required();
            [7, 6] scalar fn writeCalibrationCache(ptr: *const ::core::ffi::c_void, length: usize) = required();
            [8, 7] scalar fn getAlgorithm() -> CalibrationAlgoType = required();
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = required();
        );

    /// Makes an `IInt8EntropyCalibrator` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_entropy_calibrator.html).
    pub fn IInt8EntropyCalibrator_new(methods: *const IInt8EntropyCalibrator_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IInt8EntropyCalibrator
        = new!(
            IInt8EntropyCalibrator_Methods, this, required [getBatchSize, getBatch, readCalibrationCache, writeCalibrationCache],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_022IInt8EntropyCalibratorE", ".?AVIInt8EntropyCalibrator@v_1_0@nvinfer1@@"],
            class ["N8nvinfer115IInt8CalibratorE", ".?AVIInt8Calibrator@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"IInt8EntropyCalibrator".as_ptr(), major: 1, minor: 0 });
            [8, 7] scalar fn getAlgorithm() -> CalibrationAlgoType = optional(CalibrationAlgoType(1));
            [4, 3] scalar fn getBatchSize() -> i32 = required();
            [5, 4] scalar fn getBatch(bindings: *mut *mut ::core::ffi::c_void, names: *mut *const ::core::ffi::c_char, nbBindings: i32) -> bool = required();
            [6, 5] scalar fn readCalibrationCache(length: *mut usize) -> *const ::core::ffi::c_void = required();
            [7, 6] scalar fn writeCalibrationCache(ptr: *const ::core::ffi::c_void, length: usize) = required();
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IInt8EntropyCalibrator2` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_entropy_calibrator2.html).
    pub fn IInt8EntropyCalibrator2_new(methods: *const IInt8EntropyCalibrator2_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IInt8EntropyCalibrator2
        = new!(
            IInt8EntropyCalibrator2_Methods, this, required [getBatchSize, getBatch, readCalibrationCache, writeCalibrationCache],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_023IInt8EntropyCalibrator2E", ".?AVIInt8EntropyCalibrator2@v_1_0@nvinfer1@@"],
            class ["N8nvinfer115IInt8CalibratorE", ".?AVIInt8Calibrator@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"IInt8EntropyCalibrator2".as_ptr(), major: 1, minor: 0 });
            [8, 7] scalar fn getAlgorithm() -> CalibrationAlgoType = optional(CalibrationAlgoType(2));
            [4, 3] scalar fn getBatchSize() -> i32 = required();
            [5, 4] scalar fn getBatch(bindings: *mut *mut ::core::ffi::c_void, names: *mut *const ::core::ffi::c_char, nbBindings: i32) -> bool = required();
            [6, 5] scalar fn readCalibrationCache(length: *mut usize) -> *const ::core::ffi::c_void = required();
            [7, 6] scalar fn writeCalibrationCache(ptr: *const ::core::ffi::c_void, length: usize) = required();
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IInt8MinMaxCalibrator` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_min_max_calibrator.html).
    pub fn IInt8MinMaxCalibrator_new(methods: *const IInt8MinMaxCalibrator_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IInt8MinMaxCalibrator
        = new!(
            IInt8MinMaxCalibrator_Methods, this, required [getBatchSize, getBatch, readCalibrationCache, writeCalibrationCache],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_021IInt8MinMaxCalibratorE", ".?AVIInt8MinMaxCalibrator@v_1_0@nvinfer1@@"],
            class ["N8nvinfer115IInt8CalibratorE", ".?AVIInt8Calibrator@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"IInt8MinMaxCalibrator".as_ptr(), major: 1, minor: 0 });
            [8, 7] scalar fn getAlgorithm() -> CalibrationAlgoType = optional(CalibrationAlgoType(3));
            [4, 3] scalar fn getBatchSize() -> i32 = required();
            [5, 4] scalar fn getBatch(bindings: *mut *mut ::core::ffi::c_void, names: *mut *const ::core::ffi::c_char, nbBindings: i32) -> bool = required();
            [6, 5] scalar fn readCalibrationCache(length: *mut usize) -> *const ::core::ffi::c_void = required();
            [7, 6] scalar fn writeCalibrationCache(ptr: *const ::core::ffi::c_void, length: usize) = required();
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IInt8LegacyCalibrator` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_int8_legacy_calibrator.html).
    pub fn IInt8LegacyCalibrator_new(methods: *const IInt8LegacyCalibrator_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IInt8LegacyCalibrator
        = new!(
            IInt8LegacyCalibrator_Methods, this, required [getQuantile, getRegressionCutoff, readHistogramCache, writeHistogramCache, getBatchSize, getBatch, readCalibrationCache, writeCalibrationCache],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_021IInt8LegacyCalibratorE", ".?AVIInt8LegacyCalibrator@v_1_0@nvinfer1@@"],
            class ["N8nvinfer115IInt8CalibratorE", ".?AVIInt8Calibrator@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"IInt8Calibrator".as_ptr(), major: 1, minor: 0 });
            [8, 7] scalar fn getAlgorithm() -> CalibrationAlgoType = optional(CalibrationAlgoType(0));
            [9, 8] scalar fn getQuantile() -> f64 = required();
            [10, 9] scalar fn getRegressionCutoff() -> f64 = required();
            [11, 10] scalar fn readHistogramCache(length: *mut usize) -> *const ::core::ffi::c_void = required();
            [12, 11] scalar fn writeHistogramCache(ptr: *const ::core::ffi::c_void, length: usize) = required();
            [4, 3] scalar fn getBatchSize() -> i32 = required();
            [5, 4] scalar fn getBatch(bindings: *mut *mut ::core::ffi::c_void, names: *mut *const ::core::ffi::c_char, nbBindings: i32) -> bool = required();
            [6, 5] scalar fn readCalibrationCache(length: *mut usize) -> *const ::core::ffi::c_void = required();
            [7, 6] scalar fn writeCalibrationCache(ptr: *const ::core::ffi::c_void, length: usize) = required();
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IAlgorithmSelector` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_algorithm_selector.html).
    pub fn IAlgorithmSelector_new(methods: *const IAlgorithmSelector_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IAlgorithmSelector
        = new!(
            IAlgorithmSelector_Methods, this, required [selectAlgorithms, reportAlgorithms],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_018IAlgorithmSelectorE", ".?AVIAlgorithmSelector@v_1_0@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"IAlgorithmSelector".as_ptr(), major: 1, minor: 0 });
            [4, 3] scalar fn selectAlgorithms(context: *const IAlgorithmContext, choices: *const *const IAlgorithm, nbChoices: i32, selection: *mut i32) -> i32 = required();
            [5, 4] scalar fn reportAlgorithms(algoContexts: *const *const IAlgorithmContext, algoChoices: *const *const IAlgorithm, nbAlgorithms: i32) = required();
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IProgressMonitor` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvInfer.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvinfer1_1_1v__1__0_1_1_i_progress_monitor.html).
    pub fn IProgressMonitor_new(methods: *const IProgressMonitor_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IProgressMonitor
        = new!(
            IProgressMonitor_Methods, this, required [phaseStart, stepComplete, phaseFinish],
            destructor [[2, 2]],
            class ["N8nvinfer15v_1_016IProgressMonitorE", ".?AVIProgressMonitor@v_1_0@nvinfer1@@"],
            class ["N8nvinfer119IVersionedInterfaceE", ".?AVIVersionedInterface@nvinfer1@@"],
            [1, 1] record fn getInterfaceInfo() -> InterfaceInfo = optional(InterfaceInfo { kind: c"IProgressMonitor".as_ptr(), major: 1, minor: 0 });
            [4, 3] scalar fn phaseStart(phaseName: *const ::core::ffi::c_char, parentPhase: *const ::core::ffi::c_char, nbSteps: i32) = required();
            [5, 4] scalar fn stepComplete(phaseName: *const ::core::ffi::c_char, step: i32) -> bool = required();
            [6, 5] scalar fn phaseFinish(phaseName: *const ::core::ffi::c_char) = required();
            [0, 0] scalar fn getAPILanguage() -> APILanguage = optional(APILanguage(0));
        );

    /// Makes an `IOnnxConfig` whose methods call these functions with `user_data`. The table is copied.
    ///
    /// If a required method is missing, it prints that method's name, gives null, and doesn't call `drop`.
    ///
    /// Declared in `NvOnnxConfig.h`. See the [reference](https://docs.nvidia.com/deeplearning/tensorrt/10.15.1/_static/c-api/classnvonnxparser_1_1_i_onnx_config.html).
    pub fn IOnnxConfig_new(methods: *const IOnnxConfig_Methods, user_data: *mut ::core::ffi::c_void) -> *mut IOnnxConfig
        = new!(
            IOnnxConfig_Methods, this, required [setModelDtype, getModelDtype, getModelFileName, setModelFileName, getVerbosityLevel, addVerbosity, reduceVerbosity, setVerbosityLevel, getTextFileName, setTextFileName, getFullTextFileName, setFullTextFileName, getPrintLayerInfo, setPrintLayerInfo],
            destructor [[0, 0]],
            class ["N12nvonnxparser11IOnnxConfigE", ".?AVIOnnxConfig@nvonnxparser@@"],
            [2, 1] scalar fn setModelDtype(arg0: DataType) = required();
            [3, 2] scalar fn getModelDtype() -> DataType = required();
            [4, 3] scalar fn getModelFileName() -> *const ::core::ffi::c_char = required();
            [5, 4] scalar fn setModelFileName(onnxFilename: *const ::core::ffi::c_char) = required();
            [6, 5] scalar fn getVerbosityLevel() -> IOnnxConfig_Verbosity = required();
            [7, 6] scalar fn addVerbosity() = required();
            [8, 7] scalar fn reduceVerbosity() = required();
            [9, 8] scalar fn setVerbosityLevel(arg0: IOnnxConfig_Verbosity) = required();
            [10, 9] scalar fn getTextFileName() -> *const ::core::ffi::c_char = required();
            [11, 10] scalar fn setTextFileName(textFileName: *const ::core::ffi::c_char) = required();
            [12, 11] scalar fn getFullTextFileName() -> *const ::core::ffi::c_char = required();
            [13, 12] scalar fn setFullTextFileName(fullTextFileName: *const ::core::ffi::c_char) = required();
            [14, 13] scalar fn getPrintLayerInfo() -> bool = required();
            [15, 14] scalar fn setPrintLayerInfo(arg0: bool) = required();
        );

}
