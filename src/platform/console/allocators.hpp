// The command's allocators, for C++ and for GMP. The library leaves both to whoever uses it.
#pragma once

#include <cstdint>
#include <optional>

namespace gridpick {

/// Caps the process's memory; see platform/memory_cap.hpp. At the cap, or if the system
/// refuses, operator new throws. GMP can be neither refused nor unwound (its manual, "Custom
/// Allocation"), so there `give_up` is called, and must not return. The same goes for a failed
/// allocation where nothing may throw, or whose unwinding crashes.
void cap_allocators(std::optional<std::uint64_t> limit, void (*give_up)());

}  // namespace gridpick
