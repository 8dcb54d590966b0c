// The search engine: backtracking, for every rule, quota and question, in little memory.
#pragma once

#include <memory>
#include <vector>

#include "engines/count/engine.hpp"

namespace gridpick::search {

/// Takes the method that it estimates to be quickest; for a variant, the next one.
[[nodiscard]] std::unique_ptr<Engine> prepare(const Instance& instance, const Goal& goal, Run& run);

/// An engine for each method that applies, quickest first, so that they can be compared.
[[nodiscard]] std::vector<std::unique_ptr<Engine>> prepare_each(const Instance& instance,
                                                                const Goal& goal, Run& run);

}  // namespace gridpick::search
