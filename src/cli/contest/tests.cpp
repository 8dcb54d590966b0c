#include <fmt/format.h>

#include <array>

#include "cli/contest/commands.hpp"
#include "cli/contest/shared.hpp"
#include "cli/output.hpp"
#include "contest/test_set.hpp"
#include "platform/console/signals.hpp"
#include "text/text.hpp"

namespace gridpick::cli {
namespace {

int run_tests(const Arguments& arguments) {
  constexpr std::uint64_t most_cases = 10'000;
  arguments.expect_operands(2, 2);
  const contest::Entry entry = contest::find_entry(arguments.operands()[0]);
  const std::string& directory = arguments.operands()[1];
  if (directory.empty()) throw InputError("the name of the directory is empty");
  contest::TestSetRequest request;
  request.cases = arguments.number("--cases", 1, most_cases).value_or(request.cases);
  request.seed = arguments.number("--seed").value_or(request.seed);
  if (arguments.text("--layout") == "kattis") request.layout = contest::Layout::kattis;
  request.overwrite = arguments.has("--force");
  request.cancel = &cancel_flag();

  const std::size_t written = contest::write_test_set(entry, directory, request, referee_of(entry));
  report(fmt::format("wrote {} test{} to {}{}", written, written == 1 ? "" : "s",
                     printable(directory),
                     written < request.cases ? "; no more different inputs were found" : ""));
  if (entry.asks(contest::Question::placement) || !entry.helpers.checker.empty()) {
    report(
        fmt::format("other outputs are right too; test one with: gridpick judge {} INPUT --check "
                    "OUTPUT",
                    printable(entry.id)));
  }
  return exit_answered;
}

constexpr auto tests_flags = std::to_array<Flag>({
    {"--layout", "NAME",
     "oj (the default) is NAME.in and NAME.out; kattis is a problem package, which lacks only a "
     "statement.",
     false, "oj kattis"},
    {"--cases", "N", "How many tests, with the samples (default 80)."},
    {"--seed", "S", "The same seed gives the same files (default 1)."},
    {"--force", "", "Replace an older set of tests."},
});
constexpr std::array tests_groups{FlagGroup{"Options", tests_flags}};

constexpr auto tests_examples = std::to_array<Example>({
    {"gridpick tests boj1799 test", "Tests for online-judge-tools."},
    {"gridpick tests boj1941 princesses --layout kattis --cases 100", "A Kattis package."},
});

}  // namespace

constexpr Command tests_command{
    .name = "tests",
    .usage = "PROBLEM DIR [OPTIONS]",
    .summary = "Write a test set with answers for an online judge's problem.",
    .description =
        "Writes the samples, the extremes and random inputs, all different and all valid. If one "
        "of the files exists, nothing is written. gridpick judge --list shows the IDs.",
    .groups = tests_groups,
    .examples = tests_examples,
    .run = until_a_limit<run_tests>,
    .first_operands = contest::catalogue_ids,
};

}  // namespace gridpick::cli
