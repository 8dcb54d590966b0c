#include <fmt/format.h>

#include <gridpick/solve.hpp>

#include "model/verify.hpp"
#include "model/verify_sums.hpp"
#include "plan/extremes.hpp"
#include "plan/registry.hpp"

namespace gridpick {

CheckResult check(const Problem& problem, std::span<const Cell> cells, const Options& options) {
  forced_engine(options, Question::largest);
  Run run(options);
  CheckResult result;
  const std::optional<Stop> stop = until_stopped([&] {
    const Model model(problem, run);
    result = verify_set(problem, cells);
    if (!result.valid) return;
    const Instance best = best_only(problem, model, run);
    const Constraints& constraints = problem.constraints;
    if (!best.sizes().contains(std::ssize(cells))) {
      result = {false,
                fmt::format("the size is {}, and the {} allowed is {}", cells.size(),
                            constraints.largest_only ? "largest" : "smallest", best.sizes().min)};
    } else if (constraints.best_total) {
      const Sum& extreme = best.sums().others.back();
      const Decimal total = total_of(*constraints.values, cells);
      const Decimal wanted{extreme.terms.negated ? -extreme.bound.min : extreme.bound.min,
                           total.places};
      if (total == wanted) return;
      result = {false, fmt::format("the total is {}, and the {} allowed is {}", total.text(),
                                   extreme.terms.negated ? "least" : "greatest", wanted.text())};
    }
  });
  return stop ? CheckResult{.stop = stop} : result;
}

}  // namespace gridpick
