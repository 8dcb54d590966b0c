// Cliques hold one piece each, so they bound a placement, and they state its conflicts tightly.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/groups.hpp"

namespace gridpick::cliques {

/// For each vertex, a number that it shares with those that likely form a clique with it.
using Hint = std::vector<std::uint32_t>;

/// Splits the vertices into few cliques, once for each hint and once without. The fewest come
/// first.
[[nodiscard]] std::vector<Groups> partitions_of(const Graph& graph, std::span<const Hint> hints,
                                                Run& run);

/// Maximal cliques that hold every edge, grown from the cliques of the partitions where possible.
[[nodiscard]] Groups cover_edges(const Graph& graph, std::span<const Groups> partitions, Run& run);

}  // namespace gridpick::cliques
