// Where a rule's moves lead on a board.
#pragma once

#include <cstdint>
#include <gridpick/problem.hpp>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace gridpick {

/// row * columns + column.
using CellId = std::uint32_t;

/// The stretches of one ride between walls and edges. The open cells of a line attack each other.
struct Lines {
  static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
  std::vector<std::uint32_t> line_of;  ///< By cell; `none` for a wall.
  std::uint32_t count = 0;
};

class Geometry {
 public:
  /// Keeps references to both.
  Geometry(const Board& board, const Rule& rule)
      : board_(board), rule_(rule), codes_(board.codes()) {}

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const Rule& rule() const { return rule_; }
  [[nodiscard]] CellId cell_count() const { return static_cast<CellId>(codes_.size()); }
  [[nodiscard]] Board::Code code(CellId id) const { return codes_[id]; }
  [[nodiscard]] bool is_open(CellId id) const { return codes_[id] >= Board::open; }
  [[nodiscard]] CellId id_of(Cell cell) const {
    return static_cast<CellId>(cell.row * board_.columns() + cell.column);
  }
  [[nodiscard]] Cell cell_of(CellId id) const {
    return {static_cast<int>(id) / board_.columns(), static_cast<int>(id) % board_.columns()};
  }
  [[nodiscard]] std::vector<CellId> ids_of(std::span<const Cell> cells) const;
  [[nodiscard]] std::vector<Cell> cells_of(std::span<const CellId> ids) const;

  /// The cell one step away, of whatever kind, unless that is off the board.
  [[nodiscard]] std::optional<Cell> after(Cell from, Step step) const {
    Cell to{from.row + step.rows, from.column + step.columns};
    if (board_.contains(to)) return to;
    if (rule_.wrap() != Wrap::none) to.column = wrapped(to.column, board_.columns());
    if (rule_.wrap() == Wrap::torus) to.row = wrapped(to.row, board_.rows());
    if (board_.contains(to)) return to;
    return std::nullopt;
  }

  /// Visits the other open cells that a cell attacks or, for regions, touches. A cell that several
  /// moves reach is visited once for each.
  template <class Visit>
  void for_each_neighbour(CellId id, const Visit& visit) const {
    const Cell from = cell_of(id);
    for (const Step leap : rule_.leaps()) {
      for (const Step step : {leap, opposite(leap)}) {
        const std::optional<Cell> to = after(from, step);
        if (to && *to != from && is_open(id_of(*to))) visit(id_of(*to));
      }
    }
    for (const Step ride : rule_.rides()) {
      for (const Step step : {ride, opposite(ride)}) {
        for (auto to = after(from, step); to && *to != from; to = after(*to, step)) {
          if (code(id_of(*to)) == Board::wall) break;
          if (is_open(id_of(*to))) visit(id_of(*to));
        }
      }
    }
  }

  /// Cost: O(cells), and 4 bytes for each.
  [[nodiscard]] Lines lines(Step ride) const;

  [[nodiscard]] static Step opposite(Step step) { return {-step.rows, -step.columns}; }

 private:
  static int wrapped(int position, int side) { return (position % side + side) % side; }

  const Board& board_;
  const Rule& rule_;
  std::span<const Board::Code> codes_;
};

}  // namespace gridpick
