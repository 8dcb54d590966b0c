// From the flags to the rule and the constraints. Both functions throw InputError for a bad value.
#pragma once

#include <gridpick/problem.hpp>

#include "cli/flags.hpp"

namespace gridpick::cli {

[[nodiscard]] Rule rule_of(const Arguments& arguments);
[[nodiscard]] Constraints constraints_of(const Arguments& arguments);

}  // namespace gridpick::cli
