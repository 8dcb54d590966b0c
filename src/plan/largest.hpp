// The largest allowed set, by an engine that counts: these take any rule and any quotas.
#pragma once

#include <optional>
#include <string_view>

#include "plan/planner.hpp"

namespace gridpick {

/// The best offer, with its estimate, for quotas that are not `impossible`. Nothing is explained or
/// refused for its cost; `choice.engine->largest()` runs it.
[[nodiscard]] inline Choice offer_largest(const Instance& instance, const Preference& preference,
                                          Run& run) {
  return std::move(gather_offers(instance, {.question = Question::largest}, preference, run)[0]);
}

struct Largest {
  std::optional<CellSet> cells;  ///< In any order; none if no set is allowed.
  std::string_view engine;
};

/// Plans, explains and runs. Throws Stopped at a limit, and at once if the job is hopeless.
[[nodiscard]] inline Largest find_largest(const Model& model, Run& run,
                                          const Preference& preference = {}) {
  if (model.quotas().impossible) return {std::nullopt, "none"};
  const Choice choice =
      choose(Instance(model, run), {.question = Question::largest}, preference, run);
  return {choice.engine->largest(), choice.name};
}

}  // namespace gridpick
