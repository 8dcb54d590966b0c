#pragma once

#include <vector>

#include "rules/instance.hpp"

namespace gridpick {

/// Splits pieces into groups of items that never attack each other, such as the two colours of
/// bishops, smallest first. Each allows any size up to the instance's largest. Regions, and items
/// that label quotas tie together, stay whole. Cost: O(cells * moves); no graph is built.
[[nodiscard]] std::vector<Instance> components_of(const Instance& instance, Run& run);

/// Whether the sizes chosen in separate components depend on each other.
[[nodiscard]] inline bool size_matters(const Instance& instance) {
  return instance.quotas().size != Range{0, instance.cell_count()};
}

}  // namespace gridpick
