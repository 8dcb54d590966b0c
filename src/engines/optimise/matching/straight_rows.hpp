#pragma once

#include <optional>

#include "engines/optimise/matching/bit_rows.hpp"
#include "engines/optimise/matching/families.hpp"

namespace gridpick::matching {

/// Fills bit rows 64 cells at a time. Applies to rows against columns, and to falling diagonals
/// against rising ones.
[[nodiscard]] std::optional<BitRows> straight_rows(const Board& board, const StraightLines& first,
                                                   const StraightLines& second, Run& run);

}  // namespace gridpick::matching
