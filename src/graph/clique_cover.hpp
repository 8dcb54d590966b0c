// Splits vertices into cliques as they come: sequential colouring (Welsh and Powell, 1967) of the
// complement. A clique holds one piece at most, so their number bounds a placement.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <utility>

#include "graph/graph.hpp"

namespace gridpick {

class CliqueCover {
 public:
  static constexpr Vertex none = std::numeric_limits<Vertex>::max();
  /// Which clique takes a vertex that several could.
  enum class Pick : std::uint8_t { oldest, largest };

  CliqueCover(Vertex vertices, Run& run) : clique_of_(run, vertices, none), cliques_(run) {}

  [[nodiscard]] Vertex size() const { return static_cast<Vertex>(cliques_.size()); }
  [[nodiscard]] Vertex clique_of(Vertex vertex) const { return clique_of_[vertex]; }
  [[nodiscard]] Vertex size_of(Vertex clique) const { return cliques_[clique].size; }

  /// A clique whose members are all among these distinct vertices, or `none`.
  [[nodiscard]] Vertex clique_within(std::span<const Vertex> vertices, Pick pick = Pick::oldest) {
    Vertex best = none;
    for (const Vertex vertex : vertices) {
      const Vertex clique = clique_of_[vertex];
      if (clique == none || ++cliques_[clique].met < size_of(clique)) continue;
      if (best == none || (pick == Pick::oldest ? clique < best : rank(clique) > rank(best)))
        best = clique;
    }
    for (const Vertex vertex : vertices) {
      if (clique_of_[vertex] != none) cliques_[clique_of_[vertex]].met = 0;
    }
    return best;
  }

  /// Puts a vertex into a clique of its neighbours, or else a new one, and returns which.
  Vertex add(Vertex vertex, std::span<const Vertex> neighbours, Pick pick = Pick::oldest) {
    Vertex clique = clique_within(neighbours, pick);
    if (clique == none) {
      clique = size();
      cliques_.push_back({});
    }
    ++cliques_[clique].size;
    return clique_of_[vertex] = clique;
  }

 private:
  struct Clique {
    Vertex size = 0;
    Vertex met = 0;
  };
  [[nodiscard]] std::pair<Vertex, Vertex> rank(Vertex clique) const {
    return {size_of(clique), clique};
  }

  Buffer<Vertex> clique_of_;
  Buffer<Clique> cliques_;
};

}  // namespace gridpick
