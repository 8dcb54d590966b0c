// `maximum` and `minimum`.
#include <fmt/format.h>

#include "plan/extremes.hpp"
#include "plan/portfolio/optimum.hpp"
#include "text/text.hpp"

namespace gridpick {
namespace {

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

/// Where only the best sets are allowed, the question's own direction may no longer matter.
MaxResult solve(const Problem& problem, Terms objective, std::optional<EngineId> forced, Run& run) {
  const Constraints& constraints = problem.constraints;
  const auto optimum = [&](Range sizes, Terms sought) {
    return find_optimum(problem, sizes, sought, forced, run.options().double_check, run);
  };
  const auto in_own_terms = [&](MaxResult result, Terms sought) {
    if (sought == objective) return result;
    if (result.stop) {
      MaxResult unknown = unknown_optimum(problem, objective);
      unknown.stop = std::move(result.stop);
      return unknown;
    }
    result.bound = -result.bound;
    if (result.value) result.value->units = result.bound;
    result.cover.reset();
    result.priced_cover.reset();
    return result;
  };
  Range sizes = constraints.size;
  if (const std::optional<Terms> sought = size_extreme(constraints)) {
    MaxResult sized = optimum(sizes, *sought);
    if (!constraints.values || !sized.size || sized.stop)
      return in_own_terms(std::move(sized), *sought);
    sizes = {*sized.size, *sized.size};
  }
  const Terms sought = total_extreme(constraints).value_or(objective);
  return in_own_terms(optimum(sizes, sought), sought);
}

MaxResult best(const Problem& problem, bool minimises, const Options& options) {
  Run run(options);
  run.describe({JobOutline::Kind::optimum, problem});
  const std::optional<EngineId> forced = forced_engine(options, Question::largest);
  check_rule_suits(forced, problem.rule, options);
  const NumberGrid* values = problem.constraints.values.get();
  if (values == nullptr && problem.constraints.best_total) {
    throw InputError(
        fmt::format("{} needs {}", options.spell(option::total), options.spell(option::values)));
  }
  const Terms objective{.kind = values != nullptr ? Terms::Kind::values : Terms::Kind::all,
                        .negated = minimises};
  MaxResult result = solve(problem, objective, forced, run);
  const std::int64_t sign = minimises ? -1 : 1;
  const std::optional<Decimal> value = std::exchange(result.value, std::nullopt);
  result.bound *= sign;
  if (values == nullptr || result.status == MaxResult::Status::infeasible) return result;
  if (value) result.value = {sign * value->units, values->places};
  result.value_bound = {result.bound, values->places};
  const Range sizes = overlap(problem.constraints.size, {0, std::ssize(problem.board.codes())});
  result.bound = minimises ? sizes.min : sizes.max;
  return result;
}

}  // namespace

MaxResult maximum(const Problem& problem, const Options& options) {
  return best(problem, false, options);
}

MaxResult minimum(const Problem& problem, const Options& options) {
  return best(problem, true, options);
}

}  // namespace gridpick
