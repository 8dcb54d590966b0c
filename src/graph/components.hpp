#pragma once

#include <vector>

#include "model/instance.hpp"

namespace gridpick {

/// Splits the items into the components of their graph, smallest first, where that helps.
///
/// A placement is one from each component, such as the two colours of bishops, so each allows any
/// size up to the instance's largest; pieces that label quotas tie together stay whole. A region
/// lies in just one component, so each has the instance's quotas, and may be `impossible`. Cost:
/// O(cells * moves); no graph is built.
[[nodiscard]] std::vector<Instance> components_of(const Instance& instance, Run& run);

/// Whether the sizes chosen in separate components depend on each other.
[[nodiscard]] inline bool size_matters(const Instance& instance) {
  return instance.quotas().size != Range{0, instance.cell_count()};
}

}  // namespace gridpick
