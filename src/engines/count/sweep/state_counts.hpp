// Estimates of the number of states along an order, made without sweeping.
//
// They use only arithmetic that IEEE 754 fixes to the bit, so every machine plans alike.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/graph.hpp"

namespace gridpick::sweep {

/// Estimates are capped here, so that sums and products of them stay finite.
constexpr double countless = 1e60;

/// The widest step of a stretch of the order.
struct Cut {
  std::size_t step = 0;
  double states = 1;
  double surely = 1;  ///< A number of states that the estimate's errors cannot undercut by much.
  std::size_t width = 0;  ///< How many items the key describes.
  double mean_share = 1;  ///< The mean of the states over the stretch, as a share of those here.
};

/// How closely to look: at so many steps spread over the order, with so many probes at each.
struct Effort {
  std::size_t cuts = 8;
  std::size_t probes = 4;
};

[[nodiscard]] std::vector<Cut> count_conflict_states(const Graph& graph,
                                                     std::span<const Vertex> order,
                                                     std::int64_t most_items, Effort effort,
                                                     Run& run);
[[nodiscard]] std::vector<Cut> count_region_states(const Graph& graph,
                                                   std::span<const Vertex> order,
                                                   std::int64_t most_items, Effort effort,
                                                   Run& run);

/// A base-2 logarithm to within 0.09.
[[nodiscard]] double rough_log2(double value);

/// The subsets of `things` with at most `most` members.
[[nodiscard]] double subsets_up_to(std::size_t things, std::int64_t most);

}  // namespace gridpick::sweep
