// `count`, whole or as a shard, and `merge`, which prints as it does.
#include <fmt/format.h>

#include <cstdlib>
#include <gridpick/shard.hpp>

#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/questions/commands.hpp"
#include "cli/questions/grid_range.hpp"
#include "cli/questions/invocation.hpp"
#include "cli/questions/shard_place.hpp"
#include "cli/questions/shared_flags.hpp"
#include "cli/values.hpp"
#include "output/json.hpp"
#include "text/split.hpp"

namespace gridpick::cli {
namespace {

void print_result(const CountResult& result, const CountRequest& request, bool json,
                  bool is_first = true) {
  if (json) return output::write_json(print, result, request);
  const bool is_table = request.by_size || request.by_total;
  if (is_table && !is_first) print("\n");
  if (result.stop) return;
  if (!is_table) return print_count(result.count, "\n");
  for (const auto& [total, count] : result.by_total) {
    print(total.text() + " ");
    print_count(count, "\n");
  }
  if (request.by_total) return;
  for (const auto& [size, count] : result.by_size) {
    print_number(size);
    print(" ");
    print_count(count, "\n");
  }
}

void refuse_together(const Arguments& arguments, std::string_view flag, std::string_view other,
                     std::string_view reason) {
  if (arguments.has(flag) && arguments.has(other)) {
    throw InputError(fmt::format("{} cannot go with {}: {}", flag, other, reason));
  }
}

CountRequest request_of(const Arguments& arguments) {
  refuse_together(arguments, "--checkpoint", "--batch", "a checkpoint holds one board's count");
  refuse_together(arguments, "--shard", "--batch", "split the file of boards instead");
  refuse_together(arguments, "--shard", "--show", "a part is not an answer to draw");
  refuse_together(arguments, "--shard", "--picture", "a part is not an answer to draw");
  if (arguments.has("--output"))
    throw InputError("--output writes chosen cells, and count has none; try heat or list");
  CountRequest request{.by_size = arguments.has("--by-size"),
                       .up_to_symmetry = arguments.has("--up-to-symmetry"),
                       .checkpoint = arguments.text("--checkpoint").value_or(""),
                       .by_total = arguments.has("--by-total")};
  if (const auto text = arguments.text("--mod")) request.modulus = parse_modulus("--mod", *text);
  if (const auto seconds = arguments.seconds("--checkpoint-every")) {
    if (request.checkpoint.empty()) throw InputError("--checkpoint-every needs --checkpoint FILE");
    request.checkpoint_seconds = *seconds;
  }
  return request;
}

int run_shard(const Arguments& arguments, CountRequest request) {
  const Shard shard = parse_shard(*arguments.text("--shard"), std::getenv);
  request.checkpoint = path_for_shard(request.checkpoint, shard);
  Invocation invocation(arguments);
  return invocation.for_each_problem([&](const Problem& problem) {
    const ShardResult result = count_shard(problem, shard, request, invocation.options());
    if (result.stop) {
      if (invocation.json()) output::write_json(print, CountResult{.stop = result.stop}, request);
    } else {
      // One write, as the ranks of a launcher share their output.
      print(result.part + "\n");
      if (!invocation.json()) {
        report_note(fmt::format("this is part {} of {}, not the count; gridpick merge joins them",
                                shard.number, shard.total));
      }
    }
    return result.stop;
  });
}

int run_count(const Arguments& arguments) {
  const CountRequest request = request_of(arguments);
  if (const auto range = grid_range_of(arguments)) return count_over(*range, arguments, request);
  if (arguments.has("--shard")) return run_shard(arguments, request);
  Invocation invocation(arguments);
  if (invocation.is_batch() && !invocation.draws() && invocation.puzzles().empty() &&
      !invocation.limits_each_board()) {
    std::optional<Stop> stop;
    bool is_first = true;
    const auto receive = [&](const CountResult& result) {
      print_result(result, request, invocation.json(), std::exchange(is_first, false));
      flush_output_if_due();
      stop = result.stop;
    };
    count_each(invocation.boards(), invocation.rule(), invocation.constraints(), receive, request,
               invocation.options());
    return conclude(stop);
  }
  return invocation.for_each_problem([&](const Problem& problem) {
    const CountResult result = count(problem, request, invocation.options());
    print_result(result, request, invocation.json(), invocation.index() == 0);
    if (invocation.draws() && !result.stop)
      invocation.draw(render::figure_of(problem, result, request.by_size));
    return result.stop;
  });
}

/// A file holds a part on each line, or one part that a JSON tool has spread over many.
void read_parts(const std::string& path, std::vector<Part>& parts) {
  Input input(path, "the parts");
  const std::string text = input.read_all();
  const std::vector<std::string_view> lines = split(text, '\n');
  if (trimmed(text).empty()) {
    throw InputError(fmt::format("{} is empty; its shard may not have finished", input.name()));
  }
  if (trimmed(text).find('\n') == std::string_view::npos || trimmed(lines.front()) == "{") {
    parts.push_back({input.name(), text});
    return;
  }
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (trimmed(lines[i]).empty()) continue;
    parts.push_back({fmt::format("{}:{}", input.name(), i + 1), std::string(lines[i])});
  }
}

int run_merge(const Arguments& arguments) {
  std::vector<Part> parts;
  if (arguments.operands().empty()) read_parts("-", parts);
  for (const std::string& path : arguments.operands()) read_parts(path, parts);
  const MergeResult merged = merge(parts);
  print_result(merged.result, merged.request, arguments.has("--json"));
  return conclude(merged.result.stop);
}

constexpr auto count_flags = std::to_array<Flag>({
    {"--by-size", "", "Print a line SIZE COUNT for each size that occurs."},
    {"--by-total", "", "Print a line TOTAL COUNT for each total of --values that occurs."},
    {"--up-to-symmetry", "",
     "Count one set of each class, under the rotations and reflections that preserve the board "
     "and the rule."},
    {"--mod", "M", "Give counts modulo M."},
    {"--checkpoint", "FILE",
     "Save the work here, and resume from it. Under --shard, {} in the name is the shard's "
     "number."},
    {"--checkpoint-every", "SECONDS", "The time between saves; 60 by default."},
    {"--shard", "I/N|auto",
     "Compute only share I of N, from 1, as a part for merge. auto takes the place that Slurm or "
     "an MPI launcher gives."},
});
constexpr auto count_groups = with_shared_groups({"Counting", count_flags});
constexpr auto count_examples = std::to_array<Example>({
    {"gridpick count regions class.txt --size 7 --majority S",
     "The connected sets of 7 cells, most of them marked S."},
    {"gridpick count bishops --grid 8 --size max", "The ways to place the most bishops."},
    {"gridpick count queens-puzzle level.txt", "How many solutions a Queens level has."},
    {"gridpick count regions --grid 15 --checkpoint regions.save",
     "A count that carries on after a crash."},
});

constexpr auto merge_flags = std::to_array<Flag>({{"--json", "", "Print JSON, as count does."}});
constexpr auto merge_groups = std::to_array<FlagGroup>({{"Output", merge_flags}});
constexpr auto merge_examples = std::to_array<Example>({
    {"gridpick count queens --grid 17 --size 17 --shard 3/8 --json > part3.json",
     "One of eight parts."},
    {"gridpick merge part*.json", "The whole count."},
});

}  // namespace

constexpr Command count_command{
    .name = "count",
    .usage = question_usage,
    .summary = "Count the allowed sets exactly.",
    .description = "Prints the count in decimal. If a limit or Ctrl-C stops it, prints no number.",
    .groups = count_groups,
    .examples = count_examples,
    .run = run_count,
    .first_operands = rule_names,
};

constexpr Command merge_command{
    .name = "merge",
    .usage = "PART... [--json]",
    .summary = "Join the parts of a sharded count.",
    .description =
        "Takes the outputs of count --shard in any order; a file may hold several, a line each. "
        "Refuses a set with a part that is missing, repeated, damaged or from another problem.",
    .groups = merge_groups,
    .examples = merge_examples,
    .run = run_merge,
};

}  // namespace gridpick::cli
