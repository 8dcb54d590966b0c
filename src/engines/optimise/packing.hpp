// What the planner of `max` asks of a solver: the most items, with at most one from each clique.
#pragma once

#include <algorithm>
#include <cstdint>
#include <gridpick/problem.hpp>
#include <optional>
#include <span>
#include <vector>

#include "graph/graph.hpp"
#include "support/buffer.hpp"

namespace gridpick {

/// Throws again what until_stopped() caught, once the work done so far has been saved.
inline void pass_on(const std::optional<Stop>& stop) {
  if (stop) throw Stopped(stop->cause, stop->message);
}

/// A list of lists of vertices, within a run's budget.
class Groups {
 public:
  explicit Groups(Run& run) : starts_(run, 1, 0), members_(run) {}

  void add(std::span<const Vertex> group) {
    members_.resize(members_.size() + group.size());
    std::ranges::copy(group, members_.end() - group.size());
    starts_.push_back(members_.size());
  }

  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
  [[nodiscard]] std::size_t total_members() const { return members_.size(); }
  [[nodiscard]] std::span<const Vertex> operator[](std::size_t group) const {
    return {members_.data() + starts_[group], starts_[group + 1] - starts_[group]};
  }

 private:
  Buffer<std::size_t> starts_;
  Buffer<Vertex> members_;
};

/// How many of some items a set may hold.
struct Tally {
  std::vector<Vertex> items;
  Range count;
};

struct Packing {
  Vertex items = 0;
  /// Every two items in conflict share one of these.
  Groups cliques;
  /// At least one way to split the items into cliques, the one with the fewest first.
  std::vector<Groups> partitions{};
  std::vector<Tally> tallies{};
  /// More than half of a set must come from these.
  std::optional<std::vector<Vertex>> majority{};
  /// The greatest size, where a larger set could not simply be cut down.
  std::int64_t most_items = Range::unbounded;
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
