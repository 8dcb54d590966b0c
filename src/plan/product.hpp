// Independent components multiply, as polynomials in the size.
#pragma once

#include <gridpick/problem.hpp>
#include <span>

#include "engines/count/counts.hpp"
#include "support/run.hpp"

namespace gridpick {

/// The memory that they take.
[[nodiscard]] std::uint64_t bytes_of(const SizeCounts& counts);

/// The ways to take a set from each side, for the total sizes in `sizes`.
[[nodiscard]] SizeCounts product(const SizeCounts& a, const SizeCounts& b, Range sizes,
                                 const mpz_class& modulus, const Run& run);

/// The same for any number of factors. Halving keeps the numbers multiplied about equally long.
[[nodiscard]] SizeCounts product(std::span<const SizeCounts> factors, Range sizes,
                                 const mpz_class& modulus, const Run& run);

}  // namespace gridpick
