// A local search for large placements under label quotas. It makes any move that does not lower a
// score in which each fault outweighs a piece, and now and then one that does.
#pragma once

#include "engines/optimise/incumbent.hpp"
#include "engines/optimise/local/placement.hpp"
#include "model/board_graph.hpp"
#include "model/model.hpp"
#include "model/tally.hpp"
#include "support/random.hpp"

namespace gridpick::local {

class QuotaSearch {
 public:
  /// Offers the incumbent, whose items are cell ids, the sets it finds that meet the quotas.
  QuotaSearch(const Model& model, Incumbent& incumbent, std::uint64_t seed, Run& run);

  /// Moves to another placement, which need not meet the quotas.
  void restart(std::span<const CellId> cells);
  /// Goes on for so many visits to neighbours, or until the incumbent is settled.
  void advance(std::int64_t work);

 private:
  static constexpr CellId no_cell = std::numeric_limits<CellId>::max();

  void step();
  void try_move(CellId in, CellId out);
  void kick();
  void add(CellId cell);
  void remove(CellId cell);
  /// `change` is 1 or -1.
  void count(CellId cell, int change);
  void report();
  [[nodiscard]] std::int64_t score() const { return tally_.size() - 2 * faults(); }
  [[nodiscard]] std::int64_t faults() const { return tally_.faults() + excess_; }
  CellId any_of(std::span<const CellId> list);

  const Geometry& geometry_;
  BoardGraph graph_;
  Incumbent& incumbent_;
  Placement<BoardGraph> placement_;
  Tally tally_;
  std::int64_t excess_ = 0;
  Random random_;
  Pacer pacer_;
  std::int64_t steps_ = 0;
  std::int64_t next_kick_ = 0;
};

}  // namespace gridpick::local
