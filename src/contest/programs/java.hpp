#pragma once

#include <string>
#include <string_view>

namespace gridpick::contest {

struct JavaNames {
  std::string file;        ///< The name that javac demands of the source file.
  std::string main_class;  ///< With its package.
};

/// Reads the names from the source, whatever its comments and strings say.
[[nodiscard]] JavaNames java_names(std::string_view source);

}  // namespace gridpick::contest
