#pragma once

#include <memory>
#include <vector>

#include "plan/offers.hpp"

namespace gridpick {

/// Numbers the allowed sets of an instance, component by component where that is quicker. The
/// numbering depends on the instance and a forced engine alone. The engines used go into `names`.
[[nodiscard]] std::unique_ptr<Ranking> rank_sets(const Instance& instance, EnginesUsed& names,
                                                 Run& run);

}  // namespace gridpick
