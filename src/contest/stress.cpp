#include "contest/stress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <limits>

#include "contest/format.hpp"
#include "contest/generate.hpp"
#include "contest/shrink.hpp"
#include "support/run.hpp"

namespace gridpick::contest {
namespace {

Verdict verdict_of(const runner::Execution& run) {
  switch (run.passed) {
    case runner::Execution::Limit::time:
      return Verdict::time_limit;
    case runner::Execution::Limit::memory:
      return Verdict::memory_limit;
    case runner::Execution::Limit::output:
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

  /// The time limit of a run while shrinking.
  [[nodiscard]] double patience() const {
    // An input that is only just over the limit might not be over it on the next run.
    if (report_.failure->verdict == Verdict::time_limit) return 1.5 * settings_.run_seconds;
    // An input that makes the program hang does not fail in the same way, so it is dropped early.
    return std::min(settings_.run_seconds, 1 + 10 * report_.failure->run.seconds);
  }

  bool still_fails(const Input& input) {
    const double wanted = patience();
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
    // Most faults show on a tiny board too, and that takes far fewer runs to shrink.
    fails_on_a_smaller_board({.longest_side = 4, .tries = 10});
    do {
      static_cast<void>(shrink(entry_, report_.failure->input,
                               [this](const Input& input) { return still_fails(input); }));
      report_.minimal = true;
    } while (fails_on_a_smaller_board({.tries = 150}));
  }

  struct Effort {
    int longest_side = std::numeric_limits<int>::max();
    int tries = 0;
  };

  /// Cutting rows off moves the cells, which often hides a fault that a smaller board can show too.
  bool fails_on_a_smaller_board(Effort effort) {
    constexpr double most_seconds = 1;
    if (report_.failure->input.size() != 1 || report_.failure->verdict == Verdict::time_limit) {
      return false;
    }
    const Case failing = report_.failure->input.front();
    const double deadline = seconds() + most_seconds;
    for (int attempt = 0; attempt < effort.tries && seconds() < deadline; ++attempt) {
      const Case each = generator_.case_within(std::min(failing.rows, effort.longest_side),
                                               std::min(failing.columns, effort.longest_side));
      const bool smaller = each.rows + each.columns < failing.rows + failing.columns;
      if (smaller && generator_.is_new({each}) && may_generate(entry_, {each}) &&
          still_fails({each})) {
        return true;
      }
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
