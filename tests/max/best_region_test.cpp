// Branch and bound for regions against enumeration and the sweep, and its plain answers.
#include <gtest/gtest.h>

#include <array>

#include "engines/optimise/connected/branch_and_bound.hpp"
#include "model/verify.hpp"
#include "support/cases.hpp"

namespace gridpick::test {
namespace {

std::shared_ptr<NumberGrid> numbers_in(Range range, const Board& board, Random& random) {
  auto numbers = std::make_shared<NumberGrid>(NumberGrid{board.rows(), board.columns()});
  for (std::size_t cell = 0; cell < board.codes().size(); ++cell)
    numbers->units.push_back(range.min +
                             static_cast<std::int64_t>(random.below(range.max - range.min + 1)));
  return numbers;
}

/// Values of many kinds, often with a size or a budget.
Problem reserve(Random& random, int rows, int columns) {
  Problem problem{random_board(random, rows, columns, 8, 2), random_regions(random)};
  Constraints& constraints = problem.constraints;
  const std::int64_t huge = NumberGrid::max_total / rows / columns;
  const std::array<Range, 6> ranges{
      {{-100, 60}, {1, 99}, {-2, 1}, {0, 1}, {-9, -1}, {-huge, huge}}};
  constraints.values = numbers_in(ranges[random.below(ranges.size())], problem.board, random);
  const auto size = 1 + static_cast<std::int64_t>(random.below(rows * columns / 2));
  const std::array<Range, 5> sizes{{{}, {}, {size, size}, {.max = size}, {.min = size}}};
  constraints.size = sizes[random.below(sizes.size())];
  if (random.below(3) == 0) {
    constraints.costs = numbers_in({random.below(4) == 0 ? -2 : 1, 5}, problem.board, random);
    constraints.budget = Decimal{2 * size};
  }
  return problem;
}

/// Branch and bound by itself, with no counting engine to take over.
void expect_alone(const Problem& problem, bool minimises, bool heuristics,
                  std::optional<std::int64_t> best) {
  const Options options;
  Run run(options);
  const Terms objective{.kind = problem.constraints.values ? Terms::Kind::values : Terms::Kind::all,
                        .negated = minimises};
  const Model model(problem, run, objective);
  if (model.impossible()) {
    EXPECT_FALSE(best);
    return;
  }
  Incumbent incumbent{.wanted = model.objective_range().min, .bound = model.objective_range().max};
  connected::BranchAndBound search(model, incumbent, heuristics, 1, run);
  search.search_until(1e9);
  ASSERT_EQ(incumbent.best.has_value(), best.has_value());
  if (!best) return;
  EXPECT_EQ(incumbent.value, minimises ? -*best : *best);
  EXPECT_EQ(incumbent.bound, incumbent.value);
  Set cells;
  for (const CellId cell : *incumbent.best) cells.push_back(model.geometry().cell_of(cell));
  EXPECT_EQ(verify_set(problem, cells).reason, "");
}

void expect_as_engine(const Problem& problem, bool minimises, const std::string& engine) {
  SCOPED_TRACE(describe(problem));
  const auto solve = minimises ? minimum : maximum;
  const MaxResult plain = solve(problem, {.engine = engine});
  const MaxResult planned = solve(problem, {});
  ASSERT_EQ(planned.status, plain.status);
  EXPECT_EQ(planned.value, plain.value);
  const auto best = plain.value ? plain.value->units : plain.size;
  if (!plain.value) {
    EXPECT_EQ(planned.size, plain.size);
  }
  for (const bool heuristics : {true, false}) expect_alone(problem, minimises, heuristics, best);
}

TEST(BestRegion, AgreesWithBacktrackingUnderEveryConstraint) {
  for (std::uint64_t seed = 0; seed < 1500 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Problem problem = random_problem(random, 16);
    problem.rule = random_regions(random);
    add_further_constraints(problem, random);
    Constraints& constraints = problem.constraints;
    constraints.largest_only = constraints.smallest_only = constraints.allow_attacks = false;
    constraints.best_total.reset();
    expect_as_engine(problem, seed % 2 == 0, "backtrack");
  }
}

TEST(BestRegion, AgreesWithTheSweepOnReserves) {
  for (std::uint64_t seed = 0; seed < 300 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Problem problem = reserve(random, 7, 4);
    if (seed % 16 != 0) problem.rule.set_wrap(Wrap::none);
    for (const Cell cell : {Cell{0, 0}, Cell{6, 2}}) {
      if (seed % 5 == 0 && problem.board.is_open(cell)) problem.constraints.given.push_back(cell);
    }
    expect_as_engine(problem, seed % 3 == 0, "sweep");
  }
}

TEST(BestRegion, UnfinishedBoundsHoldForTheSetsOfAnotherSearch) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const Problem problem = reserve(random, 14, 14);
    const Options options;
    gridpick::Run run(options);
    const Model model(problem, run, {Terms::Kind::values});
    const auto search = [&](bool heuristics) {
      const Range range = model.objective_range();
      Incumbent incumbent{.wanted = range.min, .bound = range.max};
      connected::BranchAndBound(model, incumbent, heuristics, heuristics ? 1 : 2, run)
          .search_until(0.005);
      return incumbent;
    };
    if (const Incumbent guided = search(true); guided.best) {
      EXPECT_LE(guided.value, search(false).bound) << seed;
    }
  }
}

TEST(BestRegion, GivesPlainAnswersWithoutASearch) {
  Random random(1);
  const Board board = random_board(random, 200, 200, 0, 0);
  const auto values = numbers_in({1, 9}, board, random);
  const Rule rule = Rule::regions();
  for (const auto& [result, size] : {std::pair(minimum({board, rule}), 1),
                                     {minimum({board, rule, {.size = {.min = 5000}}}), 5000},
                                     {minimum({board, rule, {.values = values}}), 1},
                                     {maximum({board, rule, {.values = values}}), 40'000}}) {
    EXPECT_EQ(result.status, MaxResult::Status::optimal);
    EXPECT_EQ(result.size, size);
    EXPECT_EQ(result.engine, "flood");
  }
}

/// OEIS A369692.
TEST(BestRegion, FindsTheConnectedDominationNumbersOfGrids) {
  Random random(1);
  int side = 0;
  for (const int size : {1, 2, 3, 7, 11, 14, 20}) {
    ++side;
    const Board board = random_board(random, side, side, 0, 0);
    EXPECT_EQ(minimum({board, Rule::regions(), {.dominate = true}}).size, size);
  }
}

}  // namespace
}  // namespace gridpick::test
