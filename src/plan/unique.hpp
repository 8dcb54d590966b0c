#pragma once

#include <gridpick/solve.hpp>

#include "support/run.hpp"

namespace gridpick {

/// As `unique`, within a run. Throws Stopped at a limit.
[[nodiscard]] UniqueResult first_two_sets(const Problem& problem, Run& run);

}  // namespace gridpick
