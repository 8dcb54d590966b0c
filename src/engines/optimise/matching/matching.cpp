#include "engines/optimise/matching/matching.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace gridpick::matching {
namespace {

bool can_land(const Model& model, Step step) {
  const Wrap wrap = model.rule().wrap();
  return (wrap == Wrap::torus || step.rows < model.board().rows()) &&
         (wrap != Wrap::none || std::abs(step.columns) < model.board().columns());
}

/// Whether a rider reaches the cell `step` away. On the way there, a wall could stop it.
bool implies(const Model& model, Step ride, Step step) {
  if (ride == step) return true;
  if (model.has_walls()) return false;
  const std::int64_t times = ride.rows != 0 ? step.rows / ride.rows : step.columns / ride.columns;
  return times * ride.rows == step.rows && times * ride.columns == step.columns;
}

/// The rides of a piece whose other moves add nothing on this board, or else nothing.
std::optional<std::vector<Step>> only_rides(const Model& model) {
  const auto all = model.rule().rides();
  std::vector<Step> rides;
  for (const Step ride : all) {
    const auto covers = [&](Step other) { return other != ride && implies(model, other, ride); };
    if (can_land(model, ride) && std::ranges::none_of(all, covers)) rides.push_back(ride);
  }
  for (const Step leap : model.rule().leaps()) {
    const auto covers = [&](Step ride) { return implies(model, ride, leap); };
    if (can_land(model, leap) && std::ranges::none_of(rides, covers)) return std::nullopt;
  }
  return rides;
}

}  // namespace

std::optional<std::pair<Step, Step>> two_rides(const Model& model) {
  const auto rides = only_rides(model);
  if (!rides || rides->empty() || rides->size() > 2) return std::nullopt;
  return std::pair(rides->front(), rides->back());
}

std::optional<MaxResult> solve(const Model& model, Run& run, Method method) {
  if (const auto rides = two_rides(model))
    return match_lines(model, rides->first, rides->second, run, method);
  return match_cells(model, run, method);
}

std::optional<MaxResult> optimise(const Model& model, bool variant, Run& run) {
  auto result = solve(model, run, variant ? Method::shortest_paths : Method::quickest);
  if (result && run.explains()) {
    const bool by_lines = result->cover && !result->cover->lines.empty();
    run.explain(
        fmt::format("engine matching: {}, so a matching is exact and a cover proves it; "
                    "about linear in the {} open cells",
                    by_lines ? "each cell joins two lines" : "the conflict graph is bipartite",
                    model.open_cells()));
  }
  return result;
}

}  // namespace gridpick::matching
