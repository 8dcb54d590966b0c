// Problem files, which docs/problem-files.md describes.
#pragma once

#include <string_view>

#include "contest/entry.hpp"

namespace gridpick::contest {

/// `name` is the file's path, or its ID in the catalogue. Throws InputError with the line and
/// cause.
[[nodiscard]] Entry read_problem(std::string_view text, std::string_view name);

}  // namespace gridpick::contest
