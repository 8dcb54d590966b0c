// The allowed sets one by one: from an engine, and from the Finder while that engine is stuck.
#pragma once

#include <vector>

#include "model/symmetry.hpp"
#include "plan/offers.hpp"

namespace gridpick {

/// Visits each set of a whole instance once, or the least of each class under the group, until the
/// visitor wants no more. The cells come in any order.
void for_each_set(const Instance& instance, std::span<const Symmetry> group,
                  const SetVisitor& visit, EnginesUsed& engines, Run& run);

/// So many different sets of a whole instance, each sorted, or all if there are fewer. It is for a
/// few, in no particular order, and so turns to SAT much sooner than a list does.
[[nodiscard]] std::vector<CellSet> first_sets(const Instance& instance, std::size_t most, Run& run,
                                              EnginesUsed* engines = nullptr);

}  // namespace gridpick
