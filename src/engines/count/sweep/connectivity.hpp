#pragma once

#include <memory>

#include "engines/count/sweep/automaton.hpp"
#include "model/instance.hpp"

namespace gridpick::sweep {

/// Accepts the non-empty sets of items whose cells are connected, read in this order.
[[nodiscard]] std::unique_ptr<Automaton> connectivity_automaton(const Instance& instance,
                                                                std::span<const Vertex> order,
                                                                Run& run);

}  // namespace gridpick::sweep
