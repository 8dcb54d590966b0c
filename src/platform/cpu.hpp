// SIMD kernels are chosen at run time, so one binary runs on every CPU of its architecture.
#pragma once

#if defined(__x86_64__) && !defined(GRIDPICK_NO_SIMD)
#define GRIDPICK_HAS_AVX2 1
/// Marks a function that may be called only if cpu_has_avx2(). What it inlines gets AVX2 too.
#define GRIDPICK_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
/// Likewise for cpu_has_avx512().
#define GRIDPICK_AVX512 __attribute__((target("avx512f,avx2,bmi,bmi2,popcnt")))
#else
#define GRIDPICK_HAS_AVX2 0
#define GRIDPICK_AVX2
#define GRIDPICK_AVX512
#endif

/// Marks the shared body of a portable kernel and its AVX2 twin.
#define GRIDPICK_INLINE __attribute__((always_inline)) inline
#define GRIDPICK_INLINE_LAMBDA __attribute__((always_inline))

namespace gridpick {

[[nodiscard]] inline bool cpu_has_avx2() {
#if GRIDPICK_HAS_AVX2
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
  return false;
#endif
}

[[nodiscard]] inline bool cpu_has_avx512() {
#if GRIDPICK_HAS_AVX2
  return cpu_has_avx2() && __builtin_cpu_supports("avx512f");
#else
  return false;
#endif
}

}  // namespace gridpick
