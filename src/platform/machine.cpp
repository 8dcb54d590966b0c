#include "platform/machine.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <string_view>
#include <thread>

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

/// Cached files do not count as used, since the kernel drops them before it kills.
Bytes room_along(std::string folder, const std::string& top, const char* cap_file,
                 std::string_view used_key) {
  Bytes room;
  while (folder.size() >= top.size()) {
    if (const Bytes cap = number_after(small_file(folder + cap_file), "")) {
      const Bytes used = number_after("\n" + small_file(folder + "/memory.stat"), used_key);
      room = tighter(room, room_under(cap, used.value_or(0)));
    }
    folder.resize(folder.rfind('/'));
  }
  return room;
}

}  // namespace

unsigned usable_cores() {
  cpu_set_t cores;
  if (::sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
  return std::max(1U, std::thread::hardware_concurrency());
}

Bytes cgroup_room(const std::string& membership, const std::string& mount) {
  Bytes room;
  for (std::size_t start = 0; start < membership.size();) {
    const std::size_t end = std::min(membership.find('\n', start), membership.size());
    const std::string line = membership.substr(start, end - start);
    start = end + 1;
    const std::size_t path = line.find(":/");
    if (path == std::string::npos) continue;
    if (line.starts_with("0::")) {
      room =
          tighter(room, room_along(mount + line.substr(path + 1), mount, "/memory.max", "\nanon "));
    } else if (line.find("memory") < path) {
      const std::string top = mount + "/memory";
      room = tighter(room, room_along(top + line.substr(path + 1), top, "/memory.limit_in_bytes",
                                      "\ntotal_rss "));
    }
  }
  return room;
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
