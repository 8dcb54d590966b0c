// The heaviest matching of a bipartite graph, by the Hungarian method: one search for a shortest
// augmenting path from each left vertex (Tomizawa, 1971; Edmonds and Karp, 1972).
//
// The potentials of an edge's ends add up to at least its weight, and to exactly that if it is
// matched. An unmatched vertex has none. So the potentials add up to the matching's weight, and no
// matching weighs more. As weights add up to 10^18 at most, no sum here overflows.
#pragma once

#include <cstdint>
#include <limits>
#include <span>

#include "graph/graph.hpp"
#include "graph/min_heap.hpp"

namespace gridpick::matching {

class Hungarian {
 public:
  static constexpr Vertex none = std::numeric_limits<Vertex>::max();

  struct Edge {
    std::int64_t weight = 0;  ///< Positive.
    Vertex right = none;
    std::uint32_t name = 0;
  };

  /// The edges of a left vertex run from its start to the next one's.
  Hungarian(Buffer<Edge> edges, std::span<const std::uint32_t> starts, Vertex rights, Run& run);

  /// Throws Stopped at a limit.
  void maximise();
  /// After a stop: matches the other left vertices greedily, and gives them potentials that hold.
  void finish_greedily();

  /// Its `right` is `none` if the vertex is unmatched.
  [[nodiscard]] const Edge& matched(Vertex left) const { return lefts_[left].matched; }
  [[nodiscard]] std::int64_t left_potential(Vertex left) const { return lefts_[left].potential; }
  [[nodiscard]] std::int64_t right_potential(Vertex right) const { return prices_[right]; }

 private:
  /// A search looks at so many of a vertex's edges, and at the others only once they can matter.
  static constexpr std::size_t shortlist_length = 16;

  struct Left {
    std::span<Edge> edges{};  ///< The shortlist first.
    Edge matched{};
    std::int64_t potential = 0;
    /// No edge off the shortlist has more profit. That stays so, as prices only rise.
    std::int64_t other_profit = 0;
    std::int64_t distance = 0;
  };
  struct Arrival {
    Vertex left = none;
    Edge edge{};
  };

  [[nodiscard]] std::int64_t profit(const Edge& edge) const {
    return edge.weight - prices_[edge.right];
  }
  void draw_up_shortlist(Left& left);
  void search_from(Vertex root);
  void reach(Vertex left, std::int64_t distance);
  void relax(Vertex left, std::span<const Edge> edges);
  void augment(Vertex root);

  Run& run_;
  Pacer pacer_{run_};
  Buffer<Edge> edges_;
  Buffer<Left> lefts_{run_};
  Buffer<Vertex> order_{run_};
  std::size_t done_ = 0;
  Buffer<std::int64_t> prices_;  // The potentials on the right.
  Buffer<Vertex> mates_;

  // Of one search. It ends at a free right vertex, or by leaving a left one unmatched.
  Buffer<std::int64_t> distances_;
  Buffer<Arrival> arrivals_;
  Buffer<Vertex> reached_lefts_{run_};
  Buffer<Vertex> reached_rights_{run_};
  MinHeap heap_{run_};  // Right vertices and, numbered after them, left ones' other edges.
  Arrival end_{};
  std::int64_t end_distance_ = 0;
};

}  // namespace gridpick::matching
