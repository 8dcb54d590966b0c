#pragma once

#include <gmpxx.h>

#include <cstdint>

namespace gridpick {

/// A counter that grows by less than 2^64 at a time cannot overflow in fewer than 2^64 steps.
__extension__ using Wide = unsigned __int128;

[[nodiscard]] inline mpz_class to_big(Wide value) {
  mpz_class big = static_cast<std::uint64_t>(value >> 64);
  big <<= 64;
  big += static_cast<std::uint64_t>(value);
  return big;
}

/// The number must be in 0..2^128-1.
[[nodiscard]] inline Wide to_wide(const mpz_class& big) {
  static_assert(GMP_NUMB_BITS == 64);
  return Wide{mpz_getlimbn(big.get_mpz_t(), 1)} << 64 | mpz_getlimbn(big.get_mpz_t(), 0);
}

}  // namespace gridpick
