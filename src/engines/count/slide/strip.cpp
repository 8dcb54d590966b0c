#include "engines/count/slide/strip.hpp"

#include <algorithm>
#include <utility>

namespace gridpick::slide {
namespace {

Axis axis_of(int length, bool wraps, int size) {
  return {.length = length, .wraps = wraps, .slides = !wraps || length > size, .extent = length};
}

}  // namespace

Strip::Strip(const Geometry& geometry, int size)
    : major_(axis_of(geometry.board().rows(), geometry.rule().wrap() == Wrap::torus, size)),
      minor_(axis_of(geometry.board().columns(), geometry.rule().wrap() != Wrap::none, size)) {
  transposed_ = minor_.slides && !major_.slides;
  if (transposed_) std::swap(major_, minor_);
  if (major_.slides && major_.wraps) major_.extent += size - 1;
  if (minor_.slides) {
    minor_.margin = minor_.wraps ? size - 1 : 0;
    minor_.extent += minor_.wraps ? 2 * minor_.margin : 1;
    minor_.stride = 1;
    major_.stride = minor_.extent;
    const std::size_t end = major_.length * major_.stride;
    // A lane that starts on a hole drops out by itself.
    lanes_ = minor_.wraps ? LaneSet{end, major_.stride, static_cast<std::size_t>(minor_.length)}
                          : LaneSet{end, end, end};
  } else {
    if (!major_.wraps) ++major_.extent;
    major_.stride = 1;
    minor_.stride = major_.extent;
    const std::size_t end = major_.slides ? major_.length : 1;
    lanes_ = {end, end, end};
  }
}

std::optional<CellId> Strip::cell_at(int row, int column) const {
  column -= minor_.margin;
  if (column == minor_.length && !minor_.wraps) return std::nullopt;
  if (row == major_.length && !major_.wraps) return std::nullopt;
  if (row >= major_.length) row -= major_.length;
  if (column >= minor_.length) column -= minor_.length;
  if (column < 0) column += minor_.length;
  return transposed_ ? column * major_.length + row : row * minor_.length + column;
}

std::optional<CellId> Strip::cell_at(std::size_t place) const {
  return cell_at(static_cast<int>(place / major_.stride % major_.extent),
                 static_cast<int>(place / minor_.stride % minor_.extent));
}

Buffer<Board::Code> Strip::codes(const Instance& instance, Run& run) const {
  const std::span<const Board::Code> board = instance.geometry().board().codes();
  const bool whole = instance.is_whole_board();
  Buffer<Board::Code> codes(run, length());
  Pacer pacer(run, 1 << 18);
  for (int row = 0; row < major_.extent; ++row) {
    Board::Code* out = codes.data() + row * major_.stride;
    if (whole && !minor_.wraps) {
      pacer.tick(minor_.extent);
      *std::copy_n(&board[*cell_at(row, 0)], minor_.length, out) = Board::hole;
      continue;
    }
    for (int column = 0; column < minor_.extent; ++column) {
      pacer.tick();
      const std::optional<CellId> cell = cell_at(row, column);
      const bool used = cell && (whole || instance.item_at(*cell) != Instance::no_item);
      out[column * minor_.stride] = used ? board[*cell] : Board::hole;
    }
  }
  return codes;
}

}  // namespace gridpick::slide
