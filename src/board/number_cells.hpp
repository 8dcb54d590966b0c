#pragma once

#include <cstdint>
#include <gridpick/numbers.hpp>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "board/lines.hpp"
#include "board/syntax.hpp"

namespace gridpick::reading {

/// The numbers of a grid in reading order, all scaled to the most decimal places that any has.
class NumberCells {
 public:
  NumberCells(Lines& lines, const Syntax& syntax) : lines_(lines), syntax_(syntax) {}

  /// Whether the text is a number or a missing one.
  [[nodiscard]] bool knows(std::string_view text) const;
  void expect(std::size_t cells);

  /// `source` is where the text stands in the current line. Throws InputError unless it is a number
  /// that can be kept exactly.
  void add(std::string_view text, std::string_view source);
  /// Adds a cell without a number.
  void skip() { units_.push_back(0); }
  /// Adds a row of short numbers such as -12.5, or missing ones, with one separator between, and
  /// returns how many. For any other row, or one that is not `columns` long, adds none.
  [[nodiscard]] std::size_t add_plain_row(std::string_view row, std::size_t columns);

  /// The columns of the missing numbers in the last plain row.
  [[nodiscard]] std::span<const std::size_t> missing_in_row() const { return missing_in_row_; }

  /// The numbers, as the cells of this board; those that are not open are missing.
  [[nodiscard]] NumberGrid finish(const Board& board);

 private:
  [[nodiscard]] char point_in(std::string_view text) const;
  void check_point(std::string_view text, char point, std::string_view source);
  [[nodiscard]] bool rescale(int places);

  Lines& lines_;
  const Syntax& syntax_;
  std::vector<std::int64_t> units_;
  std::vector<std::size_t> missing_in_row_;
  int places_ = 0;
  char point_ = 0;                  // The first that was met.
  std::optional<Place> thousands_;  // Of the first comma, while each has three digits after it.
};

}  // namespace gridpick::reading
