#pragma once

#include <gridpick/solve.hpp>
#include <vector>

#include "plan/registry.hpp"
#include "support/run.hpp"

namespace gridpick {

/// The solutions that `unique` gives, verified. Throws Stopped at a limit.
[[nodiscard]] std::vector<std::vector<Cell>> first_two_sets(const Problem& problem,
                                                            EnginesUsed& engines, Run& run);

}  // namespace gridpick
