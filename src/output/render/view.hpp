// What the terminal and the pictures both need to know about a figure.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "output/render/palette.hpp"
#include "output/render/render.hpp"

namespace gridpick::render {

/// The part of a board that one panel shows.
struct Window {
  Cell first{};
  int rows = 0;
  int columns = 0;

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= first.row && cell.row - first.row < rows && cell.column >= first.column &&
           cell.column - first.column < columns;
  }
  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(rows) * columns; }
  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.row - first.row) * columns + (cell.column - first.column);
  }
  [[nodiscard]] bool is_all_of(const Board& board) const { return size() == board.codes().size(); }

  template <class Visit>
  void for_each_cell(const Visit& visit) const {
    for (int row = first.row; row < first.row + rows; ++row) {
      for (int column = first.column; column < first.column + columns; ++column) {
        visit(Cell{row, column});
      }
    }
  }
};

/// A window for each panel, all of one shape and with no side above `longest`. They show the whole
/// board, unless it is large and the sets are small.
[[nodiscard]] std::vector<Window> windows_of(const Figure& figure, int longest);

/// The cells of a set that lie in a window.
class Marks {
 public:
  Marks(Window window, std::span<const Cell> cells);
  [[nodiscard]] bool has(Cell cell) const {
    return !marked_.empty() && window_.contains(cell) && marked_[window_.index_of(cell)];
  }

 private:
  Window window_;
  std::vector<bool> marked_;
};

/// Whether the rule is about pieces with moves, rather than bare cells.
[[nodiscard]] inline bool places_pieces(const Rule& rule) {
  return !rule.is_regions() && !(rule.leaps().empty() && rule.rides().empty());
}

[[nodiscard]] inline bool has_same_moves(const Rule& a, const Rule& b) {
  return a.is_regions() == b.is_regions() && std::ranges::equal(a.leaps(), b.leaps()) &&
         std::ranges::equal(a.rides(), b.rides());
}

/// Whether cells with this code are clues, which are walls with a digit.
[[nodiscard]] bool is_clue(const Problem& problem, Board::Code code);
/// Whether the cell is open, and no clue.
[[nodiscard]] bool is_usable(const Problem& problem, Cell cell);

/// For each code, whether some cell has it.
[[nodiscard]] std::array<bool, 256> codes_in_use(const Board& board);

/// The cell so many steps along a line, around the board if need be.
[[nodiscard]] Cell cell_along(const Line& line, int steps, const Board& board);
/// The puzzle's name, and its rules for a player.
[[nodiscard]] std::string_view name_in_print(const Puzzle& puzzle);
[[nodiscard]] std::string rules_of(const Puzzle& puzzle);
/// Why a cover bounds the maximum, in a few words.
[[nodiscard]] std::string cover_text(const Figure& figure);

/// The cells of a heat map as shares of the count, which must not be 0.
class HeatScale {
 public:
  enum class Kind : std::uint8_t { impossible, possible, forced };

  HeatScale(const Problem& problem, const HeatResult& result);

  [[nodiscard]] Kind kind(Cell cell) const;
  [[nodiscard]] double share(Cell cell) const;
  /// From 0 for the lowest share of a possible cell to 1 for the highest.
  [[nodiscard]] double shade(Cell cell) const;
  /// In whole percent, but never 0 or 100 for a possible cell.
  [[nodiscard]] std::string share_text(Cell cell) const;
  [[nodiscard]] bool has(Kind kind) const { return has_[static_cast<std::size_t>(kind)]; }
  [[nodiscard]] double lowest() const { return lowest_; }
  [[nodiscard]] double highest() const { return highest_; }

 private:
  [[nodiscard]] const mpz_class& heat(Cell cell) const {
    return result_.heat[static_cast<std::size_t>(cell.row) * columns_ + cell.column];
  }

  const HeatResult& result_;
  int columns_;
  std::array<bool, 3> has_{};
  double lowest_ = 1;
  double highest_ = 0;
};

/// The values of a problem that has them, as shades.
class ValueScale {
 public:
  explicit ValueScale(const Problem& problem);

  [[nodiscard]] std::int64_t units(Cell cell) const {
    return values_.units[cell.row * values_.columns + cell.column];
  }
  [[nodiscard]] std::string text(std::int64_t units) const {
    return Decimal{units, values_.places}.text();
  }
  /// From 0 to 1 over the values. If some are negative, 0 is for zero and they go down to -1.
  [[nodiscard]] double shade(double units) const;
  [[nodiscard]] Colour colour(Cell cell) const {
    return palette::value(shade(static_cast<double>(units(cell))));
  }
  [[nodiscard]] std::int64_t lowest() const { return lowest_; }
  [[nodiscard]] std::int64_t highest() const { return highest_; }

 private:
  const NumberGrid& values_;
  std::int64_t lowest_ = 0;
  std::int64_t highest_ = 0;
};

/// part / whole, for numbers of any size.
[[nodiscard]] double ratio(const mpz_class& part, const mpz_class& whole);

}  // namespace gridpick::render
