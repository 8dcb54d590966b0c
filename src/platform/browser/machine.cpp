// A worker has one thread, and whatever memory the module may grow to.
#include "platform/machine.hpp"

#include <chrono>

namespace gridpick {

unsigned usable_cores() { return 1; }

std::int64_t coarse_milliseconds() {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
}

/// It is not known, so the cap refuses nothing until malloc does.
Resident resident_memory() { return {}; }

std::uint64_t allocatable_memory() { return GRIDPICK_BROWSER_MEMORY; }

std::optional<std::uint64_t> address_space_limit() { return std::nullopt; }

}  // namespace gridpick
