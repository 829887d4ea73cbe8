// Prints the nanoseconds that a call of a small TensorRT method takes. method.rs does the same in Rust.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "NvInfer.h"

constexpr int CALLS = 1000000;

struct Logger : nvinfer1::ILogger {
    void log(Severity, char const*) noexcept override {}
};

// As Rust's black_box does, it passes the value through memory.
template <class T> T black_box(T value) {
    asm volatile("" : : "r"(&value) : "memory");
    return value;
}

template <class Call> double fastest(Call call) {
    double best = 1e9;
    for (int round = 0; round < 20; ++round) {
        auto const start = std::chrono::steady_clock::now();
        int sum = 0;
        for (int i = 0; i < CALLS; ++i) sum += call();
        if (sum != 0) std::abort();
        best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best * 1e9 / CALLS;
}

int main() {
    auto* builder = nvinfer1::createInferBuilder(*new Logger);
    auto* network = builder->createNetworkV2(0);
    auto* profile = builder->createOptimizationProfile();
    char const* method = std::getenv("METHOD");
    double const time = method && !std::strcmp(method, "new")
        ? fastest([=] { return (int)(intptr_t)black_box(profile)->getProfileStream(); })
        : fastest([=] { return black_box(network)->getNbLayers(); });
    std::printf("%f\n", time);
}
