// Pieces whose conflict graph is bipartite. A matched pair of cells holds at most one piece, and
// the cells outside König's cover are a placement that loses just one cell for each pair.
#include <algorithm>

#include "engines/matching/matching.hpp"
#include "engines/matching/two_colours.hpp"
#include "rules/board_graph.hpp"

namespace gridpick::matching {
namespace {

template <class Visit>
void for_each_cell(const Board& board, const Visit& visit) {
  CellId id = 0;
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) visit(id++, Cell{row, column});
  }
}

}  // namespace

std::optional<MaxResult> match_cells(const Model& model, Run& run) {
  const BoardGraph graph(model.geometry());
  const std::optional<Buffer<Side>> colours = two_colours(graph, run);
  if (!colours) return std::nullopt;
  const Buffer<Side>& sides = *colours;
  run.explain("matching: the conflict graph is bipartite; push-relabel pairs its cells");

  PushRelabel matcher(graph, sides, run);
  MaxResult result;
  result.stop = until_stopped([&] { matcher.maximise(); });
  std::size_t pairs = 0;
  for (CellId id = 0; id < graph.size(); ++id) pairs += matcher.is_matched(id);
  pairs /= 2;
  result.bound = model.open_cells() - static_cast<std::int64_t>(pairs);
  const Reservation memory(run, (result.bound + (result.stop ? 0 : 2 * pairs)) * sizeof(Cell));
  result.cells.reserve(result.bound);

  if (result.stop) {
    const bool more_left = 2 * std::ranges::count(sides, Side::left) > model.open_cells();
    for_each_cell(model.board(), [&](CellId id, Cell cell) {
      if (sides[id] == (more_left ? Side::left : Side::right)) result.cells.push_back(cell);
    });
    return result;
  }
  Cover& cover = result.cover.emplace();
  cover.pairs.reserve(pairs);
  for_each_cell(model.board(), [&](CellId id, Cell cell) {
    if (sides[id] == Side::none) return;
    if (matcher.in_cover(id)) {
      cover.pairs.emplace_back(cell, model.geometry().cell_of(matcher.mate(id)));
    } else {
      result.cells.push_back(cell);
    }
  });
  return result;
}

}  // namespace gridpick::matching
