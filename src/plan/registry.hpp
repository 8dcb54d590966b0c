#pragma once

#include <span>
#include <string_view>

#include "engines/count/engine.hpp"

namespace gridpick {

struct EngineEntry {
  std::string_view name;
  Prepare prepare;
  /// A plain method: used only when it is forced, for a double check, or if no other applies.
  bool is_reference = false;
};

/// The engines that count, those quickest to estimate first: the planner asks no further once it
/// has an offer that beats the cost of asking.
[[nodiscard]] std::span<const EngineEntry> counting_engines();

}  // namespace gridpick
