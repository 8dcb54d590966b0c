#include "engines/count/search/queen_board.hpp"

#include <algorithm>
#include <utility>

namespace gridpick::search {
namespace {

constexpr int fewest_rows = 4;

std::optional<Moves> moves_of(const Rule& rule) {
  constexpr std::array<Step, 4> lines{{{0, 1}, {1, -1}, {1, 0}, {1, 1}}};
  constexpr std::array<Step, 4> knight{{{1, -2}, {1, 2}, {2, -1}, {2, 1}}};
  if (!std::ranges::equal(rule.rides(), lines)) return std::nullopt;
  const bool wraps = rule.wrap() != Wrap::none;
  if (rule.leaps().empty()) return wraps ? Moves::wrapped_queen : Moves::queen;
  if (!wraps && std::ranges::equal(rule.leaps(), knight)) return Moves::amazon;
  return std::nullopt;
}

}  // namespace

std::optional<QueenBoard> QueenBoard::of(const Instance& instance) {
  const Model& model = instance.model();
  const Range sizes = instance.sizes();
  const int rows = model.board().rows();
  const int columns = model.board().columns();
  const int shorter = std::min(rows, columns);
  const std::optional<Moves> moves = moves_of(model.rule());
  // Only on a square torus does a diagonal come round to where it began.
  const bool wrap_suits = model.rule().wrap() == Wrap::torus
                              ? rows == columns
                              : rows <= columns || model.rule().wrap() == Wrap::none;
  const std::uint32_t bits = std::max(rows, columns) + (sizes.min < shorter ? 1 : 0);
  if (!moves || !wrap_suits || model.has_walls() || instance.has_orbits() ||
      !instance.features().within({Feature::conflicts}) || bits > widest || shorter < fewest_rows ||
      sizes.min > shorter || sizes.max == 0) {
    return std::nullopt;
  }
  return QueenBoard(instance, *moves);
}

QueenBoard::QueenBoard(const Instance& instance, Moves moves) : moves_(moves) {
  const Board& board = instance.geometry().board();
  rows_ = std::min(board.rows(), board.columns());
  width_ = std::max(board.rows(), board.columns());
  most_gaps_ = rows_ - static_cast<std::uint32_t>(instance.sizes().min);
  most_queens_ = static_cast<std::uint32_t>(instance.sizes().max);
  std::array<Columns, widest + 1> mirrored{};
  for (Vertex item = 0; item < instance.item_count(); ++item) {
    auto [row, column] = instance.geometry().cell_of(instance.cells()[item]);
    if (board.rows() > board.columns()) std::swap(row, column);
    open_[row] |= Columns{1} << column;
    mirrored[row] |= Columns{1} << (width_ - 1 - column);
    items_[row][column] = item;
  }
  shifts_ = moves == Moves::wrapped_queen && !has_gaps() && instance.item_count() == rows_ * width_;
  images_ = open_ == mirrored ? 2 : 1;
  if (shifts_) images_ = width_;
}

QueenRow QueenBoard::row(std::uint32_t index) const {
  const std::uint32_t least_gaps = std::max(index + 2, most_queens_) - most_queens_;
  return {index, width_, open_[index + 1], 2 * most_gaps_, 2 * least_gaps};
}

QueenRow QueenBoard::row_with_outlook(std::uint32_t index) const {
  QueenRow row = this->row(index);
  row.rows_after_next = rows_ - std::min(rows_, index + 2);
  for (std::uint32_t ahead = 0; ahead < std::min(row.rows_after_next, rows_ahead); ++ahead)
    row.open_ahead[ahead] = open_[index + 2 + ahead];
  return row;
}

QueenState QueenBoard::first_state() const {
  QueenState state{};
  state[field::untried] = shifts_ ? 1 : open_[0] | (has_gaps() ? gap : 0);
  state[field::gaps] = shifts_ || images_ == 1 ? 1 : 0;
  return state;
}

Columns QueenBoard::choices(const QueenState& state) const {
  if (state[field::gaps] % 2 == 1) return state[field::untried];
  return state[field::untried] & ~(left_half() << (width_ + 1) / 2);
}

QueenState QueenBoard::after(const QueenState& state, Columns choice, std::uint32_t row) const {
  QueenState next;
  make_choice(state.data(), choice, this->row(row), variant(true), next.data());
  if ((choice & left_half()) != 0) next[field::gaps] |= 1;
  return next;
}

}  // namespace gridpick::search
