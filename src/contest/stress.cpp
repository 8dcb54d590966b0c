#include "contest/stress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "support/run.hpp"
#include "text/text.hpp"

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
  Session(Inputs& inputs, const Referee& referee, const Program& program,
          const StressSettings& settings)
      : inputs_(inputs), referee_(referee), program_(program), settings_(settings) {}

  StressReport run() && {
    const std::optional<Stop> stop = until_stopped([this] {
      if (settings_.only) {
        record(judge(*settings_.only, settings_.run_seconds, std::nullopt));
      } else {
        search();
      }
      if (!report_.failure || (settings_.is_explained && settings_.is_explained(failure()))) return;
      if (!settings_.only) follow_up();
    });
    report_.interrupted = settings_.cancel != nullptr && *settings_.cancel;
    if (stop && stop->cause == Stop::Cause::memory && !report_.failure) pass_on(stop);
    if (report_.runs == 0 && !report_.interrupted) {
      throw InputError("no input could be judged" + (skipped_ > 0 ? "; " + first_skip_ : ""));
    }
    if (skipped_ > 0) {
      report_.notes.push_back(fmt::format("{} input{} left out; {}", skipped_,
                                          skipped_ == 1 ? " was" : "s were", first_skip_));
    }
    return std::move(report_);
  }

 private:
  [[nodiscard]] const Trial& failure() const { return *report_.failure; }
  [[nodiscard]] bool is_too_slow() const { return failure().verdict == Verdict::time_limit; }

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

  void show(std::string_view status) const {
    if (settings_.on_status) settings_.on_status(status);
  }

  Trial judge(const Test& test, double run_seconds, std::optional<double> solve_seconds) {
    if (referee_.validate) referee_.validate(test);
    std::string expected = referee_.answer(test, solve_seconds);
    if (test.stated_output) {
      if (const auto mistake = referee_.check(test, *test.stated_output, expected)) {
        throw InputError("the problem's answer to one of its samples is wrong: " + mistake->reason);
      }
    }
    return judged(referee_, test, std::move(expected), program_(test.text, run_seconds));
  }

  /// As judge(), but gives the reason instead if the input has no known answer.
  std::optional<Trial> try_to_judge(const Test& test, double run_seconds, double seconds_left,
                                    std::string* reason = nullptr) {
    constexpr double longest_solve = 10;
    try {
      return judge(test, run_seconds, std::min(seconds_left, longest_solve));
    } catch (const Unanswerable& error) {
      if (reason != nullptr) *reason = error.what();
    } catch (const Stopped& stopped) {
      if (stopped.cause() != Stop::Cause::time || seconds_left <= longest_solve) throw;
      if (reason != nullptr) *reason = "gridpick did not solve it in time";
    }
    return std::nullopt;
  }

  void record(Trial trial) {
    constexpr std::size_t passes_kept = 3;
    ++report_.runs;
    if (trial.run.seconds >= report_.slowest_seconds) {
      report_.slowest_seconds = trial.run.seconds;
      report_.slowest_name = trial.test.name;
    }
    if (trial.verdict != Verdict::accepted) {
      report_.failure = std::move(trial);
    } else if (report_.passes.size() < passes_kept &&
               std::ranges::count(report_.passes, trial.expected, &Trial::expected) == 0) {
      report_.passes.push_back(std::move(trial));
    }
  }

  void search() {
    constexpr double wait_for_a_first_case = 20;
    while (!report_.failure) {
      double deadline = settings_.search_seconds;
      if (report_.runs < settings_.least_runs) deadline = settings_.longest_search_seconds;
      if (report_.runs == 0) deadline = wait_for_a_first_case;
      const double left = time_until(deadline);
      const std::optional<Test> test = inputs_.next();
      report_.used_up = !test;
      if (!test) return;
      show(fmt::format("case {}: {}", report_.runs + 1, test->name));
      std::string reason;
      if (auto trial = try_to_judge(*test, settings_.run_seconds, left, &reason)) {
        record(std::move(*trial));
      } else if (skipped_++ == 0) {
        first_skip_ = fmt::format("the first is {}: {}", printable(test->name), reason);
      }
    }
  }

  void follow_up() {
    deadline_ = std::max(settings_.total_seconds, seconds() + settings_.least_shrink_seconds);
    if (is_too_slow()) look_for_another_fault();
    if (is_too_slow()) climb_ladder();
    if (is_too_slow() && shows_growth()) return;
    report_.shrinking = Shrinking::cut_short;
    // A generator's inputs cannot always be shrunk, so more of them are drawn.
    fails_on_a_smaller_input(failure().test.input.empty() ? 500 : 10, 3);
    do {
      report_.shrinking = Shrinking::cut_short;
      const bool could = shrink();
      report_.shrinking = could ? Shrinking::finished : Shrinking::not_tried;
    } while (!failure().test.input.empty() && fails_on_a_smaller_input(150, 1));
  }

  bool shrink() {
    try {
      return inputs_.shrink(
          Test(failure().test), [this](const Test& test) { return still_fails(test); },
          [this] { static_cast<void>(time_until(deadline_)); });
    } catch (const Unanswerable& error) {
      report_.notes.push_back(fmt::format("The input was not shrunk: {}", error.what()));
      return false;
    }
  }

  /// A wrong answer matters more than the time, and making the program faster would not mend it.
  bool takes_over(std::optional<Trial>& trial) {
    if (!trial ||
        (trial->verdict != Verdict::wrong_answer && trial->verdict != Verdict::runtime_error)) {
      return false;
    }
    report_.notes.push_back(
        fmt::format("It is also too slow: case {} ({}) ran for more than {:g} s.", report_.runs,
                    printable(failure().test.name), settings_.run_seconds));
    report_.failure = std::move(trial);
    return true;
  }

  void look_for_another_fault() {
    constexpr int draws = 300;
    const double end = std::clamp(deadline_, seconds() + 1, seconds() + 3);
    Test bound = failure().test;
    double quickest = settings_.run_seconds;
    for (int draw = 0; draw < draws && seconds() < end; ++draw) {
      show("too slow; looking for a wrong answer on small inputs");
      std::optional<Test> test = inputs_.draw_within(bound);
      if (!test || size_of(*test) > size_of(bound)) continue;
      auto trial = try_to_judge(*test, std::min(settings_.run_seconds, 1.0), time_until(end + 20));
      if (takes_over(trial)) return;
      if (!trial) continue;
      quickest = std::min(quickest, trial->run.seconds);
      if (trial->run.seconds > 0.1 + 3 * quickest) bound = std::move(*test);
    }
  }

  /// Times the slow input cut to ever longer sides, until one is too slow.
  void climb_ladder() {
    const double end = std::max(deadline_, seconds() + 2);
    const std::vector<Rung> rungs = inputs_.ladder(failure().test);
    if (rungs.size() < 2) return;
    for (const auto& [side, test] : std::span(rungs).first(rungs.size() - 1)) {
      show(fmt::format("too slow; timing side {}", side));
      const double limit = std::min(patience(), end - seconds());
      if (limit <= 0) break;
      auto trial = try_to_judge(test, limit, time_until(end + 20));
      if (takes_over(trial)) return report_.timings.clear();
      if (!trial) continue;
      const bool finished = trial->verdict != Verdict::time_limit;
      report_.timings.push_back({side, finished ? trial->run.seconds : limit, finished});
      if (finished) continue;
      if (limit < patience()) break;
      report_.failure = std::move(trial);
      return;
    }
    report_.timings.push_back({rungs.back().side, settings_.run_seconds, false});
  }

  /// Otherwise the program most likely hangs, and a smaller input will show where.
  [[nodiscard]] bool shows_growth() const { return growth_of(report_.timings).has_value(); }

  /// The time limit of a run while shrinking.
  [[nodiscard]] double patience() const {
    // An input that is only just over the limit might not be over it on the next run.
    if (is_too_slow()) return 1.5 * settings_.run_seconds;
    // An input that makes the program hang does not fail in the same way, so it is dropped early.
    return std::min(settings_.run_seconds, 1 + 10 * failure().run.seconds);
  }

  bool still_fails(const Test& test) {
    const double wanted = patience();
    const double left = time_until(deadline_);
    show(fmt::format("shrinking: run {}", ++shrink_runs_));
    std::optional<Trial> trial = try_to_judge(test, std::min(wanted, left), left);
    if (trial && trial->verdict == Verdict::time_limit && left < wanted) {
      throw Stopped(Stop::Cause::time, "out of time");
    }
    if (!trial || !fail_alike(*trial, failure())) return false;
    report_.failure = std::move(trial);
    report_.shrinking = Shrinking::cut_short;
    return true;
  }

  /// Cutting rows off moves the cells, which often hides a fault that a smaller board can show too.
  bool fails_on_a_smaller_input(int draws, double most_seconds) {
    const double end = seconds() + most_seconds;
    bool found = false;
    for (int draw = 0; draw < draws && seconds() < end && !is_too_slow(); ++draw) {
      const std::optional<Test> test = inputs_.draw_within(failure().test);
      found |= test && size_of(*test) < size_of(failure().test) && still_fails(*test);
    }
    return found;
  }

  Inputs& inputs_;
  const Referee& referee_;
  const Program& program_;
  const StressSettings& settings_;
  StressReport report_;
  double deadline_ = 0;  // Of all that follows a failure.
  std::uint64_t shrink_runs_ = 0;
  std::uint64_t skipped_ = 0;
  std::string first_skip_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace

Trial judged(const Referee& referee, Test test, std::string expected, runner::Execution run) {
  Trial trial{verdict_of(run), std::move(test), std::move(expected), std::move(run)};
  if (trial.verdict != Verdict::accepted) return trial;
  if (auto mistake = referee.check(trial.test, trial.expected, trial.run.output)) {
    trial.verdict = Verdict::wrong_answer;
    trial.mistake = std::move(*mistake);
  }
  return trial;
}

StressReport stress(Inputs& inputs, const Referee& referee, const Program& program,
                    const StressSettings& settings) {
  return Session(inputs, referee, program, settings).run();
}

}  // namespace gridpick::contest
