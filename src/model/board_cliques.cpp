#include "model/board_cliques.hpp"

#include <algorithm>

#include "graph/clique_cover.hpp"
#include "support/distinct.hpp"

namespace gridpick::cliques {
namespace {

/// The height and width of the largest rectangle in which every two cells are a leap apart.
Step largest_tile(std::span<const Step> leaps) {
  const auto has = [&](int rows, int columns) {
    return std::ranges::binary_search(leaps, Step{rows, columns});
  };
  int width = 1;
  while (has(0, width)) ++width;
  Step best{1, width};
  for (int down = 1; has(down, 0); ++down) {
    int reach = 1;
    while (reach < width && has(down, reach) && has(down, -reach)) ++reach;
    width = reach;
    if ((down + 1) * width > best.rows * best.columns) best = {down + 1, width};
  }
  return best;
}

}  // namespace

std::int64_t count_greedily(const BoardGraph& graph, Run& run) {
  CliqueCover cover(graph.size(), run);
  std::vector<Vertex> earlier;
  Pacer pacer(run);
  for (Vertex cell = 0; cell < graph.size(); ++cell) {
    if (!graph.has(cell)) continue;
    earlier.clear();
    pacer.tick(1 + graph.for_each_near(cell, [&](Vertex other) {
      if (other < cell) earlier.push_back(other);
    }));
    make_distinct(earlier);  // Moves around a small torus can meet.
    cover.add(cell, earlier);
  }
  return cover.size();
}

std::int64_t count_tiles(const Geometry& geometry, Run& run) {
  const Step tile = largest_tile(geometry.rule().leaps());
  const Board& board = geometry.board();
  Buffer<int> last_band(run, board.columns() / tile.columns + 1, -1);
  Pacer pacer(run);
  std::int64_t count = 0;
  for (int row = 0; row < board.rows(); ++row) {
    const int band = row / tile.rows;
    for (int column = 0; column < board.columns(); ++column) {
      if (!geometry.is_open(geometry.id_of({row, column}))) continue;
      count += last_band[column / tile.columns] != band;
      last_band[column / tile.columns] = band;
    }
    pacer.tick(board.columns());
  }
  return count;
}

}  // namespace gridpick::cliques
