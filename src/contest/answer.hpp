// What the judge expects, and whether an output meets it.
#pragma once

#include <cstddef>
#include <gridpick/solve.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "contest/entry.hpp"

namespace gridpick::contest {

[[nodiscard]] Problem problem_of(const Entry& entry, const Case& each);

/// A right output. Throws Stopped if a limit ends the work; the time limit holds for each case.
[[nodiscard]] std::string answer(const Entry& entry, const Input& input,
                                 const Options& options = {});

struct Mistake {
  std::string reason;
  std::size_t case_index = 0;
};

/// What is wrong with an output, if anything, given a right one. White space at the end of a line
/// or of the output is ignored, and any right placement is accepted.
[[nodiscard]] std::optional<Mistake> find_mistake(const Entry& entry, const Input& input,
                                                  std::string_view expected,
                                                  std::string_view actual);

}  // namespace gridpick::contest
