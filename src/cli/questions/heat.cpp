#include "cli/questions/commands.hpp"
#include "cli/questions/invocation.hpp"
#include "cli/questions/print.hpp"
#include "cli/questions/shared_flags.hpp"
#include "cli/values.hpp"
#include "platform/console/signals.hpp"

namespace gridpick::cli {
namespace {

using Rows = std::vector<std::span<const mpz_class>>;

Rows rows_of(const HeatResult& result, std::size_t columns) {
  Rows rows;
  for (std::size_t start = 0; start < result.heat.size(); start += columns) {
    rows.push_back(std::span(result.heat).subspan(start, columns));
  }
  return rows;
}

void print_heat_plain(const HeatResult& result, std::size_t columns) {
  if (result.stop) return;
  for (const std::span<const mpz_class> row : rows_of(result, columns)) {
    throw_if_interrupted();
    for (const mpz_class& count : row) {
      print_count(count);
      print(&count == &row.back() ? "\n" : " ");
    }
  }
}

void print_heat_json(const HeatResult& result, std::size_t columns) {
  if (result.stop) {
    print(R"({"status":"stopped")");
  } else {
    print(R"({"status":"exact","count":)");
    print_json_count(result.count);
    print(R"(,"heat":)");
    print_json_array(rows_of(result, columns), [](std::span<const mpz_class> row) {
      throw_if_interrupted();
      print_json_array(row, print_json_count);
    });
  }
  print_json_ending(result.engine, result.stop);
}

HeatResult reduced(HeatResult result, const mpz_class& modulus) {
  result.count %= modulus;
  for (mpz_class& count : result.heat) count %= modulus;
  return result;
}

int run_heat(const Arguments& arguments) {
  std::optional<mpz_class> modulus;
  if (const auto text = arguments.text("--mod")) modulus = parse_modulus("--mod", *text);
  Invocation invocation(arguments);
  const auto print_result = invocation.json() ? print_heat_json : print_heat_plain;
  return invocation.for_each_problem([&](const Problem& problem) {
    const HeatResult result = heat(problem, invocation.options());
    if (invocation.index() > 0 && !invocation.json()) print("\n");
    if (modulus) {
      print_result(reduced(result, *modulus), problem.board.columns());
    } else {
      print_result(result, problem.board.columns());
    }
    if (invocation.draws() && !result.stop) invocation.draw(render::figure_of(problem, result));
    return result.stop;
  });
}

constexpr auto heat_flags = std::to_array<Flag>({
    {"--mod", "M", "Print the counts modulo M. A drawing shows the true ones."},
});
constexpr auto heat_groups = with_shared_groups({"Counting", heat_flags});
constexpr auto heat_examples = std::to_array<Example>({
    {"gridpick heat regions map.csv --size 30 --majority A --picture heat.svg",
     "How often each cell of a map lies in a district that A wins."},
    {"gridpick heat bishops board.txt --size max --show",
     "The cells that every best placement uses, and those that none does."},
});

}  // namespace

constexpr Command heat_command{
    .name = "heat",
    .usage = question_usage,
    .summary = "Count the allowed sets through each cell.",
    .description = "Prints a line for each row of the board, with a count for each of its cells.",
    .groups = heat_groups,
    .examples = heat_examples,
    .run = run_heat,
    .first_operands = Rule::names,
};

}  // namespace gridpick::cli
