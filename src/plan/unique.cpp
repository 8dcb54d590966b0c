#include "plan/unique.hpp"

#include <algorithm>
#include <gridpick/solve.hpp>

#include "model/verify.hpp"
#include "plan/cross_check.hpp"

namespace gridpick {

UniqueResult unique(const Problem& problem, const Options& options) {
  UniqueResult result;
  const StreamResult found = list(
      problem,
      [&](std::span<const Cell> set) {
        result.solutions.emplace_back(set.begin(), set.end());
        return result.solutions.size() < 2;
      },
      {}, options);
  result.engine = found.engine;
  result.stop = found.stop;
  for (const std::vector<Cell>& set : result.solutions) {
    if (const CheckResult verdict = verify_set(problem, set); !verdict.valid)
      fail_cross_check(verdict.reason);
  }
  std::ranges::sort(result.solutions);
  if (!result.stop) result.status = static_cast<UniqueResult::Status>(result.solutions.size());
  return result;
}

UniqueResult first_two_sets(const Problem& problem, Run& run) {
  UniqueResult result = unique(problem, run.options());
  pass_on(result.stop);
  return result;
}

}  // namespace gridpick
