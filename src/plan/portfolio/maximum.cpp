#include "plan/portfolio/maximum.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/verify.hpp"
#include "model/verify_cover.hpp"
#include "plan/cross_check.hpp"
#include "plan/portfolio/portfolio.hpp"
#include "support/text.hpp"

namespace gridpick {
namespace {

using Status = MaxResult::Status;

/// Before the constraints can make every engine needless.
void check_rule_suits(std::optional<EngineId> forced, const Rule& rule, const Options& options) {
  if (!forced || info(*forced).prepare != nullptr || !rule.is_regions() ||
      info(*forced).supports.has(Feature::connectivity)) {
    return;
  }
  throw InputError(fmt::format(
      "the engine {} is for pieces, not regions; without {} the planner picks one that applies",
      in_quotes(info(*forced).name), options.spell(option::engine)));
}

void verify(const Problem& problem, const MaxResult& result) {
  const auto fail = [&](std::string_view fault) {
    throw InternalError(fmt::format("the answer of {} failed its check: {}", result.engine, fault));
  };
  if (result.size) {
    const CheckResult check = verify_set(problem, result.cells);
    if (!check.valid) fail(check.reason);
    if (result.size > result.bound) fail("the set is larger than the bound");
  }
  if (result.status == Status::optimal && result.size != result.bound) fail("the bound is not met");
  if (!result.cover) return;
  const CoverCheck check = verify_cover(problem.board, problem.rule, *result.cover);
  if (!check.fault.empty()) fail(check.fault);
  if (check.bound != result.bound) fail(fmt::format("the cover proves only {}", check.bound));
}

MaxResult answer(const Problem& problem, const optimise::Strategy& strategy, bool twice, Run& run) {
  const Model model(problem, run);
  EnginesUsed used;
  MaxResult first = optimise::solve(model, strategy, used, run);
  verify(problem, first);
  if (!twice || first.stop) return first;

  run.explain("double check: solving again by another method");
  EnginesUsed others;
  MaxResult second = optimise::solve(model, {.used_before = used.set()}, others, run);
  verify(problem, second);
  cross_check(first, second);
  if (second.stop) {
    first.status = Status::stopped;
    first.stop = {second.stop->cause, "the double check did not finish: " + second.stop->message};
    if (!first.size) first.bound = second.bound;
  }
  return first;
}

MaxResult answer_or_stop(const Problem& problem, const optimise::Strategy& strategy, bool twice,
                         Run& run) {
  MaxResult result{.bound = std::ssize(problem.board.codes()), .engine = "none"};
  const std::optional<Stop> stop =
      until_stopped([&] { result = answer(problem, strategy, twice, run); });
  if (stop) result.stop = stop;
  return result;
}

}  // namespace

MaxResult find_maximum(const Problem& problem, Run& run) {
  return answer_or_stop(problem, {}, false, run);
}

MaxResult maximum(const Problem& problem, const Options& options) {
  Run run(options);
  const std::optional<EngineId> forced = forced_engine(options, Question::largest);
  check_rule_suits(forced, problem.rule, options);
  return answer_or_stop(problem, {.forced = forced}, options.double_check, run);
}

}  // namespace gridpick
