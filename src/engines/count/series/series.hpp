// The series engine: a few leapers on a board of any size, in time linear in its cells.
#pragma once

#include "engines/count/engine.hpp"

namespace gridpick::series {

[[nodiscard]] std::unique_ptr<Engine> prepare(const Instance& instance, const Goal& goal, Run& run);

}  // namespace gridpick::series
