// Connected problems that `flood` does not take. Plain answers come first. Then branch and bound
// runs in ever longer rounds, and a counting engine takes the cells that are left as soon as its
// estimate is no more than a few times the work so far.
#include <algorithm>

#include "engines/optimise/connected/branch_and_bound.hpp"
#include "engines/optimise/flood/flood.hpp"
#include "plan/portfolio/exact.hpp"

namespace gridpick::optimise {
namespace {

constexpr double first_round_seconds = 0.1;
constexpr double round_growth = 2;
constexpr double counting_share = 4;
/// With more, planning a count takes long and finds nothing affordable.
constexpr std::size_t most_cells_left_to_count = 20'000;

/// If no cell gains, the best region is the best cell. If none loses, it is a whole component. If
/// all are alike, any of the least size will do.
void answer_plainly(Portfolio& portfolio) {
  const Model& model = portfolio.model;
  const Geometry& geometry = model.geometry();
  const Range sizes = model.sizes();
  Incumbent& incumbent = portfolio.incumbent;
  Range gains{Range::unbounded, -Range::unbounded};
  CellId best = 0;
  Pacer pacer(portfolio.run);
  for (CellId cell = 0; cell < geometry.cell_count(); ++cell) {
    pacer.tick();
    if (!geometry.is_open(cell)) continue;
    const std::int64_t gain = model.coefficient(model.objective(), cell);
    if (gain > gains.max) best = cell;
    gains = {std::min(gains.min, gain), std::max(gains.max, gain)};
  }
  if (sizes.min == 1) {
    incumbent.offer({&best, 1}, gains.max);
    if (gains.max <= 0 || sizes.max == 1) return incumbent.rule_out(incumbent.wanted);
  }
  if (gains.min != gains.max && (gains.min < 0 || sizes.max < model.open_cells())) return;
  const Groups components = flood::components(geometry, flood::CodeSet().set(), portfolio.run);
  for (std::size_t i = 0; i < components.size(); ++i) {
    pacer.tick();
    if (std::ssize(components[i]) < sizes.min) continue;
    const auto cells = components[i].first(
        gains.min < 0 ? sizes.min : std::min(sizes.max, std::ssize(components[i])));
    incumbent.offer(cells, model.total(model.objective(), cells));
  }
  incumbent.rule_out(incumbent.wanted);
}

/// The first cell of a region dominates itself and its neighbours. Each further one is dominated
/// already, as are a neighbour of its own and, with corners, two more.
void bound_by_domination(Portfolio& portfolio) {
  const Model& model = portfolio.model;
  if (model.objective() != Terms{.negated = true}) return;
  const std::int64_t cells = std::ranges::count(model.sums().others, Terms::Kind::dominators,
                                                [](const Sum& sum) { return sum.terms.kind; });
  const std::int64_t neighbours = 2 * std::ssize(model.rule().leaps());
  const std::int64_t further = neighbours == 4 ? 3 : 5;
  const std::int64_t rest = std::max<std::int64_t>(cells - neighbours - 1, 0);
  portfolio.incumbent.rule_out(-((rest + further - 1) / further));
}

/// The sets among these cells that better the incumbent.
Instance better_sets(const Portfolio& portfolio, std::vector<CellId> cells) {
  const Model& model = portfolio.model;
  const Range better{portfolio.incumbent.wanted, portfolio.incumbent.bound};
  const Terms& objective = model.objective();
  // A sum over labels or places might be left without cells, which no engine expects.
  const Instance instance = model.sums().features().within({Feature::number_sums})
                                ? Instance(model, portfolio.run, model.sums(), std::move(cells))
                                : Instance(model, portfolio.run);
  if (objective.kind == Terms::Kind::all)
    return instance.with_size(overlap(model.sizes(), objective.negated ? negated(better) : better));
  return instance.with_size(model.sizes()).with_sum({objective, {.min = better.min}});
}

void count_if_affordable(Portfolio& portfolio, std::vector<CellId> cells, double seconds) {
  if (cells.size() > most_cells_left_to_count) return;
  Incumbent& incumbent = portfolio.incumbent;
  const Instance instance = better_sets(portfolio, std::move(cells));
  if (instance.impossible()) return incumbent.rule_out(incumbent.wanted);
  std::vector<Choice> offers = offers_if_any(portfolio, instance);
  std::erase_if(offers, [&](const Choice& offer) { return offer.estimate.seconds > seconds; });
  if (offers.empty()) return;
  if (until_stopped([&] { run_counting_engine(portfolio, std::move(offers), incumbent); }))
    portfolio.run.poll();
  portfolio.run.expect(0, 0);
}

}  // namespace

void solve_best_region(Portfolio& portfolio) {
  const Strategy& strategy = portfolio.strategy;
  Incumbent& incumbent = portfolio.incumbent;
  if (portfolio.model.sums().others.empty() && !strategy.is_check() &&
      offered(EngineId::flood, {Feature::connectivity}, Question::largest)) {
    portfolio.shortcut = EngineId::flood;
    answer_plainly(portfolio);
    if (!incumbent.is_open()) return portfolio.report("engine flood: one cell or one component");
  }
  bound_by_domination(portfolio);
  if (!incumbent.is_open()) return;
  portfolio.engines.add(EngineId::branch_and_bound);
  connected::BranchAndBound search(portfolio.model, incumbent, strategy.heuristics, strategy.seed(),
                                   portfolio.run);
  portfolio.report("first guess");
  for (double seconds = first_round_seconds; incumbent.is_open(); seconds *= round_growth) {
    search.search_until(seconds);
    portfolio.report("engine branch-and-bound");
    if (incumbent.is_open())
      count_if_affordable(portfolio, search.cells_left(), counting_share * seconds);
  }
}

}  // namespace gridpick::optimise
