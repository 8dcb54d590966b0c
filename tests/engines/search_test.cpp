#include "engines/count/search/search.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "engines/count/reference/reference.hpp"
#include "engines/harness.hpp"
#include "model/verify.hpp"

namespace gridpick::test {
namespace {

/// The method whose layout starts with this name.
PrepareAll only(std::string_view name) {
  return [name](const Instance& instance, const Goal& goal, Run& run) {
    Engines engines = search::prepare_each(instance, goal, run);
    std::erase_if(engines, [&](const auto& engine) { return !engine->layout().starts_with(name); });
    return engines;
  };
}

mpz_class total(const Problem& problem) { return total_of(Bench(problem).counts(search::prepare)); }

Problem placing(int pieces, const Rule& rule, int side) {
  return {Board(side, side), rule, {.size = {pieces, pieces}}};
}

/// Makes the items the orbits of a symmetry of a square board.
void keep_to_orbits(Bench& bench, const std::function<Cell(Cell)>& image) {
  const Geometry& geometry = bench.model.geometry();
  std::vector<CellId> cells;
  std::vector<std::uint32_t> starts{0};
  for (CellId id = 0; id < geometry.cell_count(); ++id) {
    Set orbit{geometry.cell_of(id)};
    while (image(orbit.back()) != orbit[0]) orbit.push_back(image(orbit.back()));
    if (std::ranges::min(orbit) != orbit[0]) continue;
    const Problem unconstrained{bench.problem.board, bench.problem.rule};
    if (!bench.instance.connects() && !verify_set(unconstrained, orbit).valid) continue;
    for (const Cell cell : orbit) cells.push_back(geometry.id_of(cell));
    starts.push_back(static_cast<std::uint32_t>(cells.size()));
  }
  bench.instance = Instance(bench.model, bench.run, bench.model.sums(), cells, starts);
}

void expect_first_sets(const Problem& problem) {
  SCOPED_TRACE(describe(problem));
  // The limit only ends a search that has lost its way.
  Bench bench(problem, {.threads = 1, .time_limit = 60});
  std::set<Set> sets;
  bench.engine(search::prepare, Question::list)->list([&](std::span<const CellId> cells) {
    EXPECT_TRUE(verify_set(problem, bench.set_of(cells)).valid);
    EXPECT_TRUE(sets.insert(bench.set_of(cells)).second);
    return sets.size() < 5;
  });
  EXPECT_EQ(sets.size(), 5U);
}

TEST(Search, EveryMethodAgreesWithTheOracle) {
  int counted = 0;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    Random random(seed);
    Problem problem = random_problem(random, 10);
    problem.constraints.largest_only = false;
    SCOPED_TRACE(testing::Message() << "seed " << seed << ": " << describe(problem));
    Bench bench(problem, {.threads = 1, .simd = seed % 2 == 0});
    counted += expect_answers(bench, search::prepare_each, all_sets(problem));
  }
  EXPECT_GT(counted, 500);
}

TEST(Search, AgreesWithBacktrackingAroundWordWidths) {
  std::uint64_t seed = 0;
  for (const int cells : {63, 64, 65, 128, 255, 258}) {
    for (int round = 0; round < 3; ++round) {
      Random random(++seed);
      const int rows = cells % 3 == 0 ? 3 : cells % 5 == 0 ? 5 : 8;
      Problem problem{random_board(random, rows, cells / rows, 0, 0, 2), random_pieces(random)};
      problem.constraints.size = {between(random, 0, 2), cells < 100 ? 3 : 2};
      if (round == 0) problem.constraints.majority = problem.board.labels()[0];
      SCOPED_TRACE(testing::Message() << "seed " << seed << ": " << describe(problem));
      Bench bench(problem, {.threads = 1, .simd = seed % 2 == 0});
      expect_consistent(bench, search::prepare_each, bench.counts(reference::prepare_backtrack));
    }
  }
}

TEST(Search, LookingAheadLosesNoRegion) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const Board board = random_board(random, 4, 5, 10, 0, 3);
    Problem problem{board, Rule::regions(), random_constraints(random, board)};
    problem.constraints.size = {between(random, 5, 14), between(random, 14, 20)};
    problem.constraints.largest_only = false;
    SCOPED_TRACE(testing::Message() << "seed " << seed << ": " << describe(problem));
    Bench bench(problem);
    EXPECT_EQ(bench.counts(search::prepare), bench.counts(reference::prepare_backtrack));
  }
}

