// C and C++ as old books and Visual Studio teach them, which GCC refuses.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridpick::contest {

struct Dialect {
  std::string before{};  ///< Code to compile ahead of the source.
  std::string after{};
  std::vector<std::string> notes{};  ///< What a judge may refuse. None for a standard source.
};

[[nodiscard]] Dialect dialect_of(std::string_view source);

}  // namespace gridpick::contest
