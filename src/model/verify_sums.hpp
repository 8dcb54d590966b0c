// The part of the plain verifier that needs no moves.
#pragma once

#include <gridpick/solve.hpp>
#include <optional>
#include <span>

namespace gridpick {

using Fault = std::optional<CheckResult>;

[[nodiscard]] inline Fault fault(std::string reason, std::vector<Cell> clash = {}) {
  return CheckResult{false, std::move(reason), std::move(clash)};
}

/// For distinct open cells.
[[nodiscard]] Fault fault_in_sums(const Board& board, const Constraints& constraints,
                                  std::span<const Cell> cells);

/// Of open cells, whose numbers cannot overflow.
[[nodiscard]] Decimal total_of(const NumberGrid& numbers, std::span<const Cell> cells);

}  // namespace gridpick
