#include "absl/synchronization/mutex.h"
#include "kernels/affine.h"
#include "tensorflow/core/framework/op_kernel.h"

using namespace tensorflow;

template <class Device>
struct AffineOp : OpKernel {
  using OpKernel::OpKernel;
  // With conda's Abseil, this loads only if the op is compiled with NDEBUG.
  absl::Mutex mutex;

  void Compute(OpKernelContext* context) override {
    const Tensor& x = context->input(0);
    Tensor* y = nullptr;
    OP_REQUIRES_OK(context, context->allocate_output(0, x.shape(), &y));
    Affine(context->eigen_device<Device>(), x.flat<float>().data(), y->flat<float>().data(), x.NumElements());
  }
};

REGISTER_KERNEL_BUILDER(Name(AFFINE_NAME).Device(DEVICE_CPU), AffineOp<Eigen::ThreadPoolDevice>);
#if GOOGLE_CUDA
REGISTER_KERNEL_BUILDER(Name(AFFINE_NAME).Device(DEVICE_GPU), AffineOp<Eigen::GpuDevice>);
#endif
