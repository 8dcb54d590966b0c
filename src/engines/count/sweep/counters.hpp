#pragma once

#include <memory>

#include "engines/count/sweep/automaton.hpp"
#include "model/item_sums.hpp"

namespace gridpick::sweep {

/// Narrows an automaton to the sets that meet these sums, by adding a counter for each to its key.
[[nodiscard]] std::unique_ptr<Automaton> with_counters(std::unique_ptr<Automaton> rule,
                                                       std::span<const ItemSum> sums,
                                                       std::span<const Vertex> order, Run& run);

}  // namespace gridpick::sweep
