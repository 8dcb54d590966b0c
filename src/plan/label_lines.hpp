#pragma once

#include "model/instance.hpp"

namespace gridpick {

/// Whether some labels need more cells than the rows that they lie in can hold, or the columns.
/// No set is then allowed, and clauses would take exponentially long to show it.
/// Cost: O(cells + the cells that labels need * labels * lines), as a matching.
[[nodiscard]] bool labels_crowd_lines(const Instance& whole);

}  // namespace gridpick
