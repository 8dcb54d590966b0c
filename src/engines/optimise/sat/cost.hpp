// What a formula costs, judged from its clauses alone.
#pragma once

#include "support/run.hpp"

namespace gridpick::sat {

/// No larger formula is built.
inline constexpr double most_clauses = 3e6;

/// Whether a formula of so many clauses is worth building, and fits in the memory that is left.
[[nodiscard]] inline bool is_affordable(double clauses, const Run& run) {
  constexpr double bytes_for_each = 500;
  return clauses <= most_clauses && run.has_room(bytes_for_each * clauses);
}

[[nodiscard]] constexpr double seconds_per_conflict(double clauses) {
  return 2e-5 + 1e-9 * clauses;
}

}  // namespace gridpick::sat
