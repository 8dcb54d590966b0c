// Looks for an input that a program gets wrong, and then for a smaller one.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "contest/answer.hpp"
#include "contest/entry.hpp"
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

struct StressSettings {
  std::uint64_t seed = 0;
  double run_seconds = 0;
  /// No case starts after this time. One that has started gets its whole time limit.
  double search_seconds = 0;
  double total_seconds = 0;     ///< Shrinking ends here.
  std::optional<Input> only{};  ///< Try just this input, and do not shrink it.
  const std::atomic<bool>* cancel = nullptr;
  std::function<void(std::string_view)> on_status{};
};

/// One run, judged.
struct Trial {
  Verdict verdict = Verdict::accepted;
  Input input{};
  std::string expected{};
  runner::Execution run{};
  Mistake mistake{};  ///< For a wrong answer.
};

struct StressReport {
  std::uint64_t runs = 0;  ///< Up to the first failure; those of shrinking are not counted.
  double slowest_seconds = 0;
  std::string slowest_name{};
  std::optional<Trial> failure{};
  bool minimal = false;      ///< Whether shrinking got to its end.
  bool interrupted = false;  ///< The rest is then what was known by that time.
};

using Program = std::function<runner::Execution(std::string_view input, double seconds)>;

/// Tries the samples, the extremes, small boards and then large ones, in an order that depends on
/// the seed alone. Throws what the program throws.
[[nodiscard]] StressReport stress(const Entry& entry, const Program& program,
                                  const StressSettings& settings);

}  // namespace gridpick::contest
