#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridpick {

/// A position, counted from 0 at the top left. Messages and the command line count from 1.
struct Cell {
  int row = 0;
  int column = 0;
  friend bool operator==(const Cell&, const Cell&) = default;
  friend std::strong_ordering operator<=>(const Cell&, const Cell&) = default;
};

/// A rectangle of open cells, holes and walls. An open cell may carry a label. A cell takes a byte.
class Board {
 public:
  /// What a cell holds: one of the constants below, or `first_label + i` for `labels()[i]`.
  using Code = std::uint8_t;
  using Labels = std::vector<std::string>;
  static constexpr Code hole = 0;  ///< Unusable; rays pass.
  static constexpr Code wall = 1;  ///< Unusable; rays stop.
  static constexpr Code open = 2;  ///< Usable, as is every greater code.
  static constexpr Code first_label = 3;
  static constexpr std::size_t max_cells = std::size_t{1} << 28;
  static constexpr std::size_t max_labels = 250;

  /// A board of open cells. Throws InputError for a side under 1, or more than max_cells.
  Board(int rows, int columns);

  /// A board from its codes, row by row. Many boards can share one list of distinct labels.
  /// Throws InputError for a bad shape, too many labels or a code without a label. Cost: O(cells).
  Board(int rows, int columns, std::vector<Code> codes, std::shared_ptr<const Labels> labels = {});

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns_;
  }

  /// Every cell's code, row by row.
  [[nodiscard]] std::span<const Code> codes() const { return codes_; }
  /// The names of the label codes. A name may have no cell.
  [[nodiscard]] std::span<const std::string> labels() const;

  /// These throw InputError for a cell outside the board, and cost O(1).
  [[nodiscard]] Code code(Cell cell) const { return codes_[index_of(cell)]; }
  [[nodiscard]] bool is_open(Cell cell) const { return code(cell) >= open; }
  /// The cell's label, or an empty string.
  [[nodiscard]] std::string_view label(Cell cell) const;
  void set_hole(Cell cell) { codes_[index_of(cell)] = hole; }
  void set_wall(Cell cell) { codes_[index_of(cell)] = wall; }

  /// Opens the cell, with this label if it is not empty. Throws InputError for a cell outside the
  /// board, or past max_labels. Cost: O(labels).
  void set_open(Cell cell, std::string_view label = {});

 private:
  [[nodiscard]] std::size_t index_of(Cell cell) const;

  int rows_;
  int columns_;
  std::vector<Code> codes_;
  std::shared_ptr<const Labels> labels_;
};

}  // namespace gridpick
