#include "plan/portfolio/maximum.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/verify.hpp"
#include "model/verify_cover.hpp"
#include "plan/portfolio/portfolio.hpp"
#include "plan/registry.hpp"
#include "support/text.hpp"

namespace gridpick {
namespace {

using Status = MaxResult::Status;

void check_engine(const Rule& rule, std::string_view forced) {
  if (forced.empty()) return;
  std::vector<std::string_view> names{"matching", "sat", "mip"};
  if (rule.is_regions() && std::ranges::find(names, forced) != names.end()) {
    throw InputError(
        fmt::format("the engine {} is for pieces, not regions; without --engine the planner picks "
                    "one that applies",
                    in_quotes(forced)));
  }
  for (const EngineEntry& entry : counting_engines()) names.push_back(entry.name);
  if (std::ranges::find(names, forced) != names.end()) return;
  std::string listed;
  for (const std::string_view name : names)
    listed += fmt::format("{}{}", listed.empty() ? "" : ", ", name);
  const std::string_view guess = nearest(forced, names);
  throw InputError(fmt::format("{} is not an engine; {}choose from {}", in_quotes(forced),
                               guess.empty() ? "" : fmt::format("did you mean '{}'? Or ", guess),
                               listed));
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

std::string answer_text(const MaxResult& result) {
  return fmt::format("{} by {}", result.size ? std::to_string(*result.size) : "none",
                     result.engine);
}

MaxResult answer(const Problem& problem, const optimise::Strategy& strategy, bool twice, Run& run) {
  const Model model(problem, run);
  MaxResult first = optimise::solve(model, strategy, run);
  verify(problem, first);
  if (!twice || first.stop) return first;

  run.explain("double check: solving again by another method");
  MaxResult second = optimise::solve(model, {.used_before = first.engine}, run);
  verify(problem, second);
  if (second.stop ? second.size > first.size || second.bound < first.size
                  : second.size != first.size) {
    throw InternalError(fmt::format("the double check failed: {}, but {}", answer_text(first),
                                    answer_text(second)));
  }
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
  check_engine(problem.rule, options.engine);
  return answer_or_stop(problem, {.forced = options.engine}, options.double_check, run);
}

}  // namespace gridpick
