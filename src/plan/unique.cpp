#include "plan/unique.hpp"

#include <algorithm>

#include "model/verify.hpp"
#include "plan/count.hpp"
#include "plan/cross_check.hpp"
#include "plan/existence.hpp"
#include "plan/extremes.hpp"
#include "plan/first_sets.hpp"

namespace gridpick {

std::vector<std::vector<Cell>> first_two_sets(const Problem& problem, EnginesUsed& engines,
                                              Run& run) {
  const Model model(problem, run);
  const Instance instance = trimmed(best_only(problem, model, run), run);
  std::vector<std::vector<Cell>> sets;
  for (const CellSet& found : first_sets(instance, 2, run, &engines)) {
    std::vector<Cell>& set = sets.emplace_back();
    for (const CellId cell : found) set.push_back(model.geometry().cell_of(cell));
    if (const CheckResult verdict = verify_set(problem, set); !verdict.valid)
      fail_cross_check(verdict.reason);
  }
  std::ranges::sort(sets);
  if (sets.size() == 2 && sets[0] == sets[1]) fail_cross_check("one set was found twice");
  // Two sets are their own proof; that there is no other takes a count.
  if (sets.size() < 2 && run.options().double_check)
    cross_check(mpz_class(sets.empty() ? 0 : 1),
                conclude(count_share(problem, {}, {}, run), {}).count);
  return sets;
}

UniqueResult unique(const Problem& problem, const Options& options) {
  forced_engine(options);
  Run run(options);
  run.describe({JobOutline::Kind::list, problem});
  UniqueResult result;
  EnginesUsed engines;
  result.stop = until_stopped([&] { result.solutions = first_two_sets(problem, engines, run); });
  result.engine = engines.text();
  if (!result.stop) result.status = static_cast<UniqueResult::Status>(result.solutions.size());
  return result;
}

}  // namespace gridpick
