#pragma once

#include <algorithm>

#include "graph/graph.hpp"

namespace gridpick {

/// Disjoint sets of vertices, with path halving (Tarjan and van Leeuwen, 1984). The root of a set
/// is its least vertex.
class UnionFind {
 public:
  UnionFind(Vertex vertices, Run& run) : parent_(run, vertices), count_(vertices) {
    Pacer pacer(run, 1 << 20);
    for (Vertex vertex = 0; vertex < vertices; ++vertex) {
      pacer.tick();
      parent_[vertex] = vertex;
    }
  }

  Vertex root(Vertex vertex) {
    while (parent_[vertex] != vertex) vertex = parent_[vertex] = parent_[parent_[vertex]];
    return vertex;
  }

  void join(Vertex a, Vertex b) {
    a = root(a);
    b = root(b);
    if (a == b) return;
    parent_[std::max(a, b)] = std::min(a, b);
    --count_;
  }

  /// Of the sets.
  [[nodiscard]] Vertex count() const { return count_; }

 private:
  Buffer<Vertex> parent_;
  Vertex count_;
};

}  // namespace gridpick
