// A maximum flow from the left vertices of a bipartite graph to the right ones, where only vertices
// have capacities. It is push-relabel with double pushes (Ahuja, Orlin, Stein and Tarjan, "Improved
// algorithms for bipartite network flow", 1994): a full right vertex takes flow only by handing as
// much back to another left one, so the flow is feasible at every moment.
#pragma once

#include <cstdint>
#include <limits>
#include <span>

#include "graph/graph.hpp"

namespace gridpick::matching {

class BipartiteFlow {
 public:
  /// The left vertices come first.
  BipartiteFlow(Buffer<std::int64_t> capacities, Vertex lefts, Run& run);

  /// Gives the next left vertex its neighbours.
  void add_edges(std::span<const Vertex> rights);
  /// Once every left vertex has its edges.
  void link();
  /// Throws Stopped at a limit, and leaves a feasible flow.
  void maximise();

  /// These vertices are independent and, once the flow is maximal, the heaviest such set.
  [[nodiscard]] bool is_outside_cut(Vertex vertex) const {
    return (labels_[vertex] == cut_off) == (vertex < lefts_);
  }

  template <class Visit>
  void for_each_neighbour(Vertex vertex, const Visit& visit) const {
    for (Arc arc = starts_[vertex]; arc < starts_[vertex + 1]; ++arc) visit(heads_[arc]);
  }
  /// Visits the ends and the amount of each edge that carries flow.
  template <class Visit>
  void for_each_flow(const Visit& visit) const {
    for (Vertex right = lefts_; right < size(); ++right) {
      for (Arc arc = starts_[right]; arc < starts_[right + 1]; ++arc) {
        if (flows_[arc - edges()] > 0) visit(heads_[arc], right, flows_[arc - edges()]);
      }
    }
  }

 private:
  using Arc = std::uint32_t;
  using Label = std::uint32_t;
  static constexpr Label cut_off = std::numeric_limits<Label>::max();

  [[nodiscard]] Vertex size() const { return static_cast<Vertex>(spare_.size()); }
  [[nodiscard]] Arc edges() const { return static_cast<Arc>(flows_.size()); }
  [[nodiscard]] Label after(Label label) const { return label >= size() ? cut_off : label + 1; }
  void prefetch_along(std::span<const Vertex> coming) const;
  std::int64_t relabel_all();
  std::int64_t discharge_all();
  std::int64_t discharge(Vertex left);

  Run& run_;
  Pacer pacer_{run_};
  Vertex lefts_;
  Buffer<std::int64_t> spare_;  // Capacity that no flow uses.
  Buffer<Arc> starts_{run_, 1, 0};
  Buffer<Vertex> heads_{run_};
  Buffer<Arc> edge_of_{run_};         // For each arc from the left, its place in flows_.
  Buffer<std::int64_t> flows_{run_};  // In the order of the arcs from the right.
  Buffer<Label> labels_{run_};        // At most the distance to a right vertex with room.
  Buffer<Label> distances_{run_};
  Buffer<Vertex> queue_{run_};
  Buffer<Vertex> active_{run_};
  Buffer<Vertex> round_{run_};
  Buffer<Vertex> next_active_{run_};
  Buffer<Vertex> left_over_{run_};
};

}  // namespace gridpick::matching
