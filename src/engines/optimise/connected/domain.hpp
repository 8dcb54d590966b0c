// The cells that a region may still hold at one node of the search, and those that it must.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>

#include "engines/optimise/connected/region_graph.hpp"

namespace gridpick::connected {

/// Counts steps of about 15 ns, by which methods share their time, and polls the run.
class Effort {
 public:
  static constexpr double seconds_per_step = 1.5e-8;

  explicit Effort(const Run& run) : pacer_(run) {}
  void add(std::size_t steps) {
    steps_ += static_cast<std::int64_t>(steps);
    pacer_.tick(static_cast<std::int64_t>(steps));
  }
  [[nodiscard]] std::int64_t steps() const { return steps_; }

 private:
  Pacer pacer_;
  std::int64_t steps_ = 0;
};

class Domain {
 public:
  static constexpr std::int64_t no_set = std::numeric_limits<std::int64_t>::min();

  Domain(const RegionGraph& graph, Run& run)
      : states_(run, graph.vertices(), State::closed), caps_(run, graph.vertices()), cells_(run) {}

  /// The first `fixed` cells must be chosen.
  void assign(std::span<const Vertex> cells, std::size_t fixed, std::int64_t bound);

  /// The fixed ones first. The very first is then the root.
  [[nodiscard]] std::span<const Vertex> cells() const { return cells_; }
  [[nodiscard]] std::span<const Vertex> fixed() const { return cells().first(fixed_); }
  [[nodiscard]] std::span<const Vertex> free() const { return cells().subspan(fixed_); }
  [[nodiscard]] bool is_rooted() const { return fixed_ > 0; }
  [[nodiscard]] bool has(Vertex cell) const { return states_[cell] != State::closed; }
  [[nodiscard]] bool is_fixed(Vertex cell) const { return states_[cell] == State::fixed; }
  /// No set of the domain has a greater objective; none that holds the cell, for its cap.
  [[nodiscard]] std::int64_t bound() const { return bound_; }
  [[nodiscard]] std::int64_t cap(Vertex cell) const { return caps_[cell]; }

  // The lists and the bound follow these at the next update().

  void lower_cap(Vertex cell, std::int64_t cap) { caps_[cell] = std::min(caps_[cell], cap); }
  void close(Vertex cell) { caps_[cell] = no_set; }
  void fix(Vertex cell) { states_[cell] = State::fixed; }

  /// Drops the cells whose caps are less than wanted. Returns whether a set may be left.
  bool update(std::int64_t wanted);

 private:
  enum class State : std::uint8_t { closed, free, fixed };

  Buffer<State> states_;
  Buffer<std::int64_t> caps_;
  Buffer<Vertex> cells_;
  std::size_t fixed_ = 0;
  std::int64_t bound_ = no_set;
};

}  // namespace gridpick::connected
