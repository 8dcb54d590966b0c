// Results as tables with the board's shape, and no names around them.
#pragma once

#include <gridpick/solve.hpp>
#include <span>

#include "output/json.hpp"

namespace gridpick::output {

/// 1 for each cell of the set, and 0 for any other. Cells outside the board are left out.
void write_csv(const Sink& sink, const Board& board, std::span<const Cell> set);
void write_csv(const Sink& sink, const Board& board, const HeatResult& result);

}  // namespace gridpick::output
