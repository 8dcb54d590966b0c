#pragma once

#include <gridpick/solve.hpp>

#include "support/run.hpp"

namespace gridpick {

/// maximum() under an existing run, ignoring Options::engine and Options::double_check. Reaching a
/// limit is a result here too: `stop` is set.
[[nodiscard]] MaxResult find_maximum(const Problem& problem, Run& run);

}  // namespace gridpick
