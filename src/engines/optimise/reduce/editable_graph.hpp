#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "graph/graph.hpp"

namespace gridpick::reduce {

/// A graph whose vertices come and go, and which can return to an earlier state.
class EditableGraph {
 public:
  EditableGraph(const Graph& graph, Run& run);

  /// One more than the greatest vertex there has been.
  [[nodiscard]] Vertex end() const { return static_cast<Vertex>(lists_.size()); }
  [[nodiscard]] bool has(Vertex v) const { return present_[v] != 0; }
  [[nodiscard]] std::int64_t vertex_count() const { return vertices_; }
  [[nodiscard]] std::int64_t edge_count() const { return edges_; }
  /// Sorted, and valid until the next change.
  [[nodiscard]] std::span<const Vertex> neighbours(Vertex v) const { return lists_[v]; }
  [[nodiscard]] bool adjacent(Vertex a, Vertex b) const {
    return std::ranges::binary_search(lists_[a], b);
  }

  void remove(Vertex v);
  /// Adds the vertex end(), with these sorted neighbours.
  void add(std::span<const Vertex> neighbours);

  /// The changes after begin_trial() are undone by end_trial(false).
  void begin_trial() { in_trial_ = true; }
  void end_trial(bool keep);

 private:
  void link(Vertex v);
  void unlink(Vertex v);

  Reservation memory_;
  std::vector<std::vector<Vertex>> lists_;
  std::vector<std::uint8_t> present_;
  std::int64_t vertices_ = 0;
  std::int64_t edges_ = 0;
  bool in_trial_ = false;
  std::vector<Vertex> changed_;  // Added if present, and otherwise removed, from the last back.
  std::int64_t charged_ = 0;
};

}  // namespace gridpick::reduce