TEST(Search, OrbitsGiveTheSetsThatASymmetryFixes) {
  for (const std::string_view name : {"regions", "queens", "kings", "knights", "rooks"}) {
    for (const int side : {3, 4}) {
      const std::vector<std::function<Cell(Cell)>> symmetries{
          [&](Cell cell) { return Cell{cell.column, side - 1 - cell.row}; },
          [&](Cell cell) { return Cell{side - 1 - cell.row, side - 1 - cell.column}; },
          [&](Cell cell) { return Cell{cell.row, side - 1 - cell.column}; },
          [&](Cell cell) { return Cell{cell.column, cell.row}; }};
      for (const Range sizes : {Range{}, Range{4, 5}}) {
        const Problem problem{Board(side, side), Rule::named(name), {.size = sizes}};
        const std::vector<Set> sets = Bench(problem).listed(reference::prepare_backtrack);
        for (const auto& image : symmetries) {
          SCOPED_TRACE(describe(problem));
          std::vector<Set> fixed;
          std::ranges::copy_if(sets, std::back_inserter(fixed), [&](const Set& set) {
            return std::ranges::all_of(
                set, [&](Cell cell) { return std::ranges::binary_search(set, image(cell)); });
          });
          Bench bench(problem);
          keep_to_orbits(bench, image);
          expect_answers(bench, search::prepare_each, fixed);
        }
      }
    }
  }
}

TEST(Search, QueensInEveryRowAgreeWithTheGeneralSearch) {
  for (std::uint64_t seed = 0; seed < 48; ++seed) {
    Random random(seed);
    const int rows = between(random, 4, 7);
    const int columns = seed % 8 == 7 ? 32 : rows + between(random, 0, 2);
    Board board = random_board(random, rows, columns,
                               columns == 32   ? 85
                               : seed % 2 == 0 ? 0
                                               : 15,
                               0);
    Rule rule = Rule::named(seed % 3 == 0 ? "amazons" : "queens");
    if (seed % 3 == 1) rule.set_wrap(rows == columns ? Wrap::torus : Wrap::cylinder);
    if (seed % 3 == 2 && seed % 5 < 2) board = transposed(board);
    Bench bench({board, rule, {.size = {rows, rows}}}, {.threads = 1, .simd = seed % 4 < 2});
    SCOPED_TRACE(testing::Message() << "seed " << seed << ": " << describe(bench.problem));
    const std::vector<Set> sets = bench.listed(reference::prepare_backtrack);
    EXPECT_EQ(expect_answers(bench, only("queens"), sets), 1);
  }
}

TEST(Search, QueensWithEmptyRowsAgreeWithTheGeneralSearch) {
  for (std::uint64_t seed = 0; seed < 36; ++seed) {
    Random random(seed);
    const int rows = between(random, 4, 5);
    const int columns = seed % 8 == 7 ? 31 : rows + between(random, 0, 1);
    const int holes = columns == 31 ? 85 : seed % 2 == 0 ? 0 : 15;
    Rule rule = Rule::named(seed % 3 == 0 ? "amazons" : "queens");
    if (seed % 3 == 1) rule.set_wrap(rows == columns ? Wrap::torus : Wrap::cylinder);
    const int least = between(random, 0, rows - 1);
    const Problem problem{random_board(random, rows, columns, holes, 0),
                          rule,
                          {.size = {least, between(random, std::max(least, 1), rows + 1)}}};
    SCOPED_TRACE(testing::Message() << "seed " << seed << ": " << describe(problem));
    Bench bench(problem, {.threads = 1, .simd = seed % 4 < 2});
    const std::vector<Set> sets = bench.listed(reference::prepare_backtrack);
    EXPECT_EQ(expect_answers(bench, only("queens"), sets), 1);
  }
}

