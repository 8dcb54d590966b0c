// Finds good regions: greedy growth, and simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983)
// that adds, removes and swaps cells. The region stays connected. It may break a limit at a
// penalty, which rises while it does. Only regions that meet every limit reach the incumbent.
#pragma once

#include <functional>

#include "engines/optimise/connected/region.hpp"
#include "engines/optimise/incumbent.hpp"
#include "graph/min_heap.hpp"
#include "support/random.hpp"

namespace gridpick::connected {

class Annealing {
 public:
  Annealing(const RegionGraph& graph, Incumbent& incumbent, std::uint64_t seed, Run& run);

  /// From a connected set that is not empty, which is offered if it meets the limits.
  void start(std::span<const Vertex> cells);
  /// Adds the most profitable neighbour that breaks no limit further, for as long as that helps.
  void grow(const std::function<double(Vertex)>& profit);
  void anneal(std::int64_t moves);

  [[nodiscard]] std::int64_t size() const { return std::ssize(region_.cells()); }
  [[nodiscard]] std::int64_t steps() const { return effort_.steps(); }

 private:
  void offer();
  /// What flipping the cell adds to the penalties.
  [[nodiscard]] double penalty(Vertex cell) const;
  [[nodiscard]] double merit(Vertex cell) const;
  [[nodiscard]] double roughness() const;
  void adapt_penalties();
  Vertex any_cell();
  Vertex any_neighbour();
  void try_move(double temperature);

  const RegionGraph& graph_;
  Incumbent& incumbent_;
  Run& run_;
  Random random_;
  Effort effort_{run_};
  Region region_{graph_, effort_, run_};
  double mean_gain_;
  Buffer<double> penalties_{run_};  // By limit, for each unit of excess.
  MinHeap heap_{run_};
};

}  // namespace gridpick::connected
