// `list` and `sample`, which both stream sets.
#include <fmt/format.h>

#include <limits>

#include "cli/output.hpp"
#include "cli/questions/commands.hpp"
#include "cli/questions/invocation.hpp"
#include "cli/questions/option_flags.hpp"
#include "cli/questions/shared_flags.hpp"
#include "output/set_writer.hpp"

namespace gridpick::cli {
namespace {

constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();

/// Prints and draws up to `limit` of the sets that `stream` gives for each problem.
int print_sets(Invocation& invocation, std::uint64_t limit,
               const std::function<StreamResult(const Problem&, const SetReceiver&)>& stream) {
  return invocation.for_each_problem([&](const Problem& problem) -> std::optional<Stop> {
    if (invocation.index() > 0 && !invocation.json()) print("\n");
    if (limit == 0) return std::nullopt;
    const std::size_t number = invocation.is_batch() ? invocation.index() + 1 : 0;
    output::SetWriter print_set(reserve_output, commit_output, problem.board, invocation.json(),
                                number);
    render::Gallery gallery;
    std::uint64_t wanted = limit;
    const StreamResult result = stream(problem, [&](std::span<const Cell> set) {
      print_set(set);
      flush_output_if_due();
      if (TableFile* table = invocation.table()) table->add(problem.board, set);
      if (invocation.draws()) gallery.add(set);
      return --wanted > 0;
    });
    if (result.sets == 0 && !result.stop) {
      report("no set is allowed" + (number > 0 ? fmt::format(" on board {}", number) : ""));
    }
    if (invocation.draws()) invocation.draw(render::figure_of(problem, gallery));
    return result.stop;
  });
}

int run_list(const Arguments& arguments) {
  const std::uint64_t limit = arguments.number("--limit").value_or(no_limit);
  const ListRequest request{.up_to_symmetry = arguments.has("--up-to-symmetry")};
  Invocation invocation(arguments);
  return print_sets(invocation, limit, [&](const Problem& problem, const SetReceiver& receive) {
    return list(problem, receive, request, invocation.options());
  });
}

int run_sample(const Arguments& arguments) {
  const std::uint64_t samples = arguments.number("--samples").value_or(1);
  Invocation invocation(arguments);
  const std::uint64_t seed = seed_of(arguments, "draws");
  return print_sets(invocation, samples, [&](const Problem& problem, const SetReceiver& receive) {
    // With one seed, like boards in a batch would not be independent.
    return sample(problem, receive, {samples, seed + invocation.index()}, invocation.options());
  });
}

constexpr auto list_flags = std::to_array<Flag>({
    {"--limit", "N", "Stop after N sets."},
    {"--up-to-symmetry", "",
     "List one set of each class, under the rotations and reflections that preserve the board and "
     "the rule."},
});
constexpr auto list_groups = with_shared_groups({"Listing", list_flags});
constexpr auto list_examples = std::to_array<Example>({
    {"gridpick list queens --grid 8 --size 8 --up-to-symmetry", "The twelve distinct solutions."},
    {"gridpick list queens-puzzle level.txt --limit 6 --show", "Six of a sketch's solutions."},
});

constexpr auto sample_flags = std::to_array<Flag>({
    {"--samples", "N", "How many sets to draw; 1 by default."},
    {"--seed", "S", "The same seed draws the same sets anywhere. By default a fresh one is used."},
});
constexpr auto sample_groups = with_shared_groups({"Sampling", sample_flags});
constexpr auto sample_examples = std::to_array<Example>({
    {"gridpick sample regions --grid 10 --size 30 --samples 6 --picture regions.svg",
     "Six fair random regions, on one sheet."},
});

}  // namespace

constexpr Command list_command{
    .name = "list",
    .usage = question_usage,
    .summary = "Print every allowed set.",
    .description =
        "Streams a line for each set, with its cells as row,column. The empty placement is an "
        "empty line.",
    .groups = list_groups,
    .examples = list_examples,
    .run = run_list,
    .first_operands = rule_names,
};

constexpr Command sample_command{
    .name = "sample",
    .usage = question_usage,
    .summary = "Draw allowed sets at random, exactly uniformly.",
    .description = "Prints independent sets as list does.",
    .groups = sample_groups,
    .examples = sample_examples,
    .run = run_sample,
    .first_operands = rule_names,
};

}  // namespace gridpick::cli