TEST(Search, SplitTreesAddUpOnAnyThreads) {
  const std::vector<std::pair<Problem, int>> published{
      {placing(9, Rule::named("queens"), 9), 352},          // OEIS A000170.
      {placing(5, Rule::named("queens"), 10), 1'535'440}};  // A108792.
  for (const auto& [problem, count] : published) {
    Bench bench(problem, {.threads = 3});
    expect_consistent(bench, search::prepare_each, {{problem.constraints.size.min, count}});
  }
  const Problem queens = placing(13, Rule::named("queens"), 13);
  for (const bool simd : {false, true}) {
    Bench bench(queens, {.threads = 2, .simd = simd});
    expect_consistent(bench, only("queens"), {{13, 73'712}});
  }
  EXPECT_GT(expect_resumes(queens, search::prepare, {{13, 73'712}}), 0);
}

TEST(Search, RankingsDoNotDependOnTheKernel) {
  const std::vector<mpz_class> ranks{0, 1, 5000, 14'199};
  std::vector<std::vector<CellSet>> found;
  for (const bool simd : {false, true}) {
    Bench bench(placing(12, Rule::named("queens"), 12), {.simd = simd});
    const std::unique_ptr<Engine> engine = bench.engine(search::prepare, Question::sample);
    found.push_back(engine->ranking()->sets_at(ranks));
  }
  EXPECT_EQ(found[0], found[1]);
}

TEST(Search, MatchesPublishedCounts) {
  // OEIS A047659, A172124, A172141, A172137, A051906 and A051223.
  EXPECT_EQ(total(placing(3, Rule::named("queens"), 31)), 105'919'940);
  EXPECT_EQ(total(placing(3, Rule::named("bishops"), 28)), 69'574'232);
  EXPECT_EQ(total(placing(2, Rule::named("nightriders"), 34)), 637'126);
  EXPECT_EQ(total(placing(2, Rule::named("zebras"), 38)), 1'036'806);
  EXPECT_EQ(total(placing(13, Rule::named("queens").set_wrap(Wrap::torus), 13)), 4524);
  EXPECT_EQ(total(placing(14, Rule::named("amazons"), 14)), 5180);
}

TEST(Search, ListsTheFirstSetsOfHopelessCounts) {
  Random random(5);
  const Board labelled = random_board(random, 30, 30, 0, 0, 2);
  Board far_label(30, 30);
  far_label.set_open({29, 29}, "X");
  const Range large{200, 200};
  expect_first_sets({Board(30, 30), Rule::regions(), {.size = large}});
  expect_first_sets({random_board(random, 30, 30, 30, 0), Rule::regions(), {.size = large}});
  expect_first_sets({labelled, Rule::regions(), {.size = large, .majority = labelled.labels()[0]}});
  expect_first_sets({far_label, Rule::regions(), {.size = large, .require = {{"X", {1, 1}}}}});
  const Board vast = random_board(random, 150, 150, 0, 0, 2);
  expect_first_sets({vast, Rule::regions(), {.size = {6000, 6000}, .majority = vast.labels()[0]}});
  expect_first_sets(placing(30, Rule::named("queens"), 30));
  expect_first_sets(placing(225, Rule::named("kings"), 30));
}

TEST(Search, EstimatesHopelessJobsAsHuge) {
  for (const std::string_view name : {"regions", "kings", "knights", "queens"}) {
    for (const int side : {40, 300}) {
      const double seconds =
          Bench({Board(side, side), Rule::named(name)}).engine(search::prepare)->estimate().seconds;
      EXPECT_TRUE(std::isfinite(seconds) && seconds > 1e10)
          << name << " " << side << ": " << seconds;
    }
  }
}

}  // namespace
}  // namespace gridpick::test
