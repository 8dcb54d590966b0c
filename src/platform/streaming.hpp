// Stores that go past the caches. An ordinary store first reads its line from memory, in vain if
// all of it is written and it is not needed again soon.
#pragma once

#include "platform/cpu.hpp"

namespace gridpick {

/// For an aligned vector. An intrinsic could not be inlined into the shared body of a kernel.
template <class Vector>
GRIDPICK_INLINE void stream(Vector& to, const Vector& value) {
#if defined(__clang__)
  __builtin_nontemporal_store(value, &to);
#elif GRIDPICK_HAS_AVX2
  asm("%vmovntdq %1, %0" : "=m"(to) : "v"(value));
#else
  to = value;
#endif
}

/// Must come before another thread reads what this one streamed.
inline void finish_streaming() {
#ifdef __x86_64__
  __builtin_ia32_sfence();
#endif
}

}  // namespace gridpick
