// The plain verifier of sets. It works from the problem as given, and shares no logic with any
// engine.
#pragma once

#include <gridpick/solve.hpp>
#include <span>

namespace gridpick {

/// Checks the rule and every constraint but those that keep only the best sets. The problem must
/// be one that Model accepts. Cost: O(cells of the board * moves).
[[nodiscard]] CheckResult verify_set(const Problem& problem, std::span<const Cell> cells);

}  // namespace gridpick
