#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "cli/contest/commands.hpp"
#include "cli/contest/shared.hpp"
#include "cli/output.hpp"
#include "contest/lesson.hpp"
#include "platform/console/signals.hpp"
#include "text/text.hpp"

namespace gridpick::cli {
namespace {

int run_explain(const Arguments& arguments) {
  arguments.expect_operands(1, 1);
  const std::string id = contest::find_entry(arguments.operands()[0]).id;
  if (std::ranges::count(contest::lesson_ids(), id) == 0) {
    throw InputError(fmt::format("there is no lesson on {}, only on {}", printable(id),
                                 fmt::join(contest::lesson_ids(), " and ")));
  }
  print(contest::lesson(id, {arguments.text("--lang") == "ko", output_has_colour()},
                        {.cancel = &cancel_flag()}));
  return exit_answered;
}

constexpr auto explain_flags = std::to_array<Flag>({
    {"--lang", "CODE", "en (the default) is English, and ko is Korean.", false, "en ko"},
});
constexpr std::array explain_groups{FlagGroup{"Options", explain_flags}};

constexpr auto explain_examples = std::to_array<Example>({
    {"gridpick explain boj1799", "Why plain backtracking is too slow for the bishops."},
    {"gridpick explain boj1941 --lang ko", "Why a walk misses some princesses, in Korean."},
});

}  // namespace

constexpr Command explain_command{
    .name = "explain",
    .usage = "ID [OPTIONS]",
    .summary = "Teach a judge's problem, from the naive method to the best.",
    .description =
        "Goes through the methods for boj1799 or boj1941, counts the steps of each, and draws the "
        "usual trap.",
    .groups = explain_groups,
    .examples = explain_examples,
    .run = until_a_limit<run_explain>,
    .first_operands = contest::lesson_ids,
};

}  // namespace gridpick::cli
