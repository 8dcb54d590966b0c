// From the naive method to the best one, for the two founding problems.
#pragma once

#include <gridpick/options.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace gridpick::contest {

struct LessonStyle {
  bool korean = false;
  bool colour = false;
};

[[nodiscard]] std::vector<std::string_view> lesson_ids();

/// The lesson on one of those problems, with every number counted now. Throws Stopped if cancelled.
[[nodiscard]] std::string lesson(std::string_view id, LessonStyle style,
                                 const Options& options = {});

}  // namespace gridpick::contest
