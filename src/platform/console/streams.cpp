#include "platform/console/streams.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <ctime>

#include "platform/console/signals.hpp"
#include "platform/files.hpp"

namespace gridpick {
namespace {

bool output_has_room(int milliseconds) {
  pollfd output{STDOUT_FILENO, POLLOUT, 0};
  return poll(&output, 1, milliseconds) != 0;
}

}  // namespace

void write_output(std::string_view text) {
  while (!text.empty()) {
    // After a signal the answer so far is still due, but not to a reader that has stalled.
    const bool leaving = cancel_flag();
    if (leaving && !output_has_room(500)) throw Interrupted();
    const std::size_t size = leaving ? std::min<std::size_t>(text.size(), PIPE_BUF) : text.size();
    const ssize_t written = write(STDOUT_FILENO, text.data(), size);
    if (written >= 0) {
      text.remove_prefix(written);
    } else if (errno == EPIPE) {
      throw PipeClosed();
    } else if (errno == EAGAIN) {
      output_has_room(500);
    } else if (errno != EINTR) {
      throw_system_failure("write to standard output");
    }
  }
}

void write_error(std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(STDERR_FILENO, text.data(), text.size());
    if (written <= 0) return;
    text.remove_prefix(written);
  }
}

bool is_terminal(StandardStream stream) { return isatty(static_cast<int>(stream)) != 0; }

std::optional<std::size_t> terminal_columns(StandardStream stream) {
  winsize window{};
  if (ioctl(static_cast<int>(stream), TIOCGWINSZ, &window) != 0 || window.ws_col == 0) return {};
  return window.ws_col;
}

std::int64_t coarse_milliseconds() {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
  return now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
}

}  // namespace gridpick
