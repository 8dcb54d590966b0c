#pragma once

#include <memory>

#include "engines/sweep/automaton.hpp"
#include "rules/instance.hpp"

namespace gridpick::sweep {

/// Accepts the non-empty sets of items whose cells are connected, read in this order.
[[nodiscard]] std::unique_ptr<Automaton> connectivity_automaton(const Instance& instance,
                                                                std::span<const Vertex> order,
                                                                Run& run);

}  // namespace gridpick::sweep
