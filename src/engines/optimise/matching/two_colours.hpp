#pragma once

#include <optional>

#include "engines/optimise/matching/push_relabel.hpp"
#include "model/model.hpp"

namespace gridpick::matching {

/// Most bipartite leapers always change the parity of the row, of the column, or of their sum,
/// which spares a search for the two colours.
[[nodiscard]] std::optional<Buffer<Side>> striped(const Model& model, Run& run);

/// Puts the ends of every edge on different sides, or returns nothing if there is an odd cycle.
template <class G>
[[nodiscard]] std::optional<Buffer<Side>> two_colours(const G& graph, Run& run) {
  Buffer<Side> sides(run, graph.size(), Side::none);
  Buffer<Vertex> stack(run);
  Pacer pacer(run);
  bool odd_cycle = false;
  for (Vertex root = 0; root < graph.size(); ++root) {
    if (!graph.has(root) || sides[root] != Side::none) continue;
    sides[root] = Side::left;
    stack.push_back(root);
    while (!stack.empty()) {
      const Vertex v = stack.back();
      stack.pop_back();
      const Side own = sides[v];
      const Side other = own == Side::left ? Side::right : Side::left;
      pacer.tick(1 + graph.for_each_near(v, [&](Vertex u) {
        odd_cycle |= sides[u] == own;
        if (sides[u] != Side::none || !graph.has(u)) return;
        sides[u] = other;
        stack.push_back(u);
      }));
      if (odd_cycle) return std::nullopt;
    }
  }
  return sides;
}

}  // namespace gridpick::matching
