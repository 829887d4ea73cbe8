// Each process fills row 0 of a table. At step s it puts its row s into the next process's row s + 1,
// so after as many steps as there are processes, every row has gone all the way round.
//
// One block runs each kernel, with a thread for each column.

#include <nvshmem.h>
#include <nvshmemx.h>

static __device__ void pass_row(int *table, uint64_t *has_arrived, int step) {
    const int rank = nvshmem_my_pe(), next = (rank + 1) % nvshmem_n_pes();
    int *row = table + step * blockDim.x;
    if (step == 0) {
        row[threadIdx.x] = 1000 * (rank + 1) + threadIdx.x;
    }
    __syncthreads();
    // Two puts may overtake each other, so each step has a signal of its own.
    nvshmemx_int_put_signal_block(row + blockDim.x, row, blockDim.x, has_arrived + step, 1,
                                  NVSHMEM_SIGNAL_SET, next);
}

// Takes every step. It waits for the other processes, so it needs a collective launch.
extern "C" __global__ void go_round(int *table, uint64_t *has_arrived) {
    for (int step = 0; step < nvshmem_n_pes(); step++) {
        pass_row(table, has_arrived, step);
        if (threadIdx.x == 0) {
            nvshmem_signal_wait_until(has_arrived + step, NVSHMEM_CMP_EQ, 1);
        }
    }
}

// Takes one step, and leaves the waiting to the host.
extern "C" __global__ void take_step(int *table, uint64_t *has_arrived, int step) {
    pass_row(table, has_arrived, step);
}
