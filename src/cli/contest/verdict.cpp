#include "cli/contest/verdict.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "cli/output.hpp"
#include "contest/illustration.hpp"
#include "contest/lesson.hpp"
#include "output/json.hpp"
#include "output/render/words.hpp"
#include "platform/console/signals.hpp"
#include "text/text.hpp"

namespace gridpick::cli {
namespace {

using contest::Verdict;
using output::json_string;

std::string_view code_of(const Findings& findings) {
  constexpr std::array<std::string_view, 6> codes{"AC", "WA", "TLE", "MLE", "OLE", "RE"};
  if (findings.compile_error) return "CE";
  const auto& failure = findings.report.failure;
  return codes[static_cast<std::size_t>(failure ? failure->verdict : Verdict::accepted)];
}

std::string reason_of(const Findings& findings) {
  const contest::Trial& trial = *findings.report.failure;
  switch (trial.verdict) {
    case Verdict::time_limit:
      return fmt::format("it ran for more than {:g} s", findings.settings.run_seconds);
    case Verdict::memory_limit:
      return "it needed more than " + bytes_text(static_cast<double>(findings.memory_bytes));
    case Verdict::output_limit:
      return "it wrote more than 16 MB of output, or a file of more than 256 MB";
    case Verdict::runtime_error:
      if (trial.run.signal == 0) return fmt::format("it exited with code {}", trial.run.exit_code);
      return fmt::format("it died of signal {} ({})", trial.run.signal, trial.run.signal_name);
    default:
      return trial.mistake.reason;
  }
}

/// A program's text, cut to size and safe for a terminal.
void print_section(std::string_view heading, std::string_view text, std::size_t most_lines) {
  constexpr std::size_t longest_line = 420;
  print(fmt::format("\n{}:\n{}", heading, text.empty() ? "(nothing)\n" : ""));
  for (std::size_t shown = 0; !text.empty() && shown < most_lines; ++shown) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (line.ends_with('\r')) line.remove_suffix(1);
    std::string start(line.substr(0, longest_line));
    std::ranges::replace(start, '\t', ' ');
    print(printable(start) + (line.size() > longest_line ? "...\n" : "\n"));
  }
  if (text.empty()) return;
  const auto more = std::ranges::count(text, '\n') + (text.ends_with('\n') ? 0 : 1);
  print(
      fmt::format("({} more; --save DIR keeps a failure whole)\n", render::counted(more, "line")));
}

void print_drawing(const contest::Entry& entry, const contest::Trial& trial) {
  constexpr int longest_side = 30;
  const std::size_t index = std::min(trial.mistake.case_index, trial.test.input.size() - 1);
  const contest::Case& each = trial.test.input[index];
  if (std::max(each.rows, each.columns) > longest_side) return;
  illustrate(entry, each, {.time_limit = 1, .cancel = &cancel_flag()}, [&](render::Figure figure) {
    figure.title += trial.test.input.size() > 1 ? fmt::format(", in case {}:", index + 1) : ":";
    print('\n' + render::terminal_text(figure, output_has_colour()));
  });
}

void print_timings(const Findings& findings) {
  const std::vector<contest::Timing>& timings = findings.report.timings;
  if (timings.empty()) return;
  print("\nIts times, on that input cut to each side:\n");
  for (const auto& [side, seconds, finished] : timings) {
    print(fmt::format("{:>6}  {}{}\n", side, finished ? "" : "over ", seconds_text(seconds)));
  }
  const contest::Limits& limits = findings.entry->tried;
  print(contest::growth_text(timings,
                             static_cast<int>(std::max(limits.rows.max, limits.columns.max))) +
        '\n');
}

std::string_view shrinking_text(const contest::StressReport& report) {
  if (report.shrinking == contest::Shrinking::not_tried) return "";
  if (report.shrinking == contest::Shrinking::finished) return ", and shrunk";
  return report.interrupted ? ", and shrunk until the interruption"
                            : ", and shrunk until the time ran out; --seconds gives more";
}

void print_notes(const Findings& findings) {
  for (const std::string& note : findings.notes) {
    print(fmt::format("{}{}\n", note.starts_with("Warning") ? "" : "Note: ", note));
  }
}

void print_failure(const Findings& findings) {
  constexpr std::size_t input_lines = 210;
  constexpr std::size_t output_lines = 20;
  constexpr std::size_t error_lines = 30;
  const contest::StressReport& report = findings.report;
  const contest::Trial& trial = *report.failure;
  print(fmt::format("{}: {}\n", code_of(findings), reason_of(findings)));
  if (!findings.settings.only) {
    print(fmt::format("Found at case {}{}.\n", report.runs, shrinking_text(report)));
  }
  print_notes(findings);
  print_section("Input", trial.test.text, input_lines);
  print_section(findings.has_checker ? "One right output" : "Expected output", trial.expected,
                output_lines);
  print_section("Your output", trial.run.output, output_lines);
  if (!trial.run.errors.empty())
    print_section("Your standard error", trial.run.errors, error_lines);
  const std::optional<contest::Entry>& entry = findings.entry;
  if (trial.verdict == Verdict::time_limit) {
    print_timings(findings);
  } else if (!report.interrupted && entry && entry->task && !trial.test.input.empty()) {
    print_drawing(*entry, trial);
  }
  if (entry && std::ranges::count(contest::lesson_ids(), entry->id) > 0) {
    print(fmt::format("\nThe methods and their traps: gridpick explain {}", entry->id));
  }
  if (!findings.saved.empty()) print(fmt::format("\nSaved as {}", printable(findings.saved)));
  print(fmt::format("\nReplay: {}\n", findings.replay));
}

void print_member(std::string_view key, std::string_view text) {
  print(fmt::format(R"(,"{}":{})", key, json_string(text)));
}

}  // namespace

