// A full torus looks the same from every cell, which gives a free first move and a bound.
#include "plan/max/attempt.hpp"

namespace gridpick::maxima {
namespace {

constexpr int widest_strip = 3;

/// A bound for the cells above and left of a corner.
std::int64_t most_on(const Attempt& attempt, Cell corner) {
  const Board& whole = attempt.model.board();
  const Reservation memory(attempt.run, whole.codes().size());
  Board board(whole.rows(), whole.columns(), std::vector(whole.codes().size(), Board::hole));
  for (int row = 0; row < corner.row; ++row) {
    for (int column = 0; column < corner.column; ++column) board.set_open({row, column});
  }
  const Model model(board, attempt.model.rule(), {}, attempt.run);
  const Strategy strategy = attempt.strategy.for_bound();
  Attempt strip{model, strategy, attempt.run, {.bound = model.open_cells()}};
  solve_pieces(strip);
  return strip.standing.bound;
}

}  // namespace

bool is_uniform_torus(const Model& model) {
  return model.rule().wrap() == Wrap::torus && model.open_cells() == model.geometry().cell_count();
}

/// Every cell lies in w of the n shifts of a strip w wide, so the whole holds at most n / w times
/// what the strip does. That sees odd rings, which cliques do not.
void bound_by_strips(Attempt& attempt) {
  if (!attempt.model.rule().rides().empty()) return;
  const int rows = attempt.model.board().rows();
  const int columns = attempt.model.board().columns();
  const auto bound_by = [&](Cell corner, int side, int width) {
    if (!attempt.standing.is_open() || width >= side) return;
    attempt.standing.rule_out(most_on(attempt, corner) * side / width + 1);
  };
  for (int width = 1; width <= widest_strip; ++width) {
    bound_by({width, columns}, rows, width);
    bound_by({rows, width}, columns, width);
  }
}

/// Some shift of a largest placement has a piece on the first cell, so its neighbours can go.
std::vector<CellId> cells_beside_first(const Model& model, Run& run) {
  Buffer<bool> attacked(run, model.geometry().cell_count(), false);
  model.geometry().for_each_neighbour(0, [&](CellId cell) { attacked[cell] = true; });
  std::vector<CellId> cells;
  for (CellId cell = 0; cell < attacked.size(); ++cell) {
    if (!attacked[cell]) cells.push_back(cell);
  }
  return cells;
}

}  // namespace gridpick::maxima
