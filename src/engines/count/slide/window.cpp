#include "engines/count/slide/window.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace gridpick::slide {
namespace {

constexpr std::array<Step, 8> steps{
    {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
constexpr Slot no_slot = std::numeric_limits<Slot>::max();

/// The positions that slots have along one axis.
struct Span {
  Span(const Axis& axis, int size, bool both_ways)
      : last((axis.slides ? std::min(size, axis.length) : axis.length) - 1),
        first(axis.slides && both_ways ? -last : 0),
        cyclic(axis.wraps && !axis.slides) {}

  [[nodiscard]] int count() const { return last - first + 1; }
  /// Counted from `first`, or -1 if it is outside.
  [[nodiscard]] int index(int position) const {
    if (cyclic) return (position + count()) % count();
    return position < first || position > last ? -1 : position - first;
  }

  int last;
  int first;
  bool cyclic;
};

}  // namespace

Window::Window(const Axis& major, const Axis& minor, bool diagonal, int size)
    : degree_(diagonal ? 8 : 4), size_(size) {
  const Span rows(major, size, false);
  const Span columns(minor, size, true);
  std::vector<Slot> slot_at(static_cast<std::size_t>(rows.count()) * columns.count(), no_slot);
  std::vector<Cell> cells;
  for (int row = 0; row <= rows.last; ++row) {
    for (int column = row == 0 ? 0 : columns.first; column <= columns.last; ++column) {
      const int down = major.slides ? row : 0;
      const int across = minor.slides ? std::abs(column) : 0;
      if (!diagonal && down + across >= size) continue;
      const auto slot = static_cast<Slot>(cells.size());
      if (down + across == 0) roots_.push_back(slot);
      slot_at[row * columns.count() + columns.index(column)] = slot;
      cells.push_back({row, column});
    }
  }

  slots_.resize(cells.size());
  for (std::size_t slot = 0; slot < cells.size(); ++slot) {
    const auto [row, column] = cells[slot];
    slots_[slot].offset = static_cast<std::size_t>(row * static_cast<std::ptrdiff_t>(major.stride) +
                                                   (column + minor.margin) *
                                                       static_cast<std::ptrdiff_t>(minor.stride));
    for (std::size_t i = 0; i < degree_; ++i) {
      const int r = rows.index(row + steps[i].rows);
      const int c = columns.index(column + steps[i].columns);
      const Slot found = r < 0 || c < 0 ? no_slot : slot_at[r * columns.count() + c];
      slots_[slot].neighbours[i] = found == no_slot ? static_cast<Slot>(slot) : found;
    }
  }
}

// Shapes of n cells number about c * growth^n / n, and a narrow strip lowers the growth.
std::vector<double> shapes_by_size(bool diagonal, int size, int width) {
  const double area = static_cast<double>(width) * width;
  const double growth = diagonal ? 7.0 * area / (area + 6) : 4.06 * area / (area + 3);
  std::vector<double> shapes(size + 1, 1);
  double power = diagonal ? 0.22 : 0.31;
  for (int n = 1; n <= size; ++n) {
    power *= growth;
    shapes[n] = std::max(1.0, power / n);
  }
  return shapes;
}

}  // namespace gridpick::slide
