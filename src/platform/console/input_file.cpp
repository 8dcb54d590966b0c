#include "platform/console/input_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <gridpick/errors.hpp>

#include "platform/console/signals.hpp"
#include "platform/files.hpp"
#include "text/text.hpp"

namespace gridpick {

InputFile::InputFile(const std::string& path, std::string_view what)
    : name_(path == "-" ? "<stdin>" : printable(path)) {
  if (path != "-") {
    while ((descriptor_ = open(path.c_str(), O_RDONLY | O_CLOEXEC)) < 0) {
      throw_if_interrupted();
      if (errno != EINTR)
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
  } else if (S_ISCHR(status.st_mode)) {
    is_typed_ = isatty(descriptor_) != 0;
  }
}

InputFile::~InputFile() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

std::size_t InputFile::read(std::span<char> buffer) {
  while (true) {
    throw_if_interrupted();
    // The wait is in short spells, as a signal may come just before it starts.
    pollfd input{descriptor_, POLLIN, 0};
    if (may_block_ && poll(&input, 1, 200) <= 0) continue;
    const ssize_t size = ::read(descriptor_, buffer.data(), buffer.size());
    if (size >= 0) return size;
    if (errno != EINTR && errno != EAGAIN) throw_system_failure("read " + name_);
  }
}

}  // namespace gridpick
