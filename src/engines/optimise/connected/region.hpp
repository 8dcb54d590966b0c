// A set of cells that a local search changes, with how far it is from meeting each limit.
#pragma once

#include "engines/optimise/connected/domain.hpp"

namespace gridpick::connected {

class Region {
 public:
  Region(const RegionGraph& graph, Effort& effort, Run& run)
      : graph_(graph), effort_(effort), run_(run) {
    for (std::uint32_t limit = 0; limit < sums_.size(); ++limit)
      unmet_ += excess(limit) > 0 ? 1 : 0;
  }

  [[nodiscard]] std::span<const Vertex> cells() const { return cells_; }
  [[nodiscard]] bool has(Vertex cell) const { return places_[cell] != absent; }
  [[nodiscard]] bool may_add(Vertex cell) const { return cell != graph_.outside() && !has(cell); }
  [[nodiscard]] std::int64_t objective() const { return objective_; }
  [[nodiscard]] bool meets_limits() const { return unmet_ == 0; }

  /// How far the limit's sum is outside its bound, or would be after a change.
  [[nodiscard]] std::int64_t excess(std::uint32_t limit, std::int64_t change = 0) const {
    const Range bound = graph_.limits()[limit].bound;
    const std::int64_t sum = sums_[limit] + change;
    return std::max({sum - bound.max, bound.min - sum, std::int64_t{0}});
  }

  void assign(std::span<const Vertex> cells) {
    effort_.add(cells_.size() + cells.size());
    while (!cells_.empty()) flip(cells_.back());
    for (const Vertex cell : cells) flip(cell);
  }

  /// Adds or removes.
  void flip(Vertex cell) {
    const std::int64_t sign = has(cell) ? -1 : 1;
    if (has(cell)) {
      const Vertex last = cells_.back();
      cells_[places_[cell]] = last;
      places_[last] = places_[cell];
      places_[cell] = absent;
      cells_.pop_back();
    } else {
      places_[cell] = static_cast<Vertex>(cells_.size());
      cells_.push_back(cell);
    }
    objective_ += sign * graph_.gain(cell);
    graph_.for_each_term(cell, [&](std::uint32_t limit, std::int64_t term) {
      unmet_ += (excess(limit, sign * term) > 0 ? 1 : 0) - (excess(limit) > 0 ? 1 : 0);
      sums_[limit] += sign * term;
    });
  }

  /// Whether a search through so many cells shows that the rest is connected, and not empty.
  bool can_spare(Vertex cell, std::size_t most_cells) {
    const std::span<const Vertex> around = graph_.around(cell);
    const auto is_missed = [&](Vertex other) { return has(other) && !seen_[other]; };
    const auto first = std::ranges::find_if(around, is_missed);
    if (first == around.end()) return false;
    queue_.assign(1, *first);
    seen_[cell] = seen_[*first] = true;
    for (std::size_t next = 0;
         next < std::min(queue_.size(), most_cells) && std::ranges::any_of(around, is_missed);
         ++next) {
      for (const Vertex other : graph_.around(queue_[next])) {
        if (is_missed(other)) queue_.push_back(other);
        seen_[other] = has(other);
      }
    }
    const bool is_joined = std::ranges::none_of(around, is_missed);
    seen_[cell] = false;
    for (const Vertex other : queue_) seen_[other] = false;
    effort_.add(queue_.size());
    return is_joined;
  }

 private:
  static constexpr Vertex absent = std::numeric_limits<Vertex>::max();

  const RegionGraph& graph_;
  Effort& effort_;
  Run& run_;
  Buffer<Vertex> cells_{run_};
  Buffer<Vertex> places_{run_, graph_.vertices(), absent};
  Buffer<std::int64_t> sums_{run_, graph_.limits().size(), 0};
  std::int64_t objective_ = 0;
  std::int64_t unmet_ = 0;
  Buffer<bool> seen_{run_, graph_.vertices(), false};
  Buffer<Vertex> queue_{run_};
};

}  // namespace gridpick::connected
