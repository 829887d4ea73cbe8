// y = 3 x + AFFINE_OFFSET
#pragma once

#ifndef AFFINE_NAME
#define AFFINE_NAME "Affine"
#endif

namespace Eigen {
struct GpuDevice;
struct ThreadPoolDevice;
}

void Affine(const Eigen::ThreadPoolDevice& device, const float* x, float* y, int count);
void Affine(const Eigen::GpuDevice& device, const float* x, float* y, int count);
