// Two ways to number the lines of a ride: by a formula, and by a table.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <gridpick/solve.hpp>
#include <limits>
#include <numeric>

#include "model/model.hpp"
#include "support/buffer.hpp"

namespace gridpick::matching {

/// Without walls or wraps, a line is where a linear function of row and column is constant.
class StraightLines {
 public:
  /// A long step would leave most numbers unused, and one such as 2,2 skips cells on its way.
  [[nodiscard]] static bool fit(const Model& model, Step ride) {
    return !model.has_walls() && model.rule().wrap() == Wrap::none &&
           std::gcd(ride.rows, ride.columns) == 1 && ride.rows + std::abs(ride.columns) <= 4;
  }

  /// With a stride of 2, even values come before odd ones. That keeps each colour's diagonals
  /// together.
  StraightLines(const Board& board, Step ride, int stride)
      : ride_(ride),
        last_{board.rows() - 1, board.columns() - 1},
        offset_(std::max(ride.columns, 0) * last_.row),
        shift_(stride == 2 ? 1 : 0),
        per_class_(((ride.rows * last_.column + std::abs(ride.columns) * last_.row) >> shift_) +
                   1) {}

  [[nodiscard]] std::uint32_t count() const { return per_class_ << shift_; }
  [[nodiscard]] Step ride() const { return ride_; }
  [[nodiscard]] std::uint32_t number(Cell cell) const {
    const auto value =
        static_cast<std::uint32_t>(ride_.rows * cell.column - ride_.columns * cell.row + offset_);
    return (value >> shift_) + (value & shift_) * per_class_;
  }

  /// The cell where two lines meet, given that they do.
  [[nodiscard]] Cell crossing(std::int64_t own, const StraightLines& other,
                              std::int64_t its) const {
    const std::int64_t p = value_of(own);
    const std::int64_t q = other.value_of(its);
    const int determinant = ride_.rows * other.ride_.columns - ride_.columns * other.ride_.rows;
    return {static_cast<int>((p * other.ride_.rows - q * ride_.rows) / determinant),
            static_cast<int>((p * other.ride_.columns - q * ride_.columns) / determinant)};
  }

  [[nodiscard]] Line line_through(Cell cell) const {
    const int back = steps_to_edge(cell, Geometry::opposite(ride_));
    return {{cell.row - back * ride_.rows, cell.column - back * ride_.columns},
            ride_,
            back + 1 + steps_to_edge(cell, ride_)};
  }

 private:
  [[nodiscard]] std::int64_t value_of(std::int64_t number) const {
    return (number % per_class_ << shift_) + number / per_class_ - offset_;
  }

  [[nodiscard]] int steps_to_edge(Cell cell, Step step) const {
    const auto steps = [](int at, int by, int last) {
      if (by == 0) return std::numeric_limits<int>::max();
      return by > 0 ? (last - at) / by : at / -by;
    };
    return std::min(steps(cell.row, step.rows, last_.row),
                    steps(cell.column, step.columns, last_.column));
  }

  Step ride_;
  Cell last_;
  int offset_;
  std::uint32_t shift_;
  std::uint32_t per_class_;
};

class TabledLines {
 public:
  TabledLines(const Geometry& geometry, Step ride, Run& run);

  [[nodiscard]] std::uint32_t count() const { return static_cast<std::uint32_t>(extents_.size()); }
  [[nodiscard]] std::uint32_t number(Cell cell) const {
    return numbers_[cell.row * columns_ + cell.column];
  }
  [[nodiscard]] std::uint32_t open_cells(std::uint32_t line) const {
    return extents_[line].open_cells;
  }
  [[nodiscard]] Line line_through(Cell cell) const {
    const Extent extent = extents_[number(cell)];
    return {geometry_.cell_of(extent.start), ride_, extent.length};
  }

 private:
  struct Extent {
    CellId start;
    int length;
    std::uint32_t open_cells;
  };

  void number_by_rows(Pacer& pacer);
  void renumber_in_bands(Run& run);
  void number_by_walking(Pacer& pacer);

  const Geometry& geometry_;
  Step ride_;
  int columns_;
  Buffer<std::uint32_t> numbers_;
  Buffer<Extent> extents_;
};

/// Returns solve(first, second) for the lines of two rides, numbered in the quicker way.
template <class Solve>
MaxResult with_families(const Model& model, std::pair<Step, Step> rides, Run& run,
                        const Solve& solve) {
  auto [first, second] = rides;
  if (first != second && StraightLines::fit(model, first) && StraightLines::fit(model, second)) {
    if (first == Step{1, -1}) std::swap(first, second);  // As straight_rows() likes them.
    const int stride = std::abs(first.rows * second.columns - first.columns * second.rows);
    return solve(StraightLines(model.board(), first, stride),
                 StraightLines(model.board(), second, stride));
  }
  return solve(TabledLines(model.geometry(), first, run),
               TabledLines(model.geometry(), second, run));
}

}  // namespace gridpick::matching
