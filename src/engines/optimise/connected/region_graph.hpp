// A connected problem written out in tables, for the methods that seek its best region.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/graph.hpp"
#include "model/model.hpp"

namespace gridpick::connected {

/// The vertices are the ids of all cells, and one more that stands for any cell that is not open.
class RegionGraph {
 public:
  struct Limit {
    Range bound;
    Range reach;  ///< The least and the most that the terms can add up to.
    double mean_term;

    [[nodiscard]] bool binds_above() const { return bound.max < reach.max; }
    [[nodiscard]] bool binds_below() const { return bound.min > reach.min; }
  };
  /// The first limit.
  static constexpr std::uint32_t size_limit = 0;

  RegionGraph(const Model& model, Run& run);

  [[nodiscard]] Vertex outside() const { return outside_; }
  [[nodiscard]] std::size_t vertices() const { return outside_ + std::size_t{1}; }
  [[nodiscard]] std::span<const Vertex> open_cells() const { return open_cells_; }
  [[nodiscard]] std::size_t degree() const { return degree_; }
  /// Sides 2i and 2i + 1 are opposite.
  [[nodiscard]] std::span<const Vertex> around(Vertex cell) const {
    return {neighbours_.data() + cell * degree_, degree_};
  }

  /// What the cell adds to the objective.
  [[nodiscard]] std::int64_t gain(Vertex cell) const {
    return values_ == nullptr ? sign_ : sign_ * values_[cell];
  }
  /// The sum of all gains, without their signs.
  [[nodiscard]] std::int64_t total_gain() const { return total_gain_; }
  /// The sizes that a set with this objective or more can have.
  [[nodiscard]] Range sizes(std::int64_t wanted) const;

  [[nodiscard]] std::span<const Limit> limits() const { return limits_; }
  /// The few limits that reach across the board, which Lagrangian multipliers stand in for.
  [[nodiscard]] std::span<const std::uint32_t> relaxed() const { return relaxed_; }
  /// Visits each limit that the cell counts towards, with its coefficient.
  template <class Visit>
  void for_each_term(Vertex cell, const Visit& visit) const {
    visit(size_limit, std::int64_t{1});
    if (starts_.empty()) return;
    for (std::size_t term = starts_[cell]; term < starts_[cell + 1]; ++term)
      visit(terms_[term].limit, terms_[term].coefficient);
  }
  [[nodiscard]] std::int64_t coefficient(std::uint32_t limit, Vertex cell) const {
    if (limit == size_limit) return 1;
    // The relaxed limits come first, so this ends soon.
    for (std::size_t term = starts_[cell]; term < starts_[cell + 1]; ++term) {
      if (terms_[term].limit >= limit)
        return terms_[term].limit == limit ? terms_[term].coefficient : 0;
    }
    return 0;
  }

 private:
  struct CellTerm {
    std::int64_t coefficient;
    std::uint32_t limit;
  };

  void list_neighbours(const Geometry& geometry, Run& run);
  void write_out_sums(const Model& model, Run& run);

  Vertex outside_;
  std::size_t degree_;
  const std::int64_t* values_;
  std::int64_t sign_;
  std::int64_t total_gain_ = 0;
  Buffer<Vertex> open_cells_;
  Buffer<Vertex> neighbours_;
  Buffer<Limit> limits_;
  std::vector<std::uint32_t> relaxed_;
  Buffer<std::size_t> starts_;
  Buffer<CellTerm> terms_;
};

}  // namespace gridpick::connected
