#include <fmt/format.h>

#include "cli/questions/commands.hpp"
#include "cli/questions/invocation.hpp"
#include "cli/questions/print.hpp"
#include "cli/questions/shared_flags.hpp"

namespace gridpick::cli {
namespace {

using Status = MaxResult::Status;

void print_max_plain(const MaxResult& result) {
  if (result.size) {
    print_number(*result.size);
  } else {
    print("none");
  }
  if (result.status == Status::stopped) {
    print("..");
    print_number(result.bound);
  }
  print("\n");
}

void print_json_cover(const Cover& cover) {
  print(R"(,"cover":{"lines":)");
  print_json_array(cover.lines, [](const Line& line) {
    print(R"({"start":)");
    print_json_cell(line.start);
    print(R"(,"step":)");
    print_json_array(std::array{line.step.rows, line.step.columns}, print_number);
    print(R"(,"length":)");
    print_number(line.length);
    print("}");
  });
  print(R"(,"pairs":)");
  print_json_array(cover.pairs, [](const std::pair<Cell, Cell>& pair) {
    print_json_array(std::array{pair.first, pair.second}, print_json_cell);
  });
  print("}");
}

void print_max_json(const MaxResult& result) {
  const bool is_infeasible = result.status == Status::infeasible;
  print(fmt::format(R"({{"status":"{}","size":{},"bound":{},"cells":)",
                    result.status == Status::optimal ? "optimal"
                    : is_infeasible                  ? "infeasible"
                                                     : "stopped",
                    result.size ? std::to_string(*result.size) : "null",
                    is_infeasible ? "null" : std::to_string(result.bound)));
  print_json_array(result.cells, print_json_cell);
  if (result.cover) print_json_cover(*result.cover);
  print_json_ending(result.engine, result.stop);
}

int run_max(const Arguments& arguments) {
  Invocation invocation(arguments);
  return invocation.for_each_problem([&](const Problem& problem) {
    const MaxResult result = maximum(problem, invocation.options());
    (invocation.json() ? print_max_json : print_max_plain)(result);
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
