// A board for queens or amazons, row by row, and the symmetry that its search can use.
//
// On a board that is its own mirror image, a placement whose first queen off the middle column is
// on the left stands for its image too, and those with that queen on the right are not searched. If
// the board wraps, has no holes and needs a queen in every row, the first queen is fixed instead,
// and a placement stands for all its shifts.
#pragma once

#include <array>
#include <optional>

#include "engines/count/search/queen_kernel.hpp"
#include "model/instance.hpp"

namespace gridpick::search {

using QueenState = std::array<Columns, field::count>;

class QueenBoard {
 public:
  static constexpr std::uint32_t widest = 32;

  /// If the rule, the board and the quotas suit.
  [[nodiscard]] static std::optional<QueenBoard> of(const Instance& instance);

  /// The board is turned so that it has no more rows than columns.
  [[nodiscard]] std::uint32_t rows() const { return rows_; }
  [[nodiscard]] Variant variant(bool traced) const { return {moves_, has_gaps(), traced}; }
  [[nodiscard]] bool has_gaps() const { return most_gaps_ > 0; }
  [[nodiscard]] QueenRow row(std::uint32_t index) const;
  /// With the rows ahead, for a kernel.
  [[nodiscard]] QueenRow row_with_outlook(std::uint32_t index) const;

  /// These three use the symmetry, which a kernel does not. Without gaps, two rows settle it.
  [[nodiscard]] QueenState first_state() const;
  [[nodiscard]] Columns choices(const QueenState& state) const;
  [[nodiscard]] QueenState after(const QueenState& state, Columns choice, std::uint32_t row) const;

  /// How many placements one stands for, by its `gaps` field.
  [[nodiscard]] std::uint32_t images(Columns gaps) const { return gaps % 2 == 1 ? images_ : 1; }
  [[nodiscard]] Vertex item_at(std::uint32_t row, std::uint32_t column, std::uint32_t image) const {
    if (shifts_) return items_[row][(column + image) % width_];
    return items_[row][image == 0 ? column : width_ - 1 - column];
  }

 private:
  QueenBoard(const Instance& instance, Moves moves);

  [[nodiscard]] Columns left_half() const { return (Columns{1} << width_ / 2) - 1; }

  Moves moves_;
  std::uint32_t rows_;
  std::uint32_t width_;
  std::uint32_t most_gaps_;
  std::uint32_t most_queens_;
  bool shifts_;
  std::uint32_t images_;
  std::array<Columns, widest + 1> open_{};
  std::array<std::array<Vertex, widest>, widest> items_{};
};

}  // namespace gridpick::search
