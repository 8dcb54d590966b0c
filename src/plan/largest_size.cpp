#include "plan/largest_size.hpp"

#include "plan/portfolio/maximum.hpp"

namespace gridpick {

std::optional<std::int64_t> largest_size(const Problem& problem, Run& run) {
  run.explain("finding the largest size first");
  const MaxResult largest = find_maximum(problem, run);
  if (largest.stop) throw Stopped(largest.stop->cause, largest.stop->message);
  return largest.size;
}

Instance sized_instance(const Problem& problem, const Model& model, Run& run) {
  Instance whole(model, run);
  if (!problem.constraints.largest_only || whole.impossible()) return whole;
  const std::optional<std::int64_t> size = largest_size(problem, run);
  return whole.with_size(size ? Range{*size, *size} : Range{1, 0});
}

}  // namespace gridpick
