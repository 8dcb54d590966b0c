// Moves the size, the budget and the like into the objective, each at a price for every unit, which
// leaves the problem that dual ascent bounds. Any prices give a true bound. They are sought in
// floating point, and then rounded, so that the bound itself is worked out in exact integers.
#pragma once

#include <optional>
#include <vector>

#include "engines/optimise/connected/dual_ascent.hpp"

namespace gridpick::connected {

/// For each of the graph's relaxed limits: positive for its upper end, negative for its lower one.
using Multipliers = std::vector<double>;

[[nodiscard]] inline double profit_of(const RegionGraph& graph, Vertex cell,
                                      const Multipliers& multipliers) {
  auto profit = static_cast<double>(graph.gain(cell));
  for (std::size_t i = 0; i < multipliers.size(); ++i)
    profit -= multipliers[i] * static_cast<double>(graph.coefficient(graph.relaxed()[i], cell));
  return profit;
}

class Lagrangian {
 public:
  Lagrangian(const RegionGraph& graph, Domain& domain, Effort& effort, Run& run)
      : graph_(graph), domain_(domain), effort_(effort), ascent_(graph, domain, effort, run) {}

  /// About the best ones if regions need not be connected.
  [[nodiscard]] Multipliers first_multipliers();

  /// Narrows the domain, and returns the bound before it is rounded down. Returns nothing if no set
  /// with the wanted objective is left.
  std::optional<double> narrow(const Multipliers& multipliers, std::int64_t wanted);

  /// Of the last narrow().
  [[nodiscard]] DualAscent& ascent() { return ascent_; }
  /// By how much a change of 1 in a multiplier is likely to move the bound.
  [[nodiscard]] double leverage(std::size_t multiplier) const;
  /// The nearest multiplier that stands for an end that binds.
  [[nodiscard]] double allowed(std::size_t multiplier, double value) const;

 private:
  [[nodiscard]] const RegionGraph::Limit& limit(std::size_t multiplier) const {
    return graph_.limits()[graph_.relaxed()[multiplier]];
  }
  [[nodiscard]] double magnitude(const Multipliers& multipliers) const;

  const RegionGraph& graph_;
  Domain& domain_;
  Effort& effort_;
  DualAscent ascent_;
};

}  // namespace gridpick::connected
