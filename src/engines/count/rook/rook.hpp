// The rook engine: pieces that ride along one or two families of lines, such as rooks and bishops.
//
// Call the lines of one family rows and those of the other columns. A placement gives some rows a
// column each, all different, so it is enough to go row by row and remember which columns are
// taken. If each row has every column of the rows before it, their number is enough.
#pragma once

#include <memory>

#include "engines/count/engine.hpp"

namespace gridpick::rook {

/// Applies to one or two rides without leaps.
[[nodiscard]] std::unique_ptr<Engine> prepare(const Instance& instance, const Goal& goal, Run& run);

}  // namespace gridpick::rook
