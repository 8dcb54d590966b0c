#include <fmt/format.h>

#include <gridpick/solve.hpp>

#include "model/verify.hpp"
#include "plan/largest_size.hpp"

namespace gridpick {

CheckResult check(const Problem& problem, std::span<const Cell> cells, const Options& options) {
  Run run(options);
  CheckResult result;
  const std::optional<Stop> stop = until_stopped([&] {
    const Model validated(problem, run);
    result = verify_set(problem, cells);
    if (!result.valid || !problem.constraints.largest_only) return;
    const std::int64_t largest = largest_size(problem, run).value_or(0);
    if (largest > std::ssize(cells)) {
      result = {false, fmt::format("the size is {}, and the largest allowed is {}", cells.size(),
                                   largest)};
    }
  });
  return stop ? CheckResult{.stop = stop} : result;
}

}  // namespace gridpick
