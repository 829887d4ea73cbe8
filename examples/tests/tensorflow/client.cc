// Nothing here refers to libtensorflow_cc. The kernel is there only if all of that was linked.
#include <cstdio>

#include "tensorflow/core/framework/op_kernel.h"

int main() {
  bool has_kernels = tensorflow::GetRegisteredKernelsForOp("MatMul").kernel_size() > 0;
  tensorflow::Tensor tensor(tensorflow::DT_FLOAT, tensorflow::TensorShape({2, 3}));
  std::printf("MatMul has %s, and %d elements\n", has_kernels ? "kernels" : "none", int(tensor.NumElements()));
}
