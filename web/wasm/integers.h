// Comes before every C++ file. Emscripten's 64-bit integers are `long long` though its `long` is as
// wide. GMP and our sources take them for `long`, as on Linux, so they are defined so first.
#pragma once

#define __DEFINED_int64_t
#define __DEFINED_uint64_t
typedef long int64_t;
typedef unsigned long uint64_t;
