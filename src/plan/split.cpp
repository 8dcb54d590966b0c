#include "plan/split.hpp"

#include <fmt/format.h>

#include "graph/components.hpp"

namespace gridpick {

std::vector<Instance> parts_to_solve(const Instance& instance, Question question,
                                     const Preference& preference, Run& run) {
  std::vector<Instance> components = components_of(instance, run);
  if (instance.is_regions()) {
    std::erase_if(components, [](const Instance& part) { return part.quotas().impossible; });
  } else if (components.size() > 1 && size_matters(instance) && preference.forced.empty()) {
    // Parts tied by a size are counted first and solved after, so they must be far easier to win.
    const auto seconds = [&](const Instance& part) {
      return gather_offers(part, {.question = question}, preference, run)[0].estimate.seconds;
    };
    if (seconds(instance) < 0.01 + 8 * seconds(components.back())) return {instance};
  }
  if (components.size() > 1)
    run.explain(fmt::format("{} components, of which the largest:", components.size()));
  return components;
}

std::vector<SizeCounts> count_parts(std::span<const Instance> parts, bool by_size, Run& run) {
  std::vector<SizeCounts> counts;
  for (const Instance& part : parts) {
    run.poll();
    const Choice choice = choose(part, {.by_size = by_size}, {.quiet = true}, run);
    const SizeCounts found = choice.engine->count({}, nullptr);
    add_to(counts.emplace_back(), by_size ? found : SizeCounts{{0, total_of(found)}});
  }
  return counts;
}

}  // namespace gridpick
