// Boards and numbers from arrays. A cell means what its text would mean in a file.
#pragma once

#include <gridpick/read.hpp>

#include "argument.hpp"

namespace gridpick::python {

/// The table is a gridpick._sources.Table. These throw InputError, naming the cell.
[[nodiscard]] Board board_in(nb::handle table, const ReadOptions& options);
[[nodiscard]] ValuedBoard numbers_in(nb::handle table, const ReadOptions& options);

}  // namespace gridpick::python
