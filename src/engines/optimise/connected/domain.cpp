#include "engines/optimise/connected/domain.hpp"

namespace gridpick::connected {

void Domain::assign(std::span<const Vertex> cells, std::size_t fixed, std::int64_t bound) {
  for (const Vertex cell : cells_) states_[cell] = State::closed;
  cells_.resize(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    cells_[i] = cells[i];
    states_[cells[i]] = i < fixed ? State::fixed : State::free;
    caps_[cells[i]] = bound;
  }
  fixed_ = fixed;
  bound_ = bound;
}

bool Domain::update(std::int64_t wanted) {
  std::int64_t highest = no_set;
  std::size_t kept = 0;
  fixed_ = 0;
  for (const Vertex cell : cells_) {
    if (is_fixed(cell)) bound_ = std::min(bound_, caps_[cell]);
    if (caps_[cell] < wanted) {
      states_[cell] = State::closed;
      continue;
    }
    highest = std::max(highest, caps_[cell]);
    cells_[kept++] = cell;
    if (is_fixed(cell)) std::swap(cells_[fixed_++], cells_[kept - 1]);
  }
  cells_.resize(kept);
  bound_ = std::min(bound_, highest);
  return bound_ >= wanted;
}

}  // namespace gridpick::connected
