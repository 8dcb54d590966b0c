// The complement engine: regions that leave out only a few cells.
//
// It goes through the cells that are left out, all but the last. One search for cut vertices then
// tells which last cells leave the rest connected.
#pragma once

#include <memory>

#include "engines/count/engine.hpp"

namespace gridpick::complement {

[[nodiscard]] std::unique_ptr<Engine> prepare(const Instance& instance, const Goal& goal, Run& run);

}  // namespace gridpick::complement
