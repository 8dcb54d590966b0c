#include "cli/output.hpp"
#include "cli/questions/commands.hpp"
#include "cli/questions/invocation.hpp"
#include "cli/questions/shared_flags.hpp"
#include "output/json.hpp"

namespace gridpick::cli {
namespace {

void print_max_plain(const MaxResult& result) {
  result.size ? print_number(*result.size) : print("none");
  if (result.status == MaxResult::Status::stopped) print(".." + std::to_string(result.bound));
  print("\n");
}

int run_max(const Arguments& arguments) {
  Invocation invocation(arguments);
  return invocation.for_each_problem([&](const Problem& problem) {
    const MaxResult result = maximum(problem, invocation.options());
    invocation.json() ? output::write_json(print, result) : print_max_plain(result);
    if (invocation.draws()) invocation.draw(render::figure_of(problem, result));
    return result.stop;
  });
}

constexpr auto max_examples = std::to_array<Example>({
    {"gridpick max bishops board.txt", "The most bishops on a board with holes and walls."},
    {"gridpick max knights --grid 8 --hole-at 1,1 --show", "A best placement, drawn."},
    {"gridpick max kings big.txt --time-limit 10 --json",
     "The best placement found in ten seconds, and a bound."},
});

}  // namespace

constexpr Command max_command{
    .name = "max",
    .usage = question_usage,
    .summary = "Find the size of the largest allowed set.",
    .description =
        "Prints the size, or none if no set is allowed. If a limit or Ctrl-C stops it, prints "
        "BEST..BOUND. --json and --show add the set, and its proof where there is one.",
    .groups = shared_groups,
    .examples = max_examples,
    .run = run_max,
    .first_operands = Rule::names,
};

}  // namespace gridpick::cli
