#pragma once

#include <gridpick/shard.hpp>
#include <optional>
#include <string>

#include "engines/count/counts.hpp"
#include "support/run.hpp"

namespace gridpick {

/// What one shard contributes to a count; with one shard, the whole of it.
struct Share {
  /// Summed over the symmetries and not yet divided. Without `has_sizes`, the total is under size
  /// 0.
  SizeCounts counts{};
  std::optional<SizeCounts> second_counts{};  ///< The same by other methods, for a double check.
  bool has_sizes = false;
  std::uint32_t divisor = 1;  ///< The number of symmetries.
  /// If not 0, the counts are residues of the whole modulo this, rather than terms of a sum.
  mpz_class residue_modulus{};
  std::string engine{};
  std::string plan{};
  int total_places =
      0;  ///< For a count by total, whose keys are units with so many decimal places.
};

/// Throws Stopped at a limit.
[[nodiscard]] Share count_share(const Problem& problem, const CountRequest& request, Shard shard,
                                Run& run);

/// The answer from all shares put together. Throws InternalError if a double check fails.
[[nodiscard]] CountResult conclude(const Share& whole, const CountRequest& request);

/// As gridpick::count, under an existing run.
[[nodiscard]] CountResult count_problem(const Problem& problem, const CountRequest& request,
                                        Run& run);

}  // namespace gridpick
