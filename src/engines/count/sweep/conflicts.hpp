#pragma once

#include <memory>

#include "engines/count/sweep/automaton.hpp"
#include "graph/graph.hpp"

namespace gridpick::sweep {

/// Accepts the independent sets of a graph, read in this order.
[[nodiscard]] std::unique_ptr<Automaton> conflicts_automaton(const Graph& graph,
                                                             std::span<const Vertex> order,
                                                             Run& run);

/// Accepts every set. Its key has no words, so it serves only under counters.
[[nodiscard]] std::unique_ptr<Automaton> free_automaton();

}  // namespace gridpick::sweep
