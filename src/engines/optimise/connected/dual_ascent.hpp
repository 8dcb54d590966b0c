// Bounds the most profitable connected set, by dual ascent (Wong, 1984; with prizes, as in Leitner,
// Ljubić, Luipersbeck and Sinnl, "A dual ascent-based branch-and-bound framework for the
// prize-collecting Steiner tree and related problems", 2018).
//
// See a region as a tree that grows from a root, where the arc into a cell costs that cell's loss.
// Each cluster of cells without loss spends its prize on moats: sets of cells around it, whose
// width comes off the cost of every arc that enters them. A tree that holds the cluster enters
// every moat that does not hold its root, so it pays for those whatever it earns.
#pragma once

#include <optional>

#include "engines/optimise/connected/domain.hpp"
#include "graph/min_heap.hpp"

namespace gridpick::connected {

class DualAscent {
 public:
  DualAscent(const RegionGraph& graph, const Domain& domain, Effort& effort, Run& run)
      : graph_(graph), domain_(domain), effort_(effort), run_(run) {}

  /// By cell. Without their signs, the domain's profits may add up to 2^60.
  [[nodiscard]] std::span<std::int64_t> profits() { return profits_; }

  /// Cost: about a search for shortest paths through the domain.
  void ascend();

  /// The most profit of a set that holds the cell, or nothing if no set does.
  [[nodiscard]] std::optional<std::int64_t> bound_with(Vertex cell) const;

  // The rest is for a rooted domain in which the root has a bound.

  /// The most profit of a set without this free cell.
  [[nodiscard]] std::int64_t bound_without(Vertex cell) const;
  /// Whether the cell is joined to a fixed one through cells without loss.
  [[nodiscard]] bool is_beside_fixed(Vertex cell) const {
    return cluster_of_[cell] != none && clusters_[cluster_of_[cell]].prize == endless;
  }
  /// Replaces `region` with the best part of a tree of arcs that are cheap after the moats.
  void good_region(std::vector<Vertex>& region);

 private:
  static constexpr Vertex none = std::numeric_limits<Vertex>::max();
  static constexpr std::int64_t endless = std::int64_t{1} << 62;

  /// A cluster that meets another waits in that one's queue, and goes on from where that one ends.
  struct Cluster {
    Vertex cell;
    std::int64_t prize;  ///< What it has not spent. Endless if it has a fixed cell.
    Vertex next = none;
    Vertex last = none;
    std::int64_t queued_prize = 0;
    std::uint32_t queued_cells = 0;
    bool is_active = true;
  };

  [[nodiscard]] std::int64_t loss(Vertex cell) const {
    return domain_.is_fixed(cell) ? 0 : std::max<std::int64_t>(-profits_[cell], 0);
  }
  [[nodiscard]] std::int64_t* arcs_into(Vertex cell) {
    return arc_costs_.data() + cell * graph_.degree();
  }
  void find_clusters();
  void grow(Vertex first);
  Vertex spread(Vertex first, std::int64_t& radius, std::int64_t end);
  void reach(Vertex cell, std::int64_t distance);
  void dig_moats(std::int64_t radius);
  void grow_tree();

  const RegionGraph& graph_;
  const Domain& domain_;
  Effort& effort_;
  Run& run_;
  std::int64_t bound_ = 0;
  Buffer<std::int64_t> profits_{run_, graph_.vertices()};
  Buffer<std::int64_t> arc_costs_{run_, graph_.vertices() * graph_.degree()};
  Buffer<std::int64_t> distances_{run_, graph_.vertices()};
  /// The width of the moats that hold the cell; in the tree, what a branch is worth.
  Buffer<std::int64_t> depths_{run_, graph_.vertices()};
  Buffer<Vertex> cluster_of_{run_, graph_.vertices()};
  Buffer<Vertex> parents_{run_, graph_.vertices()};
  Buffer<Cluster> clusters_{run_};
  Buffer<Vertex> reached_{run_};
  MinHeap heap_{run_};
  MinHeap turns_{run_};
};

}  // namespace gridpick::connected
