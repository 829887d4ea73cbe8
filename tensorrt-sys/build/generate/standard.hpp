// What libclang is given in place of the C++ library.
#pragma once

#define MLFIND_INTEGERS                  \
    typedef __SIZE_TYPE__ size_t;        \
    typedef __INT8_TYPE__ int8_t;        \
    typedef __INT16_TYPE__ int16_t;      \
    typedef __INT32_TYPE__ int32_t;      \
    typedef __INT64_TYPE__ int64_t;      \
    typedef __UINT8_TYPE__ uint8_t;      \
    typedef __UINT16_TYPE__ uint16_t;    \
    typedef __UINT32_TYPE__ uint32_t;    \
    typedef __UINT64_TYPE__ uint64_t;

MLFIND_INTEGERS
#define UINT64_MAX __UINT64_MAX__

namespace std {
MLFIND_INTEGERS
struct exception { char const* what() const noexcept; };
template <class First, class Second> struct pair;
template <class Element> class vector;
}
