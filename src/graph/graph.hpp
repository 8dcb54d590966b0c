#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "support/buffer.hpp"

namespace gridpick {

using Vertex = std::uint32_t;

/// An undirected graph without loops, as sorted lists of neighbours, within a run's budget.
class Graph {
 public:
  explicit Graph(Run& run) : starts_(run, 1, 0), neighbours_(run) {}

  /// Adds the next vertex. Its neighbours may come in any order and repeat; they are sorted in
  /// place. The caller gives each edge at both of its ends.
  void add_vertex(std::span<Vertex> neighbours) {
    std::ranges::sort(neighbours);
    const auto distinct =
        neighbours.first(neighbours.size() - std::ranges::unique(neighbours).size());
    const std::size_t start = neighbours_.size();
    neighbours_.resize(start + distinct.size());
    std::ranges::copy(distinct, neighbours_.begin() + start);
    starts_.push_back(neighbours_.size());
  }

  [[nodiscard]] Vertex size() const { return static_cast<Vertex>(starts_.size() - 1); }
  [[nodiscard]] std::size_t edge_count() const { return neighbours_.size() / 2; }
  [[nodiscard]] std::span<const Vertex> neighbours(Vertex vertex) const {
    return {neighbours_.data() + starts_[vertex], starts_[vertex + 1] - starts_[vertex]};
  }
  [[nodiscard]] bool adjacent(Vertex a, Vertex b) const {
    return std::ranges::binary_search(neighbours(a), b);
  }

 private:
  Buffer<std::size_t> starts_;
  Buffer<Vertex> neighbours_;
};

}  // namespace gridpick
