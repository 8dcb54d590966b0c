#pragma once

#include <algorithm>
#include <span>

#include "graph/graph.hpp"

namespace gridpick {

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

}  // namespace gridpick
