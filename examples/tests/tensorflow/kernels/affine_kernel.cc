#include "kernels/affine.h"

void Affine(const Eigen::ThreadPoolDevice&, const float* x, float* y, int count) {
  for (int at = 0; at < count; at++) y[at] = 3 * x[at] + AFFINE_OFFSET;
}
