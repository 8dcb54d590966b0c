#include "model/geometry.hpp"

namespace gridpick {

std::vector<CellId> Geometry::ids_of(std::span<const Cell> cells) const {
  std::vector<CellId> ids;
  ids.reserve(cells.size());
  for (const Cell cell : cells) ids.push_back(id_of(cell));
  return ids;
}

std::vector<Cell> Geometry::cells_of(std::span<const CellId> ids) const {
  std::vector<Cell> cells;
  cells.reserve(ids.size());
  for (const CellId id : ids) cells.push_back(cell_of(id));
  return cells;
}

Lines Geometry::lines(Step ride) const {
  Lines lines{std::vector<std::uint32_t>(cell_count(), Lines::none)};
  const auto claim = [&](std::optional<Cell> cell) {
    if (!cell || code(id_of(*cell)) == Board::wall) return false;
    std::uint32_t& line = lines.line_of[id_of(*cell)];
    if (line != Lines::none) return false;
    line = lines.count;
    return true;
  };
  for (int row = 0; row < board_.rows(); ++row) {
    for (int column = 0; column < board_.columns(); ++column) {
      const Cell start{row, column};
      if (!claim(start)) continue;
      for (const Step step : {ride, opposite(ride)}) {
        for (auto cell = after(start, step); claim(cell);) cell = after(*cell, step);
      }
      ++lines.count;
    }
  }
  return lines;
}

}  // namespace gridpick
