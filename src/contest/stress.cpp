#include "contest/stress.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "contest/format.hpp"
#include "contest/generate.hpp"
#include "contest/shrink.hpp"
#include "support/run.hpp"

namespace gridpick::contest {
namespace {

Verdict verdict_of(const Execution& run) {
  switch (run.passed) {
    case Execution::Limit::time:
      return Verdict::time_limit;
    case Execution::Limit::memory:
      return Verdict::memory_limit;
    case Execution::Limit::output:
      return Verdict::output_limit;
    default:
      return run.succeeded() ? Verdict::accepted : Verdict::runtime_error;
  }
}

bool fail_alike(const Trial& one, const Trial& other) {
  return one.verdict == other.verdict &&
         (one.verdict != Verdict::runtime_error ||
          (one.run.signal == other.run.signal && one.run.exit_code == other.run.exit_code));
}

class Session {
 public:
  Session(const Entry& entry, const Program& program, const StressSettings& settings)
      : entry_(entry), program_(program), settings_(settings), generator_(entry, settings.seed) {}

  StressReport run() && {
    const std::optional<Stop> stop = until_stopped([this] {
      if (settings_.only) return try_test({"given", *settings_.only});
      search();
      if (report_.failure) minimise();
    });
    report_.interrupted = settings_.cancel != nullptr && *settings_.cancel;
    if (stop && stop->cause == Stop::Cause::memory && !report_.failure) {
      throw Stopped(stop->cause, stop->message);
    }
    return std::move(report_);
  }

 private:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

  /// Throws Stopped if there is none.
  [[nodiscard]] double time_until(double deadline) const {
    if (settings_.cancel != nullptr && *settings_.cancel) {
      throw Stopped(Stop::Cause::cancelled, "interrupted");
    }
    const double left = deadline - seconds();
    if (left <= 0) throw Stopped(Stop::Cause::time, "out of time");
    return left;
  }

  Trial judge(const Input& input, double run_seconds, std::optional<double> solve_seconds) {
    Trial trial{.input = input};
    trial.expected =
        answer(entry_, input, {.time_limit = solve_seconds, .cancel = settings_.cancel});
    trial.run = program_(write_input(entry_, input), run_seconds);
    trial.verdict = verdict_of(trial.run);
    if (trial.verdict != Verdict::accepted) return trial;
    if (auto mistake = find_mistake(entry_, input, trial.expected, trial.run.output)) {
      trial.verdict = Verdict::wrong_answer;
      trial.mistake = std::move(*mistake);
    }
    return trial;
  }

  void try_test(const Test& test) {
    std::optional<double> left;
    if (report_.runs > 0) left = time_until(settings_.search_seconds);
    if (settings_.on_status) {
      settings_.on_status(fmt::format("case {}: {}", report_.runs + 1, test.name));
    }
    Trial trial = judge(test.input, settings_.run_seconds, left);
    ++report_.runs;
    if (trial.run.seconds >= report_.slowest_seconds) {
      report_.slowest_seconds = trial.run.seconds;
      report_.slowest_name = test.name;
    }
    if (trial.verdict != Verdict::accepted) report_.failure = std::move(trial);
  }

  void search() {
    constexpr std::uint64_t small_boards = 20;
    for (const auto& tests : {samples_of(entry_), extremes_of(entry_)}) {
      for (const Test& test : generator_.fresh(tests)) {
        try_test(test);
        if (report_.failure) return;
      }
    }
    for (std::uint64_t index = 0; !report_.failure; ++index) {
      const auto test = generator_.next(index < small_boards ? Scale::small : scale_at(index));
      if (!test) return;
      try_test(*test);
    }
  }

  bool still_fails(const Input& input) {
    // An input that only just passes the time limit might not pass it on the next run.
    const bool slow = report_.failure->verdict == Verdict::time_limit;
    const double wanted = settings_.run_seconds * (slow ? 1.5 : 1);
    const double left = time_until(settings_.total_seconds);
    if (settings_.on_status) settings_.on_status(fmt::format("shrinking: run {}", ++shrink_runs_));
    Trial trial = judge(input, std::min(wanted, left), left);
    if (trial.verdict == Verdict::time_limit && left < wanted) {
      throw Stopped(Stop::Cause::time, "out of time");
    }
    if (!fail_alike(trial, *report_.failure)) return false;
    report_.failure = std::move(trial);
    report_.minimal = false;
    return true;
  }

  void minimise() {
    do {
      static_cast<void>(shrink(entry_, report_.failure->input,
                               [this](const Input& input) { return still_fails(input); }));
      report_.minimal = true;
    } while (fails_on_a_smaller_board());
  }

  /// Cutting rows off moves the cells, which often hides a fault that a smaller board can show too.
  bool fails_on_a_smaller_board() {
    constexpr int tries = 150;
    constexpr double patience = 1;
    if (report_.failure->input.size() != 1 || report_.failure->verdict == Verdict::time_limit) {
      return false;
    }
    const Case failing = report_.failure->input.front();
    const double deadline = seconds() + patience;
    for (int attempt = 0; attempt < tries && seconds() < deadline; ++attempt) {
      const Input input{generator_.case_within(failing.rows, failing.columns)};
      const bool smaller =
          input.front().rows + input.front().columns < failing.rows + failing.columns;
      if (smaller && may_generate(entry_, input) && still_fails(input)) return true;
    }
    return false;
  }

  const Entry& entry_;
  const Program& program_;
  const StressSettings& settings_;
  Generator generator_;
  StressReport report_;
  std::uint64_t shrink_runs_ = 0;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace

StressReport stress(const Entry& entry, const Program& program, const StressSettings& settings) {
  return Session(entry, program, settings).run();
}

}  // namespace gridpick::contest
