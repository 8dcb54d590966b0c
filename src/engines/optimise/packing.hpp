// What the planner of `max` asks of a solver: the most items, with at most one from each clique.
#pragma once

#include <algorithm>
#include <cstdint>
#include <gridpick/problem.hpp>
#include <optional>
#include <span>
#include <vector>

#include "graph/groups.hpp"
#include "model/item_sums.hpp"

namespace gridpick {

struct Packing {
  Vertex items = 0;
  /// Every two items in conflict share one of these.
  Groups cliques;
  /// At least one way to split the items into cliques, the one with the fewest first.
  std::vector<Groups> partitions{};
  /// With the size among them only where a larger set could not simply be cut down.
  std::vector<ItemSum> sums{};
};

/// How far the search for a largest set has come. Solvers move `wanted` up and `bound` down.
struct Incumbent {
  std::optional<std::vector<Vertex>> best{};
  std::int64_t wanted = 0;  ///< A smaller set is of no use.
  std::int64_t bound = 0;   ///< A larger one does not exist, or is not allowed.

  [[nodiscard]] bool is_open() const { return wanted <= bound; }
  [[nodiscard]] std::int64_t best_size() const { return best ? std::ssize(*best) : 0; }

  void offer(std::span<const Vertex> set) {
    if (!best || set.size() > best->size()) best.emplace(set.begin(), set.end());
    wanted = std::max(wanted, std::ssize(set) + 1);
  }
  /// Records that no set has `size` items or more.
  void rule_out(std::int64_t size) { bound = std::min(bound, size - 1); }
};

}  // namespace gridpick
