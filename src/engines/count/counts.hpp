// Counts by size, exact or modulo a number.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <map>

namespace gridpick {

/// The number of sets of each size, or of each total. Those that do not occur are absent.
using SizeCounts = std::map<std::int64_t, mpz_class>;

/// Makes a count smaller without changing it modulo `modulus`; a modulus of 0 means exact.
/// A positive count lands in 1..modulus, never on 0. Sums and products keep that property, so
/// a residue still tells whether any set exists.
inline void shrink(mpz_class& count, const mpz_class& modulus) {
  if (modulus != 0 && count > modulus) count = (count - 1) % modulus + 1;
}

[[nodiscard]] inline mpz_class total_of(const SizeCounts& counts) {
  mpz_class total;
  for (const auto& [size, count] : counts) total += count;
  return total;
}

inline void add_to(SizeCounts& sum, const SizeCounts& counts) {
  for (const auto& [size, count] : counts) {
    if (count != 0) sum[size] += count;
  }
}

}  // namespace gridpick
