// C++ code that uses objects which are made in Rust, as TensorRT and its plugins do.
// Each function gives the text of the first check that fails, or null.

#include <cstring>
#include <typeinfo>

#include "NvInfer.h"

using namespace nvinfer1;

#define CHECK(condition) \
    if (!(condition)) return #condition

extern "C" {

char const* use_logger(ILogger* logger) {
    CHECK(typeid(*logger) == typeid(ILogger));
    CHECK(dynamic_cast<void*>(logger) == logger);
    logger->log(ILogger::Severity::kWARNING, "from C++");
    delete logger;
    return nullptr;
}

char const* use_allocator(IVersionedInterface* object) {
    CHECK(!dynamic_cast<IOutputAllocator*>(object));
    auto* allocator = dynamic_cast<IGpuAllocator*>(object);
    CHECK(allocator == object);
    CHECK(dynamic_cast<IGpuAsyncAllocator*>(allocator) == object);
    InterfaceInfo const info = object->getInterfaceInfo();
    CHECK(!std::strcmp(info.kind, "IGpuAllocator") && info.major == 1 && info.minor == 0);
    CHECK(object->getAPILanguage() == APILanguage::kCPP);
    CHECK(allocator->allocate(1ULL << 40, 256, 1) == reinterpret_cast<void*>(0x4000));
    CHECK(!allocator->reallocate(nullptr, 256, 8));
    delete object;
    return nullptr;
}

char const* use_capability(IPluginCapability* capability) {
    CHECK(!dynamic_cast<IPluginV3OneCore*>(capability) && !dynamic_cast<IPluginV3OneRuntime*>(capability));
    auto* build = dynamic_cast<IPluginV3OneBuild*>(capability);
    CHECK(build == capability);
    CHECK(build->getNbOutputs() == 3);
    CHECK(build->getFormatCombinationLimit() == IPluginV3OneBuild::kDEFAULT_FORMAT_COMBINATION_LIMIT);
    CHECK(!build->getTimingCacheID() && build->getNbTactics() == 0);
    // This destructor leaves the memory alone.
    capability->~IPluginCapability();
    return nullptr;
}

// The library sees the methods that IPluginV2DynamicExt seals through its bases.
char const* use_old_plugin(IPluginV2* plugin) {
    CHECK(dynamic_cast<IPluginV2Ext*>(plugin) == plugin && dynamic_cast<IPluginV2DynamicExt*>(plugin) == plugin);
    CHECK(!dynamic_cast<IPluginV2IOExt*>(plugin));
    CHECK(plugin->getTensorRTVersion() >> 24 == static_cast<int32_t>(PluginVersion::kV2_DYNAMICEXT));
    CHECK(plugin->getOutputDimensions(0, nullptr, 0).nbDims == -1);
    CHECK(plugin->enqueue(1, nullptr, nullptr, nullptr, nullptr) == 1);
    CHECK(plugin->getNbOutputs() == 3);
    return nullptr;
}
}
