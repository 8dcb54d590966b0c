#include "plan/largest_size.hpp"

#include "plan/largest.hpp"

namespace gridpick {

std::optional<std::int64_t> largest_size(const Problem& problem, Run& run) {
  run.explain("finding the largest size first");
  const Model model(problem, run);
  const Largest largest = find_largest(model, run);
  return largest.cells ? std::optional(std::ssize(*largest.cells)) : std::nullopt;
}

Instance settled_instance(const Problem& problem, const Model& model, Run& run) {
  Instance whole(model, run);
  if (!problem.constraints.largest_only || whole.quotas().impossible) return whole;
  const std::optional<std::int64_t> size = largest_size(problem, run);
  return whole.with_size(size ? Range{*size, *size} : Range{1, 0});
}

}  // namespace gridpick
