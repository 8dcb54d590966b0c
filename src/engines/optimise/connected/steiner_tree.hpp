// Rebuilds a region as a whole, which moves of single cells cannot do. It joins the profitable
// cells one by one along cheapest paths (Takahashi and Matsuyama, 1980), those of a guiding region
// first, and keeps the best part of that tree which fits under the limits.
#pragma once

#include <vector>

#include "engines/optimise/connected/lagrangian.hpp"
#include "support/random.hpp"

namespace gridpick::connected {

class SteinerTree {
 public:
  SteinerTree(const RegionGraph& graph, std::uint64_t seed, Run& run)
      : graph_(graph), run_(run), random_(seed) {}

  /// Every region is to hold these.
  void require(std::span<const Vertex> cells);
  /// Replaces a region with a connected set, at random, which need not meet the limits.
  void rebuild(std::vector<Vertex>& region, const Multipliers& multipliers);
  [[nodiscard]] std::int64_t steps() const { return effort_.steps(); }

 private:
  struct Marks {
    bool is_required : 1 = false;
    bool is_guide : 1 = false;
    bool is_reached : 1 = false;
    bool is_joined : 1 = false;
  };

  void grow_from(Vertex root, std::size_t most_cells, const Multipliers& multipliers);
  void reach(Vertex cell, Vertex parent, double distance);
  void join(Vertex cell);
  bool prune(const Multipliers& multipliers, std::vector<Vertex>& region);

  const RegionGraph& graph_;
  Run& run_;
  Random random_;
  Effort effort_{run_};
  Buffer<Marks> marks_{run_, graph_.vertices(), {}};
  Buffer<Vertex> parents_{run_, graph_.vertices()};
  Buffer<double> distances_{run_, graph_.vertices()};  // From the tree; then a branch's worth.
  Buffer<Vertex> reached_{run_};
  Buffer<Vertex> tree_{run_};  // Parents first.
  MinHeap heap_{run_};
};

}  // namespace gridpick::connected
