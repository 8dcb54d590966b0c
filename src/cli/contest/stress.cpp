#include "contest/stress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "cli/contest/commands.hpp"
#include "cli/contest/shared.hpp"
#include "cli/contest/verdict.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "contest/format.hpp"
#include "contest/solution.hpp"
#include "platform/console/signals.hpp"
#include "platform/files.hpp"
#include "support/text.hpp"

namespace gridpick::cli {
namespace {

#if GRIDPICK_HAS_RUNNER

constexpr double default_search_seconds = 10;
constexpr double default_total_seconds = 30;
constexpr contest::Allowance usual_allowance{.seconds = 10, .megabytes = 512};
constexpr std::size_t longest_source = std::size_t{64} << 20;

contest::Allowance allowance_of(const contest::Entry& entry) {
  return entry.allowance.seconds > 0 ? entry.allowance : usual_allowance;
}

contest::Conditions conditions_of(const Arguments& arguments, const contest::Entry& entry) {
  contest::Conditions conditions{.environment = runner::own_environment()};
  conditions.memory_bytes =
      arguments.bytes("--memory-limit").value_or(allowance_of(entry).megabytes << 20);
  conditions.input_file = arguments.text("--input-file").value_or(conditions.input_file);
  conditions.sanitize = arguments.has("--sanitize");
  conditions.cancel = &cancel_flag();
  return conditions;
}

contest::StressSettings settings_of(const Arguments& arguments, const contest::Entry& entry) {
  const std::optional<double> budget = arguments.seconds("--seconds");
  contest::StressSettings settings{
      .seed = arguments.number("--seed").value_or(1),
      .run_seconds = arguments.seconds("--time-limit").value_or(allowance_of(entry).seconds),
      .search_seconds = budget.value_or(default_search_seconds),
      .total_seconds = budget.value_or(default_total_seconds),
      .cancel = &cancel_flag(),
      .on_status = show_status};
  if (const auto path = arguments.text("--replay")) {
    Input file(*path, "the judge's input");
    settings.only =
        contest::read_input(entry, file.read_all(), contest::Reading::tolerant, file.name());
  }
  return settings;
}

contest::Solution solution_of(const Arguments& arguments, const contest::Conditions& conditions) {
  if (!arguments.program().empty()) return {arguments.program(), conditions};
  const std::string& path = arguments.operands()[1];
  if (path == "-") throw InputError("the source must be a file, as its name gives its language");
  const contest::Source source{path, Input(path, "a source").read_all(longest_source)};
  show_status("compiling");
  return {source, conditions};
}

/// The word as a shell needs it.
std::string shell_word(std::string_view word) {
  const auto is_plain = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           std::string_view("+,-./:=@_").find(letter) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  const bool has_controls = printable(word) != word;
  std::string quoted = has_controls ? "$'" : "'";
  for (const char letter : word) {
    if (has_controls && !is_plain(letter)) {
      quoted += fmt::format("\\x{:02x}", static_cast<unsigned char>(letter));
    } else {
      quoted += letter == '\'' ? std::string_view(R"('\'')") : std::string_view(&letter, 1);
    }
  }
  return quoted + '\'';
}

std::string replay_command(const Arguments& arguments, const Findings& findings) {
  std::string line = "gridpick stress";
  for (const std::string& word : arguments.operands()) {
    line += ' ' + shell_word(word.starts_with('-') ? "./" + word : word);
  }
  line += fmt::format(" --seed {}", findings.settings.seed);
  for (const std::string_view flag :
       {"--seconds", "--time-limit", "--memory-limit", "--input-file"}) {
    if (const auto value = arguments.text(flag))
      line += fmt::format(" {} {}", flag, shell_word(*value));
  }
  if (arguments.has("--sanitize")) line += " --sanitize";
  const std::string input =
      findings.saved.empty() ? arguments.text("--replay").value_or("") : findings.saved;
  if (!input.empty()) line += " --replay " + shell_word(input);
  if (!arguments.program().empty()) line += " --";
  for (const std::string& word : arguments.program()) line += ' ' + shell_word(word);
  return line;
}

/// Writes under the first free name, and returns the path of the input.
std::string save(const contest::Entry& entry, const contest::Trial& trial,
                 const std::string& directory) {
  const std::array<std::pair<std::string, std::string>, 3> files{
      {{".in", contest::write_input(entry, trial.input)},
       {".out", trial.expected},
       {".actual", trial.run.output}}};
  for (int number = 1;; ++number) {
    const std::string stem = fmt::format("{}/failure-{}", directory, number);
    const auto exists = [&stem](const auto& file) { return is_taken(stem + file.first); };
    if (std::ranges::any_of(files, exists)) continue;
    for (const auto& [ending, content] : files) {
      AtomicFile file(stem + ending);
      file.write(content);
      file.commit();
    }
    return stem + ".in";
  }
}

int run_stress(const Arguments& arguments) {
  const std::size_t operands = arguments.program().empty() ? 2 : 1;
  arguments.expect_operands(operands, operands);
  const contest::Entry& entry = contest::find_entry(arguments.operands()[0]);
  const contest::Conditions conditions = conditions_of(arguments, entry);
  Findings findings{.entry = entry,
                    .settings = settings_of(arguments, entry),
                    .memory_bytes = conditions.memory_bytes};
  const std::optional<std::string> directory = arguments.text("--save");
  if (directory) make_directories(*directory);

  runner::treat_hangup_and_quit_as_sigterm();
  const contest::Solution solution = solution_of(arguments, conditions);
  if (!arguments.has("--time-limit")) findings.settings.run_seconds += solution.extra_seconds();
  findings.compile_error = solution.compile_error();
  if (!findings.compile_error) {
    findings.report = contest::stress(
        entry, [&](std::string_view input, double seconds) { return solution.run(input, seconds); },
        findings.settings);
  }
  const contest::StressReport& result = findings.report;
  if (result.interrupted && !result.failure) {
    report(fmt::format("interrupted; none of the {} cases so far failed", result.runs));
    return exit_interrupted;
  }
  if (result.failure && directory) findings.saved = save(entry, *result.failure, *directory);
  findings.replay = replay_command(arguments, findings);
  arguments.has("--json") ? print_findings_json(findings) : print_findings(findings);
  if (result.interrupted) return exit_interrupted;
  return findings.compile_error || result.failure ? exit_fault_found : exit_answered;
}

#else

int run_stress(const Arguments& /*arguments*/) {
  throw InputError("this build cannot run programs; build gridpick with -DGRIDPICK_RUNNER=ON");
}

#endif

constexpr auto stress_flags = std::to_array<Flag>({
    {"--seconds", "S",
     "The budget for searching and shrinking. By default the search gets 10 s, and shrinking "
     "goes on to 30 s."},
    {"--time-limit", "S",
     "For one run. By default the judge's, or 10 s if that is not known; Java and --sanitize get 3 "
     "s more, and Python 6 s."},
    {"--memory-limit", "SIZE",
     "For one run, such as 256M. By default the judge's, or 512M if that is not known."},
    {"--seed", "S", "The same seed gives the same inputs in the same order (default 1)."},
    {"--sanitize", "", "Compile C or C++ with the address and undefined-behaviour sanitizers."},
    {"--input-file", "NAME", "The input is also put in a file of this name (default input.txt)."},
    {"--save", "DIR", "Keep a failure there, as failure-N.in, .out and .actual."},
    {"--replay", "FILE", "Run on this one input."},
    {"--json", "", "Print one JSON object."},
});
constexpr std::array stress_groups{FlagGroup{"Options", stress_flags}};

constexpr auto stress_examples = std::to_array<Example>({
    {"gridpick stress boj1799 bishop.cpp", "The smallest input that this source gets wrong."},
    {"gridpick stress boj1941 Main.java --seconds 30 --save failures", "Search for longer."},
    {"gridpick stress boj1799 --time-limit 2 -- node solution.js", "Any other language."},
});

}  // namespace

constexpr Command stress_command{
    .name = "stress",
    .usage = "ID SOURCE [OPTIONS]\nID [OPTIONS] -- COMMAND...",
    .summary = "Find the smallest input that a solution of a judge's problem gets wrong.",
    .description =
        "Compiles a C, C++, Python or Java source, and runs it on the samples, the extremes and "
        "random inputs. A failure is shrunk and shown, with exit 1. gridpick judge --list shows "
        "the IDs.\n"
        "This is not a sandbox: the solution runs with all your rights.",
    .groups = stress_groups,
    .examples = stress_examples,
    .run = until_a_limit<run_stress>,
    .first_operands = problem_ids,
    .takes_program = true,
};

}  // namespace gridpick::cli
