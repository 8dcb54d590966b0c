#pragma once

#include <memory>

#include "engines/count/sweep/automaton.hpp"
#include "model/instance.hpp"

namespace gridpick::sweep {

/// Narrows an automaton to the sets that meet these quotas, by adding a counter for each to its
/// key.
[[nodiscard]] std::unique_ptr<Automaton> with_label_counters(std::unique_ptr<Automaton> rule,
                                                             std::span<const LabelQuota> quotas,
                                                             const Instance& instance,
                                                             std::span<const Vertex> order);

}  // namespace gridpick::sweep
