// Looks for an input that a program gets wrong, and then for a smaller one.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "contest/growth.hpp"
#include "contest/inputs.hpp"
#include "contest/referee.hpp"
#include "platform/runner/process.hpp"

namespace gridpick::contest {

enum class Verdict : std::uint8_t {
  accepted,
  wrong_answer,
  time_limit,
  memory_limit,
  output_limit,
  runtime_error
};

/// One run, judged.
struct Trial {
  Verdict verdict = Verdict::accepted;
  Test test{};
  std::string expected{};
  runner::Execution run{};
  Mistake mistake{};  ///< For a wrong answer.
};

[[nodiscard]] Trial judged(const Referee& referee, Test test, std::string expected,
                           runner::Execution run);

struct StressSettings {
  double run_seconds = 0;
  /// No case starts after this time. One that has started gets its whole time limit.
  double search_seconds = 0;
  /// But until so many cases have run, the search goes on to `longest_search_seconds`.
  std::uint64_t least_runs = 0;
  double longest_search_seconds = 0;
  double total_seconds = 0;         ///< Shrinking ends here,
  double least_shrink_seconds = 0;  ///< though it gets at least this long.
  std::optional<Test> only{};       ///< Try just this input, and do not shrink it.
  const std::atomic<bool>* cancel = nullptr;
  std::function<void(std::string_view)> on_status{};
  /// Whether a first failure has a cause that no smaller input would show.
  std::function<bool(const Trial&)> is_explained{};
};

enum class Shrinking : std::uint8_t { not_tried, cut_short, finished };

struct StressReport {
  std::uint64_t runs = 0;  ///< Up to the first failure; those of shrinking are not counted.
  double slowest_seconds = 0;
  std::string slowest_name{};
  bool used_up = false;         ///< Whether no new input was left to try.
  std::vector<Trial> passes{};  ///< The first few with different outputs.
  std::optional<Trial> failure{};
  Shrinking shrinking = Shrinking::not_tried;
  std::vector<Timing> timings{};  ///< After a run over the time limit, by rising side.
  std::vector<std::string> notes{};
  bool interrupted = false;  ///< The rest is then what was known by that time.
};

using Program = std::function<runner::Execution(std::string_view input, double seconds)>;

/// Throws what the program throws, and InputError if no input could be judged or the referee
/// disagrees with a sample.
[[nodiscard]] StressReport stress(Inputs& inputs, const Referee& referee, const Program& program,
                                  const StressSettings& settings);

}  // namespace gridpick::contest
