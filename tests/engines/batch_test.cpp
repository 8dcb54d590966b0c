#include <gtest/gtest.h>

#include "engines/harness.hpp"

namespace gridpick::test {
namespace {

std::vector<CountResult> count_all(const std::vector<Board>& boards, const Rule& rule,
                                   const Constraints& constraints, const CountRequest& request = {},
                                   const Options& options = {}) {
  std::vector<CountResult> results;
  const auto receive = [&](const CountResult& result) { results.push_back(result); };
  count_each(boards, rule, constraints, receive, request, options);
  return results;
}

TEST(Batch, AgreesWithCountingEachBoard) {
  int slid = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random(seed);
    std::vector<Board> boards{board_of({"Aa.", "bBA", "aAa"}), board_of({"Aa.", "bBA", "aaa"})};
    for (int i = 0; i < 60; ++i)
      boards.push_back(random_board(random, 3, 2 + i % 2, 15, 5, 1 + i % 3));
    const Rule rule = seed % 10 == 0 ? random_pieces(random) : random_regions(random);
    const Constraints constraints = random_constraints(random, boards.back());
    CountRequest request{.by_size = seed % 2 == 0};
    if (seed % 3 == 0) request.modulus = 7;
    const std::vector<CountResult> results = count_all(boards, rule, constraints, request);
    ASSERT_EQ(results.size(), boards.size());
    for (std::size_t i = 0; i < boards.size(); ++i) {
      const Problem problem{boards[i], rule, constraints};
      const CountResult alone = count(problem, request, {.engine = "backtrack"});
      ASSERT_EQ(results[i].count, alone.count) << "seed " << seed << ": " << describe(problem);
      if (request.by_size) {
        ASSERT_EQ(results[i].by_size, alone.by_size)
            << "seed " << seed << ": " << describe(problem);
      }
      slid += results[i].engine == "slide" ? 1 : 0;
    }
  }
  EXPECT_GT(slid, 1000);
}

TEST(Batch, KeepsTheOrderAcrossRoundsAndThreads) {
  const std::vector<Board> kinds{board_of({"SS", "SY"}), board_of({"YS", "SS"}), board_of({"SYS"})};
  const std::vector<int> answers{3, 3, 1};
  std::vector<Board> boards;
  boards.reserve(40'000);
  for (std::size_t i = 0; i < 40'000; ++i) boards.push_back(kinds[scramble(i) % 3]);
  const std::vector<CountResult> results = count_all(
      boards, Rule::regions(), {.size = {3, 3}, .require = {{"Y", {1, 1}}}}, {}, {.threads = 2});
  ASSERT_EQ(results.size(), boards.size());
  for (std::size_t i = 0; i < boards.size(); ++i) {
    ASSERT_EQ(results[i].by_size, (SizeCounts{{3, answers[scramble(i) % 3]}})) << i;
  }
}

TEST(Batch, EndsWithTheFirstStopAndRefusesACheckpoint) {
  const std::vector<Board> boards(10, Board(3, 3));
  const std::atomic<bool> cancelled = true;
  const auto results = count_all(boards, Rule::regions(), {}, {}, {.cancel = &cancelled});
  ASSERT_EQ(results.size(), 1U);
  EXPECT_TRUE(results[0].stop);
  EXPECT_THROW(count_all(boards, Rule::regions(), {}, {.checkpoint = "saved"}), InputError);
}

}  // namespace
}  // namespace gridpick::test
