#include "kernels/affine.h"
#include "tensorflow/core/framework/op.h"

REGISTER_OP(AFFINE_NAME).Input("x: float").Output("y: float");
