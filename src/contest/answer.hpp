// What the judge expects, and whether an output meets it.
#pragma once

#include <cstddef>
#include <gridpick/solve.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "contest/entry.hpp"

namespace gridpick::contest {

/// An input that has no known right output, so that no solution can be judged on it.
class Unanswerable : public InputError {
 public:
  using InputError::InputError;
};

/// These need an entry with a task.
[[nodiscard]] Problem problem_of(const Entry& entry, const Case& each);

/// Throws fmt::format_error if the task's form of output is malformed.
[[nodiscard]] std::string answer_line(const Task& task, std::size_t case_number,
                                      std::string_view answer);

/// A right output. Throws Unanswerable if no set is allowed and the task has no word for that, and
/// Stopped if a limit ends the work. The time limit holds for all cases together.
[[nodiscard]] std::string answer(const Entry& entry, const Input& input,
                                 const Options& options = {});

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
