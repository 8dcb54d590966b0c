#include "engines/optimise/matching/matching.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "model/verify.hpp"
#include "model/verify_cover.hpp"
#include "support/cases.hpp"

namespace gridpick::test {
namespace {

std::optional<MaxResult> match(const Problem& problem) {
  const Options options;
  gridpick::Run run(options);
  return matching::solve(Model(problem, run), run);
}

/// A placement and a cover of the same size prove each other best.
void expect_proved(const Problem& problem) {
  const std::optional<MaxResult> result = match(problem);
  ASSERT_TRUE(result && result->cover);
  EXPECT_EQ(verify_set(problem, result->cells).reason, "");
  EXPECT_TRUE(std::ranges::is_sorted(result->cells));
  const CoverCheck check = verify_cover(problem.board, problem.rule, *result->cover);
  EXPECT_EQ(check.fault, "");
  EXPECT_EQ(check.bound, std::ssize(result->cells));
  EXPECT_EQ(check.bound, result->bound);
}

TEST(Matching, AgreesWithEnumeration) {
  int applied = 0;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    Random random(seed);
    Problem problem = random_problem(random, 12);
    if (problem.rule.is_regions()) continue;
    problem.constraints = {};
    const std::optional<MaxResult> result = match(problem);
    if (!result) continue;
    ++applied;
    SCOPED_TRACE(testing::Message() << "seed " << seed << "\n" << describe(problem));
    EXPECT_EQ(result->bound, sizes_of(all_sets(problem)).rbegin()->first);
    expect_proved(problem);
  }
  EXPECT_GT(applied, 150);
}

TEST(Matching, ProvesLinesAtEveryWidth) {
  const std::vector<Rule> rules = {Rule::named("bishops"), Rule::named("rooks"),
                                   Rule::named("pieces").add_ride({2, 2}),
                                   Rule::named("bishops").add_leap({1, 1})};
  Random random(1);
  for (const int columns : {1, 2, 63, 64, 65, 255, 256, 257}) {
    for (int round = 0; round < 24; ++round) {
      const int rows = 1 + static_cast<int>(random.below(round % 4 == 0 ? 260 : 70));
      const int holes = std::array{0, 50, 95, 99}[random.below(4)];
      const int walls = std::array{0, 0, 1, 25}[random.below(4)];
      Rule rule = rules[random.below(rules.size())];
      if (round % 3 == 0) rule.set_wrap(round % 2 == 0 ? Wrap::torus : Wrap::cylinder);
      SCOPED_TRACE(testing::Message() << columns << " columns, round " << round);
      expect_proved({random_board(random, rows, columns, holes, walls), rule});
    }
  }
}

TEST(Matching, ProvesLinesThatAreNumberedInBands) {
  Random random(2);
  for (const Rule& rule :
       {Rule::named("bishops"), Rule::named("rooks"), Rule::named("pieces").add_ride({2, 2})}) {
    for (const auto& [rows, columns] : {std::pair(300, 320), {3, 32000}, {32000, 3}}) {
      Problem problem{random_board(random, rows, columns, 10, 30), rule};
      expect_proved(problem);
      auto values = std::make_shared<NumberGrid>(NumberGrid{rows, columns});
      for (int cell = 0; cell < rows * columns; ++cell)
        values->units.push_back(1 + static_cast<int>(random.below(9)));
      // maximum() checks the set and the prices that prove it.
      problem.constraints.values = values;
      EXPECT_TRUE(maximum(problem, {.engine = "assignment"}).priced_cover);
    }
  }
}

TEST(Matching, ProvesBipartiteLeapers) {
  const std::vector<Rule> rules = {Rule::named("knights"),
                                   Rule::named("wazirs"),
                                   Rule::named("ferzes"),
                                   Rule::named("camels"),
                                   Rule::named("zebras"),
                                   Rule::named("pieces").add_offset({0, 1}).add_leap({1, 1}),
                                   Rule::named("knights").set_wrap(Wrap::torus)};
  Random random(2);
  for (const Rule& rule : rules) {
    for (const int columns : {2, 62, 64, 66, 254, 258}) {
      const int rows = 2 + 2 * static_cast<int>(random.below(20));
      SCOPED_TRACE(testing::Message() << rows << "x" << columns);
      expect_proved(
          {random_board(random, rows, columns, static_cast<int>(random.below(60)), 5), rule});
    }
  }
}

TEST(Matching, JudgesTheGraphAndNotTheName) {
  EXPECT_FALSE(match({Board(5, 5), Rule::named("knights").set_wrap(Wrap::torus)}));
  EXPECT_FALSE(match({Board(3, 3), Rule::named("kings")}));
  expect_proved({board_of({".0.", "0.0", ".0."}), Rule::named("kings")});
  expect_proved({board_of({".0.", "000", "0.0"}), Rule::named("queens")});
  expect_proved({Board(1, 9), Rule::named("amazons")});
}

CoverCheck check_lines(const Board& board, const char* rule, std::vector<Line> lines) {
  return verify_cover(board, Rule::named(rule), {.lines = std::move(lines)});
}

TEST(CoverVerifier, CountsTheCellsLeftOut) {
  const Board board = board_of({"..0", ".#.", "..."});
  EXPECT_EQ(check_lines(board, "rooks", {}).bound, 7);
  EXPECT_EQ(check_lines(board, "rooks", {{{0, 0}, {0, 1}, 3}}).bound, 6);
  EXPECT_EQ(check_lines(board, "rooks", {{{0, 0}, {0, 1}, 3}, {{2, 0}, {-1, 0}, 3}}).bound, 5);
  const Line diagonal{{1, 0}, {1, 1}, 80};
  EXPECT_EQ(check_lines(Board(90, 90), "bishops", {diagonal}).bound, 8100 - 79);
  EXPECT_EQ(check_lines(Board(90, 90), "bishops", {diagonal, {{11, 10}, {1, 1}, 75}}).bound,
            8100 - 83);
  EXPECT_EQ(check_lines(Board(90, 90), "bishops", {diagonal, {{0, 79}, {1, -1}, 80}}).bound,
            8100 - 157);
}

TEST(CoverVerifier, RejectsWrongLines) {
  const Board board = board_of({"...", ".#.", "..."});
  for (const Line& line : std::vector<Line>{{{0, 1}, {1, 0}, 3},
                                            {{0, 1}, {1, 1}, 2},
                                            {{0, 0}, {0, 2}, 2},
                                            {{0, 0}, {0, 1}, 4},
                                            {{0, 0}, {0, 1}, 0},
                                            {{0, 0}, {0, 0}, 1},
                                            {{-1, 0}, {1, 0}, 2}}) {
    EXPECT_NE(check_lines(board, "rooks", {line}).fault, "");
  }
  EXPECT_NE(check_lines(board, "wazirs", {{{0, 0}, {0, 1}, 3}}).fault, "");
  Board large(90, 90);
  large.set_wall({70, 70});
  EXPECT_EQ(check_lines(large, "bishops", {{{0, 0}, {1, 1}, 70}}).fault, "");
  EXPECT_NE(check_lines(large, "bishops", {{{0, 0}, {1, 1}, 71}}).fault, "");
  EXPECT_NE(check_lines(large, "bishops", {{{0, 1}, {1, 1}, 90}}).fault, "");
}

TEST(CoverVerifier, RejectsWrongPairs) {
  const Board board = board_of({"...", ".#.", "..."});
  const auto fault = [&](const Rule& rule, Cell a, Cell b) {
    return verify_cover(board, rule, {.pairs = {{a, b}}}).fault;
  };
  EXPECT_EQ(fault(Rule::named("knights"), {2, 1}, {0, 0}), "");
  EXPECT_NE(fault(Rule::named("knights"), {0, 0}, {2, 2}), "");
  EXPECT_NE(fault(Rule::named("knights"), {1, 2}, {3, 3}), "");
  EXPECT_NE(fault(Rule::named("bishops"), {0, 0}, {2, 2}), "");
  EXPECT_EQ(fault(Rule::named("bishops").set_wrap(Wrap::torus), {0, 0}, {2, 2}), "");
  EXPECT_NE(fault(Rule::named("wazirs").set_wrap(Wrap::cylinder), {0, 0}, {2, 0}), "");
  EXPECT_NE(fault(Rule::regions(), {0, 0}, {0, 1}), "");
}

}  // namespace
}  // namespace gridpick::test
