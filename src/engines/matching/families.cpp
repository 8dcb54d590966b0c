#include "engines/matching/families.hpp"

namespace gridpick::matching {

TabledLines::TabledLines(const Geometry& geometry, Step ride, Run& run)
    : geometry_(geometry),
      ride_(ride),
      columns_(geometry.board().columns()),
      numbers_(run, geometry.cell_count()),
      extents_(run) {
  // Each wall starts at most one line, and so does each cell near an edge.
  extents_.reserve(std::ranges::count(geometry.board().codes(), Board::wall) +
                   2 * (geometry.board().rows() + columns_));
  Pacer pacer(run);
  if (geometry.rule().wrap() == Wrap::none) {
    number_by_rows(pacer);
  } else {
    number_by_walking(pacer);
  }
}

/// A step back leads earlier in reading order, so the cell there has its number already.
void TabledLines::number_by_rows(Pacer& pacer) {
  const Board& board = geometry_.board();
  CellId id = 0;
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < columns_; ++column, ++id) {
      pacer.tick();
      const Cell before{row - ride_.rows, column - ride_.columns};
      std::uint32_t line = board.contains(before) ? number(before) : Lines::none;
      if (geometry_.code(id) == Board::wall) {
        line = Lines::none;
      } else if (line == Lines::none) {
        line = count();
        extents_.push_back({id, 1});
      } else {
        ++extents_[line].length;
      }
      numbers_[id] = line;
    }
  }
}

void TabledLines::number_by_walking(Pacer& pacer) {
  std::ranges::fill(numbers_, Lines::none);
  const auto claim = [&](std::optional<Cell> cell) {
    pacer.tick();
    if (!cell || number(*cell) != Lines::none) return false;
    if (geometry_.code(geometry_.id_of(*cell)) == Board::wall) return false;
    numbers_[geometry_.id_of(*cell)] = count();
    return true;
  };
  const Step back = Geometry::opposite(ride_);
  for (CellId id = 0; id < geometry_.cell_count(); ++id) {
    const Cell first = geometry_.cell_of(id);
    if (!claim(first)) continue;
    Extent extent{id, 1};
    for (auto at = geometry_.after(first, ride_); claim(at); at = geometry_.after(*at, ride_))
      ++extent.length;
    for (auto at = geometry_.after(first, back); claim(at); at = geometry_.after(*at, back)) {
      extent = {geometry_.id_of(*at), extent.length + 1};
    }
    extents_.push_back(extent);
  }
}

}  // namespace gridpick::matching
