#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "platform/console/input_file.hpp"

namespace gridpick::cli {

/// A file that the user named. On a terminal, says that it waits for `what`.
class Input : public InputFile {
 public:
  explicit Input(const std::string& path, std::string_view what = "a board");

  /// All that is left. Throws InputError if that is more than `limit` bytes.
  [[nodiscard]] std::string read_all(std::size_t limit = std::size_t{1} << 31);
};

}  // namespace gridpick::cli
