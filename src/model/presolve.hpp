// Takes off the board what no allowed set can hold, so that engines see a smaller problem and need
// know nothing of forbidden cells. A cell that is never chosen lets rays pass, as a hole does.
#pragma once

#include <optional>

#include "model/geometry.hpp"
#include "support/run.hpp"

namespace gridpick {

/// The board with walls for its clues and holes for its forbidden cells, if it can have any. Throws
/// InputError for a given or forbidden cell that cannot be one.
[[nodiscard]] std::optional<Board> with_cells_closed(const Board& board,
                                                     const Constraints& constraints);

/// Makes holes of the cells that a given piece attacks, or that no region with a given cell
/// reaches.
void close_around_givens(Board& board, const Rule& rule, const Constraints& constraints, Run& run);

}  // namespace gridpick
