// What the system lets this process use.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace gridpick {

/// By the affinity mask and the cgroups' quotas.
[[nodiscard]] unsigned usable_cores();

/// Nothing can interrupt a browser's worker, so there the work must look for a request to stop.
void look_for_signals();

/// A steady clock that is cheap enough to read after every line.
[[nodiscard]] std::int64_t coarse_milliseconds();

/// The bytes that the process holds now.
struct Resident {
  std::uint64_t all = 0;
  std::uint64_t files = 0;  ///< Those of its code and libraries.
};
[[nodiscard]] Resident resident_memory();

/// The bytes that can still be allocated under physical memory, cgroup caps and resource limits.
[[nodiscard]] std::uint64_t allocatable_memory();
/// Whether address space is rationed, which makes every thread's stack and heap arena count.
[[nodiscard]] std::optional<std::uint64_t> address_space_limit();

/// The room under the tightest memory cap of the cgroups (version 1 or 2) that `membership` lists
/// in the form of /proc/self/cgroup, and of their ancestors.
[[nodiscard]] std::optional<std::uint64_t> cgroup_room(const std::string& membership,
                                                       const std::string& mount);
/// Likewise the tightest quota of processor time, in cores, rounded up.
[[nodiscard]] std::optional<std::uint64_t> cgroup_cores(const std::string& membership,
                                                        const std::string& mount);

}  // namespace gridpick
