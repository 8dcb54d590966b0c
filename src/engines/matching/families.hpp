// Two ways to number the lines of a ride: by a formula, and by a table.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <gridpick/solve.hpp>
#include <limits>
#include <numeric>

#include "rules/model.hpp"

namespace gridpick::matching {

/// Without walls or wraps, a line is where a linear function of row and column is constant.
class StraightLines {
 public:
  /// A long step would leave most numbers unused, and one such as 2,2 skips cells on its way.
  [[nodiscard]] static bool fit(const Model& model, Step ride) {
    return !model.has_walls() && model.rule().wrap() == Wrap::none &&
           std::gcd(ride.rows, ride.columns) == 1 && ride.rows + std::abs(ride.columns) <= 4;
  }

  StraightLines(const Board& board, Step ride)
      : ride_(ride),
        last_{board.rows() - 1, board.columns() - 1},
        offset_(std::max(ride.columns, 0) * last_.row) {}

  [[nodiscard]] std::uint32_t count() const {
    return static_cast<std::uint32_t>(ride_.rows * last_.column +
                                      std::abs(ride_.columns) * last_.row + 1);
  }
  [[nodiscard]] std::uint32_t number(Cell cell) const {
    return static_cast<std::uint32_t>(ride_.rows * cell.column - ride_.columns * cell.row +
                                      offset_);
  }

  /// The cell where two lines meet, given that they do.
  [[nodiscard]] Cell crossing(std::int64_t own, const StraightLines& other,
                              std::int64_t its) const {
    const std::int64_t p = own - offset_;
    const std::int64_t q = its - other.offset_;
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
};

class TabledLines {
 public:
  TabledLines(const Geometry& geometry, Step ride, Run& run)
      : geometry_(geometry),
        ride_(ride),
        columns_(geometry.board().columns()),
        memory_(run, sizeof(std::uint32_t) * geometry.cell_count()),
        lines_(geometry.lines(ride)) {
    run.poll();
  }

  [[nodiscard]] std::uint32_t count() const { return lines_.count; }
  [[nodiscard]] std::uint32_t number(Cell cell) const {
    return lines_.line_of[cell.row * columns_ + cell.column];
  }

  [[nodiscard]] Line line_through(Cell cell) const {
    Line line{cell, ride_, 1};
    const Step back = Geometry::opposite(ride_);
    for (auto at = next(cell, back); at; at = next(*at, back)) {
      if (*at == cell) return line;  // It is a ring.
      line.start = *at;
      ++line.length;
    }
    for (auto at = next(cell, ride_); at; at = next(*at, ride_)) ++line.length;
    return line;
  }

 private:
  [[nodiscard]] std::optional<Cell> next(Cell cell, Step step) const {
    const std::optional<Cell> to = geometry_.after(cell, step);
    if (to && geometry_.code(geometry_.id_of(*to)) == Board::wall) return std::nullopt;
    return to;
  }

  const Geometry& geometry_;
  Step ride_;
  int columns_;
  Reservation memory_;
  Lines lines_;
};

}  // namespace gridpick::matching
