#include "plan/portfolio/portfolio.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "engines/optimise/matching/matching.hpp"
#include "plan/portfolio/exact.hpp"

namespace gridpick::optimise {
namespace {

/// Up to so many open cells, looking at every set is quicker than setting up anything cleverer.
constexpr std::int64_t few_cells = 10;
constexpr std::int64_t most_cells_to_count = 10'000;
constexpr double most_seconds_to_count = 2;

std::vector<Cell> in_reading_order(std::span<const CellId> ids, const Geometry& geometry) {
  std::vector<std::uint64_t> chosen(geometry.cell_count() / 64 + 1);
  for (const CellId id : ids) chosen[id / 64] |= std::uint64_t{1} << id % 64;
  std::vector<Cell> cells;
  cells.reserve(ids.size());
  for (CellId word = 0; word < chosen.size(); ++word) {
    for (std::uint64_t bits = chosen[word]; bits != 0; bits &= bits - 1) {
      cells.push_back(geometry.cell_of(64 * word + std::countr_zero(bits)));
    }
  }
  return cells;
}

/// Sets the size and the status from the cells and the bound. `found` says whether the cells are a
/// set at all. Any part of a placement is one too, so the greatest size just cuts it short.
MaxResult concluded(MaxResult result, bool found, Range sizes) {
  if (result.bound > sizes.max) result.cover.reset();
  result.bound = std::min(result.bound, sizes.max);
  if (std::ssize(result.cells) > sizes.max) result.cells.resize(sizes.max);
  if (found && std::ssize(result.cells) >= sizes.min) {
    result.size = std::ssize(result.cells);
  } else {
    result.cells.clear();
  }
  if (result.bound < sizes.min)
    return {.status = MaxResult::Status::infeasible, .engine = result.engine};
  if (result.size == result.bound) result.stop.reset();
  result.status = result.stop ? MaxResult::Status::stopped : MaxResult::Status::optimal;
  return result;
}

std::optional<MaxResult> by_matching(const Model& model, const Strategy& strategy, Run& run) {
  const bool forced = strategy.forced == "matching";
  if (!forced && (!strategy.forced.empty() || !strategy.heuristics)) return std::nullopt;
  std::optional<MaxResult> result;
  if (!model.quotas().concern_labels()) {
    result = matching::solve(
        model, run,
        strategy.used("matching") ? matching::Method::shortest_paths : matching::Method::quickest);
  }
  if (result) {
    result->engine = "matching";
    if (run.explains()) {
      const bool by_lines = result->cover && !result->cover->lines.empty();
      run.explain(
          fmt::format("engine matching: {}, so a matching is exact and a cover proves it; "
                      "about linear in the {} open cells",
                      by_lines ? "each cell joins two lines" : "the conflict graph is bipartite",
                      model.open_cells()));
    }
  } else if (forced) {
    throw InputError(
        "the engine 'matching' needs pieces with two families of lines or a bipartite conflict "
        "graph, and no constraint on labels; without --engine the planner picks one that applies");
  }
  return result;
}

/// A double check takes a counting engine when it can: that shares nothing with the stages.
bool checked_by_counting(Portfolio& portfolio) {
  if (portfolio.model.open_cells() > most_cells_to_count) return false;
  std::vector<Choice> offers = offers_if_any(portfolio, Instance(portfolio.model, portfolio.run));
  if (offers.empty() || offers[0].estimate.seconds > most_seconds_to_count) return false;
  run_counting_engine(portfolio, std::move(offers), portfolio.incumbent);
  return true;
}

void by_stages(Portfolio& portfolio) {
  const Model& model = portfolio.model;
  const Strategy& strategy = portfolio.strategy;
  const bool is_solver = strategy.forced == "sat" || strategy.forced == "mip";
  const bool is_tiny = model.open_cells() <= few_cells;
  if (strategy.is_check() && checked_by_counting(portfolio)) return;
  if (!is_solver && (!strategy.forced.empty() || (is_tiny && strategy.heuristics))) {
    run_counting_engine(portfolio, offers_for(portfolio, Instance(model, portfolio.run)),
                        portfolio.incumbent);
  } else if (model.rule().is_regions()) {
    solve_regions(portfolio);
  } else if (model.quotas().concern_labels()) {
    solve_labelled_pieces(portfolio);
  } else {
    solve_pieces(portfolio);
  }
}

}  // namespace

void Portfolio::report(std::string_view stage) const {
  if (!explains()) return;
  run.explain(fmt::format("{}: found {}, and at most {} can exist", stage,
                          incumbent.best ? std::to_string(incumbent.best_size()) : "no set",
                          std::max<std::int64_t>(incumbent.bound, 0)));
}

MaxResult solve(const Model& model, const Strategy& strategy, Run& run) {
  const Quotas& quotas = model.quotas();
  if (quotas.impossible) {
    run.explain("no engine is needed: the constraints ask for more than the board has");
    return {.status = MaxResult::Status::infeasible, .engine = "none"};
  }
  Portfolio portfolio{model, strategy, run, {.wanted = quotas.size.min, .bound = quotas.size.max}};
  if (quotas.allow(0, {})) portfolio.incumbent.best.emplace();
  std::optional<MaxResult> matched;
  MaxResult result;
  result.stop = until_stopped([&] {
    matched = by_matching(model, strategy, run);
    if (!matched) by_stages(portfolio);
  });
  if (matched) return concluded(std::move(*matched), true, quotas.size);

  const Incumbent& incumbent = portfolio.incumbent;
  if (incumbent.best) result.cells = in_reading_order(*incumbent.best, model.geometry());
  result.bound = incumbent.bound;
  if (portfolio.cover_bound == result.bound) result.cover = std::move(portfolio.cover);
  result.engine = strategy.forced.empty() ? portfolio.engines.text() : strategy.forced;
  if (result.engine == "none") result.engine = portfolio.shortcut;
  return concluded(std::move(result), incumbent.best.has_value(), quotas.size);
}

}  // namespace gridpick::optimise
