#include "cli/input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <gridpick/errors.hpp>

#include "cli/output.hpp"
#include "text/text.hpp"

namespace gridpick::cli {

Input::Input(const std::string& path, std::string_view what) : InputFile(path, what) {
  if (is_typed()) {
    report(fmt::format("waiting for {}: type or paste it and press Ctrl-D, or name a file", what));
  }
}

std::string Input::read_all(std::size_t limit) {
  std::string text;
  std::size_t size = 0;
  while (std::max(size, size_hint()) <= limit) {
    if (size == text.size()) {
      text.resize(std::min(limit + 1, std::max({2 * size, size_hint() + 1, std::size_t{4096}})));
    }
    const std::size_t more = read(std::span(text).subspan(size));
    if (more == 0) {
      text.resize(size);
      return text;
    }
    size += more;
  }
  throw InputError(fmt::format("{} is longer than the limit of {}", name(),
                               bytes_text(static_cast<double>(limit))));
}

}  // namespace gridpick::cli
