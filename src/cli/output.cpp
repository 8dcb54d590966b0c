#include "cli/output.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <climits>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <gridpick/errors.hpp>
#include <mutex>
#include <string>
#include <utility>

#include "cli/signals.hpp"

namespace gridpick::cli {
namespace {

constinit std::array<char, output_capacity> buffer{};
constinit std::size_t used = 0;
constinit std::int64_t period_start = 0;
constinit int flushes_left = 0;

constinit std::mutex terminal;  // Progress is reported from worker threads.
constinit bool status_shown = false;

std::int64_t coarse_milliseconds() {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
  return now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
}

bool output_has_room(int milliseconds) {
  pollfd output{STDOUT_FILENO, POLLOUT, 0};
  return poll(&output, 1, milliseconds) != 0;
}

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
      throw IoError(std::string("cannot write to standard output: ") + std::strerror(errno));
    }
  }
}

/// A failure here has nowhere to be reported.
void write_error(std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(STDERR_FILENO, text.data(), text.size());
    if (written <= 0) return;
    text.remove_prefix(written);
  }
}

void clear_status() {
  if (std::exchange(status_shown, false)) write_error("\r\x1b[K");
}

bool is_capable_terminal(int descriptor) {
  const char* kind = std::getenv("TERM");
  return (kind == nullptr || std::string_view(kind) != "dumb") && isatty(descriptor) != 0;
}

}  // namespace

void print(std::string_view text) {
  while (!text.empty()) {
    const std::size_t size = std::min(text.size(), output_capacity);
    commit_output(std::copy_n(text.data(), size, reserve_output(size)));
    text.remove_prefix(size);
  }
}

void print_number(std::int64_t number) {
  constexpr std::size_t longest = 20;
  char* start = reserve_output(longest);
  commit_output(std::to_chars(start, start + longest, number).ptr);
}

void flush_output() {
  if (used == 0) return;
  show_status({});
  write_output({buffer.data(), std::exchange(used, 0)});
}

void flush_output_if_due() {
  if (const std::int64_t now = coarse_milliseconds(); now - period_start >= 50) {
    period_start = now;
    flushes_left = 32;
  }
  if (flushes_left == 0) return;
  --flushes_left;
  flush_output();
}

char* reserve_output(std::size_t bytes) {
  if (used + bytes > output_capacity) flush_output();
  return buffer.data() + used;
}

void commit_output(const char* end) { used = end - buffer.data(); }

void report(std::string_view message) {
  print_error(std::string("gridpick: ").append(message).append("\n"));
}

void report_note(std::string_view note) { report(std::string("note: ").append(note)); }

void print_error(std::string_view text) {
  const std::scoped_lock lock(terminal);
  clear_status();
  write_error(text);
}

void show_status(std::string_view text) {
  const std::scoped_lock lock(terminal);
  if (text.empty()) {
    clear_status();
  } else if (is_capable_terminal(STDERR_FILENO)) {
    // A line that wrapped could not be overwritten.
    winsize window{};
    const bool is_sized = ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0;
    const std::size_t width = is_sized ? window.ws_col - 1 : 79;
    write_error(std::string("\r").append(text.substr(0, width)).append("\x1b[K"));
    status_shown = true;
  }
}

bool output_has_colour() {
  const char* no_colour = std::getenv("NO_COLOR");
  return (no_colour == nullptr || *no_colour == '\0') && is_capable_terminal(STDOUT_FILENO);
}

}  // namespace gridpick::cli
