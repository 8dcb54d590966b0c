// The cheap ways to narrow a domain: by the best cells still in reach, by what each sum can still
// come to, and by the distance from the root.
#pragma once

#include "engines/optimise/connected/domain.hpp"
#include "graph/min_heap.hpp"

namespace gridpick::connected {

class Propagator {
 public:
  Propagator(const RegionGraph& graph, Domain& domain, Effort& effort, Run& run)
      : graph_(graph), domain_(domain), effort_(effort), run_(run) {}

  /// Returns whether a set with the wanted objective may be left. Cost: O(terms log cells).
  bool narrow(std::int64_t wanted);

 private:
  bool by_best_cells(std::int64_t wanted);
  bool by_sums(std::int64_t wanted);
  bool by_distance(std::uint32_t limit, std::int64_t wanted);

  const RegionGraph& graph_;
  Domain& domain_;
  Effort& effort_;
  Run& run_;
  Buffer<std::int64_t> gains_{run_};
  Buffer<Range> room_{run_};  // By limit: how far the sum's ends are from passing the bound.
  Buffer<bool> reached_{run_, graph_.vertices(), false};
  MinHeap heap_{run_};
};

}  // namespace gridpick::connected
