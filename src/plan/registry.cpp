#include "plan/registry.hpp"

#include <array>

#include "engines/count/reference/reference.hpp"
#include "engines/count/rook/rook.hpp"
#include "engines/count/search/search.hpp"
#include "engines/count/slide/slide.hpp"
#include "engines/count/sweep/sweep.hpp"

namespace gridpick {

std::span<const EngineEntry> counting_engines() {
  static constexpr std::array engines = {
      EngineEntry{"slide", slide::prepare},
      EngineEntry{"rook", rook::prepare},
      EngineEntry{"search", search::prepare},
      EngineEntry{"sweep", sweep::prepare},
      EngineEntry{"backtrack", reference::prepare_backtrack, true},
      EngineEntry{"colour-split", reference::prepare_colour_split, true},
      EngineEntry{"combinations", reference::prepare_combinations, true},
  };
  return engines;
}

}  // namespace gridpick
