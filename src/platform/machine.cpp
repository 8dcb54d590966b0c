#include "platform/machine.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <ctime>
#include <string_view>
#include <thread>

#include "text/split.hpp"

namespace gridpick {
namespace {

using Bytes = std::optional<std::uint64_t>;

std::string small_file(const std::string& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return {};
  std::array<char, 8192> text;
  const ssize_t length = ::read(descriptor, text.data(), text.size());
  ::close(descriptor);
  return {text.data(), static_cast<std::size_t>(std::max<ssize_t>(length, 0))};
}

Bytes number_after(std::string_view text, std::string_view key) {
  const std::size_t found = text.find(key);
  if (found == std::string_view::npos) return std::nullopt;
  text.remove_prefix(std::min(text.find_first_not_of(" \t", found + key.size()), text.size()));
  std::uint64_t number = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc()) {
    return std::nullopt;
  }
  return number;
}

std::uint64_t status_bytes(std::string_view key) {
  return number_after(small_file("/proc/self/status"), key).value_or(0) * 1024;
}

Bytes tighter(Bytes a, Bytes b) { return !a || (b && *b < *a) ? b : a; }

Bytes room_under(Bytes cap, std::uint64_t used) {
  return cap ? Bytes(*cap - std::min(*cap, used)) : std::nullopt;
}

Bytes resource_limit(int resource) {
  rlimit limit{};
  if (::getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return std::nullopt;
  return limit.rlim_cur;
}

/// The least that `limit_in` finds in the folders of a controller's cgroups and their ancestors.
Bytes tightest(std::string_view membership, const std::string& mount, std::string_view controller,
               Bytes (*limit_in)(const std::string& folder)) {
  Bytes least;
  for (const std::string_view line : split(membership, '\n')) {
    const std::size_t path = line.find(":/");
    if (path == std::string_view::npos) continue;
    std::string top = mount;
    if (!line.starts_with("0::")) {
      const auto controllers =
          split(line.substr(0, path).substr(std::min(line.find(':') + 1, path)), ',');
      if (std::ranges::find(controllers, controller) == controllers.end()) continue;
      top.append("/").append(controller);
    }
    std::string folder = top + std::string(line.substr(path + 1));
    if (folder.ends_with('/')) folder.pop_back();
    for (; folder.size() > top.size(); folder.resize(folder.rfind('/')))
      least = tighter(least, limit_in(folder));
    least = tighter(least, limit_in(top));
  }
  return least;
}

/// Past memory.high a process is all but halted. Cached files do not count as used, since the
/// kernel drops them first.
Bytes room_in(const std::string& folder) {
  Bytes cap;
  for (const char* name : {"/memory.max", "/memory.high", "/memory.limit_in_bytes"})
    cap = tighter(cap, number_after(small_file(folder + name), ""));
  if (!cap) return std::nullopt;
  const std::string usage = small_file(folder + "/memory.stat").insert(0, 1, '\n');
  return room_under(
      cap,
      number_after(usage, "\nanon ").value_or(number_after(usage, "\ntotal_rss ").value_or(0)));
}

/// With no quota, version 2 says "max" and version 1 says -1.
Bytes cores_in(const std::string& folder) {
  std::string text = small_file(folder + "/cpu.max");
  if (text.empty()) {
    text = small_file(folder + "/cpu.cfs_quota_us");
    if (number_after(text, "")) text += ' ' + small_file(folder + "/cpu.cfs_period_us");
  }
  const Bytes quota = number_after(text, "");
  const std::uint64_t period = number_after(text, " ").value_or(0);
  if (!quota || period == 0) return std::nullopt;
  return std::max<std::uint64_t>(1, (*quota + period - 1) / period);
}

}  // namespace

unsigned usable_cores() {
  // A batch asks for every board.
  static const Bytes quota = cgroup_cores(small_file("/proc/self/cgroup"), "/sys/fs/cgroup");
  cpu_set_t mask;
  const unsigned cores = ::sched_getaffinity(0, sizeof mask, &mask) == 0
                             ? CPU_COUNT(&mask)
                             : std::max(1U, std::thread::hardware_concurrency());
  return static_cast<unsigned>(*tighter(cores, quota));
}

void look_for_signals() {}

std::int64_t coarse_milliseconds() {
  timespec now{};
  ::clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
  return now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
}

Resident resident_memory() {
  // In pages: the address space, what is resident, and how much of that is files.
  const std::string text = small_file("/proc/self/statm");
  const std::string_view rest = std::string_view(text).substr(text.find(' ') + 1);
  const auto bytes = [](Bytes pages) { return pages.value_or(0) * ::sysconf(_SC_PAGESIZE); };
  return {bytes(number_after(rest, "")), bytes(number_after(rest, " "))};
}

Bytes cgroup_room(const std::string& membership, const std::string& mount) {
  return tightest(membership, mount, "memory", room_in);
}

Bytes cgroup_cores(const std::string& membership, const std::string& mount) {
  return tightest(membership, mount, "cpu", cores_in);
}

std::uint64_t allocatable_memory() {
  Bytes room = static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) * ::sysconf(_SC_PAGESIZE);
  if (const Bytes available = number_after(small_file("/proc/meminfo"), "MemAvailable:")) {
    room = *available * 1024;
  }
  room = tighter(room, cgroup_room(small_file("/proc/self/cgroup"), "/sys/fs/cgroup"));
  if (const Bytes cap = address_space_limit())
    room = tighter(room, room_under(cap, status_bytes("VmSize:")));
  if (const Bytes cap = resource_limit(RLIMIT_DATA))
    room = tighter(room, room_under(cap, status_bytes("VmData:")));
  return *room;
}

Bytes address_space_limit() { return resource_limit(RLIMIT_AS); }

}  // namespace gridpick
