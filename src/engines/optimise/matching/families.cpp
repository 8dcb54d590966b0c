#include "engines/optimise/matching/families.hpp"

namespace gridpick::matching {
namespace {

/// So few stay in the cache in any order.
constexpr std::uint32_t cached_lines = 1 << 14;

}  // namespace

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
    if (count() > cached_lines) renumber_in_bands(run);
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

/// By their middles, along bands of rows, so that lines that cross are near in memory too. Lines
/// that keep to one colour of the chessboard are sorted by that first.
void TabledLines::renumber_in_bands(Run& run) {
  constexpr std::uint32_t band_rows = 64;
  constexpr std::uint32_t block_columns = 8;
  const std::uint32_t blocks_in_band = columns_ / block_columns + 1;
  const std::uint32_t blocks = (geometry_.board().rows() / band_rows + 1) * blocks_in_band;
  const bool keeps_colour = (ride_.rows + ride_.columns) % 2 == 0;
  Buffer<std::uint32_t> starts(run, 2 * blocks + 1, 0);
  Buffer<std::uint32_t> renumbered(run, count());  // At first, each line's block.
  for (std::uint32_t line = 0; line < count(); ++line) {
    const Cell start = geometry_.cell_of(extents_[line].start);
    const int half = extents_[line].length / 2;
    const std::uint32_t row = start.row + half * ride_.rows;
    const std::uint32_t column = start.column + half * ride_.columns;
    renumbered[line] = (keeps_colour ? (row + column) % 2 * blocks : 0) +
                       row / band_rows * blocks_in_band + column / block_columns;
    ++starts[renumbered[line] + 1];
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  Buffer<Extent> extents(run, count());
  for (std::uint32_t line = 0; line < count(); ++line) {
    renumbered[line] = starts[renumbered[line]]++;
    extents[renumbered[line]] = extents_[line];
  }
  extents_ = std::move(extents);
  run.poll();
  // A wall's number is never read, so it takes the last line's and needs no branch.
  const std::uint32_t last = count() - 1;
  for (std::uint32_t& number : numbers_) number = renumbered[std::min(number, last)];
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
