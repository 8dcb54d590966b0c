// For samples and heat maps: whether to treat an instance as a whole or by components.
#pragma once

#include <vector>

#include "plan/offers.hpp"

namespace gridpick {

/// The components, or just the instance if an engine takes it whole about as quickly. Those
/// that plainly hold no allowed region are left out, which may be all.
[[nodiscard]] std::vector<Instance> parts_to_solve(const Instance& instance, Question question,
                                                   const Preference& preference, Run& run);

/// Each part's exact counts; unless `by_size`, its total stands under size 0.
[[nodiscard]] std::vector<SizeCounts> count_parts(std::span<const Instance> parts, bool by_size,
                                                  Run& run);

}  // namespace gridpick
