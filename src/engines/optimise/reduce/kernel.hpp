// Exact reductions: a smaller graph whose largest independent sets give those of the original.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/graph.hpp"

namespace gridpick::reduce {

enum class Effort : std::uint8_t {
  none,
  basic,   ///< Domination, simplicial vertices and folding.
  shrink,  ///< Also unconfined vertices, and structions that leave fewer vertices.
  full,    ///< Also trials of structions that leave more.
};

/// A connected part of what is left.
struct Part {
  Graph graph;
  std::vector<Vertex> names;    ///< What lift() calls each vertex.
  std::vector<Vertex> origins;  ///< A vertex of the original graph that each stands for.
};

/// Enough about the reductions made to undo them on a set.
struct History {
  /// A new vertex, which stands for two that are not adjacent.
  struct Pair {
    Vertex first;
    Vertex second;
  };
  /// `centre` and its neighbours gave way to the vertices from `first_new` up to the next step's.
  struct Step {
    Vertex centre;
    Vertex first_new;
  };

  Vertex originals = 0;
  Buffer<Pair> pairs;  ///< For the vertices from `originals` on.
  Buffer<Step> steps;
};

class Kernel {
 public:
  /// The result depends on the graph and the effort alone. Cost: about O(edges * degree).
  Kernel(const Graph& graph, Effort effort, Run& run);

  /// The smallest first.
  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  /// How much larger the original's largest independent set is than those of the parts together.
  [[nodiscard]] std::int64_t gain() const { return std::ssize(history_.steps); }
  /// From the names of an independent set of the parts, one of the original with gain() more.
  [[nodiscard]] std::vector<Vertex> lift(std::span<const Vertex> names) const;

 private:
  History history_;
  Reservation memory_;
  std::vector<Part> parts_;
};

}  // namespace gridpick::reduce
