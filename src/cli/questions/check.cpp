#include <fmt/format.h>

#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/questions/commands.hpp"
#include "cli/questions/invocation.hpp"
#include "cli/questions/shared_flags.hpp"
#include "cli/questions/solutions.hpp"
#include "output/json.hpp"

namespace gridpick::cli {
namespace {

void print_plain(const CheckResult& result) {
  if (!result.stop) print(result.valid ? "valid\n" : fmt::format("invalid: {}\n", result.reason));
}

/// One for each board.
std::vector<std::vector<Cell>> read_solutions(const std::string& path, std::size_t boards) {
  Input input(path, "a solution");
  std::vector<std::vector<Cell>> sets = parse_solutions(input.read_all(), input.name());
  // A blank line is the empty set only where a set is due.
  while (sets.size() > boards && sets.back().empty()) sets.pop_back();
  if (sets.size() > boards) std::erase(sets, std::vector<Cell>());
  if (sets.size() != boards) {
    throw InputError(fmt::format(
        "{} holds {} sets for {} board{}; give each board one line, with spaces between its cells",
        input.name(), sets.size(), boards, boards == 1 ? "" : "s"));
  }
  return sets;
}

int run_check(const Arguments& arguments) {
  const auto path = arguments.text("--solution");
  if (!path) throw InputError("check needs --solution FILE, with a line of cells such as: 1,2 3,4");
  Invocation invocation(arguments);
  const std::vector<std::vector<Cell>> sets = read_solutions(*path, invocation.boards().size());
  bool all_valid = true;
  const int code = invocation.for_each_problem([&](const Problem& problem) {
    const std::vector<Cell>& set = sets[invocation.index()];
    const CheckResult result = check(problem, set, invocation.options());
    all_valid = all_valid && result.valid;
    invocation.json() ? output::write_json(print, result) : print_plain(result);
    if (invocation.draws() && !result.stop)
      invocation.draw(render::figure_of(problem, set, result));
    return result.stop;
  });
  return code == exit_answered && !all_valid ? exit_fault_found : code;
}

constexpr auto check_flags = std::to_array<Flag>({
    {"--solution", "FILE",
     "The set to check: a line of list, or the JSON of list or max. With --batch, a line a board."},
});
constexpr auto check_groups = with_shared_groups({"Checking", check_flags});
constexpr auto check_examples = std::to_array<Example>({
    {"gridpick check queens --grid 8 --size 8 --solution mine.txt --show",
     "Whether these are eight peaceful queens, and if not which two clash."},
});

}  // namespace

constexpr Command check_command{
    .name = "check",
    .usage = "RULE [BOARD] --solution FILE [OPTIONS]",
    .summary = "Say whether a given set is allowed.",
    .description = "Prints valid, or which cells or constraint break the rule, and then exits 1.",
    .groups = check_groups,
    .examples = check_examples,
    .run = run_check,
    .first_operands = rule_names,
};

}  // namespace gridpick::cli
