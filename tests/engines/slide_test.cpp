#include "engines/count/slide/slide.hpp"

#include <gtest/gtest.h>

#include "engines/count/reference/reference.hpp"
#include "engines/count/search/search.hpp"
#include "engines/count/slide/lane_counter.hpp"
#include "engines/harness.hpp"

namespace gridpick::test {
namespace {

TEST(Slide, AgreesWithTheOracle) {
  int counted = 0;
  for (std::uint64_t seed = 0; seed < 250; ++seed) {
    Random random(seed);
    Problem problem = random_problem(random, 10);
    problem.rule = random_regions(random);
    problem.constraints.largest_only = false;
    SCOPED_TRACE(testing::Message() << "seed " << seed << ": " << describe(problem));
    Bench bench(problem, {.threads = 1, .simd = seed % 2 == 0});
    counted += expect_answers(bench, just(slide::prepare), all_sets(problem));
  }
  EXPECT_GT(counted, 100);
}

TEST(Slide, AgreesWithBacktrackingAroundWordAndVectorWidths) {
  std::uint64_t seed = 0;
  for (const int length : {7, 62, 63, 64, 65, 255, 256, 257}) {
    for (int round = 0; round < 6; ++round) {
      Random random(++seed);
      Board board =
          random_board(random, between(random, 1, length < 100 ? 5 : 2), length, 15, 0, 3);
      if (round % 2 == 1) board = transposed(board);
      Rule rule = Rule::regions(length < 10 && round < 3 ? 8 : 4);
      rule.set_wrap(static_cast<Wrap>(round % 3));
      Problem problem{board, rule, {.size = {between(random, 1, 3), between(random, 3, 4)}}};
      if (random.below(2) == 0) problem.constraints.majority = board.labels()[0];
      if (random.below(2) == 0) problem.constraints.require = {{board.labels()[1], {0, 1}}};
      SCOPED_TRACE(testing::Message() << "seed " << seed << ": " << describe(problem));
      Bench bench(problem, {.threads = 1, .simd = seed % 2 == 0});
      const std::vector<Set> sets = bench.listed(reference::prepare_backtrack);
      EXPECT_EQ(expect_answers(bench, just(slide::prepare), sets), 1);
    }
  }
}

TEST(Slide, ManyTilesAndPartsAgreeWithSearchOnAnyThreads) {
  Random random(7);
  const Board wide = random_board(random, 150, 130, 20, 0, 2);
  const Board small = random_board(random, 7, 8, 0, 0, 2);
  const std::vector<Problem> problems{
      {wide, Rule::regions().set_wrap(Wrap::torus), {.size = {5, 6}, .majority = wide.labels()[0]}},
      {small, Rule::regions(), {.size = {12, 12}, .majority = small.labels()[0]}}};
  for (const Problem& problem : problems) {
    const SizeCounts counts = Bench(problem).counts(search::prepare);
    for (const bool simd : {false, true}) {
      Bench bench(problem, {.threads = simd ? 3U : 1U, .simd = simd});
      EXPECT_LT(bench.engine(slide::prepare)->share_of_work(4), 0.3);
      expect_consistent(bench, just(slide::prepare), counts);
    }
  }
  EXPECT_GT(expect_resumes(problems[1], slide::prepare, Bench(problems[1]).counts(slide::prepare)),
            0);
}

TEST(Slide, MatchesPublishedCounts) {
  const Problem polyominoes{Board(12, 12), Rule::regions(), {.size = {12, 12}}};
  EXPECT_EQ(Bench(polyominoes).counts(slide::prepare),
            (SizeCounts{{12, 28'882'214}}));  // OEIS A272435.
  // The seven princesses on a board of one label.
  const Problem princesses{Board(5, 5), Rule::regions(), {.size = {7, 7}}};
  EXPECT_EQ(Bench(princesses).counts(slide::prepare), (SizeCounts{{7, 3546}}));
}

TEST(Slide, CountsBoardsTogetherAsItDoesAlone) {
  for (const std::size_t count : {1, 63, 65, 257}) {
    Random random(count);
    const Rule rule = random_regions(random);
    const Sums sums{.size = {2, 5}, .others = {{{Terms::Kind::label, Board::first_label}, {1, 2}}}};
    const auto labels = std::make_shared<const Board::Labels>(Board::Labels{"A", "B"});
    std::vector<Board> boards;
    std::vector<const Board*> lanes;
    boards.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
      std::vector<Board::Code> codes(12);
      for (Board::Code& code : codes) code = static_cast<Board::Code>(between(random, 1, 4));
      lanes.push_back(&boards.emplace_back(3, 4, codes, labels));
    }
    const Options options{.simd = count != 63};
    gridpick::Run run(options);
    const std::vector<std::uint64_t> together = slide::count_boards(lanes, rule, sums, run);
    for (std::size_t i = 0; i < count; ++i) {
      SizeCounts alone = Bench({boards[i], rule, {.size = {2, 5}, .require = {{"A", {1, 2}}}}})
                             .counts(reference::prepare_backtrack);
      for (int size = 2; size <= 5; ++size) {
        ASSERT_EQ(alone[size], together[(size - 2) * count + i])
            << "board " << i << " of " << count;
      }
    }
  }
}

TEST(Slide, LaneCountersAddUpPastAByte) {
  const Options options;
  gridpick::Run run(options);
  Random random(1);
  slide::LaneCounter counter(slide::kernels(run.use_avx2()), 4, run);
  std::vector<std::uint64_t> expected(256);
  for (int i = 0; i < 3000; ++i) {
    const std::array<slide::Word, 4> mask{random.next(), ~0ULL, 0, random.next() & random.next()};
    const std::size_t level = i % 100 == 0 ? 20 : 0;
    counter.add(mask.data(), level);
    for (std::size_t lane = 0; lane < 256; ++lane) {
      expected[lane] += (mask[lane / 64] >> lane % 64 & 1) << level;
    }
  }
  std::vector<std::uint64_t> found(256);
  counter.drain(found);
  EXPECT_EQ(found, expected);
}

}  // namespace
}  // namespace gridpick::test