void print_findings(const Findings& findings) {
  constexpr std::size_t compiler_lines = 200;
  const contest::StressReport& report = findings.report;
  if (findings.compile_error) {
    print("CE: the source does not compile\n");
    print_section("The compiler says", *findings.compile_error, compiler_lines);
  } else if (report.failure) {
    print_failure(findings);
  } else if (findings.settings.only) {
    print(fmt::format("AC: right on this input, in {}.\n", seconds_text(report.slowest_seconds)));
  } else {
    print(fmt::format("AC: no fault found in {} with seed {}. The slowest took {} ({}).\n",
                      render::counted(report.runs, "case"), findings.seed,
                      seconds_text(report.slowest_seconds), printable(report.slowest_name)));
  }
  if (!report.failure) print_notes(findings);
}

void print_findings_json(const Findings& findings) {
  const contest::StressReport& report = findings.report;
  print(fmt::format(R"({{"verdict":"{}","runs":{},"seed":{},"slowest_seconds":{:.4f})",
                    code_of(findings), report.runs, findings.seed, report.slowest_seconds));
  if (findings.compile_error) print_member("reason", *findings.compile_error);
  if (report.failure) {
    const contest::Trial& trial = *report.failure;
    const std::size_t kept = trial.verdict == Verdict::output_limit ? 1 << 12 : 1 << 20;
    print_member("reason", reason_of(findings));
    print_member("input", trial.test.text);
    print_member("expected", trial.expected);
    print_member("actual", std::string_view(trial.run.output).substr(0, kept));
    print_member("stderr", trial.run.errors);
    print_member("replay", findings.replay);
    if (!findings.saved.empty()) print_member("saved", findings.saved);
    print(report.shrinking == contest::Shrinking::finished ? R"(,"minimal":true)"
                                                           : R"(,"minimal":false)");
  }
  std::vector<std::string> items;
  items.reserve(report.timings.size());
  for (const auto& [side, seconds, finished] : report.timings) {
    items.push_back(
        fmt::format(R"({{"side":{},"seconds":{:.4f},"finished":{}}})", side, seconds, finished));
  }
  if (!items.empty()) print(fmt::format(R"(,"times":[{}])", fmt::join(items, ",")));
  items.clear();
  for (const std::string& note : findings.notes) items.push_back(json_string(note));
  print(fmt::format(R"(,"notes":[{}]}})"
                    "\n",
                    fmt::join(items, ",")));
}

}  // namespace gridpick::cli
