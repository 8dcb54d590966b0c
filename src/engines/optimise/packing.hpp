// What the planner of an optimum asks of a solver: the best items, at most one from each clique.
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
  /// What is to be as large as it can, unless that is the size.
  std::optional<ItemSum> objective{};

  [[nodiscard]] bool has_values() const {
    return objective && objective->sum.terms.kind == Terms::Kind::values;
  }
  /// The bound on the size among the sums.
  [[nodiscard]] Range sizes() const;
  /// What each item adds to the objective.
  [[nodiscard]] std::vector<std::int64_t> gains() const;
  /// The objective of a sorted set, or nothing if it breaks a sum. It is exact.
  [[nodiscard]] std::optional<std::int64_t> value_of(std::span<const Vertex> set) const;
  /// A bound on the objective, from the best item of each clique and the fewest that can cover.
  [[nodiscard]] std::int64_t plain_bound() const;
};

/// How far the search for an optimum has come. Solvers move `wanted` up and `bound` down. Unless a
/// method supports other objectives, a set's value is its size.
struct Incumbent {
  std::optional<std::vector<Vertex>> best{};
  std::int64_t wanted = 0;  ///< A set of less value is of no use.
  std::int64_t bound = 0;   ///< One of more does not exist, or is not allowed.
  std::int64_t value = 0;   ///< Of the best.

  [[nodiscard]] bool is_open() const { return wanted <= bound; }
  [[nodiscard]] std::int64_t best_size() const { return best ? std::ssize(*best) : 0; }

  void offer(std::span<const Vertex> set, std::int64_t its_value) {
    if (!best || its_value > value) {
      best.emplace(set.begin(), set.end());
      value = its_value;
    }
    wanted = std::max(wanted, its_value + 1);
  }
  void offer(std::span<const Vertex> set) { offer(set, std::ssize(set)); }
  /// Records that no set has so much value or more.
  void rule_out(std::int64_t too_much) { bound = std::min(bound, too_much - 1); }
};

}  // namespace gridpick
