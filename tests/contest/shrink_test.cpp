// Searching and shrinking, with functions in place of programs.
#include "contest/shrink.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "contest/format.hpp"
#include "contest/generate.hpp"
#include "contest/stress.hpp"

namespace gridpick::contest {
namespace {

constexpr double ample = 600;

/// Stresses a program that is right unless `spoil` changes its run.
StressReport stressed(std::string_view id,
                      const std::function<void(const Input&, runner::Execution&)>& spoil) {
  const Entry& entry = find_entry(id);
  const Program program = [&](std::string_view text, double) {
    const Input input = read_input(entry, text, Reading::strict);
    runner::Execution run{.output = answer(entry, input)};
    spoil(input, run);
    return run;
  };
  return stress(entry, program,
                {.run_seconds = 1, .search_seconds = ample, .total_seconds = ample});
}

TEST(Shrinking, AFaultInOneCellComesBackAsThatCell) {
  for (const std::size_t cell : {0, 9, 90, 99, 37}) {
    const StressReport report =
        stressed("boj1799", [cell](const Input& input, runner::Execution& run) {
          if (input.front().rows == 10 && input.front().cells[cell] == '1') run.output = "-1\n";
        });
    ASSERT_TRUE(report.failure);
    std::string expected(100, '0');
    expected[cell] = '1';
    EXPECT_EQ(report.failure->input.front().cells, expected);
    EXPECT_EQ(report.failure->expected, "1\n");
    EXPECT_TRUE(report.minimal);
  }
}

TEST(Shrinking, KeepsTheKindOfFailure) {
  const StressReport report = stressed("boj1799", [](const Input& input, runner::Execution& run) {
    const auto open = std::ranges::count(input.front().cells, '1');
    run.exit_code = open >= 3 ? 3 : open == 2 ? 2 : 0;
    if (open < 2) run.output = "wrong";
  });
  ASSERT_TRUE(report.failure);
  EXPECT_EQ(report.failure->verdict, Verdict::runtime_error);
  EXPECT_EQ(std::ranges::count(report.failure->input.front().cells, '1'), 3);
  EXPECT_EQ(report.failure->input.front().rows, 2);
}

TEST(Shrinking, KeepsTwoCasesIfTheFaultNeedsThem) {
  const StressReport report = stressed("uva639", [](const Input& input, runner::Execution& run) {
    if (input.size() > 1 && input[0].rows > input[1].rows) run.output += "stale";
  });
  ASSERT_TRUE(report.failure);
  EXPECT_EQ(write_input(find_entry("uva639"), report.failure->input), "2\nXX\nXX\n1\nX\n0\n");
}

TEST(Shrinking, LowersBothNumbers) {
  const Input least = shrink(find_entry("cses2176"), {{500, 500, 123'456}}, [](const Input& input) {
    return input.front().rows >= 17 && input.front().k >= 41;
  });
  EXPECT_EQ(least.front().rows, 17);
  EXPECT_EQ(least.front().k, 41);
}

TEST(Shrinking, TriesOnlyValidInputsOfEveryEntry) {
  for (const Entry& entry : catalogue()) {
    const Input start = Generator(entry, 3).next(Scale::medium)->input;
    const Input least = shrink(entry, start, [&entry](const Input& input) {
      return !read_input(entry, write_input(entry, input), Reading::strict).empty();
    });
    ASSERT_EQ(least.size(), 1U) << entry.id;
    EXPECT_EQ(least.front().rows, entry.generated_limits().rows.min) << entry.id;
    EXPECT_EQ(least.front().cells.find_first_not_of(alphabet_of(entry.format).front()),
              std::string::npos)
        << entry.id;
  }
}

TEST(Searching, RandomBoardsFindWhatTheExtremesMiss) {
  const StressReport report = stressed("boj1799", [](const Input& input, runner::Execution& run) {
    const std::string& cells = input.front().cells;
    if (input.front().rows == 7 && cells.find("0110") != std::string::npos) run.signal = 11;
  });
  ASSERT_TRUE(report.failure);
  EXPECT_EQ(std::ranges::count(report.failure->input.front().cells, '1'), 2);
}

TEST(Searching, EndsWhenEveryInputHasBeenTried) {
  static constexpr Entry tiny{.id = "tiny",
                              .title = "Rooks",
                              .format = {.header = "n"},
                              .limits = {.rows = {1, 6}},
                              .task = {.rule = "rooks"}};
  const Program echo = [](std::string_view text, double) {
    return runner::Execution{.output = std::string(text)};
  };
  const StressReport report = stress(tiny, echo, {.run_seconds = 1, .search_seconds = ample});
  EXPECT_FALSE(report.failure);
  EXPECT_EQ(report.runs, 6U);
}

}  // namespace
}  // namespace gridpick::contest
