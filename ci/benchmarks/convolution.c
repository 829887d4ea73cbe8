// Prints the nanoseconds that a convolution takes. convolution.rs is the same in Rust.
#include <assert.h>
#include <stdio.h>
#include <time.h>

#include "oneapi/dnnl/dnnl.h"

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e9 + time.tv_nsec;
}

int main(void) {
  dnnl_dims_t shapes[] = {{1, 32, 28, 28}, {32, 32, 3, 3}, {1, 32, 28, 28}}, ones = {1, 1}, zeros = {0};
  dnnl_engine_t engine;
  dnnl_stream_t stream;
  dnnl_memory_desc_t any[3];
  dnnl_primitive_desc_t plan;
  dnnl_primitive_t primitive;
  dnnl_engine_create(&engine, dnnl_cpu, 0);
  dnnl_stream_create(&stream, engine, dnnl_stream_default_flags);
  for (int i = 0; i < 3; i++) dnnl_memory_desc_create_with_tag(&any[i], 4, shapes[i], dnnl_f32, dnnl_format_tag_any);
  dnnl_convolution_forward_primitive_desc_create(&plan, engine, dnnl_forward_inference, dnnl_convolution_direct,
                                                 any[0], any[1], NULL, any[2], ones, zeros, ones, ones, NULL);
  dnnl_primitive_create(&primitive, plan);

  dnnl_exec_arg_t arguments[] = {{DNNL_ARG_SRC}, {DNNL_ARG_WEIGHTS}, {DNNL_ARG_DST}};
  float *data;
  for (int i = 0; i < 3; i++) {
    const_dnnl_memory_desc_t layout = dnnl_primitive_desc_query_md(plan, dnnl_query_exec_arg_md, arguments[i].arg);
    dnnl_memory_create(&arguments[i].memory, layout, engine, DNNL_MEMORY_ALLOCATE);
    dnnl_memory_get_data_handle(arguments[i].memory, (void **)&data);
    for (size_t at = 0; at < dnnl_memory_desc_get_size(layout) / 4; at++) data[at] = 1;
  }

  double best = 1e18;
  for (int round = 0; round < 300; round++) {
    double start = now();
    dnnl_primitive_execute(primitive, stream, 3, arguments);
    dnnl_stream_wait(stream);
    double time = now() - start;
    best = time < best ? time : best;
  }
  // A corner sees four pixels of each channel.
  assert(data[0] == 4 * 32);
  printf("%f\n", best);
}
