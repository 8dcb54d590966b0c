// The plain verifier of covers. It works from the board and the rule as given, and shares no logic
// with any engine.
#pragma once

#include <cstdint>
#include <gridpick/solve.hpp>
#include <string>

namespace gridpick {

struct CoverCheck {
  std::string fault{};     ///< Empty if no line or pair can hold two pieces.
  std::int64_t bound = 0;  ///< Then the lines, the pairs, and the open cells in none of them.
};

/// Cost: O(cells of the board * rides + cells of the cover), and a bit for each cell.
[[nodiscard]] CoverCheck verify_cover(const Board& board, const Rule& rule, const Cover& cover);

}  // namespace gridpick
