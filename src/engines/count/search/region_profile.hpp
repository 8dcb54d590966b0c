#pragma once

#include "engines/count/search/profile.hpp"

namespace gridpick::search {

/// Estimates the tree of regions. On a whole board it builds nothing that grows with the board.
[[nodiscard]] Profile profile_regions(const Instance& instance, Run& run);

}  // namespace gridpick::search
