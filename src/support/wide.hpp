// Between machine words and big numbers. Only this file calls the functions of GMP that take a
// `long`.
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

/// A sum of products of words. It would take 2^64 of them to overflow.
struct ProductSum {
  Wide low = 0;
  std::uint64_t high = 0;

  void add(Wide term) { high += __builtin_add_overflow(low, term, &low) ? 1 : 0; }
  [[nodiscard]] mpz_class value() const { return (to_big(high) << 128) + to_big(low); }
};

static_assert(sizeof(unsigned long) == sizeof(std::uint64_t), "a word must pass to GMP whole");

/// Of a number that is not negative.
[[nodiscard]] inline std::uint64_t low_word(const mpz_class& big) { return big.get_ui(); }
[[nodiscard]] inline std::uint64_t remainder_of(const mpz_class& big, std::uint64_t divisor) {
  return mpz_fdiv_ui(big.get_mpz_t(), divisor);
}
inline void add_product(mpz_class& sum, const mpz_class& big, std::uint64_t factor) {
  mpz_addmul_ui(sum.get_mpz_t(), big.get_mpz_t(), factor);
}
inline void subtract_product(mpz_class& sum, const mpz_class& big, std::uint64_t factor) {
  mpz_submul_ui(sum.get_mpz_t(), big.get_mpz_t(), factor);
}

}  // namespace gridpick
