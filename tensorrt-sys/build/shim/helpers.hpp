
// The C header includes these from inside a namespace, where they have to be no-ops.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>

namespace {

// Between a struct and its C twin. The assertions below confirm each pair's layout.
template <class To, class From> To copy_as(From const& from) noexcept {
    static_assert(sizeof(To) == sizeof(From) && __is_trivially_copyable(To) && __is_trivially_copyable(From));
    To to;
    std::memcpy(static_cast<void*>(&to), &from, sizeof to);
    return to;
}

// With no driver, the lean library's factory fails and then adds a member's offset to the null
// pointer. No object lies in the first 64 KiB, which Linux and Windows leave unmapped.
template <class T> T* null_if_invalid(T* pointer) noexcept {
    return reinterpret_cast<uintptr_t>(pointer) < 0x10000 ? nullptr : pointer;
}

// A later major version of an interface derives from the earlier one.
inline bool is_kind_of(nvinfer1::InterfaceInfo found, nvinfer1::InterfaceInfo wanted) noexcept {
    return found.kind && std::strcmp(found.kind, wanted.kind) == 0 && found.major >= wanted.major;
}

// Call it from a handler.
inline void report_exception(char const* function) noexcept {
    try {
        throw;
    } catch (std::exception const& exception) {
        std::fprintf(stderr, "%s threw a C++ exception: %s\n", function, exception.what());
    } catch (...) {
        std::fprintf(stderr, "%s threw a C++ exception\n", function);
    }
}

}
