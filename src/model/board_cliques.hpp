// Bounds by cliques that need no stored graph.
#pragma once

#include <cstdint>

#include "model/board_graph.hpp"

namespace gridpick::cliques {

/// The number of cliques into which a greedy pass splits the open cells. Cost: O(edges).
[[nodiscard]] std::int64_t count_greedily(const BoardGraph& graph, Run& run);

/// The same for a tiling by the largest rectangle that a leaper's moves make a clique. On a nearly
/// full board that beats the greedy pass, whose cliques fall out of step at each hole.
[[nodiscard]] std::int64_t count_tiles(const Geometry& geometry, Run& run);

}  // namespace gridpick::cliques
