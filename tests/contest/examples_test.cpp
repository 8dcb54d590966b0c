// The example solutions, and the judge and tests commands.
#include <gtest/gtest.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "contest/format.hpp"
#include "contest/solution.hpp"
#include "contest/stress.hpp"
#include "contest/test_set.hpp"
#include "support/command.hpp"

namespace gridpick::test {
namespace {

using contest::Verdict;

struct Example {
  std::string id;
  std::string name;
  Verdict verdict;
};

class Examples : public testing::TestWithParam<Example> {
 protected:
  static contest::Solution compiled() {
    contest::Conditions conditions{.memory_bytes = 1 << 28};
    for (char** setting = environ; *setting != nullptr; ++setting) {
      conditions.environment.emplace_back(*setting);
    }
    const std::string path = std::string(GRIDPICK_SOURCE_DIR "/examples/solutions/") +
                             GetParam().id + '/' + GetParam().name + ".cpp";
    return {contest::Source{path, read_file(path)}, conditions};
  }

  [[nodiscard]] bool passes(const contest::Input& input) const {
    const contest::Execution run = solution_.run(write_input(entry_, input), run_seconds_);
    return run.succeeded() && !find_mistake(entry_, input, answer(entry_, input), run.output);
  }

  const contest::Entry& entry_ = contest::find_entry(GetParam().id);
  contest::Solution solution_ = compiled();
  double run_seconds_ = GetParam().verdict == Verdict::time_limit ? 0.2 : 60;
};

TEST_P(Examples, AreJudgedByStressAndByTheDefaultTests) {
  ASSERT_EQ(solution_.compile_error(), std::nullopt);
  const Verdict verdict = GetParam().verdict;
  const contest::TestSetRequest usual;
  EXPECT_EQ(std::ranges::all_of(choose_tests(entry_, usual.cases, usual.seed),
                                [this](const contest::Test& test) { return passes(test.input); }),
            verdict == Verdict::accepted);

  const contest::StressReport report = stress(
      entry_, [this](std::string_view text, double limit) { return solution_.run(text, limit); },
      {.run_seconds = run_seconds_,
       .search_seconds = verdict == Verdict::accepted ? 0.2 : 600,
       .total_seconds = verdict == Verdict::wrong_answer ? 600.0 : 0.0});
  ASSERT_EQ(report.failure ? report.failure->verdict : Verdict::accepted, verdict);
  if (verdict != Verdict::wrong_answer) return;

  const char empty = alphabet_of(entry_.format).front();
  for (std::size_t cell = 0; cell < report.failure->input.front().cells.size(); ++cell) {
    contest::Input smaller = report.failure->input;
    if (std::exchange(smaller.front().cells[cell], empty) == empty) continue;
    EXPECT_TRUE(passes(smaller)) << write_input(entry_, smaller);
  }
}

INSTANTIATE_TEST_SUITE_P(, Examples,
                         testing::Values(Example{"boj1799", "right", Verdict::accepted},
                                         Example{"boj1799", "small_arrays", Verdict::wrong_answer},
                                         Example{"boj1799", "index_colours", Verdict::wrong_answer},
                                         Example{"boj1799", "greedy", Verdict::wrong_answer},
                                         Example{"boj1799", "too_slow", Verdict::time_limit},
                                         Example{"boj1941", "right", Verdict::accepted},
                                         Example{"boj1941", "walk", Verdict::wrong_answer},
                                         Example{"boj1941", "row_wrap", Verdict::wrong_answer},
                                         Example{"boj1941", "last_skipped", Verdict::wrong_answer}),
                         [](const auto& example) {
                           return example.param.id + '_' + example.param.name;
                         });

std::map<std::string, std::string> files_in(const std::string& directory) {
  std::map<std::string, std::string> files;
  for (const auto& file : std::filesystem::recursive_directory_iterator(directory)) {
    if (file.is_regular_file())
      files[file.path().lexically_relative(directory)] = read_file(file.path());
  }
  return files;
}

TEST(TestsCommand, WritesTheSameSetForASeed) {
  const TemporaryDirectory home;
  const auto written = [&home](const std::string& name, const std::string& seed) {
    EXPECT_EQ(run_gridpick({"tests", "boj1799", home.path(name), "--cases", "5", "--seed", seed})
                  .exit_code,
              0);
    return files_in(home.path(name));
  };
  const auto files = written("a", "5");
  EXPECT_EQ(files.size(), 10U);
  EXPECT_EQ(files.at("sample-1.out"), "7\n");
  EXPECT_EQ(files.at("02-full-10x10.out"), "18\n");
  EXPECT_EQ(files, written("b", "5"));
  EXPECT_NE(files, written("c", "6"));
}

TEST(TestsCommand, WritesTheKattisLayout) {
  const TemporaryDirectory home;
  run_gridpick({"tests", "boj1799", home.path(), "--cases", "2", "--layout", "kattis"});
  const auto files = files_in(home.path());
  EXPECT_EQ(files.size(), 4U);
  EXPECT_EQ(files.at("data/sample/sample-1.ans"), "7\n");
  EXPECT_EQ(files.at("data/secret/01-full-10x10.ans"), "18\n");
}

TEST(TestsCommand, OverwritesOnlyWhenAsked) {
  const TemporaryDirectory home;
  const std::string mine = home.write("02-full-10x10.out", "mine");
  EXPECT_EQ(run_gridpick({"tests", "boj1799", home.path(), "--cases", "5"}).exit_code, 2);
  EXPECT_EQ(files_in(home.path()).size(), 1U);
  EXPECT_EQ(read_file(mine), "mine");
  EXPECT_EQ(run_gridpick({"tests", "boj1799", home.path(), "--cases", "5", "--force"}).exit_code,
            0);
  EXPECT_EQ(read_file(mine), "18\n");
}

TEST(JudgeCommand, AnswersValidatesAndChecks) {
  const Launch board{.input = "2\r\n1 1\r\n1 1"};
  EXPECT_EQ(run_gridpick({"judge", "boj1799"}, board).out, "2\n");
  const Outcome refused = run_gridpick({"judge", "boj1799", "--strict"}, board);
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_EQ(refused.out, "");
  EXPECT_NE(refused.err.find("<stdin>:1:2:"), std::string::npos) << refused.err;

  const TemporaryDirectory home;
  EXPECT_EQ(run_gridpick({"judge", "boj1799", "--check", home.write("a", "2")}, board).out, "AC\n");
  EXPECT_EQ(run_gridpick({"judge", "boj1799", "--check", home.write("b", "3")}, board).exit_code,
            1);
  EXPECT_EQ(std::ranges::count(run_gridpick({"judge", "--list"}).out, '\n'),
            std::ssize(contest::catalogue()));
}

}  // namespace
}  // namespace gridpick::test
