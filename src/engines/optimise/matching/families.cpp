#include "engines/optimise/matching/families.hpp"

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
  const Board::Code* const codes = geometry_.board().codes().data();
  std::uint32_t* const numbers = numbers_.data();
  const auto columns = static_cast<CellId>(columns_);
  const auto sideways = static_cast<CellId>(ride_.columns);
  const CellId stride = static_cast<CellId>(ride_.rows) * columns + sideways;
  CellId id = 0;
  for (int row = 0; row < geometry_.board().rows(); ++row) {
    const CellId columns_before = row >= ride_.rows ? columns : 0;
    for (CellId column = 0; column < columns; ++column, ++id) {
      std::uint32_t line = column - sideways < columns_before ? numbers[id - stride] : Lines::none;
      if (codes[id] == Board::wall) {
        numbers[id] = Lines::none;
        continue;
      }
      if (line == Lines::none) {
        line = count();
        extents_.push_back({id, 0, 0});
      }
      numbers[id] = line;
      ++extents_[line].length;
      extents_[line].open_cells += codes[id] >= Board::open;
    }
    pacer.tick(columns_);
  }
}

void TabledLines::number_by_walking(Pacer& pacer) {
  std::ranges::fill(numbers_, Lines::none);
  Extent extent{};
  const auto claim = [&](std::optional<Cell> cell) {
    pacer.tick();
    if (!cell || number(*cell) != Lines::none) return false;
    const CellId id = geometry_.id_of(*cell);
    if (geometry_.code(id) == Board::wall) return false;
    numbers_[id] = count();
    ++extent.length;
    extent.open_cells += geometry_.is_open(id);
    return true;
  };
  const Step back = Geometry::opposite(ride_);
  for (CellId id = 0; id < geometry_.cell_count(); ++id) {
    const Cell first = geometry_.cell_of(id);
    extent = {id, 0, 0};
    if (!claim(first)) continue;
    for (auto at = geometry_.after(first, ride_); claim(at);) at = geometry_.after(*at, ride_);
    for (auto at = geometry_.after(first, back); claim(at); at = geometry_.after(*at, back)) {
      extent.start = geometry_.id_of(*at);
    }
    extents_.push_back(extent);
  }
}

}  // namespace gridpick::matching
