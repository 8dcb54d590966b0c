// The first placement and bound. They need no stored graph, so they come quickly on any board.
#include <algorithm>

#include "engines/cliques/cliques.hpp"
#include "engines/local/plateau_search.hpp"
#include "engines/matching/matching.hpp"
#include "plan/max/attempt.hpp"

namespace gridpick::maxima {
namespace {

/// Rides beyond these are not paired up: the longer a step, the weaker its bound.
constexpr std::size_t most_rides = 4;

void place_greedily(Attempt& attempt, const BoardGraph& graph) {
  Buffer<bool> attacked(attempt.run, graph.size(), false);
  Buffer<CellId> placed(attempt.run);
  Pacer pacer(attempt.run);
  const std::optional<Stop> stop = until_stopped([&] {
    for (CellId cell = 0; cell < graph.size(); ++cell) {
      if (!graph.has(cell) || attacked[cell]) continue;
      placed.push_back(cell);
      pacer.tick(1 + graph.for_each_near(cell, [&](CellId other) { attacked[other] = true; }));
    }
  });
  attempt.standing.offer(placed);
  pass_on(stop);
}

/// A piece with fewer moves fits at least as often.
void bound_by_lines(Attempt& attempt) {
  std::vector<Step> rides(attempt.model.rule().rides().begin(), attempt.model.rule().rides().end());
  std::ranges::sort(rides, {},
                    [](Step ride) { return std::pair(ride.rows + std::abs(ride.columns), ride); });
  rides.resize(std::min(rides.size(), most_rides));
  for (std::size_t i = 0; i < rides.size(); ++i) {
    for (std::size_t j = rides.size() == 1 ? 0 : i + 1; j < rides.size(); ++j) {
      if (!attempt.standing.is_open()) return;
      MaxResult fewer = matching::match_lines(attempt.model, rides[i], rides[j], attempt.run);
      attempt.standing.rule_out(fewer.bound + 1);
      pass_on(fewer.stop);
      if (attempt.cover && attempt.cover_bound <= fewer.bound) continue;
      attempt.cover = std::move(fewer.cover);
      attempt.cover_bound = fewer.bound;
    }
  }
}

/// Searches for about as long as storing the graph would take. Long open lines are what a
/// placement can fill, so on those it goes on while it gains.
void search_board(Attempt& attempt, const BoardGraph& graph) {
  const Model& model = attempt.model;
  const bool open_lines = !model.rule().rides().empty() && !model.has_walls();
  const std::int64_t sides = model.board().rows() + model.board().columns();
  const std::int64_t work = model.open_cells() * (open_lines ? 8 * sides : 40);
  Standing& standing = attempt.standing;
  local::PlateauSearch search(graph, standing, attempt.strategy.seed(), attempt.run);
  std::int64_t before = 0;
  do {
    before = standing.best_size();
    search.advance(work);
  } while (open_lines && standing.best_size() > before);
}

}  // namespace

void guess_placement(Attempt& attempt) {
  const BoardGraph graph(attempt.model.geometry());
  Standing& standing = attempt.standing;
  place_greedily(attempt, graph);
  bound_by_lines(attempt);
  // These bounds have no certificate, so a double check does without them.
  if (standing.is_open() && attempt.model.rule().rides().empty() && !attempt.strategy.is_check()) {
    standing.rule_out(cliques::count_tiles(attempt.model.geometry(), attempt.run) + 1);
    if (standing.is_open()) standing.rule_out(cliques::count_greedily(graph, attempt.run) + 1);
  }
  if (standing.is_open()) search_board(attempt, graph);
}

}  // namespace gridpick::maxima
