#include "engines/count/rook/rook.hpp"

#include <gtest/gtest.h>

#include "engines/count/reference/reference.hpp"
#include "engines/harness.hpp"

namespace gridpick::test {
namespace {

Rule random_rider(Random& random) {
  const std::array<Rule, 3> rules{Rule::named("rooks"), Rule::named("bishops"),
                                  Rule::named("pieces").add_ride({0, 2})};
  return Rule(rules[random.below(3)]).set_wrap(static_cast<Wrap>(random.below(5) % 3));
}

std::unique_ptr<Engine> prepare_variant(const Instance& instance, const Goal& goal, Run& run) {
  Goal variant = goal;
  variant.variant = true;
  return rook::prepare(instance, variant, run);
}

/// Rows of these lengths, from the left edge.
Board staircase(const std::vector<int>& lengths) {
  Board board(static_cast<int>(lengths.size()), std::ranges::max(lengths));
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = lengths[row]; column < board.columns(); ++column)
      board.set_hole({row, column});
  }
  return board;
}

TEST(Rook, AgreesWithTheOracle) {
  int counted = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Random random(seed);
    Problem problem = random_problem(random, 10);
    problem.rule = random_rider(random);
    problem.constraints = {.size = problem.constraints.size};
    SCOPED_TRACE(testing::Message() << "seed " << seed << ": " << describe(problem));
    Bench bench(problem, {.threads = 1, .simd = seed % 2 == 0});
    counted += expect_answers(bench, just(rook::prepare), all_sets(problem));
  }
  EXPECT_GT(counted, 100);
}

TEST(Rook, AgreesWithBacktrackingPastOneChunk) {
  for (std::uint64_t seed = 0; seed < 16; ++seed) {
    Random random(seed);
    const Problem problem{random_board(random, 6, between(random, 6, 8), 45, seed % 2 == 0 ? 0 : 5),
                          random_rider(random),
                          {.size = {between(random, 0, 3), 4}}};
    SCOPED_TRACE(testing::Message() << "seed " << seed << ": " << describe(problem));
    Bench bench(problem, {.threads = 1, .simd = seed % 4 < 2});
    const std::vector<Set> sets = bench.listed(reference::prepare_backtrack);
    EXPECT_EQ(expect_answers(bench, just(rook::prepare), sets), 1);
  }
}

TEST(Rook, NestedRowsAgreeWithBacktracking) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random(seed);
    std::vector<int> lengths(between(random, 2, 5));
    for (int& length : lengths) length = between(random, 1, 5);
    Bench bench({staircase(lengths), Rule::named("rooks"), {.size = {0, between(random, 2, 5)}}});
    SCOPED_TRACE(describe(bench.problem));
    EXPECT_NE(bench.engine(rook::prepare)->layout().find("nested"), std::string::npos);
    expect_answers(bench, just(rook::prepare), bench.listed(reference::prepare_backtrack));
  }
}

TEST(Rook, SubsetsPast64BitsAgreeWithTheRecurrence) {
  Random random(3);
  std::vector<int> lengths(400);
  for (int& length : lengths) length = between(random, 6, 11);
  const Problem problem{staircase(lengths), Rule::named("rooks")};
  const SizeCounts counts = Bench(problem).counts(rook::prepare);
  EXPECT_GT(counts.at(11), mpz_class(1) << 80);
  for (const bool simd : {false, true}) {
    Bench bench(problem, {.threads = 1, .simd = simd});
    expect_consistent(bench, just(prepare_variant), counts);
    EXPECT_EQ(bench.engine(prepare_variant, Question::heat)->heat(nullptr).by_item,
              bench.engine(rook::prepare, Question::heat)->heat(nullptr).by_item);
  }
  Bench bench(problem);
  expect_consistent(bench, just(rook::prepare), counts);
  EXPECT_GT(expect_resumes(problem, prepare_variant, counts), 100);
  EXPECT_GT(expect_resumes(problem, rook::prepare, counts), 100);
}

TEST(Rook, BlocksAndThreadsAgreeWithTheRecurrence) {
  const Problem problem{
      staircase({3, 9, 9, 17, 17, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19}),
      Rule::named("rooks")};
  Bench bench(problem, {.threads = 2});
  expect_consistent(bench, just(prepare_variant), bench.counts(rook::prepare));
}

TEST(Rook, MatchesAPublishedCountExactlyAndModulo) {
  const mpz_class published("44552237162692939114282");  // OEIS A002720.
  Bench bench({Board(21, 21), Rule::named("rooks")});
  EXPECT_EQ(total_of(bench.counts(rook::prepare)), published);
  const SizeCounts residues =
      rook::prepare(bench.instance, {.modulus = 1009}, bench.run)->count({}, nullptr);
  EXPECT_EQ(residues.size(), 22U);
  EXPECT_EQ(mpz_class(total_of(residues) % 1009), mpz_class(published % 1009));
}

}  // namespace
}  // namespace gridpick::test
