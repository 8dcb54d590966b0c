#include "cli/input.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <gridpick/errors.hpp>

#include "cli/output.hpp"
#include "cli/signals.hpp"
#include "support/text.hpp"

namespace gridpick::cli {

Input::Input(const std::string& path, std::string_view what)
    : name_(path == "-" ? "<stdin>" : printable(path)) {
  if (path != "-") {
    descriptor_ = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor_ < 0) {
      throw_if_interrupted();
      throw InputError(fmt::format("cannot open {}: {}", name_, std::strerror(errno)));
    }
  }
  struct stat status{};
  if (fstat(descriptor_, &status) != 0) return;  // The first read will say why.
  if (S_ISREG(status.st_mode)) {
    size_hint_ = status.st_size;
    may_block_ = false;
  } else if (S_ISDIR(status.st_mode)) {
    close(descriptor_);
    throw InputError(fmt::format("{} is a directory; give a file that holds {}", name_, what));
  } else if (S_ISCHR(status.st_mode) && isatty(descriptor_) != 0) {
    report(fmt::format("waiting for {}: type or paste it and press Ctrl-D, or name a file", what));
  }
}

Input::~Input() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

std::size_t Input::read(std::span<char> buffer) {
  while (true) {
    throw_if_interrupted();
    // The wait is in short spells, as a signal may come just before it starts.
    pollfd input{descriptor_, POLLIN, 0};
    if (may_block_ && poll(&input, 1, 200) <= 0) continue;
    const ssize_t size = ::read(descriptor_, buffer.data(), buffer.size());
    if (size >= 0) return size;
    if (errno != EINTR && errno != EAGAIN) {
      throw IoError(fmt::format("cannot read {}: {}", name_, std::strerror(errno)));
    }
  }
}

std::string Input::read_all(std::size_t limit) {
  std::string text;
  std::size_t size = 0;
  while (std::max(size, size_hint_) <= limit) {
    if (size == text.size()) {
      text.resize(std::min(limit + 1, std::max({2 * size, size_hint_ + 1, std::size_t{4096}})));
    }
    const std::size_t more = read(std::span(text).subspan(size));
    if (more == 0) {
      text.resize(size);
      return text;
    }
    size += more;
  }
  throw InputError(fmt::format("{} is longer than the limit of {}", name_,
                               bytes_text(static_cast<double>(limit))));
}

}  // namespace gridpick::cli
