#define EIGEN_USE_GPU
#include "kernels/affine.h"
#include "tensorflow/core/util/gpu_kernel_helper.h"

__global__ void AffineKernel(const float* x, float* y, int count) {
  for (int at : tensorflow::GpuGridRangeX(count)) y[at] = 3 * x[at] + AFFINE_OFFSET;
}

void Affine(const Eigen::GpuDevice& device, const float* x, float* y, int count) {
  AffineKernel<<<32, 256, 0, device.stream()>>>(x, y, count);
}
