// Stands in for CUDA's driver and for the host library of NVSHMEM 3.4.5, and prints the calls that matter.
// It is compiled against the real cuda.h, so each function has its true name, type and constants.

#include <cuda.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define LOG(...) (printf(__VA_ARGS__), fflush(stdout), CUDA_SUCCESS)
#define HANDLE(name) ((void *)(name))
#define NAME(handle) ((handle) ? (const char *)(handle) : "default")

static int setting(const char *name, int usual) { return getenv(name) ? atoi(getenv(name)) : usual; }

static CUcontext current;
static int is_initialized, symmetric;

CUresult cuInit(unsigned flags) { return flags; }
CUresult cuGetErrorName(CUresult status, const char **name) { return *name = "CUDA_ERROR_MADE_UP", 0; }
CUresult cuDeviceGet(CUdevice *device, int ordinal) { return *device = 50 + ordinal, 0; }
CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device) {
    return *context = HANDLE("primary"), device != 50;
}
CUresult cuCtxSetCurrent(CUcontext context) { return current = context, LOG("select %s\n", NAME(context)); }
CUresult cuCtxGetDevice(CUdevice *device) { return *device = 50, !current; }
CUresult cuCtxGetStreamPriorityRange(int *least, int *greatest) { return *least = 0, *greatest = -5, 0; }
CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute attribute, CUdevice device) {
    switch (attribute) {
    case CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT: return *value = 3, 0;
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: return *value = 12, 0;
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: return *value = 1, 0;
    case CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH: return *value = setting("COOPERATIVE", 1), 0;
    default: return CUDA_ERROR_INVALID_VALUE;
    }
}

CUresult cuStreamCreateWithPriority(CUstream *stream, unsigned flags, int priority) {
    return *stream = HANDLE("urgent"), flags != CU_STREAM_NON_BLOCKING || priority != -5;
}
CUresult cuEventCreate(CUevent *event, unsigned flags) {
    static int count;
    return *event = HANDLE(count++ ? "end" : "begin"), flags != CU_EVENT_DISABLE_TIMING;
}
CUresult cuEventRecord(CUevent event, CUstream stream) { return LOG("record %s on %s\n", NAME(event), NAME(stream)); }
CUresult cuStreamWaitEvent(CUstream stream, CUevent event, unsigned flags) {
    return LOG("%s awaits %s\n", NAME(stream), NAME(event));
}
CUresult cuStreamSynchronize(CUstream stream) { return LOG("synchronize %s\n", NAME(stream)); }
CUresult cuStreamDestroy(CUstream stream) { return LOG("destroy %s\n", NAME(stream)); }
CUresult cuEventDestroy(CUevent event) { return LOG("destroy %s\n", NAME(event)); }

CUresult cuModuleLoadData(CUmodule *module, const void *image) {
    if ((uintptr_t)image % 8 || *(const uint32_t *)image != 0xba55ed50) return CUDA_ERROR_INVALID_IMAGE;
    return *module = HANDLE("module"), setting("HAS_CODE", 1) ? 0 : CUDA_ERROR_NO_BINARY_FOR_GPU;
}
CUresult cuModuleUnload(CUmodule module) { return LOG("unload %s\n", NAME(module)); }
CUresult cuModuleGetFunction(CUfunction *function, CUmodule module, const char *name) {
    return *function = HANDLE(name), setting("HAS_KERNEL", 1) ? 0 : CUDA_ERROR_NOT_FOUND;
}
CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, CUfunction function, int threads, size_t bytes) {
    return *blocks = setting("BLOCKS", 2), threads != 1;
}

#define SHAPE unsigned x, unsigned y, unsigned z, unsigned width, unsigned height, unsigned depth, unsigned bytes
#define LAUNCH(how) \
    (**(int **)arguments[0] = *(int *)arguments[1], \
     LOG(how " %s %u%u%u %u%u%u %u on %s\n", NAME(function), x, y, z, width, height, depth, bytes, NAME(stream)))
CUresult cuLaunchCooperativeKernel(CUfunction function, SHAPE, CUstream stream, void **arguments) {
    return LAUNCH("launch cooperatively");
}
CUresult cuLaunchKernel(CUfunction function, SHAPE, CUstream stream, void **arguments, void **extra) {
    return extra ? CUDA_ERROR_INVALID_VALUE : LAUNCH("launch");
}

void nvshmemx_vendor_get_version_info(int *major, int *minor, int *patch) { *major = 3, *minor = 4, *patch = 5; }
int nvshmemx_get_uniqueid(void *id) { return 0; }
int nvshmemx_set_attr_uniqueid_args(int rank, int count, const void *id, void *attributes) { return 0; }
// As in the real one, success with no current context means that it has only bootstrapped.
int nvshmemx_hostlib_init_attr(unsigned flags, void *attributes) { return is_initialized = current != 0, 0; }
int nvshmemx_init_status(void) { return 2 * is_initialized; }
void nvshmemx_hostlib_finalize(void) { LOG("finalize\n"); }
int nvshmemx_cumodule_init(CUmodule module) { return LOG("register %s\n", NAME(module)); }
int nvshmemx_cumodule_finalize(CUmodule module) { return LOG("unregister %s\n", NAME(module)); }
int nvshmem_my_pe(void) { return 0; }
void *nvshmem_malloc(size_t size) { return &symmetric; }
void nvshmem_free(void *pointer) {}
int nvshmem_int_g(const int *source, int pe) { return *source; }
