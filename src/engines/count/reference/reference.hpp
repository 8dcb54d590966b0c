// The usual solutions of the two founding problems, kept plain. They answer every question.
#pragma once

#include <memory>

#include "engines/count/engine.hpp"

namespace gridpick::reference {

[[nodiscard]] std::unique_ptr<Engine> prepare_backtrack(const Instance& instance, const Goal& goal,
                                                        Run& run);
/// Applies to pieces that never attack a cell of the other colour.
[[nodiscard]] std::unique_ptr<Engine> prepare_colour_split(const Instance& instance,
                                                           const Goal& goal, Run& run);
[[nodiscard]] std::unique_ptr<Engine> prepare_combinations(const Instance& instance,
                                                           const Goal& goal, Run& run);

}  // namespace gridpick::reference
