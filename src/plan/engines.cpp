#include "plan/engines.hpp"

#include <array>

#include "engines/reference/reference.hpp"
#include "engines/sweep/sweep.hpp"

namespace gridpick {

std::span<const EngineEntry> counting_engines() {
  static constexpr std::array engines = {
      EngineEntry{"sweep", sweep::prepare},
      EngineEntry{"backtrack", reference::prepare_backtrack, true},
      EngineEntry{"colour-split", reference::prepare_colour_split, true},
      EngineEntry{"combinations", reference::prepare_combinations, true},
  };
  return engines;
}

}  // namespace gridpick
