// Whether an output is what the judge expects.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "contest/entry.hpp"

namespace gridpick::contest {

struct Mistake {
  std::string reason;
  std::size_t case_index = 0;
};

/// The first line that differs. White space at the end of a line or of the output is ignored.
[[nodiscard]] std::optional<Mistake> compare_lines(std::string_view expected,
                                                   std::string_view actual);

/// As compare_lines(), but any right placement is accepted.
[[nodiscard]] std::optional<Mistake> find_mistake(const Entry& entry, const Input& input,
                                                  std::string_view expected,
                                                  std::string_view actual);

}  // namespace gridpick::contest
